//! `LevelGrid`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList};

use super::grid::{PyGrid, subscript};
use crate::crush::{AnyGrid, LevelGrid};
use crate::error::Result;
use crate::python::args::Text;
use crate::python::{arrays, stored};

/// The cells of a level, from their text. It cannot be changed.
///
/// `str` is a layout, and `grid[row, col]` is a cell's text, such as "~3+". `numpy.asarray` gives
/// int8 planes of shape (3, rows, cols): the number, the kind and the jelly. Kinds 0 to 6 are
/// plain, row stripe, column stripe, bomb, wild, crate and wall.
#[pyclass(frozen, eq, hash, mapping, module = "pokercrush", name = "LevelGrid")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyLevelGrid(pub LevelGrid);

impl<'py> IntoPyObject<'py> for AnyGrid {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Numbers(grid) => PyGrid::read_only(grid).into_bound_py_any(py),
            Self::Level(grid) => PyLevelGrid(grid).into_bound_py_any(py),
        }
    }
}

#[pymethods]
impl PyLevelGrid {
    #[new]
    fn new(layout: Text) -> Result<Self> {
        layout.0.parse().map(Self)
    }

    /// `(rows, cols)`.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.shape().rows(), self.0.shape().cols())
    }

    /// The rows, as lists of cell texts.
    fn to_list(&self) -> Vec<Vec<String>> {
        self.0.texts()
    }

    /// The game's display, with row and column numbers.
    fn _display(&self) -> String {
        self.0.display()
    }

    fn __getitem__(&self, pos: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.0.get(subscript(pos, self.shape())?).to_string())
    }

    fn __len__(&self) -> usize {
        self.shape().0
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.to_list())?.try_iter()
    }

    // Left to iteration, `"X" in grid` would compare a text with each row, and always be false.
    fn __contains__(&self, cell: Text) -> bool {
        self.to_list().concat().contains(&cell.0)
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (rows, cols) = self.shape();
        arrays::exported(py, &[LevelGrid::PLANES, rows, cols], &self.0.planes(), dtype, copy)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("LevelGrid('{}')", self.0.compact())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::reduce(py, "LevelGrid", (self.0.compact(),))
    }

    #[staticmethod]
    fn _from_state(layout: Text) -> Result<Self> {
        Self::new(layout)
    }
}
