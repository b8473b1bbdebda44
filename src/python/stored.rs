//! Dicts, pickles and copies. `pokercrush._stored` holds the pickle format and reads it back.
//!
//! A new class implements [`Savable`] for its core type, as `saving/crush.rs` does. Its dict, its
//! pickle and their errors then take four methods that only forward:
//!
//! ```text
//! fn to_dict(&self, py)           stored::to_dict(py, &self.0.snapshot())
//! #[classmethod]
//! fn from_dict(_class, data)      stored::from_dict(data).map(Self::from)
//! fn __reduce__(&self, py)        stored::reduce(py, "Table", (self.to_dict(py)?,))
//! #[staticmethod]
//! fn _from_state(data)            stored::from_dict(data).map(Self::from)
//! ```
//!
//! The classes of pickle format 1 keep their tuples of plain values.

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};

use super::errors::wrong_type;
use super::long_call::LongCall;
use crate::saving::{Savable, damaged, from_json, to_json};

/// `value` as a dict that is fit for JSON.
pub fn to_dict<'py>(py: Python<'py>, value: &impl Savable) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "json", "loads")?.call1((to_json(value),))
}

/// The value that [`to_dict`] gave `data` for. Its moves are replayed as a long call.
pub fn from_dict<T: Savable + Send>(data: &Bound<'_, PyAny>) -> PyResult<T> {
    static DUMPS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = data.py();
    if !data.is_instance_of::<PyDict>() {
        return Err(wrong_type("from_dict takes a dict, as to_dict() and json.load give", data));
    }
    let options = [("allow_nan", false)].into_py_dict(py)?;
    let json: String = match DUMPS.import(py, "json", "dumps")?.call((data,), Some(&options)) {
        Ok(json) => json.extract()?,
        Err(error) if error.is_instance_of::<PyException>(py) => {
            return Err(damaged::<T>(error.value(py)).into());
        }
        Err(interrupt) => return Err(interrupt),
    };
    LongCall::quiet().run(py, |job| from_json(&json, job))
}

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
