//! Which lines of a text are the rows of its grid.

use super::layout::{self, Doubt, too_large};
use super::rows;
use super::titles::{self, might_be_a_row};
use crate::crush::{Grid, MAX_SIDE};
use crate::error::{MAX_TEXT, Result, quoted, refuse};
use crate::files::{Lines, MAX_TITLES, is_note, straight_quotes, without_comment};

/// A line's number, and text from it.
pub type NumberedLine = (u64, String);

/// Reads a grid from text that comes in pieces. An error names its line.
#[derive(Default)]
pub struct GridReader {
    lines: Lines,
    found: LinesSoFar,
}

impl GridReader {
    /// Reads the next piece.
    pub fn read(&mut self, text: &str) -> Result<()> {
        self.lines.read(text, |line, text| self.found.read(line, text))
    }

    /// The grid of a whole file. What could be read in two ways is refused.
    pub fn finish(self) -> Result<Grid> {
        self.grid(Doubt::IsRefused)
    }

    pub(super) fn grid(mut self, doubt: Doubt) -> Result<Grid> {
        self.lines.finish(|line, text| self.found.read(line, text))?;
        self.found.end_row()?;
        self.found.trim_rows(doubt);
        let LinesSoFar { titles, rows, blocks, .. } = &self.found;
        if rows.is_empty() {
            return self.found.no_grid();
        }
        let title = titles.last().map_or("", |(_, title)| title);
        let grid = layout::grid(rows::split(rows), title, doubt)?;
        // A stray blank line in a square grid is far more common than two halves of a square.
        let mut grids = blocks.iter().filter(|&&(_, rows)| rows > 1);
        if let Some(&(line, _)) =
            grids.nth(1).filter(|_| grid.shape().rows() != grid.shape().cols())
        {
            return second_grid(line);
        }
        if let Some((line, title)) =
            titles.iter().find(|(_, title)| titles::holds_a_row(title, &grid))
        {
            refuse!(
                Parse,
                "line {line}: {} could be a title, or the grid's first row with a label: remove \
                 the label, or start the title with #",
                quoted(title.trim())
            );
        }
        Ok(grid)
    }
}

fn second_grid<T>(line: u64) -> Result<T> {
    refuse!(
        Parse,
        "line {line}: a second grid seems to start here: keep one grid, with no gap between its rows"
    )
}

#[derive(Default)]
struct LinesSoFar {
    titles: Vec<NumberedLine>,
    rows: Vec<NumberedLine>,
    /// The first line and the number of rows of each stretch that has no gap in it.
    blocks: Vec<(u64, usize)>,
    is_in_block: bool,
    /// How many brackets are open, and the text of the row that they hold so far.
    depth: usize,
    unfinished: Option<NumberedLine>,
    /// Whether the last bracket closed a list, and whether a list of lists has been closed.
    after_list: bool,
    is_complete: bool,
}

impl LinesSoFar {
    fn read(&mut self, line: u64, text: &str) -> Result<()> {
        if is_note(text) {
            self.is_in_block &= self.depth > 0;
            return Ok(());
        }
        let whole = straight_quotes(text);
        let text = without_comment(&whole);
        if self.rows.is_empty() && self.depth == 0 {
            if let Some(list) = titles::after_label(text) {
                return self.read_brackets(line, list);
            }
            if !might_be_a_row(text) && !text.trim().chars().all(|letter| letter == '[') {
                self.titles.push((line, text.to_owned()));
                return if self.titles.len() > MAX_TITLES { self.no_grid() } else { Ok(()) };
            }
        }
        if self.depth > 0 || text.trim_start().starts_with(['[', ']']) {
            return self.read_brackets(line, text);
        }
        let has_slashes = text.contains('/') && !text.contains(char::is_alphabetic);
        if !has_slashes {
            return self.add(line, text);
        }
        let mut rows = text.split('/').filter(|row| !row.trim().is_empty());
        self.is_in_block &= rows.clone().count() < 2;
        rows.try_for_each(|row| self.add(line, row))
    }

    /// Reads lists as Python, numpy and JSON write them. A list within a list is one row, over
    /// however many lines.
    fn read_brackets(&mut self, line: u64, text: &str) -> Result<()> {
        for piece in text.split_inclusive(['[', ']']) {
            let cells = piece.trim_end_matches(['[', ']']);
            let ends_call =
                self.depth == 0 && (cells.trim_end().ends_with(')') || cells.trim() == ";");
            if !ends_call && !cells.trim_matches([',', ' ', '\t']).is_empty() {
                let (_, row) = self.unfinished.get_or_insert((line, String::new()));
                row.extend([" ", cells]);
                if row.len() > MAX_TEXT {
                    return Err(too_large(line));
                }
            }
            if piece.ends_with('[') {
                self.end_row()?;
                (self.depth, self.after_list) = (self.depth + 1, false);
            } else if piece.ends_with(']') {
                self.end_row()?;
                self.is_complete |= self.after_list;
                (self.depth, self.after_list) = (self.depth.saturating_sub(1), true);
            }
        }
        if self.depth < 2 { self.end_row() } else { Ok(()) }
    }

    fn end_row(&mut self) -> Result<()> {
        let row = self.unfinished.take();
        row.map_or(Ok(()), |(line, row)| self.add(line, row.trim_matches([',', ' ', '\t'])))
    }

    fn add(&mut self, line: u64, row: &str) -> Result<()> {
        if self.is_complete && might_be_a_row(row) {
            return second_grid(line);
        }
        // One more line than the limit may be the column numbers.
        if self.rows.len() > MAX_SIDE {
            return Err(too_large(line));
        }
        match self.blocks.last_mut() {
            Some((_, rows)) if self.is_in_block => *rows += 1,
            _ => self.blocks.push((line, 1)),
        }
        self.is_in_block = true;
        self.rows.push((line, row.to_owned()));
        Ok(())
    }

    /// Takes off what every row has at its edge and is no cell.
    fn trim_rows(&mut self, doubt: Doubt) {
        // Rows that end as in `1,2;` have commas between their cells.
        if self
            .rows
            .iter()
            .all(|(_, row)| row.trim_end().ends_with(';') && row.matches(';').count() == 1)
        {
            self.rows.iter_mut().for_each(|(_, row)| row.retain(|letter| letter != ';'));
        }
        // Text in a program may be indented with tabs.
        let tabs = self.rows.iter().map(|(_, row)| row.len() - row.trim_start_matches('\t').len());
        if let (Doubt::IsARow, Some(indent)) = (doubt, tabs.min()) {
            self.rows.iter_mut().for_each(|(_, row)| row.replace_range(..indent, ""));
        }
    }

    fn no_grid<T>(&self) -> Result<T> {
        let cause = "there is no grid: write at least one row, as in '1 2 3'";
        match self.titles.first() {
            Some((line, title)) => {
                refuse!(Parse, "line {line}: {} is not a row, and {cause}", quoted(title.trim()))
            }
            None => refuse!(Parse, "{cause}"),
        }
    }
}
