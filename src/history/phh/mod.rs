//! The Poker Hand History format: a TOML table for each hand.

mod actions;
mod document;
mod fields;
mod read;
mod write;

pub use read::read;

use crate::history::search::Search;
use crate::table::{Limit, Variant};

const GAMES: [(&str, Variant, Limit); 11] = [
    ("NT", Variant::Holdem, Limit::No),
    ("FT", Variant::Holdem, Limit::Fixed),
    ("NS", Variant::ShortDeck, Limit::No),
    ("PO", Variant::Omaha, Limit::Pot),
    ("FO/8", Variant::OmahaHiLo, Limit::Fixed),
    ("F7S", Variant::Stud, Limit::Fixed),
    ("F7S/8", Variant::StudHiLo, Limit::Fixed),
    ("FR", Variant::Razz, Limit::Fixed),
    ("N2L1D", Variant::SingleDraw, Limit::No),
    ("F2L3D", Variant::TripleDraw, Limit::Fixed),
    ("FB", Variant::Badugi, Limit::Fixed),
];

/// The site of a hand that names no venue.
const NO_VENUE: &str = "PHH";

/// A field of our own: the number of the hero's seat, from 1.
const HERO: &str = "_hero";

/// A field of our own: a blind or a bring-in that a short stack posts in part is called in full.
const CALLS_IN_FULL: &str = "_calls_in_full";

/// A field of our own: the blinds, where those of the standard field are made to suit its rule.
const TRUE_BLINDS: &str = "_blinds";

/// The fields that often come first. Those that only a hand has lead the list.
const FIELDS: [&str; 22] = [
    "variant",
    "actions",
    "starting_stacks",
    "antes",
    "blinds_or_straddles",
    "min_bet",
    "ante_trimming_status",
    "finishing_stacks",
    "hand",
    "players",
    "bring_in",
    "small_bet",
    "big_bet",
    "author",
    "event",
    "url",
    "venue",
    "time",
    "day",
    "month",
    "year",
    "currency",
];

/// What a line could be to PHH, without reading its value.
pub enum Line {
    /// The start of a hand among several, like `[1]`.
    Heading,
    /// The start of a table of the user's own.
    Nested,
    /// A field, with its bit if it is a usual one.
    Field(u64),
    Other,
}

impl Line {
    /// The bits of the fields that no other kind of file has.
    pub const OF_A_HAND: u64 = 0b111_1111;

    pub fn of(line: &str) -> Self {
        let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
        if let Some((name, rest)) = line.strip_prefix('[').and_then(|it| it.cut("]")) {
            let (name, rest) = (name.trim(), rest.trim_start());
            let is_quoted = name.starts_with(['"', '\'']) && !name.has(",");
            return match name {
                _ if !(rest.is_empty() || rest.starts_with('#')) => Self::Other,
                _ if name.starts_with('_') || (!is_quoted && name.has(".")) => Self::Nested,
                _ if is_quoted || name.bytes().all(is_bare) => Self::Heading,
                _ => Self::Other,
            };
        }
        let (key, rest) = line.split_at(line.bytes().position(|byte| !is_bare(byte)).unwrap_or(0));
        if key.is_empty() || !rest.trim_start().starts_with('=') {
            return Self::Other;
        }
        Self::Field(FIELDS.iter().position(|&field| field == key).map_or(0, |place| 1 << place))
    }
}
