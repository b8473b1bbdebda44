//! Games and decks as JSON: stored data, which opens in every later release.
//!
//! A saved value is one object. `kind` and `format` come first, then the fields of its
//! [`Savable::State`]. A `seed` is an integer. From 2⁵³ on, where JavaScript and jq round it,
//! `seed_text` repeats its digits, and restores it.

mod cards;
mod crush;
mod values;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::{Error, Result, harmless, quoted, refuse};
use crate::parallel::Job;
use crate::rng::SEED_BOUND;

/// A type with one serde state, from which its dict, its JSON and its pickle follow.
pub trait Savable: Sized {
    /// What its `kind` key says. For a game it is the name of its command.
    const KIND: &'static str;

    /// The newest format of its state, which is the one written. Older ones must still read.
    const FORMAT: u64 = 1;

    /// A struct with `#[serde(deny_unknown_fields)]`. Cards, rules, players, grids and moves can
    /// be its fields as they are. A field that is added later has `#[serde(default)]`.
    type State: Serialize + DeserializeOwned;

    /// All that it is made from, and whatever else a reader would like to see, such as a score.
    fn to_state(&self) -> Self::State;

    /// Builds it through its checking constructor, and replays its moves. The fields that this
    /// does not use need no check: [`from_json`] compares every field with those of the result.
    fn from_state(state: Self::State, job: &Job) -> Result<Self>;
}

/// `value` as the text of one JSON object.
pub fn to_json<T: Savable>(value: &T) -> String {
    #[derive(Serialize)]
    struct Labelled<S> {
        kind: &'static str,
        format: u64,
        #[serde(flatten)]
        state: S,
        #[serde(skip_serializing_if = "Option::is_none")]
        seed_text: Option<String>,
    }
    let state = value.to_state();
    let seed = fields(&state).get("seed").and_then(Value::as_u64);
    let seed_text = seed.filter(|&seed| seed >= SEED_BOUND).map(|seed| seed.to_string());
    let labelled = Labelled { kind: T::KIND, format: T::FORMAT, state, seed_text };
    serde_json::to_string(&labelled).expect("a state is plain data")
}

/// Reads what [`to_json`] wrote. It refuses another kind, a newer format, and any damage.
pub fn from_json<T: Savable>(json: &str, job: &Job) -> Result<T> {
    let mut given: Map<_, _> = serde_json::from_str(json).map_err(damaged::<T>)?;
    take_label::<T>(&mut given)?;
    restore(given, job).map_err(|error| match error {
        Error::Cancelled => error,
        _ => damaged::<T>(error),
    })
}

/// The error for a saved `T` that cannot be read.
pub fn damaged<T: Savable>(cause: impl std::fmt::Display) -> Error {
    const SHOWN: usize = 300;
    let cause = cause.to_string();
    let start: String = cause.chars().take(SHOWN).collect();
    let more = if start.len() < cause.len() { "..." } else { "" };
    Error::Invalid(format!("this saved '{}' is damaged: {}{more}", T::KIND, harmless(&start)))
}

fn take_label<T: Savable>(given: &mut Map<String, Value>) -> Result<()> {
    let (wanted, newest) = (T::KIND, T::FORMAT);
    match given.remove("kind") {
        Some(Value::String(kind)) if kind == wanted => {}
        Some(Value::String(kind)) => {
            refuse!(Invalid, "this is a saved {}, not a saved '{wanted}'", quoted(&kind))
        }
        _ => refuse!(Invalid, "this is not a saved '{wanted}', or it is damaged: it names no kind"),
    }
    match given.remove("format").and_then(|format| format.as_u64()) {
        None | Some(0) => Err(damaged::<T>("it has no format number")),
        Some(format) if format > newest => refuse!(
            Invalid,
            "this '{wanted}' was saved in format {format}, and this pokercrush reads formats up to \
             {newest}: upgrade pokercrush to open it"
        ),
        Some(_) => Ok(()),
    }
}

fn restore<T: Savable>(mut given: Map<String, Value>, job: &Job) -> Result<T> {
    restore_large_seed(&mut given)?;
    let state: T::State = serde_path_to_error::deserialize(Value::Object(given))
        .map_err(|error| Error::Invalid(error.to_string()))?;
    let claimed = fields(&state);
    let value = T::from_state(state, job)?;
    let replayed = fields(&value.to_state());
    if let Some(key) = claimed.keys().find(|&key| claimed.get(key) != replayed.get(key)) {
        refuse!(Invalid, "'{key}' does not agree with the rest of it");
    }
    Ok(value)
}

fn restore_large_seed(given: &mut Map<String, Value>) -> Result<()> {
    let Some(text) = given.remove("seed_text") else { return Ok(()) };
    let rounded = given.get("seed").and_then(Value::as_f64);
    let exact = text.as_str().and_then(|digits| digits.parse::<u64>().ok());
    // Fifteen digits are what every reader of JSON keeps.
    let is_near = |&seed: &u64| rounded.is_some_and(|it| (it - seed as f64).abs() <= it * 1e-14);
    let Some(seed) = exact.filter(is_near) else {
        refuse!(Invalid, "'seed_text' does not agree with 'seed'");
    };
    given.insert("seed".into(), seed.into());
    Ok(())
}

fn fields(state: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(state) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a state is a struct of plain data"),
    }
}
