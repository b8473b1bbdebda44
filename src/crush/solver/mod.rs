//! The best line of a classic game.
//!
//! The greedy line comes first. Passes of a beam search improve on it, and an exhaustive search
//! proves the result where the game is small enough.

mod allowance;
#[cfg(test)]
mod baseline;
mod beam;
mod leftovers;
mod line;
mod plan;
mod proof;
mod rank;
mod search;
mod shortlist;
#[cfg(test)]
mod tests;
mod travel;
#[cfg(test)]
mod tuning;
mod visited;
mod weights;

use std::time::Duration;

use self::search::Search;
use self::weights::Weights;
use super::grid::Grid;
use super::moves::Move;
use super::packed::by_layout;
use super::setup::{Mode, Setup};
use crate::error::Result;
use crate::parallel::Job;

/// The most bytes that a beam or a proof keeps.
const MEMORY: usize = 200 << 20;

/// How hard to search.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// For so long.
    Time(Duration),
    /// With a beam of this width, whatever the time.
    Width(usize),
    /// Through every line, which only a small game allows.
    Exhaustive,
}

/// A line of play and what it comes to.
///
/// ```
/// use pokercrush::crush::{Effort, Grid, solve};
/// use pokercrush::parallel::Job;
///
/// let grid = Grid::from_rows(&[vec![1, 1, 2, 1]])?;
/// let solution = solve(&grid, 5, Effort::Exhaustive, &Job::new(None))?;
/// assert_eq!((solution.score, solution.moves.len(), solution.optimal), (3, 1, true));
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// The grid before the line.
    pub start: Grid,
    /// The line.
    pub moves: Vec<Move>,
    /// The points that it adds.
    pub score: u64,
    /// The grid after it.
    pub grid: Grid,
    /// Whether it is proven that no line scores more, or as much in fewer moves.
    pub optimal: bool,
}

impl Solution {
    /// Plays `moves` on `start`.
    pub fn replay(start: Grid, moves: Vec<Move>, optimal: bool) -> Result<Self> {
        let mut game =
            Setup::on_grid(start.clone(), 9, moves.len() as i64, Mode::Classic)?.start(0);
        for &swap in &moves {
            game.play(swap)?;
        }
        Ok(Self { start, moves, score: game.score(), grid: game.grid(), optimal })
    }
}

/// The highest score within `moves`, then the fewest moves.
pub fn solve(grid: &Grid, moves: usize, effort: Effort, job: &Job) -> Result<Solution> {
    let (moves, optimal) = best_line(grid, moves, effort, &Weights::TUNED, job)?;
    Solution::replay(grid.clone(), moves, optimal)
}

/// The line, and whether it is proven optimal.
fn best_line(
    grid: &Grid,
    moves: usize,
    effort: Effort,
    weights: &Weights,
    job: &Job,
) -> Result<(Vec<Move>, bool)> {
    fn search<const W: usize, const S: usize>(
        grid: &Grid,
        moves: usize,
        effort: Effort,
        weights: &Weights,
        job: &Job,
    ) -> Result<(Vec<Move>, bool)> {
        let mut search = Search::<W, S>::new(grid, moves, weights, job);
        let optimal = match effort {
            Effort::Time(limit) => search.run_for(limit)?,
            Effort::Width(width) => search.run_at(width)?,
            Effort::Exhaustive => search.run_to_the_end()?,
        };
        Ok((search.best.swaps.iter().map(|swap| swap.to_move()).collect(), optimal))
    }
    by_layout!(grid.shape(), search(grid, moves, effort, weights, job))
}
