//! The strength of one hand.

use std::ops::{BitAnd, BitOr};

use super::scale::SETS;
use super::{Category, Evaluator, Rules, Scale, Strength};
use crate::cards::{CardSet, Rank, Suit};

/// The ranks that a hand holds at least once, twice, three and four times: masks, or lanes of them.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Multiples<M> {
    pub once: M,
    pub twice: M,
    pub thrice: M,
    pub four_times: M,
}

impl<M: Copy + BitAnd<Output = M> + BitOr<Output = M>> Multiples<M> {
    /// From the masks of the four suits.
    #[inline(always)]
    pub fn of_suits([a, b, c, d]: [M; 4]) -> Self {
        let (either_ab, both_ab, either_cd, both_cd) = (a | b, a & b, c | d, c & d);
        Self {
            once: either_ab | either_cd,
            twice: both_ab | both_cd | (either_ab & either_cd),
            thrice: (both_ab & either_cd) | (both_cd & either_ab),
            four_times: both_ab & both_cd,
        }
    }

    /// With one more card of each of `ranks`.
    #[inline(always)]
    #[must_use]
    pub fn with(self, ranks: M) -> Self {
        Self {
            once: self.once | ranks,
            twice: self.twice | (self.once & ranks),
            thrice: self.thrice | (self.twice & ranks),
            four_times: self.four_times | (self.thrice & ranks),
        }
    }
}

/// The strength of a hand that is known to be valid.
#[inline]
pub fn strength_of(rules: Rules, own: CardSet, board: CardSet) -> Strength {
    Evaluator::new(rules).one(own, board)
}

/// The same, then the strength of its low or else 0, as [`super::settle`] takes them.
#[inline]
pub fn strengths_of(rules: Rules, own: CardSet, board: CardSet) -> [Strength; 2] {
    let low = Evaluator::of_lows(rules).map_or(0, |lows| lows.one(own, board));
    [strength_of(rules, own, board), low]
}

/// The rank on top of the best straight among the ranks of at most seven cards.
pub fn straight_top(scale: &Scale, ranks: u16) -> Option<Rank> {
    let top = Rank::new(straight_tops(scale, ranks).checked_ilog2()? as usize);
    top.filter(|_| scale.ranking.has_straights_and_flushes())
}

/// How many ranks each set has. The processors that every build must serve cannot count bits.
static SET_SIZES: [u8; SETS] = {
    let (mut sizes, mut set) = ([0; SETS], 0);
    while set < SETS {
        sizes[set] = set.count_ones() as u8;
        set += 1;
    }
    sizes
};

#[inline]
fn straight_tops(scale: &Scale, ranks: u16) -> u16 {
    let line = (ranks << 1) | ((ranks >> 12) * scale.low_ace);
    let twos = line & (line >> 1);
    (twos & (twos >> 2) & (line >> 4)) << 3
}

/// The strength of the best five among five to seven cards of the deck, or of a badugi hand.
#[inline]
pub fn strength_of_set(scale: &'static Scale, cards: CardSet) -> Strength {
    if scale.ranking.is_lowball() {
        return Evaluator::of_sets(scale).in_one_lane(cards, CardSet::EMPTY);
    }
    let hearts = cards.suit(Suit::Hearts);
    if let Some(suit) = flush_suit(cards) {
        // Seven cards cannot hold both a flush and a full house or four of a kind.
        let ranks = cards.suit(suit);
        return match straight_tops(scale, ranks) {
            0 => number(scale, Category::Flush, 0, ranks),
            tops => {
                let hearts = if suit == Suit::Hearts { hearts } else { 0 };
                number_straight(scale, Category::StraightFlush, tops, hearts)
            }
        };
    }
    let Multiples { once, twice, thrice, four_times } = Multiples::of_suits(cards.suits());
    let tops = straight_tops(scale, once);
    let upper_pairs = twice & twice.wrapping_sub(1);
    let several_matched = upper_pairs != 0;
    if tops != 0 {
        number_straight(scale, Category::Straight, tops, hearts)
    } else if thrice == 0 {
        let category = Category::ALL[usize::from(twice != 0) + usize::from(several_matched)];
        let pairs =
            if upper_pairs & upper_pairs.wrapping_sub(1) == 0 { twice } else { upper_pairs };
        number(scale, category, pairs, once ^ pairs)
    } else if four_times != 0 {
        number(scale, Category::FourOfAKind, four_times, once ^ four_times)
    } else if several_matched {
        number(scale, Category::FullHouse, highest(thrice), twice ^ highest(thrice))
    } else {
        number(scale, Category::ThreeOfAKind, thrice, once ^ thrice)
    }
}

/// The suit with five cards or more. It counts the four suits at once, inside the word.
#[inline]
fn flush_suit(cards: CardSet) -> Option<Suit> {
    let bits = cards.bits();
    let twos = bits - ((bits >> 1) & 0x5555_5555_5555_5555);
    let fours = (twos & 0x3333_3333_3333_3333) + ((twos >> 2) & 0x3333_3333_3333_3333);
    // Seven cards in all, so no sum outgrows its four bits.
    let counts = fours.wrapping_mul(0x1111);
    let five_or_more = (counts + 0x3000_3000_3000_3000) & 0x8000_8000_8000_8000;
    Suit::ALL.get(five_or_more.trailing_zeros() as usize / 16).copied()
}

#[inline]
fn highest(ranks: u16) -> u16 {
    (1 << (ranks | 1).ilog2()) & ranks
}

#[inline]
fn number_straight(scale: &Scale, category: Category, tops: u16, hearts: u16) -> Strength {
    let mut number = scale.number_of_set(highest(tops));
    if !scale.ranking.has_kickers() {
        number = 2 * number + u16::from(hearts & highest(tops) != 0);
    }
    scale.bands[category as usize].base.wrapping_add(number)
}

/// The formula of [`Scale`], for the best of the `others` as side ranks. It has no branch that
/// depends on the hand, because a wrong guess costs more than the spare steps.
#[inline]
fn number(scale: &Scale, category: Category, matched: u16, others: u16) -> Strength {
    let band = scale.bands[category as usize];
    let upper = matched & matched.wrapping_sub(1);
    let mut sides = others;
    for taken in [upper, matched ^ upper] {
        sides = (sides + (sides & taken.wrapping_sub(1))) >> 1;
    }
    if scale.ranking.has_kickers() {
        // At most two are spare.
        let spare = u16::from(SET_SIZES[usize::from(sides) % SETS]) - band.sides;
        sides &= sides - spare.min(1);
        sides &= sides - spare / 2;
    } else {
        sides = highest(sides) * band.sides;
    }
    let number = scale.number_of_set(matched) * band.stride + scale.number_of_set(sides);
    band.base.wrapping_add(number)
}
