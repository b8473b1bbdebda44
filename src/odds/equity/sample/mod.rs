//! Sampled equity.
//!
//! Deals come in blocks of a fixed size, each with a stream of its own, and in batches of a
//! fixed size whatever the vector width. So threads and vector paths cannot change a result.

mod lanes;
mod outcomes;
mod patterns;
mod ranges;
mod streams;

use lanes::Dealer;
use outcomes::{Outcomes, share_of_parts, share_of_winners};
use patterns::PatternSampler;
use ranges::RangeSampler;
use streams::Streams;

use super::Question;
use super::spot::Spot;
use super::tally::Tally;
use crate::cards::CardSet;
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::rng::{Rng, Stream};
use crate::simd::{MAX_LANES, Path};

const BATCH: usize = 8 * MAX_LANES;
const BLOCK: u64 = 64 * BATCH as u64;

/// What draws for the seats that are neither fixed nor random.
enum Ranges<'a> {
    Listed(RangeSampler<'a>),
    Patterns(PatternSampler<'a>),
}

struct Sampler<'a> {
    job: &'a Job<'a>,
    spot: &'a Spot,
    ranges: Ranges<'a>,
    path: Path,
    /// The seat whose equity is wanted for each new card of the board.
    by_card: Option<usize>,
}

impl<'a> Sampler<'a> {
    fn new(job: &'a Job, spot: &'a Spot, path: Path, by_card: Option<usize>) -> Result<Self> {
        Question::check_count(spot.seats.len())?;
        let ranges = if spot.seats.iter().any(|seat| seat.patterns.is_some()) {
            Ranges::Patterns(PatternSampler::new(job, spot)?)
        } else {
            Ranges::Listed(RangeSampler::new(job, spot)?)
        };
        Ok(Self { job, spot, ranges, path, by_card })
    }

    fn no_outcomes(&self) -> Outcomes {
        let holdings = self.spot.watched.map_or(0, |seat| self.spot.seats[seat].holdings.len());
        Outcomes::new(self.spot, if self.by_card.is_some() { 52 } else { holdings })
    }

    fn block(&self, seed: u64, deals: usize) -> Result<Outcomes> {
        let spot = self.spot;
        let (ranged, is_weighted) = match &self.ranges {
            Ranges::Listed(ranges) => (ranges.seats(), ranges.is_weighted()),
            Ranges::Patterns(patterns) => (patterns.seats(), patterns.is_weighted()),
        };
        let mut rng = Rng::new(seed);
        let mut streams = Streams::new(&mut rng);
        let mut outcomes = self.no_outcomes();
        // Plain counts are quicker than sums of weights. Four of each spare the wait for the last.
        let mut counts = vec![[0u32; 4]; outcomes.by_winners.len()];
        let mut holes = vec![[CardSet::EMPTY; BATCH]; ranged.len()];
        let (mut weights, mut watched, mut winners) = ([1.0; BATCH], [0; BATCH], [0; BATCH]);
        let (mut scratch, mut parts) = (Vec::new(), vec![[0; BATCH]; outcomes.by_seat.len()]);
        let mut new_cards = vec![[0; BATCH]; self.by_card.map_or(0, |_| spot.to_come())];
        for start in (0..deals).step_by(BATCH) {
            self.job.checkpoint()?;
            let count = (deals - start).min(BATCH);
            match &self.ranges {
                _ if ranged.is_empty() => {}
                Ranges::Patterns(patterns) => {
                    patterns.fill(self.job, &mut rng, &mut holes, &mut weights[..count])?;
                }
                Ranges::Listed(ranges) => {
                    for deal in 0..count {
                        let (choices, weight) = ranges.draw(self.job, &mut rng, &mut scratch)?;
                        weights[deal] = weight;
                        for ((&seat, choice), holes) in ranged.iter().zip(choices).zip(&mut holes) {
                            holes[deal] = spot.seats[seat].holdings[choice].cards;
                            if spot.watched == Some(seat) {
                                watched[deal] = choice;
                            }
                        }
                    }
                }
            }
            let out = &mut winners[..count.next_multiple_of(MAX_LANES)];
            let (streams, new_cards) = (&mut streams, &mut new_cards[..]);
            self.path.run(Dealer {
                spot,
                ranged,
                holes: &holes,
                streams,
                out,
                parts: &mut parts,
                new_cards,
            });
            outcomes.add_split_pots(&parts, &weights[..count]);
            let whole_pots = if parts.is_empty() { &winners[..count] } else { &[] };
            for (deal, &winners) in whole_pots.iter().enumerate() {
                if is_weighted {
                    let sums = &mut outcomes.by_winners[usize::from(winners)];
                    *sums = [sums[0] + weights[deal], sums[1] + weights[deal] * weights[deal]];
                } else {
                    counts[usize::from(winners)][deal % 4] += 1;
                }
            }
            let Some(seat) = spot.watched.or(self.by_card) else { continue };
            for deal in 0..count {
                let share = match parts.get(seat) {
                    Some(parts) => share_of_parts(parts[deal]),
                    None => share_of_winners(winners[deal].into(), seat),
                };
                if spot.watched.is_some() {
                    outcomes.add_to_row(watched[deal], weights[deal], share);
                }
                for cards in &*new_cards {
                    outcomes.add_to_row(cards[deal].into(), weights[deal], share);
                }
            }
        }
        for (sums, counts) in outcomes.by_winners.iter_mut().zip(counts) {
            *sums = sums.map(|sum| sum + f64::from(counts.iter().sum::<u32>()));
        }
        Ok(outcomes)
    }

    fn count(&self, deals: u64, seed: u64) -> Result<Tally> {
        // Past this the sums, which are floats, would no longer count every deal.
        if deals > 1 << f64::MANTISSA_DIGITS {
            refuse!(Limit, "a sample is limited to 2**53 deals");
        }
        let block = |(): &mut (), number: usize| {
            let size = (deals - number as u64 * BLOCK).min(BLOCK);
            self.block(Stream::Block(number).of(seed), size as usize)
        };
        let mut all = self.no_outcomes();
        self.job.fold(0..deals.div_ceil(BLOCK) as usize, || (), block, |more| all.add(&more))?;
        Ok(all.into_tally(self.spot, deals, seed))
    }
}

pub fn count(job: &Job, spot: &Spot, deals: u64, seed: u64) -> Result<Tally> {
    count_on(Path::current(), job, spot, deals, seed)
}

pub(super) fn count_on(path: Path, job: &Job, spot: &Spot, deals: u64, seed: u64) -> Result<Tally> {
    Sampler::new(job, spot, path, None)?.count(deals, seed)
}

/// The same deals, with the sums of `seat` for each new card of the board in place of its holdings.
pub fn count_by_card(job: &Job, spot: &Spot, deals: u64, seed: u64, seat: usize) -> Result<Tally> {
    Sampler::new(job, spot, Path::current(), Some(seat))?.count(deals, seed)
}
