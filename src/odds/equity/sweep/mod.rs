//! Exact equity, board by board: rank each holding once, deal all seats but the two widest, and
//! settle those two against each other in one sweep.

mod duel;
mod ladder;
mod level;
mod lineup;

pub use ladder::Ladder;
pub use lineup::{Lineup, Stakes};

use duel::{Duel, Field, Sweeper};
use level::Mass;

use super::spot::Spot;
use super::tally::Tally;
use super::work::Plan;
use crate::cards::CardSet;
use crate::error::Result;
use crate::eval::{Lead, Strength, rank_sets};
use crate::odds::subsets::Subsets;
use crate::parallel::Job;

/// The seats that are dealt one by one.
struct Others {
    seats: Vec<usize>,
    cards: Vec<Vec<CardSet>>,
}

/// One thread's walk over the deals of the other seats.
struct Walk<'a, M> {
    job: &'a Job<'a>,
    spot: &'a Spot,
    others: &'a Others,
    sweeper: Sweeper<'a, M>,
    strengths: Vec<Vec<Strength>>,
    /// This walk sweeps only the deals whose number is `.0` modulo `.1`.
    stripe: (usize, usize),
    deals_seen: usize,
    watched_holding: usize,
    tally: Tally,
}

impl<'a, M: Mass> Walk<'a, M> {
    fn new(job: &'a Job, spot: &'a Spot, others: &'a Others, duel: &'a Duel<M>) -> Self {
        Self {
            job,
            spot,
            others,
            sweeper: Sweeper::new(duel, spot),
            strengths: others.cards.iter().map(|cards| vec![0; cards.len()]).collect(),
            stripe: (0, 1),
            deals_seen: 0,
            watched_holding: 0,
            tally: Tally::new(spot),
        }
    }

    fn board(&mut self, board: CardSet, copies: f64) -> Result<()> {
        for (cards, strengths) in self.others.cards.iter().zip(&mut self.strengths) {
            rank_sets(self.spot.rules.scale(), cards, board, strengths);
        }
        self.sweeper.rank(board);
        self.deal(0, Field { used: board, weight: copies, lead: Lead::NOBODY })
    }

    fn deal(&mut self, level: usize, field: Field) -> Result<()> {
        let Some(&seat) = self.others.seats.get(level) else { return self.sweep(field) };
        for (choice, holding) in self.spot.seats[seat].holdings.iter().enumerate() {
            if !holding.cards.overlaps(field.used) {
                if self.spot.watched == Some(seat) {
                    self.watched_holding = choice;
                }
                self.deal(level + 1, field.with(seat, holding, self.strengths[level][choice]))?;
            }
        }
        if level + 2 < self.others.seats.len() { self.job.checkpoint() } else { Ok(()) }
    }

    fn sweep(&mut self, field: Field) -> Result<()> {
        self.deals_seen += 1;
        if self.deals_seen % self.stripe.1 != self.stripe.0 {
            return Ok(());
        }
        if (self.deals_seen / self.stripe.1).is_multiple_of(64) {
            self.job.checkpoint()?;
        }
        let watched = self.spot.watched.filter(|seat| self.others.seats.contains(seat));
        let Some(seat) = watched else {
            self.sweeper.sweep(field, &mut self.tally);
            return Ok(());
        };
        // A tally of its own keeps one holding's small sums exact.
        let mut one = Tally::of_size(self.spot.seats.len(), 0);
        self.sweeper.sweep(field, &mut one);
        self.tally.holdings[self.watched_holding].mass += one.mass;
        self.tally.holdings[self.watched_holding].share += one.seats[seat].share;
        self.tally.add(&one);
        Ok(())
    }
}

/// Splits the seats into the two widest and the others.
fn split<M: Mass>(spot: &Spot) -> (Others, Duel<M>) {
    let mut seats = spot.narrowest_first();
    let widest = seats.split_off(seats.len() - 2);
    let cards_of = |&seat: &usize| spot.seats[seat].holdings.iter().map(|h| h.cards).collect();
    (
        Others { cards: seats.iter().map(cards_of).collect(), seats },
        Duel::new(spot, [widest[0], widest[1]]),
    )
}

/// The number of ways to deal the seats: the mass of a sweep with no weights and no board.
fn count_matchups(job: &Job, spot: &Spot) -> Result<u64> {
    let mut spot = Spot { watched: None, ..spot.clone() };
    spot.seats.iter_mut().flat_map(|seat| &mut seat.holdings).for_each(|h| h.weight = 1.0);
    let (others, duel) = split::<i16>(&spot);
    let mut walk = Walk::new(job, &spot, &others, &duel);
    walk.sweeper.rank_all_equal();
    walk.deal(0, Field { used: CardSet::EMPTY, weight: 1.0, lead: Lead::NOBODY })?;
    Ok(walk.tally.mass as u64)
}

pub fn count(job: &Job, spot: &Spot, plan: &Plan) -> Result<Tally> {
    if spot.is_unweighted() {
        return count_in::<i16>(job, spot, plan);
    }
    let deals = count_matchups(job, spot)? * spot.runouts();
    Ok(Tally { deals, ..count_in::<f64>(job, spot, plan)? })
}

/// The tally, with its mass as the number of deals, which it is where there are no weights.
fn count_in<M: Mass>(job: &Job, spot: &Spot, plan: &Plan) -> Result<Tally> {
    let (others, duel) = split::<M>(spot);
    let boards = Subsets::new(spot.pool, spot.to_come(), spot.to_come().saturating_sub(2));
    let groups: Vec<_> = boards.groups().collect();
    // With few boards, each is shared out by the deals of the other seats.
    let stripes =
        (plan.blocks() / groups.len()).clamp(1, if others.seats.is_empty() { 1 } else { 32 });
    let rounds = (plan.blocks() / stripes).clamp(1, groups.len());

    let count_block = |walk: &mut Walk<M>, block: usize| {
        (walk.stripe, walk.deals_seen) = ((block % stripes, stripes), 0);
        for &(head, tails) in groups.iter().skip(block / stripes).step_by(rounds) {
            for drawn in tails.iter().map(|&tail| head | tail) {
                if let Some(keeping) = plan.symmetry.keeping_least(plan.symmetry.whole(), drawn) {
                    let copies = plan.symmetry.order() as u32 / keeping.count_ones();
                    walk.board(spot.board | drawn, copies.into())?;
                }
            }
        }
        Ok(std::mem::replace(&mut walk.tally, Tally::new(spot)))
    };
    let mut total = Tally::new(spot);
    let new_walk = || Walk::new(job, spot, &others, &duel);
    job.fold(0..rounds * stripes, new_walk, count_block, |tally| {
        total.add(&tally);
        total.deals += tally.mass as u64;
    })?;
    plan.symmetry.spread(spot, &mut total);
    Ok(total)
}
