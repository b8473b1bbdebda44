//! The greedy swap and the hint. Both go by the grid and the goals, and foresee no refill.

use std::cmp::Reverse;

use super::board::{COLUMN_STRIPE, LevelBoard, ROW_STRIPE};
use super::goals::Goals;
use super::position::PackedLevel;
use crate::crush::grid::Candies;
use crate::crush::packed::{Swap, accelerated};
use crate::crush::streams::imagined_refills;
use crate::error::Result;
use crate::parallel::Job;
use crate::rng::Rng;

/// How many first waves a hint may work out, on boards of up to 16×16. A whole wave counts as
/// [`WAVE_WORK`] of them. Work is counted, not timed, so that a hint repeats.
const WORK: usize = 14_000;
const WAVE_WORK: usize = 4;

/// How many swaps a hint tries, and how many waves it follows each for.
const MOST_SWAPS: usize = 32;
const MOST_IMAGINED_WAVES: usize = 8;

// A hint weighs everything in tiles: how many must be removed to come as far.
const STRIPE_WORTH: f32 = 4.0;
const WILD_WORTH: f32 = 14.0;
const WIN_WORTH: f32 = 25.0;
/// The last jelly or crate is the hardest to reach, so their cost goes by the root of their count.
const LAST_CELL_COST: f32 = 25.0;
/// How much of the best next swap's gain counts.
const NEXT_SWAP_SHARE: f32 = 0.6;

/// The score that stands in as the goal of a level that is played for points.
const ENDLESS_SCORE: u32 = 1 << 20;

/// What greedy play makes smallest: the cells still to remove, in units that keep it whole. The
/// score counts as the tiles of average worth that make it.
fn cells_left(goals: &Goals, candies: Candies) -> u64 {
    let cells: u64 = goals.to_array()[1..].iter().map(|&count| u64::from(count)).sum();
    cells * u64::from(candies.count() + 1) + 2 * u64::from(goals.score)
}

/// About how many tiles must still be removed to meet `goals`.
#[inline(always)]
fn cost(goals: &Goals, candies: Candies) -> f32 {
    let numbers = f32::from(candies.count());
    let wanted = goals.collect.iter().fold(0u32, |sum, &count| sum.saturating_add(count));
    goals.score as f32 * 2.0 / (numbers + 1.0)
        + wanted as f32 * numbers / 2.0
        + LAST_CELL_COST * ((goals.jelly as f32).sqrt() + (goals.crates as f32).sqrt())
}

impl<const W: usize, const S: usize> LevelBoard<W, S> {
    /// The goals left after the first wave of a legal swap, and its points.
    #[inline(always)]
    fn first_wave(mut self, swap: Swap<S>, mut goals: Goals, candies: Candies) -> (Goals, u32) {
        self.swap(swap);
        let removed = self.strike(self.threes(), Some(swap), candies, &mut ());
        let points = self.tally(removed, candies, &mut goals);
        (goals, points)
    }

    /// What its special tiles are worth. A bomb has both stripes' planes.
    #[inline(always)]
    fn stock(&self) -> f32 {
        let stripes = (self.planes[ROW_STRIPE] | self.planes[COLUMN_STRIPE]).count();
        stripes as f32 * STRIPE_WORTH + self.wilds().count() as f32 * WILD_WORTH
    }
}

impl<const W: usize, const S: usize> PackedLevel<W, S> {
    /// The legal swaps, each with whether its first wave meets the goals. The first does most for
    /// them, then scores most, then has the lowest action.
    pub fn swaps_by_first_wave(&self) -> Vec<(Swap<S>, bool)> {
        self.best_of(usize::MAX)
    }

    /// The same, for at most `count` swaps, spread over the grid.
    #[inline(never)]
    fn best_of(&self, count: usize) -> Vec<(Swap<S>, bool)> {
        let mut swaps = Vec::with_capacity(self.legal.count() as usize);
        accelerated::<W, _>(
            #[inline(always)]
            || {
                for swap in
                    self.legal.iter().step_by((self.legal.count() as usize).div_ceil(count).max(1))
                {
                    let (goals, points) = self.board.first_wave(swap, self.goals, self.candies);
                    let left = cells_left(&goals, self.candies);
                    swaps.push((left, Reverse(points), swap.order(), swap));
                }
            },
        );
        swaps.sort_unstable();
        swaps.into_iter().map(|(left, .., swap)| (swap, self.has_goals && left == 0)).collect()
    }

    /// The swap that does best, with the best first wave after it, over imagined refills.
    ///
    /// Where there are goals it ignores `moves_left`, so that one long game tells how every
    /// shorter one would have ended.
    pub fn searched_swap(&self, moves_left: usize, job: &Job) -> Result<Option<Swap<S>>> {
        // On a large grid that is full of special tiles, one wave may fire thousands.
        let is_crowded = W > 4 && self.board.specials().count() as usize > S;
        let swaps = self.best_of(if is_crowded { MOST_SWAPS } else { usize::MAX });
        if let Some(&(swap, true)) = swaps.first() {
            return Ok(Some(swap));
        }
        let shrink = (W / 4).max(1) * if is_crowded { 16 } else { 1 };
        let tried = swaps.iter().take((MOST_SWAPS / shrink.isqrt()).max(2));
        let mut totals: Vec<_> = tried.map(|&(swap, _)| (0.0, swap)).collect();
        let rounds = totals.len().max(2).ilog2() as usize;
        let (mut seeds, looks_ahead) = (imagined_refills(), self.has_goals || moves_left > 1);
        // Each round gives the better half of the swaps more samples.
        while totals.len() > 1 {
            let mut work = 0;
            while work < WORK / shrink / rounds {
                job.checkpoint()?;
                let seed = seeds();
                for (total, swap) in &mut totals {
                    *total += self.imagined(*swap, seed, looks_ahead && !is_crowded, &mut work);
                }
            }
            totals.sort_by(|one, other| other.0.total_cmp(&one.0));
            totals.truncate(totals.len() / 2);
        }
        Ok(totals.first().map(|&(_, swap)| swap))
    }

    /// What `swap` gains, in tiles, with the refills of `seed`.
    #[inline(never)]
    fn imagined(&self, swap: Swap<S>, seed: u64, looks_ahead: bool, work: &mut usize) -> f32 {
        accelerated::<W, _>(
            #[inline(always)]
            || {
                let (mut board, mut goals, candies) = (self.board, self.goals, self.candies);
                // A float could not tell a few tiles from none in a goal of billions.
                goals.score =
                    if self.has_goals { goals.score } else { u32::MAX }.min(ENDLESS_SCORE);
                goals.collect = goals.collect.map(|count| count.min(ENDLESS_SCORE >> 4));
                let (before, refill) = (cost(&goals, candies), (candies, &mut Rng::new(seed)));
                let (_, waves) =
                    board.cascade(swap, &mut goals, refill, MOST_IMAGINED_WAVES, &mut ());
                *work += WAVE_WORK * (waves + 1);
                let after = cost(&goals, candies);
                if goals.are_met() {
                    return before + WIN_WORTH;
                }
                if !looks_ahead {
                    return before - after;
                }
                let mut least = after;
                for next in board.legal_swaps(candies).iter().take(2 * MOST_SWAPS) {
                    least = least.min(cost(&board.first_wave(next, goals, candies).0, candies));
                    *work += 1;
                }
                before - after + NEXT_SWAP_SHARE * (after - least) + board.stock().min(least / 2.0)
            },
        )
    }
}
