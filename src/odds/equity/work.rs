//! Counting the work of an exact answer before doing it.
//!
//! The unit is about a nanosecond of one core with AVX2. The constants are fixed, so that the
//! choice of method depends on the question alone.

use super::spot::{Candidate, Spot};
use super::symmetry::Symmetry;
use crate::cards::{CardSet, choose};
use crate::eval::Evaluator;
use crate::rng::Rng;

const PER_PLAYER_BY_PATTERNS: f64 = 35_000.0;
const PER_OMAHA_PLAYER_BY_PATTERNS: f64 = 100_000.0;
const PER_PLAYER_WITHOUT_FLUSHES: f64 = 10_000.0;
const PER_RANKED_HAND: f64 = 1.3;
/// How many times as long a lowball or Omaha hand takes, and a pot with a low half.
const OTHER_HAND: f64 = 3.0;
const SPLIT_POT: f64 = 1.8;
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
fn partial_deals(spot: &Spot, order: &[usize]) -> Vec<f64> {
    let product: f64 = order.iter().map(|&seat| spot.size(seat) as f64).product();
    let probes = if product > 1e4 && order.len() > 2 { 32 } else { 1 };
    let (mut rng, mut sums, mut open) = (Rng::new(0), vec![0.0; order.len()], Vec::new());
    for _ in 0..probes {
        let (mut used, mut ways, mut left) = (CardSet::EMPTY, 1.0, spot.pool.len());
        for (sum, &seat) in sums.iter_mut().zip(order) {
            let holdings = spot.seats[seat].holdings.iter().map(|holding| holding.cards);
            if spot.seats[seat].is_random {
                ways *= choose(left, spot.rules.hole_size()) as f64;
            } else if probes == 1 || spot.seats[seat].patterns.is_some() {
                ways *= spot.size(seat) as f64;
            } else {
                open.clear();
                open.extend(holdings.filter(|cards| !cards.overlaps(used)));
                ways *= open.len() as f64;
                if !open.is_empty() {
                    used |= open[rng.below(open.len())];
                }
            }
            if spot.seats[seat].fixed().is_none() {
                left -= spot.rules.hole_size();
            }
            *sum += ways / f64::from(probes);
        }
    }
    sums
}

/// A renaming keeps an Omaha range if it keeps the cards that each of its items names. So those
/// stand in for the holdings, each under a weight of its own.
fn symmetry_of(spot: &Spot) -> Symmetry {
    if spot.seats.iter().all(|seat| seat.patterns.is_none()) {
        return Symmetry::of(spot);
    }
    let mut outline = spot.clone();
    for seat in &mut outline.seats {
        let items = seat.patterns.iter().flat_map(|patterns| patterns.range.demands()).zip(0..);
        let named = items.map(|((demand, _), nth)| (demand.named, f64::from(nth)));
        let named = named.filter(|item| !item.0.is_empty());
        seat.holdings.extend(named.map(|(cards, weight)| Candidate { cards, weight }));
    }
    Symmetry::of(&outline)
}

pub fn plan(spot: &Spot) -> Plan {
    let (symmetry, order) = (symmetry_of(spot), spot.narrowest_first());
    let (players, renamings) = (order.len(), symmetry.order() as f64);
    let deals = partial_deals(spot, &order);
    let dealt = |seats: usize| if seats == 0 { 1.0 } else { deals[seats - 1] };
    let size = |nth: usize| spot.size(order[nth]) as f64;
    let trying =
        |seats| (0..seats).map(|nth| dealt(nth) * size(nth) * PER_TRIED_HOLDING).sum::<f64>();

    let rules = spot.rules;
    let halves = if rules.splits_the_pot() { SPLIT_POT } else { 1.0 };
    let per_hand =
        PER_RANKED_HAND * if Evaluator::new(rules).is_highest_five() { 1.0 } else { OTHER_HAND };
    let per_player = if !super::by_patterns::applies(spot) {
        spot.runouts().next_multiple_of(16) as f64 * per_hand
    } else if rules.plays_two_hole_cards() {
        PER_OMAHA_PLAYER_BY_PATTERNS
    } else if rules.ranking().is_lowball() {
        PER_PLAYER_WITHOUT_FLUSHES
    } else {
        PER_PLAYER_BY_PATTERNS
    };
    let per_matchup = PER_MATCHUP + players as f64 * per_player * halves;
    let by_matchups = (trying(players) + dealt(players) * per_matchup) / renamings;

    let boards = choose(spot.pool.len(), spot.to_come()) as f64;
    let swept = (size(players - 1) + size(players - 2)).min(choose(spot.pool.len(), 2) as f64);
    let per_board = (0..players).map(size).sum::<f64>() * per_hand
        + trying(players - 2)
        + dealt(players - 2) * (PER_SWEEP + swept * PER_SWEPT_HOLDING);
    let by_sweeps = boards * (per_board / renamings + 10.0);

    let can_sweep =
        spot.rules.hole_size() == 2 && !spot.rules.splits_the_pot() && !spot.has_extreme_weights();
    let sweeps = can_sweep && size(players - 1) > 1.0 && by_sweeps < by_matchups;
    Plan { sweeps, nanoseconds: if sweeps { by_sweeps } else { by_matchups }, symmetry }
}

impl Plan {
    /// How many blocks to cut the work into: each worth a thread, and few enough to keep count of.
    pub fn blocks(&self) -> usize {
        (self.nanoseconds / 5e5).clamp(1.0, 4096.0) as usize
    }
}
