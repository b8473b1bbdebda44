//! One search: what its parts share, and the order in which they run.

use std::time::{Duration, Instant};

use super::allowance::Allowance;
use super::line::LineOfPlay;
use super::plan::{Pace, Width};
use super::weights::Weights;
use crate::crush::grid::Grid;
use crate::crush::packed::{Bits, Board, Swaps};
use crate::crush::position::Packed;
use crate::error::Result;
use crate::parallel::Job;

/// A longer time limit means the same, and would overflow the clock.
const FOR_EVER: Duration = Duration::from_secs(365 * 24 * 3600);

/// The time of the first timed pass: a small game is proven right after it.
const FIRST_PASS: Duration = Duration::from_millis(4);

/// The width of the pass that a wide, fixed beam starts with, for the same reason.
const FIRST_WIDTH: usize = 64;

/// A search for the best line on one grid.
pub struct Search<'a, const W: usize, const S: usize> {
    pub start: Packed<W, S>,
    pub moves: usize,
    /// The sum of the grid's numbers, and their mean.
    pub total: u32,
    pub mean: f64,
    pub best: LineOfPlay<S>,
    pub pace: Pace,
    pub weights: &'a Weights,
    pub job: &'a Job<'a>,
    /// No line scores more than this.
    ceiling: u32,
    /// When it began and how long it has, unless it reads no clock.
    clock: Option<(Instant, Duration)>,
}

impl<'a, const W: usize, const S: usize> Search<'a, W, S> {
    pub fn new(grid: &Grid, moves: usize, weights: &'a Weights, job: &'a Job<'a>) -> Self {
        let start = Packed::new(grid, None);
        let total = start.board.points_in(!Bits::EMPTY);
        let mean = f64::from(total.max(1)) / f64::from(start.board.filled().count().max(1));
        let ceiling = start.board.reachable_points(start.highest);
        let (best, pace) = (LineOfPlay::default(), Pace::default());
        Self { start, moves, total, mean, best, pace, weights, job, ceiling, clock: None }
    }

    /// Searches with a beam of `width`. Returns whether the best line is proven.
    pub fn run_at(&mut self, width: usize) -> Result<bool> {
        self.play_greedily()?;
        // A proof may cost a part of what the beam does.
        let allowance = Allowance::Grids(width.saturating_mul(self.best.swaps.len() / 8 + 1));
        if width > 16 * FIRST_WIDTH {
            self.pace = self.beam(0, Width::Fixed(FIRST_WIDTH))?;
            if self.prove(Allowance::Grids(width.min(100_000)))? {
                return Ok(true);
            }
        }
        self.beam(0, Width::Fixed(width))?;
        self.prove(allowance)
    }

    /// Searches every line that could be the best. Returns whether the memory was enough.
    pub fn run_to_the_end(&mut self) -> Result<bool> {
        self.play_greedily()?;
        self.beam(0, Width::Fixed(FIRST_WIDTH / 4))?;
        self.prove(Allowance::Grids(usize::MAX))
    }

    /// Searches until `limit` has passed. Returns whether the best line is proven.
    pub fn run_for(&mut self, limit: Duration) -> Result<bool> {
        self.clock = Some((Instant::now(), limit.min(FOR_EVER)));
        self.play_greedily()?;
        if Board::<W, S>::IS_LARGE {
            self.improve_the_end()?;
        }
        let mut time = FIRST_PASS.min(limit / 16);
        let mut proof_horizon = usize::MAX;
        loop {
            self.pace = self.beam(0, Width::Filling(time))?;
            let left = self.time_left();
            let is_last = !self.pace.was_narrow || self.pace.was_at_limit && time > FIRST_PASS;
            // A proof that failed is tried again only once it has fewer moves to rule out.
            if is_last || self.horizon() < proof_horizon {
                proof_horizon = self.horizon();
                let least = if is_last { left } else { (left / 50).min(10 * FIRST_PASS) };
                if self.prove(Allowance::Time(least, left.mul_f64(0.95)))? {
                    return Ok(true);
                }
            }
            let left = self.time_left();
            if is_last || left <= limit.min(FOR_EVER) / 100 {
                return Ok(false);
            }
            // One wide pass beats several narrow ones, but those before it give it a line to beat.
            time = if time * 40 < left { time * 12 } else { left.mul_f64(0.97) };
        }
    }

    fn play_greedily(&mut self) -> Result<()> {
        let mut position = self.start;
        while self.best.swaps.len() < self.moves
            && let Some((swap, points)) = position.greedy_swap(&|| self.job.checkpoint())?
        {
            position.play_legal(swap, 0);
            self.best.swaps.push(swap);
            self.best.score += points;
        }
        Ok(())
    }

    /// On a large grid a pass from the start may never finish, so first redo ever longer endings.
    fn improve_the_end(&mut self) -> Result<()> {
        let mut redone = 0;
        while redone < self.best.swaps.len() / 2 && !self.is_late() {
            self.beam(self.best.swaps.len() - redone, Width::Fixed(1))?;
            redone = (4 * redone).max(8);
        }
        Ok(())
    }

    /// The most moves that a better line can have.
    #[inline(always)]
    pub fn horizon(&self) -> usize {
        match self.best.score == self.ceiling {
            true => self.best.swaps.len().saturating_sub(1),
            false => self.moves,
        }
    }

    /// The points made on the way to `board`: with no refills, they are what it lacks.
    #[inline(always)]
    pub fn score_of(&self, board: &Board<W, S>) -> u32 {
        self.total - board.points_in(!Bits::EMPTY)
    }

    /// The swaps that may score. Only the starting board can be other than `settled`.
    #[inline(always)]
    pub fn scoring_swaps(&self, board: &Board<W, S>, settled: bool) -> Swaps<W, S> {
        if settled {
            board.scoring_swaps(self.start.highest)
        } else {
            Swaps::within(board.filled())
        }
    }

    fn time_left(&self) -> Duration {
        self.clock.map_or(FOR_EVER, |(began, limit)| limit.saturating_sub(began.elapsed()))
    }

    pub fn is_late(&self) -> bool {
        self.time_left().is_zero()
    }

    /// Asked before each move tried: on a large board, even one grid's moves can take seconds.
    #[inline(always)]
    pub fn must_stop(&self) -> Result<bool> {
        if !Board::<W, S>::IS_LARGE {
            return Ok(false);
        }
        self.job.checkpoint()?;
        Ok(self.is_late())
    }

    /// Tells the job how far the search is, with its beam at `depth`.
    pub fn report(&self, depth: usize) {
        self.job.report(match self.clock {
            Some((began, limit)) => began.elapsed().div_duration_f64(limit),
            None => depth as f64 / self.horizon().min(2 * self.best.swaps.len()).max(depth) as f64,
        });
    }
}
