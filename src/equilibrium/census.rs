//! The size of a betting tree, without building it: equal states are counted once.

use std::collections::HashMap;

use super::betting::{Betting, Outcome, Turn};
use crate::error::{Result, refuse};
use crate::poker::Street;
use crate::table::Chips;

/// The most different states of the betting, and the most actions in one line.
const MAX_STATES: usize = 200_000;
const MAX_DEPTH: usize = 500;
const MAX_DECISIONS: u64 = 1_000_000_000_000;

pub const WHAT_TO_TRIM: &str = "Trim it with fewer or larger sizes in bets and raises (raises \
    multiply the most, and raises=['all-in'] is cheap), a smaller stack, or a later street";

/// One player's decisions on one street.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub decisions: u64,
    /// Those among them that face a bet. Each has one fold and one call.
    pub facing_bets: u64,
    pub actions: u64,
}

/// The counts by street, from the flop, and by player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census([[Count; 2]; 3]);

struct Counter<'b> {
    betting: &'b Betting,
    known: HashMap<Turn, Census>,
}

impl Census {
    pub fn of(betting: &Betting, street: Street) -> Result<Self> {
        Counter { betting, known: HashMap::new() }.count_street(Some(street), 0, 0)
    }

    pub fn on(&self, street: Street) -> [Count; 2] {
        self.0[street as usize - 1]
    }

    pub fn decisions(&self) -> u64 {
        self.0.iter().flatten().map(|count| count.decisions).sum()
    }

    fn add(&mut self, other: &Self) {
        for (sum, count) in self.0.iter_mut().flatten().zip(other.0.iter().flatten()) {
            sum.decisions += count.decisions;
            sum.facing_bets += count.facing_bets;
            sum.actions += count.actions;
        }
    }
}

impl Counter<'_> {
    fn count_street(
        &mut self,
        street: Option<Street>,
        put_in: Chips,
        depth: usize,
    ) -> Result<Census> {
        match street.and_then(|street| self.betting.opening(street, put_in)) {
            Some(turn) => self.count_turn(turn, depth),
            None => Ok(Census::default()),
        }
    }

    fn count_turn(&mut self, turn: Turn, depth: usize) -> Result<Census> {
        if let Some(&census) = self.known.get(&turn) {
            return Ok(census);
        }
        if depth >= MAX_DEPTH {
            refuse!(Limit, "a line of betting is limited to {MAX_DEPTH} actions. {WHAT_TO_TRIM}");
        }
        let outcomes = self.betting.outcomes(turn);
        let mut census = Census::default();
        census.0[turn.street as usize - 1][turn.player] = Count {
            decisions: 1,
            facing_bets: turn.faces_bet().into(),
            actions: outcomes.len() as u64,
        };
        for outcome in outcomes {
            census.add(&match outcome {
                Outcome::Fold => continue,
                Outcome::Closed(put_in) => {
                    self.count_street(turn.street.next(), put_in, depth + 1)?
                }
                Outcome::Turn(next) => self.count_turn(next, depth + 1)?,
            });
        }
        if self.known.len() >= MAX_STATES || census.decisions() > MAX_DECISIONS {
            refuse!(
                Limit,
                "this tree is too large: the limit is 10**12 decisions, in 200,000 different \
                 states of the betting. {WHAT_TO_TRIM}"
            );
        }
        self.known.insert(turn, census);
        Ok(census)
    }
}
