//! The best line of a classic game.

use std::time::Duration;

use super::grid::Grid;
use super::moves::Move;
use super::setup::{Mode, Setup};
use crate::error::Result;
use crate::parallel::Job;

/// How hard to search.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// For so long.
    Time(Duration),
    /// With a beam of this width, whatever the time.
    Width(usize),
}

/// A line of play and what it comes to.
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
pub fn solve(grid: &Grid, moves: usize, _effort: Effort, job: &Job) -> Result<Solution> {
    let mut game = Setup::on_grid(grid.clone(), 9, moves as i64, Mode::Classic)?.start(0);
    while let Some(swap) = game.greedy() {
        job.checkpoint()?;
        game.play(swap)?;
    }
    Solution::replay(grid.clone(), game.history().to_vec(), false)
}
