//! `Cards`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice, PyTuple};

use crate::cards::{Card, Cards};
use crate::error::refuse;
use crate::python::args::{Int, Text};
use crate::python::arrays::exported;
use crate::python::enums::is_numbered_member;
use crate::python::stored::reduce;
use crate::python::text::formatted;

/// An immutable sequence of distinct cards, in the order given: `Cards("As Kd")`.
///
/// It slices, joins with `+`, and `numpy.asarray` gives its indexes.
#[pyclass(frozen, sequence, eq, hash, name = "Cards", module = "pokercrush")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyCards(pub Cards);

impl<'py> IntoPyObject<'py> for Cards {
    type Target = PyCards;
    type Output = Bound<'py, PyCards>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Bound::new(py, PyCards(self))
    }
}

/// The answer to `__iter__`.
pub fn iterate<'py>(py: Python<'py>, cards: &Cards) -> PyResult<Bound<'py, PyIterator>> {
    PyTuple::new(py, cards.iter())?.try_iter()
}

#[pymethods]
impl PyCards {
    #[new]
    #[pyo3(signature = (cards = None))]
    fn new(cards: Option<Cards>) -> Self {
        Self(cards.unwrap_or_default())
    }

    /// The class of two hole cards: "AKo", "T9s" or "QQ".
    #[getter]
    fn holding(&self) -> PyResult<String> {
        match self.0.holding() {
            Some(class) => Ok(class),
            None => refuse!(Invalid, "a holding is two cards, not {}", self.0.len()),
        }
    }

    /// The position of `card`.
    #[pyo3(
        signature = (card, start = Int(0), stop = Int(52), /),
        text_signature = "($self, card, start=0, stop=52, /)"
    )]
    fn index(&self, card: Card, start: Int, stop: Int) -> PyResult<usize> {
        let from_front = |Int(place)| if place < 0 { place + self.0.len() as i64 } else { place };
        let searched = from_front(start)..from_front(stop);
        match self.0.iter().position(|held| held == card) {
            Some(position) if searched.contains(&(position as i64)) => Ok(position),
            Some(position) => refuse!(Invalid, "{card} is at {position}, outside start and stop"),
            None => refuse!(Invalid, "{card} is not among '{}'", self.0),
        }
    }

    /// 1 if it holds `card`, else 0.
    #[pyo3(signature = (card, /))]
    fn count(&self, card: Card) -> usize {
        self.0.set().contains(card).into()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, len) = (key.py(), self.0.len() as i64);
        if let Ok(slice) = key.cast::<PySlice>() {
            let slice = slice.indices(len as isize)?;
            let places = (0..slice.slicelength as isize).map(|nth| slice.start + nth * slice.step);
            let cards: Cards = places.map(|place| self.0[place as usize]).collect();
            return Ok(cards.into_pyobject(py)?.into_any());
        }
        // A suit or a rank may well be a place, among cards that lie in its order.
        let Int(place) = if is_numbered_member(key) { Int(key.extract()?) } else { key.extract()? };
        if !(-len..len).contains(&place) {
            return Err(PyIndexError::new_err(format!("no card {place} among {len}")));
        }
        Ok(self.0[place.rem_euclid(len) as usize].into_pyobject(py)?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        iterate(py, &self.0)
    }

    fn __contains__(&self, cards: Cards) -> bool {
        self.0.holds(&cards)
    }

    // The operands are read here, since pyo3 would turn a `ParseError` into `NotImplemented`.
    fn __add__(&self, other: &Bound<'_, PyAny>) -> PyResult<Cards> {
        Ok(self.0.followed_by(other.extract::<Cards>()?.iter())?)
    }

    fn __radd__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        // Python asks here first for `a_list += cards`, which must extend the list.
        if other.is_instance_of::<PyList>() {
            return Ok(py.NotImplemented().into_bound(py));
        }
        Ok(other.extract::<Cards>()?.followed_by(self.0.iter())?.into_pyobject(py)?.into_any())
    }

    /// Its cards, from the last.
    fn __reversed__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        iterate(py, &self.0.iter().rev().collect())
    }

    /// The cards' indexes, for `numpy.asarray`.
    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let indexes: Vec<_> = self.0.iter().map(Card::index).collect();
        exported(py, &[indexes.len()], &indexes, dtype, copy)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Cards('{}')", self.0)
    }

    fn __format__(&self, py: Python<'_>, spec: Text) -> PyResult<String> {
        formatted(py, spec, |language| self.0.form(language))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "Cards", (self.0.to_string(),))
    }

    #[staticmethod]
    fn _from_state(cards: Cards) -> Cards {
        cards
    }
}
