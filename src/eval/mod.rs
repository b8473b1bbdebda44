//! Rule sets, the strength of a hand, and who wins: one at a time, or many in vector lanes.

mod category;
mod dealing;
mod evaluator;
pub mod kernel;
pub mod lowball;
mod many;
pub mod omaha;
mod one;
mod ranking;
mod rows;
mod rules;
mod scale;
mod settle;

pub use category::Category;
pub use dealing::deal_rows;
pub use evaluator::Evaluator;
pub use many::rank_sets;
pub use one::{Multiples, straight_top, strength_of, strength_of_set, strengths_of};
pub use ranking::Ranking;
pub use rows::{Boards, Contiguous, Rows, evaluate_rows};
pub use rules::{Need, Rules, Shape};
pub use scale::{Scale, Strength};
pub use settle::{
    HALF_POT, Lead, SeatSet, Settlement, contest_second_half, parts_of_half, settle, settle_lanes,
    shares, winning_strength,
};

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
