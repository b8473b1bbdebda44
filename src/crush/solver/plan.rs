//! How wide a beam is: fixed, or fitted to the time that is left.

use std::time::{Duration, Instant};

/// How wide a beam is.
#[derive(Clone, Copy)]
pub enum Width {
    Fixed(usize),
    /// As wide as fills this time, going by the pace of the passes before.
    Filling(Duration),
}

/// What one pass learnt about the cost of the next.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// How many moves deep it went.
    pub depth: usize,
    /// The time that one grid took, on average.
    pub seconds_per_grid: f64,
    /// Whether it had to drop any grid.
    pub was_narrow: bool,
    /// Whether memory held it back, so that more time would not widen it.
    pub was_at_limit: bool,
}

/// The width of a pass, depth by depth. A fixed width reads no clock.
pub struct Plan {
    width: usize,
    widest: usize,
    depths_left: usize,
    pub pace: Pace,
    clock: Option<Clock>,
}

struct Clock {
    end: Instant,
    depth_began: Instant,
    /// The time for the depth at hand.
    share: f64,
    seconds: f64,
    grids: usize,
}

impl Plan {
    pub fn new(width: Width, depths_left: usize, before: Pace, widest: usize) -> Self {
        let pace = Pace { seconds_per_grid: before.seconds_per_grid, ..Pace::default() };
        let mut plan = Self { width: 1, widest, depths_left, pace, clock: None };
        match width {
            Width::Fixed(width) => plan.width = width.min(widest),
            Width::Filling(time) => {
                let now = Instant::now();
                let end = now + time;
                plan.clock =
                    Some(Clock { end, depth_began: now, share: 0.0, seconds: 0.0, grids: 0 });
                plan.fit_width(before.seconds_per_grid);
            }
        }
        plan
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether this depth has overrun so far that its less promising grids must be skipped.
    pub fn is_behind(&self) -> bool {
        let overran = |clock: &Clock| clock.depth_began.elapsed().as_secs_f64() > 1.5 * clock.share;
        self.clock.as_ref().is_some_and(overran)
    }

    /// Notes that a depth of so many `grids` is done, and that at most `horizon` more can follow.
    pub fn record(&mut self, grids: usize, horizon: usize) {
        self.depths_left = (self.depths_left - 1).max(3).min(horizon).max(1);
        let Some(clock) = &mut self.clock else { return };
        let seconds = clock.depth_began.elapsed().as_secs_f64();
        clock.depth_began = Instant::now();
        (clock.seconds, clock.grids) = (clock.seconds + seconds, clock.grids + grids);
        self.pace.seconds_per_grid = clock.seconds / clock.grids as f64;
        // The first few depths are too small to tell the pace.
        if grids * 4 >= self.width {
            self.fit_width(seconds / grids as f64);
        }
    }

    fn fit_width(&mut self, seconds_per_grid: f64) {
        let Some(clock) = &mut self.clock else { return };
        let left = clock.end.saturating_duration_since(clock.depth_began).as_secs_f64();
        clock.share = left / self.depths_left as f64;
        let fitting = if seconds_per_grid > 0.0 { clock.share / seconds_per_grid } else { 1.0 };
        self.width = (fitting as usize).clamp(1, self.widest);
        self.pace.was_at_limit |= self.width == self.widest;
    }
}
