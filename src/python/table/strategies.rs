//! The built-in players, for Python to call.

use pyo3::prelude::*;

use super::action::PyAction;
use super::view::PyView;
use crate::error::Result;
use crate::sim::BuiltIn;
use crate::sim::table::TableStrategy;

/// What the built-in strategy `name` does with `view`.
#[pyfunction]
pub fn _table_action(name: &str, view: &PyView) -> Result<PyAction> {
    let (strategy, view) = (TableStrategy::from_name(name)?, view.0.view());
    TableStrategy::check_turn(&view)?;
    Ok(strategy.choose(&view).into())
}
