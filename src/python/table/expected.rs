//! `ExpectedPayoffs`: a table's pots, joined to the odds.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::values::{as_dict, shown};
use crate::error::{Result, refuse};
use crate::odds::Contest;
use crate::parallel::Job;
use crate::python::cards::List;
use crate::python::stored::reduce;
use crate::python::text::hash_of;
use crate::table::Table;

/// What each seat can expect to gain. `Table.expected_payoffs()` returns it.
#[pyclass(frozen, eq, name = "ExpectedPayoffs", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PyExpectedPayoffs {
    payoffs: Vec<f64>,
    errors: Option<Vec<f64>>,
}

const FIELDS: &[&str] = &["payoffs", "error", "exact"];

impl PyExpectedPayoffs {
    pub fn of(table: &Table, job: &Job) -> Result<Self> {
        if table.is_over() {
            let payoffs = table.payoffs()?.into_iter().map(|gain| gain as f64).collect();
            return Ok(Self { payoffs, errors: None });
        }
        let (called, setup) = (table.called_down(), table.setup());
        let contest = Contest {
            rules: setup.rules(),
            hands: (0..setup.seats()).map(|seat| table.hand(seat).into()).collect(),
            board: table.board().into(),
            unseen: setup.rules().deck() - called.dealt,
            own_to_come: called.own_to_come,
            board_to_come: called.board_to_come,
            pots: called.pots.iter().map(|pot| (pot.amount as f64, pot.seats)).collect(),
        };
        // Seeded by the cards, so that the same position gives the same answer.
        let winnings = contest.winnings(job, called.dealt.bits())?;
        let gains = winnings.means.iter().zip(called.stakes).map(|(won, stake)| won - stake as f64);
        Ok(Self { payoffs: gains.collect(), errors: winnings.errors })
    }
}

#[pymethods]
impl PyExpectedPayoffs {
    /// Each seat's expected gain, in chips.
    #[getter]
    fn payoffs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.payoffs)
    }

    /// The standard error of each, which is 0 when exact.
    #[getter]
    fn error<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.errors.clone().unwrap_or_else(|| vec![0.0; self.payoffs.len()]))
    }

    /// Whether every deal was counted.
    #[getter]
    fn exact(&self) -> bool {
        self.errors.is_none()
    }

    /// The result as plain values, fit for JSON.
    fn to_dict<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        as_dict(slf, FIELDS)
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.payoffs.iter().map(|&gain| gain as i64).collect::<Vec<_>>())
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        shown(slf, FIELDS)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "ExpectedPayoffs", (&self.payoffs, &self.errors))
    }

    #[staticmethod]
    fn _from_state(payoffs: List<f64>, errors: Option<List<f64>>) -> PyResult<Self> {
        let (payoffs, errors) = (payoffs.0, errors.map(|errors| errors.0));
        let is_sound = payoffs.iter().chain(errors.iter().flatten()).all(|it| it.is_finite())
            && errors.as_ref().is_none_or(|errors| errors.len() == payoffs.len());
        if !is_sound {
            refuse!(Invalid, "it needs a finite payoff and error for each seat");
        }
        Ok(Self { payoffs, errors })
    }
}
