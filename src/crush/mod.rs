//! Number Crush.
//!
//! [`Grid`] and [`Turn`] are the rules in their plain form, step by step as in the exercise. A
//! [`Game`] and the solver play by the same rules on bit planes, and are tested against them.

mod episodes;
mod game;
mod grid;
mod hint;
mod move_text;
mod moves;
mod packed;
mod position;
mod setup;
mod solver;
#[cfg(test)]
mod tests;
mod text;
mod turn;

pub use episodes::{Episodes, Observations, Outcome, Saved};
pub use game::Game;
pub use grid::{Candies, Grid, MAX_SIDE, Pos, Run, Shape};
pub use hint::hint;
pub use moves::{Direction, Move};
pub use setup::{MAX_MOVES, Mode, Setup, check_moves};
pub use solver::{Effort, Solution, score_by_points_alone, solve};
pub use text::GridReader;
pub use turn::{Refill, Turn, Wave};
