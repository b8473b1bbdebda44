//! The sums that every method fills, and the result that they give.

use super::spot::{Spot, no_deal};
use crate::error::{Result, refuse};

/// The answer, by player.
#[derive(Clone, Debug, PartialEq)]
pub struct Equity {
    /// The mean share of the pot.
    pub equity: Vec<f64>,
    /// The chance to win the whole pot.
    pub win: Vec<f64>,
    /// The chance to win a part of it.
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

impl SeatSums {
    /// Adds pots of this `mass`, each shared among so many `winners`.
    #[inline]
    pub fn credit(&mut self, winners: usize, mass: f64) {
        *(if winners == 1 { &mut self.win } else { &mut self.tie }) += mass;
        self.share += mass / winners as f64;
    }

    pub fn add(&mut self, other: &Self) {
        self.win += other.win;
        self.tie += other.tie;
        self.share += other.share;
    }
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

/// What the standard error of a sampled equity takes: the sums of each deal's squared
/// weight, times its share to the powers 0, 1 and 2.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread([f64; 3]);

impl Spread {
    #[inline]
    pub fn count(&mut self, weight: f64, share: f64) {
        self.add(&Self([1.0, share, share * share].map(|power| weight * weight * power)));
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|power| self.0[power] + other.0[power]);
    }

    /// The sum of the squares of the weighted distances from `mean`.
    pub fn around(&self, mean: f64) -> f64 {
        let Self([weights, shares, squares]) = self;
        (squares - 2.0 * mean * shares + mean * mean * weights).max(0.0)
    }

    /// The standard error of the mean of `sums`.
    pub fn error(&self, sums: &HoldingSums) -> f64 {
        let effective_deals = sums.mass * sums.mass / self.0[0];
        let variance = self.around(sums.share / sums.mass);
        // One deal shows no spread, so its error is the largest that a share can have.
        if effective_deals < 1.5 {
            return 0.5;
        }
        (variance * effective_deals / (effective_deals - 1.0)).sqrt() / sums.mass
    }
}

/// Sums over deals, each deal at its weight.
#[derive(Clone, Debug)]
pub struct Tally {
    pub mass: f64,
    pub deals: u64,
    pub seats: Vec<SeatSums>,
    /// For each holding of the watched seat, or in equity by card for each card.
    pub holdings: Vec<HoldingSums>,
    /// For each of those holdings, if the deals were sampled.
    pub spreads: Vec<Spread>,
    pub seed: Option<u64>,
}

impl Tally {
    pub fn new(spot: &Spot) -> Self {
        let watched = spot.watched.map_or(0, |seat| spot.seats[seat].holdings.len());
        Self::of_size(spot.seats.len(), watched)
    }

    pub fn of_size(seats: usize, holdings: usize) -> Self {
        Self {
            mass: 0.0,
            deals: 0,
            seats: vec![SeatSums::default(); seats],
            holdings: vec![HoldingSums::default(); holdings],
            spreads: Vec::new(),
            seed: None,
        }
    }

    /// Credits `seat` with deals of this `mass`, in which it is one of so many `winners`.
    #[inline]
    pub fn credit(&mut self, seat: usize, winners: usize, mass: f64) {
        self.seats[seat].credit(winners, mass);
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
            ours.add(theirs);
        }
        for (ours, theirs) in self.holdings.iter_mut().zip(&other.holdings) {
            ours.add(theirs);
        }
    }

    pub fn equity(&self) -> Result<Equity> {
        if self.deals == 0 {
            return Err(no_deal());
        }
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
