//! How known hole cards meet a board of which only the ranks are given, for each kind of hand.

use crate::cards::CardSet;
use crate::eval::kernel::{splat_set, strengths_of_ranks};
use crate::eval::lowball::{
    ace_to_five, eight_or_better, eight_or_better_of_two_and_three, low_ranks,
};
use crate::eval::{Multiples, Scale, omaha};
use crate::simd::Lanes;

/// A way to make a hand of hole cards and a board.
pub trait Hole {
    /// Hole cards, in every lane.
    type Prepared<L: Lanes>;

    fn prepare<L: Lanes>(scale: &Scale, hole: CardSet) -> Self::Prepared<L>;

    /// Writes each player's strength as if flushes did not exist, and as many of their `lows` as
    /// there is room for.
    fn rank_all<L: Lanes>(
        scale: &Scale,
        holes: &[Self::Prepared<L>],
        board: Multiples<L>,
        strengths: &mut [L],
        lows: &mut [L],
    );

    /// How many board cards of a suit make a flush for a player who holds `own` of it.
    fn flush_needs(own: usize) -> Option<usize>;

    /// The strength of the flush that these ranks of one suit make.
    fn flush<L: Lanes>(scale: &Scale, own: L, board: L) -> L;
}

#[inline(always)]
fn in_one_suit<L: Lanes>(ranks: L) -> [L; 4] {
    [ranks, L::splat(0), L::splat(0), L::splat(0)]
}

/// The highest five of two hole cards and the board.
pub struct AnyFive;

impl Hole for AnyFive {
    /// The ranks held once and twice.
    type Prepared<L: Lanes> = [L; 2];

    #[inline(always)]
    fn prepare<L: Lanes>(_: &Scale, hole: CardSet) -> [L; 2] {
        let held = Multiples::of_suits(hole.suits());
        [L::splat(held.once), L::splat(held.twice)]
    }

    #[inline(always)]
    fn rank_all<L: Lanes>(
        scale: &Scale,
        holes: &[[L; 2]],
        board: Multiples<L>,
        strengths: &mut [L],
        lows: &mut [L],
    ) {
        let none = L::splat(0);
        for (strength, &[once, twice]) in strengths.iter_mut().zip(holes) {
            *strength = strengths_of_ranks(scale, board.with(once).with(twice), none, none);
        }
        for (low, &[once, _]) in lows.iter_mut().zip(holes) {
            *low = eight_or_better(low_ranks(in_one_suit(board.once | once)));
        }
    }

    #[inline(always)]
    fn flush_needs(own: usize) -> Option<usize> {
        Some(5 - own)
    }

    #[inline(always)]
    fn flush<L: Lanes>(scale: &Scale, own: L, board: L) -> L {
        let none = L::splat(0);
        strengths_of_ranks(scale, Multiples::of_suits([none; 4]), own | board, none)
    }
}

/// The lowest five of two hole cards and the board, where suits do not count.
pub struct LowestRanks;

impl Hole for LowestRanks {
    type Prepared<L: Lanes> = [L; 2];

    #[inline(always)]
    fn prepare<L: Lanes>(scale: &Scale, hole: CardSet) -> [L; 2] {
        AnyFive::prepare(scale, hole)
    }

    #[inline(always)]
    fn rank_all<L: Lanes>(
        scale: &Scale,
        holes: &[[L; 2]],
        board: Multiples<L>,
        strengths: &mut [L],
        _: &mut [L],
    ) {
        for (strength, &[once, twice]) in strengths.iter_mut().zip(holes) {
            let all = board.with(once).with(twice);
            *strength = ace_to_five(scale, [all.once, all.twice, all.thrice, all.four_times]);
        }
    }

    #[inline(always)]
    fn flush_needs(_: usize) -> Option<usize> {
        None
    }

    #[inline(always)]
    fn flush<L: Lanes>(_: &Scale, _: L, _: L) -> L {
        L::splat(0)
    }
}

/// Exactly two hole cards and three of the board.
pub struct TwoAndThree;

impl Hole for TwoAndThree {
    /// The cards, and their low ranks.
    type Prepared<L: Lanes> = (omaha::Hole<L>, L);

    #[inline(always)]
    fn prepare<L: Lanes>(scale: &Scale, hole: CardSet) -> Self::Prepared<L> {
        (omaha::Hole::new(scale, splat_set(hole)), low_ranks(splat_set(hole)))
    }

    #[inline(always)]
    fn rank_all<L: Lanes>(
        scale: &Scale,
        holes: &[Self::Prepared<L>],
        board: Multiples<L>,
        strengths: &mut [L],
        lows: &mut [L],
    ) {
        let (high, low) =
            (omaha::Board::of_ranks(scale, board), low_ranks(in_one_suit(board.once)));
        for (strength, hole) in strengths.iter_mut().zip(holes) {
            *strength = omaha::strengths(scale, &hole.0, &high);
        }
        for (strength, hole) in lows.iter_mut().zip(holes) {
            *strength = eight_or_better_of_two_and_three(hole.1, low);
        }
    }

    #[inline(always)]
    fn flush_needs(own: usize) -> Option<usize> {
        (own >= 2).then_some(3)
    }

    #[inline(always)]
    fn flush<L: Lanes>(scale: &Scale, own: L, board: L) -> L {
        let hole = omaha::Hole::new(scale, in_one_suit(own));
        omaha::strengths(scale, &hole, &omaha::Board::new(scale, in_one_suit(board)))
    }
}
