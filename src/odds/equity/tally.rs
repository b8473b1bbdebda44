//! The sums that every method fills, and the result that they give.

use super::table::Table;
use crate::error::{Result, refuse};

/// The answer, by player.
#[derive(Clone, Debug, PartialEq)]
pub struct Equity {
    /// The mean share of the pot.
    pub equity: Vec<f64>,
    /// The chance to win alone.
    pub win: Vec<f64>,
    /// The chance to share.
    pub tie: Vec<f64>,
    /// The standard error of `equity`.
    pub error: Vec<f64>,
    /// The deals that were sampled, or all valid ones.
    pub deals: u64,
    /// The seed of the sample, or `None` where every deal was counted.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SeatSums {
    pub win: f64,
    pub tie: f64,
    pub share: f64,
    /// The variance of `share` as an estimate, for a sample.
    pub variance: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct HoldingSums {
    pub mass: f64,
    pub share: f64,
}

impl HoldingSums {
    pub fn add(&mut self, other: &Self) {
        self.mass += other.mass;
        self.share += other.share;
    }
}

/// Sums over deals, each deal at its weight.
#[derive(Clone, Debug)]
pub struct Tally {
    pub mass: f64,
    pub deals: u64,
    pub seats: Vec<SeatSums>,
    /// For each holding of the watched seat.
    pub holdings: Vec<HoldingSums>,
    pub seed: Option<u64>,
}

impl Tally {
    pub fn new(table: &Table) -> Self {
        let watched = table.watched.map_or(0, |seat| table.seats[seat].holdings.len());
        Self::of_size(table.seats.len(), watched)
    }

    pub fn of_size(seats: usize, holdings: usize) -> Self {
        Self {
            mass: 0.0,
            deals: 0,
            seats: vec![SeatSums::default(); seats],
            holdings: vec![HoldingSums::default(); holdings],
            seed: None,
        }
    }

    /// Credits `seat` with deals of this `mass`, in which it is one of so many `winners`.
    #[inline]
    pub fn credit(&mut self, seat: usize, winners: usize, mass: f64) {
        let sums = &mut self.seats[seat];
        *(if winners == 1 { &mut sums.win } else { &mut sums.tie }) += mass;
        sums.share += mass / winners as f64;
    }

    /// Adds deals of this `mass`, won by the mask of seats `winners`.
    #[inline]
    pub fn credit_all(&mut self, winners: u32, mass: f64) {
        self.mass += mass;
        for seat in (0..self.seats.len()).filter(|seat| winners >> seat & 1 == 1) {
            self.credit(seat, winners.count_ones() as usize, mass);
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.mass += other.mass;
        self.deals += other.deals;
        for (ours, theirs) in self.seats.iter_mut().zip(&other.seats) {
            ours.win += theirs.win;
            ours.tie += theirs.tie;
            ours.share += theirs.share;
        }
        for (ours, theirs) in self.holdings.iter_mut().zip(&other.holdings) {
            ours.add(theirs);
        }
    }

    pub fn equity(&self) -> Result<Equity> {
        if self.mass < 1e-140 {
            refuse!(Invalid, "the weights of the deals that are possible are too small to add up");
        }
        let column = |sum: fn(&SeatSums) -> f64| {
            self.seats.iter().map(|seat| (sum(seat) / self.mass).clamp(0.0, 1.0)).collect()
        };
        Ok(Equity {
            equity: column(|seat| seat.share),
            win: column(|seat| seat.win),
            tie: column(|seat| seat.tie),
            error: column(|seat| seat.variance.sqrt()),
            deals: self.deals,
            seed: self.seed,
        })
    }
}
