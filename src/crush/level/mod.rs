//! Levels: special tiles, obstacles and goals. `docs/levels.md` states the rules.
//!
//! One engine, on bitboards, plays every move. Games, hints and environments run it in silence,
//! and a [`Turn`](super::Turn) has it report each wave.

mod board;
mod built_in;
mod cell;
mod deal;
mod definition;
mod goals;
mod grid;
mod layouts;
mod players;
mod position;
mod reader;
mod report;
mod rows;
#[cfg(test)]
mod tests;
mod wave;

pub use built_in::levels;
pub use cell::{Cell, Kind};
pub use definition::{Level, Settings};
pub use goals::{Goals, Standing};
pub use grid::LevelGrid;
pub use position::LevelPosition;
pub(super) use position::{first_position, position_at};
pub use reader::LevelReader;
pub use report::Blast;
pub(super) use report::play_turn;
