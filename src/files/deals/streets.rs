//! The columns `flop`, `turn` and `river`, which make or extend the board.

use super::titles::has_cards;
use crate::cards::{Cards, parse_cards};
use crate::error::{Result, refuse};

/// A street's column, and the size of the board before and after it.
pub struct Street {
    pub name: &'static str,
    before: usize,
    after: usize,
}

pub const STREETS: [Street; 3] = [
    Street { name: "flop", before: 0, after: 3 },
    Street { name: "turn", before: 3, after: 4 },
    Street { name: "river", before: 4, after: 5 },
];

/// What programs write for a street that was not dealt.
const NOT_DEALT: [&str; 7] = ["", "-", "na", "n/a", "nan", "none", "null"];

/// The board that a row's `board` cell and its streets' `cells` make.
pub fn extended(given: Cards, cells: [&str; 3]) -> Result<Cards> {
    let mut board = given;
    for (Street { name, before, after }, cell) in STREETS.into_iter().zip(cells) {
        if NOT_DEALT.iter().any(|word| cell.trim().eq_ignore_ascii_case(word)) {
            continue;
        }
        let cards = match parse_cards(cell) {
            Ok(cards) => cards,
            // Such a column may hold something else, like the number of a turn.
            Err(_) if board == given && !has_cards(cell) => continue,
            Err(error) => return Err(error.at(format_args!("column '{name}'"))),
        };
        if cards.is_empty() || given.holds(&cards) {
            continue;
        }
        let new = if cards.len() == after { cards.without(board.set()) } else { cards };
        if board.len() != before || new.len() != after - before {
            refuse!(
                Parse,
                "the {name} takes a board from {before} cards to {after}, but this row has {} \
                 before it, and {cards} in it",
                board.len()
            );
        }
        board = board.followed_by(new.iter())?;
    }
    Ok(board)
}
