//! `Table`, `View`, `Action`, and the values that they return.

mod action;
mod advice;
mod args;
mod expected;
mod game;
mod state;
mod strategies;
mod values;
mod view;

use pyo3::prelude::*;

pub use self::action::PyAction;
pub use self::args::Amount;
pub use self::game::PyTable;
pub use self::view::PyView;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<action::PyAction>()?;
    module.add_class::<expected::PyExpectedPayoffs>()?;
    module.add_class::<values::PyOptions>()?;
    module.add_class::<values::PyPot>()?;
    module.add_class::<game::PyTable>()?;
    module.add_class::<view::PyView>()?;
    module.setattr("_advice", wrap_pyfunction!(advice::_advice, module)?)?;
    let variants = crate::table::Variant::ALL.iter().map(|variant| variant.name());
    module.setattr("_VARIANTS", pyo3::types::PyTuple::new(module.py(), variants)?)?;
    module.setattr("_table_action", wrap_pyfunction!(strategies::_table_action, module)?)
}
