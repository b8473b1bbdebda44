//! The notation of an action.

use super::fields::Number;
use crate::error::{Error, Result, quoted};
use crate::history::{Deed, Faces};

/// An action, as far as its words tell.
#[derive(Clone, Copy)]
pub enum Action {
    Board(Faces),
    /// Its amount follows from the state of the hand.
    CheckOrCall(usize),
    BringIn(usize),
    Raise(usize, Number),
    /// It shows the cards that it was dealt.
    ShowAll(usize),
    Plain(usize, Deed),
}

/// The first five words before any comment. Those that are missing are empty.
#[inline]
fn words(text: &str) -> [&str; 5] {
    let (bytes, mut place, mut words) = (text.as_bytes(), 0, [""; 5]);
    for word in &mut words {
        while bytes.get(place).is_some_and(u8::is_ascii_whitespace) {
            place += 1;
        }
        let start = place;
        while bytes.get(place).is_some_and(|&byte| byte != b'#' && !byte.is_ascii_whitespace()) {
            place += 1;
        }
        if place == start {
            break;
        }
        *word = &text[start..place];
    }
    words
}

/// Reads one action among so many `players`. A comment or an empty text is none.
#[inline]
pub fn read(text: &str, players: usize) -> Result<Option<Action>> {
    let unreadable = || Error::Parse(format!("cannot read the action {}", quoted(text)));
    let seat = |word: &str| {
        let number = match *word.as_bytes() {
            [b'p', digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
            _ => word.strip_prefix('p').and_then(|digits| digits.parse().ok()),
        };
        match number.ok_or_else(unreadable)? {
            number if (1..=players).contains(&number) => Ok(number - 1),
            _ => Err(Error::Parse(format!("{} names none of its {players} players", quoted(text)))),
        }
    };
    Ok(Some(match words(text) {
        ["", ..] => return Ok(None),
        ["d", "db", cards, "", _] if !cards.is_empty() => Action::Board(Faces::read(cards)?),
        ["d", "dh", to, cards, ""] if !cards.is_empty() => {
            Action::Plain(seat(to)?, Deed::Dealt(Faces::read(cards)?))
        }
        [by, "f", "", ..] => Action::Plain(seat(by)?, Deed::Fold),
        [by, "cc", "", ..] => Action::CheckOrCall(seat(by)?),
        [by, "pb", "", ..] => Action::BringIn(seat(by)?),
        [by, "cbr", total, "", _] => {
            Action::Raise(seat(by)?, Number::read(total)?.ok_or_else(unreadable)?)
        }
        [by, "sd", cards, "", _] => Action::Plain(seat(by)?, Deed::Discard(Faces::read(cards)?)),
        [by, "sm", "", ..] => Action::Plain(seat(by)?, Deed::Muck),
        [by, "sm", "-", "", _] => Action::ShowAll(seat(by)?),
        [by, "sm", cards, "", _] => Action::Plain(seat(by)?, Deed::Show(Faces::read(cards)?)),
        _ => return Err(unreadable()),
    }))
}
