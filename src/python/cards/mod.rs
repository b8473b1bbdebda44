//! `Card`, `Cards` and `Deck`, and the one reader of cards given as arguments.

mod card;
mod deck;
mod reader;
mod sequence;

use pyo3::prelude::*;

pub use card::PyCard;
pub use deck::PyDeck;
pub use reader::{Reader, items};
pub use sequence::PyCards;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyCard>()?;
    module.add_class::<PyCards>()?;
    module.add_class::<PyDeck>()
}
