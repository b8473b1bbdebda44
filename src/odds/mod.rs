//! Odds: ranges, equity, outs, frequencies and draw advice.

mod advice;
mod breakdown;
mod draws;
pub(crate) mod equity;
mod frequencies;
mod opponent;
mod outs;
mod patterns;
mod pots;
mod range;
#[cfg(test)]
mod real_play;
mod rivals;
mod same_deck;
mod subsets;
mod tables;
mod throws;

pub use advice::{Adviser, DrawOption, advise_by_hand, hand_to_advise};
pub use breakdown::{Breakdown, Kind};
pub use equity::{CardRow, Equity, HoldingRow, MAX_PLAYERS, Method, Player, Question};
pub use frequencies::frequencies;
pub use outs::Outs;
pub use pots::{Contest, Winnings};
pub use range::{OmahaRange, Range, RangeBuilder};
pub use same_deck::{advise_against, is_advice_sampled};
pub use throws::{Throw, throws};
