//! `Turn`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::grid::{PyGrid, as_lists};
use super::moves::{PyMove, restored_move, stored_move};
use super::wave::PyWave;
use crate::crush::{Candies, Grid, Mode, Move, Refill, Run, Setup, Turn};
use crate::error::Result;
use crate::language::Language;
use crate::python::args::{Int, Seed};
use crate::python::stored;

/// What one move did: its points, the runs that it removed, and the grids on the way.
#[pyclass(frozen, module = "pokercrush", name = "Turn")]
pub struct PyTurn {
    before: Grid,
    swap: Move,
    refill: Option<Refill>,
    points: u32,
    /// Worked out on first use, since most callers want only the points.
    steps: OnceLock<Result<Turn>>,
}

impl PyTurn {
    pub fn new(before: Grid, swap: Move, refill: Option<Refill>, points: u32) -> Self {
        Self { before, swap, refill, points, steps: OnceLock::new() }
    }

    fn steps(&self) -> Result<&Turn> {
        let steps = self.steps.get_or_init(|| Turn::play(&self.before, self.swap, self.refill));
        steps.as_ref().map_err(Clone::clone)
    }

    fn all_runs(&self) -> Result<Vec<Run>> {
        Ok(self.steps()?.waves.iter().flat_map(|wave| wave.runs.iter().copied()).collect())
    }

    fn all_grids(&self) -> Result<Vec<&Grid>> {
        let Turn { swapped, waves, .. } = self.steps()?;
        Ok([swapped].into_iter().chain(waves.iter().map(|wave| &wave.grid)).collect())
    }

    fn identity(&self) -> (&Grid, Move, Option<Refill>) {
        (&self.before, self.swap, self.refill)
    }
}

#[pymethods]
impl PyTurn {
    /// The move that was played.
    #[getter(r#move)]
    fn played(&self) -> PyMove {
        PyMove(self.swap)
    }

    /// What it scored.
    #[getter]
    fn points(&self) -> u32 {
        self.points
    }

    /// The runs that it removed, in order.
    #[getter]
    fn runs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.all_runs()?)
    }

    /// The grid after the swap, then after each removal; in arcade mode after each wave's
    /// refill, and after any redraw.
    #[getter]
    fn grids<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.all_grids()?.into_iter().cloned().map(PyGrid::read_only))
    }

    /// What lies between each grid and the next.
    #[getter]
    fn _waves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.steps()?.waves.iter().cloned().map(PyWave))
    }

    /// Why the grid was redrawn, if it was.
    fn _redraw(&self, lang: Language) -> Result<Option<String>> {
        Ok(self.steps()?.redraw().map(|reason| lang.say(&reason)))
    }

    /// The grid before the swap.
    #[getter]
    fn _before(&self) -> PyGrid {
        PyGrid::read_only(self.before.clone())
    }

    /// The turn as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let runs = self.runs(py)?.into_iter().map(|run| run.call_method0("to_dict"));
        let dict = PyDict::new(py);
        dict.set_item("move", self.played().to_dict(py)?)?;
        dict.set_item("points", self.points)?;
        dict.set_item("runs", runs.collect::<PyResult<Vec<_>>>()?)?;
        dict.set_item("grids", self.all_grids()?.into_iter().map(as_lists).collect::<Vec<_>>())?;
        Ok(dict)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.identity().hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let refill = self.refill.map(|refill| (refill.candies.count(), refill.seed));
        stored::reduce(py, "Turn", (self.before.compact(), stored_move(self.swap), refill))
    }

    #[staticmethod]
    fn _from_state(
        before: Grid,
        swap: &Bound<'_, PyAny>,
        refill: Option<(Int, Seed)>,
    ) -> PyResult<Self> {
        let refill = refill.map(|(Int(candies), Seed(seed))| -> Result<_> {
            Setup::on_grid(before.clone(), candies, 1, Mode::Arcade)?;
            Ok(Refill { candies: Candies::new(candies)?, seed })
        });
        let (swap, refill) = (restored_move(swap)?, refill.transpose()?);
        let steps = Turn::play(&before, swap, refill)?;
        Ok(Self { before, swap, refill, points: steps.points, steps: Ok(steps).into() })
    }
}
