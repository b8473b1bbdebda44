//! `Turn`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::level::goals_dict;
use super::moves::{PyMove, restored_move, stored_move};
use super::wave::PyWave;
use crate::crush::{
    AnyGrid, Before, Candies, Grid, Mode, Move, Refill, Run, Setup, Standing, Turn,
};
use crate::error::Result;
use crate::language::Language;
use crate::python::args::{Int, Seed, Text};
use crate::python::stored;

/// A grid as nested lists.
pub fn as_lists<'py>(py: Python<'py>, grid: &AnyGrid) -> PyResult<Bound<'py, PyAny>> {
    grid.clone().into_pyobject(py)?.call_method0("to_list")
}

/// What one move did: its points, the runs that it removed, and the grids on the way.
#[pyclass(frozen, module = "pokercrush", name = "Turn")]
pub struct PyTurn {
    before: Before,
    swap: Move,
    points: u32,
    /// Worked out on first use, since most callers want only the points.
    steps: OnceLock<Result<Turn>>,
}

impl PyTurn {
    pub fn new(before: Before, swap: Move, points: u32) -> Self {
        Self { before, swap, points, steps: OnceLock::new() }
    }

    fn replayed(before: Before, swap: Move) -> Result<Self> {
        let steps = Turn::of(&before, swap)?;
        Ok(Self { before, swap, points: steps.points, steps: Ok(steps).into() })
    }

    /// Its first `count` waves.
    fn first_waves<'py>(this: &Bound<'py, Self>, count: usize) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(
            this.py(),
            (0..count).map(|place| PyWave { turn: this.clone().unbind(), place }),
        )
    }

    pub fn steps(&self) -> Result<&Turn> {
        let steps = self.steps.get_or_init(|| Turn::of(&self.before, self.swap));
        steps.as_ref().map_err(Clone::clone)
    }

    fn all_runs(&self) -> Result<Vec<Run>> {
        Ok(self.steps()?.waves.iter().flat_map(|wave| wave.runs.iter().copied()).collect())
    }

    fn all_grids(&self) -> Result<Vec<&AnyGrid>> {
        let Turn { swapped, waves, .. } = self.steps()?;
        Ok([swapped].into_iter().chain(waves.iter().map(|wave| &wave.grid)).collect())
    }

    fn identity(&self) -> (&Before, Move) {
        (&self.before, self.swap)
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

    /// The grid after the swap, then after each removal; in arcade mode and levels after each
    /// wave's refill, and after any redraw.
    #[getter]
    fn grids<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.all_grids()?.into_iter().cloned())
    }

    /// Its waves, each with `removed`, `points`, `created` and `grid`. A redraw is no wave.
    #[getter]
    fn waves<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let steps = this.get().steps()?;
        Self::first_waves(this, steps.waves.len() - usize::from(steps.redraw().is_some()))
    }

    /// What lies between each grid and the next: the waves, and a redraw, which removes nothing.
    #[getter]
    fn _waves<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        Self::first_waves(this, this.get().steps()?.waves.len())
    }

    /// What was left to do before it, in a level.
    #[getter]
    fn _goals<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let Before::Level(standing, _) = &self.before else { return Ok(None) };
        goals_dict(py, &standing.goals).map(Some)
    }

    /// Why the grid was redrawn, if it was.
    fn _redraw(&self, lang: Language) -> Result<Option<String>> {
        Ok(self.steps()?.redraw().map(|reason| lang.say(&reason)))
    }

    /// The grid before the swap.
    #[getter]
    fn _before(&self) -> AnyGrid {
        self.before.grid()
    }

    /// The turn as plain values, fit for JSON. In a level it has `waves` too.
    fn to_dict<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let (py, turn) = (this.py(), this.get());
        let dicts = |parts: Bound<'py, PyTuple>| -> PyResult<Vec<_>> {
            parts.into_iter().map(|part| part.call_method0("to_dict")).collect()
        };
        let grids = turn.all_grids()?.into_iter().map(|grid| as_lists(py, grid));
        let dict = PyDict::new(py);
        dict.set_item("move", turn.played().to_dict(py)?)?;
        dict.set_item("points", turn.points)?;
        dict.set_item("runs", dicts(turn.runs(py)?)?)?;
        dict.set_item("grids", grids.collect::<PyResult<Vec<_>>>()?)?;
        if matches!(turn.before, Before::Level(..)) {
            dict.set_item("waves", dicts(Self::waves(this)?)?)?;
        }
        Ok(dict)
    }

    pub fn __eq__(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    pub fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.identity().hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (swap, plain) = (stored_move(self.swap), |it: &Refill| (it.candies.count(), it.seed));
        match &self.before {
            Before::Numbers(grid, refill) => {
                stored::reduce(py, "Turn", (grid.compact(), swap, refill.as_ref().map(plain)))
            }
            Before::Level(Standing { grid, goals }, refill) => {
                let left = (goals.score, goals.collect);
                stored::reduce(py, "Turn", (grid.compact(), swap, plain(refill), left))
            }
        }
    }

    /// In a level, `left` is the score and the counts that were still wanted.
    #[staticmethod]
    #[pyo3(signature = (before, swap, refill, left=None))]
    fn _from_state(
        before: &Bound<'_, PyAny>,
        swap: &Bound<'_, PyAny>,
        refill: Option<(Int, Seed)>,
        left: Option<(u32, [u32; 9])>,
    ) -> PyResult<Self> {
        let refill = refill.map(|(Int(candies), Seed(seed))| -> Result<_> {
            Ok(Refill { candies: Candies::new(candies)?, seed })
        });
        let before = match (refill.transpose()?, left) {
            (Some(refill), Some((score, collect))) => {
                let grid = before.extract::<Text>()?.0.parse()?;
                Before::Level(Standing::new(grid, refill.candies, score, collect)?, refill)
            }
            (refill, _) => {
                let grid: Grid = before.extract()?;
                if let Some(Refill { candies, .. }) = refill {
                    Setup::on_grid(grid.clone(), candies.count().into(), 1, Mode::Arcade)?;
                }
                Before::Numbers(grid, refill)
            }
        };
        Ok(Self::replayed(before, restored_move(swap)?)?)
    }
}
