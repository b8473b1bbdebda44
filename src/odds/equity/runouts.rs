//! Every way to complete the board, for players whose cards are all known.

use super::by_patterns::{self, ByPatterns};
use super::spot::Spot;
use super::winners::{Winners, Wins};
use crate::cards::{CardSet, choose};
use crate::error::Result;
use crate::eval::Evaluator;
use crate::odds::subsets::Subsets;
use crate::parallel::Job;
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// What each of `holes` wins of the boards from `pool`.
pub fn count(job: &Job, spot: &Spot, holes: &[CardSet], pool: CardSet) -> Result<Wins> {
    if by_patterns::applies(spot) {
        return Ok(ByPatterns { rules: spot.rules, holes, pool }.count(Path::current()));
    }
    Path::current().run(OneByOne { job, spot, holes, pool })
}

/// Ranks every board. This holds under all rules.
pub(super) struct OneByOne<'a> {
    pub job: &'a Job<'a>,
    pub spot: &'a Spot,
    pub holes: &'a [CardSet],
    pub pool: CardSet,
}

impl Kernel for OneByOne<'_> {
    type Output = Result<Wins>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        const BATCH: usize = 16 * MAX_LANES;
        let Self { job, spot, holes, pool } = self;
        let evaluators = [Some(Evaluator::new(spot.rules)), Evaluator::of_lows(spot.rules)];
        // Each player's high hand, then each one's low.
        let hands = evaluators.iter().flatten().flat_map(|it| holes.iter().map(move |h| (it, *h)));
        let mut winners = Winners::<L>::new(holes.len(), spot.rules.splits_the_pot());
        let width =
            (choose(pool.len(), spot.to_come()) as usize).next_multiple_of(MAX_LANES).min(BATCH);
        let mut strengths = vec![L::splat(0); hands.clone().count()];
        let (mut ranked, mut weights) = (vec![0; width * strengths.len()], vec![0; width]);
        let mut boards = Vec::with_capacity(width);
        for (head, tails) in Subsets::new(pool, spot.to_come(), 3).groups() {
            if !head.is_empty() {
                job.checkpoint()?;
            }
            for tails in tails.chunks(width) {
                boards.clear();
                boards.extend(tails.iter().map(|&tail| spot.board | head | tail));
                for ((evaluator, hole), out) in hands.clone().zip(ranked.chunks_exact_mut(width)) {
                    evaluator.many(&[hole], &boards, &mut out[..boards.len()]);
                }
                weights[..boards.len()].fill(1);
                weights[boards.len()..].fill(0);
                for start in (0..boards.len()).step_by(L::WIDTH) {
                    for (strength, ranked) in strengths.iter_mut().zip(ranked.chunks_exact(width)) {
                        *strength = L::load(&ranked[start..]);
                    }
                    let (highs, lows) = strengths.split_at(holes.len());
                    winners.add(highs, lows, L::load(&weights[start..]));
                }
            }
        }
        Ok(winners.finish())
    }
}
