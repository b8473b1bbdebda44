//! What a pass does at one decision, sixteen holdings at a time.
//!
//! On the way down, the opponent's *reach* (each holding's weight, times the chances of its own
//! actions) is spread over the actions. On the way up, the player's values are gathered from them.
//! A table has a decision's actions side by side, block by block; `rows` have one action each.

use bytemuck::bytes_of;

use crate::simd::{Block, Floats, prefetch};

/// How many bytes ahead a table is fetched. The processor's own guesses stop at each small page.
const AHEAD: usize = 2048;

/// A regret this small counts for nothing. Keeping clear of zero avoids slow subnormal floats.
const TINY: f32 = 1e-20;

/// What one iteration keeps of the past.
#[derive(Clone, Copy)]
pub struct Rates {
    pub positive_regrets: f32,
    pub negative_regrets: f32,
    /// The new strategy's part in the average.
    pub averaging: f32,
}

/// Regret matching: each action's chance is its `part`, over the `whole`.
#[derive(Clone, Copy)]
pub struct Matching<F> {
    /// Makes the actions equal where none has a positive regret.
    lift: F,
    pub whole: F,
}

impl<F: Floats> Matching<F> {
    #[inline(always)]
    pub fn of(regrets: &[Block]) -> Self {
        let zero = F::splat(0.0);
        let mut sum = F::load(&regrets[0]).max(zero);
        for regret in &regrets[1..] {
            sum = sum + F::load(regret).max(zero);
        }
        let lift = (F::splat(TINY) - sum).max(zero);
        Self { lift, whole: sum + lift * F::splat(regrets.len() as f32) }
    }

    #[inline(always)]
    pub fn part(&self, regret: &Block) -> F {
        F::load(regret).max(F::splat(0.0)) + self.lift
    }
}

/// Spreads `reach` over `rows` by regret matching, and moves the `averages` of the last actions
/// towards the result. There may be none.
#[inline(always)]
pub fn spread<F: Floats>(
    (actions, averaged): (usize, usize),
    (regrets, averages): (&[Block], &mut [Block]),
    rate: f32,
    (reach, rows): (&[Block], &mut [Block]),
) {
    let (width, rate) = (reach.len(), F::splat(rate));
    for (at, (reach, regrets)) in reach.iter().zip(regrets.chunks_exact(actions)).enumerate() {
        let matching = Matching::<F>::of(regrets);
        let unit = F::load(reach) / matching.whole;
        for (action, regret) in regrets.iter().enumerate() {
            prefetch(bytes_of(regret), AHEAD);
            let reach = matching.part(regret) * unit;
            reach.store(&mut rows[action * width + at]);
            if let Some(nth) = (action + averaged).checked_sub(actions) {
                let average = &mut averages[at * averaged + nth];
                prefetch(bytes_of(average), AHEAD);
                ((reach - F::load(average)) * rate).add_to(average);
            }
        }
    }
}

/// Fills `rows` with the average reach of each action.
#[inline(always)]
pub fn recall<F: Floats>(
    (actions, averaged): (usize, usize),
    averages: &[Block],
    (reach, rows): (&[Block], &mut [Block]),
) {
    let width = reach.len();
    for (at, (reach, averages)) in reach.iter().zip(averages.chunks_exact(averaged)).enumerate() {
        let mut left = F::load(reach);
        for (action, average) in (actions - averaged..).zip(averages) {
            left = left - F::load(average);
            rows[action * width + at] = *average;
        }
        if averaged < actions {
            left.max(F::splat(0.0)).store(&mut rows[at]);
        }
    }
}

/// Writes the chances that `rows` of reach stand for.
pub fn normalise(actions: usize, rows: &[Block], chances: &mut [Block]) {
    let width = rows.len() / actions;
    for (at, chances) in chances.chunks_exact_mut(actions).enumerate() {
        for (action, chance) in chances.iter_mut().enumerate() {
            *chance = rows[action * width + at];
        }
        let matching = Matching::<Block>::of(chances);
        for chance in chances {
            *chance = (matching.part(chance) / matching.whole).min(Block::splat(1.0));
        }
    }
}

/// The value of the block `at` in `rows`, under regret matching.
#[inline(always)]
fn matched<F: Floats>(regrets: &[Block], rows: &[Block], at: usize, width: usize) -> F {
    let matching = Matching::<F>::of(regrets);
    let mut sum = matching.part(&regrets[0]) * F::load(&rows[at]);
    for (action, regret) in regrets.iter().enumerate().skip(1) {
        sum = sum + matching.part(regret) * F::load(&rows[action * width + at]);
    }
    sum / matching.whole
}

/// Adds to `values` what regret matching gets from `rows`, and updates the `regrets`.
#[inline(always)]
pub fn learn<F: Floats>(
    actions: usize,
    regrets: &mut [Block],
    rates: Rates,
    (values, rows): (&mut [Block], &[Block]),
) {
    let width = values.len();
    let (positive, negative) = (F::splat(rates.positive_regrets), F::splat(rates.negative_regrets));
    for (at, (sum, regrets)) in values.iter_mut().zip(regrets.chunks_exact_mut(actions)).enumerate()
    {
        let value = matched::<F>(regrets, rows, at, width);
        value.add_to(sum);
        for (action, regret) in regrets.iter_mut().enumerate() {
            let old = F::load(regret);
            let kept = old.max(F::splat(0.0)) * positive + old.min(F::splat(-TINY)) * negative;
            (kept + (F::load(&rows[action * width + at]) - value)).store(regret);
        }
    }
}

/// Adds to `values` what a strategy of these `chances` gets from `rows`.
#[inline(always)]
pub fn follow<F: Floats>(
    actions: usize,
    chances: &[Block],
    (values, rows): (&mut [Block], &[Block]),
) {
    let width = values.len();
    for (at, (sum, chances)) in values.iter_mut().zip(chances.chunks_exact(actions)).enumerate() {
        matched::<F>(chances, rows, at, width).add_to(sum);
    }
}

/// Adds the best of `rows` to `values`.
#[inline(always)]
pub fn choose<F: Floats>(actions: usize, (values, rows): (&mut [Block], &[Block])) {
    let width = values.len();
    for (at, sum) in values.iter_mut().enumerate() {
        let mut best = F::load(&rows[at]);
        for action in 1..actions {
            best = best.max(F::load(&rows[action * width + at]));
        }
        best.add_to(sum);
    }
}
