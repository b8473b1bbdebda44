//! Sharing the games of a run between threads.

use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::eval::{Evaluator, Rules, SeatSet, Strength, settle, shares};
use crate::parallel::Job;
use crate::rng::Stream;

/// A thread's turn is at most this many batches, so that progress keeps moving.
const MOST_BATCHES_PER_BLOCK: usize = 256;

/// With this many turns each, threads finish close together.
const BLOCKS_PER_THREAD: usize = 64;

/// A game with its options and strategies: all but the seeds.
pub trait Simulation: Sync {
    /// What a batch of games leaves. Its buffers serve again for the next batch.
    type Outcomes: Default;

    /// How many games to play at once: few enough to stay in the cache, and to end soon.
    fn batch_size(&self) -> usize;

    /// Plays the game of each seed.
    fn play(&self, job: &Job, seeds: &[u64], outcomes: &mut Self::Outcomes) -> Result<()>;

    /// The same, from the game with the number `first`: for one that changes from game to game.
    fn play_from(
        &self,
        _first: u64,
        job: &Job,
        seeds: &[u64],
        outcomes: &mut Self::Outcomes,
    ) -> Result<()> {
        self.play(job, seeds, outcomes)
    }
}

/// Room for the outcomes of consecutive games.
pub trait OutcomeSink<Outcomes>: Send + Sized {
    /// Splits off the room for the first `games`.
    fn take(&mut self, games: usize) -> Self;

    /// Fills the room with the games of `seeds`.
    fn write(self, seeds: &[u64], outcomes: &Outcomes);
}

/// How a batch of poker games ended: game by game, and within a game seat by seat.
#[derive(Debug, Default)]
pub struct Seats {
    /// The strength of each final hand.
    pub strengths: Vec<Strength>,
    /// Under hi-lo rules, the strength of its low, or 0.
    pub lows: Vec<Strength>,
    /// In Hold'em, the hole cards as dealt.
    pub holes: Vec<Card>,
    /// In draw, how many cards were drawn.
    pub drawn: Vec<u8>,
}

impl Seats {
    /// Ranks each seat's `own` cards with its board, or with the only one.
    pub(super) fn rank(&mut self, rules: Rules, own: &[CardSet], boards: &[CardSet]) {
        self.strengths.resize(own.len(), 0);
        Evaluator::new(rules).many(own, boards, &mut self.strengths);
        if let Some(lows) = Evaluator::of_lows(rules) {
            self.lows.resize(own.len(), 0);
            lows.many(own, boards, &mut self.lows);
        }
    }

    /// Writes each seat's share of the pot, in games of so many `players`.
    #[inline(always)]
    pub fn write_shares(&self, players: usize, out: &mut [f64]) {
        let games = out.chunks_exact_mut(players).zip(self.strengths.chunks_exact(players));
        if self.lows.is_empty() {
            for (cells, strengths) in games {
                cells.iter_mut().zip(shares(strengths)).for_each(|(cell, share)| *cell = share);
            }
            return;
        }
        for ((cells, highs), lows) in games.zip(self.lows.chunks_exact(players)) {
            let settled = settle(SeatSet::first(players), |seat| [highs[seat], lows[seat]]);
            cells.iter_mut().enumerate().for_each(|(seat, cell)| *cell = settled.share(seat));
        }
    }
}

/// Consecutive games of a run.
#[derive(Clone, Copy, Debug)]
pub struct Games {
    /// The seed of the run. Game number `n` has its sub-stream `Game(n)`, whoever plays it.
    pub seed: u64,
    /// The number of the first.
    pub first: u64,
    /// How many there are.
    pub count: usize,
}

impl Games {
    /// Plays them into `rows`. Of several errors, the earliest game's is returned.
    pub fn play<S: Simulation>(
        self,
        job: &Job,
        simulation: &S,
        mut rows: impl OutcomeSink<S::Outcomes>,
    ) -> Result<()> {
        let batch = simulation.batch_size();
        let batches = self.count / batch / (job.threads() * BLOCKS_PER_THREAD);
        let block = batch * batches.clamp(1, MOST_BATCHES_PER_BLOCK);
        let blocks = (0..self.count).step_by(block).map(move |start| {
            let numbers = start..self.count.min(start + block);
            (rows.take(numbers.len()), numbers)
        });
        let scratch = || (Vec::new(), S::Outcomes::default());
        job.fold(
            blocks,
            scratch,
            |(seeds, outcomes), (mut rows, numbers)| {
                for start in numbers.clone().step_by(batch) {
                    job.checkpoint()?;
                    seeds.clear();
                    seeds.extend((start..numbers.end.min(start + batch)).map(|n| self.seed_of(n)));
                    simulation.play_from(
                        self.first.wrapping_add(start as u64),
                        job,
                        seeds,
                        outcomes,
                    )?;
                    rows.take(seeds.len()).write(seeds, outcomes);
                }
                Ok(())
            },
            |()| (),
        )
    }

    pub(super) fn seed_of(&self, place: usize) -> u64 {
        Stream::Game(self.first.wrapping_add(place as u64)).of(self.seed)
    }
}

/// Makes `error` name the game in which it arose.
pub(super) fn in_game(seed: u64, error: Error) -> Error {
    error.at(format_args!("in the game with seed {seed}"))
}
