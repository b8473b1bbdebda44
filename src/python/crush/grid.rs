//! `Grid`, and the `Run`s that it finds.

use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyIterator, PyList, PyType};

use super::args::{Size, move_from, position, read_cell};
use crate::crush::{Candies, Grid, Move, Pos, Run, Shape};
use crate::error::{Result, refuse};
use crate::python::args::{Int, Seed, seed_or_fresh};
use crate::python::locked::Locked;
use crate::python::{arrays, stored};
use crate::rng::Rng;

/// `Run` is a named tuple, which only Python can define.
pub fn run_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static RUN: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    RUN.import(py, "pokercrush._run", "Run")
}

impl<'py> IntoPyObject<'py> for Run {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        run_class(py)?.call1((self.pos, self.length, self.value, self.vertical))
    }
}

/// A grid as nested lists. Rows of `u8` would become `bytes`.
pub fn as_lists(grid: &Grid) -> Vec<Vec<u16>> {
    grid.rows().map(|row| row.iter().map(|&number| number.into()).collect()).collect()
}

/// The cell of a subscript, whose numbers count from the end if they are negative.
pub fn subscript(pos: &Bound<'_, PyAny>, (rows, cols): (usize, usize)) -> PyResult<Pos> {
    let (row, col) = position(pos)?;
    let within = |index: i64, count: usize| {
        let count = count as i64;
        (-count..count).contains(&index).then(|| index.rem_euclid(count) as usize)
    };
    within(row, rows).zip(within(col, cols)).ok_or_else(|| {
        PyIndexError::new_err(format!("the cell ({row}, {col}) is off the {rows}x{cols} grid"))
    })
}

/// A Number Crush grid: numbers from 1 to 9, and empty cells at the bottom of their columns.
///
/// `rows` is text such as "123/45.", nested lists or an array; 0 or "." is an empty cell.
/// A position is `(row, col)`, from 0, with row 0 at the top. `grid[row, col]` reads or sets a
/// cell, and iteration gives copies of the rows.
#[pyclass(frozen, mapping, module = "pokercrush", name = "Grid")]
pub struct PyGrid {
    grid: Locked<Grid>,
    read_only: bool,
}

impl PyGrid {
    /// A grid that belongs to a game or a result, and so refuses changes.
    pub fn read_only(grid: Grid) -> Self {
        Self { grid: Locked::new(grid), read_only: true }
    }

    pub fn snapshot(&self) -> Grid {
        self.grid.snapshot()
    }

    fn change<T>(&self, action: impl FnOnce(&mut Grid) -> Result<T> + Send) -> PyResult<T> {
        if self.read_only {
            refuse!(
                IllegalMove,
                "this grid is a snapshot and refuses changes: use the game's play(), \
                 or change the grid's copy()"
            );
        }
        Ok(self.grid.with(action)?)
    }

    fn removal(&self, pos: &Bound<'_, PyAny>, how_many: Int, vertical: bool) -> PyResult<u32> {
        let (row, col) = position(pos)?;
        let (pos, how_many) = (Move::check_pos(row, col)?, how_many.at_least(1, "how_many")?);
        self.change(|grid| grid.remove_line(pos, how_many, vertical))
    }
}

#[pymethods]
impl PyGrid {
    #[new]
    fn new(rows: Grid) -> Self {
        Self { grid: Locked::new(rows), read_only: false }
    }

