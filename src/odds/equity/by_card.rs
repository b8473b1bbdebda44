//! Equity after each card that can come next.

use super::question::{Way, count_exactly};
use super::spot::Spot;
use super::tally::{Equity, HoldingSums, SeatSums, Tally};
use super::{Method, Question, sample, work};
use crate::cards::{Card, Cards};
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::poker::BOARD_SIZE;

/// One seat's equity once a card has come.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct CardRow {
    pub card: Card,
    /// The chance that it is the next, given what the players may hold.
    pub chance: f64,
    pub equity: f64,
    /// The standard error of `equity`, which is 0 when exact.
    pub error: f64,
}

impl Question {
    /// A row for each card that can come next, from the highest, and everyone's equity now.
    pub fn by_card(
        &self,
        job: &Job,
        method: Method,
        seat: usize,
    ) -> Result<(Vec<CardRow>, Equity)> {
        self.check_seat(seat)?;
        let size = self.board.len();
        if !(3..BOARD_SIZE).contains(&size) {
            refuse!(Invalid, "equity by card needs a flop or a turn: 3 or 4 cards, not {size}");
        }
        let spot = Spot::new(self, None)?;
        let tally = match method.way(|limit| self.work_by_card(job, &spot, limit))? {
            Way::Exact => self.count_by_card(job, &spot, seat)?,
            Way::Sample { deals, seed } => sample::count_by_card(job, &spot, deals, seed, seat)?,
        };
        let whole = tally.equity()?;
        let row = |card: Card| {
            let (sums, spread) = (
                &tally.holdings[usize::from(card.index())],
                tally.spreads.get(usize::from(card.index())),
            );
            (sums.mass > 0.0).then(|| CardRow {
                card,
                // A deal counts for each card to come, since any of them may be the next.
                chance: (sums.mass / tally.mass / spot.to_come() as f64).min(1.0),
                equity: (sums.share / sums.mass).clamp(0.0, 1.0),
                error: spread.map_or(0.0, |spread| spread.error(sums).min(0.5)),
            })
        };
        Ok((Cards::descending(spot.pool).iter().filter_map(row).collect(), whole))
    }

    /// The spot after `card`, unless the players cannot do without it.
    fn after(&self, card: Card) -> Option<Spot> {
        let board = self.board.followed_by([card]).ok()?;
        Spot::new(&Self { board, ..self.clone() }, None).ok()
    }

    /// The work of an exact answer, or some of it that is already past the `limit`.
    fn work_by_card(&self, job: &Job, spot: &Spot, limit: f64) -> Result<f64> {
        let (at_least, mut sum) = (work::plan(spot).nanoseconds, 0.0);
        for card in spot.pool.iter() {
            if at_least.max(sum) > limit {
                break;
            }
            job.checkpoint()?;
            sum += self.after(card).map_or(0.0, |next| work::plan(&next).nanoseconds);
        }
        Ok(at_least.max(sum))
    }

    /// The tally of `spot`, with the sums of `seat` for each card in place of its holdings.
    fn count_by_card(&self, job: &Job, spot: &Spot, seat: usize) -> Result<Tally> {
        let cards: Vec<_> = spot.pool.iter().collect();
        let count = |(): &mut (), card: Card| {
            let Some(next) = self.after(card) else { return Ok(None) };
            // The threads share out the cards, so that the progress is that of the whole.
            let goes_on = |_, _: &str| job.checkpoint().is_ok();
            let tally = count_exactly(&Job::watched(Some(1), &goes_on), &next, &work::plan(&next))?;
            let seats = next.seats.iter().zip(&spot.seats);
            let scale: f64 = seats.map(|(after, now)| after.heaviest / now.heaviest).product();
            Ok(Some((card, tally, scale)))
        };
        let mut total = Tally::of_size(spot.seats.len(), 52);
        let merge = |counted: Option<(Card, Tally, f64)>| {
            let Some((card, tally, scale)) = counted else { return };
            total.holdings[usize::from(card.index())] =
                HoldingSums { mass: scale * tally.mass, share: scale * tally.seats[seat].share };
            let once = scale / spot.to_come() as f64;
            for (sums, more) in total.seats.iter_mut().zip(&tally.seats) {
                let [win, tie, share] = [more.win, more.tie, more.share].map(|sum| once * sum);
                sums.add(&SeatSums { win, tie, share, variance: 0.0 });
            }
            total.mass += once * tally.mass;
            total.deals += tally.deals;
        };
        job.fold(cards.into_iter(), || (), count, merge)?;
        total.deals /= spot.to_come() as u64;
        Ok(total)
    }
}
