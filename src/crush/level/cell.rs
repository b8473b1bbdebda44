//! What one cell of a level holds, and how it is written.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, quoted, refuse};

/// What lies in a cell. The order numbers the kinds in an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A number and no more.
    Plain,
    /// A tile that hits its row.
    RowStripe,
    /// A tile that hits its column.
    ColumnStripe,
    /// A tile that hits the 3×3 around it.
    Bomb,
    /// A tile with no number, which hits every tile of one.
    Wild,
    /// An obstacle that can be removed.
    Crate,
    /// An obstacle that cannot.
    Wall,
}

impl Kind {
    /// Each kind, by its number.
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::RowStripe,
        Self::ColumnStripe,
        Self::Bomb,
        Self::Wild,
        Self::Crate,
        Self::Wall,
    ];

    /// Whether it is swapped, and moves up.
    pub fn is_tile(self) -> bool {
        !matches!(self, Self::Crate | Self::Wall)
    }

    fn mark(self) -> &'static str {
        ["", "-", "|", "+", "*", "X", "#"][self as usize]
    }
}

/// One cell of a layout or of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 1 to 9, or 0 where there is none, or it is still to be drawn.
    pub number: u8,
    /// What lies there.
    pub kind: Kind,
    /// Whether there is jelly under it.
    pub has_jelly: bool,
}

impl Cell {
    /// Whether it is a `?`, whose number each game draws.
    pub fn is_random(self) -> bool {
        self.kind == Kind::Plain && self.number == 0
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let bare = text.strip_prefix('~').unwrap_or(text);
        let mut letters = bare.chars();
        let (number, kind) = match (letters.next(), letters.as_str()) {
            (Some('?'), "") => (0, Some(Kind::Plain)),
            (Some('*'), "") => (0, Some(Kind::Wild)),
            (Some('X' | 'x' | '×'), "") => (0, Some(Kind::Crate)),
            (Some('#'), "") => (0, Some(Kind::Wall)),
            (Some(digit @ '1'..='9'), mark) => {
                let kind = match mark {
                    "" | ".0" => Some(Kind::Plain),
                    "-" | "–" | "—" | "−" => Some(Kind::RowStripe),
                    "|" | "¦" => Some(Kind::ColumnStripe),
                    "+" => Some(Kind::Bomb),
                    _ => None,
                };
                (digit as u8 - b'0', kind)
            }
            _ => (0, None),
        };
        let Some(kind) = kind else {
            refuse!(
                Parse,
                "cannot read {} as a cell: write a number from 1 to 9, ? (random), 3- or 3| \
                 (stripes), 3+ (bomb), * (wild), X (crate) or # (wall), with ~ in front for jelly",
                quoted(text)
            );
        };
        let has_jelly = bare.len() < text.len();
        if has_jelly && !kind.is_tile() {
            refuse!(Parse, "{} has jelly, which lies only under a tile", quoted(text));
        }
        Ok(Self { number, kind, has_jelly })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.has_jelly { "~" } else { "" })?;
        match self.number {
            0 if self.is_random() => out.write_str("?"),
            0 => out.write_str(self.kind.mark()),
            number => write!(out, "{number}{}", self.kind.mark()),
        }
    }
}
