//! The native half of `simulate`. All of it is private: `pokercrush._simulate` is its one user.

#[allow(unsafe_code)]
mod categories;
mod columns;
mod holdings;
mod strategies;
mod table;

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use self::categories::category_column;
use self::columns::{ExtraColumn, crush_columns, poker_columns};
use self::strategies::{Callbacks, WithGil};
use super::args::{Int, Seed, seed_or_fresh};
use super::long_call::LongCall;
use crate::crush::{Grid, Level, Mode, Setup};
use crate::error::Result;
use crate::eval::{Rules, Strength};
use crate::sim::{CrushGames, DrawGames, Games, HoldemGames, OutcomeSink, Simulation, difficulty};

/// Which games to play, and how: `(seed, first, count, threads, progress)`.
#[derive(Clone, Copy, FromPyObject)]
struct Part(Seed, Int, Int, Option<Int>, Option<bool>);

/// Consecutive games of a run, and the call that plays them.
struct Call<'c> {
    games: Games,
    long_call: LongCall,
    callbacks: &'c Callbacks,
}

impl<'c> Call<'c> {
    fn new(
        Part(seed, first, count, mut threads, progress): Part,
        callbacks: &'c Callbacks,
    ) -> Result<Self> {
        let (first, count) = (first.at_least(0, "first")? as u64, count.at_least(0, "games")?);
        if callbacks.are_used() && threads.is_none_or(|threads| threads.0 > 1) {
            // Python functions run on the calling thread alone: in order, and where Ctrl-C reaches.
            threads = Some(Int(1));
        }
        let long_call = LongCall::new("simulate", threads, progress)?;
        Ok(Self { games: Games { seed: seed.0, first, count }, long_call, callbacks })
    }

    fn play<S: Simulation>(
        &self,
        py: Python<'_>,
        simulation: &S,
        rows: impl OutcomeSink<S::Outcomes>,
    ) -> PyResult<()> {
        let played = self.long_call.run(py, |job| match self.callbacks.are_used() {
            true => self.games.play(job, &WithGil(simulation), rows),
            false => self.games.play(job, simulation, rows),
        });
        played.map_err(|error| self.callbacks.explain(py, error))
    }
}

/// The columns of games of Number Crush. `setup` is `(shape, candies, moves, mode, grid, level)`.
#[pyfunction]
fn _play_crush<'py>(
    part: Part,
    setup: ((Int, Int), Int, Int, Mode, Option<Grid>, Option<Level>),
    strategy: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let ((rows, cols), candies, moves, mode, grid, level) = setup;
    let setup = match (level, grid) {
        (Some(level), _) => Setup::on_level(level, Some(moves.0))?,
        (None, Some(grid)) => Setup::on_grid(grid, candies.0, moves.0, mode)?,
        (None, None) => Setup::random((rows.0, cols.0), candies.0, moves.0, mode)?,
    };
    let (py, callbacks) = (strategy.py(), Callbacks::default());
    let games = CrushGames { setup, strategy: callbacks.crush(strategy)? };
    let call = Call::new(part, &callbacks)?;
    let is_level = games.setup.level().is_some();
    crush_columns(py, call.games.count, is_level, |rows| call.play(py, &games, rows))
}

/// Each built-in strategy's name, and its share of games won by each number of moves.
#[pyfunction]
fn _difficulty(
    py: Python<'_>,
    part: Part,
    level: Level,
) -> PyResult<Vec<(&'static str, Vec<f64>)>> {
    let Part(Seed(seed), _, count, threads, progress) = part;
    let games = Games { seed, first: 0, count: count.at_least(1, "games")? };
    LongCall::new("difficulty", threads, progress)?.run(py, |job| difficulty(&level, games, job))
}

/// The columns of deals of five-card draw, with one of the `strategies` for each seat.
#[pyfunction]
fn _play_draw<'py>(
    py: Python<'py>,
    part: Part,
    rules: Rules,
    strategies: Vec<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let callbacks = Callbacks::default();
    let seats = strategies.iter().map(|strategy| callbacks.draw(strategy));
    let games = DrawGames::new(rules, seats.collect::<PyResult<_>>()?)?;
    let call = Call::new(part, &callbacks)?;
    let shape = (call.games.count, strategies.len());
    poker_columns(py, shape, rules, ExtraColumn::Drawn, |rows| call.play(py, &games, rows))
}

/// The columns of deals of Hold'em.
#[pyfunction]
fn _play_holdem(
    py: Python<'_>,
    part: Part,
    rules: Rules,
    players: Int,
) -> PyResult<Bound<'_, PyDict>> {
    let (players, callbacks) = (players.at_least(0, "players")?, Callbacks::default());
    let games = HoldemGames::new(rules, players)?;
    let call = Call::new(part, &callbacks)?;
    let shape = (call.games.count, players);
    poker_columns(py, shape, rules, ExtraColumn::Holding, |rows| call.play(py, &games, rows))
}

/// The `category` column that goes with a run's own `strength` column.
#[pyfunction]
fn _categories<'py>(
    rules: Rules,
    strengths: PyReadonlyArray1<'py, i32>,
) -> PyResult<Bound<'py, PyAny>> {
    const BLOCK: usize = 1 << 16;
    let (py, strengths) = (strengths.py(), strengths.as_slice()?);
    category_column(py, strengths.len(), rules, |mut cells| {
        let blocks = strengths.chunks(BLOCK).map(move |block| (cells.take(block.len()), block));
        LongCall::quiet().run(py, |job| {
            job.for_each(blocks, |(cells, block)| {
                cells.write(&block.iter().map(|&it| it as Strength).collect::<Vec<_>>());
                Ok(())
            })
        })
    })
}

/// The seed of a run: the given one, or a fresh one.
#[pyfunction]
fn _run_seed(seed: Option<Seed>) -> Result<u64> {
    seed_or_fresh(seed)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let functions = [
        wrap_pyfunction!(_play_crush, module)?,
        wrap_pyfunction!(_difficulty, module)?,
        wrap_pyfunction!(_play_draw, module)?,
        wrap_pyfunction!(_play_holdem, module)?,
        wrap_pyfunction!(table::_play_table, module)?,
        wrap_pyfunction!(_categories, module)?,
        wrap_pyfunction!(_run_seed, module)?,
        wrap_pyfunction!(strategies::_check_strategy, module)?,
        wrap_pyfunction!(strategies::_crush_move, module)?,
        wrap_pyfunction!(strategies::_draw_discard, module)?,
    ];
    for function in functions {
        module.setattr(function.getattr("__name__")?.cast_into::<PyString>()?, function)?;
    }
    module.index().map(drop)
}
