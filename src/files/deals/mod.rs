//! A file of deals: titles, perhaps a header, then one deal a line.

mod header;
mod line;
mod streets;
mod table;
mod titles;
mod verdicts;

use header::Header;
use table::Table;
use titles::might_be_a_deal;
pub use verdicts::{Record, Style, Verdicts};

use super::{Lines, MAX_TITLES, at_line, is_note, straight_quotes};
use crate::cards::Cards;
use crate::error::{Error, Result, quoted, refuse};

/// One deal of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// Each seat's own cards.
    pub hands: Vec<Cards>,
    /// The shared cards, perhaps none.
    pub board: Cards,
    /// The number of its line, from 1.
    pub line: u64,
}

impl Deal {
    /// Refuses what is no deal under any rule set.
    pub fn new(hands: Vec<Cards>, board: Cards, line: u64) -> Result<Self> {
        if hands.is_empty() || hands.iter().any(|hand| hand.is_empty()) {
            refuse!(Parse, "one of the hands is empty");
        }
        if hands.iter().any(|hand| hand.len() != hands[0].len()) {
            let sizes: Vec<_> = hands.iter().map(|hand| hand.len().to_string()).collect();
            let hint = ": a board goes after 'board:', or in a column 'board'";
            let (sizes, hint) = (sizes.join(", "), if board.is_empty() { hint } else { "" });
            refuse!(Parse, "every player needs as many cards, but they have {sizes}{hint}");
        }
        if board.len() > 5 {
            refuse!(Parse, "a board has at most five cards, not {}", board.len());
        }
        let mut used = board.set();
        for hand in &hands {
            if let Some(card) = (used & hand.set()).iter().next() {
                refuse!(DuplicateCard, "{card} is used twice");
            }
            used |= hand.set();
        }
        Ok(Self { hands, board, line })
    }
}

/// Reads deals from text that comes in pieces. An error names its line, and ends the reading.
#[derive(Default)]
pub struct DealReader {
    lines: Lines,
    layout: Layout,
}

impl DealReader {
    /// Adds to `deals` those that `text` completes: on an error, those above it.
    pub fn read(&mut self, text: &str, deals: &mut Vec<Deal>) -> Result<()> {
        self.lines.read(text, |line, text| self.layout.read(line, text, deals))
    }

    /// Ends the file, which may complete one more deal.
    pub fn finish(&mut self, deals: &mut Vec<Deal>) -> Result<()> {
        self.lines.finish(|line, text| self.layout.read(line, text, deals))?;
        self.layout.end_heading(false)?;
        self.layout.table.as_ref().map_or(Ok(()), Table::finish)
    }

    /// The number that the file gives to its first player.
    pub fn first_player(&self) -> usize {
        self.layout.table.as_ref().map_or(1, |table| table.header.first_player)
    }
}

/// What the lines so far say about the file.
#[derive(Default)]
struct Layout {
    table: Option<Table>,
    has_begun: bool,
    titles: usize,
    first_title: Option<(u64, String)>,
    bad_header: Option<Error>,
}

impl Layout {
    fn read(&mut self, line: u64, text: &str, deals: &mut Vec<Deal>) -> Result<()> {
        if self.has_begun || self.begins(line, text)? {
            deals.extend(match &mut self.table {
                Some(table) => table.read(line, text)?,
                None => line::read(line, &straight_quotes(text)).map_err(|e| at_line(line, e))?,
            });
        }
        Ok(())
    }

    /// Whether the data begins at this line. If not, it is a note, a title or the header.
    fn begins(&mut self, line: u64, text: &str) -> Result<bool> {
        let is_data = might_be_a_deal(text) || matches!(line::read(line, text), Ok(Some(_)));
        match if is_data { Ok(None) } else { Header::read(text) } {
            Ok(Some(header)) => {
                // What looked like a header above this one, such as "Hands", was a title.
                *self = Self { table: Some(Table::new(header)), ..Self::default() };
                return Ok(false);
            }
            Ok(None) => {}
            Err(error) => self.bad_header = Some(at_line(line, error)),
        }
        let is_row = match &mut self.table {
            Some(table) if is_note(text) => table.has_hash_id(line, text),
            None if is_note(text) => line::after_id(line, text).is_some(),
            table => is_data || table.as_ref().is_some_and(|table| table.header.width() > 1),
        };
        if is_row {
            self.end_heading(true)?;
        } else if !is_note(text) {
            self.first_title.get_or_insert_with(|| (line, text.to_owned()));
            self.titles += 1;
            if self.titles > MAX_TITLES {
                self.end_heading(false)?;
            }
        }
        Ok(is_row)
    }

    fn end_heading(&mut self, has_data: bool) -> Result<()> {
        self.has_begun = true;
        let bad_header = self.bad_header.take().filter(|_| self.table.is_none());
        bad_header.map_or(Ok(()), Err)?;
        // Under a header, a line that looks like a title is a bad row.
        if let Some((line, title)) = self.first_title.take()
            && (self.table.is_some() || !has_data)
        {
            refuse!(
                Parse,
                "line {line}: {} is neither a deal nor a header{}",
                quoted(title.trim()),
                if has_data { "" } else { ", and no deal follows it closely" }
            );
        }
        Ok(())
    }
}
