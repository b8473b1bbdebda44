//! `evaluate_many`, `category_of`, `deal_many` and `simd`.

use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PySlice, PyString};

use super::PyHand;
use super::rows::{as_entries, is_readable, readable, with_rows};
use crate::cards::{CardSet, Cards};
use crate::error::{Result, refuse};
use crate::eval::{Boards, Category, Evaluator, Rows, Rules, Strength, deal_rows, evaluate_rows};
use crate::python::args::{Int, Seed, iterates_labels, seed_or_fresh};
use crate::python::arrays::{filled, holds_integers, zeros};
use crate::python::cards::Reader;
use crate::python::errors::{at, wrong_type};
use crate::python::long_call::LongCall;
use crate::simd::Path;

/// How many rows or values are converted at a time, where they cannot be read in place.
const BLOCK: usize = 1 << 16;

type Array<'py> = Bound<'py, PyUntypedArray>;

/// The `board` of `evaluate_many`.
enum Board<'py> {
    Shared(Cards),
    Each(Array<'py>),
}

impl Board<'_> {
    fn check_rows(&self, hands: usize) -> Result<()> {
        match self {
            Self::Each(boards) if boards.shape()[0] != hands => {
                refuse!(Invalid, "there are {hands} hands but {} boards", boards.shape()[0])
            }
            _ => Ok(()),
        }
    }
}

/// Rows `start..start + count`, where Rust can read them.
fn block<'py>(array: &Array<'py>, start: usize, count: usize) -> PyResult<Array<'py>> {
    if count == array.shape()[0] {
        return readable(array.clone());
    }
    let rows = PySlice::new(array.py(), start as isize, (start + count) as isize, 1);
    readable(array.get_item(rows)?.cast_into()?)
}

fn evaluate_array<'py>(
    hands: &Array<'py>,
    board: &Board<'py>,
    rules: Rules,
    low: bool,
    call: LongCall,
) -> PyResult<Bound<'py, PyArrayDyn<Strength>>> {
    let py = hands.py();
    let &[count, _] = hands.shape() else {
        refuse!(
            Invalid,
            "an array of hands has two dimensions, a row for each hand, not the shape {:?}",
            hands.shape()
        );
    };
    board.check_rows(count)?;
    let in_place = is_readable(hands) && !matches!(board, Board::Each(each) if !is_readable(each));
    let step = if in_place { count.max(1) } else { BLOCK };
    filled(py, &[count], |out| {
        // An empty array still has its width checked.
        for start in (0..count.max(1)).step_by(step) {
            let out = &mut out[start..count.min(start + step)];
            let size = out.len();
            let mut rank = |hands: &dyn Rows, boards: Boards| {
                call.run(py, |job| evaluate_rows(job, rules, low, hands, boards, start, out))
            };
            with_rows(&block(hands, start, size)?, &mut |hands| match board {
                Board::Shared(board) => rank(hands, Boards::Shared(board)),
                Board::Each(boards) => with_rows(&block(boards, start, size)?, &mut |boards| {
                    rank(hands, Boards::Each(boards))
                }),
            })?;
            py.check_signals()?;
        }
        Ok(())
    })
}

fn evaluate_sequence<'py>(
    hands: &Bound<'py, PyAny>,
    board: &Board<'py>,
    mut reader: Reader,
    low: bool,
) -> PyResult<Bound<'py, PyArrayDyn<Strength>>> {
    let py = hands.py();
    let expected = "hands are an array of card indexes or a sequence of hands, like a list";
    let is_one_hand = hands.is_instance_of::<PyString>() || hands.is_instance_of::<PyHand>();
    let count = match hands.len() {
        Ok(count) if !is_one_hand && !iterates_labels(hands) => count,
        _ => return Err(wrong_type(expected, hands)),
    };
    board.check_rows(count)?;
    filled(py, &[count], |out| {
        let (mut own, mut boards) = (Vec::new(), Vec::<CardSet>::new());
        let mut hands = hands.try_iter()?;
        let mut rules = None;
        for row in 0..count {
            let mut read = || -> PyResult<_> {
                let board = match board {
                    Board::Shared(board) => *board,
                    Board::Each(boards) => reader.cards(&boards.get_item(row)?)?,
                };
                let Some(hand) = hands.next() else { refuse!(Invalid, "the sequence ended early") };
                let (cards, board) = reader.hand(&hand?, &board)?;
                // Rows that are already ranked cannot follow a later hand to other rules.
                reader.adopt(*rules.get_or_insert(reader.rules()))?;
                reader.rules().check_hand(&cards, &board)?;
                Ok((cards.set(), board.set()))
            };
            let (cards, board) =
                read().map_err(|error| at(py, error, format_args!("row {row}")))?;
            if own.len() == 4096 {
                Evaluator::asked(reader.rules(), low)?.many(
                    &own,
                    &boards,
                    &mut out[row - own.len()..row],
                );
                own.clear();
                boards.clear();
                py.check_signals()?;
            }
            own.push(cards);
            boards.push(board);
        }
        if hands.next().transpose()?.is_some() {
            refuse!(Invalid, "the sequence has more hands than its length, {count}");
        }
        Evaluator::asked(reader.rules(), low)?.many(&own, &boards, &mut out[count - own.len()..]);
        Ok(())
    })
}

