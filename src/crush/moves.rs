//! Directions, moves, and the numbering of moves as actions.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::grid::{Pos, Shape};
use crate::error::{Error, Result, decline, quoted, refuse};
use crate::language::{Message, message};

/// Where a move takes its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The key A.
    Left,
    /// The key Z.
    Up,
    /// The key E.
    Right,
    /// The key S.
    Down,
}

impl Direction {
    /// All four, in the order of their keys.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// Its English word, its French words and its key.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Left => &["left", "gauche", "a"],
            Self::Up => &["up", "haut", "z"],
            Self::Right => &["right", "droite", "droit", "e"],
            Self::Down => &["down", "bas", "s"],
        }
    }

    /// Its English word.
    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    /// Its key.
    pub fn key(self) -> char {
        ['A', 'Z', 'E', 'S'][self as usize]
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_text = |spelling: &&str| spelling.eq_ignore_ascii_case(text.trim());
        match Self::ALL.into_iter().find(|direction| direction.spellings().iter().any(is_text)) {
            Some(direction) => Ok(direction),
            None => refuse!(
                Parse,
                "cannot read {} as a direction: write A (left), Z (up), E (right) or S (down), \
                 or the word in English or French",
                quoted(text)
            ),
        }
    }
}

/// A cell and a direction. Moves that swap the same two cells are equal.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    row: u16,
    col: u16,
    direction: Direction,
}

impl Move {
    /// The move of a cell. Whether a grid has that cell is checked when it is played.
    pub fn new(row: i64, col: i64, direction: Direction) -> Result<Self> {
        let (row, col) = Self::check_pos(row, col)?;
        Ok(Self { row: row as u16, col: col as u16, direction })
    }

    /// The move of the cell `from` to its neighbour `to`.
    pub fn between(from: (i64, i64), to: (i64, i64)) -> Result<Self> {
        Self::check_pos(from.0, from.1)?;
        Self::check_pos(to.0, to.1)?;
        let direction = match (to.0 - from.0, to.1 - from.1) {
            (0, -1) => Direction::Left,
            (-1, 0) => Direction::Up,
            (0, 1) => Direction::Right,
            (1, 0) => Direction::Down,
            _ => decline!("not-neighbours", from = format!("{from:?}"), to = format!("{to:?}")),
        };
        Self::new(from.0, from.1, direction)
    }

    /// `(row, col)` as a position.
    pub fn check_pos(row: i64, col: i64) -> Result<Pos> {
        match (u16::try_from(row), u16::try_from(col)) {
            (Ok(row), Ok(col)) => Ok((row.into(), col.into())),
            _ => decline!("cell-off-any-grid", cell = format!("({row}, {col})")),
        }
    }

    /// The swap of a cell of a grid with the one below it, or else with the one to its right.
    #[inline]
    pub(super) fn forward((row, col): Pos, down: bool) -> Self {
        let direction = if down { Direction::Down } else { Direction::Right };
        Self { row: row as u16, col: col as u16, direction }
    }

    /// The cell that it names.
    #[inline]
    pub fn pos(self) -> Pos {
        (self.row.into(), self.col.into())
    }

    /// Where it takes that cell.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The neighbour that its cell swaps with, which may be off the grid.
    pub fn target(self) -> (i32, i32) {
        let (down, right) = [(0, -1), (-1, 0), (0, 1), (1, 0)][self.direction as usize];
        (i32::from(self.row) + down, i32::from(self.col) + right)
    }

    /// Its cell and its direction, in any language.
    #[cold]
    pub fn words(self) -> Message {
        let direction = message!(format!("direction-{}", self.direction.name()));
        message!("move", cell = format!("{:?}", self.pos()), direction = direction)
    }

    /// Whether it swaps two cells of one column.
    #[inline]
    pub(super) fn is_vertical(self) -> bool {
        matches!(self.direction, Direction::Up | Direction::Down)
    }

    /// The top or left one of its two cells, and whether the other is below it.
    #[inline]
    fn swap(self) -> (i32, i32, bool) {
        let row = i32::from(self.row) - i32::from(self.direction == Direction::Up);
        let col = i32::from(self.col) - i32::from(self.direction == Direction::Left);
        (row, col, self.is_vertical())
    }

    /// Its two cells on a grid of `shape`, the top or left one first.
    #[inline]
    pub fn cells(self, shape: Shape) -> Result<(Pos, Pos)> {
        if !shape.contains(self.pos()) {
            decline!(
                "cell-off-the-grid",
                cell = format!("{:?}", self.pos()),
                shape = shape.to_string()
            );
        }
        let (row, col, down) = self.swap();
        let second = ((row + i32::from(down)) as usize, (col + i32::from(!down)) as usize);
        if row < 0 || col < 0 || !shape.contains(second) {
            decline!("move-off-the-grid", move = self.words(), shape = shape.to_string());
        }
        Ok(((row as usize, col as usize), second))
    }

    /// [`Self::cells`], which must both hold a number.
    #[inline]
    pub(super) fn filled_cells(
        self,
        shape: Shape,
        is_filled: impl Fn(Pos) -> bool,
    ) -> Result<(Pos, Pos)> {
        let (first, second) = self.cells(shape)?;
        match [first, second].into_iter().find(|&pos| !is_filled(pos)) {
            Some(pos) => {
                decline!("move-of-empty-cell", move = self.words(), cell = format!("{pos:?}"))
            }
            None => Ok((first, second)),
        }
    }

    /// Its action: the swaps to the right come first, row by row, then the swaps down.
    pub fn to_action(self, shape: Shape) -> Result<usize> {
        let ((row, col), _) = self.cells(shape)?;
        Ok(match self.is_vertical() {
            true => shape.swaps_right() + row * shape.cols() + col,
            false => row * (shape.cols() - 1) + col,
        })
    }

    /// The move with this action.
    #[inline]
    pub fn from_action(action: i64, shape: Shape) -> Result<Self> {
        let count = shape.actions();
        if !(0..count as i64).contains(&action) {
            refuse!(IllegalMove, "a {shape} grid has {count} actions, from 0, so not {action}");
        }
        let down = action as usize >= shape.swaps_right();
        let index = action as u32 - if down { shape.swaps_right() as u32 } else { 0 };
        let per_row = shape.cols() as u32 - u32::from(!down);
        Ok(Self::forward(((index / per_row) as usize, (index % per_row) as usize), down))
    }
}

impl Shape {
    /// How many swaps lie within rows.
    pub(super) fn swaps_right(self) -> usize {
        self.area() - self.rows()
    }

    /// How many different swaps a full grid has.
    pub fn actions(self) -> usize {
        self.swaps_right() + self.area() - self.cols()
    }

    /// Each swap once, in action order.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.actions() as i64).filter_map(move |action| Move::from_action(action, self).ok())
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.swap() == other.swap()
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.swap().hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words().fmt(out)
    }
}
