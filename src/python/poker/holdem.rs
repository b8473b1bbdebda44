//! `Holdem`.

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::showdown::PyShowdown;
use crate::cards::{Cards, Deck};
use crate::error::refuse;
use crate::eval::Rules;
use crate::language::Language;
use crate::odds::{Method, Player, Question};
use crate::poker::{Holdem, Players, Street};
use crate::python::args::Seed;
use crate::python::cards::deck_to_deal;
use crate::python::locked::Locked;
use crate::python::long_call::LongCall;
use crate::python::odds::PyEquity;
use crate::python::stored::{self, reduce};
use crate::python::text::seed_argument;

/// A deal of Texas Hold'em, without betting. The hole cards are dealt at once.
///
/// `players` is a count or a list of names. One `seed` always gives the same deal. A `deck` is
/// copied, and dealt as it lies: each seat's cards in turn, then the board, with none burnt.
#[pyclass(frozen, name = "Holdem", module = "pokercrush")]
pub struct PyHoldem(Locked<Holdem>);

#[pymethods]
impl PyHoldem {
    #[new]
    #[pyo3(
        signature = (players = Players::Numbered(2), *, seed = None, rules = None, deck = None),
        text_signature = "(players=2, *, seed=None, rules=None, deck=None)"
    )]
    fn new(
        players: Players,
        seed: Option<Seed>,
        rules: Option<Rules>,
        deck: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let rules = rules.unwrap_or_default();
        Ok(Self(Locked::new(Holdem::new(players, rules, deck_to_deal(deck, seed, rules)?)?)))
    }

    /// Each seat's hole `Cards`.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.with(|game| game.hands()))
    }

    /// The community cards dealt so far.
    #[getter]
    fn board(&self) -> Cards {
        self.0.with(|game| game.board())
    }

    /// Whether the river is dealt.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.with(|game| game.is_over())
    }

    /// The name of the street that has been reached.
    #[getter]
    fn _street(&self) -> &'static str {
        self.0.with(|game| game.street().name())
    }

    /// The name of the street to deal next, or `None` after the river.
    #[getter]
    fn _next_street(&self) -> Option<&'static str> {
        self.0.with(|game| game.street().next().map(Street::name))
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

    /// Deal all the community cards that are left, and return them.
    fn deal_community(&self) -> Cards {
        self.0.with(Holdem::deal_community)
    }

    /// Deal the flop, the turn or the river, and return its cards.
    fn deal_street(&self) -> PyResult<Cards> {
        Ok(self.0.with(Holdem::deal_street)?)
    }

    /// Each player's exact `Equity` on the board so far.
    ///
    /// Like `equity(game.hands, game.board)`, it takes any unseen card to be as likely as another.
    fn equity(&self, py: Python<'_>) -> PyResult<PyEquity> {
        let game = self.0.snapshot();
        let question = Question {
            names: game.players().clone(),
            players: game.hands().into_iter().map(Player::Known).collect(),
            board: game.board(),
            dead: Cards::default(),
            rules: game.rules(),
        };
        PyEquity::compute(py, question, Method::Exact, LongCall::quiet())
    }

    /// Deal what is left of the board, and compare the hands.
    fn showdown(&self) -> PyResult<PyShowdown> {
        Ok(PyShowdown(self.0.with(Holdem::showdown)?))
    }

    /// The whole game, with the cards to come, as a dict that is fit for JSON.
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

    fn __str__(&self) -> String {
        let game = self.0.snapshot();
        let board =
            if game.board().is_empty() { "not dealt".into() } else { game.board().to_string() };
        let line =
            |(seat, cards)| format!("{}: {cards}", game.players().name(seat, Language::ENGLISH));
        let seats: Vec<_> = game.hands().into_iter().enumerate().map(line).collect();
        format!("Board: {board}\n{}", seats.join("\n"))
    }

    fn __repr__(&self) -> String {
        let game = self.0.snapshot();
        let (count, seed, rules) =
            (game.players().count(), seed_argument(game.replay_seed()), game.rules().name());
        format!("<Holdem of {count} players{seed}, {rules} rules, board '{}'>", game.board())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let game = self.0.snapshot();
        let (deck, seed) = (game.deck().cards().to_string(), game.deck().seed());
        reduce(py, "Holdem", (game.players(), game.rules().name(), deck, seed, game.board().len()))
    }

    #[staticmethod]
    fn _from_state(
        players: Players,
        rules: Rules,
        deck: Cards,
        seed: Seed,
        board_size: usize,
    ) -> PyResult<Self> {
        let mut game = Holdem::new(players, rules, Deck::stacked(deck, seed.0, 0))?;
        while game.board().len() < board_size {
            game.deal_street()?;
        }
        if game.board().len() != board_size {
            refuse!(Invalid, "no street ends with {board_size} cards");
        }
        Ok(Self(Locked::new(game)))
    }
}
