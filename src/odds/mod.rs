//! Odds: ranges, equity, outs, frequencies and draw advice.

mod advice;
mod draws;
mod equity;
mod frequencies;
mod opponent;
mod outs;
mod patterns;
mod range;
mod subsets;

pub use advice::{Adviser, DrawOption, advise_by_hand, hand_to_advise};
pub use equity::{Equity, HoldingRow, MAX_PLAYERS, Method, Player, Question};
pub use frequencies::frequencies;
pub use outs::Outs;
pub use range::{Range, RangeBuilder};
