//! The readers of histories. Python opens and decodes each file, and hands its text over in pieces.

use std::collections::HashMap;

use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::PyHistory;
use crate::error::Error;
use crate::history::{History, Ledger, Passage, Row, Splitter, Time};
use crate::python::args::{Int, text};
use crate::python::long_call::LongCall;

type Found = Vec<(u64, Py<PyAny>)>;

/// The passages that the next `piece` completes. `None` ends a file.
fn split(splitter: &mut Splitter, piece: Option<&str>) -> Vec<Passage> {
    match piece {
        Some(piece) => splitter.read(piece),
        None => std::mem::take(splitter).finish(),
    }
}

fn exception(py: Python<'_>, error: Error) -> Py<PyAny> {
    PyErr::from(error).into_value(py).into_any()
}

/// Turns pieces of text into histories. A piece that is `None` ends a file.
#[pyclass(module = "pokercrush._core.history")]
#[derive(Default)]
pub struct HistoryReader(Splitter);

#[pymethods]
impl HistoryReader {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// For each passage that `piece` completes, its line and its `History` or its error.
    fn read(&mut self, py: Python<'_>, piece: Option<&Bound<'_, PyString>>) -> PyResult<Found> {
        let (piece, splitter) = (piece.map(text), &mut self.0);
        let found: Vec<_> = LongCall::quiet().run(py, |_| {
            Ok(split(splitter, piece.as_deref())
                .iter()
                .map(|it| (it.line(), it.history()))
                .collect())
        })?;
        let object = |(line, found): (u64, Result<History, Error>)| match found {
            Ok(history) => Ok((line, Py::new(py, PyHistory::from(history))?.into_any())),
            Err(error) => Ok((line, exception(py, error))),
        };
        found.into_iter().map(object).collect()
    }
}

/// Turns pieces of text, and histories, into the columns of a ledger.
#[pyclass(module = "pokercrush._core.history")]
pub struct Bookkeeper {
    splitter: Splitter,
    ledger: Ledger,
    call: LongCall,
}

#[pymethods]
impl Bookkeeper {
    #[new]
    fn new(threads: Option<Int>) -> PyResult<Self> {
        let call = LongCall::new("", threads, Some(false))?;
        Ok(Self { splitter: Splitter::default(), ledger: Ledger::default(), call })
    }

    /// Books the hands that `piece` completes, and returns the errors of the rest. `None` ends a file.
    fn read(
        &mut self,
        py: Python<'_>,
        piece: Option<&Bound<'_, PyString>>,
    ) -> PyResult<Vec<Py<PyAny>>> {
        let (piece, Self { splitter, ledger, call }) = (piece.map(text), self);
        let errors = call.run(py, |job| ledger.read(job, &split(splitter, piece.as_deref())))?;
        Ok(errors.into_iter().map(|error| exception(py, error)).collect())
    }

    /// Books `histories`.
    fn add(&mut self, py: Python<'_>, histories: Vec<Bound<'_, PyHistory>>) -> PyResult<()> {
        let histories: Vec<_> = histories.iter().map(|it| &it.get().history).collect();
        self.call.run(py, |job| self.ledger.add(job, &histories))
    }

    /// How many hands are booked, and how many came again.
    #[getter]
    fn counts(&self) -> (usize, u64) {
        (self.ledger.hands.len(), self.ledger.repeats)
    }

    /// What the hands have, and what their rows have. Texts are numbers in "texts" and "holdings".
    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        fn array<'py, S, T: Element>(
            py: Python<'py>,
            all: &[S],
            cell: impl FnMut(&S) -> T,
        ) -> Bound<'py, PyAny> {
            PyArray1::from_vec(py, all.iter().map(cell).collect()).into_any()
        }
        let (Ledger { hands, rows, .. }, dict) = (&self.ledger, PyDict::new(py));
        dict.set_item("texts", self.ledger.texts())?;
        dict.set_item("id", hands.iter().map(|hand| hand.id.as_deref()).collect::<Vec<_>>())?;
        dict.set_item("time", array(py, hands, |hand| hand.time.map_or(i64::MIN, Time::seconds)))?;
        dict.set_item("currency", array(py, hands, |hand| hand.currency.map_or(-1, i64::from)))?;
        dict.set_item("big_blind", array(py, hands, |hand| hand.big_blind))?;
        let (mut numbers, mut holdings) = (HashMap::new(), Vec::new());
        let number = |row: &Row| {
            *numbers.entry(row.cards).or_insert_with(|| {
                holdings.push(row.cards.cards().to_string());
                holdings.len() as u32 - 1
            })
        };
        dict.set_item("cards", array(py, rows, number))?;
        dict.set_item("holdings", holdings)?;
        dict.set_item("hand", array(py, rows, |row| row.hand))?;
        dict.set_item("player", array(py, rows, |row| row.player))?;
        dict.set_item("position", array(py, rows, |row| row.position as i8))?;
        dict.set_item("net", array(py, rows, |row| row.net))?;
        dict.set_item("all_in_net", array(py, rows, |row| row.all_in_net))?;
        type Flag = fn(&Row) -> bool;
        let flags: [(&str, Flag); 7] = [
            ("hero", |row| row.is_hero),
            ("decided", |row| row.decided),
            ("vpip", |row| row.vpip),
            ("pfr", |row| row.pfr),
            ("three_bet", |row| row.three_bet),
            ("could_three_bet", |row| row.could_three_bet),
            ("showdown", |row| row.showdown),
        ];
        flags
            .into_iter()
            .try_for_each(|(name, flag)| dict.set_item(name, array(py, rows, flag)))?;
        Ok(dict)
    }
}
