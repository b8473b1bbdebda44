//! The move to suggest.

use super::game::Game;
use super::moves::Move;
use crate::error::Result;
use crate::parallel::Job;

/// A good move, or `None` once the game is over. It depends on the grid and the moves left alone.
pub fn hint(game: &Game, job: &Job) -> Result<Option<Move>> {
    job.checkpoint()?;
    Ok(game.greedy().or_else(|| game.legal_moves().first().copied()))
}
