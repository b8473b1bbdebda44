//! The header of a table of deals: what each column holds.

use std::collections::BTreeMap;

use super::streets::STREETS;
use crate::error::{Result, quoted, refuse};
use crate::files::{Cells, is_note, straight_quotes};

/// Where the hands and the board are in each row.
pub struct Header {
    pub names: Vec<String>,
    pub separator: char,
    pub hands: Option<usize>,
    /// The players' columns, by seat.
    pub players: Vec<usize>,
    pub first_player: usize,
    pub board: Option<usize>,
    /// The columns of the flop, the turn and the river.
    pub streets: [Option<usize>; 3],
    /// The columns that are none of these.
    pub others: Vec<usize>,
}

impl Header {
    /// The header on this line, if it is one. Its separator is the one that shows the most names.
    pub fn read(text: &str) -> Result<Option<Self>> {
        let is_known =
            |name: &&String| *name == "hands" || *name == "board" || seat(name).is_some();
        let splits = ['|', '\t', ';', ','].map(|separator| (names(text, separator), separator));
        let best = splits
            .into_iter()
            .filter(|(names, _)| !is_note(text) || names.first().is_some_and(|name| is_id(name)))
            .max_by_key(|(names, _)| names.iter().filter(is_known).count())
            .filter(|(names, _)| names.iter().any(|name| is_known(&name)));
        let Some((names, separator)) = best else { return Ok(None) };
        // "Hand 1" or "Board" alone on its line is a title.
        if names.iter().filter(|name| !name.is_empty()).count() == 1
            && !names.contains(&"hands".into())
        {
            return Ok(None);
        }
        Self::new(names, separator).map(Some)
    }

    fn new(names: Vec<String>, separator: char) -> Result<Self> {
        let column = |wanted: &str| -> Result<Option<usize>> {
            if names.iter().filter(|name| *name == wanted).count() > 1 {
                refuse!(Parse, "two columns are named '{wanted}'");
            }
            Ok(names.iter().position(|name| name == wanted))
        };
        let (board, hands) = (column("board")?, column("hands")?);
        let streets =
            [column(STREETS[0].name)?, column(STREETS[1].name)?, column(STREETS[2].name)?];
        let (players, first_player) = player_columns(&names)?;
        if let (Some(_), Some(&player)) = (hands, players.first()) {
            let other = quoted(&names[player]);
            refuse!(Parse, "both 'hands' and {other} could hold the cards: rename one of them");
        }
        if hands.is_none() && players.len() < 2 {
            refuse!(
                Parse,
                "this header needs a column 'hands', or one for each player, named like \
                 'Player 1' and 'Player 2'"
            );
        }
        let is_other = |&column: &usize| {
            seat(&names[column]).is_none()
                && ![board, hands].contains(&Some(column))
                && !streets.contains(&Some(column))
        };
        let others = (0..names.len()).filter(is_other).collect();
        Ok(Self { names, separator, hands, players, first_player, board, streets, others })
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    /// Whether a line is this header again, as in files that were joined end to end.
    pub fn is_repeated_by(&self, text: &str) -> bool {
        names(text, self.separator).starts_with(&self.names)
    }
}

/// Whether the name of a first column is one for ids, and so starts no comment.
fn is_id(name: &str) -> bool {
    matches!(name, "#" | "#id" | "#hand" | "#deal" | "#no")
}

/// The names on a line, in lower case, without the empty ones at its end.
fn names(text: &str, separator: char) -> Vec<String> {
    let name = |cell: &str| {
        let bare = straight_quotes(cell).trim_matches([' ', '\t', '"', '\'']).to_lowercase();
        bare.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let mut names: Vec<_> =
        Cells::split(text, separator).cells.iter().map(|cell| name(cell)).collect();
    while names.pop_if(|name| name.is_empty()).is_some() {}
    names
}

/// The number in a name like `player 1` or `hand_a`, and whether it is written as a number.
fn seat(name: &str) -> Option<(usize, bool)> {
    let rest = name.strip_prefix("hand").or_else(|| name.strip_prefix("player"))?;
    let label = rest.trim_start_matches([' ', '_', '#', '.', '-']);
    match label.as_bytes() {
        _ if rest == "s" => None,
        [letter @ b'a'..=b'z'] => Some((usize::from(letter - b'a') + 1, false)),
        [b'0'..=b'9', ..] if label.len() <= 4 => Some((label.parse().ok()?, true)),
        _ => None,
    }
}

/// The players' columns, in the order of their numbers or letters, and the first one's number.
fn player_columns(names: &[String]) -> Result<(Vec<usize>, usize)> {
    let mut seats = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        if let Some(other) = seat(name).and_then(|(number, _)| seats.insert(number, column)) {
            let (other, name) = (quoted(&names[other]), quoted(name));
            refuse!(Parse, "both {other} and {name} could hold one player's cards: rename one");
        }
    }
    let mut before_last = seats.iter().take(seats.len().saturating_sub(1));
    if let Some((_, &column)) = before_last.find(|&(number, _)| !seats.contains_key(&(number + 1)))
    {
        refuse!(Parse, "no column has the player after {}", quoted(&names[column]));
    }
    let first = match seats.values().next().and_then(|&column| seat(&names[column])) {
        Some((number, true)) => number,
        _ => 1,
    };
    Ok((seats.into_values().collect(), first))
}
