//! How a ranking numbers its five-card classes.
//!
//! A class is its category, its *matched* ranks (those of its pairs, its three or its four) and its
//! *side* ranks (the others that count). Sets of ranks are numbered in the combinatorial number
//! system, which orders them from the highest rank down, as poker does:
//!
//! `strength = base + number(matched) * stride + number(side ranks, matched ones left out)`
//!
//! Lowball counts down from the other end.

use super::Category;
use super::ranking::{Ace, Ranking};
use crate::cards::{Rank, choose};
use crate::simd::Lookup;

/// A five-card class under some rule set, from 1. The better hand has the higher one.
pub type Strength = u16;

/// In a rank's bit times this, bits 16 to 19 differ for each rank. They are zero for the lowest,
/// as for no rank at all, and neither adds anything to a set's number.
pub(super) const RANK_HASH: u16 = 0x9ae0;

/// How many sets of ranks there are.
pub(super) const SETS: usize = 1 << 13;

/// The kernel's code for each category. Four of a kind has two: with and without another pair.
pub(super) const SHAPES: [Category; 11] = {
    use Category::*;
    [
        HighCard, // Unused, because a table's first entry must be zero.
        HighCard,
        Pair,
        TwoPair,
        ThreeOfAKind,
        FullHouse,
        FourOfAKind,
        FourOfAKind,
        Straight,
        Flush,
        StraightFlush,
    ]
};

/// The constants of one category.
#[derive(Clone, Copy)]
pub(super) struct Band {
    /// Wraps below zero where the lowest side ranks do not number 0.
    pub base: u16,
    pub stride: u16,
    pub sides: u16,
}

/// The numbering of one ranking.
pub struct Scale {
    pub(super) ranking: Ranking,
    /// Where a low ace stands in a mask of ranks that is shifted up by one, or 0.
    pub(super) low_ace: u16,
    pub(super) bands: [Band; 9],
    /// `hashed_terms[i]` has what each rank adds to a set's number as its `i`-th lowest.
    pub(super) hashed_terms: [Lookup; 5],
    /// The bands by shape.
    pub(super) shape_base: Lookup,
    pub(super) shape_stride: Lookup,
    pub(super) shape_sides: Lookup,
    /// The number of each set of at most five ranks, for one hand, and for lanes that cannot shuffle.
    pub(super) set_numbers: [u16; SETS],
    /// Each category with its highest strength, from the weakest.
    tops: [(Category, Strength); 9],
}

/// A category's band, with `base` the number of its lowest class, and how many classes it has.
const fn measure(category: Category, rules: &Ranking) -> (Band, u16) {
    const fn ways(n: u16, k: usize) -> u16 {
        choose(n as usize, k) as u16
    }
    let ranks = 13 - rules.lowest_rank.index() as u16;
    let low_straights = matches!(rules.ace, Ace::Either) as u16;
    let straights = (ranks - 4 + low_straights) * rules.has_straights_and_flushes() as u16;
    let (kickers, none) = (rules.has_kickers() as u16, Band { base: 0, stride: 0, sides: 0 });
    let (matched, sides) = match category {
        Category::HighCard if rules.is_badugi() => {
            return (none, ways(ranks, 1) + ways(ranks, 2) + ways(ranks, 3) + ways(ranks, 4));
        }
        _ if rules.is_badugi() => return (none, 0),
        Category::Flush if !rules.has_straights_and_flushes() => return (none, 0),
        Category::Straight | Category::StraightFlush => {
            let suits = 2 - kickers;
            let lowest = (4 - low_straights) * suits;
            return (Band { base: lowest, stride: 0, sides: 1 }, straights * suits);
        }
        Category::HighCard | Category::Flush if rules.has_kickers() => {
            return (Band { base: 0, stride: 0, sides: 5 }, ways(ranks, 5) - straights);
        }
        // Five ranks that make no straight reach at least the sixth.
        Category::HighCard | Category::Flush => {
            return (Band { base: 5, stride: 0, sides: 1 }, ranks - 5);
        }
        Category::Pair => (1, 3 * kickers),
        Category::TwoPair => (2, kickers),
        Category::ThreeOfAKind => (1, 2 * kickers),
        Category::FullHouse => (1, 1),
        Category::FourOfAKind => (1, kickers),
    };
    let stride = ways(ranks - matched, sides as usize);
    (Band { base: 0, stride, sides }, ways(ranks, matched as usize) * stride)
}

