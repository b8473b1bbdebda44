//! The rows of a layout, from their text to a grid, and where each part of a level was written.

use super::grid::LevelGrid;
use crate::crush::grid::{MAX_SIDE, Pos, Shape};
use crate::error::{Error, Result, refuse};
use crate::files::at_line;

pub const SEPARATORS: [char; 2] = [',', ';'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Where the parts of a level were written.
#[derive(Default)]
pub struct Places {
    pub settings: Vec<(&'static str, u64)>,
    /// Each row's line, and how many cells come before its first: empty ones, and its number.
    rows: Vec<(u64, usize)>,
}

impl Places {
    /// `checked`, whose error names the line of the setting `key`, if it has one.
    pub fn of<T>(&self, key: &str, checked: Result<T>) -> Result<T> {
        checked.map_err(|error| match self.settings.iter().find(|&&(it, _)| it == key) {
            Some(&(_, line)) => at_line(line, error),
            None => error,
        })
    }

    /// The line and the cell, both from 1.
    pub fn cell(&self, (row, col): Pos) -> String {
        let (line, before) = self.rows[row];
        format!("line {line}, cell {}", before + col + 1)
    }
}

/// The cells of one row, not yet read.
pub struct Row {
    line: u64,
    /// How many cells were left out at its start.
    before: usize,
    cells: Vec<String>,
}

impl Row {
    /// Cells are parted by commas, semicolons, tabs or spaces, or all stand side by side.
    pub fn split(line: u64, text: &str) -> Result<Self> {
        let unquoted = text.replace(QUOTES, " ");
        let mut cells = Vec::new();
        for field in unquoted.split(SEPARATORS) {
            let words = field.split_whitespace().map(str::to_owned);
            cells.extend(words.chain(field.trim().is_empty().then(String::new)));
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let before = cells.iter().take_while(|cell| cell.is_empty()).count();
        cells.drain(..before);
        if let [word] = &cells[..] {
            cells = side_by_side(word);
        }
        // One more cell than the limit may be the row's number.
        if cells.len() > MAX_SIDE + 1 {
            return Err(too_large(line));
        }
        Ok(Self { line, before, cells })
    }

    pub fn cells(&self) -> &[String] {
        &self.cells
    }
}

pub fn too_large(line: u64) -> Error {
    Error::Limit(format!("line {line}: a layout is limited to {MAX_SIDE} rows and columns"))
}

/// The cells of `~?3-X`.
fn side_by_side(word: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for letter in word.chars() {
        match cells.last_mut() {
            Some(last) if last == "~" || !"~?*Xx#123456789".contains(letter) => last.push(letter),
            _ => cells.push(letter.into()),
        }
    }
    cells
}

/// Whether `texts` are 0, 1, 2 and so on. No cell is 0, so they can only be labels.
fn counts_from_zero<'t>(texts: impl Iterator<Item = Option<&'t String>>) -> bool {
    texts.enumerate().all(|(place, text)| text.is_some_and(|text| *text == place.to_string()))
}

/// The grid of `rows`, without the row and column numbers that pandas and the display add.
pub fn layout(mut rows: Vec<Row>, places: &mut Places) -> Result<LevelGrid> {
    let is_header = |row: &Row| counts_from_zero(row.cells.iter().map(Some));
    if rows.len() > 1 && is_header(&rows[0]) {
        rows.remove(0);
    }
    if counts_from_zero(rows.iter().map(|row| row.cells.first())) {
        for row in rows.iter_mut().filter(|row| row.cells.len() > 1) {
            row.cells.remove(0);
            row.before += 1;
        }
    }
    let Some(first) = rows.first() else {
        refuse!(Parse, "there is no layout: write its rows below the settings, as in '? ? X ?'");
    };
    places.rows = rows.iter().map(|row| (row.line, row.before)).collect();
    let margin = rows.iter().map(|row| row.before).min().unwrap_or(0);
    let empty = |line: u64, cell: usize| {
        Error::Parse(format!("line {line}, cell {cell}: the cell is empty: write # for a wall"))
    };
    let mut cells = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        if row.before > margin {
            return Err(empty(row.line, margin + 1));
        }
        for (col, text) in row.cells.iter().enumerate() {
            if text.is_empty() {
                return Err(empty(row.line, margin + col + 1));
            }
            cells.push(text.parse().map_err(|error: Error| error.at(places.cell((number, col))))?);
        }
        let (found, wanted) = (row.cells.len(), first.cells.len());
        if found != wanted {
            let place = places.cell((number, found.min(wanted)));
            refuse!(Parse, "{place}: this row has {found} cells, and the first has {wanted}");
        }
    }
    let shape = Shape::new(rows.len() as i64, first.cells.len() as i64)?;
    Ok(LevelGrid { shape, cells })
}
