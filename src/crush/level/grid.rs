//! The cells of a level, as a plain value.

use std::fmt;

use super::cell::{Cell, Kind};
use crate::crush::grid::{Grid, Pos, Shape};

/// A level's layout, or its grid at one moment of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelGrid {
    pub(super) shape: Shape,
    pub(super) cells: Vec<Cell>,
}

impl LevelGrid {
    /// How many planes it has as an array: number, kind and jelly.
    pub const PLANES: usize = 3;

    /// Its rows and columns.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.shape.cols())
    }

    /// The cell at `pos`, which is on the grid.
    pub fn get(&self, (row, col): Pos) -> Cell {
        self.cells[row * self.shape.cols() + col]
    }

    /// Its numbers alone, with 0 where there is none.
    pub(in crate::crush) fn numbers(&self) -> Grid {
        Grid::written_by(self.shape, |out| {
            out.iter_mut().zip(&self.cells).for_each(|(out, cell)| *out = cell.number as i8);
        })
    }

    /// Its planes, one after another, each row by row.
    pub fn planes(&self) -> Vec<i8> {
        let parts: [fn(&Cell) -> i8; Self::PLANES] =
            [|cell| cell.number as i8, |cell| cell.kind as i8, |cell| cell.has_jelly.into()];
        parts.iter().flat_map(|part| self.cells.iter().map(part)).collect()
    }

    pub(super) fn count(&self, is_counted: impl Fn(Cell) -> bool) -> u32 {
        self.cells.iter().filter(|&&cell| is_counted(cell)).count() as u32
    }

    /// The text of each cell, by rows.
    pub fn texts(&self) -> Vec<Vec<String>> {
        self.rows().map(|row| row.iter().map(Cell::to_string).collect()).collect()
    }

    /// The grid on one line: `1 2 X / ~3 4+ #`.
    pub fn compact(&self) -> String {
        self.texts().iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
    }

    /// The game's display, with row and column numbers.
    pub fn display(&self) -> String {
        let margin = (self.shape.rows() - 1).to_string().len();
        let header: String = (0..self.shape.cols()).map(|col| format!("{col:>2}  ")).collect();
        let mut lines = vec![format!("{:margin$} {}", "", header.trim_end())];
        let numbered = self.rows().enumerate();
        lines.extend(
            numbered.map(|(row, cells)| format!("{row:>margin$} {}", line(cells, true, 3))),
        );
        lines.join("\n")
    }
}

/// Cells `width` wide. With `jelly_room`, the numbers line up whether or not they have a `~`.
fn line(cells: &[Cell], jelly_room: bool, width: usize) -> String {
    let padded = cells.iter().map(|cell| {
        let indent = if jelly_room && !cell.has_jelly { " " } else { "" };
        format!("{:width$} ", format!("{indent}{cell}"))
    });
    padded.collect::<String>().trim_end().to_owned()
}

impl fmt::Display for LevelGrid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_jelly = self.count(|cell| cell.has_jelly) > 0;
        let has_marks = self.count(|cell| cell.number > 0 && cell.kind != Kind::Plain) > 0;
        let width = 1 + usize::from(has_jelly) + usize::from(has_marks);
        let lines: Vec<_> = self.rows().map(|row| line(row, has_jelly, width)).collect();
        out.write_str(&lines.join("\n"))
    }
}
