//! Equity: each player's mean share of the pot.
//!
//! A [`Question`] is checked into a `Table`. Then one of three methods counts it: `matchups` and
//! `sweep` are exact, and `sample` is not. `work` chooses among them.

mod dealable;
mod matchups;
mod question;
mod runouts;
mod sample;
mod sweep;
mod symmetry;
mod table;
mod tally;
mod winners;
mod work;

pub use question::{HoldingRow, MAX_PLAYERS, Method, Player, Question};
pub use tally::Equity;

#[cfg(test)]
mod tests;
