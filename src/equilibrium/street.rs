//! The vector kernel of a pass: down one board's betting to its terminals, or back up.

use std::mem::take;

use bytemuck::cast_slice;

use super::board::Board;
use super::decisions::{Rates, choose, follow, learn, normalise, recall, spread};
use super::layer::{Decision, Layer, Rows};
use super::pass::Pass;
use super::terminals::{Batch, Columns};
use crate::error::Result;
use crate::simd::{Block, FLOATS, Floats, Kernel, Lanes, prefetch};

/// How many decisions or sweeps take a few milliseconds at most.
const BETWEEN_CHECKPOINTS: usize = 128;

/// What a pass is for, with its part of the tables.
pub enum Purpose<'t> {
    /// Update the player's regrets, and the opponent's average strategy.
    Learn { regrets: &'t mut [Block], averages: &'t mut [Block], rates: Rates },
    /// Find the value of a best response to the opponent's average strategy.
    Respond { averages: &'t [Block] },
    /// Write the opponent's average strategy as chances. It finds no values.
    Conclude { chances: &'t mut [Block], averages: &'t [Block] },
    /// Find the values when both play by these chances.
    Follow { chances: &'t [Block] },
}

fn front<'t>(table: &mut &'t [Block], blocks: usize) -> &'t [Block] {
    let front;
    (front, *table) = table.split_at(blocks);
    front
}

fn front_mut<'t>(table: &mut &'t mut [Block], blocks: usize) -> &'t mut [Block] {
    let front;
    (front, *table) = take(table).split_at_mut(blocks);
    front
}

impl Purpose<'_> {
    /// Takes so many `blocks` off the front of its tables.
    pub fn split_off(&mut self, blocks: Rows) -> Self {
        match self {
            Self::Learn { regrets, averages, rates } => Self::Learn {
                regrets: front_mut(regrets, blocks.regrets),
                averages: front_mut(averages, blocks.averages),
                rates: *rates,
            },
            Self::Respond { averages } => {
                Self::Respond { averages: front(averages, blocks.averages) }
            }
            Self::Conclude { chances, averages } => Self::Conclude {
                chances: front_mut(chances, blocks.regrets),
                averages: front(averages, blocks.averages),
            },
            Self::Follow { chances } => Self::Follow { chances: front(chances, blocks.regrets) },
        }
    }
}

/// The rows of one layer, by sequence.
#[derive(Default)]
pub struct Work {
    /// Whose `values` they are. The `reach` is the opponent's.
    pub player: usize,
    pub reach: Vec<Block>,
    pub values: Vec<Block>,
}

pub struct Leg<'a, 't> {
    pub pass: &'a Pass<'a>,
    pub layer: &'a Layer,
    pub board: &'a Board,
    pub scale: f64,
    pub purpose: &'a mut Purpose<'t>,
    pub work: &'a mut Work,
    pub columns: &'a mut Columns,
    pub is_down: bool,
}

/// The row before `decision`, and the rows of its actions.
#[inline(always)]
fn around<'r>(
    decision: &Decision,
    rows: &'r mut [Block],
    width: usize,
) -> (&'r mut [Block], &'r mut [Block]) {
    let (earlier, later) = rows.split_at_mut(decision.first * width);
    let before = decision.before[decision.turn.player];
    (&mut earlier[before * width..][..width], &mut later[..decision.choices.len() * width])
}

impl Kernel for Leg<'_, '_> {
    type Output = Result<()>;

    #[inline(always)]
    fn run<L: Lanes>(mut self) -> Result<()> {
        let finds_values = !matches!(self.purpose, Purpose::Conclude { .. });
        if self.is_down {
            self.descend::<L::Floats>()?;
        }
        match (finds_values, self.is_down) {
            (true, true) => self.settle::<L::Floats>(),
            (true, false) => self.ascend::<L::Floats>(),
            (false, _) => Ok(()),
        }
    }
}

