//! The values of folds and showdowns: sixteen of them turn into the lanes of one sweep.

use super::game::Plan;
use super::layer::End;
use crate::odds::equity::sweep::{Lineup, Stakes};
use crate::simd::{Block, FLOATS, Floats};

/// A block for each holding, with a lane for each terminal.
#[derive(Default)]
pub struct Columns {
    weights: Vec<Block>,
    gains: Vec<Block>,
}

/// Up to sixteen terminals on one board, seen by one player.
pub struct Batch<'a> {
    pub plan: &'a Plan,
    pub lineup: &'a Lineup,
    pub terminals: &'a [End],
    pub player: usize,
    /// The weight of the board.
    pub scale: f64,
}

impl Batch<'_> {
    /// In pots, counted from half the pot, so that the game sums to zero.
    fn stakes(&self) -> Stakes {
        let mut stakes = Stakes { at_showdown: Block::ZERO, outright: Block::ZERO };
        let per_chip = self.scale / self.plan.spot.terms().pot as f64;
        for (lane, end) in self.terminals.iter().enumerate() {
            let stake = (self.scale / 2.0 + end.put_in as f64 * per_chip) as f32;
            match end.folder {
                None => stakes.at_showdown.0[lane] = stake,
                Some(folder) if folder == self.player => stakes.outright.0[lane] = -stake,
                Some(_) => stakes.outright.0[lane] = stake,
            }
        }
        stakes
    }

    /// Adds to the player's rows of `values` what the terminals give against the rows of `reach`.
    #[inline(always)]
    pub fn settle<F: Floats>(
        &self,
        reach: &[Block],
        values: &mut [Block],
        columns: &mut Columns,
        meanwhile: &mut impl FnMut(),
    ) {
        let (own, other) = (&self.plan.sides[self.player], &self.plan.sides[1 - self.player]);
        let Columns { weights, gains } = columns;
        let longest = own.width.max(other.width) * FLOATS;
        weights.resize(longest + 1, Block::ZERO);
        gains.resize(longest, Block::ZERO);
        let gains = &mut gains[..own.width * FLOATS];

        // A lane to spare repeats the first, for no stake.
        let mut starts = [self.terminals[0].before[1 - self.player] * other.width; FLOATS];
        for (start, end) in starts.iter_mut().zip(self.terminals) {
            *start = end.before[1 - self.player] * other.width;
        }
        let mut square = [F::splat(0.0); FLOATS];
        for (at, weights) in
            weights.as_chunks_mut::<FLOATS>().0[..other.width].iter_mut().enumerate()
        {
            for lane in 0..FLOATS {
                square[lane] = F::load(&reach[starts[lane] + at]);
            }
            F::transpose(&mut square);
            for lane in 0..FLOATS {
                square[lane].store(&mut weights[lane]);
            }
        }
        weights[other.width * FLOATS] = Block::ZERO;

        self.lineup.sweep::<F>(
            self.player,
            &self.stakes(),
            (weights, &own.twins),
            gains,
            meanwhile,
        );

        for (start, end) in starts.iter_mut().zip(self.terminals) {
            *start = end.before[self.player] * own.width;
        }
        for (at, gains) in gains.as_chunks::<FLOATS>().0.iter().enumerate() {
            for lane in 0..FLOATS {
                square[lane] = F::load(&gains[lane]);
            }
            F::transpose(&mut square);
            for lane in 0..FLOATS {
                if lane < self.terminals.len() {
                    square[lane].add_to(&mut values[starts[lane] + at]);
                }
            }
        }
    }
}
