//! Many games, each from a seed of its own, played by strategies.

mod crush;
mod difficulty;
mod draw;
mod holdem;
mod run;
mod strategy;
pub mod table;

pub use crush::{CrushGames, CrushOutcome, CrushStrategy};
pub use difficulty::difficulty;
pub use draw::{DrawGames, DrawStrategy};
pub use holdem::HoldemGames;
pub use run::{Games, OutcomeSink, Seats, Simulation};
pub use strategy::{BuiltIn, Strategy};
