//! What some kept cards become after every possible draw to five.

use std::sync::OnceLock;

use super::patterns::{Patterns, rank_counts};
use crate::cards::{Card, CardSet, Cards, Rank, Suit, choose};
use crate::eval::kernel::strengths_of_ranks;
use crate::eval::{Multiples, Rules, Scale, Strength, strength_of_set};
use crate::poker::{Hand, keep_discard};
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// For each rank pattern of a draw: its ways, its strength, and its strength if all of one suit.
#[derive(Default)]
pub struct Draws {
    ways: Vec<u16>,
    plain: Vec<Strength>,
    suited: Vec<Strength>,
}

struct RankPatterns<'a> {
    scale: &'a Scale,
    kept: CardSet,
    pool: CardSet,
    may_be_suited: bool,
    draws: &'a mut Draws,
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
            strengths_of_ranks(self.scale, held, none, none).store(&mut plain[start..]);
            if self.may_be_suited {
                let strengths = strengths_of_ranks(self.scale, held, held.once, none);
                (strengths & held.twice.is_zero()).store(&mut suited[start..]);
            }
        }
    }
}

impl Draws {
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
        if rules.has_kickers() {
            return self.by_patterns(rules, kept, pool, 1, flushes, visit);
        }
        // Hearts count in straights, which rank patterns cannot tell: those go draw by draw.
        self.by_patterns(rules, kept, pool, 1, flushes, |strength, ways| {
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

    /// Visits each pattern `copies` times over. Of the draws of some distinct ranks, `flushes`
    /// tells how many make a flush. Hearts count for nothing.
    #[inline]
    fn by_patterns(
        &mut self,
        rules: Rules,
        kept: CardSet,
        pool: CardSet,
        copies: u32,
        flushes: Option<impl Fn(u16) -> u32>,
        mut visit: impl FnMut(Strength, u32),
    ) {
        let (scale, may_be_suited) = (rules.scale(), flushes.is_some());
        Path::current().run(RankPatterns { scale, kept, pool, may_be_suited, draws: self });
        let ranked = self.ways.iter().zip(&self.plain).zip(&self.suited);
        for (&drawn, ((&ways, &plain), &suited)) in
            Patterns::of_size(5 - kept.len()).ranks().iter().zip(ranked)
        {
            if ways == 0 {
                continue;
            }
            let mut ways = u32::from(ways) * copies;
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

/// The chance of each strength for a player who draws by the `keep` strategy from a fresh deck.
pub fn after_keeping(rules: Rules) -> &'static [f64] {
    static TABLES: [OnceLock<Vec<f64>>; 5] = [const { OnceLock::new() }; 5];
    TABLES[rules as usize].get_or_init(|| count_after_keeping(rules))
}

/// One hand of each rank pattern, in mixed suits, with the number of hands of that pattern.
fn starting_hands(rules: Rules) -> Vec<(Cards, u32)> {
    fn extend(ranks: &[Rank], hand: Cards, copies: u32, out: &mut Vec<(Cards, u32)>) {
        if hand.len() == 5 {
            return out.push((hand, copies));
        }
        for (place, &rank) in ranks.iter().enumerate() {
            for (count, ways) in (1..=5 - hand.len()).zip([4, 6, 4, 1]) {
                let more =
                    (hand.len()..).take(count).map(|nth| Card::new(rank, Suit::ALL[nth % 4]));
                extend(&ranks[place + 1..], hand.iter().chain(more).collect(), copies * ways, out);
            }
        }
    }
    let in_deck = |&rank: &Rank| rules.deck().overlaps(CardSet::of_rank(rank));
    let mut hands = Vec::new();
    extend(&Rank::all().filter(in_deck).collect::<Vec<_>>(), Cards::default(), 1, &mut hands);
    hands
}

fn count_after_keeping(rules: Rules) -> Vec<f64> {
    let (scale, mut draws) = (rules.scale(), Draws::default());
    // By the number of cards drawn, each of which has its own denominator.
    let mut counts = [(); 4].map(|()| vec![0u64; usize::from(scale.strengths()) + 1]);
    for (cards, copies) in starting_hands(rules) {
        let hand = Hand::new(cards, Cards::default(), rules).expect("five cards of the deck");
        let (thrown, pool) = (keep_discard(&hand), rules.deck() - cards.set());
        let (kept, distinct) = (cards.set() - thrown.set(), copies == 1024);
        let thrown_ranks = Multiples::of_suits(thrown.set().suits()).once;
        let mut add = |drawn: usize, strength: Strength, ways: u32| {
            counts[drawn][usize::from(strength)] += u64::from(ways);
        };
        // Of the 1,024 hands of five distinct ranks, four are flushes, which stand.
        if distinct {
            draws.by_patterns(rules, cards.set(), pool, 4, Some(|_| 4), |s, n| add(0, s, n));
        }
        // A flush needs the kept cards in its suit, and no thrown card of a drawn rank there.
        let flushes = |drawn: u16| {
            let clashes = (drawn & thrown_ranks).count_ones();
            4 * (3u32.pow(clashes) * 4u32.pow(thrown.len() as u32 - clashes)
                - u32::from(clashes == 0))
        };
        let copies = if distinct { copies - 4 } else { copies };
        let visit = |strength, ways| add(thrown.len(), strength, ways);
        draws.by_patterns(rules, kept, pool, copies, distinct.then_some(flushes), visit);
    }
    let deck = rules.deck().len();
    let mut chances = vec![0.0; counts[0].len()];
    for (drawn, counts) in counts.iter().enumerate() {
        let all = (choose(deck, 5) * choose(deck - 5, drawn)) as f64;
        for (strength, &count) in counts.iter().enumerate().filter(|entry| *entry.1 > 0) {
            let mut chance = count as f64 / all;
            // The strategy is blind to suits, so one straight in four has a heart on top.
            if !rules.has_kickers() && scale.category(strength as Strength).is_straight() {
                chances[strength + 1] += chance / 4.0;
                chance *= 0.75;
            }
            chances[strength] += chance;
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every starting hand and every draw, one by one, up to the order of the first three suits.
    fn plain_count(rules: Rules) -> Vec<f64> {
        let mut chances = vec![0.0; usize::from(rules.scale().strengths()) + 1];
        let starts = rules.deck().subsets(5);
        for &start in &starts {
            let [a, b, c, _] = start.suits();
            if a > b || b > c {
                continue;
            }
            let copies = [6.0, 3.0, 1.0][usize::from(a == b) + usize::from(b == c)];
            let hand = Hand::new(start.iter().collect(), Cards::default(), rules).unwrap();
            let thrown = keep_discard(&hand).set();
            let draws = (rules.deck() - start).subsets(thrown.len());
            let each = copies / (starts.len() * draws.len()) as f64;
            for drawn in draws {
                chances[usize::from(strength_of_set(rules.scale(), (start - thrown) | drawn))] +=
                    each;
            }
        }
        chances
    }

    #[test]
    fn the_opponents_hands_agree_with_a_plain_count() {
        for rules in [Rules::French32, Rules::ShortDeck] {
            for (ours, plain) in after_keeping(rules).iter().zip(plain_count(rules)) {
                assert!((ours - plain).abs() < 1e-9, "{rules:?}: {ours} and {plain}");
            }
        }
        for rules in [Rules::Standard, Rules::French] {
            assert!((after_keeping(rules).iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }
}
