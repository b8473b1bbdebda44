//! Sampled equity.
//!
//! Deals come in blocks of a fixed size, each with a stream of its own, and in batches of a
//! fixed size whatever the vector width. So threads and vector paths cannot change a result.

mod lanes;
mod ranges;
mod streams;

use lanes::Dealer;
use ranges::RangeSampler;
use streams::Streams;

use super::Question;
use super::table::Table;
use super::tally::{HoldingSums, Spread, Tally};
use crate::cards::CardSet;
use crate::error::{Result, refuse};
use crate::eval::Need;
use crate::parallel::Job;
use crate::rng::{Rng, Stream};
use crate::simd::{MAX_LANES, Path};

const BATCH: usize = 8 * MAX_LANES;
const BLOCK: u64 = 64 * BATCH as u64;

/// For each mask of winning seats, the sums of the deals' weights and of their squares.
struct Outcomes {
    by_winners: Vec<[f64; 2]>,
    holdings: Vec<HoldingSums>,
    spreads: Vec<Spread>,
}

impl Outcomes {
    fn new(table: &Table) -> Self {
        let by_winners = vec![[0.0; 2]; 1 << table.seats.len()];
        let holdings = Tally::new(table).holdings;
        Self { by_winners, spreads: vec![Spread::default(); holdings.len()], holdings }
    }
}

struct Sampler<'a> {
    job: &'a Job<'a>,
    table: &'a Table,
    ranges: RangeSampler<'a>,
    path: Path,
}

impl Sampler<'_> {
    fn block(&self, seed: u64, deals: usize) -> Result<Outcomes> {
        let (table, ranged) = (self.table, self.ranges.seats());
        let mut rng = Rng::new(seed);
        let mut streams = Streams::new(&mut rng);
        let mut outcomes = Outcomes::new(table);
        // Plain counts are quicker than sums of weights. Four of each spare the wait for the last.
        let mut counts = vec![[0u32; 4]; outcomes.by_winners.len()];
        let mut holes = vec![[CardSet::EMPTY; BATCH]; ranged.len()];
        let (mut weights, mut watched, mut winners) = ([1.0; BATCH], [0; BATCH], [0; BATCH]);
        let mut scratch = Vec::new();
        for start in (0..deals).step_by(BATCH) {
            self.job.checkpoint()?;
            let count = (deals - start).min(BATCH);
            for deal in 0..if ranged.is_empty() { 0 } else { count } {
                let (choices, weight) = self.ranges.draw(self.job, &mut rng, &mut scratch)?;
                weights[deal] = weight;
                for ((&seat, choice), holes) in ranged.iter().zip(choices).zip(&mut holes) {
                    holes[deal] = table.seats[seat].holdings[choice].cards;
                    if table.watched == Some(seat) {
                        watched[deal] = choice;
                    }
                }
            }
            let out = &mut winners[..count.next_multiple_of(MAX_LANES)];
            self.path.run(Dealer { table, ranged, holes: &holes, streams: &mut streams, out });
            for (deal, &winners) in winners[..count].iter().enumerate() {
                if self.ranges.is_weighted() {
                    let sums = &mut outcomes.by_winners[usize::from(winners)];
                    *sums = [sums[0] + weights[deal], sums[1] + weights[deal] * weights[deal]];
                } else {
                    counts[usize::from(winners)][deal % 4] += 1;
                }
            }
            let Some(seat) = table.watched else { continue };
            for deal in 0..count {
                let sums = &mut outcomes.holdings[watched[deal]];
                let share =
                    f64::from(winners[deal] >> seat & 1) / f64::from(winners[deal].count_ones());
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

pub fn count(job: &Job, table: &Table, deals: u64, seed: u64) -> Result<Tally> {
    count_on(Path::current(), job, table, deals, seed)
}

pub(super) fn count_on(
    path: Path,
    job: &Job,
    table: &Table,
    deals: u64,
    seed: u64,
) -> Result<Tally> {
    Question::check_count(table.seats.len())?;
    table.rules.require("sampled equity", &[Need::WholePot])?;
    // Past this the sums, which are floats, would no longer count every deal.
    if deals > 1 << f64::MANTISSA_DIGITS {
        refuse!(Limit, "a sample is limited to 2**53 deals");
    }
    let sampler = Sampler { job, table, ranges: RangeSampler::new(job, table)?, path };
    let block = |(): &mut (), number: usize| {
        let size = (deals - number as u64 * BLOCK).min(BLOCK);
        sampler.block(Stream::Block(number).of(seed), size as usize)
    };
    let mut all = Outcomes::new(table);
    job.fold(
        0..deals.div_ceil(BLOCK) as usize,
        || (),
        block,
        |more| {
            for (sums, more) in all.by_winners.iter_mut().zip(more.by_winners) {
                *sums = [sums[0] + more[0], sums[1] + more[1]];
            }
            all.holdings.iter_mut().zip(&more.holdings).for_each(|(sums, more)| sums.add(more));
            all.spreads.iter_mut().zip(&more.spreads).for_each(|(sums, more)| sums.add(more));
        },
    )?;

    let Outcomes { by_winners, holdings, spreads } = all;
    let mut tally = Tally { deals, seed: Some(seed), holdings, spreads, ..Tally::new(table) };
    let outcomes = || (0u32..).zip(&by_winners).skip(1);
    outcomes().for_each(|(winners, sums)| tally.credit_all(winners, sums[0]));
    for (seat, sums) in tally.seats.iter_mut().enumerate() {
        let mean = sums.share / tally.mass;
        let spread = outcomes().map(|(winners, [_, squares])| {
            let share = f64::from(winners >> seat & 1) / f64::from(winners.count_ones());
            squares * (share - mean).powi(2)
        });
        sums.variance = spread.sum::<f64>() * deals as f64 / (deals - 1).max(1) as f64;
    }
    Ok(tally)
}
