//! The languages, and how one says a message.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Message, PerLanguage, Value, message};
use crate::error::{Result, quoted, refuse};

/// Each language's code and Fluent text, English first.
const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub(super) const LANGUAGES: usize = CATALOGUES.len();

type Bundle = FluentBundle<FluentResource>;

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language of `str`, of errors, and of whatever another catalogue lacks.
    pub const ENGLISH: Self = Self(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES).map(Self)
    }

    /// The language of a code like `fr`, in any case, or of a locale like `fr_FR.UTF-8`.
    pub fn from_code(code: &str) -> Result<Self> {
        let wanted = code.trim().split(['_', '-']).next().unwrap_or_default();
        let Some(language) = Self::all().find(|it| it.code().eq_ignore_ascii_case(wanted)) else {
            let known = Self::all().map(Self::code).collect::<Vec<_>>().join(", ");
            refuse!(Parse, "there is no language called {}: use one of {known}", quoted(code));
        };
        Ok(language)
    }

    /// `fr`.
    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    /// It is read on first use, so that an import pays for no catalogue.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: PerLanguage<Bundle> = PerLanguage::new(|language| {
            let (code, text) = CATALOGUES[language.0];
            let mut bundle = Bundle::new_concurrent(vec![code.parse().expect("a language's code")]);
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(text.into()).map_err(|(_, faults)| faults);
            bundle.add_resource(resource.expect("valid Fluent")).expect("no key twice");
            bundle
        });
        BUNDLES.of(self)
    }

    /// `message`, or `None` if no catalogue has its key, or it lacks an argument.
    ///
    /// The number `$count` also comes as `$n`, with its digits grouped.
    pub fn try_say(self, message: &Message) -> Option<String> {
        let (bundle, pattern) = [self, Self::ENGLISH].into_iter().find_map(|language| {
            let bundle = language.bundle();
            Some((bundle, bundle.get_message(&message.key)?.value()?))
        })?;
        let mut arguments = FluentArgs::with_capacity(message.arguments.len());
        for (name, value) in &message.arguments {
            match value {
                Value::Text(text) => arguments.set(&**name, text),
                Value::Number(number) => arguments.set(&**name, number),
                Value::Message(inner) => arguments.set(&**name, self.try_say(inner)?),
            }
            if let ("count", Value::Number(count)) = (&**name, value) {
                arguments.set("n", self.number(&count.to_string()));
            }
        }
        let mut faults = Vec::new();
        let said = bundle.format_pattern(pattern, Some(&arguments), &mut faults).into_owned();
        faults.is_empty().then_some(said)
    }

    /// `message`, which the catalogues must have.
    pub fn say(self, message: &Message) -> String {
        let said = self.try_say(message);
        debug_assert!(said.is_some(), "no catalogue can say {message:?}");
        said.unwrap_or_else(|| message.key.to_string())
    }

    /// Digits like `-1234.5`, as this language writes them: `-1,234.5`.
    pub fn number(self, digits: &str) -> String {
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let mut written = String::new();
        for (place, digit) in whole.char_indices() {
            let follows_a_digit = whole[..place].ends_with(|it: char| it.is_ascii_digit());
            if follows_a_digit && (whole.len() - place).is_multiple_of(3) {
                written += &self.say(&message!("thousands-mark"));
            }
            written.push(digit);
        }
        if !decimals.is_empty() {
            written += &(self.say(&message!("decimal-mark")) + decimals);
        }
        written
    }
}