impl Scale {
    pub(super) const fn new(rules: Ranking) -> Self {
        let (lowest, ace_plays_low) = (rules.lowest_rank.index(), matches!(rules.ace, Ace::Either));
        let mut scale = Self {
            ranking: rules,
            low_ace: (ace_plays_low as u16) << lowest,
            bands: [Band { base: 0, stride: 0, sides: 0 }; 9],
            hashed_terms: [Lookup::EMPTY; 5],
            shape_base: Lookup::EMPTY,
            shape_stride: Lookup::EMPTY,
            shape_sides: Lookup::EMPTY,
            set_numbers: [0; SETS],
            tops: [(Category::HighCard, 0); 9],
        };

        let (mut place, mut below, mut weaker) = (0, 0u16, 0);
        while place < 9 {
            let category = rules.order[place];
            let (mut band, classes) = measure(category, &rules);
            band.base = (below + 1).wrapping_sub(band.base);
            below += classes;
            scale.bands[category as usize] = band;
            let category = rules.categories()[place];
            weaker += measure(category, &rules).1;
            scale.tops[place] = (category, weaker);
            place += 1;
        }

        let mut shape = 1;
        while shape < SHAPES.len() {
            let band = scale.bands[SHAPES[shape] as usize];
            scale.shape_base.set(shape, band.base);
            scale.shape_stride.set(shape, band.stride);
            scale.shape_sides.set(shape, band.sides);
            shape += 1;
        }

        let (mut entry, mut terms) = (lowest * 5, [[0; 13]; 5]);
        while entry < 13 * 5 {
            let (rank, nth) = (entry / 5, entry % 5);
            let mut term = choose(rank - lowest, nth + 1) as u16;
            if nth == 4 && rank - lowest > 4 && rules.has_straights_and_flushes() {
                // Skip the straights below: each is the last set with its top rank, and the one
                // with a low ace is the first set with an ace.
                let low_straight = rank == Rank::ACE.index() && ace_plays_low;
                term -= (rank - lowest - 4) as u16 + low_straight as u16;
            }
            terms[nth][rank] = term;
            scale.hashed_terms[nth].set(((RANK_HASH as usize) << rank >> 16) % 16, term);
            entry += 1;
        }

        let mut set: usize = 1;
        while set < SETS {
            let (top, below) = (set.ilog2() as usize, set.count_ones() as usize - 1);
            if below < 5 {
                scale.set_numbers[set] = scale.set_numbers[set ^ 1 << top] + terms[below][top];
            }
            set += 1;
        }
        scale
    }

    #[inline(always)]
    pub(super) fn number_of_set(&self, ranks: u16) -> u16 {
        self.set_numbers[usize::from(ranks) % SETS]
    }

    /// The number of classes, which is the highest strength.
    pub const fn strengths(&self) -> Strength {
        self.tops[8].1
    }

    /// Adds to `counts` how many of `strengths` have each category, from the weakest.
    pub fn count_by_place(&self, strengths: &[Strength], counts: &mut [u64; 9]) {
        for strengths in strengths.chunks(4096) {
            let mut below = 0;
            for (count, &(_, top)) in counts.iter_mut().zip(&self.tops) {
                let at_most: u16 =
                    strengths.iter().map(|&s| u16::from(s as i16 <= top as i16)).sum();
                *count += u64::from(at_most - below);
                below = at_most;
            }
        }
    }

    /// What makes one of its hands better than another.
    #[inline(always)]
    pub fn ranking(&self) -> &Ranking {
        &self.ranking
    }

    /// The category of a strength from 1 to [`Self::strengths`].
    #[inline]
    pub fn category(&self, strength: Strength) -> Category {
        let place = self.tops[..8].iter().filter(|&&(_, top)| top < strength).count();
        self.tops[place].0
    }
}
