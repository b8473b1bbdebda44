//! Languages and messages, for the Python package's own words.

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyTuple};

use super::args::{Int, Text};
use crate::language::{Language, Message, Value};

impl<'py> FromPyObject<'_, 'py> for Language {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self::from_code(&value.extract::<Text>()?.0)?)
    }
}

/// In Python a message is its key and a dict of its arguments.
impl<'py> FromPyObject<'_, 'py> for Message {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (key, given): (String, Bound<'py, PyDict>) = value.extract()?;
        let argument = |(name, value): (Bound<'py, PyAny>, Bound<'py, PyAny>)| {
            let value = if value.is_exact_instance_of::<PyInt>() {
                Value::Number(value.extract::<Int>()?.0)
            } else if value.is_instance_of::<PyTuple>() {
                Value::Message(value.extract()?)
            } else {
                Value::Text(value.str()?.extract::<Text>()?.0)
            };
            Ok((name.extract::<String>()?.into(), value))
        };
        Ok(Self {
            key: key.into(),
            arguments: given.iter().map(argument).collect::<PyResult<_>>()?,
        })
    }
}

impl<'py> IntoPyObject<'py> for Message {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let arguments = PyDict::new(py);
        for (name, value) in self.arguments {
            match value {
                Value::Text(text) => arguments.set_item(name, text),
                Value::Number(number) => arguments.set_item(name, number),
                Value::Message(inner) => arguments.set_item(name, inner),
            }?;
        }
        (self.key, arguments).into_pyobject(py)
    }
}

/// The code of the language that `lang` names.
#[pyfunction]
fn _language(lang: Language) -> &'static str {
    lang.code()
}

/// A message in a language.
#[pyfunction]
fn _say(lang: Language, message: Message) -> PyResult<String> {
    lang.try_say(&message).ok_or_else(|| PyKeyError::new_err(format!("cannot say {message:?}")))
}

/// Digits like "1234.5", as a language writes them.
#[pyfunction]
fn _number(lang: Language, digits: &str) -> String {
    lang.number(digits)
}

pub fn register(core: &Bound<'_, PyModule>) -> PyResult<()> {
    let codes: Vec<_> = Language::all().map(Language::code).collect();
    core.setattr("LANGUAGES", PyTuple::new(core.py(), codes)?)?;
    core.setattr("_language", wrap_pyfunction!(_language, core)?)?;
    core.setattr("_say", wrap_pyfunction!(_say, core)?)?;
    core.setattr("_number", wrap_pyfunction!(_number, core)?)
}
