//! The grid, and the exercise's steps on it: fill, swap, find a run, remove it.

use std::fmt;

use super::moves::Move;
use crate::error::{Result, refuse};
use crate::rng::Rng;

/// The most rows or columns that a grid may have.
pub const MAX_SIDE: usize = 64;

/// The highest number that a cell may hold.
pub const MAX_NUMBER: u8 = 9;

/// The fewest cells that make a run.
pub const MIN_RUN: usize = 3;

/// A cell's `(row, col)`, from the top left.
pub type Pos = (usize, usize);

/// How many rows and columns a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    cols: u8,
}

impl Shape {
    /// The shape of any grid.
    pub fn new(rows: i64, cols: i64) -> Result<Self> {
        if rows.max(cols) > MAX_SIDE as i64 {
            refuse!(Limit, "a grid is limited to {MAX_SIDE} rows and {MAX_SIDE} columns");
        }
        if rows.min(cols) < 1 {
            refuse!(Invalid, "a grid needs at least one row and one column, not {rows}x{cols}");
        }
        Ok(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// The shape of a grid that is filled at random.
    pub fn for_drawing(rows: i64, cols: i64) -> Result<Self> {
        if rows.min(cols) < MIN_RUN as i64 {
            refuse!(Invalid, "size must be at least {MIN_RUN}x{MIN_RUN}, not {rows}x{cols}");
        }
        Self::new(rows, cols)
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether `pos` is on the grid.
    pub fn contains(self, (row, col): Pos) -> bool {
        row < self.rows() && col < self.cols()
    }

    /// Every cell, row by row.
    pub fn by_rows(self) -> impl Iterator<Item = Pos> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| (row, col)))
    }

    /// Every cell, column by column.
    pub fn by_columns(self) -> impl Iterator<Item = Pos> {
        (0..self.cols()).flat_map(move |col| (0..self.rows()).map(move |row| (row, col)))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}

/// How many different numbers are drawn: they go from 1 to this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candies(u8);

impl Candies {
    /// With fewer than three, a cell could be left with no number that avoids a run.
    pub fn new(count: i64) -> Result<Self> {
        if !(3..=MAX_NUMBER.into()).contains(&count) {
            refuse!(Invalid, "candies must be from 3 to {MAX_NUMBER}, not {count}");
        }
        Ok(Self(count as u8))
    }

    /// The highest number.
    pub fn count(self) -> u8 {
        self.0
    }

    /// Any of the numbers.
    #[inline]
    pub(super) fn draw(self, rng: &mut Rng) -> u8 {
        1 + rng.below(self.0.into()) as u8
    }

    /// Any of the numbers but two, where 0 bars none.
    #[inline]
    fn draw_except(self, first: u8, second: u8, rng: &mut Rng) -> u8 {
        let high = first.max(second);
        let low = if first == second { 0 } else { first.min(second) };
        let mut number = Self(self.0 - u8::from(low > 0) - u8::from(high > 0)).draw(rng);
        for barred in [low, high] {
            number += u8::from(barred > 0) & u8::from(number >= barred);
        }
        number
    }
}

/// Three or more equal numbers side by side, at their full length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// Its top or left cell.
    pub pos: Pos,
    /// How many cells it has.
    pub length: usize,
    /// The number in each.
    pub value: u8,
    /// Whether it lies in a column.
    pub vertical: bool,
}

impl Run {
    /// Its cells, from the top or the left.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        line(self.pos, self.vertical).take(self.length)
    }
}

fn line((row, col): Pos, vertical: bool) -> impl Iterator<Item = Pos> {
    (0..).map(move |step| if vertical { (row + step, col) } else { (row, col + step) })
}

/// Numbers from 1 to 9, with the empty cells (0) at the bottom of their columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    cells: Vec<u8>,
}

impl Grid {
    /// The grid with these rows.
    pub fn from_rows(rows: &[Vec<u8>]) -> Result<Self> {
        let shape = Shape::new(rows.len() as i64, rows.first().map_or(0, Vec::len) as i64)?;
        if let Some(row) = rows.iter().position(|row| row.len() != shape.cols()) {
            let (found, wanted) = (rows[row].len(), shape.cols());
            refuse!(Invalid, "rows differ in length: row 0 has {wanted}, row {row} has {found}");
        }
        let grid = Self { shape, cells: rows.concat() };
        for (row, col) in shape.by_rows() {
            let number = Self::check_number(grid.get((row, col)).into())?;
            if number != 0 && row > 0 && grid.get((row - 1, col)) == 0 {
                refuse!(
                    Invalid,
                    "the {number} at ({row}, {col}) is under an empty cell: \
                     empty cells lie at the bottom of their column"
                );
            }
        }
        Ok(grid)
    }

    /// The grid whose cells `write` gives, row by row.
    pub(super) fn written_by(shape: Shape, write: impl FnOnce(&mut [i8])) -> Self {
        let mut cells = vec![0; shape.area()];
        write(&mut cells);
        Self { shape, cells: cells.into_iter().map(i8::cast_unsigned).collect() }
    }

