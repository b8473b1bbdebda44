//! A level's grid as bitboards: its swaps, its runs, and how its tiles move up.

use super::cell::{Cell, Kind};
use super::grid::LevelGrid;
use crate::crush::grid::{Candies, Shape};
use crate::crush::packed::{Bits, Swap, Swaps, step, write_rows};
use crate::rng::Rng;

/// The planes of a tile: the four bits of its number, then these two. A bomb has both, and a wild
/// has none of the six.
pub const ROW_STRIPE: usize = 4;
pub const COLUMN_STRIPE: usize = 5;

/// Only `planes` move. A cell that is neither a tile nor a crate is a wall, or off the grid.
#[derive(Clone, Copy, Debug)]
pub struct LevelBoard<const W: usize, const S: usize> {
    pub planes: [Bits<W, S>; 6],
    pub tiles: Bits<W, S>,
    pub crates: Bits<W, S>,
    pub jelly: Bits<W, S>,
}

/// The left cells of three equal numbers in a row, and the top cells of three in a column.
#[derive(Clone, Copy)]
pub struct Threes<const W: usize, const S: usize> {
    pub lefts: Bits<W, S>,
    pub tops: Bits<W, S>,
}

impl<const W: usize, const S: usize> Threes<W, S> {
    #[inline(always)]
    pub fn in_rows(&self) -> Bits<W, S> {
        self.lefts | self.lefts.right(1) | self.lefts.right(2)
    }

    #[inline(always)]
    pub fn in_columns(&self) -> Bits<W, S> {
        self.tops | self.tops.down(1) | self.tops.down(2)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.lefts | self.tops).is_empty()
    }
}

/// The planes of a tile as bits.
#[inline(always)]
pub fn code(number: u8, kind: Kind) -> u8 {
    if (kind as u8) < Kind::Wild as u8 { number | (kind as u8) << ROW_STRIPE } else { 0 }
}

impl<const W: usize, const S: usize> LevelBoard<W, S> {
    /// Until its number is drawn, a `?` looks like a wild.
    pub fn new(grid: &LevelGrid) -> Self {
        let empty = Bits::EMPTY;
        let mut board = Self { planes: [empty; 6], tiles: empty, crates: empty, jelly: empty };
        for (row, cells) in grid.rows().enumerate() {
            for (col, cell) in cells.iter().enumerate() {
                let index = Bits::<W, S>::index((row, col));
                match cell.kind {
                    Kind::Wall => {}
                    Kind::Crate => board.crates.insert(index),
                    _ => board.tiles.insert(index),
                }
                if cell.has_jelly {
                    board.jelly.insert(index);
                }
                if cell.number > 0 {
                    board.toggle(index, code(cell.number, cell.kind));
                }
            }
        }
        board
    }

    pub fn to_grid(self, shape: Shape) -> LevelGrid {
        let cells = shape.by_rows().map(|pos| self.cell(Bits::<W, S>::index(pos)));
        LevelGrid { shape, cells: cells.collect() }
    }

    /// Writes the planes of [`LevelGrid::planes`]. It may also write in `out` past their end.
    #[inline(always)]
    pub fn write(&self, shape: Shape, out: &mut [i8]) {
        let (rows, cols) = (shape.rows(), shape.cols());
        let kinds = [
            self.planes[ROW_STRIPE] | self.crates,
            self.planes[COLUMN_STRIPE] | !(self.tiles | self.crates),
            !self.numbered(),
        ];
        write_rows(&self.planes[..ROW_STRIPE], rows, cols, out);
        write_rows(&kinds, rows, cols, &mut out[shape.area()..]);
        write_rows(&[self.jelly], rows, cols, &mut out[2 * shape.area()..]);
    }

    #[inline(always)]
    pub fn code_at(&self, index: usize) -> u8 {
        let mut code = 0;
        for (bit, plane) in self.planes.iter().enumerate() {
            code |= u8::from(plane.contains(index)) << bit;
        }
        code
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        let code = self.code_at(index);
        let kind = match code {
            1.. => Kind::ALL[usize::from(code >> ROW_STRIPE)],
            0 if self.tiles.contains(index) => Kind::Wild,
            0 if self.crates.contains(index) => Kind::Crate,
            0 => Kind::Wall,
        };
        Cell { number: code & 0xf, kind, has_jelly: self.jelly.contains(index) }
    }

    /// Flips the planes of one cell that are set in `code`.
    #[inline(always)]
    pub fn toggle(&mut self, index: usize, code: u8) {
        self.toggle_all(Bits::cell(index), code);
    }

    #[inline(always)]
    pub fn toggle_all(&mut self, cells: Bits<W, S>, code: u8) {
        step!({
            for (bit, plane) in self.planes.iter_mut().enumerate() {
                *plane = *plane ^ cells & Bits([u64::from(code >> bit & 1).wrapping_neg(); W]);
            }
        })
    }

