//! What `format`, `repr` and `hash` share across the card classes.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::args::Text;
use crate::cards::Cards;
use crate::error::{quoted, refuse};
use crate::eval::Rules;
use crate::language::Language;
use crate::poker::Players;

/// The answer to `__format__`: a code like `fr` chooses the language, and any other `spec` pads
/// the English text as it would a `str`.
pub fn formatted(
    py: Python<'_>,
    Text(spec): Text,
    text: impl FnOnce(Language) -> String,
) -> PyResult<String> {
    if let Some(language) = Language::all().find(|language| language.code() == spec) {
        return Ok(text(language));
    }
    match PyString::new(py, &text(Language::ENGLISH)).call_method1("__format__", (&spec,)) {
        Err(error) if error.is_instance_of::<pyo3::exceptions::PyValueError>(py) => {
            let codes: String = Language::all().map(|it| format!("'{}', ", it.code())).collect();
            refuse!(Invalid, "unknown format {}: use {codes}or a width", quoted(&spec))
        }
        padded => padded?.extract(),
    }
}

/// The `rules=` of a `repr`, left out where it is the default.
pub fn rules_argument(rules: Rules) -> String {
    if rules == Rules::Standard { String::new() } else { format!(", rules='{}'", rules.name()) }
}

/// The `seed=` of a `repr`, left out where no seed replays the object.
pub fn seed_argument(seed: Option<u64>) -> String {
    seed.map_or_else(String::new, |seed| format!(", seed={seed}"))
}

/// An argument of a `repr` that is cards, after `lead`. It is left out where there are none.
pub fn cards_argument(lead: &str, cards: &Cards) -> String {
    if cards.is_empty() { String::new() } else { format!(", {lead}'{cards}'") }
}

/// What each seat holds, in a `repr`: a list, or a dict where the players have names.
pub fn seats_argument(py: Python<'_>, players: &Players, held: Vec<String>) -> PyResult<String> {
    let Players::Named(names) = players else { return Ok(format!("[{}]", held.join(", "))) };
    let entry = |(name, held)| Ok(format!("{}: {held}", PyString::new(py, name).repr()?));
    let entries = names.iter().map(String::as_str).zip(held).map(entry);
    Ok(format!("{{{}}}", entries.collect::<PyResult<Vec<_>>>()?.join(", ")))
}

/// The answer to `__hash__`.
pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
