//! What the patterns of several Omaha seats ask of one deck.

use std::collections::HashSet;

use super::omaha_holdings::OmahaHoldings;
use crate::cards::{CardSet, Rank};
use crate::eval::Multiples;
use crate::odds::range::Demand;

/// The search gives up after so many tries, and leaves the answer to the count or the sample.
const MOST_TRIES: usize = 200_000;

fn both(a: Demand, b: Demand) -> Demand {
    let by_rank = std::array::from_fn(|rank| a.by_rank[rank] + b.by_rank[rank]);
    Demand { by_rank, named: a.named | b.named }
}

fn common(a: Demand, b: Demand) -> Demand {
    let by_rank = std::array::from_fn(|rank| a.by_rank[rank].min(b.by_rank[rank]));
    Demand { by_rank, named: a.named & b.named }
}

struct Search {
    pool: CardSet,
    failed: HashSet<(usize, Demand)>,
    tries: usize,
}

impl Search {
    fn may_serve(&mut self, seats: &[Vec<Demand>], taken: Demand) -> bool {
        let Some((demands, later)) = seats.split_first() else { return true };
        if self.failed.contains(&(seats.len(), taken)) {
            return false;
        }
        for &demand in demands {
            self.tries += 1;
            let all = both(taken, demand);
            let has_enough = |rank: Rank| {
                (self.pool & CardSet::of_rank(rank)).len() >= all.by_rank[rank.index()].into()
            };
            let is_free = (demand.named - (self.pool - taken.named)).is_empty()
                && Rank::all().all(has_enough);
            if self.tries > MOST_TRIES || is_free && self.may_serve(later, all) {
                return true;
            }
        }
        self.failed.insert((seats.len(), taken));
        false
    }
}

/// False if `pool` is sure to lack the cards or ranks for all `seats`. Suitings and exclusions may
/// still leave no deal.
pub fn may_all_be_met<'a>(seats: impl Iterator<Item = &'a OmahaHoldings>, pool: CardSet) -> bool {
    let mut seats: Vec<Vec<_>> = seats.map(|seat| seat.demands().collect()).collect();
    seats.sort_by_key(Vec::len);
    Search { pool, failed: HashSet::new(), tries: 0 }.may_serve(&seats, Demand::default())
}

/// The cards and ranks that some seats take, whichever of their patterns they are dealt.
#[derive(Clone, Copy)]
pub struct Reserve {
    pub named: CardSet,
    ranks: Multiples<u16>,
}

impl Reserve {
    pub fn of(seats: &[&OmahaHoldings]) -> Self {
        let least = seats.iter().filter_map(|seat| seat.demands().reduce(common));
        let Demand { by_rank, named } = least.fold(Demand::default(), both);
        let at_least = |count: u8| {
            Rank::all().filter(|rank| by_rank[rank.index()] >= count).map(Rank::bit).sum::<u16>()
        };
        Self { named, ranks: Multiples::of_suits([1, 2, 3, 4].map(at_least)) }
    }

    /// Whether the cards that are `left` hold it.
    #[inline]
    pub fn is_within(&self, left: CardSet) -> bool {
        let (asked, held) = (self.ranks, Multiples::of_suits(left.suits()));
        let short = (asked.once & !held.once)
            | (asked.twice & !held.twice)
            | (asked.thrice & !held.thrice)
            | (asked.four_times & !held.four_times);
        short == 0 && (self.named - left).is_empty()
    }
}
