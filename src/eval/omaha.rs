//! The best hand of exactly two hole cards and three of the board, found without trying any five.
//!
//! The work does not grow with the number of hole cards. A [`Hole`] and a [`Board`] are prepared
//! apart, so that one of either can meet many of the other.
//!
//! Masks of ranks are *mirrored* here, with the ace at bit 0, because the lowest bit is far
//! cheaper to find than the highest.

use super::kernel::{FLUSH, FOUR_AND_PAIR, STRAIGHT_FLUSH, lowest_few, number_of_class};
use super::{Category, Multiples, Scale};
use crate::simd::Lanes;

#[inline(always)]
fn mirrored<L: Lanes>(ranks: L) -> L {
    ranks.reverse_bits() >> 3
}

/// One side's part in the straights.
#[derive(Clone, Copy)]
struct Run<L> {
    /// Its ranks, with an ace at the low end too.
    ranks: L,
    /// The tops of the straights to which it could give its share of the cards.
    tops: L,
}

impl<L: Lanes> Run<L> {
    #[inline(always)]
    fn new<const SHARE: usize>(scale: &Scale, ranks: L) -> Self {
        let ranks = ranks | ((ranks & L::splat(1)) * L::splat(scale.low_ace.reverse_bits() >> 2));
        let in_reach =
            Multiples::of_suits([ranks, ranks >> 1, ranks >> 2, ranks >> 3]).with(ranks >> 4);
        Self { ranks, tops: if SHARE == 2 { in_reach.twice } else { in_reach.thrice } }
    }

    /// If the two sides cover a straight, and each has its share of it, they can divide it so.
    #[inline(always)]
    fn straight_tops(self, other: Self) -> L {
        let ranks = self.ranks | other.ranks;
        let twos = ranks & (ranks >> 1);
        twos & (twos >> 2) & (ranks >> 4) & self.tops & other.tops
    }
}

/// A player's hole cards in each lane: three or more.
#[derive(Clone, Copy)]
pub struct Hole<L> {
    suits: [L; 4],
    once: L,
    twice: L,
    run: Run<L>,
}

impl<L: Lanes> Hole<L> {
    /// From the masks of the four suits.
    #[inline(always)]
    pub fn new(scale: &Scale, [a, b, c, d]: [L; 4]) -> Self {
        let suits = [mirrored(a), mirrored(b), mirrored(c), mirrored(d)];
        let Multiples { once, twice, .. } = Multiples::of_suits(suits);
        Self { suits, once, twice, run: Run::new::<2>(scale, once) }
    }
}

/// A board of three to five cards in each lane.
#[derive(Clone, Copy)]
pub struct Board<L> {
    once: L,
    twice: L,
    thrice: L,
    run: Run<L>,
    /// For each suit, the mask of the lanes with fewer than three of it.
    lacks_suit: [L; 4],
    /// Its cards of the one suit of which it has three or more.
    suited: L,
    suited_run: Run<L>,
}

impl<L: Lanes> Board<L> {
    /// From the masks of the four suits.
    #[inline(always)]
    pub fn new(scale: &Scale, suits: [L; 4]) -> Self {
        let (mut lacks_suit, mut suited) = (suits, L::splat(0));
        for (lacks, suit) in lacks_suit.iter_mut().zip(suits) {
            *lacks = suit.drop_lowest().drop_lowest().is_zero();
            suited = suited | suit.without(*lacks);
        }
        let held = Multiples::of_suits(suits);
        let (once, suited) = (mirrored(held.once), mirrored(suited));
        Self {
            once,
            twice: mirrored(held.twice),
            thrice: mirrored(held.thrice),
            run: Run::new::<3>(scale, once),
            lacks_suit,
            suited,
            suited_run: Run::new::<3>(scale, suited),
        }
    }

    /// From its ranks alone, as if it had no three of a suit.
    #[inline(always)]
    pub fn of_ranks(scale: &Scale, held: Multiples<L>) -> Self {
        let (once, none) = (mirrored(held.once), L::splat(0));
        Self {
            once,
            twice: mirrored(held.twice),
            thrice: mirrored(held.thrice),
            run: Run::new::<3>(scale, once),
            lacks_suit: [L::splat(u16::MAX); 4],
            suited: none,
            suited_run: Run { ranks: none, tops: none },
        }
    }
}

