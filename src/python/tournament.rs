//! `icm`, `push_fold` and `PushFold`.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::args::{Number, check_unmasked};
use super::cards::{is_unordered, items, seats};
use super::errors::{at, wrong_type};
use super::long_call::LongCall;
use super::odds::PyRange;
use super::stored::reduce;
use super::text::hash_of;
use crate::tournament::{self, PushFold};

/// Each of `values` as an amount. An error names it as `what`, with its number from 1.
fn amounts(values: &[Bound<'_, PyAny>], what: &str) -> PyResult<Vec<f64>> {
    let read = |(number, value): (usize, &Bound<'_, PyAny>)| match value.extract() {
        Ok(Number(amount)) => Ok(amount),
        Err(error) => Err(at(value.py(), error, format_args!("{what} {number}"))),
    };
    (1..).zip(values).map(read).collect()
}

/// Each player's expected prize, by the Independent Chip Model: `icm([5000, 3000, 2000], [70, 30])`.
///
/// `stacks` is a sequence, or a mapping from player names, for up to 20 players. `payouts` are the
/// prizes from first place down. The result is a tuple of floats by player, and is exact under the
/// Malmuth-Harville model. Players without chips share the last places equally. Payouts past the
/// number of players are taken as already paid.
#[pyfunction]
fn icm<'py>(
    stacks: &Bound<'py, PyAny>,
    payouts: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    const PAYOUTS: &str = "payouts are a list of prizes, from first place down";
    let py = stacks.py();
    check_unmasked(stacks)?;
    check_unmasked(payouts)?;
    let (players, stacks) = seats(stacks, "stacks are a list of numbers, or a mapping by name")?;
    players.check_names()?;
    if is_unordered(payouts) {
        return Err(wrong_type(PAYOUTS, payouts));
    }
    let stacks = amounts(&stacks, "stack")?;
    let payouts = amounts(&items(payouts, PAYOUTS)?, "payout")?;
    let prizes = LongCall::quiet().run(py, |job| tournament::icm(&stacks, &payouts, job))?;
    let class = py.import("pokercrush._prizes")?.getattr("Prizes")?;
    class.call1((prizes, players.names(), stacks, payouts))
}

/// The equilibrium of two players, where the small blind moves all in or folds: `push_fold(10)`.
///
/// `stack` is what each has before posting anything, and `ante` what each posts before the blinds
/// of 0.5 and 1. Both are in big blinds. The players play for chips, not for prizes.
#[pyfunction]
#[pyo3(signature = (stack, *, ante = Number(0.0)), text_signature = "(stack, *, ante=0)")]
fn push_fold(py: Python<'_>, stack: Number, ante: Number) -> PyResult<PyPushFold> {
    LongCall::quiet().run(py, |_| PushFold::new(stack.0, ante.0)).map(PyPushFold)
}

/// What to move all in with, and what to call with. `push_fold()` returns it.
#[pyclass(frozen, eq, name = "PushFold", module = "pokercrush")]
#[derive(PartialEq)]
struct PyPushFold(PushFold);

#[pymethods]
impl PyPushFold {
    /// The `Range` that the small blind moves all in with. A weight is the chance to do so.
    #[getter]
    fn push(&self) -> PyRange {
        PyRange(self.0.push.clone())
    }

    /// The `Range` that the big blind calls with. A weight is the chance to do so.
    #[getter]
    fn call(&self) -> PyRange {
        PyRange(self.0.call.clone())
    }

    /// The small blind's mean gain in big blinds, counted from before the ante and the blind.
    #[getter]
    fn ev(&self) -> f64 {
        self.0.ev
    }

    /// The mean of what each player would gain by a best response, in big blinds.
    #[getter]
    fn exploitability(&self) -> f64 {
        self.0.exploitability
    }

    /// What each player has before posting anything, in big blinds.
    #[getter]
    fn stack(&self) -> f64 {
        self.0.stack
    }

    /// Each player's ante, in big blinds.
    #[getter]
    fn ante(&self) -> f64 {
        self.0.ante
    }

    /// The result as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("push", self.0.push.to_string())?;
        dict.set_item("call", self.0.call.to_string())?;
        dict.set_item("ev", self.0.ev)?;
        dict.set_item("exploitability", self.0.exploitability)?;
        dict.set_item("stack", self.0.stack)?;
        dict.set_item("ante", self.0.ante)?;
        Ok(dict)
    }

    fn __hash__(&self) -> u64 {
        hash_of([self.0.stack, self.0.ante].map(f64::to_bits))
    }

    fn __repr__(&self) -> String {
        let PushFold { stack, ante, .. } = self.0;
        let ante = if ante == 0.0 { String::new() } else { format!(", ante={ante:?}") };
        format!("push_fold({stack:?}{ante})")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "PushFold", (self.0.stack, self.0.ante))
    }

    #[staticmethod]
    fn _from_state(py: Python<'_>, stack: Number, ante: Number) -> PyResult<Self> {
        push_fold(py, stack, ante)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyPushFold>()?;
    module.add_function(wrap_pyfunction!(icm, module)?)?;
    module.add_function(wrap_pyfunction!(push_fold, module)?)
}
