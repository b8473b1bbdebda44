//! What an opponent ends with, who is dealt any five cards and draws by the `keep` strategy.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::draws::Draws;
use super::patterns::{Patterns, rank_counts};
use crate::cards::{Card, CardSet, Cards, Rank, Suit, choose};
use crate::eval::{Multiples, Rules, Strength, strength_of_set};
use crate::poker::{Hand, keep_discard};
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// The chance of each strength for a player who draws by the `keep` strategy from a fresh deck.
pub fn after_keeping(rules: Rules) -> &'static [f64] {
    static TABLES: [OnceLock<Vec<f64>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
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

/// What `keep` throws from a hand: its cards of some ranks, and how many those are.
#[derive(Clone, Copy, Default)]
pub struct Throw {
    pub ranks: CardSet,
    pub count: usize,
}

/// The throw of each starting hand, by its strength under the standard rules. That number serves
/// under any rules, because it tells a hand's five ranks and whether they are of one suit.
///
/// It is for high hands alone: to make a low, `keep` splits pairs.
pub fn throws(rules: Rules) -> &'static [Throw] {
    static TABLES: [OnceLock<Vec<Throw>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    TABLES[rules as usize].get_or_init(|| {
        let scale = Rules::Standard.scale();
        let mut throws = vec![Throw::default(); usize::from(scale.strengths()) + 1];
        for (mixed, _) in starting_hands(rules) {
            let suited = Cards::new(mixed.iter().map(|card| Card::new(card.rank(), Suit::Spades)));
            for cards in suited.into_iter().chain([mixed]) {
                let hand = Hand::new(cards, Cards::default(), rules).expect("five of the deck");
                let thrown = keep_discard(&hand);
                let ranks =
                    thrown.iter().fold(CardSet::EMPTY, |all, c| all | CardSet::of_rank(c.rank()));
                assert_eq!(cards.set() & ranks, thrown.set(), "`keep` never splits a rank");
                throws[usize::from(strength_of_set(scale, cards.set()))] =
                    Throw { ranks, count: thrown.len() };
            }
        }
        throws
    })
}

/// The draws of all starting hands that keep the same ranks, by rank pattern.
struct Keepers {
    kept: CardSet,
    ways: Vec<u32>,
    /// Those of `ways` that end in one suit. It means nothing where a rank repeats.
    flushes: Vec<u32>,
}

impl Keepers {
    fn of(all: &mut HashMap<u64, Self>, kept: CardSet) -> &mut Self {
        let ranks = kept.iter().map(|card| 1 << (4 * card.rank().index())).sum();
        all.entry(ranks).or_insert_with(|| {
            let zeros = vec![0; Patterns::of_size(5 - kept.len()).count()];
            Self { kept, ways: zeros.clone(), flushes: zeros }
        })
    }
}

/// Adds the draws of `copies` starting hands, none of them a flush.
struct AddDraws<'a> {
    keepers: &'a mut Keepers,
    thrown: CardSet,
    pool: CardSet,
    copies: u32,
    ranks_differ: bool,
}

impl Kernel for AddDraws<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { keepers, thrown, pool, copies, ranks_differ } = self;
        let (patterns, counts) = (Patterns::of_size(thrown.len()), rank_counts(pool));
        let mut ways = [0; MAX_LANES];
        for (nth, sums) in keepers.ways.chunks_mut(L::WIDTH).enumerate() {
            patterns.ways::<L>(nth * L::WIDTH, &counts).store(&mut ways);
            sums.iter_mut().zip(&ways).for_each(|(sum, &ways)| *sum += u32::from(ways) * copies);
        }
        if ranks_differ {
            // A flush needs the kept cards in its suit, and no thrown card of a drawn rank there.
            let by_clashes = [0, 1, 2, 3].map(|clashes| {
                let others = (thrown.len() as u32).saturating_sub(clashes);
                4 * (3u32.pow(clashes) * 4u32.pow(others) - u32::from(clashes == 0))
            });
            let thrown_ranks = Multiples::of_suits(thrown.suits()).once;
            for (sum, &drawn) in keepers.flushes.iter_mut().zip(patterns.ranks()) {
                *sum += by_clashes[(drawn & thrown_ranks).count_ones() as usize];
            }
        }
    }
}

fn all_keepers(rules: Rules) -> impl Iterator<Item = Keepers> {
    let mut all = HashMap::new();
    for (cards, mut copies) in starting_hands(rules) {
        // Of the 1,024 hands of five distinct ranks, four are flushes, which stand.
        let ranks_differ = copies == 1024;
        if ranks_differ {
            let standing = Keepers::of(&mut all, cards.set());
            standing.ways[0] += 4;
            standing.flushes[0] += 4;
            copies -= 4;
        }
        let hand = Hand::new(cards, Cards::default(), rules).expect("five cards of the deck");
        let (thrown, pool) = (keep_discard(&hand).set(), rules.deck() - cards.set());
        let keepers = Keepers::of(&mut all, cards.set() - thrown);
        Path::current().run(AddDraws { keepers, thrown, pool, copies, ranks_differ });
    }
    all.into_values()
}

fn count_after_keeping(rules: Rules) -> Vec<f64> {
    let (scale, mut draws) = (rules.scale(), Draws::default());
    // By the number of cards drawn, each of which has its own denominator.
    let mut counts = [(); 4].map(|()| vec![0u64; usize::from(scale.strengths()) + 1]);
    for Keepers { kept, ways, flushes } in all_keepers(rules) {
        let counts = &mut counts[5 - kept.len()];
        draws.rank(scale, kept, rules.deck() - kept, true);
        for (pattern, &ways) in ways.iter().enumerate().filter(|entry| *entry.1 > 0) {
            let (plain, suited) = (draws.plain[pattern], draws.suited[pattern]);
            let flushes = if suited == 0 { 0 } else { flushes[pattern] };
            counts[usize::from(suited)] += u64::from(flushes);
            counts[usize::from(plain)] += u64::from(ways - flushes);
        }
    }
    let deck = rules.deck().len();
    let mut chances = vec![0.0; counts[0].len()];
    for (drawn, counts) in counts.iter().enumerate() {
        let all = (choose(deck, 5) * choose(deck - 5, drawn)) as f64;
        for (strength, &count) in counts.iter().enumerate().filter(|entry| *entry.1 > 0) {
            let mut chance = count as f64 / all;
            // The strategy is blind to suits, so one straight in four has a heart on top.
            if !rules.ranking().has_kickers() && scale.category(strength as Strength).is_straight()
            {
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
