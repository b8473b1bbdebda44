//! Number Crush.
//!
//! [`Grid`] and [`Turn`] are the rules in their plain form, step by step as in the exercise. A
//! [`Game`] and the solver play by the same rules on bitboards, and are tested against them.

mod episodes;
mod game;
mod grid;
mod hint;
mod level;
mod move_text;
mod moves;
mod packed;
mod position;
mod puzzle;
mod setup;
mod solver;
pub mod streams;
#[cfg(test)]
mod tests;
mod text;
mod turn;

pub use episodes::{Episodes, Observations, SavedEpisode, StepOutcome};
pub use game::Game;
pub use grid::{Candies, Grid, MAX_SIDE, Pos, Run, Shape};
pub use hint::hint;
pub use level::{
    Blast, Cell, Goals, Kind, Level, LevelGrid, LevelPosition, LevelReader, Settings, Standing,
    levels,
};
pub use moves::{Direction, Move};
pub use puzzle::puzzle;
pub use setup::{MAX_MOVES, Mode, Setup, check_moves};
pub use solver::{Effort, Solution, solve};
pub use text::GridReader;
pub use turn::{AnyGrid, Before, Refill, Turn, Wave};
