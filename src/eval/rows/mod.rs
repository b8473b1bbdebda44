//! The strengths of rows of card indexes, each row checked.
//!
//! The rows may be a user's array, which another thread could write to meanwhile. So each is read
//! once, into lanes of our own, and it is those lanes that are checked and ranked.

mod batch;
mod by_masks;
mod by_sorting;
mod table;

use std::ops::Range;

use self::batch::BATCH;
use self::by_masks::ByMasks;
use self::by_sorting::BySorting;
use super::{Evaluator, Rules, Strength};
use crate::cards::{Card, CardSet, Cards};
use crate::error::{Error, Result};
use crate::parallel::Job;
use crate::simd::Path;

/// Rows that are worth a thread.
const BLOCK: usize = 128 * BATCH;

/// A table of card indexes.
pub trait Rows: Sync {
    /// The number of cards in a row.
    fn width(&self) -> usize;

    /// The bytes from the start of `rows` to at least their end, borrowed or written to `scratch`.
    /// A value that fits no byte becomes 255.
    fn bytes<'a>(&'a self, rows: Range<usize>, scratch: &'a mut Vec<u8>) -> &'a [u8];

    /// One value as it was given, for an error message.
    fn value(&self, row: usize, column: usize) -> i128;

    /// The cards of one row, checked.
    fn cards(&self, row: usize) -> Result<Cards> {
        let mut cards = Cards::default();
        for column in 0..self.width() {
            cards.push(Card::from_index(self.value(row, column))?)?;
        }
        Ok(cards)
    }
}

/// Rows of `width` bytes, one after the other.
#[allow(missing_docs)]
pub struct Contiguous<'a> {
    pub bytes: &'a [u8],
    pub width: usize,
}

impl Rows for Contiguous<'_> {
    fn width(&self) -> usize {
        self.width
    }

    fn bytes<'a>(&'a self, rows: Range<usize>, _: &'a mut Vec<u8>) -> &'a [u8] {
        &self.bytes[rows.start * self.width..]
    }

    fn value(&self, row: usize, column: usize) -> i128 {
        self.bytes[row * self.width + column].into()
    }
}

/// The board of each row.
#[derive(Clone, Copy)]
pub enum Boards<'a> {
    /// One for all, which may be empty.
    Shared(&'a Cards),
    /// One each.
    Each(&'a dyn Rows),
}

/// Writes the strength of each row, or that of its `low`, to `out`. The first bad row is refused,
/// by its number counted from `first_row`.
pub fn evaluate_rows(
    job: &Job,
    rules: Rules,
    low: bool,
    hands: &dyn Rows,
    boards: Boards,
    first_row: usize,
    out: &mut [Strength],
) -> Result<()> {
    let (shared, boards) = match boards {
        Boards::Shared(board) => (board.set(), None),
        Boards::Each(boards) => (CardSet::EMPTY, Some(boards)),
    };
    let board_size = boards.map_or(shared.len(), Rows::width);
    rules.check_counts(hands.width(), board_size)?;
    rules.check_deck(shared)?;
    let (evaluator, size) = (Evaluator::asked(rules, low)?, hands.width() + board_size);
    let input = Input { rules, evaluator, hands, boards, shared, size };
    job.for_each(out.chunks_mut(BLOCK).enumerate(), |(number, out)| {
        let start = number * BLOCK;
        input.rank(Path::current(), start, out).map_err(|batch| {
            let fault = batch.into_iter().find_map(|row| Some((row, input.check(row).err()?)));
            match fault {
                Some((row, error)) => error.at(format_args!("row {}", first_row + row)),
                None => Error::Invalid("the array was changed while it was being read".into()),
            }
        })
    })
}

/// The hands of one call, and how to rank them.
pub(super) struct Input<'a> {
    pub rules: Rules,
    pub evaluator: Evaluator,
    pub hands: &'a dyn Rows,
    pub boards: Option<&'a dyn Rows>,
    pub shared: CardSet,
    /// The number of cards in a hand, with its board.
    pub size: usize,
}

/// On failure, some rows of which at least one is bad.
type Ranked = std::result::Result<(), Range<usize>>;

impl Input<'_> {
    /// Ranks the rows from `start` on, with the fastest kernel that suits the rules and the path.
    pub fn rank(&self, path: Path, start: usize, out: &mut [Strength]) -> Ranked {
        // Without kickers a heart breaks a tie, which the table of ranks cannot know.
        if self.evaluator.is_highest_five()
            && self.rules.ranking().has_kickers()
            && let Some(ranked) = path.run_on_bytes(BySorting { input: self, start, out })
        {
            return ranked;
        }
        path.run(ByMasks { input: self, start, out })
    }

    fn check(&self, row: usize) -> Result<Cards> {
        let board = match self.boards {
            Some(boards) => boards.cards(row)?,
            None => self.shared.iter().collect(),
        };
        self.rules.check_hand(&self.hands.cards(row)?, &board)
    }
}
