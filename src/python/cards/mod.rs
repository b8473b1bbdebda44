//! `Card`, `Cards` and `Deck`, and the one reader of cards given as arguments.

mod card;
mod deck;
mod hints;
mod reader;
mod sequence;

use pyo3::prelude::*;
use pyo3::types::PySequence;

use super::enums::{_categories_under, _category_named, _rules_named};

pub use card::PyCard;
pub use deck::PyDeck;
pub use reader::{List, Reader, is_range, is_unordered, items, iterates_cards};
pub use sequence::{PyCards, iterate};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyCard>()?;
    module.add_class::<PyCards>()?;
    module.setattr("_rules_named", wrap_pyfunction!(_rules_named, module)?)?;
    module.setattr("_category_named", wrap_pyfunction!(_category_named, module)?)?;
    module.setattr("_categories_under", wrap_pyfunction!(_categories_under, module)?)?;
    // `random.sample` and the sequence patterns of `match` ask for this.
    PySequence::register::<PyCards>(module.py())?;
    module.add_class::<PyDeck>()
}