impl Leg<'_, '_> {
    #[inline(always)]
    fn checkpoint(&self, count: usize) -> Result<()> {
        if (count + 1).is_multiple_of(BETWEEN_CHECKPOINTS) {
            self.pass.job.checkpoint()
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn descend<F: Floats>(&mut self) -> Result<()> {
        let (plan, layer, opponent) = (self.pass.plan, self.layer, 1 - self.pass.player);
        self.pass.job.checkpoint()?;
        for (number, decision) in layer.decisions.iter().enumerate() {
            self.checkpoint(number)?;
            if decision.turn.player != opponent {
                continue;
            }
            let (reach, rows) = around(decision, &mut self.work.reach, plan.sides[opponent].width);
            let (rows, lock) = ((&*reach, rows), self.board.lock(number));
            let actions = decision.choices.len();
            let shape = (actions, actions - decision.first_averaged());
            let own = (plan.regrets_of(layer, decision), plan.averages_of(layer, decision));
            match &mut *self.purpose {
                Purpose::Learn { regrets, averages, rates } => {
                    let locked = lock.map(|lock| lock.chances(&regrets[own.0.clone()]));
                    let tables =
                        (locked.as_deref().unwrap_or(&regrets[own.0]), &mut averages[own.1]);
                    // The usual shapes get loops of their own, unrolled.
                    match shape {
                        (2, 1) => spread::<F>((2, 1), tables, rates.averaging, rows),
                        (2, 2) => spread::<F>((2, 2), tables, rates.averaging, rows),
                        (3, 2) => spread::<F>((3, 2), tables, rates.averaging, rows),
                        _ => spread::<F>(shape, tables, rates.averaging, rows),
                    }
                }
                Purpose::Respond { averages } => recall::<F>(shape, &averages[own.1], rows),
                Purpose::Conclude { chances, averages } => {
                    recall::<F>(shape, &averages[own.1], (rows.0, &mut *rows.1));
                    let chances = &mut chances[own.0];
                    normalise(actions, rows.1, chances);
                    if let Some(lock) = lock {
                        chances.copy_from_slice(&lock.chances(chances));
                    }
                }
                Purpose::Follow { chances } => {
                    spread::<F>((actions, 0), (&chances[own.0], &mut []), 0.0, rows);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn settle<F: Floats>(&mut self) -> Result<()> {
        let (plan, player, scale) = (self.pass.plan, self.pass.player, self.scale);
        self.work.values[self.layer.entries.len() * plan.sides[player].width..].fill(Block::ZERO);
        // The way up needs the player's regrets, so they are fetched during the sweeps.
        let regrets: &[u8] = match &*self.purpose {
            Purpose::Learn { regrets, .. } => {
                let [start, end] = [player, player + 1].map(|it| plan.blocks(self.layer, it));
                cast_slice(&regrets[start.regrets..end.regrets])
            }
            _ => &[],
        };
        let mut offset = 0;
        let mut fetch = || {
            if offset < regrets.len() {
                prefetch(regrets, offset);
                offset += size_of::<Block>();
            }
        };
        for (number, terminals) in self.layer.terminals.chunks(FLOATS).enumerate() {
            self.checkpoint(number)?;
            let batch = Batch { plan, lineup: &self.board.lineup, terminals, player, scale };
            batch.settle::<F>(&self.work.reach, &mut self.work.values, self.columns, &mut fetch);
        }
        Ok(())
    }

    #[inline(always)]
    fn ascend<F: Floats>(&mut self) -> Result<()> {
        let (plan, layer, player) = (self.pass.plan, self.layer, self.pass.player);
        for (number, decision) in layer.decisions.iter().enumerate().rev() {
            self.checkpoint(number)?;
            if decision.turn.player != player {
                continue;
            }
            let (values, rows) = around(decision, &mut self.work.values, plan.sides[player].width);
            let (rows, own) = ((values, &*rows), plan.regrets_of(layer, decision));
            let actions = decision.choices.len();
            match (&mut *self.purpose, self.board.lock(number)) {
                (Purpose::Learn { regrets, rates, .. }, None) => match actions {
                    2 => learn::<F>(2, &mut regrets[own], *rates, rows),
                    3 => learn::<F>(3, &mut regrets[own], *rates, rows),
                    _ => learn::<F>(actions, &mut regrets[own], *rates, rows),
                },
                (Purpose::Learn { regrets, rates, .. }, Some(lock)) => {
                    lock.learn(&mut regrets[own], *rates, rows);
                }
                (Purpose::Follow { chances }, _) => follow::<F>(actions, &chances[own], rows),
                (_, None) => choose::<F>(actions, rows),
                (_, Some(lock)) => lock.choose(rows),
            }
        }
        Ok(())
    }
}
