//! The strengths of rows of card indexes, each row checked.
//!
//! The rows may be a user's array, which another thread could write to meanwhile. So each is read
//! once, into lanes of our own, and it is those lanes that are checked and ranked.

use std::ops::Range;

use super::kernel::{splat_set, strengths_and_sizes, union};
use super::{Evaluator, Multiples, Rules, Strength};
use crate::cards::{Card, CardSet, Cards};
use crate::error::{Error, Result};
use crate::parallel::Job;
use crate::simd::{CACHE_LINE, Kernel, Lanes, MAX_LANES, Path, ROWS_READ, prefetch};

/// Rows that are converted and checked together.
const BATCH: usize = 8 * MAX_LANES;

/// Rows that are worth a thread.
const BLOCK: usize = 128 * BATCH;

/// How many bytes ahead of the kernel memory is asked for rows.
const LEAD: usize = 2048;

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

/// Some rows of a table, as bytes that may go on past them.
struct Batch<'a> {
    bytes: &'a [u8],
    width: usize,
    count: usize,
}

impl<'a> Batch<'a> {
    fn new(source: &'a dyn Rows, rows: Range<usize>, scratch: &'a mut Vec<u8>) -> Self {
        Self { width: source.width(), count: rows.len(), bytes: source.bytes(rows, scratch) }
    }

    /// Writes the suits of its rows, with the `shared` cards.
    #[inline(always)]
    fn read<L: Lanes>(&self, shared: CardSet, out: &mut [[L; 4]]) {
        L::out_of_line(
            #[inline(always)]
            || {
                // As constants, the commonest case needs no tests and no arithmetic on addresses.
                if self.width == 7 && shared.is_empty() {
                    self.read_with(7, splat_set(CardSet::EMPTY), out);
                } else {
                    self.read_with(self.width, splat_set(shared), out);
                }
            },
        );
    }

    #[inline(always)]
    fn read_with<L: Lanes>(&self, width: usize, shared: [L; 4], out: &mut [[L; 4]]) {
        let mut padded = None;
        for (start, suits) in (0..self.count).step_by(L::WIDTH).zip(out) {
            for line in (0..L::WIDTH * 7).step_by(CACHE_LINE) {
                prefetch(self.bytes, start * width + LEAD + line);
            }
            let rows = match self.bytes[start * width..].first_chunk() {
                Some(rows) if start + L::WIDTH <= self.count => rows,
                _ => self.pad(start, L::WIDTH, padded.insert([0; ROWS_READ])),
            };
            *suits = union(L::load_rows(rows, width), shared);
        }
    }

    /// The last row is repeated, so that every lane holds a real one and the checks need no mask.
    #[cold]
    fn pad<'p>(
        &self,
        start: usize,
        lanes: usize,
        padded: &'p mut [u8; ROWS_READ],
    ) -> &'p [u8; ROWS_READ] {
        let (width, real) = (self.width, lanes.min(self.count - start));
        padded[..real * width].copy_from_slice(&self.bytes[start * width..][..real * width]);
        for place in real * width..lanes * width {
            padded[place] = padded[place - width];
        }
        padded
    }
}

impl Kernel for RankRows<'_> {
    /// On failure, some rows of which at least one is bad.
    type Output = std::result::Result<(), Range<usize>>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Input { rules, evaluator, hands, boards, shared, size } = *self.input;
        // Where it matters not whose a card is, the shared ones join each row as it is read.
        let is_one_set = evaluator.is_highest_five() && boards.is_none();
        let vectors = BATCH.min(self.out.len()).div_ceil(L::WIDTH);
        let mut own = vec![splat_set::<L>(CardSet::EMPTY); vectors];
        let mut board = vec![splat_set::<L>(shared); if is_one_set { 0 } else { vectors }];
        let (mut scratch, mut last) = (Vec::new(), [0; MAX_LANES]);
        for (batch, out) in self.out.chunks_mut(BATCH).enumerate() {
            let rows = self.start + batch * BATCH..self.start + batch * BATCH + out.len();
            let joined = if is_one_set { shared } else { CardSet::EMPTY };
            Batch::new(hands, rows.clone(), &mut scratch).read(joined, &mut own);
            if let Some(boards) = boards {
                Batch::new(boards, rows.clone(), &mut scratch).read(CardSet::EMPTY, &mut board);
            }
            // A bad row shows as a lane short of cards, or as a rank outside the deck.
            let (mut fewest, mut seen) = (L::splat(size as u16), L::splat(0));
            let places = (0..out.len()).step_by(L::WIDTH);
            if is_one_set {
                for (lane, &suits) in places.zip(&own) {
                    let (ranked, sizes) = strengths_and_sizes(evaluator.scale, suits);
                    ranked.store(out.get_mut(lane..lane + L::WIDTH).unwrap_or(&mut last));
                    (fewest, seen) = (fewest.min(sizes), seen | Multiples::of_suits(suits).once);
                }
            } else {
                for (lane, (&own, &board)) in places.zip(own.iter().zip(&board)) {
                    let suits @ [a, b, c, d] = union(own, board);
                    let sizes = a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones();
                    let ranked = evaluator.lanes(own, board);
                    ranked.store(out.get_mut(lane..lane + L::WIDTH).unwrap_or(&mut last));
                    (fewest, seen) = (fewest.min(sizes), seen | Multiples::of_suits(suits).once);
                }
            }
            let deck = L::splat(rules.deck().suits()[0]);
            if (seen.without(deck) | (fewest ^ L::splat(size as u16))).any() {
                return Err(rows);
            }
            let (count, left) = (out.len(), out.len() % L::WIDTH);
            out[count - left..].copy_from_slice(&last[..left]);
        }
        Ok(())
    }
}
