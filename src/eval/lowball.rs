//! The strengths of a vector of low hands. Each search goes straight to the cards that count.

use super::kernel::{lowest_few, number_of_set, strengths_of_parts, strengths_of_ranks};
use super::ranking::ACE_TO_FIVE;
use super::{Multiples, Scale};
use crate::cards::choose;
use crate::simd::{Lanes, Lookup};

/// The ranks with the ace moved below the two.
#[inline(always)]
fn ace_low<L: Lanes>(ranks: L) -> L {
    ((ranks << 1) & L::splat(0x1fff)) | (ranks >> 12)
}

#[inline(always)]
fn each_ace_low<L: Lanes>([a, b, c, d]: [L; 4]) -> [L; 4] {
    [ace_low(a), ace_low(b), ace_low(c), ace_low(d)]
}

#[inline(always)]
fn without_lowest<const COUNT: usize, L: Lanes>(mut ranks: L) -> L {
    for _ in 0..COUNT {
        ranks = ranks.drop_lowest();
    }
    ranks
}

#[inline(always)]
fn lowest<const COUNT: usize, L: Lanes>(ranks: L) -> L {
    ranks ^ without_lowest::<COUNT, L>(ranks)
}

/// One card of each of `ranks`, made up to five with the repeats of `held` that hurt least.
#[inline(always)]
fn made_up_to_five<L: Lanes>(ranks: L, held: Multiples<L>) -> Multiples<L> {
    let missing = L::splat(5) - ranks.count_ones();
    let twice = lowest_few::<2, L>(held.twice & ranks, missing);
    let missing = missing - twice.count_ones();
    Multiples {
        once: ranks,
        twice,
        thrice: held.thrice.lowest() & missing.exceeds(L::splat(0)),
        four_times: held.four_times & missing.exceeds(L::splat(1)),
    }
}

/// The kernel numbers the highest hand last, and lowball the lowest.
#[inline(always)]
fn upside_down<L: Lanes>(scale: &Scale, number: L) -> L {
    L::splat(scale.strengths() + 1) - number
}

/// The lowest five of five to seven cards, with a low ace and no straights or flushes.
#[inline(always)]
pub fn ace_to_five<L: Lanes>(scale: &Scale, suits: [L; 4]) -> L {
    let (held, none) = (Multiples::of_suits(each_ace_low(suits)), L::splat(0));
    let five = made_up_to_five(lowest::<5, L>(held.once), held);
    upside_down(scale, strengths_of_parts(scale, five, none, none, none))
}

/// The lowest five of five to seven cards, where a straight or a flush is a high hand.
#[inline(always)]
pub fn deuce_to_seven<L: Lanes>(scale: &Scale, suits: [L; 4]) -> L {
    let (held, none) = (Multiples::of_suits(suits), L::splat(0));
    // Five ranks must be a flush if each is held in the long suit alone.
    let mut suited = none;
    for suit in suits {
        suited = suited | (suit & suit.count_ones().exceeds(L::splat(4)));
    }
    suited = suited.without(held.twice);

    let from_fourth = without_lowest::<3, L>(held.once);
    let (fourth, from_fifth) = (from_fourth.lowest(), from_fourth.drop_lowest());
    let (fifth, sixth) = (from_fifth.lowest(), from_fifth.drop_lowest().lowest());
    let four = held.once ^ from_fifth;

    // The sixth rank breaks a straight. Failing that the lowest pair does, in place of a rank.
    let is_straight = fifth.equals(four.lowest() << 4);
    let mut ranks = four | is_straight.without(sixth.is_zero()).select(sixth, fifth);
    let given_up = held.twice.lowest().equals(fifth).select(fourth, fifth);
    ranks = ranks ^ (given_up & is_straight & sixth.is_zero()).without(held.twice.is_zero());

    // The lowest rank of another suit breaks a flush, in place of the highest that it can replace.
    let other = held.once.without(suited).lowest();
    let mixed = other.equals(fifth).select(ranks ^ fourth, four) | other;
    let is_suited = ranks.without(suited).is_zero();
    ranks = is_suited.without(other.is_zero()).select(mixed, ranks);

    let flush = ranks & is_suited & other.is_zero();
    upside_down(scale, strengths_of_ranks(scale, made_up_to_five(ranks, held), flush, none))
}

