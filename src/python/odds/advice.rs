//! `frequencies` and `advise_draw`.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMapping};

use super::result_class;
use crate::error::refuse;
use crate::eval::{Category, Rules};
use crate::odds::{self, Adviser, DrawOption, advise_against, advise_by_hand};
use crate::poker::Hand;
use crate::python::args::{Int, Real};
use crate::python::cards::Reader;
use crate::python::errors::{at, wrong_type};
use crate::python::long_call::{LongCall, call_back};

/// A dict from each `Category` to the number of `size`-card hands that make it.
///
/// Only hands that hold all the `known` cards and none of the `dead` are counted.
#[pyfunction]
#[pyo3(
    signature = (size = Int(5), *, known = None, dead = None, rules = None),
    text_signature = "(size=5, *, known=None, dead=None, rules=None)"
)]
pub fn frequencies<'py>(
    py: Python<'py>,
    size: Int,
    known: Option<&Bound<'py, PyAny>>,
    dead: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut reader = Reader::new(rules);
    let (known, dead) = (reader.optional(known)?, reader.optional(dead)?);
    let (size, rules) = (size.at_least(0, "size")?, reader.rules());
    let call = LongCall::new("frequencies", None, None)?;
    let counts = call.run(py, |job| odds::frequencies(job, rules, size, &known, &dead))?;
    result_class(py, "Frequencies")?.call1((counts, (size, known, dead, rules)))
}

fn by_payout(hand: &Hand, most: usize, payout: &Bound<'_, PyAny>) -> PyResult<Vec<DrawOption>> {
    let py = payout.py();
    let pay = |value: Bound<'_, PyAny>| {
        value.extract().map(|Real(pay)| pay).map_err(|error| at(py, error, "payout"))
    };
    if let Ok(table) = payout.cast::<PyMapping>() {
        let mut pays = [None; 9];
        for entry in table.items()? {
            let (category, value): (Category, _) = entry.extract()?;
            let pay = pay(value)?;
            if let Some(other) = pays[category as usize].replace(pay).filter(|&other| other != pay)
            {
                refuse!(Invalid, "payout names {} twice, with {other} and {pay}", category.name());
            }
        }
        let pays = pays.map(Option::unwrap_or_default);
        return Ok(Adviser::with_pay_table(hand.rules(), pays)?.advise(hand, most)?);
    }
    if !payout.is_callable() {
        return Err(wrong_type(
            "payout is a mapping from Category, or a function of a Hand",
            payout,
        ));
    }
    advise_by_hand(hand, most, |after| {
        // A function written in C would never let Ctrl-C in.
        py.check_signals()?;
        pay(call_back(payout, (after,))?)
    })
}

/// Every allowed discard from five cards, the best first, by counting every possible draw.
///
/// Each is a named tuple of `discard`, `keep`, `value` and `outcomes` (each category's chance).
/// The value is the expected share of the pot against `opponents` who are dealt from the rest of
/// the deck and then draw by the `keep` strategy: a repeatable sample, good to about 0.001. With
/// `payout` it is the exact expected pay: a mapping from `Category` (a missing one pays 0), or a
/// function of a `Hand`, which is called for every draw. No opponent changes that.
#[pyfunction]
#[pyo3(
    signature = (hand, *, opponents = Int(1), max_discard = Int(3), payout = None, rules = None),
    text_signature = "(hand, *, opponents=1, max_discard=3, payout=None, rules=None)"
)]
pub fn advise_draw<'py>(
    hand: &Bound<'py, PyAny>,
    opponents: Int,
    max_discard: Int,
    payout: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = hand.py();
    let mut reader = Reader::new(rules);
    let cards = reader.cards(hand)?;
    let hand = odds::hand_to_advise(cards, reader.rules())?;
    let (opponents, most) =
        (opponents.at_least(1, "opponents")?, max_discard.at_least(0, "max_discard")?);
    let options = match payout {
        Some(payout) => by_payout(&hand, most, payout)?,
        None => py.detach(|| advise_against(&hand, opponents, most))?,
    };
    let option_class = result_class(py, "DrawOption")?;
    let options = options.into_iter().map(|DrawOption { discard, keep, value, outcomes }| {
        option_class.call1((discard, keep, value, outcomes.into_py_dict(py)?))
    });
    let (options, rules) = (options.collect::<PyResult<Vec<_>>>()?, hand.rules());
    let against = payout.is_none().then_some(opponents);
    let is_sampled = against.is_some_and(|count| odds::is_advice_sampled(rules, count));
    result_class(py, "DrawAdvice")?.call1((options, payout.is_some(), against, rules, is_sampled))
}
