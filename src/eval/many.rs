//! The strengths of many hands that are known to be valid.

use super::kernel::{splat_set, strengths, union};
use super::{Evaluator, Scale, Strength};
use crate::cards::CardSet;
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// Ranks each of `sets` together with the cards of `shared`: five to seven in all.
#[inline]
pub fn rank_sets(scale: &'static Scale, sets: &[CardSet], shared: CardSet, out: &mut [Strength]) {
    if scale.ranking.is_lowball() {
        return Evaluator::of_sets(scale).many(sets, &[shared], &mut out[..sets.len()]);
    }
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

impl Evaluator {
    /// Ranks `own[i]` with `boards[i]` into `out[i]`. Where either has one entry, it serves all.
    pub fn many(self, own: &[CardSet], boards: &[CardSet], out: &mut [Strength]) {
        match (own, boards) {
            _ if !self.is_highest_five() => {
                Path::current().run(RankHands { evaluator: self, own, boards, out });
            }
            (sets, &[shared]) | (&[shared], sets) => rank_sets(self.scale, sets, shared, out),
            _ => {
                const BLOCK: usize = 256;
                let mut sets = [CardSet::EMPTY; BLOCK];
                let blocks = own.chunks(BLOCK).zip(boards.chunks(BLOCK));
                for ((own, boards), out) in blocks.zip(out.chunks_mut(BLOCK)) {
                    for ((set, &own), &board) in sets.iter_mut().zip(own).zip(boards) {
                        *set = own | board;
                    }
                    rank_sets(self.scale, &sets[..own.len()], CardSet::EMPTY, out);
                }
            }
        }
    }
}

pub(super) struct RankHands<'a> {
    pub evaluator: Evaluator,
    pub own: &'a [CardSet],
    pub boards: &'a [CardSet],
    pub out: &'a mut [Strength],
}

/// The vector of sets from `start` on, or the only set in every lane.
#[inline(always)]
fn sets_from<L: Lanes>(sets: &[CardSet], start: usize) -> [L; 4] {
    if let &[only] = sets {
        return splat_set(only);
    }
    let (mut sets, mut padded) = (&sets[start..], None);
    if sets.len() < L::WIDTH {
        let padded = padded.insert([CardSet::EMPTY; MAX_LANES]);
        padded[..sets.len()].copy_from_slice(sets);
        sets = padded;
    }
    L::load_sets(sets)
}

impl Kernel for RankHands<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut last = [0; MAX_LANES];
        for (nth, out) in self.out.chunks_mut(L::WIDTH).enumerate() {
            let start = nth * L::WIDTH;
            let (own, board) = (sets_from::<L>(self.own, start), sets_from(self.boards, start));
            let strengths = self.evaluator.lanes(own, board);
            if out.len() == L::WIDTH {
                strengths.store(out);
            } else {
                strengths.store(&mut last);
                out.copy_from_slice(&last[..out.len()]);
            }
        }
    }
}
