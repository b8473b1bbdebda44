//! From rows of cells to a grid: row and column numbers, and the blanks of the game's display.

use super::rows::{Row, number_in};
use super::titles::names_columns;
use crate::crush::{Grid, MAX_SIDE};
use crate::error::{Error, Result, quoted, refuse};

/// What becomes of a first line that could be a row, or could number the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    IsARow,
    IsRefused,
}

pub fn too_large(line: u64) -> Error {
    Error::Limit(format!(
        "line {line}: a grid is limited to {MAX_SIDE} rows and {MAX_SIDE} columns"
    ))
}

/// The grid of one or more `rows`, which stand under this `title`.
pub fn grid(mut rows: Vec<Row>, title: &str, doubt: Doubt) -> Result<Grid> {
    if let Some(width) = rows[0].numbered_columns() {
        return under_header(&rows, width, doubt);
    }
    let is_named = names_columns(title, rows[0].written().saturating_sub(1));
    // Without a header, it takes three rows to tell row numbers from a mistake.
    let has_numbers = (are_numbered(&rows, 0) && (is_named || rows.len() >= 3))
        || (is_named && are_numbered(&rows, 1));
    if has_numbers && rows.iter().all(Row::is_separated) {
        rows = rows.iter().map(Row::without_number).collect();
    }
    filled(&rows, None, doubt)
}

fn is_number(cell: &str, number: usize) -> bool {
    cell.starts_with(char::is_numeric) && number_in(cell).map(usize::from) == Some(number)
}

fn are_numbered(rows: &[Row], first: usize) -> bool {
    !rows.is_empty()
        && rows.iter().zip(first..).all(|(row, number)| is_number(&row.label(), number))
}

impl Row<'_> {
    fn is_separated(&self) -> bool {
        self.ends.as_ref().is_none_or(|ends| ends.len() == self.cells.len())
    }

    /// How many cells it has, without the blank ones at its end.
    fn written(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    fn starts_blank(&self) -> bool {
        self.cells.first().is_none_or(|cell| cell.is_empty())
    }

    /// Whether a header starts with a blank cell, or a name, above the row numbers.
    fn has_corner(&self) -> bool {
        self.starts_blank() || number_in(self.cells[0]).is_none()
    }

    /// How many columns it numbers, if it reads 0, 1, 2... after a corner, or with none.
    fn numbered_columns(&self) -> Option<usize> {
        let cells = self.cells.get(usize::from(self.has_corner())..self.written())?;
        let counts = cells.iter().enumerate().all(|(number, cell)| is_number(cell, number));
        (counts && !cells.is_empty()).then_some(cells.len())
    }

    fn label(&self) -> String {
        self.cells.iter().take(if self.is_separated() { 1 } else { usize::MAX }).copied().collect()
    }

    fn without_number(&self) -> Self {
        let cells = self.cells.iter().skip(1).copied().filter(|_| self.is_separated()).collect();
        let ends = self.ends.as_ref().map(|ends| ends.iter().skip(1).copied().collect());
        Self { line: self.line, cells, ends }
    }
}

fn under_header(rows: &[Row], width: usize, doubt: Doubt) -> Result<Grid> {
    let (header, body) = (&rows[0], &rows[1..]);
    let (line, is_numbered) = (header.line, are_numbered(body, 0));
    if !(is_numbered && stands_clear(header, &body[0]))
        && let Ok(grid) = filled(rows, None, doubt)
    {
        if doubt == Doubt::IsARow {
            return Ok(grid);
        }
        refuse!(
            Parse,
            "line {line}: this line is ambiguous: it could number the columns, or be the grid's \
             first row. Remove it, or write its empty cell as '.'"
        );
    }
    if body.is_empty() {
        refuse!(Parse, "line {line}: there is no grid under these column numbers");
    }
    let bare: Vec<_> = body.iter().map(Row::without_number).collect();
    let wrong = body.iter().enumerate().find(|(number, row)| !is_number(&row.label(), *number));
    match wrong {
        None => filled(&aligned(header, &bare, width)?, Some(width), doubt),
        Some(_) if !header.has_corner() => filled(body, Some(width), doubt),
        Some(_) if body.iter().all(Row::starts_blank) => filled(&bare, Some(width), doubt),
        Some((_, row)) => refuse!(
            Parse,
            "line {}: the rows must be numbered 0, 1, 2..., and this one has {}",
            row.line,
            quoted(&row.label())
        ),
    }
}

