//! `Equilibrium`.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};

use super::args;
use super::node::{PyNode, texts};
use super::spot::PySpot;
use crate::cards::Cards;
use crate::equilibrium::{Equilibrium, Figures, Goal, Outlook};
use crate::python::cards::List;
use crate::python::long_call::LongCall;
use crate::python::stored::reduce;
use crate::python::text::hash_of;
use crate::table::Chips;

/// Both players' strategies in a `Spot`, which `Spot.solve()` returns. `node()` reads them.
#[pyclass(frozen, eq, name = "Equilibrium", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PyEquilibrium(pub Equilibrium);

impl PyEquilibrium {
    /// The locks as `solve` takes them.
    fn lock<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let locks = PyDict::new(py);
        for lock in &self.0.locks {
            let strategy = PyDict::new(py);
            for (action, range) in &lock.ranges {
                strategy.set_item(action.to_string(), range.to_string())?;
            }
            locks.set_item(texts(py, &lock.path)?, strategy)?;
        }
        Ok(locks)
    }
}

#[pymethods]
impl PyEquilibrium {
    /// The `Spot` that was solved.
    #[getter]
    fn spot(&self) -> PySpot {
        PySpot(self.0.spot().clone())
    }

    /// What each player can expect, in chips. The two sum to the pot.
    #[getter]
    fn ev(&self) -> (f64, f64) {
        self.0.ev().into()
    }

    /// The mean of what each player would gain by a best response, as a share of the pot.
    ///
    /// A locked strategy stays as it is in that response.
    #[getter]
    fn exploitability(&self) -> f64 {
        self.0.figures.exploitability
    }

    /// Whether the exploitability reached the target.
    #[getter]
    fn converged(&self) -> bool {
        self.0.is_converged()
    }

    /// The iterations that solving took.
    #[getter]
    fn iterations(&self) -> u64 {
        self.0.figures.iterations
    }

    /// The decision after `path`: actions, with the street's total as amount, and each new card.
    ///
    /// `node()` is the first decision, and `node("check", "bet 100", "call", "7h")` a later one.
    #[pyo3(signature = (*path))]
    fn node(&self, path: &Bound<'_, PyTuple>) -> PyResult<PyNode> {
        let (steps, call) = (args::path(path)?, LongCall::new("reading", None, None)?);
        call.run(path.py(), |job| self.0.node(job, &steps)).map(PyNode)
    }

    /// The spot and the figures as plain values, fit for JSON. Each `Node` has its strategy.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("spot", self.spot().to_dict(py)?)?;
        dict.set_item("ev", self.0.ev())?;
        dict.set_item("exploitability", self.exploitability())?;
        dict.set_item("converged", self.converged())?;
        dict.set_item("iterations", self.iterations())?;
        Ok(dict)
    }

    #[getter]
    fn _target(&self) -> f64 {
        self.0.goal.target
    }

    #[getter]
    fn _locked<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.lock(py)?.keys())
    }

    #[pyo3(signature = (*path))]
    fn _after(&self, path: &Bound<'_, PyTuple>) -> PyResult<(&'static str, Cards, Chips, Cards)> {
        let Outlook { kind, board, pot, cards } = self.0.outlook(&args::path(path)?)?;
        Ok((kind, board, pot, cards))
    }

    fn __hash__(&self) -> u64 {
        hash_of((self.spot().__hash__(), self.iterations()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let Goal { target, max_iterations } = self.0.goal;
        let mut arguments = format!("{target:?}");
        if max_iterations != 10_000 {
            arguments += &format!(", max_iterations={max_iterations}");
        }
        if !self.0.locks.is_empty() {
            arguments += &format!(", lock={}", self.lock(py)?.repr()?);
        }
        Ok(format!("{}.solve({arguments})", self.spot().__repr__(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let strategies = PyBytes::new_with(py, self.0.stored_size(), |bytes| {
            LongCall::quiet().run(py, |job| self.0.store(job, bytes))
        })?;
        let Goal { target, max_iterations } = self.0.goal;
        let Figures { first_ev, exploitability, iterations } = self.0.figures;
        let (goal, figures) = ((target, max_iterations), (first_ev, exploitability, iterations));
        reduce(py, "Equilibrium", (self.spot(), self.lock(py)?.items(), goal, figures, strategies))
    }

    #[staticmethod]
    fn _from_state<'py>(
        spot: &Bound<'py, PySpot>,
        locks: List<(Bound<'py, PyAny>, Bound<'py, PyAny>)>,
        goal: (f64, u64),
        figures: (f64, f64, u64),
        strategies: &[u8],
    ) -> PyResult<Self> {
        let (py, spot) = (spot.py(), &spot.get().0);
        let lock = pyo3::types::IntoPyDict::into_py_dict(locks.0, py)?;
        let answer = (
            args::locks(&lock, spot.terms().rules)?,
            Goal { target: goal.0, max_iterations: goal.1 },
            Figures { first_ev: figures.0, exploitability: figures.1, iterations: figures.2 },
        );
        let call = LongCall::new("", None, Some(false))?;
        call.run(py, |job| Equilibrium::restore(job, spot, answer, strategies)).map(Self)
    }
}
