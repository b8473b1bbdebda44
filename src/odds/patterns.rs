//! The rank patterns of up to five cards: 6,175 of them stand for 2,598,960 sets.

use std::sync::OnceLock;

use crate::cards::{CardSet, Rank};
use crate::eval::Multiples;
use crate::simd::{Lanes, MAX_LANES};

/// Every multiset of `size` ranks, as columns that are padded to whole vectors with patterns that
/// cannot be drawn.
#[derive(Default)]
pub struct Patterns {
    count: usize,
    multiples: Multiples<Vec<u16>>,
    /// For each card of a pattern: its rank plus one, and how many of that rank come before it.
    cards: Vec<(Vec<u16>, Vec<u16>)>,
    /// 2¹⁵ over the number of orders of a pattern's equal ranks, rounded up.
    reciprocals: Vec<u16>,
}

/// How many cards of each rank `pool` holds, as the table that [`Patterns::ways`] takes.
pub fn rank_counts(pool: CardSet) -> [u8; 16] {
    let mut counts = [0; 16];
    for rank in Rank::all() {
        counts[rank.index() + 1] = (pool & CardSet::of_rank(rank)).len() as u8;
    }
    counts
}

impl Patterns {
    /// The patterns of `size` cards, listed on first use.
    pub fn of_size(size: usize) -> &'static Self {
        static ALL: [OnceLock<Patterns>; 6] = [const { OnceLock::new() }; 6];
        ALL[size].get_or_init(|| {
            let mut all = Self { cards: vec![Default::default(); size], ..Self::default() };
            all.list(&mut Vec::new());
            let padded = all.count.next_multiple_of(MAX_LANES);
            let Multiples { once, twice, thrice, four_times } = &mut all.multiples;
            let cards = all.cards.iter_mut().flat_map(|(ranks, repeats)| [ranks, repeats]);
            for column in cards.chain([once, twice, thrice, four_times, &mut all.reciprocals]) {
                column.resize(padded, 0);
            }
            all
        })
    }

    fn list(&mut self, ranks: &mut Vec<u16>) {
        if ranks.len() < self.cards.len() {
            for rank in ranks.last().copied().unwrap_or(0)..13 {
                ranks.push(rank);
                self.list(ranks);
                ranks.pop();
            }
        } else if ranks.len() < 5 || ranks[0] != ranks[4] {
            self.push(ranks);
        }
    }

    fn push(&mut self, ranks: &[u16]) {
        let (mut held, mut orders) = (Multiples::default(), 1);
        for (nth, &rank) in ranks.iter().enumerate() {
            let repeats = ranks[..nth].iter().filter(|&&earlier| earlier == rank).count() as u16;
            self.cards[nth].0.push(rank + 1);
            self.cards[nth].1.push(repeats);
            held = held.with(1u16 << rank);
            orders *= repeats + 1;
        }
        self.multiples.once.push(held.once);
        self.multiples.twice.push(held.twice);
        self.multiples.thrice.push(held.thrice);
        self.multiples.four_times.push(held.four_times);
        self.reciprocals.push(0x8000u16.div_ceil(orders));
        self.count += 1;
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The ranks that each pattern holds.
    pub fn ranks(&self) -> &[u16] {
        &self.multiples.once[..self.count]
    }

    /// The patterns from `start` on.
    #[inline(always)]
    pub fn load<L: Lanes>(&self, start: usize) -> Multiples<L> {
        Multiples {
            once: L::load(&self.multiples.once[start..]),
            twice: L::load(&self.multiples.twice[start..]),
            thrice: L::load(&self.multiples.thrice[start..]),
            four_times: L::load(&self.multiples.four_times[start..]),
        }
    }

    /// The same, together with the cards of `held`.
    #[inline(always)]
    pub fn with<L: Lanes>(&self, start: usize, held: Multiples<u16>) -> Multiples<L> {
        let mut all = self.load::<L>(start);
        all = all.with(L::splat(held.once)).with(L::splat(held.twice));
        if held.thrice != 0 {
            all = all.with(L::splat(held.thrice)).with(L::splat(held.four_times));
        }
        all
    }

    /// In how many ways each pattern from `start` on can be drawn from a pool: at most 4⁵.
    #[inline(always)]
    pub fn ways<L: Lanes>(&self, start: usize, rank_counts: &[u8; 16]) -> L {
        let mut twice_the_ordered = L::splat(2);
        for (ranks, repeats) in &self.cards {
            let left = L::load(&ranks[start..]).look_up(rank_counts) - L::load(&repeats[start..]);
            twice_the_ordered = twice_the_ordered * left;
        }
        twice_the_ordered.mul_high(L::load(&self.reciprocals[start..]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{choose, parse_cards};
    use crate::simd::{Kernel, Path};

    struct Total(usize, CardSet);

    impl Kernel for Total {
        type Output = u64;

        #[inline(always)]
        fn run<L: Lanes>(self) -> u64 {
            let (patterns, counts, mut total) = (Patterns::of_size(self.0), rank_counts(self.1), 0);
            for start in (0..patterns.count()).step_by(L::WIDTH) {
                total += u64::from(patterns.ways::<L>(start, &counts).sum());
            }
            total
        }
    }

    #[test]
    fn the_ways_of_all_patterns_are_all_the_draws() {
        let gone = parse_cards("As Ah Ad Ac Ks Kh Kd 7c 7d 2s").unwrap().set();
        let deck = CardSet::from_rank_up(Rank::TWO);
        assert_eq!(Patterns::of_size(5).count(), 6175);
        for (path, pool) in Path::available().flat_map(|path| [(path, deck), (path, deck - gone)]) {
            for size in 0..=5 {
                assert_eq!(path.run(Total(size, pool)), choose(pool.len(), size));
            }
        }
    }
}
