//! A grid as text: reading it, writing it, and the game's display.

mod layout;
mod reader;
mod rows;
mod titles;

use std::fmt;
use std::str::FromStr;

use layout::Doubt;
pub use reader::GridReader;

use super::grid::{Grid, MAX_NUMBER};
use crate::error::{Error, Result, check_text_length, quoted, refuse};

const SEPARATORS: [char; 2] = [',', ';'];

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_text_length(text, "grid text")?;
        let mut reader = GridReader::default();
        reader.read(text)?;
        reader.grid(Doubt::IsARow)
    }
}

impl Grid {
    /// One row: digits side by side, or separated by spaces, tabs, commas or semicolons.
    pub fn read_row(line: &str) -> Result<Vec<u8>> {
        check_text_length(line, "grid text")?;
        let line = line.trim();
        if line.contains(SEPARATORS) {
            line.split(SEPARATORS).map(Self::read_cell).collect()
        } else if line.contains(char::is_whitespace) {
            line.split_whitespace().map(Self::read_cell).collect()
        } else {
            line.split_inclusive(|_| true).map(Self::read_cell).collect()
        }
    }

    /// One cell: a digit, perhaps written `3.0`, or `.`, `NaN` or nothing for an empty one.
    pub fn read_cell(field: &str) -> Result<u8> {
        match rows::number_in(field.trim()) {
            Some(number @ ..=MAX_NUMBER) => Ok(number),
            _ => refuse!(
                Parse,
                "cannot read {} as a cell: write one digit from 1 to 9, or 0 or . for empty, \
                 as in '123/45.'",
                quoted(field.trim())
            ),
        }
    }

    fn written(&self, between_cells: &str, between_rows: &str) -> String {
        let row_text = |row: &[u8]| {
            row.iter().map(|&number| symbol(number, ".")).collect::<Vec<_>>().join(between_cells)
        };
        self.rows().map(row_text).collect::<Vec<_>>().join(between_rows)
    }

    /// The grid on one line: `123/45.`.
    pub fn compact(&self) -> String {
        self.written("", "/")
    }

    /// The game's display: row and column numbers, and blanks for empty cells.
    pub fn display(&self) -> String {
        let digits = |count: usize| (count - 1).to_string().len();
        let (margin, width) = (digits(self.shape().rows()), digits(self.shape().cols()) + 1);
        let line =
            |label: &str, cells: String| format!("{label:>margin$} {cells}").trim_end().to_owned();
        let header = (0..self.shape().cols()).map(|col| format!("{col:>width$}")).collect();
        let mut lines = vec![line("", header)];
        for (row, numbers) in self.rows().enumerate() {
            let cells = numbers.iter().map(|&number| format!("{:>width$}", symbol(number, " ")));
            lines.push(line(&row.to_string(), cells.collect()));
        }
        lines.join("\n")
    }
}

fn symbol(number: u8, empty: &'static str) -> &'static str {
    [empty, "1", "2", "3", "4", "5", "6", "7", "8", "9"][usize::from(number)]
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written(" ", "\n"))
    }
}
