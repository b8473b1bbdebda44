//! Exact equity, matchup by matchup: deal every seat, then run out the boards.

use super::runouts;
use super::spot::{Candidate, Seat, Spot, any_holding};
use super::symmetry::Symmetry;
use super::tally::{SeatSums, Tally};
use super::work::Plan;
use crate::cards::CardSet;
use crate::error::Result;
use crate::parallel::Job;

struct Walk<'a> {
    job: &'a Job<'a>,
    spot: &'a Spot,
    symmetry: &'a Symmetry,
    /// Each seat and its holdings, in the order in which they are dealt.
    levels: &'a [(usize, &'a [Candidate])],
    /// The holdings of the first levels that this part of the work is held to.
    start: Vec<usize>,
    holes: Vec<CardSet>,
    watched_holding: usize,
    tally: Tally,
}

impl Walk<'_> {
    /// Deals the seats from `level` on. Of matchups that differ only by a renaming in `subgroup`,
    /// one stands for all.
    fn deal(&mut self, level: usize, used: CardSet, subgroup: u32, weight: f64) -> Result<()> {
        let Some(&(seat, holdings)) = self.levels.get(level) else {
            return self.run_out(used, subgroup, weight);
        };
        let choices = match self.start.get(level) {
            Some(&choice) => choice..choice + 1,
            None => {
                self.job.checkpoint()?;
                0..holdings.len()
            }
        };
        for choice in choices {
            let holding = holdings[choice];
            if !holding.cards.overlaps(used)
                && let Some(subgroup) = self.symmetry.keeping_least(subgroup, holding.cards)
            {
                self.holes[seat] = holding.cards;
                if self.spot.watched == Some(seat) {
                    self.watched_holding = choice;
                }
                self.deal(level + 1, used | holding.cards, subgroup, weight * holding.weight)?;
            }
        }
        Ok(())
    }

    fn run_out(&mut self, used: CardSet, subgroup: u32, weight: f64) -> Result<()> {
        self.job.checkpoint()?;
        let copies = (self.symmetry.order() / subgroup.count_ones() as usize) as u64;
        let (weight, boards) = (weight * copies as f64, self.spot.runouts());
        let wins = runouts::count(self.job, self.spot, &self.holes, self.spot.pool - used)?;
        for (seat, sums) in self.tally.seats.iter_mut().enumerate() {
            wins.credit(seat, weight, sums);
        }
        if let Some(seat) = self.spot.watched {
            let sums = &mut self.tally.holdings[self.watched_holding];
            let mut won = SeatSums { share: sums.share, ..SeatSums::default() };
            wins.credit(seat, weight, &mut won);
            sums.share = won.share;
        }
        self.tally.mass += weight * boards as f64;
        self.tally.deals += copies * boards;
        if let Some(sums) = self.tally.holdings.get_mut(self.watched_holding) {
            sums.mass += weight * boards as f64;
        }
        Ok(())
    }
}

pub fn count(job: &Job, spot: &Spot, plan: &Plan) -> Result<Tally> {
    let has_unlisted = spot.seats.iter().any(|seat| seat.is_random && seat.holdings.is_empty());
    let unlisted =
        if has_unlisted { any_holding(spot.pool, spot.rules.hole_size()) } else { vec![] };
    let list = |seat: &Seat| seat.patterns.as_ref().map(|patterns| patterns.list(job)).transpose();
    let of_patterns = spot.seats.iter().map(list).collect::<Result<Vec<_>>>()?;
    let level = |seat: usize| {
        let listed = of_patterns[seat].as_ref().unwrap_or(&spot.seats[seat].holdings);
        (seat, if listed.is_empty() { &unlisted[..] } else { listed })
    };
    let levels: Vec<_> = spot.narrowest_first().into_iter().map(level).collect();

    // A block takes every so-many-th choice for the first few seats, which evens out the work.
    let (mut depth, mut starts) = (0, 1);
    while depth < levels.len() && starts < 16 * (plan.blocks() - 1) {
        starts *= levels[depth].1.len();
        depth += 1;
    }
    let blocks = plan.blocks().min(starts);
    let count_block = |(): &mut (), block: usize| {
        let mut walk = Walk {
            job,
            spot,
            symmetry: &plan.symmetry,
            levels: &levels,
            start: vec![0; depth],
            holes: vec![CardSet::EMPTY; levels.len()],
            watched_holding: 0,
            tally: Tally::new(spot),
        };
        for mut number in (block..starts).step_by(blocks) {
            for (choice, (_, holdings)) in walk.start.iter_mut().zip(&levels) {
                (*choice, number) = (number % holdings.len(), number / holdings.len());
            }
            walk.deal(0, CardSet::EMPTY, plan.symmetry.whole(), 1.0)?;
        }
        Ok(walk.tally)
    };
    let mut total = Tally::new(spot);
    job.fold(0..blocks, || (), count_block, |tally| total.add(&tally))?;
    plan.symmetry.spread(spot, &mut total);
    Ok(total)
}
