//! Number Crush.
//!
//! [`Grid`] and [`Turn`] are the rules in their plain form, step by step as in the exercise.

mod game;
mod grid;
mod hint;
mod moves;
mod solver;
mod text;
mod turn;

pub use game::{Game, MAX_MOVES, Mode, Setup, check_moves};
pub use grid::{Candies, Grid, MAX_SIDE, Pos, Run, Shape};
pub use hint::hint;
pub use moves::{Direction, Move};
pub use solver::{Effort, Solution, solve};
pub use turn::{Refill, Turn, Wave};
