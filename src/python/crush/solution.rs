//! `solve` and its `Solution`.

use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyTuple};

use super::game::PyCrush;
use super::grid::{PyGrid, as_lists};
use super::moves::{PyMove, move_tuple, restored_line, stored_line};
use crate::crush::{self, Effort, Grid, Mode, Setup, Solution, check_moves};
use crate::error::{Result, refuse};
use crate::python::args::{Int, Real};
use crate::python::errors::wrong_type;
use crate::python::long_call::LongCall;
use crate::python::stored;

/// How many moves a bare grid is solved for: as many as a new game has.
const GRID_MOVES: usize = 20;

/// A `time_limit=`. One too long for a `Duration` is for ever.
pub struct Seconds(Duration);

impl<'py> FromPyObject<'_, 'py> for Seconds {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let seconds = value.extract().ok().filter(|_| !value.is_instance_of::<PyBool>());
        let Real(seconds) = seconds.ok_or_else(|| wrong_type("time_limit is seconds", &value))?;
        if seconds.is_nan() || seconds < 0.0 {
            refuse!(Invalid, "time_limit must be 0 seconds or more, not {seconds}");
        }
        Ok(Self(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
    }
}

/// The best line found for a classic game or a grid: the highest score, then the fewest moves.
///
/// `moves` is by default what the game has left, or 20 for a grid. The search ends after
/// `time_limit` seconds, or sooner with a proof. The greedy line is always finished, even past
/// the limit. With `width`, a beam keeps that many grids at each move: no clock is read, and
/// the result repeats. The game is not changed.
#[pyfunction]
#[pyo3(
    signature = (
        game_or_grid, moves=None,
        *, time_limit=Seconds(Duration::from_secs(1)), width=None, threads=None, progress=None
    ),
    text_signature = "(game_or_grid, moves=None, *, time_limit=1.0, width=None, threads=None, \
                      progress=None)"
)]
pub fn solve(
    game_or_grid: &Bound<'_, PyAny>,
    moves: Option<Int>,
    time_limit: Seconds,
    width: Option<Int>,
    threads: Option<Int>,
    progress: Option<bool>,
) -> PyResult<PySolution> {
    let (grid, moves_left) = match game_or_grid.cast::<PyCrush>().map(|game| game.get().snapshot())
    {
        Ok(game) if !game.is_solvable() => refuse!(
            Invalid,
            "solve is for classic mode, since refills cannot be foreseen: use hint()"
        ),
        Ok(game) => (game.grid(), game.moves_left()),
        Err(_) => (game_or_grid.extract()?, GRID_MOVES),
    };
    let moves = moves.map_or(Ok(moves_left), |moves| check_moves(moves.0))?;
    let effort = match width {
        Some(width) => Effort::Width(width.at_least(1, "width")?),
        None => Effort::Time(time_limit.0),
    };
    LongCall::new("solving", threads, progress)?
        .run(game_or_grid.py(), |job| crush::solve(&grid, moves, effort, job).map(PySolution))
}

/// A line of play that `solve` found, and what it comes to.
#[pyclass(frozen, eq, hash, module = "pokercrush", name = "Solution")]
#[derive(PartialEq, Eq, Hash)]
pub struct PySolution(Solution);

#[pymethods]
impl PySolution {
    /// The moves to play, in order.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        move_tuple(py, &self.0.moves)
    }

    /// The points that the moves add.
    #[getter]
    fn score(&self) -> u64 {
        self.0.score
    }

    /// The grid after the last move.
    #[getter]
    fn grid(&self) -> PyGrid {
        PyGrid::read_only(self.0.grid.clone())
    }

    /// Whether the moves leave the grid empty.
    #[getter]
    fn cleared(&self) -> bool {
        self.0.grid.is_cleared()
    }

    /// True only if it is proven that no line scores more, or as much in fewer moves.
    #[getter]
    fn optimal(&self) -> bool {
        self.0.optimal
    }

    /// The grid before the first move.
    #[getter]
    fn _start(&self) -> PyGrid {
        PyGrid::read_only(self.0.start.clone())
    }

    /// What each move scores.
    #[getter]
    fn _points(&self) -> Result<Vec<u32>> {
        let mut game = Setup::on_grid(
            self.0.start.clone(),
            9,
            self.0.moves.len().max(1) as i64,
            Mode::Classic,
        )?
        .start(0);
        self.0.moves.iter().map(|&swap| game.play(swap)).collect()
    }

    /// The solution as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let moves = self.0.moves.iter().map(|&swap| PyMove(swap).to_dict(py));
        let dict = PyDict::new(py);
        dict.set_item("moves", moves.collect::<PyResult<Vec<_>>>()?)?;
        dict.set_item("score", self.0.score)?;
        dict.set_item("grid", as_lists(&self.0.grid))?;
        dict.set_item("cleared", self.cleared())?;
        dict.set_item("optimal", self.0.optimal)?;
        Ok(dict)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Solution { start, moves, optimal, .. } = &self.0;
        stored::reduce(py, "Solution", (start.compact(), stored_line(moves), *optimal))
    }

    #[staticmethod]
    fn _from_state(start: Grid, moves: &Bound<'_, PyList>, optimal: bool) -> PyResult<Self> {
        let replayed: Result<_> = Solution::replay(start, restored_line(moves)?, optimal);
        Ok(Self(replayed?))
    }
}
