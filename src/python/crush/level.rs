//! `Level`, and the levels of our own.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyString};

use super::args::{Given, in_order};
use super::level_grid::PyLevelGrid;
use crate::crush::{self, Goals, Level, LevelReader, MAX_SIDE, Settings};
use crate::error::{Result, quoted, refuse};
use crate::python::args::{Int, Text, text};
use crate::python::errors::wrong_type;
use crate::python::stored;

/// A level of Number Crush: a layout, a number of moves, and goals.
///
/// `layout` is text with a row on each line, or rows of cells. A cell is a number, ? for a random
/// one, 3- or 3| for a stripe, 3+ for a bomb, * for a wild, X for a crate or # for a wall; ~ in
/// front of a tile puts jelly under it. The goals are the `score`, the counts in `collect` (a dict
/// from numbers), and to leave no jelly or crate.
///
/// The text may start with settings, as `str(level)` does. A keyword overrides them.
#[pyclass(frozen, eq, hash, module = "pokercrush", name = "Level")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyLevel(pub Level);

impl<'py> FromPyObject<'_, 'py> for Level {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let expected = "level is a Level, from Level(), read_level() or levels()";
        let level = value.cast::<PyLevel>().map_err(|_| wrong_type(expected, &value))?;
        Ok(level.get().0.clone())
    }
}

/// What is left to do, as `Crush.goals` gives it.
pub fn goals_dict<'py>(py: Python<'py>, goals: &Goals) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    dict.set_item("score", goals.score)?;
    dict.set_item("collect", goals.wanted().into_py_dict(py)?)?;
    dict.set_item("jelly", goals.jelly)?;
    dict.set_item("crates", goals.crates)?;
    Ok(dict)
}

/// A layout's text, from that text or from rows of cells.
fn layout_text(layout: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(written) = layout.cast::<PyString>() {
        return Ok(text(written).into_owned());
    }
    let cell_text = |cell: PyResult<Bound<'_, PyAny>>| -> PyResult<String> {
        let cell = cell?;
        let Ok(Text(written)) = cell.extract() else {
            return Ok(cell.extract::<Int>()?.0.to_string());
        };
        if written.trim().is_empty() || written.trim().contains([',', ';', '/', ' ', '\t', '\n']) {
            refuse!(Parse, "{} is not one cell", quoted(&written));
        }
        Ok(written)
    };
    // One row or cell past the limit is enough to refuse, even if they never end.
    let row_text = |row: PyResult<Bound<'_, PyAny>>| {
        let row = row?;
        if let Ok(Text(line)) = row.extract() {
            return Ok(line);
        }
        let cells = in_order(&row, "a row is text or a list of cells")?.take(MAX_SIDE + 1);
        Ok(cells.map(cell_text).collect::<PyResult<Vec<_>>>()?.join(" "))
    };
    let rows = in_order(layout, "a layout is text, or rows of cells")?.take(MAX_SIDE + 1);
    Ok(rows.map(row_text).collect::<PyResult<Vec<_>>>()?.join("\n"))
}

/// Numbers and their counts. JSON has made the numbers of a stored dict into text.
fn collection(collect: &Bound<'_, PyAny>) -> PyResult<Vec<(i64, i64)>> {
    let expected = "collect maps each number to a count, as in {3: 20}";
    let items = collect.cast::<PyMapping>().map_err(|_| wrong_type(expected, collect))?.items()?;
    let pair = |item: Bound<'_, PyAny>| {
        let (number, Int(count)): (Bound<'_, PyAny>, Int) = item.extract()?;
        let written = number.extract::<Text>().ok().and_then(|digits| digits.0.parse().ok());
        Ok((written.map_or_else(|| number.extract().map(|Int(number)| number), Ok)?, count))
    };
    items.iter().map(pair).collect()
}

#[pymethods]
impl PyLevel {
    #[new]
    #[pyo3(
        signature = (
            layout,
            *, moves=Given(None), candies=Given(None), score=Given(None), collect=None, name=None
        ),
        text_signature = "(layout, *, moves=20, candies=5, score=0, collect=None, name=None)"
    )]
    fn new(
        layout: &Bound<'_, PyAny>,
        moves: Given<Int>,
        candies: Given<Int>,
        score: Given<Int>,
        collect: Option<&Bound<'_, PyAny>>,
        name: Option<Text>,
    ) -> PyResult<Self> {
        let [moves, candies, score] = [moves, candies, score].map(|given| given.0.map(|it| it.0));
        let (name, collect) = (name.map(|name| name.0), collect.map(collection).transpose()?);
        let given = Settings { name, moves, candies, score, collect };
        Ok(Self(Level::from_text(&layout_text(layout)?, given)?))
    }

    /// Its cells, with a ? for each number that a game draws.
    #[getter]
    fn layout(&self) -> PyLevelGrid {
        PyLevelGrid(self.0.layout().clone())
    }

    /// What it is called, or None.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.name()
    }

    /// How many moves it allows.
    #[getter]
    fn moves(&self) -> usize {
        self.0.moves()
    }

    /// The highest number that it draws.
    #[getter]
    fn candies(&self) -> u8 {
        self.0.candies().count()
    }

    /// The score to reach, or 0.
    #[getter]
    fn score(&self) -> u32 {
        self.0.goals().score
    }

    /// How many tiles to remove, by number.
    #[getter]
    fn collect<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.goals().wanted().into_py_dict(py)
    }

    /// All that it asks for, as `Crush.goals` gives it.
    #[getter]
    fn _goals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        goals_dict(py, &self.0.goals())
    }

    /// The same as an environment observes it.
    #[getter]
    fn _goal_array(&self) -> [u32; Goals::COUNT] {
        self.0.goals().to_array()
    }

    /// Its place among our own levels, from 1, or None.
    #[getter]
    fn _number(&self) -> Option<usize> {
        crush::levels().iter().position(|level| *level == self.0).map(|place| place + 1)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (layout, moves, candies) = (self.0.layout().compact(), self.moves(), self.candies());
        let mut call = format!("Level('{layout}', moves={moves}, candies={candies}");
        if self.score() > 0 {
            call += &format!(", score={}", self.score());
        }
        if self.0.goals().wanted().next().is_some() {
            call += &format!(", collect={}", self.collect(py)?.repr()?);
        }
        if let Some(name) = self.name() {
            call += &format!(", name={}", PyString::new(py, name).repr()?);
        }
        Ok(call + ")")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::reduce(py, "Level", (self.0.to_string(),))
    }

    #[staticmethod]
    fn _from_state(written: Text) -> Result<Self> {
        written.0.parse().map(Self)
    }
}

/// The levels that come with the package, from easy to hard. They bring in one idea at a time.
#[pyfunction]
pub fn levels() -> Vec<PyLevel> {
    crush::levels().iter().cloned().map(PyLevel).collect()
}

/// The level in these pieces of text.
#[pyfunction]
pub fn _read_level(pieces: &Bound<'_, PyAny>) -> PyResult<PyLevel> {
    let mut reader = LevelReader::default();
    for piece in pieces.try_iter()? {
        reader.read(&text(piece?.cast::<PyString>()?))?;
    }
    Ok(PyLevel(reader.finish(Settings::default())?))
}
