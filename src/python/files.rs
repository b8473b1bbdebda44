//! The readers of files. Python opens and decodes a file, and hands its text over in pieces.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::args::text;
use super::long_call::LongCall;
use crate::cards::Cards;
use crate::crush::GridReader;
use crate::error::Result;
use crate::eval::Rules;
use crate::files::deals::{Deal, DealReader, Record, Style, Verdicts};
use crate::language::Language;

/// The deals that the next `piece` of text completes, and the error below them. `None` is the end.
fn read(reader: &mut DealReader, piece: Option<&Bound<'_, PyString>>) -> (Vec<Deal>, Result<()>) {
    let mut deals = Vec::new();
    let outcome = match piece {
        Some(piece) => reader.read(&text(piece), &mut deals),
        None => reader.finish(&mut deals),
    };
    (deals, outcome)
}

/// Turns pieces of text into deals.
#[pyclass(name = "DealReader", module = "pokercrush._core.files")]
#[derive(Default)]
struct PyDealReader(DealReader);

type Fields = (Vec<Cards>, Cards, u64);

#[pymethods]
impl PyDealReader {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// The deals that `piece` completes, and the error to raise after them. `None` ends the file.
    fn read(&mut self, piece: Option<&Bound<'_, PyString>>) -> (Vec<Fields>, Option<PyErr>) {
        let (deals, outcome) = read(&mut self.0, piece);
        let fields = deals.into_iter().map(|deal| (deal.hands, deal.board, deal.line));
        (fields.collect(), outcome.err().map(PyErr::from))
    }
}

/// Turns pieces of text into verdicts in a language, or else as JSON, and keeps the tally.
#[pyclass(module = "pokercrush._core.files")]
struct Judge {
    reader: DealReader,
    verdicts: Verdicts,
    rules: Rules,
    style: Style,
}

#[pymethods]
impl Judge {
    #[new]
    fn new(rules: Option<Rules>, lang: Option<Language>) -> Self {
        let rules = rules.unwrap_or(Rules::Standard);
        let style = lang.map_or(Style::Json, Style::Text);
        Self { reader: DealReader::default(), verdicts: Verdicts::default(), rules, style }
    }

    /// The verdicts that `piece` completes, and the error to raise after them. `None` ends the file.
    fn read<'py>(
        &mut self,
        py: Python<'py>,
        piece: Option<&Bound<'py, PyString>>,
    ) -> PyResult<(Bound<'py, PyString>, Option<PyErr>)> {
        let (deals, outcome) = read(&mut self.reader, piece);
        let (first, verdicts) = (self.reader.first_player(), &mut self.verdicts);
        verdicts.text.clear();
        LongCall::new("", None, Some(false))?
            .run(py, |job| verdicts.judge(&deals, first, self.rules, self.style, job))?;
        let error = verdicts.refusal.clone().or(outcome.err());
        Ok((PyString::from_bytes(py, &verdicts.text)?, error.map(PyErr::from)))
    }

    /// Each player's number, then their wins, ties and losses.
    fn tally(&self) -> Vec<(usize, Record)> {
        (self.reader.first_player()..).zip(self.verdicts.records.iter().copied()).collect()
    }
}

/// Refuses what is no deal under any rule set.
#[pyfunction]
fn check_deal(hands: Vec<Cards>, board: Cards) -> PyResult<()> {
    Ok(Deal::new(hands, board, 1).map(drop)?)
}

/// The rows of the grid in these pieces of text.
#[pyfunction]
fn grid_rows(pieces: &Bound<'_, PyAny>) -> PyResult<Vec<Vec<u16>>> {
    let mut reader = GridReader::default();
    for piece in pieces.try_iter()? {
        reader.read(&text(piece?.cast::<PyString>()?))?;
    }
    Ok(reader.finish()?.rows().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyDealReader>()?;
    module.add_class::<Judge>()?;
    module.add_function(wrap_pyfunction!(check_deal, module)?)?;
    module.add_function(wrap_pyfunction!(grid_rows, module)?)
}
