//! One move with all that follows from it, by the plain rules.

use std::collections::BTreeSet;

use super::grid::{Candies, Grid, Pos, Run, Shape};
use super::moves::Move;
use crate::error::{Error, Result};
use crate::language::{Message, message};
use crate::rng::Rng;

/// After this many waves in one move, an arcade grid is redrawn.
pub const MAX_WAVES: usize = 100;

/// Where the new numbers of one arcade move come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Refill {
    /// The numbers to draw among.
    pub candies: Candies,
    /// The seed of this move's draws.
    pub seed: u64,
}

/// One step of a cascade.
#[derive(Clone, Debug)]
pub struct Wave {
    /// What it removed: one run in classic mode, every run in arcade mode, none in a redraw.
    pub runs: Vec<Run>,
    /// The sum of their cells.
    pub points: u32,
    /// The grid that it left.
    pub grid: Grid,
}

fn cells_of(runs: &[Run]) -> BTreeSet<Pos> {
    runs.iter().flat_map(|run| run.cells()).collect()
}

impl Wave {
    /// The cells that it removed, each once, in reading order.
    pub fn removed(&self) -> BTreeSet<Pos> {
        cells_of(&self.runs)
    }

    /// Where each number that moved came from, and where it went. New ones come from below.
    pub fn slides(&self) -> Vec<(Pos, Pos)> {
        let (removed, shape) = (&self.removed(), self.grid.shape());
        let of_column = |col| {
            let sources = (0..).map(move |row| (row, col)).filter(|pos| !removed.contains(pos));
            sources.zip((0..shape.rows()).map(move |row| (row, col)))
        };
        let all = (0..shape.cols()).flat_map(of_column);
        all.filter(|&(from, to)| from != to && self.grid.get(to) != 0).collect()
    }
}

/// A move, step by step.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The grid just after the swap.
    pub swapped: Grid,
    /// What followed.
    pub waves: Vec<Wave>,
    /// The sum of the removed cells.
    pub points: u32,
}

impl Turn {
    /// Plays `swap` on `before`: in arcade mode if there is a `refill`.
    pub fn play(before: &Grid, swap: Move, refill: Option<Refill>) -> Result<Self> {
        let mut grid = before.clone();
        grid.make_move(swap)?;
        let mut turn = Self { swapped: grid.clone(), waves: Vec::new(), points: 0 };
        match refill {
            None => turn.classic(grid)?,
            Some(_) if grid.runs().next().is_none() => return Err(makes_no_run(swap)),
            Some(refill) => turn.arcade(grid, refill),
        }
        Ok(turn)
    }

    /// The grid that it leaves.
    pub fn after(&self) -> &Grid {
        self.waves.last().map_or(&self.swapped, |wave| &wave.grid)
    }

    /// Why the grid was redrawn, if it was.
    pub fn redraw(&self) -> Option<Message> {
        self.waves.last().filter(|wave| wave.runs.is_empty())?;
        Some(match self.waves.len() > MAX_WAVES {
            true => message!("redrawn-endless", count = MAX_WAVES),
            false => message!("redrawn-no-swap"),
        })
    }

    fn add(&mut self, wave: Wave) {
        self.points += wave.points;
        self.waves.push(wave);
    }

    fn classic(&mut self, mut grid: Grid) -> Result<()> {
        loop {
            let Some(run) = grid.runs().next() else { return Ok(()) };
            let points = grid.remove_line(run.pos, run.length, run.vertical)?;
            self.add(Wave { runs: vec![run], points, grid: grid.clone() });
        }
    }

    fn arcade(&mut self, mut grid: Grid, Refill { candies, seed }: Refill) {
        let mut rng = Rng::new(seed);
        while self.waves.len() < MAX_WAVES {
            let runs: Vec<_> = grid.runs().collect();
            if runs.is_empty() {
                break;
            }
            // From the bottom, so that no removal moves a cell that is still to go.
            let points = cells_of(&runs).into_iter().rev().map(|pos| grid.remove_cell(pos)).sum();
            for pos in grid.shape().by_columns() {
                if grid.get(pos) == 0 {
                    grid.set(pos, candies.draw(&mut rng));
                }
            }
            self.add(Wave { runs, points, grid: grid.clone() });
        }
        if self.waves.len() == MAX_WAVES || !can_make_a_run(&grid) {
            let grid = redrawn(grid.shape(), candies, &mut rng);
            self.add(Wave { runs: Vec::new(), points: 0, grid });
        }
    }
}

/// The refusal of an arcade move.
pub(super) fn makes_no_run(swap: Move) -> Error {
    message!("move-makes-no-run", move = swap.words()).into()
}

fn can_make_a_run(grid: &Grid) -> bool {
    grid.shape().moves().any(|swap| {
        let mut swapped = grid.clone();
        swapped.make_move(swap).is_ok() && swapped.runs().next().is_some()
    })
}

/// A full grid with no run and at least one swap that makes one.
fn redrawn(shape: Shape, candies: Candies, rng: &mut Rng) -> Grid {
    loop {
        let grid = Grid::random_without_runs(shape, candies, rng);
        if can_make_a_run(&grid) {
            return grid;
        }
    }
}
