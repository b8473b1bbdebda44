//! `History`, and the readers behind `read_histories` and `ledger`.

mod hand;
mod readers;
mod steps;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

pub use self::hand::PyHistory;
use crate::history::Money;

/// The `Decimal` that `text` spells.
fn decimal<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    static DECIMAL: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    DECIMAL.import(py, "decimal", "Decimal")?.call1((text,))
}

impl<'py> IntoPyObject<'py> for Money {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        decimal(py, &self.to_string())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyHistory>()?;
    module.add_class::<readers::HistoryReader>()?;
    module.add_class::<readers::Bookkeeper>()
}
