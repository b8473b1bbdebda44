//! The computer's players at the betting table.

mod players;
mod solid;

pub use players::TableStrategy;
