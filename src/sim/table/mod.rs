//! The computer's players at the betting table, and many hands among them.

mod hands;
mod players;
mod solid;

pub use hands::{Hands, TableGames};
pub use players::TableStrategy;
