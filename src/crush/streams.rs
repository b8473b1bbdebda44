//! The sub-streams of a game's seed. Stored games depend on them, so none ever moves.

use crate::rng::{Rng, SEED_BOUND, derive};

/// The refills of the move after so many were `played`. Each move has a stream of its own, so
/// that undoing a move rewinds its refills.
pub fn refills(seed: u64, played: usize) -> u64 {
    derive(seed, played as u64)
}

/// The seed of the copy that a strategy is shown after so many moves were `played`.
pub fn shown_copy(seed: u64, played: usize) -> u64 {
    derive(seed, (1 << 32) + played as u64)
}

/// A built-in strategy's random swap, at a `moment` that differs from move to move.
pub fn random_swap(seed: u64, moment: u64) -> u64 {
    derive(seed, moment.wrapping_add(2 << 32))
}

/// The seed of the game that a player goes on to: the next level, or another try.
pub fn next_game(seed: u64) -> u64 {
    derive(seed, 3 << 32)
}

/// The seed of an environment's episode, so many `later` than its first. They count down from
/// the far end.
pub fn episode(seed: u64, later: u64) -> u64 {
    if later == 0 { seed } else { derive(seed, later.wrapping_neg()) }
}

/// The seeds of the refills that a hint imagines. A game's own are below [`SEED_BOUND`], so these
/// are never the real ones.
pub fn imagined_refills() -> impl FnMut() -> u64 {
    let mut seeds = Rng::new(0);
    move || seeds.bits() | SEED_BOUND
}
