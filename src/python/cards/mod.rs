//! All that reads as cards, and the readers of arguments that `poker` and `odds` share.

mod card;
pub mod combination;
mod deck;
mod hand;
mod hints;
mod reader;
mod seats;
mod sequence;

use pyo3::prelude::*;
use pyo3::types::PySequence;

use super::enums::{
    _categories_under, _category_named, _hole_size_under, _rules_named, _splits_the_pot,
};

pub use card::PyCard;
pub use combination::PyCombination;
pub use deck::PyDeck;
pub use hand::PyHand;
pub use reader::{List, Reader, is_range, is_unordered, items, iterates_cards};
pub use seats::{deck_to_deal, seats};
pub use sequence::{PyCards, iterate};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyCard>()?;
    module.add_class::<PyCards>()?;
    module.setattr("_rules_named", wrap_pyfunction!(_rules_named, module)?)?;
    module.setattr("_category_named", wrap_pyfunction!(_category_named, module)?)?;
    module.setattr("_categories_under", wrap_pyfunction!(_categories_under, module)?)?;
    module.setattr("_hole_size_under", wrap_pyfunction!(_hole_size_under, module)?)?;
    module.setattr("_splits_the_pot", wrap_pyfunction!(_splits_the_pot, module)?)?;
    // `random.sample` and the sequence patterns of `match` ask for this.
    PySequence::register::<PyCards>(module.py())?;
    module.add_class::<PyDeck>()
}