/// Whether the column numbers start to the right of the row numbers.
fn stands_clear(header: &Row, first: &Row) -> bool {
    match (header.ends.as_deref(), first.ends.as_deref()) {
        (Some([column, ..]), Some([row, ..])) => *column > row + 1,
        _ => header.has_corner(),
    }
}

/// Puts back the blanks of the game's display, by the column that each number stands in.
fn aligned<'t>(header: &Row<'t>, rows: &[Row<'t>], width: usize) -> Result<Vec<Row<'t>>> {
    let all_ends = rows.iter().chain([header]).filter_map(|row| row.ends.as_ref());
    let full: Vec<_> = all_ends.filter(|ends| ends.len() == width).collect();
    let align = |row: &Row<'t>| {
        let cells = match &row.ends {
            _ if row.cells.is_empty() => vec![""; width],
            Some(ends) if row.cells.len() < width => {
                let Some(columns) =
                    full.iter().find(|all| ends.iter().all(|end| all.contains(end)))
                else {
                    refuse!(
                        Parse,
                        "line {}: this row has blanks, but its numbers do not line up with the \
                         columns: write '.' for an empty cell",
                        row.line
                    );
                };
                let cell = |column| ends.binary_search(column).map_or("", |place| row.cells[place]);
                columns.iter().map(cell).collect()
            }
            _ => row.cells.clone(),
        };
        Ok(Row { line: row.line, cells, ends: None })
    };
    rows.iter().map(align).collect()
}

/// The grid of these rows. Without a `width`, blank columns at the right are no part of it.
fn filled(rows: &[Row], width: Option<usize>, doubt: Doubt) -> Result<Grid> {
    let written: Vec<_> = rows.iter().map(Row::written).collect();
    let is_wide = |row: &&Row| row.written().max(width.unwrap_or(0)) > MAX_SIDE;
    if let Some(row) = rows.iter().find(is_wide).or(rows.get(MAX_SIDE)) {
        return Err(too_large(row.line));
    }
    let mut numbers = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let cells = row.cells.iter().take(MAX_SIDE).map(|cell| Grid::read_cell(cell));
        let at_row = |error: Error| error.at(format_args!("line {}: row {place}", row.line));
        numbers.push(cells.collect::<Result<Vec<_>>>().map_err(at_row)?);
    }
    if width.is_none() && doubt == Doubt::IsRefused && rows.iter().all(Row::starts_blank) {
        refuse!(
            Parse,
            "line {}: the first column is blank: remove it, or write '.' in it if it is the grid's",
            rows[0].line
        );
    }
    let width = width.unwrap_or_else(|| {
        let widest = written.iter().copied().max().unwrap_or(0);
        // Where rows differ, the error names one that differs from most.
        let votes = |width: &&usize| written.iter().filter(|other| other == width).count();
        let usual = written.iter().rev().max_by_key(votes).copied().unwrap_or(0);
        if rows.iter().all(|row| row.cells.len() >= widest) { widest } else { usual }
    });
    for (place, Row { line, .. }) in rows.iter().enumerate() {
        let found = written[place].max(numbers[place].len().min(width));
        if found != width {
            let cells = if found == 1 { "cell" } else { "cells" };
            refuse!(
                Parse,
                "line {line}: row {place} has {found} {cells}, and the grid {width} columns"
            );
        }
        numbers[place].truncate(width);
        // The grid so far, so that the error has the line of the row at fault.
        if let Err(error) = Grid::from_rows(&numbers[..=place]) {
            refuse!(Parse, "line {line}: {error}");
        }
    }
    Grid::from_rows(&numbers)
}
