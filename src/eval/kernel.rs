//! The strengths of a vector of high hands, with no branch on the cards.
//!
//! Each lane holds five to seven cards. A lane with anything else gives a meaningless number.

use super::scale::RANK_HASH;
use super::{Multiples, Scale};
use crate::cards::{CardSet, Suit};
use crate::simd::Lanes;

const BELOW_THE_ACE: u16 = (1 << 12) - 1;

// Places in `scale::SHAPES`.
const FULL_HOUSE: u16 = 5;
pub(super) const FOUR_AND_PAIR: u16 = 7;
pub(super) const FLUSH: u16 = 9;
pub(super) const STRAIGHT_FLUSH: u16 = 10;

/// The strengths of hands given as their masks of ranks by suit.
#[inline(always)]
pub fn strengths<L: Lanes>(scale: &Scale, suits: [L; 4]) -> L {
    strengths_and_sizes(scale, suits).0
}

/// The same, with the number of cards in each lane, which the search for a flush yields anyway.
#[inline(always)]
pub fn strengths_and_sizes<L: Lanes>(scale: &Scale, suits: [L; 4]) -> (L, L) {
    let (mut flush, mut sizes, mut last_is_flush) = (L::splat(0), L::splat(0), L::splat(0));
    for suit in suits {
        let size = suit.count_ones();
        last_is_flush = size.exceeds(L::splat(4));
        flush = flush | (suit & last_is_flush);
        sizes = sizes + size;
    }
    // A heart tops a straight flush only if the flush is in hearts, the last suit.
    let hearts = suits[Suit::Hearts as usize] & (flush.is_zero() | last_is_flush);
    (strengths_of_ranks(scale, Multiples::of_suits(suits), flush, hearts), sizes)
}

/// The strengths of hands given as their ranks, the ranks of their flush (or 0), and those of the
/// hearts that could top their straight.
#[inline(always)]
pub fn strengths_of_ranks<L: Lanes>(scale: &Scale, held: Multiples<L>, flush: L, hearts: L) -> L {
    let ranks = flush | (held.once & flush.is_zero());
    let low_ace = ranks.exceeds(L::splat(BELOW_THE_ACE)) & L::splat(scale.low_ace);
    let one_below = (ranks << 1) | low_ace;
    let two_below = one_below & (one_below << 1);
    // Each straight's top. All but the highest are dropped later, as spare side ranks.
    let straight_tops = ranks & two_below & (two_below << 2);
    strengths_of_parts(scale, held, flush, straight_tops, hearts)
}

/// The same, given the tops of their straights.
#[inline(always)]
pub(super) fn strengths_of_parts<L: Lanes>(
    scale: &Scale,
    held: Multiples<L>,
    flush: L,
    straight_tops: L,
    hearts: L,
) -> L {
    let (no_flush, no_straight) = (flush.is_zero(), straight_tops.is_zero());
    let ranks = flush | (held.once & no_flush);
    // Seven cards cannot hold a straight or a flush and also a full house or four of a kind.
    let by_matches = no_flush & no_straight;

    let (upper_pairs, upper_three) = (held.twice.drop_lowest(), held.thrice.drop_lowest());
    let (no_three, no_four) = (held.thrice.is_zero(), held.four_times.is_zero());
    // These choices add to a subset, because a blend costs AVX2 more than two plain operations.
    let pairs = upper_pairs | (held.twice & upper_pairs.drop_lowest().is_zero());
    let three = upper_three | (held.thrice & upper_three.is_zero());
    let matched = (held.four_times | ((three | (pairs & no_three)) & no_four)) & by_matches;

    // A mask is -1, so each thing that the hand lacks takes it down the list of shapes. With
    // no straight and no flush it has come to `FOUR_AND_PAIR`, and only then do its matches count.
    let lacks = no_three + no_four;
    let lacks = held.twice.is_zero() + upper_pairs.is_zero() + lacks + lacks;
    let shape = L::splat(STRAIGHT_FLUSH) + no_straight + no_flush + no_flush + (lacks & by_matches);

    let others = ranks.without(shape.equals(L::splat(FULL_HOUSE)).without(held.twice)) ^ matched;
    let sides = straight_tops | (others & no_straight);
    let wanted = shape.look_up(scale.shape_sides.bytes());
    let spare = sides.count_ones() - wanted;
    let (first_of_matched, sides) = split_class(scale, shape, matched, sides);

    let (terms, one) = (&scale.hashed_terms, L::splat(1));
    let side_number = if scale.ranking.has_kickers() {
        // At most two are spare.
        let sides = sides & (sides - spare.min(one));
        number_of_set(scale, sides & (sides - (spare >> 1)))
    } else {
        let side = highest(sides);
        let top = hash(side).pick_byte(&terms[0]) * wanted;
        let heart = one + (side & hearts).is_zero();
        top + (top + heart).without(no_straight)
    };
    first_of_matched + side_number
}

