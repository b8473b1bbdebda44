//! Chips, seats and names as arguments, and streets as results.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFloat, PyString};

use crate::error::{Error, Result, refuse};
use crate::python::args::{Int, is_plain, text};
use crate::python::cards::{is_unordered, items};
use crate::python::errors::wrong_type;
use crate::table::{Amounts, Chips, Limit, Setup, Street, Variant};

/// A number of chips: an integer, or a float that is whole.
pub fn chips(value: &Bound<'_, PyAny>, fraction: fn(String) -> Error) -> PyResult<Chips> {
    let Ok(float) = value.cast::<PyFloat>().map(|float| float.value()) else {
        let whole = value.extract::<Int>().map(|whole| whole.0);
        return whole.map_err(|_| wrong_type("chips are whole numbers", value));
    };
    if float.fract() != 0.0 {
        return Err(fraction(format!("chips are whole numbers, not {float:?}")).into());
    }
    Ok(float as Chips)
}

/// An amount among the terms of a table.
pub struct Amount(pub Chips);

impl<'py> FromPyObject<'_, 'py> for Amount {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        chips(&value, Error::Invalid).map(Self)
    }
}

/// The amounts of a list, whose form `expected` describes.
pub fn listed(value: &Bound<'_, PyAny>, expected: &str) -> PyResult<Vec<Chips>> {
    if is_unordered(value) {
        return Err(wrong_type(expected, value));
    }
    items(value, expected)?.iter().map(|item| chips(item, Error::Invalid)).collect()
}

impl<'py> FromPyObject<'_, 'py> for Amounts {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if !is_plain(&value)
            && (value.is_instance_of::<PyFloat>() || value.extract::<Int>().is_ok())
        {
            return chips(&value, Error::Invalid).map(Self::Each);
        }
        listed(&value, "expected a whole number of chips, or a list of them").map(Self::Listed)
    }
}

/// The `blinds=` of a table.
pub struct Blinds(pub Vec<Chips>);

impl<'py> FromPyObject<'_, 'py> for Blinds {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        listed(&value, "blinds are a list of whole numbers, such as (1, 2)").map(Self)
    }
}

/// The `bets=` of a table.
pub struct Bets(pub [Chips; 2]);

impl<'py> FromPyObject<'_, 'py> for Bets {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        const EXPECTED: &str = "bets are the small and the big bet, such as (2, 4)";
        match listed(&value, EXPECTED)?[..] {
            [small, big] => Ok(Self([small, big])),
            ref given => refuse!(Invalid, "{EXPECTED}: two amounts, not {}", given.len()),
        }
    }
}

macro_rules! by_name {
    ($($type:ty, $expected:literal;)*) => {$(
        impl<'py> FromPyObject<'_, 'py> for $type {
            type Error = PyErr;

            fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
                let name = value.cast::<PyString>().map_err(|_| wrong_type($expected, &value))?;
                Ok(Self::from_name(&text(&name))?)
            }
        }
    )*};
}

by_name! {
    Variant, "a variant is a name such as 'holdem'";
    Limit, "a limit is 'no', 'pot' or 'fixed'";
    Street, "a street is a member of Street or its name";
}

impl<'py> IntoPyObject<'py> for Street {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
        let members = MEMBERS.get_or_try_init(py, || -> PyResult<_> {
            let class = py.import("pokercrush._street")?.getattr("Street")?;
            Self::ALL.iter().map(|street| Ok(class.call1((street.name(),))?.unbind())).collect()
        })?;
        Ok(members[self as usize].bind(py).clone())
    }
}

/// `seat` as a seat of `setup`.
pub fn seat_of(setup: &Setup, Int(seat): Int) -> Result<usize> {
    match usize::try_from(seat) {
        Ok(seat) if seat < setup.seats() => Ok(seat),
        _ => refuse!(Invalid, "there is no seat {seat}: use 0 to {}", setup.seats() - 1),
    }
}
