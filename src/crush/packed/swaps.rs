//! Swaps, one by one and as sets.

use super::bits::{Bits, Indexes};
use super::board::write_rows;
use super::step;
use crate::crush::grid::Shape;
use crate::crush::moves::Move;

/// A cell's index, and whether it swaps with the cell below or the one to its right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Swap<const S: usize>(u16);

impl<const S: usize> Swap<S> {
    #[inline(always)]
    pub fn new(index: usize, down: bool) -> Self {
        Self((index as u16) << 1 | u16::from(down))
    }

    #[inline(always)]
    pub fn is_down(self) -> bool {
        self.0 & 1 == 1
    }

    /// The index of its top or left cell.
    #[inline(always)]
    pub fn first(self) -> usize {
        usize::from(self.0 >> 1)
    }

    /// The index of its other cell.
    #[inline(always)]
    pub fn second(self) -> usize {
        self.first() + if self.is_down() { 1 } else { S }
    }

    #[inline(always)]
    pub fn cells<const W: usize>(self) -> Bits<W, S> {
        Bits::cell(self.first()) | Bits::cell(self.second())
    }

    /// A key that sorts swaps in action order.
    #[inline(always)]
    pub fn order(self) -> usize {
        let (row, col) = Bits::<1, S>::pos(self.first());
        (usize::from(self.is_down()) * S + row) * S + col
    }

    pub fn to_move(self) -> Move {
        Move::forward(Bits::<1, S>::pos(self.first()), self.is_down())
    }
}

/// A set of swaps, each marked at its top or left cell.
#[derive(Clone, Copy, Debug)]
pub struct Swaps<const W: usize, const S: usize> {
    pub right: Bits<W, S>,
    pub down: Bits<W, S>,
}

impl<const W: usize, const S: usize> Swaps<W, S> {
    pub const NONE: Self = Self { right: Bits::EMPTY, down: Bits::EMPTY };

    /// The swaps with both cells in `cells`.
    #[inline(always)]
    pub fn within(cells: Bits<W, S>) -> Self {
        step!({ Self { right: cells & cells.left(1), down: cells & cells.up(1) } })
    }

    /// The swaps with a cell in `cells`.
    #[inline(always)]
    pub fn touching(cells: Bits<W, S>) -> Self {
        Self { right: cells | cells.left(1), down: cells | cells.up(1) }
    }

    /// The swaps that line up three of `cells`, whether or not the other cell is filled.
    #[inline(always)]
    pub fn lining_up(cells: Bits<W, S>) -> Self {
        step!({
            let Gaps { from_left, from_right, from_above, from_below, .. } = Gaps::of(cells);
            Self { right: from_left.left(1) | from_right, down: from_above.up(1) | from_below }
        })
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { right: self.right & other.right, down: self.down & other.down }
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self { right: self.right | other.right, down: self.down | other.down }
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self { right: self.right & !other.right, down: self.down & !other.down }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.right | self.down).is_empty()
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.right.count() + self.down.count()
    }

    #[inline(always)]
    pub fn contains(&self, swap: Swap<S>) -> bool {
        (if swap.is_down() { &self.down } else { &self.right }).contains(swap.first())
    }

    #[inline(always)]
    pub fn insert(&mut self, swap: Swap<S>) {
        (if swap.is_down() { &mut self.down } else { &mut self.right }).insert(swap.first());
    }

    /// `swap` in this layout, if it is among them.
    #[inline(always)]
    pub fn find(&self, swap: Move, shape: Shape) -> Option<Swap<S>> {
        let (first, _) = swap.cells(shape).ok()?;
        let swap = Swap::new(Bits::<W, S>::index(first), swap.is_vertical());
        self.contains(swap).then_some(swap)
    }

    /// Each as a move, in action order.
    pub fn to_moves(self, shape: Shape) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.count() as usize);
        for (cells, down) in [(self.right, false), (self.down, true)] {
            for row in 0..shape.rows() {
                let in_row = cells & Bits([Bits::<W, S>::TOP_ROW << row; W]);
                moves.extend(in_row.indexes().map(|index| Swap::<S>::new(index, down).to_move()));
            }
        }
        moves
    }

    /// Writes 1 for the action of each, and 0 for the others. It may also write past their end.
    #[inline(always)]
    pub fn write(&self, shape: Shape, mask: &mut [i8]) {
        let (rows, cols) = (shape.rows(), shape.cols());
        write_rows(&[self.right], rows, cols - 1, mask);
        write_rows(&[self.down], rows - 1, cols, &mut mask[shape.swaps_right()..]);
    }

    /// Those to the right, then those down, each column by column.
    #[inline(always)]
    pub fn iter(&self) -> SwapIter<W, S> {
        SwapIter { right: self.right.indexes(), down: self.down.indexes() }
    }
}

/// The places where one more cell of a number would complete a run, and those of them that a
/// neighbour could fill, by where it would come from.
pub struct Gaps<const W: usize, const S: usize> {
    pub all: Bits<W, S>,
    from_left: Bits<W, S>,
    from_right: Bits<W, S>,
    from_above: Bits<W, S>,
    from_below: Bits<W, S>,
}

impl<const W: usize, const S: usize> Gaps<W, S> {
    #[inline(always)]
    pub fn of(cells: Bits<W, S>) -> Self {
        let (has_left, has_right) = (cells.right(1), cells.left(1));
        let (has_above, has_below) = (cells.down(1), cells.up(1));
        let (two_left, two_right) = (has_left & cells.right(2), has_right & cells.left(2));
        let (two_above, two_below) = (has_above & cells.down(2), has_below & cells.up(2));
        let in_row = two_left | two_right | has_left & has_right;
        let in_column = two_above | two_below | has_above & has_below;
        Self {
            all: in_row | in_column,
            from_left: has_left & (in_column | two_right),
            from_right: has_right & (in_column | two_left),
            from_above: has_above & (in_row | two_below),
            from_below: has_below & (in_row | two_above),
        }
    }

    /// The places where one swap would complete a run.
    #[inline(always)]
    pub fn targets(&self) -> Bits<W, S> {
        self.from_left | self.from_right | self.from_above | self.from_below
    }
}

/// See [`Swaps::iter`].
pub struct SwapIter<const W: usize, const S: usize> {
    right: Indexes<W>,
    down: Indexes<W>,
}

impl<const W: usize, const S: usize> SwapIter<W, S> {
    /// Leaves out the swaps down.
    #[inline(always)]
    pub fn keep_to_rows(&mut self) {
        self.down = Bits::<W, S>::EMPTY.indexes();
    }
}

impl<const W: usize, const S: usize> Iterator for SwapIter<W, S> {
    type Item = Swap<S>;

    #[inline(always)]
    fn next(&mut self) -> Option<Swap<S>> {
        match self.right.next() {
            Some(index) => Some(Swap::new(index, false)),
            None => Some(Swap::new(self.down.next()?, true)),
        }
    }
}
