//! Pickling and copying. `pokercrush._stored` holds the format and reads it back.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

/// What `__reduce__` returns for the class named `kind`. `state` is a tuple of plain values,
/// which the class's static `_from_state` takes as its arguments and checks.
pub fn reduce<'py>(
    py: Python<'py>,
    kind: &str,
    state: impl IntoPyObject<'py, Target = PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    static REDUCE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    REDUCE.import(py, "pokercrush._stored", "reduce")?.call1((kind, state))
}
