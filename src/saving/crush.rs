//! The saved state of a game of Number Crush.

use serde::{Deserialize, Serialize};

use super::Savable;
use crate::crush::{AnyGrid, Game, Goals, Level, LevelPosition, Mode, Move, Setup, Standing};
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
    grid: AnyGrid,
    candies: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goals: Option<Goals>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
    start: Start,
}

/// The game before the first move of its history.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the first score, moves_left and grid")]
struct Start {
    score: u64,
    moves_left: i64,
    grid: AnyGrid,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goals: Option<Goals>,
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
            grid: self.any_grid(),
            candies: self.candies().count(),
            level: self.level().cloned(),
            goals: self.in_level().map(LevelPosition::goals),
            won: self.in_level().map(LevelPosition::is_won),
            start: Start {
                score: self.start_score(),
                moves_left: moves,
                grid: self.start(),
                goals: self.start_in_level().map(LevelPosition::goals),
            },
        }
    }

    fn from_state(state: CrushState, job: &Job) -> Result<Self> {
        let Start { score, moves_left, grid, goals } = state.start;
        if i64::try_from(score).is_err() {
            refuse!(Invalid, "no game starts with {score} points");
        }
        let setup = match (grid, state.level, goals) {
            (AnyGrid::Numbers(grid), None, None) => {
                Setup::on_grid(grid, state.candies.into(), moves_left, state.mode)?
            }
            (AnyGrid::Level(grid), Some(level), Some(goals)) => {
                let standing = Standing::new(grid, level.candies(), goals.score, goals.collect)?;
                Setup::within_level(level, standing, moves_left)?
            }
            _ => refuse!(Invalid, "a level, its goals and a grid of cell texts go together"),
        };
        let mut game = setup.start(state.seed).with_start_score(score);
        for (index, swap) in state.history.into_iter().enumerate() {
            job.checkpoint()?;
            game.play(swap).map_err(|error| error.at(format!("history[{index}]")))?;
        }
        Ok(game)
    }
}
