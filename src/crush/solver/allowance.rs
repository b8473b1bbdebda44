//! What a proof may cost, and whether its end is within reach.

use std::time::{Duration, Instant};

/// How many moves at the end are tried without storing their grids.
pub const UNSTORED: usize = 2;

/// How much a proof may cost.
#[derive(Clone, Copy)]
pub enum Allowance {
    /// So many grids to try moves on.
    Grids(usize),
    /// The first time in any case, and the second while the end seems within reach.
    Time(Duration, Duration),
}

/// Keeps a proof within its [`Allowance`].
pub struct Meter {
    allowance: Allowance,
    began: Option<Instant>,
    /// The grids tried so far, those of the depth at hand included.
    grids: f64,
    /// When the depth at hand must be given up.
    limit: Duration,
    /// About what the last two moves on one grid cost, beside storing its children.
    ending_cost: f64,
}

impl Meter {
    /// Each depth grows by less than the one before, as more of its grids were met already.
    const SLOWING: f64 = 0.8;

    /// For a grid with so many `swaps`, whose endings may be `filtered` before they are played.
    pub fn new(allowance: Allowance, swaps: f64, filtered: bool) -> Self {
        let began = matches!(allowance, Allowance::Time(..)).then(Instant::now);
        let ending_cost = swaps / if filtered { 160.0 } else { 20.0 };
        Self { allowance, began, grids: 0.0, limit: Duration::ZERO, ending_cost }
    }

    /// Whether to start on a depth of so many `grids`, with `left` moves to go.
    pub fn allows(&mut self, grids: usize, mut growth: f64, left: usize) -> bool {
        let (done, mut size) = (self.grids, grids as f64);
        let next = if left <= UNSTORED { size * self.ending_cost } else { size };
        self.grids += next;
        let mut to_come = next;
        for later in (UNSTORED..left.min(100)).rev() {
            growth *= Self::SLOWING;
            size *= growth;
            to_come += if later == UNSTORED { size * self.ending_cost } else { size };
        }
        match (self.allowance, self.began) {
            (Allowance::Time(least, most), Some(began)) => {
                let spent = began.elapsed().as_secs_f64();
                let in_reach = done == 0.0 || spent * (1.0 + to_come / done) <= most.as_secs_f64();
                self.limit = if in_reach { most } else { least };
                // A search that is out of reach by far is not worth even the least time.
                in_reach || spent * (1.0 + next / done) <= least.as_secs_f64() || done < 100.0
            }
            (Allowance::Grids(most), _) => self.grids <= most as f64,
            _ => false,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.began.is_some_and(|began| began.elapsed() > self.limit)
    }
}
