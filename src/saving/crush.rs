//! The saved state of a game of Number Crush.

use serde::{Deserialize, Serialize};

use super::Savable;
use crate::crush::{Game, Grid, Mode, Move, Setup};
use crate::error::{Result, refuse};
use crate::parallel::Job;

/// How a game began, its moves, and where they lead.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrushState {
    seed: u64,
    mode: Mode,
    score: u64,
    moves_left: usize,
    history: Vec<Move>,
    grid: Grid,
    candies: u8,
    start: Start,
}

/// The game before the first move of its history.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the first score, moves_left and grid")]
struct Start {
    score: u64,
    moves_left: i64,
    grid: Grid,
}

impl Savable for Game {
    const KIND: &'static str = "crush";
    type State = CrushState;

    fn to_state(&self) -> CrushState {
        let moves = (self.moves_left() + self.history().len()) as i64;
        CrushState {
            seed: self.seed(),
            mode: self.mode(),
            score: self.score(),
            moves_left: self.moves_left(),
            history: self.history().to_vec(),
            grid: self.grid(),
            candies: self.candies().count(),
            start: Start { score: self.start_score(), moves_left: moves, grid: self.start() },
        }
    }

    fn from_state(state: CrushState, job: &Job) -> Result<Self> {
        let Start { score, moves_left, grid } = state.start;
        if i64::try_from(score).is_err() {
            refuse!(Invalid, "no game starts with {score} points");
        }
        let setup = Setup::on_grid(grid, state.candies.into(), moves_left, state.mode)?;
        let mut game = setup.start(state.seed).with_start_score(score);
        for (index, swap) in state.history.into_iter().enumerate() {
            job.checkpoint()?;
            game.play(swap).map_err(|error| error.at(format!("history[{index}]")))?;
        }
        Ok(game)
    }
}
