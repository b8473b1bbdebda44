//! The Independent Chip Model of Malmuth and Harville.

use crate::error::{Result, refuse};
use crate::parallel::Job;

/// The work and the memory double with each player.
const MAX_PLAYERS: usize = 20;
/// No sum of such amounts overflows.
const MAX_AMOUNT: f64 = 1e300;
const SETS_PER_CHECKPOINT: usize = 1 << 14;

/// Each player's expected prize, when each place in turn goes to one of the players left, in
/// proportion to their `stacks`. Those without chips share the last places equally, and `payouts`
/// past the number of players go to none of them.
pub fn icm(stacks: &[f64], payouts: &[f64], job: &Job) -> Result<Vec<f64>> {
    if stacks.len() > MAX_PLAYERS {
        refuse!(Limit, "icm is limited to {MAX_PLAYERS} players, not {}", stacks.len());
    }
    check_amounts(stacks, "stack")?;
    check_amounts(payouts, "payout")?;
    let live: Vec<_> = stacks.iter().copied().filter(|&stack| stack > 0.0).collect();
    if live.is_empty() {
        refuse!(Invalid, "every stack is 0: at least one player must have chips");
    }
    let at_stake = &payouts[..payouts.len().min(stacks.len())];
    let (contested, last) = at_stake.split_at(at_stake.len().min(live.len()));
    let places = contested.iter().rposition(|&prize| prize > 0.0).map_or(0, |place| place + 1);
    let chances = chances_by_place(&live, places, job)?;
    // Equal stacks take the figure of the first, so that rounding never tells them apart.
    let prize = |stack: &f64| match live.iter().position(|other| other == stack) {
        Some(player) => total(chances.iter().zip(contested).map(|(by, prize)| by[player] * prize)),
        None => total(last.iter().copied()) / (stacks.len() - live.len()) as f64,
    };
    Ok(stacks.iter().map(prize).collect())
}

/// `sum` would give -0.0 for no terms.
fn total(terms: impl Iterator<Item = f64>) -> f64 {
    terms.fold(0.0, |sum, term| sum + term)
}

fn check_amounts(amounts: &[f64], what: &str) -> Result<()> {
    if amounts.is_empty() {
        refuse!(Invalid, "icm needs at least one {what}");
    }
    for (number, &amount) in (1..).zip(amounts) {
        if !amount.is_finite() || amount < 0.0 {
            refuse!(Invalid, "{what} {number} must be a finite number from 0 up, not {amount:?}");
        }
        if amount > MAX_AMOUNT {
            refuse!(Limit, "a {what} is limited to {MAX_AMOUNT:?}, not {amount:?}");
        }
    }
    Ok(())
}

/// For each of the first `places`, each player's chance to finish there.
///
/// The next place depends on who is left, and not on the order of those ahead. So this visits the
/// 2ⁿ sets of players left, each after all that lead to it, rather than the n! orders.
fn chances_by_place(stacks: &[f64], places: usize, job: &Job) -> Result<Vec<[f64; MAX_PLAYERS]>> {
    let everyone = (1 << stacks.len()) - 1;
    let mut chance_of_set = vec![0.0; everyone + 1];
    chance_of_set[everyone] = 1.0;
    let mut chances = vec![[0.0; MAX_PLAYERS]; places];
    for left in (1..=everyone).rev() {
        if left.is_multiple_of(SETS_PER_CHECKPOINT) {
            job.checkpoint()?;
        }
        let place = stacks.len() - left.count_ones() as usize;
        let Some(by_player) = chances.get_mut(place) else { continue };
        // Summed afresh: taking a huge stack from the total would lose the small ones.
        let chips: f64 = members(left).map(|player| stacks[player]).sum();
        let reached = chance_of_set[left];
        for player in members(left) {
            let chance = reached * (stacks[player] / chips);
            by_player[player] += chance;
            chance_of_set[left ^ (1 << player)] += chance;
        }
    }
    Ok(chances)
}

fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let player = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(player)
    })
}