/// The best groups of one rank, and how many more cards each side then gives.
struct Groups<L> {
    first: L,
    second: L,
    /// Masks.
    no_three: L,
    no_four: L,
    from_hole: L,
    from_board: L,
}

impl<L: Lanes> Groups<L> {
    /// The largest group of the highest rank, then the highest pair that the cards left can make.
    #[inline(always)]
    fn new(hole: &Hole<L>, board: &Board<L>) -> Self {
        let (zero, one, two) = (L::splat(0), L::splat(1), L::splat(2));
        let across = hole.once & board.once;
        let fours = (hole.twice & board.twice) | (hole.once & board.thrice);
        // A pocket pair fills three on the board, which beats any three that the board's pair makes.
        let unfilled = board.thrice.is_zero() | hole.twice.is_zero();
        let threes =
            board.thrice | (hole.once & board.twice & unfilled) | (hole.twice & board.once);
        // A pocket pair goes only with a pair on the board. Without one, two lower pairs beat it.
        let two_across = board.twice.is_zero().without(across.drop_lowest().is_zero());
        let twos = across | (hole.twice | board.twice).without(two_across);
        let (no_two, no_three, no_four) = (twos.is_zero(), threes.is_zero(), fours.is_zero());
        let first = no_four.select(no_three.select(twos, threes), fours).lowest();

        // A mask is -1. A group takes every hole card of its rank, up to two.
        let from_hole = zero - (first & hole.once).is_zero() - (first & hole.twice).is_zero();
        let from_board = one - no_four - no_three - no_two - no_two - from_hole;
        let pairs = (hole.twice & from_hole.exceeds(one))
            | (across & from_hole.min(from_board).exceeds(zero))
            | (board.twice & from_board.exceeds(one));
        let second = pairs.without(first).lowest();

        let taken = two + (second & hole.once).is_zero() + (second & hole.twice).is_zero();
        let from_board = from_board + taken - two.without(second.is_zero());
        Self { first, second, no_three, no_four, from_hole: from_hole - taken, from_board }
    }
}

/// The strength of each lane's hand, under a ranking of high hands with kickers.
#[inline(always)]
pub fn strengths<L: Lanes>(scale: &Scale, hole: &Hole<L>, board: &Board<L>) -> L {
    let Groups { first, second, no_three, no_four, from_hole, from_board } =
        Groups::new(hole, board);
    let (no_second, lacks) = (second.is_zero(), no_three + no_four);
    let no_full_house = no_three | no_second;
    let groups_shape = L::splat(FOUR_AND_PAIR) + first.is_zero() + no_second + lacks + lacks;

    let mut suited = L::splat(0);
    for (suit, lacks) in hole.suits.into_iter().zip(board.lacks_suit) {
        suited = suited | suit.without(lacks);
    }
    let flush_is_higher = scale.ranking.order[Category::FullHouse as usize] == Category::Flush;
    let open_to_flush = no_four & (no_full_house | L::splat(u16::MAX * u16::from(flush_is_higher)));
    let is_flush = open_to_flush.without(suited.drop_lowest().is_zero());

    let suited_tops = Run::new::<2>(scale, suited).straight_tops(board.suited_run);
    let plain_tops =
        (hole.run.straight_tops(board.run) & no_four & no_full_house).without(is_flush);
    let no_straight_flush = suited_tops.is_zero();
    let top = no_straight_flush.select(plain_tops, suited_tops).lowest();
    let no_straight = top.is_zero();

    // A flush is five side ranks, taken from the two sides as kickers are.
    let grouped = first | second;
    let of_hole = is_flush.select(suited, hole.once.without(grouped));
    let of_board = is_flush.select(board.suited, board.once.without(grouped));
    let kickers = lowest_few::<2, L>(of_hole, is_flush.select(L::splat(2), from_hole))
        | lowest_few::<3, L>(of_board, is_flush.select(L::splat(3), from_board));

    let sides = no_straight.select((no_full_house | is_flush).select(kickers, second), top);
    let matched = ((first | (second & no_three)) & no_straight).without(is_flush);
    let shape = no_straight.select(
        is_flush.select(L::splat(FLUSH), groups_shape),
        L::splat(STRAIGHT_FLUSH) + no_straight_flush + no_straight_flush,
    );
    number_of_class(scale, shape, mirrored(matched), mirrored(sides))
}
