//! `FiveCardDraw`.

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::showdown::PyShowdown;
use crate::cards::{Cards, Deck};
use crate::eval::Rules;
use crate::language::Language;
use crate::poker::{FiveCardDraw, Players};
use crate::python::args::Seed;
use crate::python::cards::{List, deck_to_deal};
use crate::python::locked::Locked;
use crate::python::stored::{self, reduce};
use crate::python::text::seed_argument;

/// A deal of five-card draw, without betting. In seat order, each may discard once.
///
/// `players` is a count or a list of names. One `seed` always gives the same deal. A `deck` is
/// copied, and dealt as it lies: each seat's five cards in turn, then the draws.
#[pyclass(frozen, name = "FiveCardDraw", module = "pokercrush")]
pub struct PyFiveCardDraw(Locked<FiveCardDraw>);

#[pymethods]
impl PyFiveCardDraw {
    #[new]
    #[pyo3(
        signature = (players = Players::Numbered(4), *, seed = None, rules = None, deck = None),
        text_signature = "(players=4, *, seed=None, rules=None, deck=None)"
    )]
    fn new(
        players: Players,
        seed: Option<Seed>,
        rules: Option<Rules>,
        deck: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let rules = rules.unwrap_or_default();
        Ok(Self(Locked::new(FiveCardDraw::new(players, rules, deck_to_deal(deck, seed, rules)?)?)))
    }

    /// Each seat's `Hand`.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.with(|game| game.hands().to_vec()))
    }

    /// The seat that discards next, or `None` once all have drawn.
    #[getter]
    fn turn(&self) -> Option<usize> {
        self.0.with(|game| game.turn())
    }

    /// The `Cards` that each seat threw: none, for a seat that has yet to draw.
    #[getter]
    fn discards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let game = self.0.snapshot();
        let of_seat = |seat| game.discards().get(seat).copied().unwrap_or_default();
        PyTuple::new(py, (0..game.hands().len()).map(of_seat))
    }

    /// Whether all have drawn.
    #[getter]
    fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// The names, by seat.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.with(|game| game.players().names()))
    }

    /// The seed of the deal.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.with(|game| game.deck().seed())
    }

    /// The seed, if it alone deals this game again.
    #[getter]
    fn _replay_seed(&self) -> Option<u64> {
        self.0.with(|game| game.replay_seed())
    }

    /// The `Rules` of the game.
    #[getter]
    fn rules(&self) -> Rules {
        self.0.with(|game| game.rules())
    }

    /// Throw up to three `cards` for the seat whose turn it is, and return the cards it draws.
    #[pyo3(signature = (cards = None))]
    fn discard(&self, cards: Option<Cards>) -> PyResult<Cards> {
        Ok(self.0.with(|game| game.discard(&cards.unwrap_or_default()))?)
    }

    /// The most cards that the seat to draw may throw.
    #[getter]
    fn _max_discard(&self) -> usize {
        self.0.with(|game| game.max_discard())
    }

    /// Refuse `cards` as `discard` would, and change nothing.
    fn _check_discard(&self, cards: Cards) -> PyResult<()> {
        Ok(self.0.with(|game| game.check_discard(&cards)).map(drop)?)
    }

    /// What the `keep` strategy throws for the seat to draw.
    fn _keep_discard(&self) -> PyResult<Cards> {
        Ok(self.0.with(|game| game.keep_discard())?)
    }

    /// Compare the hands, once all have drawn.
    fn showdown(&self) -> PyResult<PyShowdown> {
        Ok(PyShowdown(self.0.with(|game| game.showdown())?))
    }

    /// The whole game, with its discards and hidden cards, as a dict that is fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::to_dict(py, &self.0.snapshot())
    }

    /// The game that `to_dict()` gave `data` for, in this release or an earlier one.
    ///
    /// It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
    #[classmethod]
    fn from_dict(_class: &Bound<'_, PyType>, data: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(Locked::new(stored::from_dict(data)?)))
    }

    /// An independent game in the same state, with the same cards to come.
    fn copy(&self) -> Self {
        Self(Locked::new(self.0.snapshot()))
    }

    /// Until all have drawn, it shows only the hand whose turn it is.
    fn __str__(&self) -> String {
        let game = self.0.snapshot();
        let line = |seat: usize| {
            let name = game.players().name(seat, Language::ENGLISH);
            let cards = game.hands()[seat].cards();
            match (game.discards().get(seat), game.turn()) {
                (Some(thrown), None) => format!("{name}: {cards} (drew {})", thrown.len()),
                (Some(thrown), _) => format!("{name}: drew {}", thrown.len()),
                (None, turn) if turn == Some(seat) => format!("{name}: {cards} (to draw)"),
                (None, _) => format!("{name}: waiting"),
            }
        };
        (0..game.hands().len()).map(line).collect::<Vec<_>>().join("\n")
    }

    fn __repr__(&self) -> String {
        let game = self.0.snapshot();
        let (count, seed, rules) =
            (game.players().count(), seed_argument(game.replay_seed()), game.rules().name());
        let drawn = game.discards().len();
        format!("<FiveCardDraw of {count} players{seed}, {rules} rules, {drawn} have drawn>")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let game = self.0.snapshot();
        let (deck, seed) = (game.deck().cards().to_string(), game.deck().seed());
        let discards: Vec<_> = game.discards().iter().map(Cards::to_string).collect();
        reduce(py, "FiveCardDraw", (game.players(), game.rules().name(), deck, seed, discards))
    }

    #[staticmethod]
    fn _from_state(
        players: Players,
        rules: Rules,
        deck: Cards,
        seed: Seed,
        discards: List<Cards>,
    ) -> PyResult<Self> {
        let mut game = FiveCardDraw::new(players, rules, Deck::stacked(deck, seed.0, 0))?;
        for cards in &discards.0 {
            game.discard(cards)?;
        }
        Ok(Self(Locked::new(game)))
    }
}
