//! An equilibrium's strategies as bytes, and back.
//!
//! They are little-endian `f32` chances: board by board, each before those that follow it, in the
//! order of `Board::after`; then decision by decision, depth first; then action by action; then for
//! each holding that the first board allows, in the order of `Range::items`.

use std::ops::Range;

use super::arena::Arena;
use super::board::Board;
use super::game::Game;
use super::lock::Lock;
use super::solve::{Equilibrium, Figures, Goal};
use super::spot::Spot;
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::simd::FLOATS;

const BYTES: usize = size_of::<f32>();

impl Spot {
    /// The bytes that its strategies take when stored.
    fn stored_size(&self, locks: &[Lock]) -> u128 {
        let streets = self.streets().iter().zip(self.boards(&self.symmetry(locks)));
        let chances = streets.flat_map(|(&street, boards)| {
            let counts = self.census.on(street).into_iter().zip(&self.holdings);
            counts
                .map(move |(count, side)| u128::from(count.actions) * (boards * side.len()) as u128)
        });
        chances.sum::<u128>() * BYTES as u128
    }
}

impl Game {
    /// Gives `visit` each stored row: its decision's blocks, its action, the number of actions, and
    /// the number of holdings.
    fn for_each_row(
        &self,
        job: &Job,
        (board, depth, mut start): (&Board, usize, usize),
        visit: &mut impl FnMut(Range<usize>, usize, usize, usize),
    ) -> Result<()> {
        let layer = &self.plan.layers[depth];
        job.checkpoint()?;
        for decision in &layer.decisions {
            let (blocks, actions) = (self.plan.regrets_of(layer, decision), decision.choices.len());
            let holdings = self.plan.spot.holdings[decision.turn.player].len();
            for action in 0..actions {
                visit(start + blocks.start..start + blocks.end, action, actions, holdings);
            }
        }
        start += self.plan.blocks(layer, 2).regrets;
        for follower in &board.followers {
            self.for_each_row(job, (follower, depth + 1, start), visit)?;
            start += follower.blocks.regrets;
        }
        Ok(())
    }
}

impl Equilibrium {
    /// The bytes that [`Self::store`] writes.
    pub fn stored_size(&self) -> usize {
        self.spot().stored_size(&self.locks) as usize
    }

    /// Writes the strategies.
    pub fn store(&self, job: &Job, bytes: &mut [u8]) -> Result<()> {
        let mut floats = bytes.as_chunks_mut::<BYTES>().0;
        let mut write = |blocks: Range<usize>, action: usize, actions: usize, holdings: usize| {
            let row;
            (row, floats) = std::mem::take(&mut floats).split_at_mut(holdings);
            let blocks = self.chances[blocks][action..].iter().step_by(actions);
            for (part, block) in row.chunks_mut(FLOATS).zip(blocks) {
                part.iter_mut().zip(block.0).for_each(|(out, chance)| *out = chance.to_le_bytes());
            }
        };
        self.game.for_each_row(job, (&self.game.root, 0, 0), &mut write)
    }

    /// Rebuilds what was stored, and checks it.
    pub fn restore(
        job: &Job,
        spot: &Spot,
        (locks, goal, figures): (Vec<Lock>, Goal, Figures),
        bytes: &[u8],
    ) -> Result<Self> {
        goal.check()?;
        let Figures { first_ev, exploitability, iterations } = figures;
        let are_numbers = first_ev.is_finite() && (0.0..f64::INFINITY).contains(&exploitability);
        if !are_numbers || !(1..=goal.max_iterations).contains(&iterations) {
            refuse!(Invalid, "its figures are not those of an equilibrium");
        }
        if spot.stored_size(&locks) != bytes.len() as u128 {
            refuse!(Invalid, "its strategies do not fit its tree");
        }
        let game = Game::new(job, spot, &locks)?;
        let mut chances = Arena::new(job, game.root.blocks.regrets)?;
        let (mut floats, mut are_chances) = (bytes.as_chunks::<BYTES>().0, true);
        let mut read = |blocks: Range<usize>, action: usize, actions: usize, holdings: usize| {
            let row;
            (row, floats) = floats.split_at(holdings);
            let blocks = chances[blocks][action..].iter_mut().step_by(actions);
            for (part, block) in row.chunks(FLOATS).zip(blocks) {
                for (stored, chance) in part.iter().zip(&mut block.0) {
                    *chance = f32::from_le_bytes(*stored);
                    are_chances &= (0.0..=1.0).contains(chance);
                }
            }
        };
        game.for_each_row(job, (&game.root, 0, 0), &mut read)?;
        if !are_chances {
            refuse!(Invalid, "one of its chances is not from 0 to 1");
        }
        Ok(Self { game, chances, locks, goal, figures })
    }
}

impl PartialEq for Equilibrium {
    /// The padding of rows does not count, since it is not stored.
    fn eq(&self, other: &Self) -> bool {
        let job = Job::new(Some(1));
        let mut is_equal = (self.spot(), &self.locks, self.goal, self.figures)
            == (other.spot(), &other.locks, other.goal, other.figures);
        if is_equal {
            let mut compare = |blocks: Range<usize>, action, actions, holdings| {
                let row = |of: &Self| {
                    let blocks = of.chances[blocks.clone()].iter().skip(action).step_by(actions);
                    blocks.flat_map(|block| block.0).take(holdings).collect::<Vec<_>>()
                };
                is_equal &= row(self) == row(other);
            };
            let _ = self.game.for_each_row(&job, (&self.game.root, 0, 0), &mut compare);
        }
        is_equal
    }
}
