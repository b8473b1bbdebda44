//! `equity`, and equity by street, by holding and by card.

#![allow(clippy::too_many_arguments, reason = "these are Python signatures")]

use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::question::{read_method, read_question};
use super::{PyEquity, result_class};
use crate::eval::Rules;
use crate::python::args::{Int, Seed, Text};
use crate::python::long_call::LongCall;

fn auto() -> Text {
    Text("auto".into())
}

fn column<R, T>(rows: &[R], cell: impl Fn(&R) -> T) -> Vec<T> {
    rows.iter().map(cell).collect()
}

/// Each player's mean share of the pot: `equity(["AsKs", "QQ+,AKo"], "Qs 7s 2d")`.
///
/// `players` are two to ten, in a sequence or a mapping by name, each cards, a `Range`, range text
/// or "random". In Omaha a range is an `OmahaRange` or its text. `board` has 0, 3, 4 or 5 cards,
/// and `dead` cards are out of play.
///
/// `method` is "exact", "sample" or "auto", which is exact where that is about a second's work or
/// less, and samples where `samples` is given. A sample has a million deals by default, and one
/// `seed` gives one answer on any number of `threads`. `progress` forces or hides the bar.
#[pyfunction]
#[pyo3(
    signature = (
        players, board = None, *, dead = None, rules = None, method = auto(), samples = None,
        seed = None, threads = None, progress = None,
    ),
    text_signature = "(players, board=None, *, dead=None, rules=None, method='auto', \
        samples=None, seed=None, threads=None, progress=None)"
)]
pub fn equity(
    players: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    dead: Option<&Bound<'_, PyAny>>,
    rules: Option<Rules>,
    method: Text,
    samples: Option<Int>,
    seed: Option<Seed>,
    threads: Option<Int>,
    progress: Option<bool>,
) -> PyResult<PyEquity> {
    let question = read_question(players, board, dead, rules)?;
    let call = LongCall::new("equity", threads, progress)?;
    PyEquity::compute(players.py(), question, read_method(method, samples, seed)?, call)
}

/// A dict from "preflop", "flop", "turn" and "river" to `Equity`, as far as `board` goes.
///
/// Each street knows only the cards dealt by then. The arguments are those of `equity`.
#[pyfunction]
#[pyo3(
    signature = (
        players, board, *, dead = None, rules = None, method = auto(), samples = None,
        seed = None, threads = None, progress = None,
    ),
    text_signature = "(players, board, *, dead=None, rules=None, method='auto', \
        samples=None, seed=None, threads=None, progress=None)"
)]
pub fn equity_by_street<'py>(
    players: &Bound<'py, PyAny>,
    board: Option<&Bound<'py, PyAny>>,
    dead: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
    method: Text,
    samples: Option<Int>,
    seed: Option<Seed>,
    threads: Option<Int>,
    progress: Option<bool>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, method) = (players.py(), read_method(method, samples, seed)?);
    let streets = result_class(py, "EquityByStreet")?.call0()?;
    for (street, question) in read_question(players, board, dead, rules)?.by_street()? {
        let call = LongCall::new(street, threads, progress)?;
        streets.set_item(street, PyEquity::compute(py, question, method, call)?)?;
    }
    Ok(streets)
}

/// The equity of each holding of one `seat`, as a dict of columns that `pandas.DataFrame` takes.
///
/// The columns are `cards`, `holding` (its class), `frequency` (its chance, after blocked deals),
/// `equity`, its standard `error` (0 when exact), and with a board `category`. Frequency times
/// equity sums to the seat's equity. A holding that is never dealt has no row. The other arguments
/// are those of `equity`.
#[pyfunction]
#[pyo3(
    signature = (
        players, board = None, *, seat = Int(0), dead = None, rules = None, method = auto(),
        samples = None, seed = None, threads = None, progress = None,
    ),
    text_signature = "(players, board=None, *, seat=0, dead=None, rules=None, method='auto', \
        samples=None, seed=None, threads=None, progress=None)"
)]
pub fn equity_by_holding<'py>(
    players: &Bound<'py, PyAny>,
    board: Option<&Bound<'py, PyAny>>,
    seat: Int,
    dead: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
    method: Text,
    samples: Option<Int>,
    seed: Option<Seed>,
    threads: Option<Int>,
    progress: Option<bool>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, question) = (players.py(), read_question(players, board, dead, rules)?);
    let (method, seat) = (read_method(method, samples, seed)?, seat.at_least(0, "seat")?);
    let call = LongCall::new("equity by holding", threads, progress)?;
    let (rows, whole) = call.run(py, |job| question.by_holding(job, method, seat))?;
    let columns = PyDict::new(py);
    columns.set_item("cards", column(&rows, |row| row.cards.to_string()))?;
    columns.set_item("holding", column(&rows, |row| row.cards.holding()))?;
    columns.set_item("frequency", column(&rows, |row| row.frequency))?;
    columns.set_item("equity", column(&rows, |row| row.equity))?;
    columns.set_item("error", column(&rows, |row| row.error))?;
    if !question.board.is_empty() {
        columns.set_item("category", column(&rows, |row| row.category.map(|c| c.name())))?;
    }
    result_class(py, "EquityByHolding")?.call1((
        columns,
        whole.seed,
        seat,
        PyEquity::new(question, whole),
    ))
}

/// The equity of one `seat` after each card that can come next, on a flop or a turn.
///
/// It is a dict of columns that `pandas.DataFrame` takes: `card`, `chance` (that it is the next,
/// given what the players may hold) and `equity`. A sample adds the standard `error` of each
/// equity. Chance times equity sums to the equity now. The other arguments are those of `equity`.
#[pyfunction]
#[pyo3(
    signature = (
        players, board, *, seat = Int(0), dead = None, rules = None, method = auto(),
        samples = None, seed = None, threads = None, progress = None,
    ),
    text_signature = "(players, board, *, seat=0, dead=None, rules=None, method='auto', \
        samples=None, seed=None, threads=None, progress=None)"
)]
pub fn equity_by_card<'py>(
    players: &Bound<'py, PyAny>,
    board: Option<&Bound<'py, PyAny>>,
    seat: Int,
    dead: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
    method: Text,
    samples: Option<Int>,
    seed: Option<Seed>,
    threads: Option<Int>,
    progress: Option<bool>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, question) = (players.py(), read_question(players, board, dead, rules)?);
    let (method, seat) = (read_method(method, samples, seed)?, seat.at_least(0, "seat")?);
    let call = LongCall::new("equity by card", threads, progress)?;
    let (rows, whole) = call.run(py, |job| question.by_card(job, method, seat))?;
    let columns = PyDict::new(py);
    columns.set_item("card", column(&rows, |row| row.card.to_string()))?;
    columns.set_item("chance", column(&rows, |row| row.chance))?;
    columns.set_item("equity", column(&rows, |row| row.equity))?;
    if whole.seed.is_some() {
        columns.set_item("error", column(&rows, |row| row.error))?;
    }
    result_class(py, "EquityByCard")?.call1((columns, seat, PyEquity::new(question, whole)))
}
