//! What an opponent ends with, who is dealt any five cards and draws by the `keep` strategy.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::draws::Draws;
use super::patterns::{Patterns, rank_counts};
use super::throws::{in_one_suit, starting_hands};
use crate::cards::{CardSet, Cards, choose};
use crate::eval::{Multiples, Rules, Strength};
use crate::poker::{Hand, keep_discard};
use crate::simd::{Kernel, Lanes, MAX_LANES, Path};

/// The chance of each strength for a player who draws by the `keep` strategy from a fresh deck.
pub fn after_keeping(rules: Rules) -> &'static [f64] {
    static TABLES: [OnceLock<Vec<f64>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    TABLES[rules as usize].get_or_init(|| count_after_keeping(rules))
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

/// Which hands of one rank pattern start.
#[derive(Clone, Copy)]
enum Start {
    /// So many, where a rank repeats.
    Paired(u32),
    /// Of the 1,024 with five distinct ranks, the four in one suit, or the others.
    Suited,
    Mixed,
}

/// Adds the draws of some starting hands.
struct AddDraws<'a> {
    keepers: &'a mut Keepers,
    thrown: CardSet,
    pool: CardSet,
    start: Start,
}

impl Kernel for AddDraws<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { keepers, thrown, pool, start } = self;
        let (patterns, counts) = (Patterns::of_size(thrown.len()), rank_counts(pool));
        let (mut ways, thrown) = ([0; MAX_LANES], Multiples::of_suits(thrown.suits()).once);
        let sums = keepers.ways.chunks_mut(L::WIDTH).zip(keepers.flushes.chunks_mut(L::WIDTH));
        for (nth, (sums, flushes)) in sums.enumerate() {
            patterns.ways::<L>(nth * L::WIDTH, &counts).store(&mut ways);
            let drawn = ways.iter().zip(&patterns.ranks()[nth * L::WIDTH..]);
            for ((sum, flushes), (&ways, &drawn)) in sums.iter_mut().zip(flushes).zip(drawn) {
                // Over all suits of a start, one ending of five ranks in 256 is a flush. A suited
                // start makes one again unless it draws a rank that it threw.
                let (ways, again) = (u32::from(ways), 4 * u32::from(drawn & thrown == 0));
                let (copies, suited) = match start {
                    Start::Paired(copies) => (copies, copies * ways / 256),
                    Start::Suited => (4, again),
                    Start::Mixed => (1020, (4 * ways).saturating_sub(again)),
                };
                *sum += ways * copies;
                *flushes += suited;
            }
        }
    }
}

fn all_keepers(rules: Rules) -> impl Iterator<Item = Keepers> {
    let mut all = HashMap::new();
    let mut add = |cards: Cards, start| {
        let hand = Hand::new(cards, Cards::default(), rules).expect("five cards of the deck");
        let (thrown, pool) = (keep_discard(&hand).set(), rules.deck() - cards.set());
        let keepers = Keepers::of(&mut all, cards.set() - thrown);
        Path::current().run(AddDraws { keepers, thrown, pool, start });
    };
    for (cards, copies) in starting_hands(rules) {
        if let Some(suited) = in_one_suit(&cards) {
            add(suited, Start::Suited);
            add(cards, Start::Mixed);
        } else {
            add(cards, Start::Paired(copies));
        }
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
    use crate::eval::strength_of_set;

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
    fn the_categories_come_as_in_play_where_keep_splits_pairs() {
        const GAMES: u64 = 400_000;
        for rules in [Rules::AceToFive, Rules::DeuceToSeven, Rules::HiLo] {
            let (scale, mut gaps) = (rules.scale(), [(0.0, 0.0); 9]);
            let mut deck: Vec<_> = rules.deck().iter().collect();
            let mut rng = crate::rng::Rng::new(1);
            for _ in 0..GAMES {
                rng.shuffle_front(&mut deck, 8);
                let hand = Hand::new(deck[..5].into(), Cards::default(), rules).unwrap();
                let thrown = keep_discard(&hand).set();
                let after = deck[..5 + thrown.len()].iter().copied().collect::<CardSet>() - thrown;
                gaps[scale.category(strength_of_set(scale, after)) as usize].0 += 1.0;
            }
            for (strength, chance) in (0..).zip(after_keeping(rules)).skip(1) {
                gaps[scale.category(strength) as usize].1 += chance * GAMES as f64;
            }
            for (seen, expected) in gaps {
                assert!((seen - expected).abs() <= 4.0 * expected.sqrt(), "{rules:?}: {gaps:?}");
            }
        }
    }

    #[test]
    fn the_opponents_hands_agree_with_a_plain_count() {
        for rules in [Rules::French32, Rules::ShortDeck] {
            for (ours, plain) in after_keeping(rules).iter().zip(plain_count(rules)) {
                assert!((ours - plain).abs() < 1e-9, "{rules:?}: {ours} and {plain}");
            }
        }
        for rules in [Rules::Standard, Rules::French, Rules::AceToFive, Rules::DeuceToSeven] {
            assert!((after_keeping(rules).iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }
}
