//! Hands, combinations, the evaluators, showdowns and the two games.

mod bulk;
mod draw;
#[allow(unsafe_code)]
mod evaluate;
mod holdem;
mod rows;
mod showdown;

use pyo3::prelude::*;

pub use self::showdown::PyShowdown;
pub use super::cards::PyHand;
use super::cards::combination;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyHand>()?;
    combination::register(module)?;
    evaluate::register(module)?;
    module.add_function(wrap_pyfunction!(bulk::evaluate_many, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::category_of, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::deal_many, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::simd, module)?)?;
    module.add_class::<showdown::PyShowdown>()?;
    module.add_function(wrap_pyfunction!(showdown::showdown, module)?)?;
    module.add_class::<holdem::PyHoldem>()?;
    module.add_class::<draw::PyFiveCardDraw>()
}
