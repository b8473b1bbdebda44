//! `Card`, `Cards` and `Deck`, and the one reader of cards given as arguments.

mod card;
mod deck;
mod reader;
mod sequence;

use pyo3::prelude::*;
use pyo3::types::PySequence;

pub use card::PyCard;
pub use deck::PyDeck;
pub use reader::{List, Reader, is_unordered, items, iterates_cards};
pub use sequence::{PyCards, iterate};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyCard>()?;
    module.add_class::<PyCards>()?;
    // `random.sample` and the sequence patterns of `match` ask for this.
    PySequence::register::<PyCards>(module.py())?;
    module.add_class::<PyDeck>()
}
