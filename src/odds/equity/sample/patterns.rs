//! Drawing a holding for each seat that has an Omaha range.
//!
//! As with two cards, all seats draw again if two collide, and where that nearly always fails they
//! draw in turn. These ranges are too large to sum what is left of one for each deal. So a seat
//! makes a fixed number of tries and keeps the first that fits. The share of its tries that fit is
//! an unbiased estimate of that sum, and weighs the deal in its place.

use super::super::demands::Reserve;
use super::super::omaha_holdings::OmahaHoldings;
use super::super::spot::Spot;
use super::BATCH;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::parallel::Job;
use crate::rng::Rng;

/// Seats draw independently if at least one attempt in so many is a deal.
const AFFORDABLE_ATTEMPTS: usize = 128;
/// The number of trial deals that judge a way of drawing.
const TRIALS: usize = 64;
/// The most tries of one seat for one deal, and of all the trial deals together.
const MOST_TRIES: usize = 4096;
const MOST_TRIAL_TRIES: usize = 1 << 24;

/// How one seat draws in turn.
#[derive(Clone, Copy)]
struct Turn<'a> {
    holdings: &'a OmahaHoldings,
    heaviest: f64,
    /// What the later seats cannot do without. A holding that takes from it leads to no deal.
    reserve: Reserve,
    /// Whether a try is any cards that are left, which fit if the range has them. Otherwise it is
    /// a holding of the range, which fits if its cards are left.
    deals_any: bool,
    tries: usize,
}

impl Turn<'_> {
    /// The first holding that fits among the cards `left`, and how many of the tries did.
    fn take(&self, left: CardSet, rng: &mut Rng) -> (CardSet, usize) {
        let range = &self.holdings.range;
        let (mut deck, mut count) = ([CardSet::EMPTY; 52], 0);
        if self.deals_any {
            for card in (left - self.reserve.named).iter() {
                (deck[count], count) = (CardSet::of(card), count + 1);
            }
        }
        let (size, mut first, mut fitting) = (range.rules().hole_size(), None, 0);
        for _ in 0..self.tries {
            let cards = if self.deals_any {
                rng.shuffle_front(&mut deck[..count], size);
                deck[..size].iter().fold(CardSet::EMPTY, |cards, &card| cards | card)
            } else {
                self.holdings.draw(rng)
            };
            if (cards - left).is_empty()
                && self.reserve.is_within(left - cards)
                && (!self.deals_any
                    || rng.fraction() < range.diagram().weight(cards) / self.heaviest)
            {
                first.get_or_insert(cards);
                fitting += 1;
            }
        }
        (first.unwrap_or_default(), fitting)
    }

    /// The share of its tries that fit in the trial deals that have left `lefts`, and what each
    /// that can go on then leaves. It tries harder until enough fit.
    fn trial(mut self, lefts: &[CardSet], rng: &mut Rng) -> (f64, Vec<CardSet>) {
        loop {
            self.tries *= 8;
            let taken: Vec<_> = lefts.iter().map(|&left| (left, self.take(left, rng))).collect();
            let fitting: usize = taken.iter().map(|(_, taken)| taken.1).sum();
            if fitting >= 2 * TRIALS || self.tries >= MOST_TRIES {
                let going_on = taken.iter().filter(|(_, taken)| taken.1 > 0);
                let lefts_after = going_on.map(|&(left, (cards, _))| left - cards).collect();
                return (fitting as f64 / (self.tries * lefts.len()) as f64, lefts_after);
            }
        }
    }
}

fn too_rare() -> Error {
    Error::Limit(
        "the players cannot all be dealt, or only too rarely for a sample: take out the holdings \
         that the other players need, or use method='exact'"
            .into(),
    )
}

pub struct PatternSampler<'a> {
    seats: Vec<usize>,
    holdings: Vec<&'a OmahaHoldings>,
    pool: CardSet,
    /// Empty where the seats draw independently.
    turns: Vec<Turn<'a>>,
    /// The mean weight of a deal in turn, which keeps sums near 1.
    typical_weight: f64,
}

impl<'a> PatternSampler<'a> {
    /// Chooses the way to draw by trials with a fixed seed, so by the question alone.
    pub fn new(job: &Job, spot: &'a Spot) -> Result<Self> {
        let with_patterns = |seat: usize| Some((seat, spot.seats[seat].patterns.as_deref()?));
        let (seats, holdings) =
            spot.narrowest_first().into_iter().filter_map(with_patterns).unzip();
        let mut sampler =
            Self { seats, holdings, pool: spot.pool, turns: Vec::new(), typical_weight: 1.0 };
        let mut rng = Rng::new(0);
        let attempts = 0..TRIALS * AFFORDABLE_ATTEMPTS;
        let deals = attempts.filter(|_| sampler.independently(&mut rng, |_, _| ()));
        if deals.take(TRIALS).count() < TRIALS {
            sampler.plan_turns(job, &mut rng)?;
            sampler.typical_weight = sampler.mean_weight(job, &mut rng)?;
        }
        Ok(sampler)
    }

