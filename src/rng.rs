//! The one seeded generator, its bounded draw and its shuffle.
//!
//! A seed must give the same games in every release. So only the named generator comes from
//! rand: seeding, bounded draws and shuffling, which rand may change, are defined here.

use rand::{Rng as _, SeedableRng, TryRng, rngs::SysRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::error::{Error, Result};

/// Seeds that we make stay below this, so that they survive a float in pandas or JSON.
pub const SEED_BOUND: u64 = 1 << 53;

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64's output function: a bijection that spreads every bit over the word.
#[inline]
pub fn mix(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// The seed of sub-stream `index` of `seed`, below [`SEED_BOUND`].
#[inline]
pub fn derive(seed: u64, index: u64) -> u64 {
    let stream = mix(seed ^ 0x6a09_e667_f3bc_c909);
    mix(stream.wrapping_add(index.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA))) % SEED_BOUND
}

/// The sub-streams of a seed in the card games and the simulations. Their numbers never change.
/// Those of a game of Number Crush are in [`crate::crush::streams`].
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Of a deck's seed: its shuffle after so many others. The first uses the seed itself.
    Shuffle(u64),
    /// Of a deck's seed: the new stock that the discards become for this seat, or turn to draw.
    Discards(usize),
    /// Of a table's seed: its next hand.
    NextHand,
    /// Of the seed of `deal_many`, or of a sample: this block of deals.
    Block(usize),
    /// Of a run's seed: the game of this number.
    Game(u64),
}

impl Stream {
    /// Its seed, as a sub-stream of `seed`.
    #[inline]
    pub fn of(self, seed: u64) -> u64 {
        let index = match self {
            Self::Shuffle(0) => return seed,
            Self::Shuffle(number) | Self::Game(number) => number,
            Self::Block(number) => number as u64,
            Self::Discards(number) => (1 << 32) + number as u64,
            Self::NextHand => 3 << 32,
        };
        derive(seed, index)
    }
}

/// A seed from the operating system. No state is kept, so a forked child draws its own.
pub fn fresh_seed() -> Result<u64> {
    let word = SysRng.try_next_u64().map_err(|cause| {
        Error::Invalid(format!("the system gave no random seed ({cause}); pass seed="))
    })?;
    Ok(word % SEED_BOUND)
}

/// xoshiro256++, seeded through SplitMix64.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The stream of `seed`.
    #[inline]
    pub fn new(seed: u64) -> Self {
        let mut state = [0; 32];
        for (step, word) in (1u64..).zip(state.chunks_exact_mut(8)) {
            let counter = seed.wrapping_add(step.wrapping_mul(GOLDEN_GAMMA));
            word.copy_from_slice(&mix(counter).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, exactly uniform (Lemire's method). `bound` must be positive.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// A number in `[0, 1)`.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Shuffles `items`.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_front(items, items.len());
    }

    /// Settles the first `count` places exactly as [`Self::shuffle`] would, in `count` draws.
    #[inline]
    pub fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len()) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeding_is_splitmix64() {
        // rand_xoshiro seeds from a u64 with its own SplitMix64.
        let mut theirs = Xoshiro256PlusPlus::seed_from_u64(1_234_567);
        let mut ours = Rng::new(1_234_567);
        assert!((0..8).all(|_| ours.bits() == theirs.next_u64()));
    }

    #[test]
    fn every_order_of_four_is_equally_likely() {
        let mut rng = Rng::new(1);
        let mut counts = std::collections::HashMap::new();
        for _ in 0..240_000 {
            let mut items = [0, 1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|n: &f64| (n - 1e4).powi(2) / 1e4).sum();
        assert_eq!(counts.len(), 24);
        assert!(chi_squared < 49.7, "past the 99.9% point for 23 degrees: {chi_squared}");
    }

    #[test]
    fn a_partial_shuffle_starts_like_a_whole_one() {
        let (mut whole, mut front): (Vec<_>, Vec<_>) = (0..52).map(|n| (n, n)).unzip();
        Rng::new(9).shuffle(&mut whole);
        Rng::new(9).shuffle_front(&mut front, 17);
        assert_eq!(whole[..17], front[..17]);
    }

    #[test]
    fn neighbouring_seeds_share_no_sub_stream() {
        let seeds: std::collections::HashSet<_> =
            (0..300).flat_map(|seed| (0..300).map(move |index| derive(seed, index))).collect();
        assert_eq!(seeds.len(), 90_000);
        assert!(seeds.iter().all(|&seed| seed < SEED_BOUND));
    }
}
