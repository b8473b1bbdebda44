//! How good holdings look beside one another, with the cards to come.

use super::chance::take;
use crate::cards::CardSet;
use crate::eval::{Evaluator, Rules, Strength};
use crate::rng::Rng;

const RUNOUTS: usize = 10;
/// How many of the others a holding meets, over all runouts.
const MEETINGS: usize = 100;

/// The strengths of many hands, and those of their lows, which are 0 where no pot is split.
pub struct Strengths {
    rules: Rules,
    pub highs: Vec<Strength>,
    pub lows: Vec<Strength>,
}

impl Strengths {
    pub fn new(rules: Rules, count: usize) -> Self {
        Self { rules, highs: vec![0; count], lows: vec![0; count] }
    }

    /// Takes those of `hands`, with a board each or one for all.
    pub fn rank(&mut self, hands: &[CardSet], boards: &[CardSet]) {
        Evaluator::new(self.rules).many(hands, boards, &mut self.highs);
        if let Some(lows) = Evaluator::of_lows(self.rules) {
            lows.many(hands, boards, &mut self.lows);
        }
    }
}

/// The quarters of a pot that a high and a low hand win against one other such pair.
#[inline]
pub fn quarters((high, low): (Strength, Strength), other: (Strength, Strength)) -> u16 {
    let halves = |own, other| u16::from(own > other).wrapping_add(u16::from(own >= other));
    let of_high = halves(high, other.0);
    of_high.wrapping_add(if low | other.1 == 0 { of_high } else { halves(low, other.1) })
}

/// A score for each of `hands`, beside the `shown` cards and `to_come` more from `stock`.
///
/// It is the mean square of the share that it wins against the others. The square puts a draw,
/// which ends very good or very bad, above a hand that stays middling.
pub fn scores(
    rules: Rules,
    hands: &[CardSet],
    (shown, to_come): (CardSet, usize),
    stock: CardSet,
    rng: &mut Rng,
) -> Vec<f32> {
    let count = hands.len();
    let mut ranked = Strengths::new(rules, count);
    if to_come == 0 && !rules.splits_the_pot() {
        ranked.rank(hands, &[shown]);
        return ranked.highs.into_iter().map(f32::from).collect();
    }
    let runouts = if to_come == 0 { 1 } else { RUNOUTS };
    let (mut sums, mut seen, mut won) = (vec![0.0; count], vec![0.0; count], vec![0u16; count]);
    let mut left = stock;
    for _ in 0..runouts {
        // No card comes twice until all have come, which steadies the worth of a draw.
        left = if left.len() < to_come { stock } else { left };
        let runout = take(&mut left, to_come, rng);
        ranked.rank(hands, &[shown | runout]);
        let step = (count * runouts / MEETINGS).max(1);
        let others = (rng.below(step)..count).step_by(step);
        let mut most = 0.0;
        won.fill(0);
        for other in others.filter(|&other| !hands[other].overlaps(runout)) {
            let other = (ranked.highs[other], ranked.lows[other]);
            for ((won, &high), &low) in won.iter_mut().zip(&ranked.highs).zip(&ranked.lows) {
                *won = won.wrapping_add(quarters((high, low), other));
            }
            most += 4.0;
        }
        let unit = 1.0 / f32::max(most, 1.0);
        for (((sum, seen), &won), hand) in sums.iter_mut().zip(&mut seen).zip(&won).zip(hands) {
            let (counts, share) = (f32::from(!hand.overlaps(runout)), f32::from(won) * unit);
            *sum += counts * share * share;
            *seen += counts;
        }
    }
    sums.iter().zip(seen).map(|(sum, seen)| sum / f32::max(seen, 1.0)).collect()
}
