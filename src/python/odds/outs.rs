//! `outs` and `Outs`.

use std::cmp::Reverse;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyIterator, PyMapping, PyString, PyTuple};

use super::range::PyRange;
use crate::cards::Cards;
use crate::error::{quoted, refuse};
use crate::eval::Rules;
use crate::odds::Outs;
use crate::python::args::Int;
use crate::python::cards::{List, PyHand, Reader, is_unordered, items};
use crate::python::errors::wrong_type;
use crate::python::stored::reduce;
use crate::python::text::{cards_argument, rules_argument};

/// The cards that would help a hand, and the chance that one comes. `outs()` returns it.
#[pyclass(frozen, eq, hash, name = "Outs", module = "pokercrush")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyOuts(Outs);

const EXPECTED: &str = "against is one known hand like 'QhQc', or a list of them";

/// The hole cards of one opponent. A `Hand` must be on the same `board`, as far as its own goes.
fn read_opponent(hand: &Bound<'_, PyAny>, board: &Cards, reader: &mut Reader) -> PyResult<Cards> {
    if let Ok(range) = hand.cast::<PyRange>() {
        let (count, holding) = (hand.len()?, hand.try_iter()?.next());
        let Some(holding) = holding.filter(|_| count == 1) else {
            let range = quoted(&range.get().0.to_string());
            refuse!(Invalid, "{EXPECTED}, not the range {range}: for a range, use equity()");
        };
        return holding?.extract();
    }
    let (hole, its_board) = reader.hand(hand, &Cards::default())?;
    if !(its_board.set() - board.set()).is_empty() {
        refuse!(Invalid, "against: {hole} comes with the board '{its_board}', not with '{board}'");
    }
    Ok(hole)
}

/// The hole cards of one opponent, or of a list of them.
fn read_opponents(
    against: &Bound<'_, PyAny>,
    board: &Cards,
    reader: &mut Reader,
) -> PyResult<Vec<Cards>> {
    let mut hole = |hand: &Bound<'_, PyAny>| read_opponent(hand, board, reader);
    if against.is_instance_of::<PyString>()
        || against.is_instance_of::<PyHand>()
        || against.is_instance_of::<PyRange>()
    {
        return Ok(vec![hole(against)?]);
    }
    // Only the keys would be read: the weights of a range, or the hands under their names, lost.
    if against.cast::<PyMapping>().is_ok() || against.hasattr("columns")? {
        return Err(wrong_type(EXPECTED, against));
    }
    let entries = items(against, EXPECTED)?;
    match entries.first() {
        None => refuse!(Invalid, "against has no hand: give one, or leave it out"),
        Some(first) if first.extract::<Int>().is_ok() => return Ok(vec![hole(against)?]),
        Some(_) => {}
    }
    let mut hands = entries.iter().map(hole).collect::<PyResult<Vec<_>>>()?;
    if is_unordered(against) {
        hands.sort_by_key(|cards| Reverse(cards.iter().max()));
    }
    if hands.iter().all(|cards| cards.len() == 1) {
        return Ok(vec![Cards::new(hands.iter().map(|cards| cards[0]))?]);
    }
    Ok(hands)
}

/// The outs of a hand on a flop or a turn: `outs("AsKs", "Qs 7s 2d")`.
///
/// With `against` (one known hand, or a list of them) they are the unseen cards after which the
/// hand wins or shares, if it does not now. Without, they are the cards that raise its category,
/// except those that do as much for the board alone.
#[pyfunction]
#[pyo3(signature = (hand, board, *, against = None, dead = None, rules = None))]
pub fn outs(
    hand: &Bound<'_, PyAny>,
    board: &Bound<'_, PyAny>,
    against: Option<&Bound<'_, PyAny>>,
    dead: Option<&Bound<'_, PyAny>>,
    rules: Option<Rules>,
) -> PyResult<PyOuts> {
    let mut reader = Reader::new(rules);
    let board = reader.cards(board)?;
    let (hand, board) = reader.hand(hand, &board)?;
    let against =
        against.map_or(Ok(Vec::new()), |against| read_opponents(against, &board, &mut reader))?;
    let dead = reader.optional(dead)?;
    Ok(PyOuts(Outs::new(hand, board, against, dead, reader.rules())?))
}

impl PyOuts {
    fn opponents(&self) -> Vec<String> {
        self.0.against.iter().map(Cards::to_string).collect()
    }
}

#[pymethods]
impl PyOuts {
    /// The outs, from the highest rank.
    #[getter]
    fn cards(&self) -> Cards {
        self.0.cards()
    }

    /// A dict from each `Category` that an out makes to those outs, from the lowest.
    #[getter]
    fn by_category<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.by_category().into_py_dict(py)
    }

    /// Whether the hand wins or shares now. It is `None` without `against`.
    #[getter]
    fn ahead(&self) -> Option<bool> {
        self.0.ahead()
    }

    /// The chance that the next card is an out.
    #[getter]
    fn next_card(&self) -> f64 {
        self.0.next_card()
    }

    /// The chance that an out comes by the river. It is not equity: the others may improve too.
    #[getter]
    fn by_river(&self) -> f64 {
        self.0.by_river()
    }

    /// The hole cards that were asked about.
    #[getter]
    fn hand(&self) -> Cards {
        self.0.hand
    }

    /// The board that was given.
    #[getter]
    fn board(&self) -> Cards {
        self.0.board
    }

    /// The hole cards of each opponent.
    #[getter]
    fn against<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.against.iter().copied())
    }

    /// The cards that were out of play.
    #[getter]
    fn dead(&self) -> Cards {
        self.0.dead
    }

    /// The `Rules` of the deal.
    #[getter]
    fn rules(&self) -> Rules {
        self.0.rules
    }

    /// The result as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (dict, by_category) = (PyDict::new(py), PyDict::new(py));
        for (category, cards) in self.0.by_category() {
            by_category.set_item(category.name(), cards.to_string())?;
        }
        dict.set_item("cards", self.cards().to_string())?;
        dict.set_item("by_category", by_category)?;
        dict.set_item("ahead", self.ahead())?;
        dict.set_item("next_card", self.next_card())?;
        dict.set_item("by_river", self.by_river())?;
        dict.set_item("hand", self.0.hand.to_string())?;
        dict.set_item("board", self.0.board.to_string())?;
        dict.set_item("against", self.opponents())?;
        dict.set_item("dead", self.0.dead.to_string())?;
        dict.set_item("rules", self.0.rules.name())?;
        Ok(dict)
    }

    fn __len__(&self) -> usize {
        self.cards().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, self.cards().iter())?.try_iter()
    }

    fn __contains__(&self, cards: Cards) -> bool {
        self.cards().holds(&cards)
    }

    fn __repr__(&self) -> String {
        let Outs { hand, board, dead, rules, .. } = &self.0;
        let against = match self.opponents().join("', '") {
            none if none.is_empty() => none,
            hands => format!(", against=['{hands}']"),
        };
        let (dead, rules) = (cards_argument("dead=", dead), rules_argument(*rules));
        format!("outs('{hand}', '{board}'{against}{dead}{rules})")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Outs { hand, board, dead, rules, .. } = &self.0;
        let [hand, board, dead] = [hand, board, dead].map(Cards::to_string);
        reduce(py, "Outs", (hand, board, self.opponents(), dead, rules.name()))
    }

    #[staticmethod]
    fn _from_state(
        hand: Cards,
        board: Cards,
        against: List<Cards>,
        dead: Cards,
        rules: Rules,
    ) -> PyResult<Self> {
        Ok(Self(Outs::new(hand, board, against.0, dead, rules)?))
    }
}
