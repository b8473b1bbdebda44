//! Arguments that every family takes: whole numbers, seeds and text, and what kind of
//! collection an argument is.

use std::borrow::Cow;

use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};

use super::arrays::as_array;
use super::enums::is_numbered_member;
use super::errors::wrong_type;
use crate::error::{Result, refuse};
use crate::rng::{SEED_BOUND, fresh_seed};

/// Whether `value` is a list or a tuple, which spares it the slow tests for other collections.
pub fn is_plain(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()
}

/// Whether `value` is a table like a `DataFrame`, which iterates over its columns or their labels.
pub fn is_table(value: &Bound<'_, PyAny>) -> bool {
    value.get_type().hasattr(pyo3::intern!(value.py(), "columns")).unwrap_or(false)
}

/// Whether iterating over `value` gives keys or labels, and leaves out what they stand for.
pub fn iterates_labels(value: &Bound<'_, PyAny>) -> bool {
    !is_plain(value) && (value.cast::<PyMapping>().is_ok() || is_table(value))
}

/// Refuses an array with masked entries.
pub fn check_unmasked(value: &Bound<'_, PyAny>) -> PyResult<()> {
    if as_array(value).is_some()
        && value.hasattr("mask")?
        && value.py().import("numpy.ma")?.call_method1("is_masked", (value,))?.extract()?
    {
        refuse!(Invalid, "the array has masked entries, which stand for no number");
    }
    Ok(())
}

/// `value` as a Python `int`, if it is an integer of any kind but a `bool`.
fn integer<'py>(value: &Bound<'py, PyAny>) -> Option<Bound<'py, PyAny>> {
    if value.is_instance_of::<PyBool>() {
        return None;
    }
    if value.is_exact_instance_of::<PyInt>() {
        return Some(value.clone());
    }
    let index = value.call_method0(pyo3::intern!(value.py(), "__index__")).ok()?;
    check_unmasked(value).ok()?;
    index.is_instance_of::<PyInt>().then_some(index)
}

/// A whole number. One past 64 bits saturates, so that our range check speaks in place of an
/// `OverflowError`. A rank, a suit or a category is none: `Rank.FIVE` would count as 3.
#[derive(Clone, Copy, Debug)]
pub struct Int(pub i64);

impl<'py> FromPyObject<'_, 'py> for Int {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let whole = integer(&value).filter(|_| !is_numbered_member(&value));
        let whole = whole.ok_or_else(|| wrong_type("expected a whole number", &value))?;
        match whole.extract() {
            Ok(number) => Ok(Self(number)),
            Err(_) => Ok(Self(if whole.lt(0)? { i64::MIN } else { i64::MAX })),
        }
    }
}

impl Int {
    /// The number as a count called `name`, refused below `least`.
    pub fn at_least(self, least: usize, name: &str) -> Result<usize> {
        if self.0 < least as i64 {
            refuse!(Invalid, "{name} must be at least {least}, not {}", self.0);
        }
        Ok(usize::try_from(self.0).unwrap_or(usize::MAX))
    }
}

/// A real number. An integer past the floats becomes infinite, so that our range check speaks in
/// place of an `OverflowError`.
#[derive(Clone, Copy, Debug)]
pub struct Real(pub f64);

impl<'py> FromPyObject<'_, 'py> for Real {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match value.extract() {
            Err(error) if PyErr::is_instance_of::<PyOverflowError>(&error, value.py()) => {
                Ok(Self(if value.lt(0)? { f64::NEG_INFINITY } else { f64::INFINITY }))
            }
            // numpy tries to read an array of text as a number.
            Err(error) if PyErr::is_instance_of::<PyValueError>(&error, value.py()) => {
                Err(wrong_type("expected a number", &value))
            }
            number => number.map(Self),
        }
    }
}

/// A quantity, whole or not. Much else turns into a float, such as `True` and numpy's dates.
pub struct Number(pub f64);

impl<'py> FromPyObject<'_, 'py> for Number {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let py = value.py();
        let is_number = match value.getattr_opt(intern!(py, "dtype"))? {
            Some(dtype) => {
                let kind = dtype.getattr_opt(intern!(py, "kind"))?.map(|kind| kind.to_string());
                kind.is_none_or(|kind| matches!(&*kind, "i" | "u" | "f"))
                    && value.getattr(intern!(py, "ndim"))?.eq(0)?
            }
            None => value.hasattr(intern!(py, "__float__"))?,
        };
        if !is_number || value.is_instance_of::<PyBool>() || is_numbered_member(&value) {
            return Err(wrong_type("expected a number", &value));
        }
        check_unmasked(&value)?;
        Ok(Self(value.extract::<Real>()?.0))
    }
}

/// A `seed=` that was given.
#[derive(Clone, Copy, Debug)]
pub struct Seed(pub u64);

impl<'py> FromPyObject<'_, 'py> for Seed {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(float) = value.cast::<PyFloat>() {
            let float = float.value();
            if float.fract() != 0.0 || !(0.0..SEED_BOUND as f64).contains(&float) {
                refuse!(Invalid, "a float seed must be whole and in 0 to 2**53 - 1, not {float:?}");
            }
            return Ok(Self(float as u64));
        }
        let whole =
            integer(&value).ok_or_else(|| wrong_type("a seed is an integer or None", &value))?;
        match whole.extract() {
            Ok(seed) => Ok(Self(seed)),
            Err(_) => refuse!(Invalid, "a seed must be from 0 to 2**64 - 1"),
        }
    }
}

/// The given seed, or a fresh one.
pub fn seed_or_fresh(seed: Option<Seed>) -> Result<u64> {
    seed.map_or_else(fresh_seed, |seed| Ok(seed.0))
}

/// The text of a `str`. A lone surrogate becomes U+FFFD, which every parser refuses and quotes.
pub fn text<'a>(value: &'a Bound<'_, PyString>) -> Cow<'a, str> {
    value.to_string_lossy()
}

/// A `str` argument, read by [`text`]. pyo3's own `&str` would raise a `UnicodeEncodeError`.
pub struct Text(pub String);

impl<'py> FromPyObject<'_, 'py> for Text {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(text(&*value.cast::<PyString>()?).into_owned()))
    }
}
