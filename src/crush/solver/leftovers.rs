//! The cells that one more move cannot remove, going by the count of each number in each column.
//!
//! A cascade never changes a cell's column, and a swap changes that of two cells at most. So the
//! counts give a least sum that stays behind, and a proof need not play a last move that leaves
//! too much.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::crush::grid::MIN_RUN;
use crate::crush::packed::{Bits, Board, Swaps};

/// It works on the smallest layout, where one word holds the counts of all columns.
const COLUMNS: usize = 8;

const EACH_BYTE: u64 = Bits::<1, COLUMNS>::TOP_ROW;

/// A number with more cells is taken to leave none. This keeps the table small.
const MOST_CELLS: u32 = 10;

/// What the column counts of one number say.
#[derive(Clone, Copy)]
struct Leftover {
    /// The points that stay behind if no cell changes its column.
    points: u8,
    /// A byte for each column: how many fewer do if one cell crosses the border after it, to the
    /// right and to the left. One cell saves five at most, so a sum of two is below 128.
    saved: [u64; 2],
}

/// A table of [`Leftover`] by number and column counts, filled as they are met.
#[derive(Default)]
pub struct Leftovers(HashMap<u64, Leftover, BuildHasherDefault<WordHasher>>);

impl Leftovers {
    /// Whether it can judge boards of this layout.
    pub const fn suits<const S: usize>() -> bool {
        S == COLUMNS
    }

    /// The swaps that might leave fewer than `limit` points on `board`.
    #[inline(always)]
    pub fn hopeful_swaps<const W: usize, const S: usize>(
        &mut self,
        board: &Board<W, S>,
        highest: u8,
        limit: u32,
    ) -> Swaps<W, S> {
        let (mut points, mut saved) = (0, [0; 2]);
        for number in 1..highest + 1 {
            let cells = board.holding(number);
            if cells.count() <= MOST_CELLS {
                let leftover = self.of(number, cells.column_counts().0[0]);
                points += u32::from(leftover.points);
                for (most, here) in saved.iter_mut().zip(leftover.saved) {
                    *most ^= (*most ^ here) & (at_least(here, *most) * 0xff);
                }
            }
        }
        let all = Swaps::within(board.filled());
        if points < limit {
            return all;
        }
        let needed = u64::from(points + 1 - limit).min(0x7f);
        let borders = at_least(saved[0] + saved[1], needed * EACH_BYTE) * 0xff;
        all.and(Swaps { right: Bits([borders; W]), down: Bits::EMPTY })
    }

    #[inline(always)]
    fn of(&mut self, number: u8, counts: u64) -> Leftover {
        // A count leaves the high half of its byte free.
        let key = counts | u64::from(number) << 4;
        match self.0.get(&key) {
            Some(&leftover) => leftover,
            None => self.learn(key, number, counts.to_le_bytes()),
        }
    }

    #[cold]
    fn learn(&mut self, key: u64, number: u8, counts: [u8; COLUMNS]) -> Leftover {
        let points_left = |counts: [u8; COLUMNS]| number * fewest_left(&counts, [0; MIN_RUN]);
        let points = points_left(counts);
        let saved_by = |from: usize, to: usize| {
            if from.max(to) == COLUMNS || counts[from] == 0 {
                return 0;
            }
            let mut moved = counts;
            (moved[from], moved[to]) = (counts[from] - 1, counts[to] + 1);
            points.saturating_sub(points_left(moved))
        };
        let rightward = std::array::from_fn(|col| saved_by(col, col + 1));
        let leftward = std::array::from_fn(|col| saved_by(col + 1, col));
        let saved = [rightward, leftward].map(u64::from_le_bytes);
        *self.0.entry(key).or_insert(Leftover { points, saved })
    }
}

/// 1 in each byte where `first` is at least `second`. All bytes are below 128.
#[inline(always)]
fn at_least(first: u64, second: u64) -> u64 {
    ((first | EACH_BYTE << 7) - second) >> 7 & EACH_BYTE
}

/// The fewest cells outside runs, in columns with these `counts`. Runs in rows come in from the
/// left: so many with one cell, with two, and with enough.
fn fewest_left(counts: &[u8], [ones, twos, whole]: [u8; MIN_RUN]) -> u8 {
    let unfinished = ones + twos;
    let Some((&count, later)) = counts.split_first() else {
        return if unfinished == 0 { 0 } else { u8::MAX };
    };
    let with = |in_rows: u8| {
        let (rest, free) = (count - in_rows, in_rows - unfinished);
        // To lengthen a whole run is never worse than to start one.
        let lengthened = free.min(whole);
        let left_here = if usize::from(rest) < MIN_RUN { rest } else { 0 };
        fewest_left(later, [free - lengthened, ones, twos + lengthened]).saturating_add(left_here)
    };
    (unfinished..=count).map(with).min().unwrap_or(u8::MAX)
}

/// The standard hasher would take longer than playing the move.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = Bits::<1, COLUMNS>([word]).hash(self.0);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crush::grid::{Candies, Grid, Shape};
    use crate::rng::Rng;

    #[test]
    fn counts_are_split_into_runs() {
        let left = |counts: &[u8]| fewest_left(counts, [0; MIN_RUN]);
        assert_eq!(left(&[1, 1, 2, 1, 1]), 0);
        assert_eq!(left(&[4, 1, 1, 0, 3]), 0);
        assert_eq!(left(&[1, 1, 1, 1, 2]), 1);
        assert_eq!(left(&[3, 1, 1]), 2);
        assert_eq!(left(&[2, 2, 0, 1, 1]), 6);
    }

    #[test]
    fn no_swap_is_ruled_out_that_leaves_less_than_the_limit() {
        let (rng, mut leftovers) = (&mut Rng::new(1), Leftovers::default());
        let (mut emptied, mut ruled_out) = (0, 0);
        for round in 0..20_000 {
            let (rows, cols) = [(3, 3), (3, 4), (2, 8), (8, 2), (5, 5)][round % 5];
            let candies = Candies::new([3, 3, 4, 9][round % 4]).unwrap();
            let grid = Grid::random(Shape::new(rows, cols).unwrap(), candies, rng);
            let board = Board::<1, COLUMNS>::new(&grid);
            for swap in Swaps::within(board.filled()).iter() {
                let mut after = board;
                after.play_classic(swap, false);
                let left = after.points_in(after.filled());
                let mut is_hopeful =
                    |limit| leftovers.hopeful_swaps(&board, candies.count(), limit).contains(swap);
                assert!(is_hopeful(left + 1), "{} on\n{grid}", swap.to_move());
                emptied += usize::from(left == 0);
                ruled_out += usize::from(!is_hopeful(left / 2));
            }
        }
        assert!(emptied > 50 && ruled_out > 10_000, "{emptied}, {ruled_out}");
    }
}
