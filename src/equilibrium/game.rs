//! A spot laid out for solving: its layers of betting, its boards, and where their rows lie.

use std::collections::HashMap;

use bytemuck::cast_slice_mut;

use super::board::Board;
use super::layer::{Decision, Layer, Rows};
use super::lock::{Fixed, Lock};
use super::spot::Spot;
use crate::cards::CardSet;
use crate::error::Result;
use crate::odds::equity::sweep::{Ladder, Lineup};
use crate::odds::equity::symmetry::Symmetry;
use crate::parallel::Job;
use crate::poker::Street;
use crate::simd::{Block, FLOATS};

/// One player's holdings, as the columns of a row.
pub struct Side {
    pub column_of: HashMap<CardSet, usize>,
    /// The blocks in a row.
    pub width: usize,
    /// For each renaming of the symmetry, the column that each holding becomes.
    pub images: Vec<Vec<u16>>,
    /// Each holding's column on the other side, or else the one past its row.
    pub twins: Vec<u16>,
}

/// What a game's boards have in common.
pub struct Plan {
    pub spot: Spot,
    pub symmetry: Symmetry,
    pub layers: Vec<Layer>,
    pub sides: [Side; 2],
}

pub struct Game {
    pub plan: Plan,
    pub root: Board,
}

impl Plan {
    pub fn new(spot: &Spot, symmetry: Symmetry) -> Self {
        let widths = spot.widths();
        let holdings = |player: usize| spot.holdings[player].iter().map(|holding| holding.0);
        let columns = [0, 1].map(|player| holdings(player).zip(0..).collect::<HashMap<_, usize>>());
        let sides = [0, 1].map(|player| {
            let (own, other) = (&columns[player], &columns[1 - player]);
            let images = symmetry.members(symmetry.whole()).map(|renaming| {
                holdings(player).map(|cards| own[&renaming.apply(cards)] as u16).collect()
            });
            let twin = |cards| other.get(&cards).map_or(widths[1 - player] * FLOATS, |&at| at);
            Side {
                column_of: own.clone(),
                width: widths[player],
                images: images.collect(),
                twins: holdings(player).map(|cards| twin(cards) as u16).collect(),
            }
        });
        let layers = Layer::all(&spot.betting(), spot.streets()[0]);
        Self { spot: spot.clone(), symmetry, layers, sides }
    }

    /// The blocks that the first `players` have on one board of `layer`.
    pub fn blocks(&self, layer: &Layer, players: usize) -> Rows {
        let each = || layer.rows.iter().zip(&self.sides).take(players);
        Rows {
            regrets: each().map(|(rows, side)| rows.regrets * side.width).sum(),
            averages: each().map(|(rows, side)| rows.averages * side.width).sum(),
        }
    }

    /// Where a decision's regrets lie among a board's. Its actions take turns, block by block.
    pub fn regrets_of(&self, layer: &Layer, decision: &Decision) -> std::ops::Range<usize> {
        let (player, width) = (decision.turn.player, self.sides[decision.turn.player].width);
        let start = self.blocks(layer, player).regrets + decision.rows.regrets * width;
        start..start + decision.choices.len() * width
    }

    /// The same for its averages.
    pub fn averages_of(&self, layer: &Layer, decision: &Decision) -> std::ops::Range<usize> {
        let (player, width) = (decision.turn.player, self.sides[decision.turn.player].width);
        let start = self.blocks(layer, player).averages + decision.rows.averages * width;
        start..start + (decision.choices.len() - decision.first_averaged()) * width
    }

    /// A row of `player` that starts with `values`.
    pub fn row(&self, player: usize, values: impl Iterator<Item = f64>) -> Vec<Block> {
        let mut row = vec![Block::ZERO; self.sides[player].width];
        let floats: &mut [f32] = cast_slice_mut(&mut row);
        floats.iter_mut().zip(values).for_each(|(float, value)| *float = value as f32);
        row
    }

    fn board(&self, job: &Job, depth: usize, (cards, group): (CardSet, u32)) -> Result<Board> {
        job.checkpoint()?;
        let (layer, rules) = (&self.layers[depth], self.spot.terms().rules);
        let holdings: Vec<_> = self.spot.holdings.iter().flatten().map(|it| it.0).collect();
        let mut ladder = Ladder::new(holdings.len());
        let mut followers = Vec::new();
        if layer.street == Street::River {
            ladder.rank(rules.scale(), &holdings, cards);
        } else {
            ladder.rank_all_equal(&holdings, cards);
            let next: Vec<_> = Board::after(rules, &self.symmetry, cards, group).collect();
            let build = |(): &mut (), next| self.board(job, depth + 1, next);
            if depth == 0 {
                job.fold_quietly(next.into_iter(), || (), build, |board| followers.push(board))?;
            } else {
                followers = next.into_iter().map(|it| build(&mut (), it)).collect::<Result<_>>()?;
            }
        }
        let stand_in = |holding| self.symmetry.to_least(group, holding).apply(holding);
        let lineup = Lineup::new(&ladder, &holdings, self.spot.holdings[0].len(), stand_in);
        let blocks = followers.iter().map(|next| next.blocks).chain([self.blocks(layer, 2)]).sum();
        Ok(Board { cards, group, lineup, blocks, locks: Vec::new(), followers })
    }
}

impl Game {
    pub fn new(job: &Job, spot: &Spot, locks: &[Lock]) -> Result<Self> {
        Self::merging(job, spot, locks, spot.symmetry(locks))
    }

    /// The game in which `symmetry` merges suits.
    pub fn merging(job: &Job, spot: &Spot, locks: &[Lock], symmetry: Symmetry) -> Result<Self> {
        let plan = Plan::new(spot, symmetry);
        let root = plan.board(job, 0, (spot.terms().board.set(), plan.symmetry.whole()))?;
        let mut game = Self { plan, root };
        for lock in locks {
            job.checkpoint()?;
            Fixed::add(&mut game, lock).map_err(|error| error.at(lock))?;
        }
        Ok(game)
    }
}
