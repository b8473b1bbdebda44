//! How often each built-in strategy wins a level, by the number of moves allowed.

use super::crush::{CrushGames, CrushStrategy};
use super::run::Games;
use super::strategy::{BuiltIn, Strategy};
use crate::crush::{Game, Level, Move, Setup};
use crate::error::Result;
use crate::parallel::Job;

/// For each strategy, its name and the share of `games` that it has won after 1, 2 and so on up
/// to twice the level's moves. They are the games that a simulation with the same seed plays.
pub fn difficulty(level: &Level, games: Games, job: &Job) -> Result<Vec<(&'static str, Vec<f64>)>> {
    let setup = Setup::on_level(level.clone(), None)?.twice_as_long();
    let players = CrushStrategy::ALL.iter().map(|&(_, strategy)| {
        let strategy = Strategy::<_, fn(Game) -> Result<Move>>::BuiltIn(strategy);
        CrushGames { setup: setup.clone(), strategy }
    });
    let players: Vec<_> = players.collect();
    let mut wins = vec![vec![0u64; setup.moves()]; players.len()];
    let play = |(): &mut (), place| -> Result<Vec<_>> {
        players.iter().map(|player| player.play_one(job, games.seed_of(place))).collect()
    };
    let count = if level.has_goals() { games.count } else { 0 };
    job.fold(
        0..count,
        || (),
        play,
        |outcomes| {
            for (wins, outcome) in wins.iter_mut().zip(outcomes).filter(|(_, it)| it.won) {
                wins[outcome.moves - 1] += 1;
            }
        },
    )?;
    let shares = |wins: Vec<u64>| {
        let so_far = wins.into_iter().scan(0, |total, wins| {
            *total += wins;
            Some(*total as f64 / games.count as f64)
        });
        so_far.collect()
    };
    Ok(CrushStrategy::ALL.iter().map(|&(name, _)| name).zip(wins.into_iter().map(shares)).collect())
}