/// The strength of a class with kickers, from just the ranks that count.
#[inline(always)]
pub(super) fn number_of_class<L: Lanes>(scale: &Scale, shape: L, matched: L, sides: L) -> L {
    let (first_of_matched, sides) = split_class(scale, shape, matched, sides);
    first_of_matched + number_of_set(scale, sides)
}

/// What the shape and the matched ranks add to a strength, and the side ranks without their gaps.
#[inline(always)]
fn split_class<L: Lanes>(scale: &Scale, shape: L, matched: L, mut sides: L) -> (L, L) {
    let (terms, one) = (&scale.hashed_terms, L::splat(1));
    let upper = matched.drop_lowest();
    let lower = matched ^ upper;
    // Close the gap that each matched rank leaves, the upper first.
    sides = (sides + (sides & (upper - one))) >> 1;
    sides = (sides + (sides & (lower - one))) >> 1;
    let number = if const { L::SHUFFLES } {
        hash(lower).pick_byte(&terms[0]) + hash(upper).pick_byte(&terms[1])
    } else {
        number_of_set(scale, matched)
    };
    (shape.pick(&scale.shape_base) + number * shape.look_up(scale.shape_stride.bytes()), sides)
}

/// The number of a set of at most five `ranks`.
#[inline(always)]
pub(super) fn number_of_set<L: Lanes>(scale: &Scale, mut ranks: L) -> L {
    if const { !L::SHUFFLES } {
        return ranks.gather(&scale.set_numbers);
    }
    let (terms, mut number) = (&scale.hashed_terms, L::splat(0));
    for table in &terms[..3] {
        let rest = ranks.drop_lowest();
        number = number + hash(ranks ^ rest).pick_byte(table);
        ranks = rest;
    }
    let fifth = ranks.drop_lowest();
    number + hash(ranks ^ fifth).pick(&terms[3]) + hash(fifth).pick(&terms[4])
}

/// A table entry for a lane with one rank's bit, and the entry 0 for an empty lane.
#[inline(always)]
fn hash<L: Lanes>(bit: L) -> L {
    bit.mul_high_by_even(RANK_HASH)
}

#[inline(always)]
fn highest<L: Lanes>(mut ranks: L) -> L {
    for shift in [1, 2, 4, 8] {
        ranks = ranks | (ranks >> shift);
    }
    ranks ^ (ranks >> 1)
}

/// The lowest `count` bits of each lane, but no more than `MOST`.
#[inline(always)]
pub(super) fn lowest_few<const MOST: u16, L: Lanes>(bits: L, count: L) -> L {
    let mut rest = bits;
    for taken in 0..MOST {
        rest = rest & (rest + count.exceeds(L::splat(taken)));
    }
    bits ^ rest
}

/// The union of two vectors of sets.
#[inline(always)]
pub fn union<L: Lanes>(a: [L; 4], b: [L; 4]) -> [L; 4] {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

/// One set in every lane.
#[inline(always)]
pub fn splat_set<L: Lanes>(set: CardSet) -> [L; 4] {
    let [a, b, c, d] = set.suits();
    [L::splat(a), L::splat(b), L::splat(c), L::splat(d)]
}
