//! One step of a turn's cascade.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};

use super::level::goals_dict;
use super::turn::{PyTurn, as_lists};
use crate::crush::{AnyGrid, Pos, Wave};
use crate::error::{Result, refuse};
use crate::language::message;
use crate::python::args::Int;
use crate::python::stored;

/// One wave of a turn: what it removed and scored, and what it left.
#[pyclass(frozen, module = "pokercrush._core.crush", name = "_Wave")]
pub struct PyWave {
    pub turn: Py<PyTurn>,
    pub place: usize,
}

impl PyWave {
    fn wave(&self) -> Result<&Wave> {
        match self.turn.get().steps()?.waves.get(self.place) {
            Some(wave) => Ok(wave),
            None => refuse!(Invalid, "the turn has no wave {}", self.place),
        }
    }
}

#[pymethods]
impl PyWave {
    /// The runs that it removed.
    #[getter]
    fn runs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.wave()?.runs.iter().copied())
    }

    /// The positions of the tiles and crates that it removed, in reading order.
    #[getter]
    fn removed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.wave()?.removed)
    }

    /// What it scored.
    #[getter]
    fn points(&self) -> Result<u32> {
        Ok(self.wave()?.points)
    }

    /// The special tiles that it left: from each position, before tiles move, to its cell's text.
    #[getter]
    fn created<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.wave()?.created.iter().map(|&(pos, cell)| (pos, cell.to_string())).into_py_dict(py)
    }

    /// The grid that it left, after any refill.
    #[getter]
    fn grid(&self) -> Result<AnyGrid> {
        Ok(self.wave()?.grid.clone())
    }

    /// Where each tile that moved came from, and where it went.
    #[getter]
    fn _slides(&self) -> Result<Vec<(Pos, Pos)>> {
        Ok(self.wave()?.slides())
    }

    /// Where each special tile fired, its kind, and the cells that it hit.
    #[getter]
    fn _blasts(&self) -> Result<Vec<(Pos, u8, Vec<Pos>)>> {
        Ok(self.wave()?.blasts.iter().map(|it| (it.pos, it.kind as u8, it.cells.clone())).collect())
    }

    /// What was left to do after it, in a level.
    #[getter]
    fn _goals<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.wave()?.goals.map(|goals| goals_dict(py, &goals)).transpose()
    }

    /// The wave as plain values, fit for JSON. `created` is a list of `pos` and `cell`.
    pub fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let wave = self.wave()?;
        let created = wave.created.iter().map(|&((row, col), cell)| {
            let made = [("pos", [row, col])].into_py_dict(py)?;
            made.set_item("cell", cell.to_string()).map(|()| made)
        });
        let removed: Vec<_> = wave.removed.iter().map(|&(row, col)| [row, col]).collect();
        let dict = PyDict::new(py);
        dict.set_item("removed", removed)?;
        dict.set_item("points", wave.points)?;
        dict.set_item("created", created.collect::<PyResult<Vec<_>>>()?)?;
        dict.set_item("grid", as_lists(py, &wave.grid)?)?;
        Ok(dict)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.place == other.place && self.turn.get().__eq__(other.turn.get())
    }

    fn __hash__(&self) -> u64 {
        self.turn.get().__hash__().wrapping_add(self.place as u64)
    }

    fn __repr__(&self) -> Result<String> {
        let wave = self.wave()?;
        let points = message!("points", count = i64::from(wave.points));
        Ok(format!("<Wave: {} cells removed for {points}>", wave.removed.len()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::reduce(py, "_Wave", (&self.turn, self.place))
    }

    #[staticmethod]
    fn _from_state(turn: Py<PyTurn>, place: Int) -> Result<Self> {
        let wave = Self { turn, place: place.at_least(0, "a wave's place")? };
        wave.wave()?;
        Ok(wave)
    }
}
