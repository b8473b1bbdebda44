//! One step of a turn's cascade.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::grid::PyGrid;
use crate::crush::{Pos, Wave};

/// One step of a cascade. A redraw removes nothing.
#[pyclass(frozen, module = "pokercrush", name = "_Wave")]
pub struct PyWave(pub Wave);

#[pymethods]
impl PyWave {
    /// The runs that it removed.
    #[getter]
    fn runs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.runs.iter().copied())
    }

    /// The positions of their cells.
    #[getter]
    fn removed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.removed())
    }

    /// What it scored.
    #[getter]
    fn points(&self) -> u32 {
        self.0.points
    }

    /// The grid that it left.
    #[getter]
    fn grid(&self) -> PyGrid {
        PyGrid::read_only(self.0.grid.clone())
    }

    /// Where each tile that moved came from, and where it went.
    #[getter]
    fn _slides(&self) -> Vec<(Pos, Pos)> {
        self.0.slides()
    }
}
