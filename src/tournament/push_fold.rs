//! Heads-up Hold'em in which the small blind moves all in or folds.

use super::matchups::{DEALS, MATCHUPS, Matchup, range_of};
use super::saddle::Game;
use crate::error::{Result, refuse};
use crate::odds::Range;

const SMALL_BLIND: f64 = 0.5;
const BIG_BLIND: f64 = 1.0;
/// The deepest stack, in big blinds. Only aces are played long before it.
const MAX_STACK: f64 = 1e6;
/// A mixed class gets the first of these roundings that is within `TOLERANCE` big blinds.
const STEPS: [f64; 6] = [1e3, 1e4, 1e5, 1e6, 1e8, 1e10];
const TOLERANCE: f64 = 1e-6;
/// The most deals of any matchup. The game counts in these and in stacks, to keep its terms near 1.
const MOST_DEALS: f64 = 144.0;

/// An equilibrium of the game. Every amount is in big blinds.
#[derive(Clone, Debug, PartialEq)]
pub struct PushFold {
    /// What each player has before posting the ante and the blind.
    pub stack: f64,
    /// What each player posts before the blind.
    pub ante: f64,
    /// What the small blind moves all in with.
    pub push: Range,
    /// What the big blind calls with.
    pub call: Range,
    /// The small blind's mean stack after the hand, less `stack`.
    pub ev: f64,
    /// The mean of what each player would gain by a best response to these very ranges.
    pub exploitability: f64,
}

impl PushFold {
    /// Solves the game. A player who cannot cover the ante and the blind posts the whole stack.
    pub fn new(stack: f64, ante: f64) -> Result<Self> {
        check(stack, ante)?;
        let [folded, stolen] = [SMALL_BLIND, BIG_BLIND].map(|blind| stack.min(ante + blind));
        let game = game(folded / stack, stolen / stack);
        let unit = stack * MOST_DEALS / DEALS;
        let found = game.equilibrium().and_then(|exact| {
            let mut roundings = STEPS.into_iter().map(|steps| exact.rounded(steps));
            roundings.find(|rounded| unit * game.exploitability(rounded) < TOLERANCE)
        });
        let Some(strategies) = found else {
            refuse!(Invalid, "found no equilibrium for the stack {stack:?} and the ante {ante:?}");
        };
        // Where nobody ever folds the game is even, and rounding error should not say otherwise.
        let is_even = strategies.enter.iter().chain(&strategies.accept).all(|&it| it == 1.0);
        let ev = if is_even { 0.0 } else { unit * game.value(&strategies) - folded };
        Ok(Self {
            stack,
            ante: ante.abs(),
            push: range_of(&strategies.enter)?,
            call: range_of(&strategies.accept)?,
            ev,
            exploitability: unit * game.exploitability(&strategies),
        })
    }
}

fn check(stack: f64, ante: f64) -> Result<()> {
    if !stack.is_finite() || stack <= 0.0 {
        refuse!(Invalid, "the stack must be a finite number of big blinds above 0, not {stack:?}");
    }
    if !ante.is_finite() || ante < 0.0 {
        refuse!(Invalid, "the ante must be a finite number of big blinds from 0 up, not {ante:?}");
    }
    if stack > MAX_STACK {
        refuse!(Limit, "the stack is limited to {MAX_STACK} big blinds, not {stack:?}");
    }
    Ok(())
}

/// The game in which a fold loses the share `folded` of a stack, and a push that is not called
/// wins the share `stolen`.
fn game(folded: f64, stolen: f64) -> Game {
    let uncalled = |it: &Matchup| it.deals * (folded + stolen) / MOST_DEALS;
    let called = |it: &Matchup| (it.margin - it.deals * stolen) / MOST_DEALS;
    Game {
        entering: MATCHUPS.iter().map(|row| row.iter().map(uncalled).sum()).collect(),
        accepting: MATCHUPS.iter().map(|row| row.iter().map(called).collect()).collect(),
    }
}