    /// A full grid of numbers from 1 to `candies`. `size` is N or `(rows, cols)`, from 3.
    ///
    /// It holds no run, unless `allow_runs` has each cell drawn on its own.
    #[staticmethod]
    #[pyo3(
        signature = (size=Size(8, 8), candies=Int(5), *, seed=None, allow_runs=false),
        text_signature = "(size=8, candies=5, *, seed=None, allow_runs=False)"
    )]
    fn random(size: Size, candies: Int, seed: Option<Seed>, allow_runs: bool) -> PyResult<Self> {
        let draw = if allow_runs { Grid::random } else { Grid::random_without_runs };
        let (shape, candies) = (Shape::for_drawing(size.0, size.1)?, Candies::new(candies.0)?);
        Ok(Self::new(draw(shape, candies, &mut Rng::new(seed_or_fresh(seed)?))))
    }

    /// `(rows, cols)`.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        self.grid.with(|grid| (grid.shape().rows(), grid.shape().cols()))
    }

    /// The rows as lists, with 0 for an empty cell.
    fn to_list(&self) -> Vec<Vec<u16>> {
        as_lists(&self.snapshot())
    }

    /// An equal grid that takes changes.
    fn copy(&self) -> Self {
        Self::new(self.snapshot())
    }

    /// Swap the cell at `pos` with its neighbour, and do nothing else.
    ///
    /// `direction` is a Direction, a key (A left, Z up, E right, S down), an English or French
    /// word, or the neighbour's position.
    fn make_move(&self, pos: &Bound<'_, PyAny>, direction: &Bound<'_, PyAny>) -> PyResult<()> {
        let swap = move_from(pos, direction)?;
        self.change(|grid| grid.make_move(swap))
    }

    /// The first Run in the columns (left to right, each from the top), or None.
    fn at_least_three_in_a_column(&self) -> Option<Run> {
        self.grid.with(|grid| grid.column_runs().next())
    }

    /// The first Run in the rows (top to bottom, each from the left), or None.
    fn at_least_three_in_a_row(&self) -> Option<Run> {
        self.grid.with(|grid| grid.row_runs().next())
    }

    /// The first Run in the columns, or else in the rows, or None.
    fn at_least_three(&self) -> Option<Run> {
        self.grid.with(|grid| grid.runs().next())
    }

    /// Remove `how_many` cells of one number from `pos` down, and return their sum.
    ///
    /// The cells below move up.
    fn removal_in_column(&self, pos: &Bound<'_, PyAny>, how_many: Int) -> PyResult<u32> {
        self.removal(pos, how_many, true)
    }

    /// Remove `how_many` cells of one number from `pos` to the right, and return their sum.
    ///
    /// In each of their columns, the cells below move up.
    fn removal_in_row(&self, pos: &Bound<'_, PyAny>, how_many: Int) -> PyResult<u32> {
        self.removal(pos, how_many, false)
    }

    /// The game's display: row and column numbers, and blanks for empty cells.
    fn _display(&self) -> String {
        self.snapshot().display()
    }

    fn __getitem__(&self, pos: &Bound<'_, PyAny>) -> PyResult<u8> {
        let pos = subscript(pos, self.shape())?;
        Ok(self.grid.with(|grid| grid.get(pos)))
    }

    fn __setitem__(&self, pos: &Bound<'_, PyAny>, number: &Bound<'_, PyAny>) -> PyResult<()> {
        let (pos, number) = (subscript(pos, self.shape())?, read_cell(number)?);
        self.change(|grid| grid.put(pos, number))
    }

    fn __delitem__(&self, _pos: &Bound<'_, PyAny>) -> PyResult<()> {
        Err(PyTypeError::new_err("a cell cannot be deleted: set it to 0, or use removal_in_row()"))
    }

    fn __len__(&self) -> usize {
        self.shape().0
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.to_list())?.try_iter()
    }

    // Left to iteration, `5 in grid` would compare 5 with each row, and always be false.
    fn __contains__(&self, wanted: &Bound<'_, PyAny>) -> PyResult<bool> {
        match wanted.cast::<PyList>() {
            Ok(row) => PyList::new(row.py(), self.to_list())?.contains(row),
            Err(_) => {
                let Int(number) = wanted.extract()?;
                Ok(self.snapshot().cells().iter().any(|&held| i64::from(held) == number))
            }
        }
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let cells: Vec<i8> = self.snapshot().cells().iter().map(|&number| number as i8).collect();
        arrays::exported(py, &<[usize; 2]>::from(self.shape()), &cells, dtype, copy)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }

    fn __str__(&self) -> String {
        self.snapshot().to_string()
    }

    fn __repr__(&self) -> String {
        format!("Grid('{}')", self.snapshot().compact())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::reduce(py, "Grid", (self.snapshot().compact(),))
    }

    #[staticmethod]
    fn _from_state(rows: Grid) -> Self {
        Self::new(rows)
    }
}
