//! Counting five-card boards by their ranks, as if flushes did not exist. Then, suit by suit, the
//! boards on which someone has a flush are taken back, and counted again as they are.

use std::marker::PhantomData;

use super::holes::{AnyFive, Hole, LowestRanks, TwoAndThree};
use super::spot::Spot;
use super::winners::{Winners, Wins};
use crate::cards::{CardSet, Rank, Suit, choose};
use crate::eval::{Multiples, Rules};
use crate::odds::patterns::{Patterns, rank_counts};
use crate::simd::{Kernel, Lanes, Path};

/// Whether suits can at most raise a hand to a flush, and there are enough boards for that to pay.
pub fn applies(spot: &Spot) -> bool {
    let ranking = spot.rules.ranking();
    let flushes_hurt = ranking.is_lowball() && ranking.has_straights_and_flushes();
    spot.board.is_empty() && ranking.has_kickers() && !flushes_hurt
}

/// Known hands before the flop, and the cards that are left for the board.
#[derive(Clone, Copy)]
pub struct ByPatterns<'a> {
    pub rules: Rules,
    pub holes: &'a [CardSet],
    pub pool: CardSet,
}

impl ByPatterns<'_> {
    pub fn count(self, path: Path) -> Wins {
        match (self.rules.plays_two_hole_cards(), self.rules.splits_the_pot()) {
            _ if self.rules.ranking().is_lowball() => self.count_as::<LowestRanks, false>(path),
            (false, false) => self.count_as::<AnyFive, false>(path),
            (false, true) => self.count_as::<AnyFive, true>(path),
            (true, false) => self.count_as::<TwoAndThree, false>(path),
            (true, true) => self.count_as::<TwoAndThree, true>(path),
        }
    }

    fn count_as<H: Hole, const SPLITS: bool>(self, path: Path) -> Wins {
        path.run(Count::<H, SPLITS>(self, PhantomData))
    }
}

/// The ranks of up to two cards from outside a suit, and the ways to draw them.
fn off_suit_draws(counts: &[u8; 16], size: usize) -> Vec<([u16; 2], u16)> {
    let left = |rank: Rank| u16::from(counts[rank.index() + 1]);
    let mut draws = Vec::with_capacity(91);
    match size {
        0 => draws.push(([0, 0], 1)),
        1 => draws.extend(Rank::all().map(|rank| ([rank.bit(), 0], left(rank)))),
        _ => {
            for a in Rank::all() {
                draws.push(([a.bit(); 2], choose(left(a).into(), 2) as u16));
                draws.extend(
                    Rank::all().take(a.index()).map(|b| ([a.bit(), b.bit()], left(a) * left(b))),
                );
            }
        }
    }
    draws.retain(|draw| draw.1 > 0);
    draws
}

/// Lists the subsets of `ranks` by their size, up to five.
#[inline(always)]
fn list_subsets(ranks: u16, by_size: &mut [Vec<u16>; 6]) {
    by_size.iter_mut().for_each(Vec::clear);
    by_size[0].push(0);
    for bit in Rank::all().map(Rank::bit).filter(|bit| ranks & bit != 0) {
        for size in (1..=5).rev() {
            let (smaller, larger) = by_size.split_at_mut(size);
            larger[0].extend(smaller[size - 1].iter().map(|subset| subset | bit));
        }
    }
}

/// Each kind of hand and of pot has a loop of its own.
struct Count<'a, H, const SPLITS: bool>(ByPatterns<'a>, PhantomData<H>);

impl<H: Hole, const SPLITS: bool> Kernel for Count<'_, H, SPLITS> {
    type Output = Wins;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Wins {
        let ByPatterns { rules, holes, pool } = self.0;
        let (scale, players, none) = (rules.scale(), holes.len(), L::splat(0));
        let mut held = Vec::with_capacity(players);
        for &hole in holes {
            held.push(H::prepare::<L>(scale, hole));
        }
        let (mut counted, mut taken_back) =
            (Winners::<L>::new(players, SPLITS), Winners::<L>::new(players, SPLITS));
        let (mut strengths, mut flushes) = (vec![none; players], vec![none; players]);
        let mut lows = vec![none; if SPLITS { players } else { 0 }];
        let lows = if SPLITS { &mut lows[..] } else { &mut [] };

        let (patterns, counts) = (Patterns::of_size(5), rank_counts(pool));
        for start in (0..patterns.count()).step_by(L::WIDTH) {
            H::rank_all(scale, &held, patterns.load(start), &mut strengths, lows);
            counted.add(&strengths, lows, patterns.ways(start, &counts));
        }

        let nothing = Multiples { once: none, twice: none, thrice: none, four_times: none };
        let mut by_size: [Vec<u16>; 6] = Default::default();
        for suit in Suit::ALL {
            let needs = |hole: &CardSet| H::flush_needs(hole.suit(suit).count_ones() as usize);
            let Some(fewest) = holes.iter().filter_map(needs).min() else { continue };
            list_subsets(pool.suit(suit), &mut by_size);
            for (size, suited_parts) in by_size.iter_mut().enumerate().skip(fewest) {
                let draws = off_suit_draws(&rank_counts(pool - CardSet::of_suit(suit)), 5 - size);
                suited_parts.resize(suited_parts.len().next_multiple_of(L::WIDTH), 0);
                for parts in suited_parts.chunks_exact(L::WIDTH) {
                    let parts = L::load(parts);
                    for (flush, hole) in flushes.iter_mut().zip(holes) {
                        *flush = none;
                        if needs(hole).is_some_and(|needed| needed <= size) {
                            *flush = H::flush(scale, L::splat(hole.suit(suit)), parts);
                        }
                    }
                    for &([a, b], ways) in &draws {
                        let weights = L::splat(ways).without(parts.is_zero());
                        let board = Multiples { once: parts, ..nothing }
                            .with(L::splat(a))
                            .with(L::splat(b));
                        H::rank_all(scale, &held, board, &mut strengths, lows);
                        taken_back.add(&strengths, lows, weights);
                        for (strength, &flush) in strengths.iter_mut().zip(&flushes) {
                            *strength = strength.max(flush);
                        }
                        counted.add(&strengths, lows, weights);
                    }
                }
            }
        }
        counted.finish().minus(&taken_back.finish())
    }
}
