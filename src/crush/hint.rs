//! The move to suggest. It depends on the grid, the goals and the moves left alone.

use std::cmp::Reverse;

use super::game::Game;
use super::grid::{Candies, Grid};
use super::moves::Move;
use super::packed::{Swap, by_layout};
use super::position::Packed;
use super::puzzle::is_small_endgame;
use super::setup::Mode;
use super::solver::{Effort, solve};
use super::streams::imagined_refills;
use crate::error::Result;
use crate::parallel::Job;

/// How much a hint searches. Larger grids get less, so that every hint is quick.
struct Budget {
    /// Classic mode: the width of the beam, and how many moves it looks ahead.
    width: usize,
    depth: usize,
    /// Arcade mode: how many swaps are tried, each with how many imagined refills.
    swaps: usize,
    samples: usize,
}

impl Budget {
    fn for_grid(grid: &Grid) -> Self {
        let (width, depth, swaps, samples) = match grid.shape().rows().max(grid.shape().cols()) {
            ..=8 => (24, 24, 24, 16),
            9..=16 => (8, 24, 24, 8),
            17..=32 => (2, 8, 16, 4),
            _ => (1, 2, 8, 2),
        };
        Self { width, depth, swaps, samples }
    }
}

/// A good move, or `None` once the game is over.
pub fn hint(game: &Game, job: &Job) -> Result<Option<Move>> {
    if game.is_over() {
        return Ok(None);
    }
    if let Some(position) = game.in_level() {
        return position.hint(game.moves_left(), job);
    }
    let grid = game.grid();
    let budget = Budget::for_grid(&grid);
    if game.mode() == Mode::Arcade {
        let (candies, looks_ahead) = (game.candies(), game.moves_left() > 1);
        return by_layout!(grid.shape(), arcade_hint(&grid, candies, looks_ahead, &budget, job));
    }
    let moves = game.moves_left().min(budget.depth);
    let is_exact = is_small_endgame(&grid, game.moves_left());
    let effort = if is_exact { Effort::Exhaustive } else { Effort::Width(budget.width) };
    let line = solve(&grid, moves, effort, job)?.moves;
    Ok(line.first().copied().or_else(|| game.legal_moves().first().copied()))
}

/// The swap that does best, with a greedy move after it, over refills that it imagines.
fn arcade_hint<const W: usize, const S: usize>(
    grid: &Grid,
    candies: Candies,
    looks_ahead: bool,
    budget: &Budget,
    job: &Job,
) -> Result<Option<Move>> {
    let start = Packed::<W, S>::new(grid, Some(candies));
    let mut swaps: Vec<Swap<S>> = start.scoring_swaps().iter().collect();
    swaps.sort_by_cached_key(|&swap| (Reverse(start.greedy_points(swap)), swap.order()));
    swaps.truncate(budget.swaps);
    let mut totals: Vec<_> = swaps.into_iter().map(|swap| (0, swap)).collect();
    let mut seeds = imagined_refills();
    // Each round gives the better half of the swaps more samples.
    while totals.len() > 1 {
        for _ in 0..budget.samples.div_ceil(2) {
            job.checkpoint()?;
            let seed = seeds();
            for (total, swap) in &mut totals {
                let mut position = start;
                *total += position.play_legal(*swap, seed);
                if looks_ahead {
                    *total += position.greedy_swap(&|| Ok(()))?.map_or(0, |(_, points)| points);
                }
            }
        }
        totals.sort_by_key(|&(total, _)| Reverse(total));
        totals.truncate(totals.len() / 2);
    }
    Ok(totals.first().map(|(_, swap)| swap.to_move()))
}