/// The strength of each of many hands, as a `uint16` array.
///
/// `hands` is an (N, k) array of card indexes, of any integer type or layout, or a sequence of
/// hands. A `DataFrame` has a hand in each row.
///
/// One `board` serves all rows, or an (N, m) array gives one to each. Every row is checked,
/// and a bad one is named by its number from 0. Contiguous `uint8` is the fastest.
///
/// Under hi-lo rules, `low=True` gives the strength of each low under `ACE_TO_FIVE`, or 0.
#[pyfunction]
#[pyo3(signature = (hands, board = None, *, rules = None, low = false, threads = None))]
pub fn evaluate_many<'py>(
    hands: &Bound<'py, PyAny>,
    board: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
    low: bool,
    threads: Option<Int>,
) -> PyResult<Bound<'py, PyArrayDyn<Strength>>> {
    let call = LongCall::new("evaluate_many", threads, Some(false))?;
    let mut reader = Reader::new(rules);
    let board = match board.map(as_entries).transpose()?.flatten() {
        Some(boards) if boards.ndim() == 2 => Board::Each(boards),
        _ => Board::Shared(reader.optional(board)?),
    };
    let boards_are_text = matches!(&board, Board::Each(boards) if !holds_integers(boards));
    match as_entries(hands)? {
        Some(array) if holds_integers(&array) && !(boards_are_text && array.ndim() == 2) => {
            evaluate_array(&array, &board, reader.rules(), low, call)
        }
        Some(array) => evaluate_sequence(&array, &board, reader, low),
        None => evaluate_sequence(hands, &board, reader, low),
    }
}

fn checked_category(rules: Rules, strength: i64) -> Result<Category> {
    let (scale, name) = (rules.scale(), rules.name());
    if !(1..=scale.strengths().into()).contains(&strength) {
        let most = scale.strengths();
        refuse!(Invalid, "a strength under the {name} rules is from 1 to {most}, not {strength}");
    }
    Ok(scale.category(strength as Strength))
}

/// The `Category` of a strength. For an array of strengths, a `uint8` array of the same shape.
#[pyfunction]
#[pyo3(signature = (strength, *, rules = None))]
pub fn category_of<'py>(
    strength: &Bound<'py, PyAny>,
    rules: Option<Rules>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, rules) = (strength.py(), rules.unwrap_or_default());
    if let Ok(Int(strength)) = strength.extract() {
        return checked_category(rules, strength)?.into_pyobject(py);
    }
    let Some(strengths) = as_entries(strength)?.filter(|array| holds_integers(array)) else {
        return Err(wrong_type("a strength is an integer or a numpy array of them", strength));
    };
    let categories = zeros::<u8>(py, strengths.shape())?;
    let flat = categories.reshape([categories.len()])?;
    let values = strengths.getattr("flat")?;
    for (nth, out) in flat.try_readwrite()?.as_slice_mut()?.chunks_mut(BLOCK).enumerate() {
        let part = PySlice::new(py, (nth * BLOCK) as isize, (nth * BLOCK + out.len()) as isize, 1);
        let part = values.get_item(part)?.call_method1("astype", ("int64",))?;
        let part = part.cast_into::<PyArrayDyn<i64>>()?.try_readonly()?;
        for (category, &strength) in out.iter_mut().zip(part.as_slice()?) {
            *category = checked_category(rules, strength)? as u8;
        }
        py.check_signals()?;
    }
    Ok(categories.into_any())
}

/// An (n, size) `uint8` array of card indexes, each row dealt from a fresh deck.
///
/// `without` leaves cards out of the deck. One `seed` always gives the same rows, and a longer run
/// starts with the rows of a shorter one.
#[pyfunction]
#[pyo3(
    signature = (n, size = Int(7), *, seed = None, without = None, rules = None),
    text_signature = "(n, size=7, *, seed=None, without=None, rules=None)"
)]
pub fn deal_many<'py>(
    py: Python<'py>,
    n: Int,
    size: Int,
    seed: Option<Seed>,
    without: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
    let mut reader = Reader::new(rules);
    let without = reader.optional(without)?.set();
    reader.rules().check_deck(without)?;
    let (deck, seed) = (reader.rules().deck() - without, seed_or_fresh(seed)?);
    let (count, size) = (n.at_least(0, "n")?, size.at_least(1, "size")?);
    let call = LongCall::new("deal_many", None, Some(false))?;
    // With no rows, this checks the size before anything is allocated.
    call.run(py, |job| deal_rows(job, deck, size, seed, &mut []))?;
    filled(py, &[count, size], |out| call.run(py, |job| deal_rows(job, deck, size, seed, out)))
}

/// The SIMD instructions in use: "avx512", "avx2", "neon" or "portable".
///
/// The environment variable `POKERCRUSH_SIMD`, read at import, can choose a lower one.
#[pyfunction]
pub fn simd() -> &'static str {
    Path::current().name()
}
