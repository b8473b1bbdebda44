//! The rows of a table of deals.

use std::borrow::Cow;

use super::header::Header;
use super::line::cards_in;
use super::titles::might_be_a_deal;
use super::{Deal, line, streets};
use crate::cards::Cards;
use crate::error::{Error, MAX_TEXT, Result, quoted, refuse};
use crate::files::{Cells, at_line, is_note, straight_quotes};

/// In a column's name, these say that its cards are out of play.
const OUT_OF_PLAY: [&str; 3] = ["dead", "burn", "discard"];

/// In a column's name, these say that its cards are shared.
const SHARED: [&str; 5] = ["board", "communit", "flop", "turn", "river"];

/// Reads the lines under a header.
pub struct Table {
    pub header: Header,
    /// The record so far and its first line, while a quoted cell goes on over several lines.
    open: Option<(u64, String)>,
    /// Whether the last row started with `#`.
    has_hash_ids: Option<bool>,
    /// A line like `# 1,AsKd QhQd` above all rows, until a row with another id shows it a comment.
    doubtful: Option<u64>,
}

fn after_hash(text: &str) -> Option<&str> {
    text.trim_start_matches([' ', '\t', '"', '“']).strip_prefix('#')
}

fn not_closed(line: u64) -> Error {
    Error::Parse(format!("line {line}: a quote (\") opens here and is not closed"))
}

impl Table {
    pub fn new(header: Header) -> Self {
        Self { header, open: None, has_hash_ids: None, doubtful: None }
    }

    /// The deal that this line completes, if any.
    pub fn read(&mut self, line: u64, text: &str) -> Result<Option<Deal>> {
        if let Some((first, record)) = self.open.take() {
            return self.go_on(first, record, text);
        }
        if is_note(text) && !self.has_hash_id(line, text) {
            return Ok(None);
        }
        self.record(line, text)
    }

    /// Refuses a table that ends in doubt.
    pub fn finish(&self) -> Result<()> {
        if let Some((line, _)) = self.open {
            return Err(not_closed(line));
        }
        if let Some(line) = self.doubtful {
            refuse!(
                Parse,
                "line {line}: this could be a comment, or a row whose id starts with '# ': put \
                 the ids in quotes, or start the comment with '##'"
            );
        }
        Ok(())
    }

    /// Whether a line that looks like a comment is a row, whose id starts with `#`.
    pub fn has_hash_id(&mut self, line: u64, text: &str) -> bool {
        let Header { separator, others, .. } = &self.header;
        let Some(id) = after_hash(text).filter(|id| !id.trim_start().starts_with('#')) else {
            return false;
        };
        if others.first() != Some(&0) || !text.contains(*separator) {
            return false;
        }
        let reads = || self.deal(line, text, &Cells::split(text, *separator).cells).is_ok();
        if !id.starts_with(char::is_whitespace) {
            return might_be_a_deal(text) || reads();
        }
        // After `# ` comes either an id, or a row that is commented out.
        if !reads() {
            return false;
        }
        let is_row = text.starts_with(['"', '“']) || self.has_hash_ids == Some(true);
        if !is_row && self.has_hash_ids.is_none() {
            self.doubtful.get_or_insert(line);
        }
        is_row
    }

    fn go_on(&mut self, first: u64, mut record: String, text: &str) -> Result<Option<Deal>> {
        // A forgotten quote must not swallow the deals under it.
        let inside = text.split('"').next().unwrap_or_default();
        let is_row = inside.split(self.header.separator).count() >= self.header.width();
        if (is_row && might_be_a_deal(inside)) || record.len() > 2 * MAX_TEXT {
            return Err(not_closed(first));
        }
        record.extend(["\n", text]);
        if Cells::split(&format!("\"{text}"), self.header.separator).is_open {
            self.open = Some((first, record));
            return Ok(None);
        }
        self.record(first, &record)
    }

    fn record(&mut self, line: u64, text: &str) -> Result<Option<Deal>> {
        let Cells { cells, is_open } = Cells::split(text, self.header.separator);
        if is_open && self.header.width() > 1 {
            self.open = Some((line, text.to_owned()));
            return Ok(None);
        }
        let deal = match self.deal(line, text, &cells) {
            Ok(deal) => deal,
            Err(_) if self.is_markdown_rule(text) || self.header.is_repeated_by(text) => {
                return Ok(None);
            }
            Err(error) => return Err(at_line(line, error)),
        };
        let has_hash = after_hash(text).is_some();
        if has_hash {
            self.finish()?;
        }
        (self.has_hash_ids, self.doubtful) = (Some(has_hash), None);
        Ok(Some(deal))
    }

