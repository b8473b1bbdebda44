//! A move as people type it: `3 4 E`, `(3, 4) right`, `34e` or `(3, 4) (3, 5)`.

use std::str::FromStr;

use super::grid::Shape;
use super::moves::Move;
use crate::cards::is_blank;
use crate::error::{Error, Result, check_text_length, quoted, refuse};
use crate::language::message;

/// The numbers of `text`, and its words. Nothing needs to part a number from a word.
fn tokens(text: &str) -> (Vec<&str>, Vec<&str>) {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    for mut rest in text.split(|letter| is_blank(letter) || ",;:()[]".contains(letter)) {
        while !rest.is_empty() {
            let unsigned = rest.strip_prefix('-').unwrap_or(rest);
            let (kind, after) = match unsigned.starts_with(is_digit) {
                true => (&mut numbers, unsigned.trim_start_matches(is_digit)),
                false => (&mut words, rest.trim_start_matches(|letter| !is_digit(letter))),
            };
            kind.push(&rest[..rest.len() - after.len()]);
            rest = after;
        }
    }
    (numbers, words)
}

fn read(text: &str, digits_may_touch: bool) -> Result<Move> {
    check_text_length(text, "a move")?;
    let (numbers, words) = tokens(text);
    let cell = |row: &str, col: &str| match (row.parse(), col.parse()) {
        (Ok(row), Ok(col)) => Ok((row, col)),
        _ => Err(Error::from(message!("cell-off-any-grid", cell = quoted(text)))),
    };
    let (row, col, word) = match (&numbers[..], &words[..]) {
        (&[row, col], &[word]) => (row, col, word),
        (&[both], &[word]) if digits_may_touch && both.len() == 2 && !both.starts_with('-') => {
            (&both[..1], &both[1..], word)
        }
        (&[row, col, to_row, to_col], []) => {
            return Move::between(cell(row, col)?, cell(to_row, to_col)?);
        }
        _ => refuse!(
            Parse,
            "cannot read {} as a move: write a row, a column and a direction, as in '3 4 E'",
            quoted(text)
        ),
    };
    let (direction, (row, col)) = (word.parse()?, cell(row, col)?);
    Move::new(row, col, direction)
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, true)
    }
}

impl Move {
    /// The move that `text` names on a grid of `shape`. Where a row or a column may have two
    /// digits, `12 E` lacks a number.
    pub fn from_text(text: &str, shape: Shape) -> Result<Self> {
        read(text, shape.rows().max(shape.cols()) <= 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crush::Direction;

    #[test]
    fn text_needs_no_grid() {
        for text in ["3 4 E", "34e", "(3, 4) right", "3 5 3 4"] {
            assert_eq!(text.parse(), Move::new(3, 4, Direction::Right));
        }
    }
}
