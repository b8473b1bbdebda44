//! Words that are said once and written millions of times.

use std::sync::OnceLock;

use super::catalogue::LANGUAGES;
use super::{Language, Message, Value};

/// No catalogue holds these characters, so each can stand for a slot.
const FIRST_SLOT: u32 = 0xe000;

/// Something that is made for each language when it is first needed.
pub struct PerLanguage<T>([OnceLock<T>; LANGUAGES], fn(Language) -> T);

impl<T> PerLanguage<T> {
    /// `make` makes it.
    pub const fn new(make: fn(Language) -> T) -> Self {
        Self([const { OnceLock::new() }; LANGUAGES], make)
    }

    /// That of `language`.
    #[inline]
    pub fn of(&self, language: Language) -> &T {
        self.0[language.index()].get_or_init(|| self.1(language))
    }
}

/// A message in one language, with slots for the arguments that change.
pub struct Template {
    /// Some text, then the number of the slot that follows it.
    pieces: Vec<(String, usize)>,
    end: String,
}

impl Template {
    /// `message`, with the further arguments `slots` left open.
    pub fn new(language: Language, mut message: Message, slots: &[&'static str]) -> Self {
        for (mark, &name) in (FIRST_SLOT..).filter_map(char::from_u32).zip(slots) {
            message.arguments.push((name.into(), Value::Text(mark.into())));
        }
        let (mut pieces, mut end) = (Vec::new(), String::new());
        for letter in language.say(&message).chars() {
            match (letter as usize).checked_sub(FIRST_SLOT as usize) {
                Some(slot) if slot < slots.len() => pieces.push((std::mem::take(&mut end), slot)),
                _ => end.push(letter),
            }
        }
        Self { pieces, end }
    }

    /// Adds the message to `out`. `fill` adds what belongs in the slot of that number.
    #[inline]
    pub fn write(&self, out: &mut String, mut fill: impl FnMut(&mut String, usize)) {
        for (text, slot) in &self.pieces {
            out.push_str(text);
            fill(out, *slot);
        }
        out.push_str(&self.end);
    }
}
