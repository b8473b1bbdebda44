//! The players and the deck of a game, as arguments and as stored.

use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString, PyTuple};

use crate::cards::Deck;
use crate::error::refuse;
use crate::eval::Rules;
use crate::poker::Players;
use crate::python::args::{Int, Seed, is_plain, is_table, seed_or_fresh};
use crate::python::cards::{PyDeck, is_range, is_unordered, items, iterates_cards};
use crate::python::errors::wrong_type;

/// One player's name.
fn name(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let name =
        value.cast::<PyString>().map_err(|_| wrong_type("a player's name is text", value))?;
    match name.to_str() {
        Ok(name) => Ok(name.into()),
        Err(_) => refuse!(Invalid, "a player's name has a lone surrogate, which is not text"),
    }
}

/// One item for each seat. A set has no seat order, one hand would be taken card by card, and a
/// range holding by holding.
fn by_seat<'py>(value: &Bound<'py, PyAny>, expected: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if is_unordered(value) {
        return Err(wrong_type(&format!("{expected}, in seat order"), value));
    }
    if !is_plain(value) && (iterates_cards(value) || is_range(value)) {
        return Err(wrong_type(expected, value));
    }
    items(value, expected)
}

impl<'py> FromPyObject<'_, 'py> for Players {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(count) = value.extract::<Int>() {
            let Ok(count) = usize::try_from(count.0) else {
                refuse!(Invalid, "there cannot be {} players", count.0);
            };
            return Ok(Self::Numbered(count));
        }
        let names = by_seat(&value, "players are a count or a list of names")?;
        Ok(Self::Named(names.iter().map(name).collect::<PyResult<_>>()?))
    }
}

/// The names that a `Series` has as its labels. Integers are the numbers of rows, and no names.
fn labels(value: &Bound<'_, PyAny>, expected: &str) -> PyResult<Option<Vec<String>>> {
    let class = value.get_type();
    if is_table(value) || !(class.hasattr("index")? && class.hasattr("keys")?) {
        return Ok(None);
    }
    let labels = items(&value.call_method0("keys")?, expected)?;
    if labels.iter().all(|label| label.extract::<Int>().is_ok()) {
        return Ok(None);
    }
    labels.iter().map(name).collect::<PyResult<_>>().map(Some)
}

/// The players and what each holds, from a sequence, or from a mapping or a `Series` by name.
pub fn seats<'py>(
    value: &Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<(Players, Vec<Bound<'py, PyAny>>)> {
    let is_plain = is_plain(value);
    if !is_plain && let Ok(by_name) = value.cast::<PyMapping>() {
        let entry = |entry: Bound<'py, PyAny>| {
            let (key, held): (Bound<'py, PyAny>, Bound<'py, PyAny>) = entry.extract()?;
            Ok((name(&key)?, held))
        };
        let entries = items(&*by_name.items()?, expected)?.into_iter().map(entry);
        let (names, held) = entries.collect::<PyResult<_>>()?;
        return Ok((Players::Named(names), held));
    }
    let held = by_seat(value, expected)?;
    let names = if is_plain { None } else { labels(value, expected)? };
    Ok((names.map_or(Players::Numbered(held.len()), Players::Named), held))
}

/// As it is given and stored: a count, or a tuple of names.
impl<'py> IntoPyObject<'py> for &Players {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(match self {
            Players::Numbered(count) => count.into_pyobject(py)?.into_any(),
            Players::Named(names) => PyTuple::new(py, names)?.into_any(),
        })
    }
}

/// The deck of a new game: `deck` as it lies, or that of `rules` shuffled by `seed`.
pub fn deck_to_deal(
    deck: Option<&Bound<'_, PyAny>>,
    seed: Option<Seed>,
    rules: Rules,
) -> PyResult<Deck> {
    let Some(deck) = deck else { return Ok(Deck::shuffled(rules.deck(), seed_or_fresh(seed)?)) };
    let own_seed = deck.cast::<PyDeck>().ok().map(|deck| Seed(deck.get().0.snapshot().seed()));
    Ok(Deck::stacked(deck.extract()?, seed_or_fresh(seed.or(own_seed))?, 0))
}
