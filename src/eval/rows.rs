//! The strengths of rows of card indexes, each row checked.
//!
//! The rows may be a user's array, which another thread could write to meanwhile. So each batch is
//! read once, into sets of our own, and it is those sets that are checked and then ranked.

use std::ops::Range;

use super::kernel::{strengths_and_sizes, union};
use super::{Evaluator, Multiples, Rules, Strength};
use crate::cards::{Card, CardSet, Cards};
use crate::error::{Error, Result};
use crate::parallel::Job;
use crate::simd::{CACHE_LINE, Kernel, Lanes, MAX_LANES, Path, ROW_SLACK, prefetch};

/// Rows that go through the kernel together, so that their sets stay in the first cache.
const BATCH: usize = 8 * MAX_LANES;

/// Rows that are worth a thread.
const BLOCK: usize = 128 * BATCH;

/// A table of card indexes.
pub trait Rows: Sync {
    /// The number of cards in a row.
    fn width(&self) -> usize;

    /// The bytes from the start of `rows` to at least their end, borrowed or written to `scratch`.
    /// A value that fits no byte becomes 255.
    fn bytes<'a>(&'a self, rows: Range<usize>, scratch: &'a mut Vec<u8>) -> &'a [u8];

    /// The bytes from `row` on, if they lie in order in memory, or else none.
    fn in_place(&self, _row: usize) -> &[u8] {
        &[]
    }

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
        self.in_place(rows.start)
    }

    fn in_place(&self, row: usize) -> &[u8] {
        &self.bytes[row * self.width..]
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
        Path::current().run(RankRows { input: &input, start, out }).map_err(|batch| {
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

impl Input<'_> {
    fn check(&self, row: usize) -> Result<Cards> {
        let board = match self.boards {
            Some(boards) => boards.cards(row)?,
            None => self.shared.iter().collect(),
        };
        self.rules.check_hand(&self.hands.cards(row)?, &board)
    }
}

pub(super) struct RankRows<'a> {
    pub input: &'a Input<'a>,
    pub start: usize,
    pub out: &'a mut [Strength],
}

/// Fills `sets` from `rows`. The last row is repeated up to a whole vector, so that every lane
/// holds a real row and the checks need no mask.
#[inline(always)]
fn read_sets<L: Lanes>(
    source: &dyn Rows,
    rows: Range<usize>,
    scratch: &mut Vec<u8>,
    sets: &mut [CardSet; BATCH],
) {
    let (width, count) = (source.width(), rows.len());
    if width == 0 {
        return;
    }
    let bytes = source.bytes(rows, scratch);
    // Whole vectors with enough bytes after them are read where they lie.
    let in_place = count.min(bytes.len().saturating_sub(ROW_SLACK) / width) / L::WIDTH * L::WIDTH;
    for start in (0..in_place).step_by(L::WIDTH) {
        if width == 7 {
            // As a constant, the commonest width unrolls.
            L::sets_of_rows(&bytes[start * 7..], 7, &mut sets[start..]);
        } else {
            L::sets_of_rows(&bytes[start * width..], width, &mut sets[start..]);
        }
    }
    for start in (in_place..count).step_by(L::WIDTH) {
        let (mut padded, real) = ([0; MAX_LANES * 7 + ROW_SLACK], (count - start).min(L::WIDTH));
        padded[..real * width].copy_from_slice(&bytes[start * width..][..real * width]);
        L::sets_of_rows(&padded, width, &mut sets[start..]);
        let last = sets[start + real - 1];
        sets[start + real..start + L::WIDTH].fill(last);
    }
}

/// The cards of one batch. No vector in it straddles two cache lines.
#[repr(align(64))]
struct Sets {
    own: [CardSet; BATCH],
    board: [CardSet; BATCH],
}

impl Kernel for RankRows<'_> {
    /// On failure, some rows of which at least one is bad.
    type Output = std::result::Result<(), Range<usize>>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Input { rules, evaluator, hands, boards, shared, size } = *self.input;
        let is_highest_five = evaluator.is_highest_five();
        let Sets { own, board } =
            &mut Sets { own: [CardSet::EMPTY; BATCH], board: [shared; BATCH] };
        let (has_board, mut last) = (size > hands.width(), [0; MAX_LANES]);
        let (mut scratch, width) = (Vec::new(), hands.width());
        for (batch, out) in self.out.chunks_mut(BATCH).enumerate() {
            let (start, count) = (self.start + batch * BATCH, out.len());
            read_sets::<L>(hands, start..start + count, &mut scratch, own);
            if let Some(boards) = boards {
                read_sets::<L>(boards, start..start + count, &mut scratch, board);
            }
            // A bad row shows as a lane short of cards, or as a rank outside the deck.
            let (deck, mut fewest) = (rules.deck().suits()[0], L::splat(size as u16));
            let mut seen = L::splat(0);
            let next_batch = hands.in_place(start + count);
            for lane in (0..count).step_by(L::WIDTH) {
                // Memory delivers the next batch while this one is ranked.
                for offset in (0..L::WIDTH * 7).step_by(CACHE_LINE) {
                    prefetch(next_batch, lane * width + offset);
                }
                let mut suits = L::load_sets(&own[lane..]);
                if has_board {
                    suits = union(suits, L::load_sets(&board[lane..]));
                }
                let sizes = if is_highest_five {
                    let (ranked, sizes) = strengths_and_sizes(evaluator.scale, suits);
                    ranked.store(out.get_mut(lane..lane + L::WIDTH).unwrap_or(&mut last));
                    sizes
                } else {
                    let [a, b, c, d] = suits;
                    a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
                };
                fewest = fewest.min(sizes);
                seen = seen | Multiples::of_suits(suits).once;
            }
            if (seen.without(L::splat(deck)) | (fewest ^ L::splat(size as u16))).any() {
                return Err(start..start + count);
            }
            if is_highest_five {
                let left = count % L::WIDTH;
                out[count - left..].copy_from_slice(&last[..left]);
            } else {
                evaluator.many(
                    &own[..count],
                    &board[..if boards.is_some() { count } else { 1 }],
                    out,
                );
            }
        }
        Ok(())
    }
}