    fn is_markdown_rule(&self, text: &str) -> bool {
        let is_rule = text.contains('-') && text.chars().all(|letter| "|:- ".contains(letter));
        self.header.separator == '|' && is_rule
    }

    fn deal(&self, line: u64, text: &str, cells: &[Cow<str>]) -> Result<Deal> {
        let header = &self.header;
        if header.width() == 1 {
            let (hands, board) = whole_deal(&straight_quotes(text))?;
            return Deal::new(hands, board, line);
        }
        if let Some(extra) = cells.iter().skip(header.width()).find(|cell| !cell.trim().is_empty())
        {
            refuse!(
                Parse,
                "{} lies past the header's {} columns: put a cell that holds {:?} in quotes",
                quoted(extra.trim()),
                header.width(),
                header.separator
            );
        }
        let cell = |column: Option<usize>| {
            straight_quotes(
                column.and_then(|column| cells.get(column)).map_or("", |cell| cell.trim()),
            )
        };
        let shared = || -> Result<Cards> {
            let board = cards_in(&cell(header.board))?;
            if header.streets == [None; 3] {
                return Ok(board);
            }
            let [flop, turn, river] = header.streets.map(cell);
            streets::extended(board, [&flop, &turn, &river])
        };
        let (hands, board) = match (header.hands.map(|column| cell(Some(column))), shared()) {
            (None, board) => (self.seated(|column| cell(Some(column)))?, board?),
            (Some(hands), _) if hands.is_empty() => refuse!(Parse, "this row has no hands"),
            (Some(hands), Ok(board)) if board.is_empty() => whole_deal(&hands)?,
            (Some(hands), board) => (line::hands(&hands, 2)?, board?),
        };
        if hands.len() == 1 && !board.is_empty() {
            refuse!(Parse, "this row has a board, but only one hand");
        }
        let deal = Deal::new(hands, board, line)?;
        for &column in &header.others {
            check_ignored(&header.names[column], &cell(Some(column)), &deal)?;
        }
        Ok(deal)
    }

    fn seated<'t>(&self, cell: impl Fn(usize) -> Cow<'t, str>) -> Result<Vec<Cards>> {
        let players = &self.header.players;
        let Some(last) = players.iter().rposition(|&column| !cell(column).is_empty()) else {
            refuse!(Parse, "this row has no hands");
        };
        let hand = |&column: &usize| match &*cell(column) {
            "" => refuse!(
                Parse,
                "{} is empty but a later player is not, so the seats would shift: leave only the \
                 last players empty",
                quoted(&self.header.names[column])
            ),
            text => cards_in(text),
        };
        players[..=last].iter().map(hand).collect()
    }
}

/// A `hands` cell with no board beside it, which may bring its own.
fn whole_deal(text: &str) -> Result<(Vec<Cards>, Cards)> {
    if text.contains(':') {
        return line::hands_and_board(text);
    }
    Ok((line::hands(text, 1)?, Cards::default()))
}

/// Refuses a cell of an ignored column that could be a further player, or part of the board.
fn check_ignored(name: &str, cell: &str, deal: &Deal) -> Result<()> {
    if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(());
    }
    let Ok(cards) = cards_in(cell) else { return Ok(()) };
    let used = deal.hands.iter().fold(deal.board.set(), |used, hand| used | hand.set());
    let new = cards.without(used).len();
    let says = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let (what, fix) = match new {
        0 => return Ok(()),
        _ if says(&OUT_OF_PLAY) => return Ok(()),
        _ if says(&SHARED) && deal.board.len() < 5 => {
            ("part of the board", "'board', 'flop', 'turn' or 'river'")
        }
        _ if new == cards.len() && new == deal.hands[0].len() => {
            ("a further player", "like 'Player 1', as all the players' columns")
        }
        _ => return Ok(()),
    };
    refuse!(
        Parse,
        "the column {} holds {cards}, which could be {what}: name it {fix}, or put 'dead' in its \
         name to leave it out",
        quoted(name)
    )
}
