//! A hand's first line: its id, its game, its stakes and its time.

use super::amounts::{currency_in, leading};
use super::{Room, game};
use crate::error::{Error, Result, quoted};
use crate::history::money::CENTS;
use crate::history::search::Search;
use crate::history::{Record, Time};
use crate::table::{Chips, Limit};

/// The text before the date of `line`, and the text from it on.
pub fn date_in(line: &str) -> Option<(&str, &str)> {
    let is_date = |text: &str| {
        let start = text.as_bytes().get(..5);
        start.is_some_and(|it| it[..4].iter().all(u8::is_ascii_digit) && it[4] == b'/')
    };
    line.cuts_back("- ").find(|parts| is_date(parts.1))
}

/// The first time in `text`, and its zone.
fn time(text: &str) -> Option<(Time, Option<String>)> {
    let text = text.up_to("[");
    let mut numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let mut fields = [0; 6];
    for field in &mut fields {
        *field = numbers.next()?.parse().ok()?;
    }
    let zone = text.split(|it: char| !it.is_ascii_uppercase()).find(|word| !word.is_empty());
    Some((Time(fields), zone.map(String::from)))
}

/// What the last pair of parentheses in `title` holds, without the game that may lead it.
fn stakes_in(title: &str) -> Option<&str> {
    let (end, mut depth) = (title.rfind(')')?, 0);
    let opens = |&(_, byte): &(usize, u8)| {
        depth += i32::from(byte == b')') - i32::from(byte == b'(');
        depth < 0
    };
    let (start, _) = title[..end].bytes().enumerate().rev().find(opens)?;
    let inside = &title[start + 1..end];
    Some(inside.cut_back(", ").map_or(inside, |parts| parts.1))
}

/// The two amounts that name the stakes. One that stands alone is both.
fn pair(room: Room, stakes: &str) -> Result<Option<[Chips; 2]>> {
    let first = stakes.up_to(" - ").up_to("(");
    let amounts = first.strip_prefix("Button Blind").unwrap_or(first).split('/').map(leading);
    Ok(match (&amounts.collect::<Result<Option<Vec<_>>>>()?.unwrap_or_default()[..], room) {
        (&[only], _) => Some([only; 2]),
        // Winamax puts the ante first.
        (&[.., low, high], Room::Winamax) | (&[low, high, ..], _) => Some([low, high]),
        _ => None,
    })
}

/// A record with all that the first `line` says.
pub fn read(room: Room, line: &str) -> Result<Record> {
    let unreadable =
        || Error::Parse(format!("its first line is cut off, or cannot be read: {}", quoted(line)));
    let (front, date) = date_in(line).ok_or_else(unreadable)?;
    let from_id = if room == Room::Winamax { front.cut_back("HandId: #") } else { front.cut("#") };
    let (id, title) = from_id.and_then(|it| it.1.split_once([':', ' '])).ok_or_else(unreadable)?;
    let (variant, limit) = game::read(title)?;
    let (time, zone) = time(date).ok_or_else(unreadable)?;
    let stakes = stakes_in(title).ok_or_else(unreadable)?;
    let [low, high] = pair(room, stakes)?.ok_or_else(unreadable)?;
    let bets = if limit == Limit::Fixed { [low, high] } else { [high; 2] };
    let is_code = |word: &&str| word.len() == 3 && word.bytes().all(|it| it.is_ascii_uppercase());
    let code = stakes.split_whitespace().next_back().filter(is_code);
    let cap = stakes.cut(" Cap").and_then(|it| it.0.cut_back(" ")).map(|it| it.1);
    Ok(Record {
        id: Some(id.into()),
        time: Some(time),
        zone,
        currency: currency_in(stakes).map(|sign| code.unwrap_or(sign).into()),
        decimals: CENTS,
        big_blind: bets[0],
        bets,
        cap: cap.map(leading).transpose()?.flatten(),
        ..Record::blank(room.name(), variant, limit)?
    })
}
