//! Every way to complete the board, for players whose cards are all known.

use super::table::Table;
use super::winners::Winners;
use crate::cards::{CardSet, Rank, Suit, choose};
use crate::error::Result;
use crate::eval::kernel::strengths_of_ranks;
use crate::eval::{Evaluator, Multiples, Scale, SeatSet, Settlement, settle};
use crate::odds::patterns::{Patterns, rank_counts};
use crate::odds::subsets::Subsets;
use crate::parallel::Job;
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// Whether suits matter only through flushes, and there are enough boards for that to pay.
pub fn patterns_apply(table: &Table) -> bool {
    table.board.is_empty()
        && table.rules.ranking().has_kickers()
        && Evaluator::new(table.rules).is_highest_five()
}

/// The number of boards from `pool` that each of `holes` wins, as [`Winners::finish`] lists them.
pub fn count(job: &Job, table: &Table, holes: &[CardSet], pool: CardSet) -> Result<Vec<i64>> {
    if patterns_apply(table) {
        return Ok(Path::current().run(ByPatterns { scale: table.rules.scale(), holes, pool }));
    }
    Path::current().run(OneByOne { job, table, holes, pool })
}

/// Calls `visit` with the winners of each board from `pool`, where `lows` take half of the pot.
pub fn settle_each(
    job: &Job,
    table: &Table,
    lows: Evaluator,
    holes: &[CardSet],
    pool: CardSet,
    mut visit: impl FnMut(Settlement),
) -> Result<()> {
    let (mut boards, mut ranked) = (Vec::new(), Vec::new());
    for (head, tails) in Subsets::new(pool, table.to_come(), 3).groups() {
        job.checkpoint()?;
        boards.clear();
        boards.extend(tails.iter().map(|&tail| table.board | head | tail));
        let count = boards.len();
        ranked.resize(2 * count * holes.len(), 0);
        for (&hole, out) in holes.iter().zip(ranked.chunks_exact_mut(2 * count.max(1))) {
            Evaluator::new(table.rules).many(&[hole], &boards, &mut out[..count]);
            lows.many(&[hole], &boards, &mut out[count..]);
        }
        for board in 0..count {
            let strengths = |seat| [0, 1].map(|half| ranked[(2 * seat + half) * count + board]);
            visit(settle(SeatSet::first(holes.len()), strengths));
        }
    }
    Ok(())
}

/// Ranks every board. This holds under all rules that split no pot.
pub(super) struct OneByOne<'a> {
    pub job: &'a Job<'a>,
    pub table: &'a Table,
    pub holes: &'a [CardSet],
    pub pool: CardSet,
}

impl Kernel for OneByOne<'_> {
    type Output = Result<Vec<i64>>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        const BATCH: usize = 16 * MAX_LANES;
        let Self { job, table, holes, pool } = self;
        let mut winners = Winners::<L>::new(holes.len());
        let width =
            (choose(pool.len(), table.to_come()) as usize).next_multiple_of(MAX_LANES).min(BATCH);
        let (mut ranked, mut weights) = (vec![0; width * holes.len()], vec![0; width]);
        let (mut boards, mut strengths) =
            (Vec::with_capacity(width), vec![L::splat(0); holes.len()]);
        for (head, tails) in Subsets::new(pool, table.to_come(), 3).groups() {
            if !head.is_empty() {
                job.checkpoint()?;
            }
            for tails in tails.chunks(width) {
                boards.clear();
                boards.extend(tails.iter().map(|&tail| table.board | head | tail));
                for (&hole, out) in holes.iter().zip(ranked.chunks_exact_mut(width)) {
                    Evaluator::new(table.rules).many(&[hole], &boards, &mut out[..boards.len()]);
                }
                weights[..boards.len()].fill(1);
                weights[boards.len()..].fill(0);
                for start in (0..boards.len()).step_by(L::WIDTH) {
                    for (strength, ranked) in strengths.iter_mut().zip(ranked.chunks_exact(width)) {
                        *strength = L::load(&ranked[start..]);
                    }
                    winners.add(&strengths, L::load(&weights[start..]));
                }
            }
        }
        Ok(winners.finish())
    }
}

/// Counts five-card boards by their ranks as if flushes did not exist. Then, suit by suit, it takes
/// back the boards on which someone has a flush, and counts those again as they are.
pub(super) struct ByPatterns<'a> {
    pub scale: &'a Scale,
    pub holes: &'a [CardSet],
    pub pool: CardSet,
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

impl Kernel for ByPatterns<'_> {
    type Output = Vec<i64>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<i64> {
        let Self { scale, holes, pool } = self;
        let (players, none) = (holes.len(), L::splat(0));
        let held: Vec<_> = holes.iter().map(|hole| Multiples::of_suits(hole.suits())).collect();
        let (mut counted, mut taken_back) =
            (Winners::<L>::new(players), Winners::<L>::new(players));
        let mut strengths = vec![none; players];

        let (patterns, counts) = (Patterns::of_size(5), rank_counts(pool));
        for start in (0..patterns.count()).step_by(L::WIDTH) {
            for (strength, &held) in strengths.iter_mut().zip(&held) {
                *strength = strengths_of_ranks(scale, patterns.with::<L>(start, held), none, none);
            }
            counted.add(&strengths, patterns.ways(start, &counts));
        }

        let nothing = Multiples { once: none, twice: none, thrice: none, four_times: none };
        let (mut with_suited, mut flushes) = (vec![nothing; players], vec![none; players]);
        let mut by_size: [Vec<u16>; 6] = Default::default();
        for suit in Suit::ALL {
            let in_suit = pool & CardSet::of_suit(suit);
            let own = |player: usize| holes[player].suit(suit);
            let longest = (0..players).map(|player| own(player).count_ones()).max().unwrap_or(0);
            list_subsets(pool.suit(suit), &mut by_size);
            for (size, suited_parts) in by_size.iter_mut().enumerate().skip(5 - longest as usize) {
                let draws = off_suit_draws(&rank_counts(pool - in_suit), 5 - size);
                suited_parts.resize(suited_parts.len().next_multiple_of(L::WIDTH), 0);
                for parts in suited_parts.chunks_exact(L::WIDTH) {
                    let parts = L::load(parts);
                    for player in 0..players {
                        let (once, twice) =
                            (L::splat(held[player].once), L::splat(held[player].twice));
                        with_suited[player] = Multiples { once, twice, ..nothing }.with(parts);
                        flushes[player] = none;
                        if own(player).count_ones() as usize + size >= 5 {
                            let flush = parts | L::splat(own(player));
                            flushes[player] = strengths_of_ranks(scale, nothing, flush, none);
                        }
                    }
                    for &([a, b], ways) in &draws {
                        let weights = L::splat(ways).without(parts.is_zero());
                        for (strength, held) in strengths.iter_mut().zip(&with_suited) {
                            let all = held.with(L::splat(a)).with(L::splat(b));
                            *strength = strengths_of_ranks(scale, all, none, none);
                        }
                        taken_back.add(&strengths, weights);
                        for (strength, &flush) in strengths.iter_mut().zip(&flushes) {
                            *strength = strength.max(flush);
                        }
                        counted.add(&strengths, weights);
                    }
                }
            }
        }
        counted
            .finish()
            .into_iter()
            .zip(taken_back.finish())
            .map(|(all, back)| all - back)
            .collect()
    }
}
