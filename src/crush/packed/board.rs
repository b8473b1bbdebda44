//! A grid as four bitboards, and the cascades of both modes on it.

use std::ops::Range;

use super::bits::Bits;
use super::step;
use super::swaps::{Swap, Swaps};
use crate::crush::grid::{Candies, Grid, MIN_RUN, Shape};
use crate::rng::Rng;

/// Plane `p` holds bit `p` of each cell's number. Cells off the grid are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const W: usize, const S: usize> {
    planes: [Bits<W, S>; 4],
}

impl<const W: usize, const S: usize> Board<W, S> {
    /// Whether work on the whole board is slow enough to be worth avoiding or interrupting.
    pub const IS_LARGE: bool = W > 4;

    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self { planes: [Bits::EMPTY; 4] };
        for (row, numbers) in grid.rows().enumerate() {
            for (col, &number) in numbers.iter().enumerate() {
                board.toggle(Bits::<W, S>::index((row, col)), number);
            }
        }
        board
    }

    pub fn to_grid(self, shape: Shape) -> Grid {
        Grid::written_by(shape, |cells| self.write(shape, cells))
    }

    /// Writes its numbers row by row. It may also write in `out` past their end.
    #[inline(always)]
    pub fn write(&self, shape: Shape, out: &mut [i8]) {
        write_rows(&self.planes, shape.rows(), shape.cols(), out);
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> u8 {
        let [ones, twos, fours, eights] = &self.planes;
        u8::from(ones.contains(index))
            | u8::from(twos.contains(index)) << 1
            | u8::from(fours.contains(index)) << 2
            | u8::from(eights.contains(index)) << 3
    }

    /// Flips the bits of one cell that are set in `number`.
    #[inline(always)]
    fn toggle(&mut self, index: usize, number: u8) {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane.0[index / 64 % W] ^= u64::from(number >> bit & 1) << (index % 64);
        }
    }

    #[inline(always)]
    pub fn filled(&self) -> Bits<W, S> {
        self.planes[0] | self.planes[1] | self.planes[2] | self.planes[3]
    }

    /// The cells that hold `number`.
    #[inline(always)]
    pub fn holding(&self, number: u8) -> Bits<W, S> {
        step!({
            let mut cells = !Bits::EMPTY;
            for (bit, &plane) in self.planes.iter().enumerate() {
                cells = cells & (plane ^ Bits([u64::from(number >> bit & 1).wrapping_sub(1); W]));
            }
            cells
        })
    }

    /// The sum of the numbers in `cells`.
    #[inline(always)]
    pub fn points_in(&self, cells: Bits<W, S>) -> u32 {
        step!({
            let mut points = 0;
            for (bit, &plane) in self.planes.iter().enumerate() {
                points += (plane & cells).count() << bit;
            }
            points
        })
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let [ones, twos, fours, eights] = &self.planes;
        eights.hash(fours.hash(twos.hash(ones.hash(0))))
    }

    /// The swaps that make a run, on a board with none and no number past `highest`.
    #[inline(always)]
    pub fn scoring_swaps(&self, highest: u8) -> Swaps<W, S> {
        step!({
            let mut swaps = Swaps::NONE;
            for number in 1..highest + 1 {
                swaps = swaps.or(Swaps::lining_up(self.holding(number)));
            }
            swaps.and(Swaps::within(self.filled()))
        })
    }

    /// The legal classic swaps of two different numbers.
    #[inline(always)]
    pub fn changing_swaps(&self) -> Swaps<W, S> {
        step!({
            let right = Bits::from_words(|at| self.same_as_right(at, 1));
            let down = Bits::from_words(|at| self.same_as_below(at));
            Swaps::within(self.filled()).without(Swaps { right, down })
        })
    }

    #[inline(always)]
    pub fn swap(&mut self, swap: Swap<S>) {
        let difference = self.get(swap.first()) ^ self.get(swap.second());
        if Self::IS_LARGE {
            self.toggle(swap.first(), difference);
            self.toggle(swap.second(), difference);
        } else {
            // Whole planes stay in registers, where single words would go through memory.
            let cells = swap.cells();
            for (bit, plane) in self.planes.iter_mut().enumerate() {
                let differs = u64::from(difference >> bit & 1).wrapping_neg();
                *plane = *plane ^ cells & Bits([differs; W]);
            }
        }
    }

    /// In word `at`, the filled cells whose number is also in the cell that `moved` brings there.
    #[inline(always)]
    fn same_as(&self, at: usize, moved: impl Fn(&Bits<W, S>) -> u64) -> u64 {
        let (mut filled, mut different) = (0, 0);
        for plane in &self.planes {
            filled |= plane.0[at];
            different |= plane.0[at] ^ moved(plane);
        }
        filled & !different
    }

    #[inline(always)]
    fn same_as_below(&self, at: usize) -> u64 {
        self.same_as(at, |plane| plane.0[at] >> 1) & Bits::<W, S>::word_up(u64::MAX, 1)
    }

    #[inline(always)]
    fn same_as_right(&self, at: usize, cols: usize) -> u64 {
        self.same_as(at, |plane| plane.word_left(at, cols))
    }

    /// In word `at`, the top cells of three equal numbers in a column.
    #[inline(always)]
    fn column_threes(&self, at: usize) -> u64 {
        let pairs = self.same_as_below(at);
        pairs & pairs >> 1
    }

    /// Within `words`, the left cells of three equal numbers in a row.
    #[inline(always)]
    fn row_threes(&self, words: Range<usize>) -> Bits<W, S> {
        if !Self::IS_LARGE {
            let pairs = Bits::from_words(|at| self.same_as_right(at, 1));
            return pairs & pairs.left(1);
        }
        let mut threes = Bits::EMPTY;
        for at in words {
            threes.0[at] = self.same_as_right(at, 1) & self.same_as_right(at, 2);
        }
        threes
    }

    /// Every cell that is part of a run.
    #[inline(always)]
    pub fn run_cells(&self) -> Bits<W, S> {
        step!({
            let (tops, lefts) =
                (Bits::from_words(|at| self.column_threes(at)), self.row_threes(0..W));
            tops | tops.down(1) | tops.down(2) | lefts | lefts.right(1) | lefts.right(2)
        })
    }

    /// In word `at`, moves everything outside `kept` up by `rows`, over what was there.
    #[inline(always)]
    fn close_gap(&mut self, at: usize, kept: u64, rows: usize) {
        for plane in &mut self.planes {
            let risen = if rows < S { Bits::<W, S>::word_up(plane.0[at], rows) } else { 0 };
            plane.0[at] = plane.0[at] & kept | risen & !kept;
        }
    }

    /// Plays a classic move and returns its points. `settled` promises that it had no run.
    #[inline(always)]
    pub fn play_classic(&mut self, swap: Swap<S>, settled: bool) -> u32 {
        step!({
            self.swap(swap);
            // A large board is searched only where a run can be: the words whose columns changed,
            // and for the rows, also those where one was seen before.
            let mut changed =
                if settled { swap.first() / 64..swap.second() / 64 + 1 } else { 0..W };
            let mut unfinished = changed.clone();
            let mut points = 0;
            loop {
                points += self.clear_columns(if Self::IS_LARGE { changed.clone() } else { 0..W });
                let reach = (MIN_RUN - 1).div_ceil(Bits::<W, S>::COLUMNS_PER_WORD);
                let start = unfinished.start.min(changed.start.saturating_sub(reach));
                let words =
                    if Self::IS_LARGE { start..unfinished.end.max(changed.end) } else { 0..W };
                let threes = self.row_threes(words.clone());
                let Some(first) = first_by_rows(&threes, words, &mut unfinished) else {
                    return points;
                };
                let mut length = MIN_RUN;
                while first + length * S < W * 64 && threes.contains(first + (length - 2) * S) {
                    length += 1;
                }
                points += u32::from(self.get(first)) * length as u32;
                changed = first / 64..(first + (length - 1) * S) / 64 + 1;
                let mut run = Bits::<W, S>::EMPTY;
                for step in 0..length {
                    run.insert(first + step * S);
                }
                for at in if Self::IS_LARGE { changed.clone() } else { 0..W } {
                    self.close_gap(at, Bits::<W, S>::above_first(run.0[at]), 1);
                }
            }
        })
    }

    /// Removes the runs in the columns of `words`, in order, and returns their points.
    #[inline(always)]
    fn clear_columns(&mut self, words: Range<usize>) -> u32 {
        let mut points = 0;
        for at in words {
            while let threes @ 1.. = self.column_threes(at) {
                let top = threes.trailing_zeros() as usize;
                let length = (threes >> top).trailing_ones() + 2;
                points += u32::from(self.get(at * 64 + top)) * length;
                self.close_gap(at, Bits::<W, S>::above_first(1 << top), length as usize);
            }
        }
        points
    }

    /// One arcade wave: removes `cells`, and refills column by column, each from the top.
    #[inline(always)]
    pub fn replace(&mut self, cells: Bits<W, S>, candies: Candies, rng: &mut Rng) {
        step!({
            let full = self.filled();
            for at in 0..W {
                let mut rest = cells.0[at];
                while rest != 0 {
                    let kept = Bits::<W, S>::above_first(rest);
                    self.close_gap(at, kept, 1);
                    rest = Bits::<W, S>::word_up(rest, 1) & !kept;
                }
            }
            for index in (full & !self.filled()).indexes() {
                self.toggle(index, candies.draw(rng));
            }
        })
    }

    /// The most that classic play could still score. No cell crosses an empty column, so a
    /// number counts only where three of it share a stretch of filled columns.
    #[inline(always)]
    pub fn reachable_points(&self, highest: u8) -> u32 {
        step!({
            let mut tops = self.filled() & Bits::top_row();
            let mut points = 0;
            while let Some(mut top) = tops.indexes().next() {
                let mut stretch = Bits::EMPTY;
                while top < W * 64 && tops.contains(top) {
                    stretch.0[top / 64] |= Bits::<W, S>::COLUMN << (top % 64);
                    top += S;
                }
                tops = tops & !stretch;
                for number in 1..highest + 1 {
                    let count = (self.holding(number) & stretch).count();
                    points += if count >= MIN_RUN as u32 { count * u32::from(number) } else { 0 };
                }
            }
            points
        })
    }
}

