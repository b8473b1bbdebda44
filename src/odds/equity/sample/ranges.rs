//! Drawing a holding for each seat that has a range.
//!
//! Each seat draws by its weights, and if two holdings collide *all* draw again: redrawing one
//! would favour the earlier seats. Where that nearly always fails, each seat draws in turn among
//! what the earlier ones left, and the deal is weighted by how much was left at each step, which
//! undoes that favour (sequential importance sampling).

use super::super::MAX_PLAYERS;
use super::super::alias::Alias;
use super::super::spot::{Candidate, Spot};
use crate::cards::CardSet;
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::rng::Rng;

/// The number of trial deals that judge a way of drawing.
const TRIALS: usize = 512;

/// The chosen holding of each ranged seat, in the sampler's order.
type Choices = [usize; MAX_PLAYERS];

/// What drawing in turn adds to each weight of a seat. A light holding may be what leaves room for
/// the later seats, and drawn by its own weight it could be missing from a whole sample.
fn lift(holdings: &[Candidate]) -> f64 {
    holdings.iter().map(|holding| holding.weight).sum::<f64>() / (2 * holdings.len()) as f64
}

pub struct RangeSampler<'a> {
    spot: &'a Spot,
    seats: Vec<usize>,
    aliases: Vec<Alias>,
    /// The [`lift`] of every seat of the spot.
    lifts: Vec<f64>,
    /// For drawing in turn: the mean weight of a deal, which keeps sums near 1.
    typical_weight: Option<f64>,
}

impl<'a> RangeSampler<'a> {
    /// Chooses the way to draw by trials with a fixed seed, so by the question alone.
    pub fn new(job: &Job, spot: &'a Spot) -> Result<Self> {
        let mut seats = spot.narrowest_first();
        seats.retain(|&seat| {
            let is_listed = !spot.seats[seat].is_random || spot.watched == Some(seat);
            is_listed && spot.seats[seat].fixed().is_none()
        });
        let weights = |seat: usize| spot.seats[seat].holdings.iter().map(|holding| holding.weight);
        let aliases = seats.iter().map(|&it| Alias::new(&Vec::from_iter(weights(it)))).collect();
        let lifts = spot.seats.iter().map(|seat| lift(&seat.holdings)).collect();
        let mut sampler = Self { spot, seats, aliases, lifts, typical_weight: None };
        if sampler.seats.len() < 2 {
            return Ok(sampler);
        }
        // One draw in turn costs about as much as this many independent attempts, allowing for
        // what its uneven weights lose.
        let listed: usize = sampler.seats.iter().map(|&seat| spot.size(seat)).sum();
        let (affordable, mut rng) = (20 + listed / 4, Rng::new(0));
        let attempts = (0..16 * affordable).filter_map(|_| sampler.independently(&mut rng));
        if attempts.take(16).count() < 16 {
            sampler.find_order(job, &mut rng)?;
        }
        Ok(sampler)
    }

    /// Moves the seat that most often finds nothing left to the front, until deals mostly succeed.
    fn find_order(&mut self, job: &Job, rng: &mut Rng) -> Result<()> {
        let (mut best, mut scratch) = ((0, self.seats.clone(), 0.0), Vec::new());
        for _ in 0..3 * self.seats.len() {
            job.checkpoint()?;
            let (mut stuck, mut dealt, mut weights) = (vec![0; self.seats.len()], 0, 0.0);
            for _ in 0..TRIALS {
                match self.in_turn(rng, &mut scratch) {
                    Ok((_, weight)) => (dealt, weights) = (dealt + 1, weights + weight),
                    Err(turn) => stuck[turn] += 1,
                }
            }
            if dealt > best.0 {
                best = (dealt, self.seats.clone(), weights / dealt as f64);
            }
            if dealt >= TRIALS / 4 {
                break;
            }
            let worst = (0..stuck.len()).max_by_key(|&turn| stuck[turn]).unwrap_or(0);
            self.seats[..=worst].rotate_right(1);
        }
        if best.0 == 0 || !best.2.is_normal() {
            refuse!(
                Limit,
                "these ranges can be dealt, but too rarely for a sample: take out the holdings \
                 that the other players need, or use method='exact'"
            );
        }
        (self.seats, self.typical_weight) = (best.1, Some(best.2));
        Ok(())
    }

    /// The seats that it draws for, in the order of its choices.
    pub fn seats(&self) -> &[usize] {
        &self.seats
    }

    /// Whether its deals differ in weight.
    pub fn is_weighted(&self) -> bool {
        self.typical_weight.is_some()
    }

    #[inline]
    fn independently(&self, rng: &mut Rng) -> Option<Choices> {
        let (mut choices, mut used) = (Choices::default(), CardSet::EMPTY);
        for ((choice, &seat), alias) in choices.iter_mut().zip(&self.seats).zip(&self.aliases) {
            let holdings = &self.spot.seats[seat].holdings;
            *choice = alias.draw(holdings.len(), rng);
            if holdings[*choice].cards.overlaps(used) {
                return None;
            }
            used |= holdings[*choice].cards;
        }
        Some(choices)
    }

    /// A deal and its weight, or the turn at which nothing was left.
    fn in_turn(
        &self,
        rng: &mut Rng,
        sums: &mut Vec<f64>,
    ) -> std::result::Result<(Choices, f64), usize> {
        let (mut choices, mut used, mut weight) = (Choices::default(), CardSet::EMPTY, 1.0);
        for (turn, &seat) in self.seats.iter().enumerate() {
            let (holdings, lift) = (&self.spot.seats[seat].holdings, self.lifts[seat]);
            let mut left = 0.0;
            sums.clear();
            sums.extend(holdings.iter().map(|holding| {
                // A mask in place of a branch, which could not be predicted.
                let open = u64::from(holding.cards.overlaps(used)).wrapping_sub(1);
                left += f64::from_bits((holding.weight + lift).to_bits() & open);
                left
            }));
            if left == 0.0 {
                return Err(turn);
            }
            let point = (rng.fraction() * left).min(left.next_down());
            choices[turn] = sums.partition_point(|&sum| sum <= point);
            let chosen = holdings[choices[turn]];
            used |= chosen.cards;
            weight *= left * chosen.weight / (chosen.weight + lift);
        }
        Ok((choices, weight))
    }

    /// One deal of the ranged seats, and its weight.
    #[inline]
    pub fn draw(&self, job: &Job, rng: &mut Rng, scratch: &mut Vec<f64>) -> Result<(Choices, f64)> {
        loop {
            for _ in 0..64 {
                let deal = match self.typical_weight {
                    None => self.independently(rng).map(|choices| (choices, 1.0)),
                    Some(typical) => {
                        self.in_turn(rng, scratch).ok().map(|deal| (deal.0, deal.1 / typical))
                    }
                };
                if let Some(deal) = deal {
                    return Ok(deal);
                }
            }
            job.checkpoint()?;
        }
    }
}
