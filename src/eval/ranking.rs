//! The rankings: what makes one hand better than another.

use super::{Category, Scale};
use crate::cards::Rank;

/// Where the ace stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ace {
    High,
    /// High, and also low in the lowest straight.
    Either,
    Low,
}

/// What decides within a category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TieBreak {
    Kickers,
    /// The combination's top card, and then a heart on top of a straight.
    Hearts,
}

/// Which hand wins. Each goal has its own search for the cards that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Highest,
    /// The lowest, where straights and flushes count against a hand.
    Lowest,
    /// The lowest, where only ranks count.
    LowestRanks,
    /// The most cards with no rank or suit twice, then the lowest.
    Badugi,
}

/// A deck, and an order of its hands.
#[derive(Clone, Copy, Debug)]
pub struct Ranking {
    pub(super) lowest_rank: Rank,
    /// The categories from the lowest, whichever end wins.
    pub(super) order: [Category; 9],
    pub(super) ace: Ace,
    pub(super) tie_break: TieBreak,
    pub(super) goal: Goal,
}

const USUAL: Ranking = Ranking {
    lowest_rank: Rank::TWO,
    order: Category::ALL,
    ace: Ace::Either,
    tie_break: TieBreak::Kickers,
    goal: Goal::Highest,
};

const FLUSH_OVER_FULL_HOUSE: [Category; 9] = {
    let mut order = Category::ALL;
    order.swap(Category::Flush as usize, Category::FullHouse as usize);
    order
};

pub(super) static STANDARD: Scale = Scale::new(USUAL);
pub(super) static FRENCH: Scale = Scale::new(Ranking { tie_break: TieBreak::Hearts, ..USUAL });
pub(super) static FRENCH_32: Scale =
    Scale::new(Ranking { lowest_rank: Rank::SEVEN, ace: Ace::High, ..FRENCH.ranking });
pub(super) static SHORT_DECK: Scale =
    Scale::new(Ranking { lowest_rank: Rank::SIX, order: FLUSH_OVER_FULL_HOUSE, ..USUAL });
pub(super) static ACE_TO_FIVE: Scale =
    Scale::new(Ranking { ace: Ace::Low, goal: Goal::LowestRanks, ..USUAL });
pub(super) static DEUCE_TO_SEVEN: Scale =
    Scale::new(Ranking { ace: Ace::High, goal: Goal::Lowest, ..USUAL });
pub(super) static BADUGI: Scale =
    Scale::new(Ranking { ace: Ace::Low, goal: Goal::Badugi, ..USUAL });

impl Ranking {
    /// Whether the lower hand wins.
    #[inline]
    pub const fn is_lowball(&self) -> bool {
        !matches!(self.goal, Goal::Highest)
    }

    /// Whether a hand is its cards with no rank or suit twice.
    pub const fn is_badugi(&self) -> bool {
        matches!(self.goal, Goal::Badugi)
    }

    /// Whether straights and flushes count, for a hand or against it.
    pub const fn has_straights_and_flushes(&self) -> bool {
        matches!(self.goal, Goal::Highest | Goal::Lowest)
    }

    /// Whether kickers count. Where they do not, hearts do.
    #[inline]
    pub const fn has_kickers(&self) -> bool {
        matches!(self.tie_break, TieBreak::Kickers)
    }

    /// The place of `rank` among the ranks, from 0. A low ace stands below the two.
    pub const fn height(&self, rank: Rank) -> usize {
        if matches!(self.ace, Ace::Low) { (rank.index() + 1) % 13 } else { rank.index() }
    }

    /// Its categories, from the weakest. Some may have no hands.
    pub const fn categories(&self) -> [Category; 9] {
        let (mut categories, mut place) = (self.order, 0);
        while self.is_lowball() && place < 9 {
            categories[place] = self.order[8 - place];
            place += 1;
        }
        categories
    }
}