    fn plan_turns(&mut self, job: &Job, rng: &mut Rng) -> Result<()> {
        let mut lefts = vec![self.pool; TRIALS];
        for (nth, &holdings) in self.holdings.iter().enumerate() {
            job.checkpoint()?;
            let (heaviest, reserve) = (holdings.heaviest(), Reserve::of(&self.holdings[nth + 1..]));
            let turn = |deals_any| Turn { holdings, heaviest, reserve, deals_any, tries: 1 };
            let [of_range, of_any] = [false, true].map(|any| turn(any).trial(&lefts, rng));
            // A try of any cards costs several times as much.
            let deals_any = of_any.0 > 4.0 * of_range.0;
            let (fitting, lefts_after) = if deals_any { of_any } else { of_range };
            if lefts_after.is_empty() {
                return Err(too_rare());
            }
            lefts = lefts_after.into_iter().cycle().take(TRIALS).collect();
            // With so many tries, all the estimates together cost under half of the sample's worth.
            // The first seat needs none, because it always finds the same cards left.
            let enough = (2 * (self.seats.len() - 1)) as f64 * (1.0 - fitting) / fitting;
            let tries = if nth == 0 { 1 } else { (enough.ceil() as usize).clamp(1, MOST_TRIES) };
            self.turns.push(Turn { tries, ..turn(deals_any) });
        }
        Ok(())
    }

    fn mean_weight(&self, job: &Job, rng: &mut Rng) -> Result<f64> {
        let (mut spent, mut weights) = (0, Vec::new());
        while weights.len() < TRIALS {
            if spent > MOST_TRIAL_TRIES {
                return Err(too_rare());
            }
            let mut reached = 0;
            let weight = self.in_turn(job, rng, |nth, _| reached = nth + 1)?;
            // Starting a turn costs as much as a few tries.
            spent += self.turns.iter().take(reached + 1).map(|turn| turn.tries + 8).sum::<usize>();
            weights.extend(weight);
        }
        Ok(weights.iter().sum::<f64>() / TRIALS as f64)
    }

    /// The seats that it draws for, in the order of its holes.
    pub fn seats(&self) -> &[usize] {
        &self.seats
    }

    /// Whether its deals differ in weight.
    pub fn is_weighted(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Gives each seat's cards to `deal`. Returns false as soon as two collide.
    #[inline]
    fn independently(&self, rng: &mut Rng, mut deal: impl FnMut(usize, CardSet)) -> bool {
        let mut used = CardSet::EMPTY;
        for (nth, holdings) in self.holdings.iter().enumerate() {
            let cards = holdings.draw(rng);
            if cards.overlaps(used) {
                return false;
            }
            used |= cards;
            deal(nth, cards);
        }
        true
    }

    /// Gives each seat's cards to `deal`, and returns the weight, unless a seat finds none.
    fn in_turn(
        &self,
        job: &Job,
        rng: &mut Rng,
        mut deal: impl FnMut(usize, CardSet),
    ) -> Result<Option<f64>> {
        let (mut left, mut weight) = (self.pool, 1.0);
        for (nth, turn) in self.turns.iter().enumerate() {
            let (cards, fitting) = turn.take(left, rng);
            if fitting == 0 {
                return if nth == 0 { Ok(None) } else { job.checkpoint().map(|()| None) };
            }
            deal(nth, cards);
            (left, weight) = (left - cards, weight * fitting as f64 / turn.tries as f64);
        }
        job.checkpoint().map(|()| Some(weight / self.typical_weight))
    }

    /// Makes a deal for each of `weights`.
    pub fn fill(
        &self,
        job: &Job,
        rng: &mut Rng,
        holes: &mut [[CardSet; BATCH]],
        weights: &mut [f64],
    ) -> Result<()> {
        // A copy of its own stays in registers.
        let mut own = rng.clone();
        if let [only] = self.holdings[..] {
            holes[0][..weights.len()].fill_with(|| only.draw(&mut own));
        } else if self.turns.is_empty() {
            (0..weights.len()).for_each(|deal| {
                while !self.independently(&mut own, |nth, cards| holes[nth][deal] = cards) {}
            });
        } else {
            for (deal, weight) in weights.iter_mut().enumerate() {
                *weight = loop {
                    let dealt = self.in_turn(job, rng, |nth, cards| holes[nth][deal] = cards)?;
                    if let Some(weight) = dealt {
                        break weight;
                    }
                };
            }
            return Ok(());
        }
        *rng = own;
        Ok(())
    }
}
