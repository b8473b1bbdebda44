//! Arguments: grids, positions, sizes, directions and modes.

use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyFloat, PyFrozenSet, PyIterator, PySet, PyString};

use super::grid::PyGrid;
use super::level_grid::PyLevelGrid;
use crate::crush::{Direction, Grid, MAX_SIDE, Mode, Move, Shape};
use crate::error::refuse;
use crate::python::args::{Int, check_unmasked, iterates_labels, text};
use crate::python::arrays::as_array;
use crate::python::errors::{at, wrong_type};

/// The items of a list or the like. What has no order, is text or gives labels is a `TypeError`.
pub fn in_order<'py>(
    value: &Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    let unfit = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || iterates_labels(value)
        || value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>();
    value.try_iter().ok().filter(|_| !unfit).ok_or_else(|| wrong_type(expected, value))
}

fn pair(value: &Bound<'_, PyAny>, expected: &str) -> PyResult<(i64, i64)> {
    match &in_order(value, expected)?.take(3).collect::<PyResult<Vec<_>>>()?[..] {
        [first, second] => Ok((first.extract::<Int>()?.0, second.extract::<Int>()?.0)),
        _ => refuse!(Invalid, "{expected}: exactly two numbers"),
    }
}

/// A `(row, col)`, which may be off the grid.
pub fn position(value: &Bound<'_, PyAny>) -> PyResult<(i64, i64)> {
    pair(value, "a position is (row, col)")
}

/// The move that a position names with a direction, or with its neighbour.
pub fn move_from(pos: &Bound<'_, PyAny>, towards: &Bound<'_, PyAny>) -> PyResult<Move> {
    let (row, col) = position(pos)?;
    if towards.is_instance_of::<PyString>() {
        return Ok(Move::new(row, col, towards.extract()?)?);
    }
    let expected = "a direction is a Direction, a key, a word or the neighbour's (row, col)";
    Ok(Move::between((row, col), pair(towards, expected)?)?)
}

/// An argument that may be left out, where None would be a wrong type.
pub struct Given<T>(pub Option<T>);

impl<'a, 'py, T: FromPyObject<'a, 'py, Error = PyErr>> FromPyObject<'a, 'py> for Given<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        T::extract(value).map(|value| Self(Some(value)))
    }
}

/// N or `(rows, cols)`, not yet checked.
#[derive(Clone, Copy)]
pub struct Size(pub i64, pub i64);

impl<'py> FromPyObject<'_, 'py> for Size {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(Int(side)) = value.extract() {
            return Ok(Self(side, side));
        }
        pair(&value, "a size is N or (rows, cols)").map(|(rows, cols)| Self(rows, cols))
    }
}

impl<'py> FromPyObject<'_, 'py> for Shape {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let Size(rows, cols) = value.extract()?;
        Ok(Self::new(rows, cols)?)
    }
}

fn word<T>(value: &Bound<'_, PyAny>, expected: &str) -> PyResult<T>
where
    T: std::str::FromStr<Err = crate::error::Error>,
{
    let word = value.cast::<PyString>().map_err(|_| wrong_type(expected, value))?;
    Ok(text(word).parse()?)
}

impl<'py> FromPyObject<'_, 'py> for Direction {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        word(&value, "a direction is a Direction, a key or a word")
    }
}

impl<'py> FromPyObject<'_, 'py> for Mode {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        word(&value, "mode is 'classic' or 'arcade'")
    }
}

impl<'py> FromPyObject<'_, 'py> for Grid {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(grid) = value.cast::<PyGrid>() {
            return Ok(grid.get().snapshot());
        }
        if value.is_instance_of::<PyLevelGrid>() {
            return Err(wrong_type("a grid holds plain numbers: make a Level of this one", &value));
        }
        if let Ok(grid) = value.cast::<PyString>() {
            return Ok(text(&grid).parse()?);
        }
        let rows = array_rows(&value)?.unwrap_or_else(|| value.to_owned());
        let rows = in_order(&rows, "a grid is a Grid, text, nested lists or an array")?;
        // One row or cell past the limit is enough to refuse, even if they never end.
        let rows = rows.take(MAX_SIDE + 1).enumerate().map(|(number, row)| {
            read_row(&row?).map_err(|error| at(value.py(), error, format_args!("row {number}")))
        });
        Ok(Self::from_rows(&rows.collect::<PyResult<Vec<_>>>()?)?)
    }
}

/// The rows of an array, or of a table that gives one, as lists.
fn array_rows<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let is_table = as_array(value).is_none() && value.hasattr("__array__")?;
    let value = if is_table { value.call_method0("__array__")? } else { value.clone() };
    let Some(array) = as_array(&value) else { return Ok(None) };
    let &[rows, cols] = array.shape() else {
        refuse!(Invalid, "a grid's array has two dimensions, not {}", array.ndim());
    };
    Shape::new(rows as i64, cols as i64)?;
    check_unmasked(&value)?;
    value.call_method0("tolist").map(Some)
}

fn read_row(row: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    if let Ok(line) = row.cast::<PyString>() {
        return Ok(Grid::read_row(&text(line))?);
    }
    let cells = in_order(row, "a row is text or a list of numbers")?;
    cells.take(MAX_SIDE + 1).map(|cell| read_cell(&cell?)).collect()
}

pub fn read_cell(cell: &Bound<'_, PyAny>) -> PyResult<u8> {
    if let Ok(field) = cell.cast::<PyString>() {
        return Ok(Grid::read_cell(&text(field))?);
    }
    let number = match cell.cast::<PyFloat>().map(|float| float.value()) {
        Ok(float) if float.fract() == 0.0 => float as i64,
        Ok(float) => refuse!(Invalid, "a cell holds a whole number, or 0 for empty, not {float}"),
        Err(_) => cell.extract::<Int>()?.0,
    };
    Ok(Grid::check_number(number)?)
}
