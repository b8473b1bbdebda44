//! The advice of `solid`.

use pyo3::prelude::*;

use super::action::PyAction;
use super::view::PyView;
use crate::error::Result;
use crate::language::Language;
use crate::sim::table::TableStrategy;

/// What `solid` does with `view`, and its reason in a sentence of the language `lang`.
#[pyfunction]
pub fn _advice(view: &PyView, lang: Language) -> Result<(PyAction, String)> {
    let view = view.0.view();
    TableStrategy::check_turn(&view)?;
    let (action, reason) = TableStrategy::advice(&view);
    Ok((action.into(), lang.say(&reason)))
}