/// The strength of just five cards under either five-card ranking, from their ranks and those of
/// their flush (or 0).
#[inline(always)]
pub fn five_of_ranks<L: Lanes>(scale: &Scale, held: Multiples<L>, flush: L) -> L {
    if scale.ranking.has_straights_and_flushes() {
        return upside_down(scale, strengths_of_ranks(scale, held, flush, L::splat(0)));
    }
    ace_to_five(scale, [held.once, held.twice, held.thrice, held.four_times])
}

/// For each number of cards that count, the strength of the best badugi hand with so many.
const BADUGI_TOPS: Lookup = {
    let (mut tops, mut size, mut top) = (Lookup::EMPTY, 1, 0);
    while size <= 4 {
        top += choose(13, size) as u16;
        tops.set(size, top);
        size += 1;
    }
    tops
};

/// The best cards with no rank or suit twice, among at most four.
#[inline(always)]
pub fn badugi<L: Lanes>(scale: &Scale, suits: [L; 4]) -> L {
    let (suits, none) = (each_ace_low(suits), L::splat(0));
    // A suit with one card has no choice. Each other suit gives its lowest rank that is still free.
    let (mut alone, mut chosen, mut sum) = (none, none, none);
    for suit in suits {
        alone = alone | (suit & suit.drop_lowest().is_zero());
    }
    for suit in suits {
        let choice = suit.without(alone).lowest();
        (chosen, sum) = (chosen | choice, sum + choice);
    }
    // Where two suits of two cards choose one rank, either can give way.
    let lowest_two = lowest::<2, L>(Multiples::of_suits(suits).once);
    let ranks = chosen.equals(sum).select(alone | chosen, lowest_two);
    ranks.count_ones().pick(&BADUGI_TOPS) - number_of_set(scale, ranks)
}

/// The ranks from the ace to the eight, in that order, of the cards in each lane.
#[inline(always)]
pub fn low_ranks<L: Lanes>([a, b, c, d]: [L; 4]) -> L {
    ace_low(a | b | c | d) & L::splat(0xff)
}

/// What each half of a mask of five [`low_ranks`] adds to its number. The lower half holds the
/// first of the five, and the upper half the last, so neither depends on the other.
const LOW_TERMS: [[u8; 16]; 2] = {
    let (mut terms, mut entry) = ([[0; 16]; 2], 0);
    while entry < 16 * 4 {
        let (bits, bit) = (entry / 4, entry % 4);
        if bits >> bit & 1 == 1 {
            let above = (bits as u8 >> bit >> 1).count_ones() as usize;
            terms[0][bits] += choose(bit, (bits as u8).count_ones() as usize - above) as u8;
            terms[1][bits] += choose(bit + 4, 5 - above) as u8;
        }
        entry += 1;
    }
    terms
};

/// The ace-to-five strength of the lowest five of some [`low_ranks`], or 0 where there are fewer.
#[inline(always)]
pub fn eight_or_better<L: Lanes>(ranks: L) -> L {
    let from_fifth = without_lowest::<4, L>(ranks);
    let five = ranks ^ from_fifth.drop_lowest();
    let number = (five & L::splat(15)).look_up(&LOW_TERMS[0]) + (five >> 4).look_up(&LOW_TERMS[1]);
    (L::splat(ACE_TO_FIVE.strengths()) - number).without(from_fifth.is_zero())
}

/// The same, from exactly two of the [`low_ranks`] of the `hole` and three of the `board`.
#[inline(always)]
pub fn eight_or_better_of_two_and_three<L: Lanes>(hole: L, board: L) -> L {
    // A rank on both sides can come from whichever has a place left.
    let one_sided = lowest::<2, L>(hole.without(board)) | lowest::<3, L>(board.without(hole));
    eight_or_better(one_sided | (hole & board))
}
