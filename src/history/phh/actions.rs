//! The notation of an action.

use super::fields::Number;
use crate::error::{Error, Result, quoted};
use crate::history::search::Search;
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

/// Reads one action among so many `players`. A comment or an empty text is none.
#[inline]
pub fn read(text: &str, players: usize) -> Result<Option<Action>> {
    let unreadable = || Error::Parse(format!("cannot read the action {}", quoted(text)));
    let seat = |word: &str| {
        let number = word.strip_prefix('p').and_then(|digits| digits.parse::<usize>().ok());
        match number.ok_or_else(unreadable)? {
            number if (1..=players).contains(&number) => Ok(number - 1),
            _ => Err(Error::Parse(format!("{} names none of its {players} players", quoted(text)))),
        }
    };
    let mut words = text.up_to("#").split_ascii_whitespace();
    Ok(Some(match [(); 5].map(|()| words.next().unwrap_or_default()) {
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
