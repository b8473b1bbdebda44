//! Counting the work of an exact answer before doing it.
//!
//! The unit is about a nanosecond of one core with AVX2. The constants are fixed, so that the
//! choice of method depends on the question alone.

use super::symmetry::Symmetry;
use super::table::Table;
use crate::cards::{CardSet, choose};
use crate::eval::Evaluator;
use crate::rng::Rng;

const PER_PLAYER_BY_PATTERNS: f64 = 35_000.0;
const PER_RANKED_HAND: f64 = 1.3;
const PER_SPLIT_HAND: f64 = 10.0;
const PER_MATCHUP: f64 = 500.0;
const PER_SWEPT_HOLDING: f64 = 4.0;
const PER_SWEEP: f64 = 900.0;
const PER_TRIED_HOLDING: f64 = 1.0;

/// The cheaper exact method.
pub struct Plan {
    pub sweeps: bool,
    pub nanoseconds: f64,
    pub symmetry: Symmetry,
}

/// For each seat in `order`, about how many ways there are to deal the seats up to it.
///
/// A few random deals, each weighted by the choices that it had, estimate that (Knuth's method).
/// The product of the sizes would be far too high where ranges overlap.
fn partial_deals(table: &Table, order: &[usize]) -> Vec<f64> {
    let product: f64 = order.iter().map(|&seat| table.size(seat) as f64).product();
    let probes = if product > 1e4 && order.len() > 2 { 32 } else { 1 };
    let (mut rng, mut sums, mut open) = (Rng::new(0), vec![0.0; order.len()], Vec::new());
    for _ in 0..probes {
        let (mut used, mut ways, mut left) = (CardSet::EMPTY, 1.0, table.pool.len());
        for (sum, &seat) in sums.iter_mut().zip(order) {
            let holdings = table.seats[seat].holdings.iter().map(|holding| holding.cards);
            if table.seats[seat].is_random {
                ways *= choose(left, table.rules.hole_size()) as f64;
            } else if probes == 1 {
                ways *= holdings.len() as f64;
            } else {
                open.clear();
                open.extend(holdings.filter(|cards| !cards.overlaps(used)));
                ways *= open.len() as f64;
                if !open.is_empty() {
                    used |= open[rng.below(open.len())];
                }
            }
            if table.seats[seat].fixed().is_none() {
                left -= table.rules.hole_size();
            }
            *sum += ways / f64::from(probes);
        }
    }
    sums
}

pub fn plan(table: &Table) -> Plan {
    let (symmetry, order) = (Symmetry::of(table), table.narrowest_first());
    let (players, renamings) = (order.len(), symmetry.order() as f64);
    let deals = partial_deals(table, &order);
    let dealt = |seats: usize| if seats == 0 { 1.0 } else { deals[seats - 1] };
    let size = |nth: usize| table.size(order[nth]) as f64;
    let trying =
        |seats| (0..seats).map(|nth| dealt(nth) * size(nth) * PER_TRIED_HOLDING).sum::<f64>();

    let per_player = if super::runouts::patterns_apply(table) {
        PER_PLAYER_BY_PATTERNS
    } else {
        let ranking = if Evaluator::new(table.rules).is_highest_five() { 1.0 } else { 3.0 };
        let settling = if table.rules.splits_the_pot() { PER_SPLIT_HAND } else { 0.0 };
        table.runouts().next_multiple_of(16) as f64 * (ranking * PER_RANKED_HAND + settling)
    };
    let per_matchup = PER_MATCHUP + players as f64 * per_player;
    let by_matchups = (trying(players) + dealt(players) * per_matchup) / renamings;

    let boards = choose(table.pool.len(), table.to_come()) as f64;
    let swept = (size(players - 1) + size(players - 2)).min(choose(table.pool.len(), 2) as f64);
    let per_board = (0..players).map(size).sum::<f64>() * PER_RANKED_HAND
        + trying(players - 2)
        + dealt(players - 2) * (PER_SWEEP + swept * PER_SWEPT_HOLDING);
    let by_sweeps = boards * (per_board / renamings + 10.0);

    let can_sweep = table.rules.hole_size() == 2
        && !table.rules.splits_the_pot()
        && !table.has_extreme_weights();
    let sweeps = can_sweep && size(players - 1) > 1.0 && by_sweeps < by_matchups;
    Plan { sweeps, nanoseconds: if sweeps { by_sweeps } else { by_matchups }, symmetry }
}

impl Plan {
    /// How many blocks to cut the work into: each worth a thread, and few enough to keep count of.
    pub fn blocks(&self) -> usize {
        (self.nanoseconds / 5e5).clamp(1.0, 4096.0) as usize
    }
}