    /// Gives each of `cells`, which have no number, the one for its index, in rising order.
    #[inline(always)]
    pub fn number(&mut self, cells: Bits<W, S>, mut number_at: impl FnMut(usize) -> u8) {
        for at in 0..W {
            let (mut rest, mut words) = (cells.0[at], [0; ROW_STRIPE]);
            while rest != 0 {
                let place = rest.trailing_zeros();
                let number = u64::from(number_at(at * 64 + place as usize));
                for (bit, word) in words.iter_mut().enumerate() {
                    *word |= (number >> bit & 1) << place;
                }
                rest &= rest - 1;
            }
            for (plane, word) in self.planes.iter_mut().zip(words) {
                plane.0[at] |= word;
            }
        }
    }

    #[inline(always)]
    pub fn clear(&mut self, cells: Bits<W, S>) {
        for plane in &mut self.planes {
            *plane = *plane & !cells;
        }
    }

    #[inline(always)]
    pub fn numbered(&self) -> Bits<W, S> {
        self.planes[0] | self.planes[1] | self.planes[2] | self.planes[3]
    }

    #[inline(always)]
    pub fn wilds(&self) -> Bits<W, S> {
        self.tiles & !self.numbered()
    }

    #[inline(always)]
    pub fn specials(&self) -> Bits<W, S> {
        step!({ self.planes[ROW_STRIPE] | self.planes[COLUMN_STRIPE] | self.wilds() })
    }

    /// The tiles that have `number`, which is not 0.
    #[inline(always)]
    pub fn holding(&self, number: u8) -> Bits<W, S> {
        step!({
            let mut cells = !Bits::EMPTY;
            for bit in 0..ROW_STRIPE {
                let unless_set = Bits([u64::from(number >> bit & 1).wrapping_sub(1); W]);
                cells = cells & (self.planes[bit] ^ unless_set);
            }
            cells
        })
    }

    /// The sum of the numbers in `cells`.
    #[inline(always)]
    pub fn points_in(&self, cells: Bits<W, S>) -> u32 {
        let mut points = 0;
        for bit in 0..ROW_STRIPE {
            points += (self.planes[bit] & cells).count() << bit;
        }
        points
    }

    #[inline(always)]
    pub fn threes(&self) -> Threes<W, S> {
        step!({
            let (mut like_right, mut like_below) = (self.numbered(), self.numbered());
            for bit in 0..ROW_STRIPE {
                let plane = self.planes[bit];
                like_right = like_right & !(plane ^ plane.left(1));
                like_below = like_below & !(plane ^ plane.up(1));
            }
            Threes { lefts: like_right & like_right.left(1), tops: like_below & like_below.up(1) }
        })
    }

    /// The legal swaps, on a board with no run.
    #[inline(always)]
    pub fn legal_swaps(&self, candies: Candies) -> Swaps<W, S> {
        step!({
            let mut swaps = Swaps::within(self.specials()).or(Swaps::touching(self.wilds()));
            for number in 1..candies.count() + 1 {
                swaps = swaps.or(Swaps::lining_up(self.holding(number)));
            }
            swaps.and(Swaps::within(self.tiles))
        })
    }

    #[inline(always)]
    pub fn swap(&mut self, swap: Swap<S>) {
        self.toggle_all(swap.cells(), self.code_at(swap.first()) ^ self.code_at(swap.second()));
    }

    /// Moves tiles up into `holes`, past walls and crates, and fills in from the bottom: column by
    /// column, each from the top. The holes count among `tiles` already.
    #[inline(always)]
    pub fn close(&mut self, mut holes: Bits<W, S>, candies: Candies, rng: &mut Rng) {
        step!({
            let mut places = self.tiles;
            // Each round closes the first hole of every column, and gives up the column's last place.
            while !holes.is_empty() {
                let moving =
                    places & !Bits::from_words(|at| Bits::<W, S>::above_first(holes.0[at]));
                let mut above_another = places.up(1);
                for span in [1, 2, 4, 8, 16, 32] {
                    if span < S {
                        above_another = above_another | above_another.up(span);
                    }
                }
                let (before, holes_before) = (self.planes, holes);
                let (mut waiting, mut distance) = (moving & above_another, 1);
                self.clear(moving);
                holes = Bits::EMPTY;
                while !waiting.is_empty() {
                    let served = waiting & places.up(distance);
                    for (plane, old) in self.planes.iter_mut().zip(&before) {
                        *plane = *plane | old.up(distance) & served;
                    }
                    holes = holes | holes_before.up(distance) & served;
                    (waiting, distance) = (waiting & !served, distance + 1);
                }
                places = places & (above_another | !moving);
            }
            self.number(
                self.tiles & !places,
                #[inline(always)]
                |_| candies.draw(rng),
            );
        })
    }
}
