//! What `format` and `repr` share across the card classes.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::cards::Language;
use crate::error::{quoted, refuse};
use crate::eval::Rules;

/// The answer to `__format__`: `fr` or `en` chooses the language, and any other `spec` pads the
/// English text as it would a `str`.
pub fn formatted(
    py: Python<'_>,
    spec: &str,
    text: impl FnOnce(Language) -> String,
) -> PyResult<String> {
    match spec {
        "fr" => Ok(text(Language::French)),
        "" | "en" => Ok(text(Language::English)),
        _ => {
            match PyString::new(py, &text(Language::English)).call_method1("__format__", (spec,)) {
                Err(error) if error.is_instance_of::<pyo3::exceptions::PyValueError>(py) => {
                    refuse!(Invalid, "unknown format {}: use 'fr', 'en' or a width", quoted(spec))
                }
                padded => padded?.extract(),
            }
        }
    }
}

/// The `rules=` of a `repr`, left out where it is the default.
pub fn rules_argument(rules: Rules) -> String {
    if rules == Rules::Standard { String::new() } else { format!(", rules='{}'", rules.name()) }
}
