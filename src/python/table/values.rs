//! `Options` and `Pot`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::error::refuse;
use crate::python::cards::List;
use crate::python::stored::reduce;
use crate::table::{Chips, Options, Pot};

/// `<Name a=1, b=2>`, from the attributes with these `names`.
pub fn shown(value: &Bound<'_, PyAny>, names: &[&str]) -> PyResult<String> {
    let field = |name: &&str| Ok(format!("{name}={}", value.getattr(*name)?.repr()?));
    let fields = names.iter().map(field).collect::<PyResult<Vec<_>>>()?;
    Ok(format!("<{} {}>", value.get_type().name()?, fields.join(", ")))
}

/// A dict of the attributes with these `names`, with lists in place of tuples.
pub fn as_dict<'py>(value: &Bound<'py, PyAny>, names: &[&str]) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(value.py());
    for name in names {
        match value.getattr(*name)?.cast_into::<PyTuple>() {
            Ok(tuple) => dict.set_item(name, tuple.to_list()),
            Err(other) => dict.set_item(name, other.into_inner()),
        }?;
    }
    Ok(dict)
}

/// What the seat to act may do. Exactly this is accepted; once the hand is over, nothing is.
#[pyclass(frozen, eq, hash, name = "Options", module = "pokercrush")]
#[derive(PartialEq, Hash)]
pub struct PyOptions(pub Options);

const OPTIONS: &[&str] = &["can_fold", "call", "min_raise", "max_raise", "max_discard"];

#[pymethods]
impl PyOptions {
    /// True in any round of betting, even when a check is free, except for the bring-in.
    #[getter]
    fn can_fold(&self) -> bool {
        self.0.can_fold
    }

    /// The chips that a call takes: 0 is a check.
    #[getter]
    fn call(&self) -> Chips {
        self.0.call
    }

    /// The least total that a bet or a raise may come to, or `None` if there may be none.
    #[getter]
    fn min_raise(&self) -> Option<Chips> {
        self.0.raise.map(|(least, _)| least)
    }

    /// The most, or `None`.
    #[getter]
    fn max_raise(&self) -> Option<Chips> {
        self.0.raise.map(|(_, most)| most)
    }

    /// In a draw, the most cards that may be thrown. It is `None` in a round of betting.
    #[getter]
    fn max_discard(&self) -> Option<usize> {
        self.0.max_discard
    }

    /// The options as plain values, fit for JSON.
    fn to_dict<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        as_dict(slf, OPTIONS)
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        shown(slf, OPTIONS)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Options { can_fold, call, raise, max_discard } = self.0;
        reduce(py, "Options", (can_fold, call, raise, max_discard))
    }

    #[staticmethod]
    fn _from_state(
        can_fold: bool,
        call: Chips,
        raise: Option<(Chips, Chips)>,
        max_discard: Option<usize>,
    ) -> PyResult<Self> {
        if call < 0 || raise.is_some_and(|(least, most)| least < 1 || most < least) {
            refuse!(Invalid, "no table offers these amounts");
        }
        Ok(Self(Options { can_fold, call, raise, max_discard }))
    }
}

/// The main pot, or a side pot.
#[pyclass(frozen, eq, hash, name = "Pot", module = "pokercrush")]
#[derive(PartialEq, Hash)]
pub struct PyPot {
    /// Its chips.
    #[pyo3(get)]
    amount: Chips,
    seats: Vec<usize>,
    paid: Vec<Chips>,
}

const POT: &[&str] = &["amount", "seats", "paid"];

impl From<(Pot, Vec<Chips>)> for PyPot {
    fn from((pot, paid): (Pot, Vec<Chips>)) -> Self {
        Self { amount: pot.amount, seats: pot.seats.iter().collect(), paid }
    }
}

#[pymethods]
impl PyPot {
    /// The seats that play for it.
    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.seats)
    }

    /// What it paid to each seat of the table: nothing, until the hand is over.
    #[getter]
    fn paid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.paid)
    }

    /// The pot as plain values, fit for JSON.
    fn to_dict<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        as_dict(slf, POT)
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        shown(slf, POT)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "Pot", (self.amount, &self.seats, &self.paid))
    }

    #[staticmethod]
    fn _from_state(amount: Chips, seats: List<usize>, paid: List<Chips>) -> PyResult<Self> {
        let (seats, paid) = (seats.0, paid.0);
        let total: i128 = paid.iter().map(|&chips| i128::from(chips)).sum();
        if seats.iter().any(|&seat| seat >= paid.len()) || ![0, amount.into()].contains(&total) {
            refuse!(Invalid, "its amount, seats and payments do not agree");
        }
        Ok(Self { amount, seats, paid })
    }
}
