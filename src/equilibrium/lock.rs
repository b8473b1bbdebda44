//! Strategies that the user fixes at some decisions.

use std::fmt;

use super::decisions::{Matching, Rates, choose, learn};
use super::game::Game;
use super::path::{Step, listed};
use crate::cards::{CardSet, Cards};
use crate::error::{Result, refuse};
use crate::odds::Range;
use crate::odds::equity::symmetry::Renaming;
use crate::simd::{Block, FLOATS, Floats};
use crate::table::Action;

/// How far a holding's chances may miss 1, for weights that were rounded.
const SLACK: f64 = 0.011;

/// A fixed strategy at one decision. A holding's weight in an action's range is its chance to take
/// that action. What is left of it is solved for, among the actions that are not named.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Lock {
    pub path: Vec<Step>,
    pub ranges: Vec<(Action, Range)>,
}

impl Lock {
    pub(super) fn is_kept_by(&self, swap: Renaming, board: CardSet) -> bool {
        let keeps_range = |range: &Range| {
            let open = range.without(board);
            let holdings: Vec<_> = open.items().map(|(cards, it)| (cards.set(), it)).collect();
            swap.keeps_weights(holdings.into_iter())
        };
        let moves = |card| swap.apply(CardSet::of(card)) != CardSet::of(card);
        !self.path.iter().any(|step| matches!(*step, Step::Card(card) if moves(card)))
            && self.ranges.iter().all(|(_, range)| keeps_range(range))
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the lock at ({})", listed(&self.path))
    }
}

/// A lock, laid out on its board.
pub struct Fixed {
    /// Its number in the layer.
    pub decision: usize,
    /// The named actions, each with a row of chances.
    named: Vec<(usize, Vec<Block>)>,
    /// The other actions, and the row of chances that is left to them.
    free: Vec<usize>,
    rest: Vec<Block>,
}

impl Fixed {
    /// Checks `lock`, and puts it on its board.
    pub fn add(game: &mut Game, lock: &Lock) -> Result<()> {
        let place = game.walk(&lock.path, |_| ())?;
        let (number, decision) = place.decision()?;
        let (plan, player) = (&game.plan, decision.turn.player);
        let holdings = &plan.spot.holdings[player];
        let mut named: Vec<(usize, Vec<f64>)> = Vec::new();
        for (action, range) in &lock.ranges {
            let choice = place.choice(*action)?;
            if named.iter().any(|other| other.0 == choice) {
                refuse!(Invalid, "'{}' is named twice", decision.choices[choice].0);
            }
            let mut chances = vec![0.0; holdings.len()];
            for (cards, chance) in range.items() {
                if let Some(&column) = plan.sides[player].column_of.get(&cards.set()) {
                    chances[column] = chance;
                }
            }
            named.push((choice, chances));
        }
        if named.is_empty() {
            refuse!(Invalid, "it names no action");
        }
        named.sort_by_key(|action| action.0);
        let is_free = |choice: &usize| named.iter().all(|action| action.0 != *choice);
        let free: Vec<_> = (0..decision.choices.len()).filter(is_free).collect();
        let mut rest = vec![0.0; holdings.len()];
        for (column, &(cards, _)) in holdings.iter().enumerate() {
            let sum: f64 = named.iter().map(|action| action.1[column]).sum();
            let (shown, is_open) = (Cards::descending(cards), !cards.overlaps(place.board.cards));
            if is_open && sum > 1.0 + SLACK {
                refuse!(Invalid, "the chances of {shown} add up to {sum:.2}, which is more than 1");
            } else if is_open && free.is_empty() && sum < 1.0 - SLACK {
                refuse!(
                    Invalid,
                    "the chances of {shown} add up to only {sum:.2}: give it an action, or leave \
                     one action out, which then takes the rest"
                );
            } else if sum > 1.0 || free.is_empty() && sum > 0.0 {
                named.iter_mut().for_each(|action| action.1[column] /= sum);
            } else {
                rest[column] = 1.0 - sum;
            }
        }
        let row = |chances: Vec<f64>| plan.row(player, chances.into_iter());
        let named = named.into_iter().map(|(choice, chances)| (choice, row(chances))).collect();
        let fixed = Self { decision: number, named, free, rest: row(rest) };
        let board =
            place.route.iter().fold(&mut game.root, |board, &nth| &mut board.followers[nth]);
        if board.lock(number).is_some() {
            refuse!(Invalid, "that decision is locked twice");
        }
        board.locks.push(fixed);
        Ok(())
    }

    fn actions(&self) -> usize {
        self.named.len() + self.free.len()
    }

    /// The free actions' part of a decision's table.
    fn free_part(&self, table: &[Block]) -> Vec<Block> {
        let blocks = table.chunks_exact(self.actions());
        blocks.flat_map(|actions| self.free.iter().map(|&action| actions[action])).collect()
    }

    /// The chances of all the actions, with the free ones matched to their `regrets`.
    pub fn chances(&self, regrets: &[Block]) -> Vec<Block> {
        let (mut chances, free) = (regrets.to_vec(), self.free_part(regrets));
        for (at, chances) in chances.chunks_exact_mut(self.actions()).enumerate() {
            self.named.iter().for_each(|(action, row)| chances[*action] = row[at]);
            let regrets = &free[at * self.free.len()..][..self.free.len()];
            for (&action, regret) in self.free.iter().zip(regrets) {
                let matching = Matching::<Block>::of(regrets);
                let share = (matching.part(regret) / matching.whole).min(Block([1.0; FLOATS]));
                chances[action] = self.rest[at] * share;
            }
        }
        chances
    }

    /// Adds the value of the decision to `values`. `solve` adds that of the free actions' rows.
    fn gather(
        &self,
        (values, rows): (&mut [Block], &[Block]),
        solve: impl FnOnce((&mut [Block], &[Block])),
    ) {
        let width = values.len();
        let row = |action: usize| &rows[action * width..][..width];
        let mut solved = vec![Block::ZERO; width];
        if !self.free.is_empty() {
            let free: Vec<_> = self.free.iter().flat_map(|&it| row(it)).copied().collect();
            solve((&mut solved, &free));
        }
        for (at, value) in values.iter_mut().enumerate() {
            (self.rest[at] * solved[at]).add_to(value);
            self.named.iter().for_each(|(it, chances)| (chances[at] * row(*it)[at]).add_to(value));
        }
    }

    /// As [`learn`], within the lock.
    pub fn learn(&self, regrets: &mut [Block], rates: Rates, rows: (&mut [Block], &[Block])) {
        let mut free = self.free_part(regrets);
        self.gather(rows, |rows| learn::<Block>(self.free.len(), &mut free, rates, rows));
        let mut learnt = free.into_iter();
        for regrets in regrets.chunks_exact_mut(self.actions()) {
            self.free.iter().zip(&mut learnt).for_each(|(&action, new)| regrets[action] = new);
        }
    }

    /// As [`choose`], within the lock.
    pub fn choose(&self, rows: (&mut [Block], &[Block])) {
        self.gather(rows, |rows| choose::<Block>(self.free.len(), rows));
    }
}
