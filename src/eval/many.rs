//! The strengths of many hands that are known to be valid.

use super::kernel::{best_of_two_and_three, splat_set, strengths, union};
use super::{Rules, Scale, Strength};
use crate::cards::CardSet;
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// Ranks each of `sets` together with the cards of `shared`: five to seven in all.
#[inline]
pub fn rank_sets(scale: &Scale, sets: &[CardSet], shared: CardSet, out: &mut [Strength]) {
    Path::current().run(RankSets { scale, sets, shared, out });
}

pub(super) struct RankSets<'a> {
    pub scale: &'a Scale,
    pub sets: &'a [CardSet],
    pub shared: CardSet,
    pub out: &'a mut [Strength],
}

impl Kernel for RankSets<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let shared = splat_set::<L>(self.shared);
        let (sets, out) = (self.sets, &mut self.out[..self.sets.len()]);
        let (mut last_sets, mut last_out) = ([CardSet::EMPTY; MAX_LANES], [0; MAX_LANES]);
        let whole = sets.len() - sets.len() % L::WIDTH;
        let left = sets.len() - whole;
        last_sets[..left].copy_from_slice(&sets[whole..]);
        let last = (&last_sets[..left.next_multiple_of(L::WIDTH)], &mut last_out[..]);
        for (sets, out) in [(&sets[..whole], &mut *out), last] {
            for (sets, out) in sets.chunks_exact(L::WIDTH).zip(out.chunks_exact_mut(L::WIDTH)) {
                strengths(self.scale, union(L::load_sets(sets), shared)).store(out);
            }
        }
        out[whole..].copy_from_slice(&last_out[..left]);
    }
}

/// Ranks `own[i]` with `boards[i]` under any rules. Where either has one entry, it serves all.
/// Where two hole cards play, the boards must be of one size.
pub fn rank_hands(rules: Rules, own: &[CardSet], boards: &[CardSet], out: &mut [Strength]) {
    let scale = rules.scale();
    match (own, boards) {
        _ if rules.plays_two_hole_cards() => {
            Path::current().run(RankTwoAndThree { scale, own, boards, out });
        }
        (sets, &[shared]) | (&[shared], sets) => rank_sets(scale, sets, shared, out),
        _ => {
            const BLOCK: usize = 256;
            let mut sets = [CardSet::EMPTY; BLOCK];
            let blocks = own.chunks(BLOCK).zip(boards.chunks(BLOCK));
            for ((own, boards), out) in blocks.zip(out.chunks_mut(BLOCK)) {
                for ((set, &own), &board) in sets.iter_mut().zip(own).zip(boards) {
                    *set = own | board;
                }
                rank_sets(scale, &sets[..own.len()], CardSet::EMPTY, out);
            }
        }
    }
}

pub(super) struct RankTwoAndThree<'a> {
    pub scale: &'a Scale,
    pub own: &'a [CardSet],
    pub boards: &'a [CardSet],
    pub out: &'a mut [Strength],
}

/// Spreads the sets from `start` on over `cards`, one card of each in each.
#[inline(always)]
fn split_into_cards<L: Lanes>(sets: &[CardSet], start: usize, cards: &mut [[L; 4]]) {
    let mut lanes = [sets[0]; MAX_LANES];
    if sets.len() > 1 {
        let count = (sets.len() - start).min(L::WIDTH);
        lanes[..count].copy_from_slice(&sets[start..start + count]);
    }
    let mut left = L::load_sets(&lanes);
    for card in cards {
        let mut wanting = L::splat(u16::MAX);
        for suit in 0..4 {
            card[suit] = (left[suit] ^ left[suit].drop_lowest()) & wanting;
            wanting = wanting & left[suit].is_zero();
            left[suit] = left[suit] ^ card[suit];
        }
    }
}

impl Kernel for RankTwoAndThree<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let board_size = self.boards.first().map_or(0, |board| board.len());
        debug_assert!(self.boards.iter().all(|board| board.len() == board_size));
        let (mut hole, mut board) = ([[L::splat(0); 4]; 4], [[L::splat(0); 4]; 5]);
        let mut best = [0; MAX_LANES];
        for (block, out) in self.out.chunks_mut(L::WIDTH).enumerate() {
            split_into_cards(self.own, block * L::WIDTH, &mut hole);
            split_into_cards(self.boards, block * L::WIDTH, &mut board[..board_size]);
            best_of_two_and_three(self.scale, &hole, &board[..board_size]).store(&mut best);
            out.copy_from_slice(&best[..out.len()]);
        }
    }
}
