//! Equity: each player's mean share of the pot.
//!
//! A [`Question`] is checked into a `Spot`. Then one of three methods counts it: `matchups` and
//! `sweep` are exact, and `sample` is not. `work` chooses among them.

mod alias;
mod by_card;
mod by_patterns;
mod dealable;
mod demands;
mod holes;
mod matchups;
mod omaha_holdings;
mod question;
mod runouts;
mod sample;
mod spot;
pub(crate) mod sweep;
pub(crate) mod symmetry;
mod tally;
mod winners;
mod work;

pub use by_card::CardRow;
pub use question::{HoldingRow, MAX_PLAYERS, Method, Player, Question};
pub use tally::Equity;

#[cfg(test)]
mod tests;
