//! What follows a player's name on a line. A phrase counts only if it is read to its end, so that
//! neither a name nor chat can pass for one.

use super::Room;
use super::amounts::{amount, leading};
use crate::error::Result;
use crate::history::search::Search;
use crate::history::{Deed, Faces};
use crate::table::Chips;

pub const CHAT: &str = " said, \"";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Post {
    Ante,
    Small,
    Big,
    /// Both blinds at once, or Winamax's small blind out of position, which may be both.
    Owed,
    LateBig,
    Dead,
    /// Its amount is the seat's total.
    Straddle,
}

#[derive(Clone, Copy, Debug)]
pub enum Phrase {
    Post(Post, Chips),
    Does(Deed),
    /// A fold with some cards face up.
    Exposes(Faces),
    /// So much more than the seat's own bet.
    Bets(Chips),
    /// So much more than the largest bet.
    RaisesBy(Chips),
    Collects(Chips),
    /// A payment from the house, or to it.
    CashesOut(Chips),
}

const POSTS: [(&str, Post); 10] = [
    ("the ante ", Post::Ante),
    ("ante ", Post::Ante),
    ("small blind ", Post::Small),
    ("big blind ", Post::Big),
    ("button blind ", Post::Big),
    ("small & big blinds ", Post::Owed),
    ("missed blind ", Post::Dead),
    ("dead blind ", Post::Dead),
    ("the straddle ", Post::Straddle),
    ("straddle ", Post::Straddle),
];

/// The cards of all the brackets that `text` starts with, those of the last, and the rest.
pub fn bracketed(text: &str) -> Result<Option<(Faces, Faces, &str)>> {
    let (mut all, mut last, mut rest) = (Faces::default(), None, text.trim_start());
    while let Some((cards, after)) = rest.strip_prefix('[').and_then(|it| it.cut("]")) {
        let Ok(cards) = Faces::read(cards) else { return Ok(None) };
        (all, last, rest) = (all.followed_by(cards)?, Some(cards), after.trim_start());
    }
    Ok(last.map(|last| (all, last, rest)))
}

/// The cards in brackets that all of `text` is, but for the name of a hand.
fn cards(text: &str) -> Result<Option<Faces>> {
    let is_caption = |rest: &str| rest.is_empty() || rest.starts_with('(') && rest.ends_with(')');
    Ok(bracketed(text)?.filter(|found| is_caption(found.2)).map(|found| found.0))
}

fn post(text: &str) -> Result<Option<Phrase>> {
    let late = text.strip_suffix(" out of position");
    let text = without_all_in(late.unwrap_or(text));
    let Some((kind, chips)) = POSTS.iter().find_map(|it| Some((it.1, text.strip_prefix(it.0)?)))
    else {
        return Ok(None);
    };
    let kind = match kind {
        Post::Small if late.is_some() => Post::Owed,
        Post::Big if late.is_some() => Post::LateBig,
        _ => kind,
    };
    Ok(amount(chips)?.map(|chips| Phrase::Post(kind, chips)))
}

fn without_all_in(text: &str) -> &str {
    let text = text.strip_suffix(" and is all-in").unwrap_or(text);
    let capped = text.strip_suffix(" cap").and_then(|it| it.cut(" and has reached the"));
    capped.map_or(text, |parts| parts.0)
}

fn discard(text: &str) -> Result<Option<Faces>> {
    let Some((count, rest)) = text.cut(" card") else { return Ok(None) };
    match (count.parse::<usize>(), rest.strip_prefix('s').unwrap_or(rest)) {
        (Ok(count @ 0..=5), "") => Ok(Some(Faces::unknown(count))),
        (Ok(count), thrown) => Ok(cards(thrown)?.filter(|cards| cards.len() == count)),
        _ => Ok(None),
    }
}

fn action(text: &str) -> Result<Option<Phrase>> {
    let text = without_all_in(text);
    let (verb, rest) = text.cut(" ").unwrap_or((text, ""));
    let does = |deed| Some(Phrase::Does(deed));
    let after = |words| rest.strip_prefix(words).map_or(Ok(None), amount);
    Ok(match (verb, rest) {
        ("folds", "") => does(Deed::Fold),
        ("folds", _) => cards(rest)?.map(Phrase::Exposes),
        ("checks", "") => does(Deed::Call(0)),
        ("calls", _) => amount(rest)?.map(Deed::Call).and_then(does),
        ("bets", _) => amount(rest)?.map(Phrase::Bets),
        ("raises" | "completes", _) => match rest.cut_back("to ") {
            Some((by, to)) if ["", "it "].contains(&by) || amount(by.trim_end())?.is_some() => {
                amount(to)?.map(Deed::Raise).and_then(does)
            }
            _ => amount(rest)?.map(Phrase::RaisesBy),
        },
        ("posts", _) => post(rest)?,
        ("straddle" | "straddles", _) => {
            amount(rest)?.map(|total| Phrase::Post(Post::Straddle, total))
        }
        ("brings" | "brings-in", _) => {
            let chips = ["in ", "low ", "for "]
                .iter()
                .fold(rest, |rest, word| rest.trim_start_matches(word));
            amount(chips)?.map(Deed::BringIn).and_then(does)
        }
        ("shows", _) => cards(rest)?.map(Deed::Show).and_then(does),
        ("mucks", "hand" | "") => does(Deed::Muck),
        ("discards", _) => discard(rest)?.map(Deed::Discard).and_then(does),
        ("stands", _) if rest == "pat" || rest.starts_with("pat on [") && rest.ends_with(']') => {
            does(Deed::Discard(Faces::default()))
        }
        ("Receives", _) => after("Cashout ")?.map(Phrase::CashesOut),
        ("Pays", _) => after("Cashout Risk ")?.map(|chips| Phrase::CashesOut(-chips)),
        _ => None,
    })
}

fn payment(text: &str) -> Result<Option<Phrase>> {
    if let Some((chips, pot)) = text.strip_prefix("collected ").and_then(|it| it.cut(" from ")) {
        let pot = pot.trim_end_matches(|it: char| it.is_ascii_digit() || " -".contains(it));
        let is_pot = ["pot", "main pot", "side pot"].contains(&pot);
        return Ok(amount(chips)?.filter(|_| is_pot).map(Phrase::Collects));
    }
    match text.strip_prefix("cashed out the hand for ").filter(|it| !it.has(CHAT)) {
        Some(rest) => Ok(leading(rest)?.map(Phrase::CashesOut)),
        None => Ok(None),
    }
}

/// The phrase that `text`, the rest of a line after a name, is.
pub fn read(room: Room, text: &str) -> Result<Option<Phrase>> {
    match (text.strip_prefix(": "), text.strip_prefix(' ')) {
        (Some(text), _) if room != Room::Winamax => action(text),
        (_, Some(text)) if room == Room::Winamax => {
            action(text)?.map_or_else(|| payment(text), |it| Ok(Some(it)))
        }
        (_, Some(text)) => payment(text),
        _ => Ok(None),
    }
}
