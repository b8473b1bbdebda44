//! Hands, combinations, showdowns and the two poker games.

mod combination;
mod draw;
mod hand;
mod holdem;
mod keep;
mod players;
mod reason;
mod showdown;
mod street;
mod words;

pub use combination::Combination;
pub use draw::{FiveCardDraw, MAX_DISCARD};
pub use hand::Hand;
pub use holdem::{BOARD_SIZE, Holdem};
pub use keep::keep_discard;
pub use players::Players;
pub use showdown::Showdown;
pub use street::Street;

pub use crate::eval::shares;
