//! The sums over sampled deals, and the tally that follows from them.

use super::super::spot::Spot;
use super::super::tally::{HoldingSums, SeatSums, Spread, Tally};
use super::BATCH;
use crate::eval::HALF_POT;

/// The share of `seat` in a pot that goes to the mask of seats `winners`.
#[inline]
pub fn share_of_winners(winners: u32, seat: usize) -> f64 {
    f64::from(winners >> seat & 1) / f64::from(winners.count_ones())
}

/// The share of a seat that gets so many `parts` of a split pot.
#[inline]
pub fn share_of_parts(parts: u16) -> f64 {
    f64::from(parts) / f64::from(2 * HALF_POT)
}

pub struct Outcomes {
    /// For each mask of winning seats, the sums of the deals' weights and of their squares.
    pub by_winners: Vec<[f64; 2]>,
    /// Split pots can end in too many ways for that, so those are summed by seat.
    pub by_seat: Vec<(SeatSums, Spread)>,
    split_mass: f64,
    pub holdings: Vec<HoldingSums>,
    pub spreads: Vec<Spread>,
}

impl Outcomes {
    /// With sums for so many `rows`: holdings, or cards.
    pub fn new(spot: &Spot, rows: usize) -> Self {
        let (seats, holdings) = (spot.seats.len(), vec![HoldingSums::default(); rows]);
        let (masks, seats) = if spot.rules.splits_the_pot() { (0, seats) } else { (1 << seats, 0) };
        Self {
            by_winners: vec![[0.0; 2]; masks],
            by_seat: vec![Default::default(); seats],
            split_mass: 0.0,
            spreads: vec![Spread::default(); holdings.len()],
            holdings,
        }
    }

    /// Adds deals of these `weights`, given each seat's `parts` of each pot, if pots are split.
    pub fn add_split_pots(&mut self, parts: &[[u16; BATCH]], weights: &[f64]) {
        if parts.is_empty() {
            return;
        }
        self.split_mass += weights.iter().sum::<f64>();
        for (totals, parts) in self.by_seat.iter_mut().zip(parts) {
            let (mut sums, mut spread) = *totals;
            for (&parts, &weight) in parts.iter().zip(weights) {
                // Masks, because a branch on who wins cannot be predicted.
                let weight_if =
                    |it: bool| f64::from_bits(weight.to_bits() & u64::from(it).wrapping_neg());
                sums.win += weight_if(parts == 2 * HALF_POT);
                sums.tie += weight_if((1..2 * HALF_POT).contains(&parts));
                sums.share += weight * share_of_parts(parts);
                spread.count(weight, share_of_parts(parts));
            }
            *totals = (sums, spread);
        }
    }

    /// Counts a deal of this `weight` for a `row`, whose seat gets this `share` of the pot.
    #[inline]
    pub fn add_to_row(&mut self, row: usize, weight: f64, share: f64) {
        self.holdings[row].add(&HoldingSums { mass: weight, share: weight * share });
        self.spreads[row].count(weight, share);
    }

    pub fn add(&mut self, more: &Self) {
        for (sums, more) in self.by_winners.iter_mut().zip(&more.by_winners) {
            *sums = [sums[0] + more[0], sums[1] + more[1]];
        }
        for ((sums, spread), more) in self.by_seat.iter_mut().zip(&more.by_seat) {
            sums.add(&more.0);
            spread.add(&more.1);
        }
        self.split_mass += more.split_mass;
        self.holdings.iter_mut().zip(&more.holdings).for_each(|(sums, more)| sums.add(more));
        self.spreads.iter_mut().zip(&more.spreads).for_each(|(sums, more)| sums.add(more));
    }

    pub fn into_tally(self, spot: &Spot, deals: u64, seed: u64) -> Tally {
        let Self { by_winners, by_seat, split_mass: mass, holdings, spreads } = self;
        let mut tally =
            Tally { mass, deals, seed: Some(seed), holdings, spreads, ..Tally::new(spot) };
        let whole_pots = || (0u32..).zip(&by_winners).skip(1);
        whole_pots().for_each(|(winners, sums)| tally.credit_all(winners, sums[0]));
        for (seat, sums) in tally.seats.iter_mut().enumerate() {
            let spread = if let Some(&(split, spread)) = by_seat.get(seat) {
                *sums = split;
                spread.around(sums.share / tally.mass)
            } else {
                let mean = sums.share / tally.mass;
                let distance = |winners| share_of_winners(winners, seat) - mean;
                whole_pots().map(|(winners, sums)| sums[1] * distance(winners).powi(2)).sum()
            };
            sums.variance = spread * deals as f64 / (deals - 1).max(1) as f64;
        }
        tally
    }
}
