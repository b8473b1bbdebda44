//! One move with all that follows from it, by the plain rules.

use std::collections::BTreeSet;

use super::grid::{Candies, Grid, Pos, Run, Shape};
use super::level::{Blast, Cell, Goals, LevelGrid, Standing, play_turn};
use super::moves::Move;
use crate::error::{Error, Result};
use crate::language::{Message, message};
use crate::rng::Rng;

/// After this many waves in one move, an arcade grid is redrawn.
pub const MAX_WAVES: usize = 100;

/// Where the new numbers of one move come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Refill {
    /// The numbers to draw among.
    pub candies: Candies,
    /// The seed of this move's draws.
    pub seed: u64,
}

/// The grid of a game in any mode.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyGrid {
    /// In classic and arcade mode.
    Numbers(Grid),
    /// In a level.
    Level(LevelGrid),
}

impl AnyGrid {
    /// Its rows and columns.
    pub fn shape(&self) -> Shape {
        match self {
            Self::Numbers(grid) => grid.shape(),
            Self::Level(grid) => grid.shape(),
        }
    }

    /// The game's display, with row and column numbers.
    pub fn display(&self) -> String {
        match self {
            Self::Numbers(grid) => grid.display(),
            Self::Level(grid) => grid.display(),
        }
    }

    fn is_obstacle(&self, pos: Pos) -> bool {
        matches!(self, Self::Level(grid) if grid.shape().contains(pos) && !grid.get(pos).kind.is_tile())
    }

    fn is_empty(&self, pos: Pos) -> bool {
        matches!(self, Self::Numbers(grid) if grid.get(pos) == 0)
    }
}

/// All that a move depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Before {
    /// In classic mode, or with a refill in arcade mode.
    Numbers(Grid, Option<Refill>),
    /// In a level.
    Level(Standing, Refill),
}

impl Before {
    /// The grid that the move is played on.
    pub fn grid(&self) -> AnyGrid {
        match self {
            Self::Numbers(grid, _) => AnyGrid::Numbers(grid.clone()),
            Self::Level(standing, _) => AnyGrid::Level(standing.grid.clone()),
        }
    }
}

/// One step of a cascade. A redraw is one that removes nothing.
#[derive(Clone, Debug)]
pub struct Wave {
    /// The runs that it removed: one in classic mode, and otherwise all.
    pub runs: Vec<Run>,
    /// The cells that it removed, each once, in reading order.
    pub removed: Vec<Pos>,
    /// The sum of their numbers.
    pub points: u32,
    /// The special tiles that it left, where they lay before tiles moved.
    pub created: Vec<(Pos, Cell)>,
    /// The special tiles that fired, in order.
    pub blasts: Vec<Blast>,
    /// What was left to do after it, in a level.
    pub goals: Option<Goals>,
    /// The grid that it left.
    pub grid: AnyGrid,
}

fn cells_of(runs: &[Run]) -> BTreeSet<Pos> {
    runs.iter().flat_map(|run| run.cells()).collect()
}

impl Wave {
    /// One that removes `runs`, and does no more.
    pub(super) fn of_runs(runs: Vec<Run>, points: u32, grid: AnyGrid) -> Self {
        let removed = cells_of(&runs).into_iter().collect();
        Self { runs, removed, points, created: Vec::new(), blasts: Vec::new(), goals: None, grid }
    }

    /// Where each tile that moved came from, and where it went. New ones come from below.
    pub fn slides(&self) -> Vec<(Pos, Pos)> {
        let (grid, shape) = (&self.grid, self.grid.shape());
        let stays = |pos: &Pos| {
            self.removed.binary_search(pos).is_err() || self.created.iter().any(|(at, _)| at == pos)
        };
        let of_column = |col| {
            let places = (0..).map(move |row| (row, col)).filter(|&pos| !grid.is_obstacle(pos));
            places.clone().filter(stays).zip(places.take_while(move |&pos| shape.contains(pos)))
        };
        let all = (0..shape.cols()).flat_map(of_column);
        all.filter(|&(from, to)| from != to && !grid.is_empty(to)).collect()
    }
}

/// A move, step by step.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The grid just after the swap.
    pub swapped: AnyGrid,
    /// What followed.
    pub waves: Vec<Wave>,
    /// The sum of the removed cells.
    pub points: u32,
}

impl Turn {
    /// Plays `swap` in any mode.
    pub fn of(before: &Before, swap: Move) -> Result<Self> {
        match before {
            Before::Numbers(grid, refill) => Self::play(grid, swap, *refill),
            Before::Level(standing, refill) => play_turn(standing, swap, *refill),
        }
    }

    /// Plays `swap` on `before`: in arcade mode if there is a `refill`.
    pub fn play(before: &Grid, swap: Move, refill: Option<Refill>) -> Result<Self> {
        let mut grid = before.clone();
        grid.make_move(swap)?;
        let mut turn =
            Self { swapped: AnyGrid::Numbers(grid.clone()), waves: Vec::new(), points: 0 };
        match refill {
            None => turn.classic(grid)?,
            Some(_) if grid.runs().next().is_none() => return Err(makes_no_run(swap)),
            Some(refill) => turn.arcade(grid, refill),
        }
        Ok(turn)
    }

    /// The grid that it leaves.
    pub fn after(&self) -> &AnyGrid {
        self.waves.last().map_or(&self.swapped, |wave| &wave.grid)
    }

    /// Why the grid was redrawn, if it was.
    pub fn redraw(&self) -> Option<Message> {
        self.waves.last().filter(|wave| wave.removed.is_empty())?;
        Some(match self.waves.len() > MAX_WAVES {
            true => message!("redrawn-endless", count = MAX_WAVES),
            false => message!("redrawn-no-swap"),
        })
    }

    fn add(&mut self, runs: Vec<Run>, points: u32, grid: Grid) {
        self.points += points;
        self.waves.push(Wave::of_runs(runs, points, AnyGrid::Numbers(grid)));
    }

    fn classic(&mut self, mut grid: Grid) -> Result<()> {
        loop {
            let Some(run) = grid.runs().next() else { return Ok(()) };
            let points = grid.remove_line(run.pos, run.length, run.vertical)?;
            self.add(vec![run], points, grid.clone());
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
            self.add(runs, points, grid.clone());
        }
        if self.waves.len() == MAX_WAVES || !can_make_a_run(&grid) {
            let grid = redrawn(grid.shape(), candies, &mut rng);
            self.add(Vec::new(), 0, grid);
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