/// The leftmost of the highest of `cells`, which lie in `words`. `used` becomes the words that
/// hold any.
#[inline(always)]
fn first_by_rows<const W: usize, const S: usize>(
    cells: &Bits<W, S>,
    words: Range<usize>,
    used: &mut Range<usize>,
) -> Option<usize> {
    let mut rows = 0;
    (used.start, used.end) = (W, 0);
    for at in words.clone() {
        rows |= cells.0[at];
        if cells.0[at] != 0 {
            *used = used.start.min(at)..at + 1;
        }
    }
    if rows == 0 {
        return None;
    }
    let row = Bits::<W, S>::TOP_ROW << Bits::<W, S>::word_rows(rows).trailing_zeros();
    for at in words {
        if cells.0[at] & row != 0 {
            return Some(at * 64 + (cells.0[at] & row).trailing_zeros() as usize);
        }
    }
    None
}

/// Writes `planes` as one byte a cell, row by row. It may also write in `out` past their end,
/// since a row of the layout's full width is quicker to write than a shorter one.
#[inline(always)]
pub fn write_rows<const W: usize, const S: usize>(
    planes: &[Bits<W, S>],
    rows: usize,
    cols: usize,
    out: &mut [i8],
) {
    for row in 0..rows {
        let mut numbers = Bits::<W, S>::EMPTY;
        for (bit, plane) in planes.iter().enumerate() {
            numbers = numbers
                | Bits::from_words(|at| (plane.0[at] >> row & Bits::<W, S>::TOP_ROW) << bit);
        }
        let mut bytes = [0; S];
        for (col, byte) in bytes.iter_mut().enumerate() {
            *byte = numbers.column(col) as i8;
        }
        match out[row * cols..].first_chunk_mut() {
            Some(room) => *room = bytes,
            None => out[row * cols..][..cols].copy_from_slice(&bytes[..cols]),
        }
    }
}
