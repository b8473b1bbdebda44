//! Ranges, equity, outs, frequencies and draw advice.

mod advice;
mod breakdown;
mod equity;
mod functions;
mod omaha_range;
mod outs;
mod question;
mod range;

use pyo3::prelude::*;

pub use equity::PyEquity;
pub use range::PyRange;

/// A class of `pokercrush._results`, where the results that are dicts and lists live.
fn result_class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("pokercrush._results")?.getattr(name)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.setattr("MAX_PLAYERS", crate::odds::MAX_PLAYERS)?;
    module.add_class::<range::PyRange>()?;
    module.add_class::<omaha_range::PyOmahaRange>()?;
    module.add_class::<PyEquity>()?;
    module.add_class::<outs::PyOuts>()?;
    module.add_function(wrap_pyfunction!(functions::equity, module)?)?;
    module.add_function(wrap_pyfunction!(functions::equity_by_street, module)?)?;
    module.add_function(wrap_pyfunction!(functions::equity_by_holding, module)?)?;
    module.add_function(wrap_pyfunction!(functions::equity_by_card, module)?)?;
    module.add_function(wrap_pyfunction!(breakdown::breakdown, module)?)?;
    module.setattr("_of_kinds", wrap_pyfunction!(breakdown::_of_kinds, module)?)?;
    module.add_function(wrap_pyfunction!(outs::outs, module)?)?;
    module.add_function(wrap_pyfunction!(advice::frequencies, module)?)?;
    module.add_function(wrap_pyfunction!(advice::advise_draw, module)?)
}
