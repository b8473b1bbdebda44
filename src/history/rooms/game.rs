//! The game that a hand's first line names. A tournament's name may hold such words too, so the
//! last ones count.

use crate::error::{Result, quoted, refuse};
use crate::history::search::Search;
use crate::table::{Limit, Variant};

/// The words that name a family of games. A word may go on, as in `PLO-5`.
const FAMILIES: [&str; 16] = [
    "hold'em",
    "holdem",
    "nlh",
    "shortdeck",
    "deck",
    "omaha",
    "plo",
    "stud",
    "7stud",
    "razz",
    "draw",
    "badugi",
    "lowball27",
    "courchevel",
    "fusion",
    "pineapple",
];

/// Words before a family that make it a game with other rules.
const OTHER_GAMES: [&str; 4] = ["swap", "split", "unfold", "fusion"];

fn variant(family: &str, before: &str, after: &str) -> Option<Variant> {
    let follows =
        |words: &[&str]| words.iter().any(|it| before.trim_end_matches([' ', '-']).ends_with(it));
    let has_size = |size: &str| {
        after.trim_start_matches('-').starts_with(size) || follows(&[&format!("{size} card")])
    };
    let is_split = ["hi/lo", "h/l", "hi-lo", "hi lo"].iter().any(|it| after.contains(it))
        || after.starts_with('8');
    Some(match family {
        _ if follows(&OTHER_GAMES) || after.has("a-5") => return None,
        "hold'em" | "holdem" if follows(&["6+", "short deck", "shortdeck"]) => Variant::ShortDeck,
        "hold'em" | "holdem" | "nlh" => Variant::Holdem,
        "shortdeck" | "deck" => Variant::ShortDeck,
        "omaha" | "plo" => match (has_size("5"), has_size("6"), is_split) {
            (_, true, true) => return None,
            (_, true, false) => Variant::Omaha6,
            (true, _, true) => Variant::Omaha5HiLo,
            (true, _, false) => Variant::Omaha5,
            (.., true) => Variant::OmahaHiLo,
            _ => Variant::Omaha,
        },
        "stud" | "7stud" if has_size("5") => return None,
        "stud" | "7stud" if is_split => Variant::StudHiLo,
        "stud" | "7stud" => Variant::Stud,
        "razz" => Variant::Razz,
        "badugi" => Variant::Badugi,
        "lowball27" => Variant::TripleDraw,
        "draw" if follows(&["triple"]) => Variant::TripleDraw,
        "draw" if follows(&["single"]) => Variant::SingleDraw,
        "draw" if has_size("5") => Variant::Draw,
        _ => return None,
    })
}

/// The game in `title`, which is a first line from after the id to before the time.
pub fn read(title: &str) -> Result<(Variant, Limit)> {
    let mut lower = title.to_ascii_lowercase();
    if !lower.is_ascii() {
        lower = lower.replace('’', "'");
    }
    let starts = lower.rmatch_indices([' ', '(']).map(|(place, _)| place + 1).chain([0]);
    let family_at = |place: usize| {
        let family = FAMILIES.into_iter().find(|&family| lower[place..].starts_with(family))?;
        Some((family, &lower[..place], &lower[place + family.len()..]))
    };
    let game = starts.filter_map(family_at).next().and_then(|(family, before, after)| {
        let limit = match () {
            // Where only the first round is pot limit, that round is not held to it.
            () if after.has("no limit") || after.has("nl postflop") => Limit::No,
            () if after.has("pot limit") || family == "plo" => Limit::Pot,
            () if after.has("limit") => Limit::Fixed,
            () if family == "nlh" => Limit::No,
            () => return None,
        };
        Some((variant(family, before, after)?, limit))
    });
    match game {
        Some(game) => Ok(game),
        None => {
            let words = title.split_whitespace().rev().take(8).collect::<Vec<_>>();
            let end = words.into_iter().rev().collect::<Vec<_>>().join(" ");
            refuse!(Parse, "it is of another game: {}", quoted(end.trim_start_matches([':', ' '])))
        }
    }
}
