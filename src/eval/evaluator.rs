//! The choice of kernel for a rule set.

use super::kernel::{splat_set, strengths, union};
use super::lowball::{self, low_ranks};
use super::ranking::Goal;
use super::{Need, Rules, Scale, Strength, omaha, strength_of_set};
use crate::cards::CardSet;
use crate::error::Result;
use crate::simd::{Lanes, One};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    /// Among all the cards, for the goal of the ranking.
    AnyCards,
    TwoAndThree,
    LowOfAnyCards,
    LowOfTwoAndThree,
}

/// Gives valid hands one kind of strength: one hand, a vector of them, or many.
///
/// ```
/// use pokercrush::cards::parse_cards;
/// use pokercrush::eval::{Evaluator, Rules};
///
/// let (hole, board) = (parse_cards("As Ks")?, parse_cards("Qs Js Ts 2d 2h")?);
/// // A royal flush is the best of the 7,462 classes of five cards.
/// assert_eq!(Evaluator::new(Rules::Standard).one(hole.set(), board.set()), 7462);
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Evaluator {
    search: Search,
    pub(super) scale: &'static Scale,
}

impl Evaluator {
    /// For the strengths of `rules`. Under hi-lo rules those are the high hands'.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        let search =
            if rules.plays_two_hole_cards() { Search::TwoAndThree } else { Search::AnyCards };
        Self { search, scale: rules.scale() }
    }

    /// For the ace-to-five strengths of the low hands, or 0, if `rules` split the pot.
    #[inline]
    pub fn of_lows(rules: Rules) -> Option<Self> {
        let search = match rules.plays_two_hole_cards() {
            true => Search::LowOfTwoAndThree,
            false => Search::LowOfAnyCards,
        };
        rules.splits_the_pot().then_some(Self { search, scale: Rules::AceToFive.scale() })
    }

    /// For the argument `low=`, which only hi-lo rules take.
    pub fn asked(rules: Rules, low: bool) -> Result<Self> {
        if low {
            rules.require("low=True", &[Need::LowHalf])?;
        }
        Ok(Self::of_lows(rules).filter(|_| low).unwrap_or(Self::new(rules)))
    }

    /// For the best cards of a set under `scale`, whoever holds them.
    #[inline]
    pub(super) fn of_sets(scale: &'static Scale) -> Self {
        Self { search: Search::AnyCards, scale }
    }

    /// Whether it seeks the highest five of any cards, which has kernels and loops of its own.
    #[inline(always)]
    pub fn is_highest_five(self) -> bool {
        self.search == Search::AnyCards && !self.scale.ranking.is_lowball()
    }

    /// The strength of one hand.
    #[inline]
    pub fn one(self, own: CardSet, board: CardSet) -> Strength {
        if self.is_highest_five() {
            return strength_of_set(self.scale, own | board);
        }
        self.in_one_lane(own, board)
    }

    #[inline(never)]
    pub(super) fn in_one_lane(self, own: CardSet, board: CardSet) -> Strength {
        self.with_every_kernel::<One>(splat_set(own), splat_set(board)).value()
    }

    /// The strengths of a vector of hands. This is a call, so a loop that knows its rules should
    /// hold their kernel instead.
    #[inline(always)]
    pub fn lanes<L: Lanes>(self, own: [L; 4], board: [L; 4]) -> L {
        L::out_of_line(
            #[inline(always)]
            || self.with_every_kernel(own, board),
        )
    }

    #[inline(always)]
    fn with_every_kernel<L: Lanes>(self, own: [L; 4], board: [L; 4]) -> L {
        let (scale, all) = (self.scale, union(own, board));
        match (self.search, scale.ranking.goal) {
            (Search::AnyCards, Goal::Highest) => strengths(scale, all),
            (Search::AnyCards, Goal::Lowest) => lowball::deuce_to_seven(scale, all),
            (Search::AnyCards, Goal::LowestRanks) => lowball::ace_to_five(scale, all),
            (Search::AnyCards, Goal::Badugi) => lowball::badugi(scale, all),
            (Search::TwoAndThree, _) => {
                let (hole, board) = (omaha::Hole::new(scale, own), omaha::Board::new(scale, board));
                omaha::strengths(scale, &hole, &board)
            }
            (Search::LowOfAnyCards | Search::LowOfTwoAndThree, _) => self.low_lanes(own, board),
        }
    }

    /// The same for one of [`Self::of_lows`], without the other kernels.
    #[inline(always)]
    pub fn low_lanes<L: Lanes>(self, own: [L; 4], board: [L; 4]) -> L {
        if self.search == Search::LowOfTwoAndThree {
            return lowball::eight_or_better_of_two_and_three(low_ranks(own), low_ranks(board));
        }
        lowball::eight_or_better(low_ranks(union(own, board)))
    }
}
