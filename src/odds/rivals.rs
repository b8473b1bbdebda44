//! What a player wins against the best opponents at each table of a block.

use super::tables::BLOCK;
use crate::cards::CardSet;
use crate::eval::{
    Evaluator, HALF_POT, Rules, Strength, parts_of_half, rank_sets, winning_strength,
};
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// A block in whole vectors. The spare lanes hold the strength 0, which wins nothing.
const ROOM: usize = BLOCK.next_multiple_of(MAX_LANES);

const MAX_OPPONENTS: usize = 6;

/// One seat's strengths at each table, then those of its lows.
#[derive(Clone)]
pub struct Ranked([[Strength; ROOM]; 2]);

impl Ranked {
    pub const NONE: Self = Self([[0; ROOM]; 2]);

    /// Ranks each of `hands` together with the `shared` cards.
    pub fn rank(&mut self, rules: Rules, hands: &[CardSet; BLOCK], shared: CardSet) {
        rank_sets(rules.scale(), hands, shared, &mut self.0[0]);
        if let Some(lows) = Evaluator::of_lows(rules) {
            lows.many(hands, &[shared], &mut self.0[1][..BLOCK]);
        }
    }

    pub fn strengths(&self) -> &[Strength] {
        &self.0[0][..BLOCK]
    }
}

/// For the high hands and then the lows: the opponents' best strength, and how many have it.
pub struct Rivals {
    splits_the_pot: bool,
    best: [[Strength; ROOM]; 2],
    holders: [[u16; ROOM]; 2],
}

impl Rivals {
    pub fn new(rules: Rules) -> Self {
        let none = [[0; ROOM]; 2];
        Self { splits_the_pot: rules.splits_the_pot(), best: none, holders: none }
    }

    /// Finds the best of the `opponents`.
    pub fn lead(&mut self, opponents: &[Ranked]) {
        Path::current().run(FindBest(self, opponents));
    }

    /// How many parts the player takes in all, of which two [`HALF_POT`]s are one pot.
    pub fn winnings(&self, player: &Ranked) -> u32 {
        Path::current().run(Winnings(self, player))
    }
}

struct FindBest<'a>(&'a mut Rivals, &'a [Ranked]);

impl Kernel for FindBest<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let (Self(rivals, opponents), mut strengths) = (self, [L::splat(0); MAX_OPPONENTS]);
        for half in 0..=usize::from(rivals.splits_the_pot) {
            for start in (0..BLOCK).step_by(L::WIDTH) {
                for (strength, ranked) in strengths.iter_mut().zip(opponents) {
                    *strength = L::load(&ranked.0[half][start..]);
                }
                let (best, holders) = winning_strength(&strengths[..opponents.len()]);
                best.store(&mut rivals.best[half][start..]);
                holders.store(&mut rivals.holders[half][start..]);
            }
        }
    }
}

struct Winnings<'a>(&'a Rivals, &'a Ranked);

impl Winnings<'_> {
    /// The player's parts of one half of each pot from `start` on, and whether nobody contests it.
    #[inline(always)]
    fn of_half<L: Lanes>(&self, half: usize, start: usize) -> (L, L) {
        let Self(Rivals { best, holders, .. }, Ranked(ours)) = self;
        let (ours, best) = (L::load(&ours[half][start..]), L::load(&best[half][start..]));
        let holders = L::load(&holders[half][start..]);
        let shared = parts_of_half(holders + L::splat(1)) & ours.equals(best);
        (shared | (L::splat(HALF_POT) & ours.exceeds(best)), (ours | holders).is_zero())
    }
}

impl Kernel for Winnings<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u32 {
        let mut won = 0;
        // Eight pots fit in a lane.
        for first in (0..BLOCK).step_by(8 * L::WIDTH) {
            let mut parts = L::splat(0);
            for start in (first..BLOCK).step_by(L::WIDTH).take(8) {
                let (high, _) = self.of_half::<L>(0, start);
                let mut second = high;
                if self.0.splits_the_pot {
                    let (low, no_low) = self.of_half::<L>(1, start);
                    second = no_low.select(high, low);
                }
                parts = parts + high + second;
            }
            won += parts.sum();
        }
        won
    }
}
