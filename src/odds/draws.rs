//! What some kept cards become after every possible draw to five.

use super::patterns::{Patterns, rank_counts};
use crate::cards::{CardSet, Rank, Suit};
use crate::eval::kernel::strengths_of_ranks;
use crate::eval::{Multiples, Rules, Scale, Strength, lowball, strength_of_set};
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// For each rank pattern of a draw: its ways, its strength, and its strength if all of one suit.
#[derive(Default)]
pub struct Draws {
    ways: Vec<u16>,
    pub plain: Vec<Strength>,
    /// 0 where a rank repeats.
    pub suited: Vec<Strength>,
}

struct RankPatterns<'a> {
    scale: &'a Scale,
    kept: CardSet,
    pool: CardSet,
    may_be_suited: bool,
    draws: &'a mut Draws,
}

#[inline(always)]
fn five_of_ranks<L: Lanes>(scale: &Scale, held: Multiples<L>, flush: L) -> L {
    if scale.ranking().is_lowball() {
        return lowball::five_of_ranks(scale, held, flush);
    }
    strengths_of_ranks(scale, held, flush, L::splat(0))
}

impl Kernel for RankPatterns<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let patterns = Patterns::of_size(5 - self.kept.len());
        let (counts, kept) = (rank_counts(self.pool), Multiples::of_suits(self.kept.suits()));
        let (Draws { ways, plain, suited }, none) = (self.draws, L::splat(0));
        for column in [&mut *ways, plain, suited] {
            column.resize(column.len().max(patterns.count() + MAX_LANES), 0);
        }
        for start in (0..patterns.count()).step_by(L::WIDTH) {
            let held = patterns.with::<L>(start, kept);
            patterns.ways::<L>(start, &counts).store(&mut ways[start..]);
            five_of_ranks(self.scale, held, none).store(&mut plain[start..]);
            if self.may_be_suited {
                let strengths = five_of_ranks(self.scale, held, held.once);
                (strengths & held.twice.is_zero()).store(&mut suited[start..]);
            }
        }
    }
}

impl Draws {
    /// Ranks every pattern of a draw from `pool` to `kept`. Hearts count for nothing.
    pub fn rank(&mut self, scale: &Scale, kept: CardSet, pool: CardSet, may_be_suited: bool) {
        Path::current().run(RankPatterns { scale, kept, pool, may_be_suited, draws: self });
    }

    /// Calls `visit` with strengths and how many draws from `pool` give them to `kept`.
    #[inline]
    pub fn count(
        &mut self,
        rules: Rules,
        kept: CardSet,
        pool: CardSet,
        mut visit: impl FnMut(Strength, u32),
    ) {
        let open = Suit::ALL.map(|suit| kept.suit(suit).count_ones() as usize == kept.len());
        let flushes = |drawn: u16| {
            (0..4).filter(|&suit| open[suit] && drawn & !pool.suits()[suit] == 0).count() as u32
        };
        let (flushes, scale) = (open.contains(&true).then_some(flushes), rules.scale());
        if rules.ranking().has_kickers() {
            return self.by_patterns(rules, kept, pool, flushes, visit);
        }
        // Hearts count in straights, which rank patterns cannot tell: those go draw by draw.
        self.by_patterns(rules, kept, pool, flushes, |strength, ways| {
            if !scale.category(strength).is_straight() {
                visit(strength, ways);
            }
        });
        for (&drawn, &plain) in Patterns::of_size(5 - kept.len()).ranks().iter().zip(&self.plain) {
            if scale.category(plain).is_straight() {
                for hand in one_of_each(drawn, pool) {
                    visit(strength_of_set(scale, kept | hand), 1);
                }
            }
        }
    }

    /// Visits each pattern. Of the draws of some distinct ranks, `flushes` tells how many make one.
    #[inline]
    fn by_patterns(
        &mut self,
        rules: Rules,
        kept: CardSet,
        pool: CardSet,
        flushes: Option<impl Fn(u16) -> u32>,
        mut visit: impl FnMut(Strength, u32),
    ) {
        self.rank(rules.scale(), kept, pool, flushes.is_some());
        let ranked = self.ways.iter().zip(&self.plain).zip(&self.suited);
        for (&drawn, ((&ways, &plain), &suited)) in
            Patterns::of_size(5 - kept.len()).ranks().iter().zip(ranked)
        {
            if ways == 0 {
                continue;
            }
            let mut ways = u32::from(ways);
            if let Some(flushes) = flushes.as_ref().filter(|_| suited != 0) {
                let flushes = flushes(drawn);
                visit(suited, flushes);
                ways -= flushes;
            }
            visit(plain, ways);
        }
    }
}

/// Every way to take one card of each of `ranks` from `pool`.
fn one_of_each(ranks: u16, pool: CardSet) -> Vec<CardSet> {
    let mut sets = vec![CardSet::EMPTY];
    for rank in Rank::all().filter(|rank| ranks & rank.bit() != 0) {
        let cards = (pool & CardSet::of_rank(rank)).iter().map(CardSet::of);
        sets = cards.flat_map(|card| sets.iter().map(move |&set| set | card)).collect();
    }
    sets
}
