//! `Move`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyTuple, PyType};

use crate::crush::{Direction, MAX_MOVES, Move, Pos, Shape};
use crate::error::Result;
use crate::language::Language;
use crate::python::args::{Int, Text};
use crate::python::stored;

/// A swap of the cell at `(row, col)` with its neighbour in `direction`.
///
/// `direction` is a Direction, a key (A left, Z up, E right, S down), or an English or French
/// word. Moves that swap the same two cells are equal.
#[pyclass(frozen, eq, hash, module = "pokercrush", name = "Move")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyMove(pub Move);

/// A move as a pickle holds it.
type Stored = (usize, usize, &'static str);

pub fn stored_move(swap: Move) -> Stored {
    (swap.pos().0, swap.pos().1, swap.direction().name())
}

pub fn restored_move(state: &Bound<'_, PyAny>) -> PyResult<Move> {
    let (row, col, direction) = state.extract()?;
    Ok(PyMove::new(row, col, direction)?.0)
}

pub fn stored_line(line: &[Move]) -> Vec<Stored> {
    line.iter().copied().map(stored_move).collect()
}

/// One move past the limit is enough for the game to refuse the line.
pub fn restored_line(state: &Bound<'_, PyList>) -> PyResult<Vec<Move>> {
    state.iter().take(MAX_MOVES + 1).map(|swap| restored_move(&swap)).collect()
}

pub fn move_tuple<'py>(py: Python<'py>, line: &[Move]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, line.iter().copied().map(PyMove))
}

#[pymethods]
impl PyMove {
    #[new]
    fn new(row: Int, col: Int, direction: Direction) -> Result<Self> {
        Move::new(row.0, col.0, direction).map(Self)
    }

    /// The row of the cell that it names, from 0 at the top.
    #[getter]
    fn row(&self) -> usize {
        self.0.pos().0
    }

    /// The column of the cell that it names, from 0 at the left.
    #[getter]
    fn col(&self) -> usize {
        self.0.pos().1
    }

    /// Where it takes that cell.
    #[getter]
    fn direction<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        static DIRECTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        DIRECTION.import(py, "pokercrush._enums", "Direction")?.call1((self.0.direction().name(),))
    }

    /// Its number on a grid of `shape`: the swaps to the right row by row, then the swaps down.
    fn to_action(&self, shape: Shape) -> Result<usize> {
        self.0.to_action(shape)
    }

    /// The move with number `n` on a grid of `shape`.
    #[staticmethod]
    fn from_action(n: Int, shape: Shape) -> Result<Self> {
        Move::from_action(n.0, shape).map(Self)
    }

    /// The move that `text` names on a grid of `shape`, as `Crush.play` reads it.
    #[staticmethod]
    fn _from_text(text: Text, shape: Shape) -> Result<Self> {
        Move::from_text(&text.0, shape).map(Self)
    }

    /// Its cell, and the neighbour that it swaps with.
    #[getter]
    fn _cells(&self) -> (Pos, (i32, i32)) {
        (self.0.pos(), self.0.target())
    }

    /// As it is typed: "3 4 E".
    #[getter]
    fn _keys(&self) -> String {
        format!("{} {} {}", self.row(), self.col(), self.0.direction().key())
    }

    fn _name(&self, lang: Language) -> String {
        lang.say(&self.0.words())
    }

    /// The move as plain values, fit for JSON.
    pub fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("row", self.row())?;
        dict.set_item("col", self.col())?;
        dict.set_item("direction", self.0.direction().name())?;
        Ok(dict)
    }

    #[classattr]
    fn __match_args__() -> (&'static str, &'static str, &'static str) {
        ("row", "col", "direction")
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    pub fn __repr__(&self) -> String {
        format!("Move({}, {}, '{}')", self.row(), self.col(), self.0.direction().name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::reduce(py, "Move", stored_move(self.0))
    }

    #[staticmethod]
    fn _from_state(row: Int, col: Int, direction: Direction) -> Result<Self> {
        Self::new(row, col, direction)
    }
}
