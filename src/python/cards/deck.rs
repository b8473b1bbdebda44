//! `Deck`.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyType};

use super::sequence::iterate;
use crate::cards::{Cards, Deck};
use crate::error::refuse;
use crate::python::args::{Int, Seed, seed_or_fresh};
use crate::python::locked::Locked;
use crate::python::stored::{self, reduce};
use crate::python::text::seed_argument;

/// A deck of 52, 36 (six to ace) or 32 (seven to ace) cards, top card first.
///
/// `without` leaves cards out. Unshuffled, the cards lie by index. One `seed` always gives the same
/// order, and the same later shuffles.
#[pyclass(frozen, name = "Deck", module = "pokercrush")]
pub struct PyDeck(pub Locked<Deck>);

impl PyDeck {
    fn cards(&self) -> Cards {
        self.0.with(|deck| *deck.cards())
    }
}

#[pymethods]
impl PyDeck {
    #[new]
    #[pyo3(
        signature = (size = Int(52), *, seed = None, without = None, shuffled = true),
        text_signature = "(size=52, *, seed=None, without=None, shuffled=True)"
    )]
    fn new(
        size: Int,
        seed: Option<Seed>,
        without: Option<Cards>,
        shuffled: bool,
    ) -> PyResult<Self> {
        let (all, without) = (Deck::cards_of_size(size.0)?, without.unwrap_or_default().set());
        if let Some(card) = (without - all).iter().next() {
            refuse!(Invalid, "{card} is not in the deck of {} cards", all.len());
        }
        let make = if shuffled { Deck::shuffled } else { Deck::unshuffled };
        Ok(Self(Locked::new(make(all - without, seed_or_fresh(seed)?))))
    }

    /// A deck of exactly these cards, the first on top. `seed` serves its later shuffles.
    #[staticmethod]
    #[pyo3(signature = (cards, *, seed = None))]
    fn from_cards(cards: Cards, seed: Option<Seed>) -> PyResult<Self> {
        Ok(Self(Locked::new(Deck::stacked(cards, seed_or_fresh(seed)?, 0))))
    }

    /// The seed of its shuffles.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.with(|deck| deck.seed())
    }

    /// Take `n` cards from the top.
    #[pyo3(signature = (n = Int(1)), text_signature = "($self, n=1)")]
    fn deal(&self, n: Int) -> PyResult<Cards> {
        let count = n.at_least(0, "n")?;
        Ok(self.0.with(|deck| deck.deal(count))?)
    }

    /// Shuffle the cards that are left.
    fn shuffle(&self) {
        self.0.with(Deck::shuffle);
    }

    /// The cards that are left and the seed of later shuffles, as a dict that is fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::to_dict(py, &self.0.snapshot())
    }

    /// The deck that `to_dict()` gave `data` for, in this release or an earlier one.
    ///
    /// It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
    #[classmethod]
    fn from_dict(_class: &Bound<'_, PyType>, data: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(Locked::new(stored::from_dict(data)?)))
    }

    fn __len__(&self) -> usize {
        self.cards().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        iterate(py, &self.cards())
    }

    fn __contains__(&self, cards: Cards) -> bool {
        self.cards().holds(&cards)
    }

    fn __str__(&self) -> String {
        let count = self.__len__();
        format!("a deck of {count} card{}", if count == 1 { "" } else { "s" })
    }

    fn __repr__(&self) -> String {
        let deck = self.0.snapshot();
        format!("<Deck of {}{}>", deck.cards().len(), seed_argument(deck.replay_seed()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let deck = self.0.snapshot();
        reduce(py, "Deck", (deck.cards().to_string(), deck.seed(), deck.shuffles()))
    }

    #[staticmethod]
    fn _from_state(cards: Cards, seed: Seed, shuffles: u64) -> Self {
        Self(Locked::new(Deck::stacked(cards, seed.0, shuffles)))
    }
}
