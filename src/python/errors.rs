//! The core's errors as Python exceptions.

use pyo3::exceptions::{PyKeyboardInterrupt, PyTypeError};
use pyo3::prelude::*;

use crate::error::Error;

mod classes {
    pyo3::import_exception!(pokercrush._errors, PokerCrushError);
    pyo3::import_exception!(pokercrush._errors, ParseError);
    pyo3::import_exception!(pokercrush._errors, DuplicateCardError);
    pyo3::import_exception!(pokercrush._errors, IllegalMoveError);
    pyo3::import_exception!(pokercrush._errors, LimitError);
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Parse(message) => classes::ParseError::new_err(message),
            Error::DuplicateCard(message) => classes::DuplicateCardError::new_err(message),
            Error::IllegalMove(message) => classes::IllegalMoveError::new_err(message),
            Error::Declined(reason) => Python::attach(|py| {
                let error = classes::IllegalMoveError::new_err(reason.to_string());
                error.value(py).setattr("_message", *reason).err().unwrap_or(error)
            }),
            Error::Limit(message) => classes::LimitError::new_err(message),
            Error::Invalid(message) => classes::PokerCrushError::new_err(message),
            Error::Cancelled => PyKeyboardInterrupt::new_err(()),
        }
    }
}

/// A `TypeError` that reads "`expected`, not `list`".
pub fn wrong_type(expected: &str, got: &Bound<'_, PyAny>) -> PyErr {
    let name = got.get_type().name().map_or_else(|_| "that".into(), |name| name.to_string());
    PyTypeError::new_err(format!("{expected}, not {name}"))
}

/// Puts `place` in front of one of our errors or a `TypeError`. Others pass as they are.
pub fn at(py: Python<'_>, error: PyErr, place: impl std::fmt::Display) -> PyErr {
    let class = error.get_type(py);
    if error.is_instance_of::<classes::PokerCrushError>(py)
        || class.is(py.get_type::<PyTypeError>())
    {
        return PyErr::from_type(class, format!("{place}: {}", error.value(py)));
    }
    error
}
