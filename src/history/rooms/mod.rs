//! The English text of PokerStars, GGPoker and Winamax, which are dialects of one format.

mod amounts;
mod game;
mod hand;
mod header;
mod phrases;
mod reckoning;

pub use hand::read;

use super::search::Search;

pub const SUMMARY: &str = "*** SUMMARY ***";
pub const TOTAL: &str = "Total pot";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Stars,
    Gg,
    Winamax,
}

impl Room {
    fn name(self) -> &'static str {
        ["PokerStars", "GGPoker", "Winamax"][self as usize]
    }

    /// The room whose hands begin as `text` does.
    fn beginning(text: &str) -> Option<Self> {
        if let Some((words, _)) = text.strip_prefix("PokerStars ").and_then(|it| it.cut("#")) {
            let is_known = |word| ["Hand", "Game", "Zoom", "Home"].contains(&word);
            return words.split_whitespace().all(is_known).then_some(Self::Stars);
        }
        let is_winamax = text.starts_with("Winamax Poker - ") && text.has("HandId");
        text.starts_with("Poker Hand #").then_some(Self::Gg).or(is_winamax.then_some(Self::Winamax))
    }

    /// Where in `line` a hand begins, and whose. Within a line, or while a hand `is_in_play`, a name
    /// or chat could imitate that, so there it takes a date too.
    pub fn header_in(line: &str, is_in_play: bool) -> Option<(usize, Self)> {
        const SHORTEST_HEADER: usize = 48;
        if let Some(room) = Self::beginning(line).filter(|_| !is_in_play) {
            return Some((0, room));
        }
        if line.len() < SHORTEST_HEADER
            || line.ends_with(['"', '\'', ']']) && !line.ends_with("T]")
            || memchr::memchr(b'/', line.as_bytes()).is_none()
        {
            return None;
        }
        header::date_in(line)?;
        let starts = ["PokerStars ", "Poker Hand #", "Winamax Poker - "];
        let places = starts.into_iter().filter_map(|start| line.rfind(start));
        let (place, room) =
            places.filter_map(|it| Some((it, Self::beginning(&line[it..])?))).next()?;
        (!line[..place].has(phrases::CHAT) && !line[..place].has("=")).then_some((place, room))
    }
}

/// Whether `line` can follow the total in a hand's summary.
pub fn is_of_summary(line: &str) -> bool {
    let starts = ["Seat ", "Board", "FIRST Board", "SECOND Board", "THIRD Board", "Hand was run"];
    starts.iter().any(|start| line.starts_with(start) || start.starts_with(line))
}
