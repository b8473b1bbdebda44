//! `Hand`.

use pyo3::basic::CompareOp;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};

use crate::cards::Cards;
use crate::eval::{Category, Rules, Strength};
use crate::poker::{Combination, Hand};
use crate::python::args::Text;
use crate::python::cards::{Reader, iterate};
use crate::python::stored::reduce;
use crate::python::text::{cards_argument, formatted, rules_argument};

/// Five to seven cards, ranked: `Hand("As Ah Ac Js Jh")` or `Hand("As Kd", "Ad 7s 7c")`.
///
/// In Omaha it is four to six cards and a board of three to five, and in badugi four cards. Hands
/// compare as at the table, so `==` is a tie: compare `.cards` to ask whether the cards are the
/// same. Under hi-lo rules it is the high hand, and `.low` is the low one.
///
/// `rules` is a member of `Rules` or its name. Left out, they are those of a `Hand` among the
/// arguments, or else the standard ones.
#[pyclass(frozen, name = "Hand", module = "pokercrush")]
pub struct PyHand(pub Hand);

impl<'py> IntoPyObject<'py> for Hand {
    type Target = PyHand;
    type Output = Bound<'py, PyHand>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Bound::new(py, PyHand(self))
    }
}

/// Compares two things that each have rules and a place under them.
pub(super) fn compare(ours: (Rules, u32), theirs: (Rules, u32), op: CompareOp) -> PyResult<bool> {
    match op {
        _ if ours.0 == theirs.0 => Ok(op.matches(ours.1.cmp(&theirs.1))),
        CompareOp::Eq => Ok(false),
        CompareOp::Ne => Ok(true),
        _ => Err(PyTypeError::new_err(format!(
            "there is no order between the {} rules and the {} rules",
            ours.0.name(),
            theirs.0.name()
        ))),
    }
}

/// The hash that agrees with [`compare`].
pub(super) fn hash((rules, place): (Rules, u32)) -> u64 {
    u64::from(place) * Rules::ALL.len() as u64 + rules as u64
}

impl PyHand {
    fn standing(&self) -> (Rules, u32) {
        (self.0.rules(), self.0.strength().into())
    }
}

#[pymethods]
impl PyHand {
    #[new]
    #[pyo3(signature = (cards, board = None, *, rules = None))]
    pub fn new(
        cards: &Bound<'_, PyAny>,
        board: Option<&Bound<'_, PyAny>>,
        rules: Option<Rules>,
    ) -> PyResult<Self> {
        let mut reader = Reader::new(rules);
        let board = reader.optional(board)?;
        let (own, board) = reader.hand(cards, &board)?;
        Ok(Self(Hand::new(own, board, reader.rules())?))
    }

    /// All its cards, in descending rank. Those of one rank stay as given, hole cards first.
    #[getter]
    fn cards(&self) -> Cards {
        self.0.cards()
    }

    /// The five cards that count, the most significant first. In badugi they are one to four.
    #[getter]
    fn best(&self) -> Cards {
        self.0.best()
    }

    /// The cards of `best` that are outside the combination. There are none under the French rules,
    /// or in a lowball hand with no pair.
    #[getter]
    fn kickers(&self) -> Cards {
        self.0.kickers()
    }

    /// Its `Category`.
    #[getter]
    fn category(&self) -> Category {
        self.0.category()
    }

    /// Its place among the five-card classes of its rules, from 1. Higher is better.
    #[getter]
    fn strength(&self) -> Strength {
        self.0.strength()
    }

    /// Under hi-lo rules, the five cards of its low as a `Hand` under `ACE_TO_FIVE`. It is `None`
    /// without five different ranks of eight or lower, and under other rules.
    #[getter]
    fn low(&self) -> Option<Hand> {
        self.0.low()
    }

    /// The `Rules` that it is ranked by.
    #[getter]
    fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// The player's own cards, as they were given.
    #[getter]
    fn hole(&self) -> Cards {
        *self.0.own()
    }

    /// The board, as it was given. It may have no cards.
    #[getter]
    fn board(&self) -> Cards {
        *self.0.board()
    }

    /// Its strongest `Combination`.
    fn extract(&self) -> Combination {
        self.0.extract()
    }

    /// Whether it holds five cards of one suit. It never does where flushes do not count.
    fn is_flush(&self) -> bool {
        self.0.is_flush()
    }

    /// Whether it holds five ranks in sequence. It never does where straights do not count.
    fn is_straight(&self) -> bool {
        self.0.is_straight()
    }

    /// Its highest `Pair` among the cards that are not `marked`, or `None`.
    #[pyo3(signature = (marked = None))]
    fn find_pair(&self, marked: Option<Cards>) -> Option<Combination> {
        self.0.find(Category::Pair, marked.unwrap_or_default().set())
    }

    /// Its highest `ThreeOfAKind` among the cards that are not `marked`, or `None`.
    #[pyo3(signature = (marked = None))]
    fn find_three_of_a_kind(&self, marked: Option<Cards>) -> Option<Combination> {
        self.0.find(Category::ThreeOfAKind, marked.unwrap_or_default().set())
    }

    /// The hand as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("hole", self.hole().to_string())?;
        dict.set_item("board", self.board().to_string())?;
        dict.set_item("cards", self.cards().to_string())?;
        dict.set_item("best", self.best().to_string())?;
        dict.set_item("kickers", self.kickers().to_string())?;
        dict.set_item("category", self.category().name())?;
        dict.set_item("strength", self.strength())?;
        if self.rules().splits_the_pot() {
            dict.set_item("low", self.low().map(|low| Self(low).to_dict(py)).transpose()?)?;
        }
        dict.set_item("rules", self.rules().name())?;
        Ok(dict)
    }

    fn __len__(&self) -> usize {
        self.0.own().len() + self.0.board().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        iterate(py, &self.0.cards())
    }

    fn __contains__(&self, cards: Cards) -> bool {
        self.0.cards().holds(&cards)
    }

    fn __richcmp__(&self, other: &Self, op: CompareOp) -> PyResult<bool> {
        compare(self.standing(), other.standing(), op)
    }

    fn __hash__(&self) -> u64 {
        hash(self.standing())
    }

    fn __str__(&self) -> String {
        self.0.cards().to_string()
    }

    fn __repr__(&self) -> String {
        let board = cards_argument("", self.0.board());
        format!("Hand('{}'{board}{})", self.0.own(), rules_argument(self.0.rules()))
    }

    fn __format__(&self, py: Python<'_>, spec: Text) -> PyResult<String> {
        formatted(py, spec, |language| self.0.form(language))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let hand = &self.0;
        reduce(py, "Hand", (hand.own().to_string(), hand.board().to_string(), hand.rules().name()))
    }

    #[staticmethod]
    fn _from_state(own: Cards, board: Cards, rules: Rules) -> PyResult<Hand> {
        Ok(Hand::new(own, board, rules)?)
    }
}
