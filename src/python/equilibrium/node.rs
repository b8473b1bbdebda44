//! `Node`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::cards::Cards;
use crate::equilibrium::{Node, Row, Step};
use crate::eval::Rules;
use crate::python::args::Int;
use crate::python::cards::List;
use crate::python::odds::PyRange;
use crate::python::stored::reduce;
use crate::python::table::PyAction;
use crate::python::text::hash_of;
use crate::table::{Action, Chips};

/// A decision in an `Equilibrium`, and how each holding plays it.
#[pyclass(frozen, eq, name = "Node", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PyNode(pub Node);

type StoredRow = (Cards, f64, Option<(f64, f64)>, List<f64>);

fn spelled(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

pub fn texts<'py>(py: Python<'py>, path: &[Step]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, spelled(path))
}

#[pymethods]
impl PyNode {
    /// The steps that lead here.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        texts(py, &self.0.path)
    }

    /// Who is to act: 0 has the first range.
    #[getter]
    fn player(&self) -> usize {
        self.0.player
    }

    /// The board so far.
    #[getter]
    fn board(&self) -> Cards {
        self.0.board
    }

    /// All that is in the middle, with this street's bets.
    #[getter]
    fn pot(&self) -> Chips {
        self.0.pot
    }

    /// What the player may do: a fold, a check or a call, then bets or raises from the smallest.
    #[getter]
    fn actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.actions.iter().copied().map(PyAction::from))
    }

    /// How often each action is taken, over the deals that get here. All are 0 if the player never
    /// does.
    #[getter]
    fn frequencies<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.frequencies())
    }

    /// Columns, with a row for each of the player's holdings that the board allows.
    ///
    /// `cards` is the holding, and `weight` how much of it gets here. `equity` is against the range
    /// that the opponent gets here with, and `ev` is in chips from here on, so that a fold is 0.
    /// Both are NaN for a holding that meets no other. Each action's chance is under its text.
    #[getter]
    fn strategy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (columns, rows) = (PyDict::new(py), &self.0.rows);
        let column = |part: &dyn Fn(&Row) -> f64| rows.iter().map(part).collect::<Vec<_>>();
        columns
            .set_item("cards", rows.iter().map(|it| it.cards.to_string()).collect::<Vec<_>>())?;
        columns.set_item("weight", column(&|row| row.weight))?;
        columns.set_item("equity", column(&|row| row.worth.map_or(f64::NAN, |worth| worth.0)))?;
        columns.set_item("ev", column(&|row| row.worth.map_or(f64::NAN, |worth| worth.1)))?;
        for (nth, action) in self.0.actions.iter().enumerate() {
            columns.set_item(action.to_string(), column(&|row| row.chances[nth]))?;
        }
        py.import("pokercrush._strategy")?.call_method1("Strategy", (columns,))
    }

    /// The `Range` with which `player` gets here.
    fn range(&self, player: Int) -> PyResult<PyRange> {
        Ok(PyRange(self.0.range(player.at_least(0, "player")?)?))
    }

    /// The decision as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("path", spelled(&self.0.path))?;
        dict.set_item("player", self.0.player)?;
        dict.set_item("board", self.0.board.to_string())?;
        dict.set_item("pot", self.0.pot)?;
        dict.set_item("actions", spelled(&self.0.actions))?;
        dict.set_item("frequencies", self.0.frequencies())?;
        dict.set_item("strategy", self.strategy(py)?.call_method0("to_dict")?)?;
        Ok(dict)
    }

    #[getter]
    fn _rules(&self) -> Rules {
        self.0.rules
    }

    #[getter]
    fn _stacks(&self) -> (Chips, Chips) {
        self.0.stacks.into()
    }

    #[getter]
    fn _is_locked(&self) -> bool {
        self.0.is_locked
    }

    fn __hash__(&self) -> u64 {
        hash_of((spelled(&self.0.path), self.0.board, self.0.pot))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Node { path, player, board, rules, pot, stacks, is_locked, actions, rows, opposing } =
            &self.0;
        let place =
            (spelled(path), player, board.to_string(), rules.name(), pot, stacks, is_locked);
        let rows = rows.iter().map(|it| (it.cards.to_string(), it.weight, it.worth, &it.chances));
        let opposing = opposing.iter().map(|(cards, weight)| (cards.to_string(), weight));
        let (rows, opposing): (Vec<_>, Vec<_>) = (rows.collect(), opposing.collect());
        reduce(py, "Node", (place, spelled(actions), rows, opposing))
    }

    #[staticmethod]
    fn _from_state(
        place: (List<Step>, usize, Cards, Rules, Chips, [Chips; 2], bool),
        actions: List<Action>,
        rows: List<StoredRow>,
        opposing: List<(Cards, f64)>,
    ) -> PyResult<Self> {
        let (List(path), player, board, rules, pot, stacks, is_locked) = place;
        let row = |(cards, weight, worth, List(chances))| Row { cards, weight, worth, chances };
        let (actions, rows, opposing) =
            (actions.0, rows.0.into_iter().map(row).collect(), opposing.0);
        let node =
            Node { path, player, board, rules, pot, stacks, is_locked, actions, rows, opposing };
        node.check()?;
        Ok(Self(node))
    }
}
