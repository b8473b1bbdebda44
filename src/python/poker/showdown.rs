//! `showdown` and `Showdown`.

use std::hash::Hash;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::PyHand;
use crate::cards::Cards;
use crate::error::refuse;
use crate::eval::Rules;
use crate::language::Language;
use crate::poker::{Players, Showdown};
use crate::python::args::Text;
use crate::python::cards::{List, Reader, seats};
use crate::python::errors::at;
use crate::python::stored::reduce;
use crate::python::text::{cards_argument, formatted, hash_of, rules_argument, seats_argument};

/// Who wins a deal, and why. `showdown()` and the games return it.
#[pyclass(frozen, name = "Showdown", module = "pokercrush")]
pub struct PyShowdown(pub Showdown);

/// Compare hands: `showdown(["AsKd", "AhQc"], "Ad 7s 7c 2h 3d")`.
///
/// `hands` is a sequence, or a mapping from player names, with as many cards for each player. They
/// come from one deck, so a card that is used twice is refused. A `Hand` among them brings its
/// board and its rules. Returns a `Showdown`.
#[pyfunction]
#[pyo3(signature = (hands, board = None, *, rules = None))]
pub fn showdown(
    hands: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    rules: Option<Rules>,
) -> PyResult<PyShowdown> {
    const EXPECTED: &str = "hands are a list like ['AsKd', 'AhQc'], or a mapping from names";
    let py = hands.py();
    let (players, hands) = seats(hands, EXPECTED)?;
    let mut reader = Reader::new(rules);
    let given = reader.optional(board).map_err(|error| at(py, error, "board"))?;
    let (mut own, mut board) = (Vec::with_capacity(hands.len()), None);
    for (seat, hand) in hands.iter().enumerate() {
        let place = |error| at(py, error, players.name(seat, Language::ENGLISH));
        let (cards, its_board) = reader.hand(hand, &given).map_err(place)?;
        own.push(cards);
        if hand.is_instance_of::<PyHand>() {
            let first: &Cards = board.get_or_insert(its_board);
            if first.set() != its_board.set() {
                refuse!(Invalid, "these hands have different boards: '{first}' and '{its_board}'");
            }
        }
    }
    Ok(PyShowdown(Showdown::new(players, &own, board.unwrap_or(given), reader.rules())?))
}

impl PyShowdown {
    fn own_texts(&self) -> Vec<String> {
        self.0.hands().iter().map(|hand| hand.own().to_string()).collect()
    }

    /// All that tells one showdown from another.
    fn identity(&self) -> impl Hash + PartialEq {
        (self.0.players().names(), self.own_texts(), *self.0.board(), self.0.rules())
    }

    fn names_of_winners(&self) -> Vec<String> {
        let names = self.0.players().names();
        self.0.winners().into_iter().map(|seat| names[seat].clone()).collect()
    }
}

#[pymethods]
impl PyShowdown {
    /// The seats of all who get a share of the pot, from 0.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.winners())
    }

    /// The seats with the strongest hand. Only under hi-lo rules can they be fewer than `winners`.
    #[getter]
    fn high_winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, Vec::from_iter(self.0.settlement().high.iter()))
    }

    /// Under hi-lo rules, the seats that share the low half. There are none if nobody has a low.
    #[getter]
    fn low_winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, Vec::from_iter(self.0.settlement().low.iter()))
    }

    /// The names of the winners.
    #[getter]
    fn winner_names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.names_of_winners())
    }

    /// The names, by seat: "Player 1" and so on where none were given.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.players().names())
    }

    /// Each seat's `Hand`, with the board.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.hands().iter().copied())
    }

    /// The shared cards, which may be none.
    #[getter]
    fn board(&self) -> Cards {
        *self.0.board()
    }

    /// Each seat's share of the pot.
    #[getter]
    fn shares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.shares())
    }

    /// One sentence that says who wins, and what decided it.
    #[getter]
    fn reason(&self) -> String {
        self.0.reason(Language::ENGLISH)
    }

    fn _reason(&self, lang: Language) -> String {
        self.0.reason(lang)
    }

    /// The `Rules` of the deal.
    #[getter]
    fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// The result as plain values, fit for JSON. `hands` holds each player's own cards.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let categories: Vec<_> = self.0.hands().iter().map(|hand| hand.category().name()).collect();
        let dict = PyDict::new(py);
        dict.set_item("winners", self.0.winners())?;
        if self.0.rules().splits_the_pot() {
            dict.set_item("high_winners", self.high_winners(py)?.to_list())?;
            dict.set_item("low_winners", self.low_winners(py)?.to_list())?;
        }
        dict.set_item("winner_names", self.names_of_winners())?;
        dict.set_item("names", self.0.players().names())?;
        dict.set_item("hands", self.own_texts())?;
        dict.set_item("board", self.0.board().to_string())?;
        dict.set_item("categories", categories)?;
        dict.set_item("shares", self.0.shares())?;
        dict.set_item("reason", self.reason())?;
        dict.set_item("rules", self.0.rules().name())?;
        Ok(dict)
    }

    /// Each seat's `Category`.
    #[getter]
    fn categories<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.hands().iter().map(|hand| hand.category()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.identity())
    }

    fn __str__(&self) -> String {
        self.0.text(Language::ENGLISH)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let held = self.own_texts().iter().map(|own| format!("'{own}'")).collect();
        let hands = seats_argument(py, self.0.players(), held)?;
        let board = cards_argument("", self.0.board());
        Ok(format!("showdown({hands}{board}{})", rules_argument(self.0.rules())))
    }

    fn __format__(&self, py: Python<'_>, spec: Text) -> PyResult<String> {
        formatted(py, spec, |language| self.0.text(language))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (board, rules) = (self.0.board().to_string(), self.0.rules().name());
        reduce(py, "Showdown", (self.0.players(), self.own_texts(), board, rules))
    }

    #[staticmethod]
    fn _from_state(
        players: Players,
        own: List<Cards>,
        board: Cards,
        rules: Rules,
    ) -> PyResult<Self> {
        Ok(Self(Showdown::new(players, &own.0, board, rules)?))
    }
}
