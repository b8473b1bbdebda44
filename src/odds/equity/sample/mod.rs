//! Sampled equity.
//!
//! Deals come in blocks of a fixed size, each with a stream of its own, and in batches of a
//! fixed size whatever the vector width. So threads and vector paths cannot change a result.

mod lanes;
mod outcomes;
mod ranges;
mod streams;

use lanes::Dealer;
use outcomes::{Outcomes, share_of_parts, share_of_winners};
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

struct Sampler<'a> {
    job: &'a Job<'a>,
    spot: &'a Spot,
    ranges: RangeSampler<'a>,
    path: Path,
}

impl Sampler<'_> {
    fn block(&self, seed: u64, deals: usize) -> Result<Outcomes> {
        let (spot, ranged) = (self.spot, self.ranges.seats());
        let mut rng = Rng::new(seed);
        let mut streams = Streams::new(&mut rng);
        let mut outcomes = Outcomes::new(spot);
        // Plain counts are quicker than sums of weights. Four of each spare the wait for the last.
        let mut counts = vec![[0u32; 4]; outcomes.by_winners.len()];
        let mut holes = vec![[CardSet::EMPTY; BATCH]; ranged.len()];
        let (mut weights, mut watched, mut winners) = ([1.0; BATCH], [0; BATCH], [0; BATCH]);
        let (mut scratch, mut parts) = (Vec::new(), vec![[0; BATCH]; outcomes.by_seat.len()]);
        for start in (0..deals).step_by(BATCH) {
            self.job.checkpoint()?;
            let count = (deals - start).min(BATCH);
            for deal in 0..if ranged.is_empty() { 0 } else { count } {
                let (choices, weight) = self.ranges.draw(self.job, &mut rng, &mut scratch)?;
                weights[deal] = weight;
                for ((&seat, choice), holes) in ranged.iter().zip(choices).zip(&mut holes) {
                    holes[deal] = spot.seats[seat].holdings[choice].cards;
                    if spot.watched == Some(seat) {
                        watched[deal] = choice;
                    }
                }
            }
            let out = &mut winners[..count.next_multiple_of(MAX_LANES)];
            let streams = &mut streams;
            self.path.run(Dealer { spot, ranged, holes: &holes, streams, out, parts: &mut parts });
            outcomes.add_split_pots(&parts, &weights[..count]);
            let whole_pots = if parts.is_empty() { &winners[..count] } else { &[] };
            for (deal, &winners) in whole_pots.iter().enumerate() {
                if self.ranges.is_weighted() {
                    let sums = &mut outcomes.by_winners[usize::from(winners)];
                    *sums = [sums[0] + weights[deal], sums[1] + weights[deal] * weights[deal]];
                } else {
                    counts[usize::from(winners)][deal % 4] += 1;
                }
            }
            let Some(seat) = spot.watched else { continue };
            for deal in 0..count {
                let sums = &mut outcomes.holdings[watched[deal]];
                let share = match parts.get(seat) {
                    Some(parts) => share_of_parts(parts[deal]),
                    None => share_of_winners(winners[deal].into(), seat),
                };
                sums.mass += weights[deal];
                sums.share += weights[deal] * share;
                outcomes.spreads[watched[deal]].count(weights[deal], share);
            }
        }
        for (sums, counts) in outcomes.by_winners.iter_mut().zip(counts) {
            *sums = sums.map(|sum| sum + f64::from(counts.iter().sum::<u32>()));
        }
        Ok(outcomes)
    }
}

pub fn count(job: &Job, spot: &Spot, deals: u64, seed: u64) -> Result<Tally> {
    count_on(Path::current(), job, spot, deals, seed)
}

pub(super) fn count_on(path: Path, job: &Job, spot: &Spot, deals: u64, seed: u64) -> Result<Tally> {
    Question::check_count(spot.seats.len())?;
    // Past this the sums, which are floats, would no longer count every deal.
    if deals > 1 << f64::MANTISSA_DIGITS {
        refuse!(Limit, "a sample is limited to 2**53 deals");
    }
    let sampler = Sampler { job, spot, ranges: RangeSampler::new(job, spot)?, path };
    let block = |(): &mut (), number: usize| {
        let size = (deals - number as u64 * BLOCK).min(BLOCK);
        sampler.block(Stream::Block(number).of(seed), size as usize)
    };
    let mut all = Outcomes::new(spot);
    job.fold(0..deals.div_ceil(BLOCK) as usize, || (), block, |more| all.add(&more))?;
    Ok(all.into_tally(spot, deals, seed))
}
