//! Rule sets, and the strength of a hand: one at a time, or many in vector lanes.

mod category;
mod dealing;
pub mod kernel;
mod many;
mod one;
mod rows;
mod rules;
mod scale;

pub use category::Category;
pub use dealing::deal_rows;
pub use many::{rank_hands, rank_sets};
pub use one::{Multiples, evaluate, straight_top, strength_of, strength_of_set};
pub use rows::{Boards, Contiguous, Rows, evaluate_rows};
pub use rules::Rules;
pub use scale::{Scale, Strength};

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
