//! `Card`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyString};

use super::hints::bare_rank;
use crate::cards::{Card, Cards, Rank, Suit, is_blank, parse_card};
use crate::error::{quoted, refuse};
use crate::language::Language;
use crate::python::args::{Int, Text, text};
use crate::python::enums::{as_rank, as_suit};
use crate::python::errors::wrong_type;
use crate::python::stored::reduce;
use crate::python::text::formatted;

/// One playing card: `Card("As")`, `Card("ace of spades")` or `Card(Rank.ACE, Suit.SPADES)`.
///
/// Cards sort by index, which is `rank * 4 + suit`. For the order of play, in which suits do not
/// count, use `is_lower_than`.
#[pyclass(frozen, eq, ord, hash, name = "Card", module = "pokercrush")]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyCard(pub Card);

/// The 52 cards are made once, so no card is ever allocated again.
impl<'py> IntoPyObject<'py> for Card {
    type Target = PyCard;
    type Output = Bound<'py, PyCard>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static ALL: PyOnceLock<Vec<Py<PyCard>>> = PyOnceLock::new();
        let make = || Card::all().map(|card| Py::new(py, PyCard(card))).collect();
        Ok(ALL.get_or_try_init(py, make)?[usize::from(self.index())].bind(py).clone())
    }
}

impl<'py> FromPyObject<'_, 'py> for Card {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(spelling) = value.cast::<PyString>() {
            return Ok(parse_card(&text(&spelling))?);
        }
        match value.extract::<Cards>()?[..] {
            [card] => Ok(card),
            ref cards => refuse!(Invalid, "expected one card, not {}", cards.len()),
        }
    }
}

/// A member of an enum, or a word for it. A bare number is never one.
fn part<T>(
    value: &Bound<'_, PyAny>,
    (name, example): (&str, &str),
    member: fn(&Bound<'_, PyAny>) -> Option<T>,
    word: fn(&str) -> Option<T>,
) -> PyResult<T> {
    if let Ok(spelling) = value.cast::<PyString>() {
        let spelling = text(spelling);
        return match word(spelling.trim_matches(is_blank)) {
            Some(part) => Ok(part),
            None => refuse!(Parse, "cannot read {} as a {name}, like {example}", quoted(&spelling)),
        };
    }
    member(value).ok_or_else(|| match value.extract::<Int>() {
        Ok(_) => {
            PyTypeError::new_err(format!("a bare number is not taken as a {name}: write {example}"))
        }
        Err(_) => wrong_type(&format!("a {name} is like {example}"), value),
    })
}

fn from_parts(rank: &Bound<'_, PyAny>, suit: &Bound<'_, PyAny>) -> PyResult<Card> {
    let read_suit = part(suit, ("suit", "Suit.SPADES or 's'"), as_suit, Suit::from_word);
    if let Ok(Int(number)) = rank.extract() {
        let numbered = || Suit::ALL.get(suit.extract::<usize>().ok()?).copied();
        return Err(bare_rank(number, read_suit.ok().or_else(numbered).unwrap_or(Suit::Spades)));
    }
    Ok(Card::new(part(rank, ("rank", "Rank.ACE or 'A'"), as_rank, Rank::from_word)?, read_suit?))
}

#[pymethods]
impl PyCard {
    #[new]
    #[pyo3(signature = (card, suit = None))]
    fn new(card: &Bound<'_, PyAny>, suit: Option<&Bound<'_, PyAny>>) -> PyResult<Py<Self>> {
        let py = card.py();
        let card = match suit {
            None if card.is_instance_of::<PyInt>() && as_rank(card).is_some() => {
                return Err(PyTypeError::new_err(
                    "a rank needs a suit: write Card(Rank.TEN, Suit.HEARTS) or Card('10h')",
                ));
            }
            None => card.extract()?,
            Some(suit) => from_parts(card, suit)?,
        };
        Ok(card.into_pyobject(py)?.unbind())
    }

    /// The card with this index, from 0 (2s) to 51 (Ah).
    #[staticmethod]
    fn from_index(index: Int) -> PyResult<Card> {
        Ok(Card::from_index(index.0)?)
    }

    /// Its `Rank`.
    #[getter]
    fn rank(&self) -> Rank {
        self.0.rank()
    }

    /// Its `Suit`.
    #[getter]
    fn suit(&self) -> Suit {
        self.0.suit()
    }

    /// `rank * 4 + suit`: how numpy arrays hold it.
    #[getter]
    fn index(&self) -> u8 {
        self.0.index()
    }

    /// Its English name: "ace of spades".
    #[getter]
    fn name(&self) -> String {
        self.0.name()
    }

    /// Whether its rank is lower than that of `other`. Suits do not count.
    fn is_lower_than(&self, other: Card) -> bool {
        self.0.is_lower_than(other)
    }

    fn _name(&self, lang: Language) -> String {
        lang.say(&self.0.words())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0)
    }

    fn __format__(&self, py: Python<'_>, spec: Text) -> PyResult<String> {
        formatted(py, spec, |language| self.0.form(language))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "Card", (self.0.to_string(),))
    }

    #[staticmethod]
    fn _from_state(card: Card) -> Card {
        card
    }
}