    /// `number` as the content of a cell.
    pub fn check_number(number: i64) -> Result<u8> {
        if !(0..=MAX_NUMBER.into()).contains(&number) {
            refuse!(Invalid, "a cell holds 1 to {MAX_NUMBER}, or 0 for empty, not {number}");
        }
        Ok(number as u8)
    }

    /// A full grid in which each cell is drawn on its own, so that it may hold runs.
    pub fn random(shape: Shape, candies: Candies, rng: &mut Rng) -> Self {
        Self { shape, cells: (0..shape.area()).map(|_| candies.draw(rng)).collect() }
    }

    /// A full grid, drawn row by row among the numbers that complete no run.
    pub fn random_without_runs(shape: Shape, candies: Candies, rng: &mut Rng) -> Self {
        let mut cells = vec![0; shape.area()];
        let cols = shape.cols();
        for row in 0..shape.rows() {
            for col in 0..cols {
                let here = row * cols + col;
                let pair = |step: usize| {
                    cells[here - step] * u8::from(cells[here - step] == cells[here - 2 * step])
                };
                let left = if col >= 2 { pair(1) } else { 0 };
                let above = if row >= 2 { pair(cols) } else { 0 };
                cells[here] = candies.draw_except(left, above, rng);
            }
        }
        Self { shape, cells }
    }

    /// Its rows and columns.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Its rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.shape.cols())
    }

    /// The number at `pos`, or 0 if that is empty or off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> u8 {
        if self.shape.contains(pos) { self.cells[pos.0 * self.shape.cols() + pos.1] } else { 0 }
    }

    pub(super) fn set(&mut self, (row, col): Pos, number: u8) {
        self.cells[row * self.shape.cols() + col] = number;
    }

    /// Puts `number` at `pos`, which is on the grid, unless that leaves one under an empty cell.
    pub fn put(&mut self, (row, col): Pos, number: u8) -> Result<()> {
        let mut rows: Vec<_> = self.rows().map(<[u8]>::to_vec).collect();
        rows[row][col] = number;
        *self = Self::from_rows(&rows)
            .map_err(|error| error.at(format_args!("cannot set ({row}, {col})")))?;
        Ok(())
    }

    /// Whether every cell is empty.
    pub fn is_cleared(&self) -> bool {
        self.cells.iter().all(|&number| number == 0)
    }

    /// Swaps two cells, and does nothing else.
    pub fn make_move(&mut self, swap: Move) -> Result<()> {
        let (first, second) = swap.filled_cells(self.shape, |pos| self.get(pos) != 0)?;
        let (a, b) = (self.get(first), self.get(second));
        self.set(first, b);
        self.set(second, a);
        Ok(())
    }

    /// The run that starts at `pos`, if one does.
    fn run_from(&self, pos: Pos, vertical: bool) -> Option<Run> {
        let (row, col) = pos;
        let before = if vertical { (row.wrapping_sub(1), col) } else { (row, col.wrapping_sub(1)) };
        let value = self.get(pos);
        if value == 0 || self.get(before) == value {
            return None;
        }
        let length = line(pos, vertical).take_while(|&cell| self.get(cell) == value).count();
        (length >= MIN_RUN).then_some(Run { pos, length, value, vertical })
    }

    /// The runs in the columns: left to right, each from the top.
    pub fn column_runs(&self) -> impl Iterator<Item = Run> {
        self.shape.by_columns().filter_map(|pos| self.run_from(pos, true))
    }

    /// The runs in the rows: top to bottom, each from the left.
    pub fn row_runs(&self) -> impl Iterator<Item = Run> {
        self.shape.by_rows().filter_map(|pos| self.run_from(pos, false))
    }

    /// Every run, those in the columns first.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.column_runs().chain(self.row_runs())
    }

    /// Removes one cell: those below move up. Returns its number.
    pub(super) fn remove_cell(&mut self, (top, col): Pos) -> u32 {
        let number = self.get((top, col));
        for row in top..self.shape.rows() {
            self.set((row, col), self.get((row + 1, col)));
        }
        number.into()
    }

    /// Removes `how_many` cells of one number, from `pos` down or to the right. Returns their sum.
    pub fn remove_line(&mut self, pos: Pos, how_many: usize, vertical: bool) -> Result<u32> {
        let value = self.get(pos);
        for cell in line(pos, vertical).take(how_many) {
            match self.get(cell) {
                _ if !self.shape.contains(cell) => {
                    refuse!(IllegalMove, "the cell {cell:?} is off the {} grid", self.shape)
                }
                0 => refuse!(IllegalMove, "the cell {cell:?} is empty"),
                other if other != value => refuse!(
                    IllegalMove,
                    "the cells to remove must hold one number, \
                     but {pos:?} holds {value} and {cell:?} holds {other}"
                ),
                _ => {}
            }
        }
        // In a column, each removal brings the next cell up to `pos`.
        let cells = line(pos, vertical).take(how_many);
        Ok(cells.map(|(_, col)| self.remove_cell((pos.0, col))).sum())
    }
}
