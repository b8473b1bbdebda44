//! How promising a grid is: a cost for its cells, and for how badly they lie.
//!
//! The cost is a sum over the numbers, plus a part for the outline. So a swap that removes
//! nothing is ranked by looking at its two numbers alone.

use super::travel::{STEP, Travels};
use super::weights::{Trait, Weights};
use crate::crush::grid::MAX_NUMBER;
use crate::crush::packed::{Bits, Board, Gaps, step};

/// The cost of one cell of average worth. Costs are integers, so that any order of summing agrees.
const UNIT: f64 = 256.0;

/// On fuller grids every number has cells everywhere, and travel says nothing.
const MOST_CELLS_FOR_TRAVEL: usize = 160;

/// How much better the numbers may lie after one move, in the weight of a target and a step of
/// travel together. A move that would need more to be kept is not looked at closely.
const HOPE_SCORING: f64 = 0.5;
const HOPE_QUIET: f64 = 0.8;

/// More targets of one number than this count for no more.
const MOST_TARGETS: usize = 31;

/// Something for each number, at its own index.
pub type ByNumber<T> = [T; MAX_NUMBER as usize + 1];

/// A cost, and the points that can never be scored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub cost: i32,
    pub lost: i32,
}

impl Tally {
    #[inline(always)]
    pub fn plus(self, cost: i32) -> Self {
        Self { cost: self.cost + cost, ..self }
    }

    /// This tally with one of its parts, `old`, replaced by `new`.
    #[inline(always)]
    pub fn exchange(self, old: Self, new: Self) -> Self {
        Self { cost: self.cost - old.cost + new.cost, lost: self.lost - old.lost + new.lost }
    }
}

#[derive(Clone, Copy, Default)]
struct NumberCosts {
    travel: i32,
    dead: i32,
    beside: i32,
    gap: i32,
    /// By how many there are.
    targets: [i32; MOST_TARGETS + 1],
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
    height: i32,
    stub: i32,
    /// The cost of a cell is `per_cell + per_point * number`.
    per_cell: i32,
    per_point: i32,
    /// The most that one move is expected to gain beyond the cells that it removes, when it
    /// scores and when it does not.
    pub hope_scoring: i32,
    pub hope_quiet: i32,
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
            let flat = weights[Trait::Flat as usize];
            let worth = (points + flat) / (1.0 + flat);
            NumberCosts {
                travel: cost(Trait::Travel, worth / f64::from(STEP)),
                dead: cost(Trait::Dead, points),
                beside: cost(Trait::Beside, worth),
                gap: cost(Trait::Gap, worth),
                targets: std::array::from_fn(|count| {
                    let (each, root) =
                        (weights[Trait::Target as usize], weights[Trait::TargetRoot as usize]);
                    ((each * count as f64 + root * (count as f64).sqrt()) * worth * UNIT) as i32
                }),
                lonely: cost(Trait::Lonely, worth),
            }
        });
        let cell_share = 1.0 / (1.0 + weights[Trait::Cell as usize]);
        let swing = [Trait::Travel, Trait::Target, Trait::TargetRoot].map(|of| cost(of, 1.0));
        let swing = f64::from(swing.iter().sum::<i32>());
        Self {
            highest,
            counts_travel: cells <= MOST_CELLS_FOR_TRAVEL && weights[Trait::Travel as usize] > 0.0,
            numbers,
            edge: cost(Trait::Edge, 1.0),
            tower: cost(Trait::Tower, 1.0),
            narrow: cost(Trait::Narrow, 1.0),
            column: cost(Trait::Column, 1.0),
            height: cost(Trait::Height, 1.0),
            stub: cost(Trait::Stub, 1.0),
            per_cell: cost(Trait::Cell, cell_share),
            per_point: (cell_share / mean * UNIT).round() as i32,
            hope_scoring: (swing * HOPE_SCORING) as i32,
            hope_quiet: (swing * HOPE_QUIET) as i32,
        }
    }

    /// The cost of a board's cells, which sum to `points`, and of their outline.
    #[inline(always)]
    pub fn outline<const W: usize, const S: usize>(&self, filled: Bits<W, S>, points: u32) -> i32 {
        step!({
            let (has_left, has_right) = (filled.right(1), filled.left(1));
            let inner = filled & has_left & has_right;
            let in_three = inner | inner.left(1) | inner.right(1);
            let tops = filled & Bits::top_row();
            self.per_point * points as i32
                + self.per_cell * filled.count() as i32
                + self.edge * (filled & !inner).count() as i32
                + self.tower * (filled & !(has_left | has_right)).count() as i32
                + self.narrow * (filled & !in_three).count() as i32
                + self.column * tops.count() as i32
                + self.stub * (tops & !filled.up(1)).count() as i32
                - self.height * filled.rows().count_ones() as i32
        })
    }

    /// The tally of how all of a board's numbers lie. `part` is told that of each.
    #[inline(always)]
    pub fn numbers<const W: usize, const S: usize>(
        &self,
        board: &Board<W, S>,
        travels: &mut Travels,
        mut part: impl FnMut(u8, Tally),
    ) -> Tally {
        let (outline, mut total) = (Outline::of(board), Tally::default());
        for number in 1..self.highest + 1 {
            let tally = self.number(number, board.holding(number), outline, travels);
            total = total.exchange(Tally::default(), tally);
            part(number, tally);
        }
        total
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
        step!({
            let costs = &self.numbers[usize::from(number)];
            let sideways = cells.left(1) | cells.right(1);
            let beside = sideways | sideways.up(1) | sideways.down(1);
            let near = beside | cells.up(1) | cells.down(1) | cells.up(2) | cells.down(2);
            let gaps = Gaps::of(cells);
            let targets = (gaps.targets() & outline.filled).count() as usize;
            let mut cost = costs.lonely * (cells & !near).count() as i32
                - costs.beside * (cells & beside).count() as i32
                - costs.gap * (gaps.all & outline.filled).count() as i32
                - costs.targets[targets.min(MOST_TARGETS)];
            let mut lost = 0;
            if self.counts_travel {
                let travel = travels.of(cells, outline.walls);
                cost += costs.travel * i32::from(travel.cost) + costs.dead * i32::from(travel.dead);
                lost = i32::from(number) * i32::from(travel.dead);
            }
            Tally { cost, lost }
        })
    }
}
