//! `breakdown`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::range::PyRange;
use super::result_class;
use crate::cards::Cards;
use crate::error::Result;
use crate::eval::{Need, Rules};
use crate::odds::{Breakdown, Kind, Range};
use crate::python::args::{Text, text};
use crate::python::cards::{List, Reader};
use crate::python::errors::at;

/// How a range meets a flop, a turn or a river: `breakdown("22+,A2s+,KQo", "Ks 7d 2s")`.
///
/// It gives the columns `kind`, `combos` and `share` (of what the board and the `dead` cards leave
/// of the range). A holding is of one made kind, such as "top_pair", and perhaps of drawing kinds,
/// such as "flush_draw". The result's `range(*kinds)` is that part as a `Range`.
#[pyfunction]
#[pyo3(signature = (range, board, *, dead = None, rules = None))]
pub fn breakdown<'py>(
    range: &Bound<'py, PyAny>,
    board: &Bound<'py, PyAny>,
    dead: Option<&Bound<'py, PyAny>>,
    rules: Option<Rules>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, mut reader) = (range.py(), Reader::new(rules));
    let board = reader.cards(board).map_err(|error| at(py, error, "board"))?;
    let dead = reader.optional(dead).map_err(|error| at(py, error, "dead"))?;
    let rules = reader.rules();
    rules.require("a breakdown", &[Need::AnyFive])?;
    let range = match range.cast::<PyString>() {
        Ok(spelling) => Range::parse_under(&text(spelling), rules)?,
        Err(_) => range.extract()?,
    };
    let breakdown = Breakdown::new(&range, &board, &dead, rules)?;
    let combos: Vec<_> = Kind::all(rules).map(|kind| breakdown.part(&[kind]).combos()).collect();
    let whole = breakdown.unblocked().combos();
    let columns = PyDict::new(py);
    columns.set_item("kind", Kind::all(rules).map(Kind::name).collect::<Vec<_>>())?;
    columns.set_item("combos", &combos)?;
    columns.set_item("share", combos.iter().map(|part| part / whole).collect::<Vec<_>>())?;
    result_class(py, "Breakdown")?.call1((columns, PyRange(range), board, dead, rules))
}

/// The part of a breakdown that is of these kinds.
#[pyfunction]
pub fn _of_kinds(
    kinds: List<Text>,
    range: Range,
    board: Cards,
    dead: Cards,
    rules: Rules,
) -> PyResult<PyRange> {
    let kinds = kinds.0.iter().map(|name| Kind::from_name(&name.0)).collect::<Result<Vec<_>>>()?;
    Ok(PyRange(Breakdown::new(&range, &board, &dead, rules)?.part(&kinds)))
}
