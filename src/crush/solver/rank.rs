//! How promising a grid is: a cost for its cells, and for how badly they lie.
//!
//! The cost is a sum over the numbers, plus a part for the outline. So a swap that removes
//! nothing is ranked by looking at its two numbers alone.

use super::travel::{STEP, Travels};
use super::weights::{Trait, Weights};
use crate::crush::grid::MAX_NUMBER;
use crate::crush::packed::{Bits, Board, targets};

/// The cost of one cell of average worth. Costs are integers, so that any order of summing agrees.
const UNIT: f64 = 256.0;

/// On fuller grids every number has cells everywhere, and travel says nothing.
const MOST_CELLS_FOR_TRAVEL: usize = 160;

/// Something for each number, at its own index.
pub type ByNumber<T> = [T; MAX_NUMBER as usize + 1];

/// A cost, and the points that can never be scored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub cost: i32,
    pub lost: i32,
}

impl Tally {
    /// This tally with one of its parts, `old`, replaced by `new`.
    #[inline(always)]
    pub fn exchange(self, old: Self, new: Self) -> Self {
        Self { cost: self.cost - old.cost + new.cost, lost: self.lost - old.lost + new.lost }
    }
}

#[derive(Clone, Copy, Default)]
struct NumberCosts {
    cell: i32,
    travel: i32,
    dead: i32,
    stacked: i32,
    beside: i32,
    diagonal: i32,
    target: i32,
    lonely: i32,
}

/// The costs at one depth of a search.
pub struct Ranker {
    highest: u8,
    counts_travel: bool,
    numbers: ByNumber<NumberCosts>,
    edge: i32,
    tower: i32,
    narrow: i32,
    column: i32,
}

/// Which cells of a board are filled, and the top cell of each empty column.
#[derive(Clone, Copy)]
pub struct Outline<const W: usize, const S: usize> {
    filled: Bits<W, S>,
    walls: Bits<W, S>,
}

impl<const W: usize, const S: usize> Outline<W, S> {
    #[inline(always)]
    pub fn of(board: &Board<W, S>) -> Self {
        let filled = board.filled();
        Self { filled, walls: !filled & Bits::top_row() }
    }
}

impl Ranker {
    /// For grids of about `cells` cells with `moves` left, in a game whose numbers average `mean`.
    pub fn new(weights: &Weights, moves: usize, cells: usize, mean: f64, highest: u8) -> Self {
        let weights = weights.at(moves, cells);
        let cost = |of: Trait, worth: f64| (weights[of as usize] * worth * UNIT).round() as i32;
        let numbers = std::array::from_fn(|number| {
            let points = number as f64 / mean;
            let evened = |by: Trait| (points + weights[by as usize]) / (1.0 + weights[by as usize]);
            let worth = evened(Trait::Flat);
            NumberCosts {
                cell: (evened(Trait::Cell) * UNIT).round() as i32,
                travel: cost(Trait::Travel, worth / f64::from(STEP)),
                dead: cost(Trait::Dead, points),
                stacked: cost(Trait::Stacked, worth),
                beside: cost(Trait::Beside, worth),
                diagonal: cost(Trait::Diagonal, worth),
                target: cost(Trait::Target, worth),
                lonely: cost(Trait::Lonely, worth),
            }
        });
        Self {
            highest,
            counts_travel: cells <= MOST_CELLS_FOR_TRAVEL && weights[Trait::Travel as usize] > 0.0,
            numbers,
            edge: cost(Trait::Edge, 1.0),
            tower: cost(Trait::Tower, 1.0),
            narrow: cost(Trait::Narrow, 1.0),
            column: cost(Trait::Column, 1.0),
        }
    }

    /// The tally of a whole board. `part` is told that of each number.
    #[inline(always)]
    pub fn board<const W: usize, const S: usize>(
        &self,
        board: &Board<W, S>,
        travels: &mut Travels,
        mut part: impl FnMut(u8, Tally),
    ) -> Tally {
        let outline = Outline::of(board);
        let mut total = Tally { cost: self.outline(outline.filled), lost: 0 };
        for number in 1..self.highest + 1 {
            let tally = self.number(number, board.holding(number), outline, travels);
            total = total.exchange(Tally::default(), tally);
            part(number, tally);
        }
        total
    }

    #[inline(always)]
    fn outline<const W: usize, const S: usize>(&self, filled: Bits<W, S>) -> i32 {
        let (has_left, has_right) = (filled.right(1), filled.left(1));
        let inner = filled & has_left & has_right;
        let in_three = inner | inner.left(1) | inner.right(1);
        self.edge * (filled & !inner).count() as i32
            + self.tower * (filled & !(has_left | has_right)).count() as i32
            + self.narrow * (filled & !in_three).count() as i32
            + self.column * (filled & Bits::top_row()).count() as i32
    }

    /// The tally of the `cells` that hold `number`.
    #[inline(always)]
    pub fn number<const W: usize, const S: usize>(
        &self,
        number: u8,
        cells: Bits<W, S>,
        outline: Outline<W, S>,
        travels: &mut Travels,
    ) -> Tally {
        let costs = &self.numbers[usize::from(number)];
        let sideways = cells.left(1) | cells.right(1);
        let upright = cells.up(1) | cells.down(1);
        let diagonal = sideways.up(1) | sideways.down(1);
        let near = sideways | upright | diagonal | cells.up(2) | cells.down(2);
        let mut cost = costs.cell * cells.count() as i32
            + costs.lonely * (cells & !near).count() as i32
            - costs.stacked * (cells & cells.up(1)).count() as i32
            - costs.beside * (cells & cells.left(1)).count() as i32
            - costs.diagonal * (cells & diagonal).count() as i32
            - costs.target * (targets(cells) & outline.filled).count() as i32;
        let mut lost = 0;
        if self.counts_travel {
            let travel = travels.of(cells, outline.walls);
            cost += costs.travel * i32::from(travel.cost) + costs.dead * i32::from(travel.dead);
            lost = i32::from(number) * i32::from(travel.dead);
        }
        Tally { cost, lost }
    }
}
