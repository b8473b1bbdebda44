//! `Equity`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::omaha_range::{PyOmahaRange, repr_of};
use super::range::PyRange;
use crate::cards::{Cards, parse_cards};
use crate::error::refuse;
use crate::eval::Rules;
use crate::odds::{Equity, Method, OmahaRange, Player, Question, Range};
use crate::poker::Players;
use crate::python::cards::List;
use crate::python::long_call::LongCall;
use crate::python::stored::reduce;
use crate::python::text::{cards_argument, hash_of, rules_argument, seats_argument};

/// Each player's chances, with the question that they answer. `equity()` returns it.
#[pyclass(frozen, eq, name = "Equity", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PyEquity {
    question: Question,
    answer: Equity,
}

/// A player as it is stored: its kind, and its text.
fn stored(player: &Player) -> (&'static str, String) {
    match player {
        Player::Known(cards) => ("cards", cards.to_string()),
        Player::Range(range) => ("range", range.to_string()),
        Player::Omaha(range) => ("patterns", range.to_string()),
        Player::Random => ("random", "random".into()),
    }
}

impl PyEquity {
    pub fn new(question: Question, answer: Equity) -> Self {
        Self { question, answer }
    }

    pub fn compute(
        py: Python<'_>,
        question: Question,
        method: Method,
        call: LongCall,
    ) -> PyResult<Self> {
        Ok(Self { answer: call.run(py, |job| question.equity(job, method))?, question })
    }

    fn player_texts(&self) -> Vec<String> {
        self.question.players.iter().map(|player| stored(player).1).collect()
    }

    fn columns(&self) -> [&[f64]; 4] {
        [&self.answer.equity, &self.answer.win, &self.answer.tie, &self.answer.error]
    }
}

#[pymethods]
impl PyEquity {
    /// Each player's mean share of the pot.
    #[getter]
    fn equity<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.answer.equity)
    }

    /// Each player's chance to win the whole pot.
    #[getter]
    fn win<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.answer.win)
    }

    /// Each player's chance to win a part of the pot: by a tie, or as one half under hi-lo rules.
    #[getter]
    fn tie<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.answer.tie)
    }

    /// The standard error of each `equity`, which is 0 when exact.
    #[getter]
    fn error<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.answer.error)
    }

    /// Whether every deal was counted.
    #[getter]
    fn exact(&self) -> bool {
        self.answer.seed.is_none()
    }

    /// The number of deals that were sampled, or of all valid ones, whatever their weights.
    #[getter]
    fn deals(&self) -> u64 {
        self.answer.deals
    }

    /// The seed that repeats the sample, or `None` when exact.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.answer.seed
    }

    /// The names, by seat: "Player 1" and so on where none were given.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.question.names.names())
    }

    /// What each seat holds: `Cards`, a `Range`, an `OmahaRange`, or "random".
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let object = |player: &Player| {
            Ok(match player {
                Player::Known(cards) => cards.into_pyobject(py)?.into_any(),
                Player::Range(range) => Bound::new(py, PyRange(range.clone()))?.into_any(),
                Player::Omaha(range) => Bound::new(py, PyOmahaRange(range.clone()))?.into_any(),
                Player::Random => "random".into_pyobject(py)?.into_any(),
            })
        };
        PyTuple::new(py, self.question.players.iter().map(object).collect::<PyResult<Vec<_>>>()?)
    }

    /// The board that was given.
    #[getter]
    fn board(&self) -> Cards {
        self.question.board
    }

    /// The cards that were out of play.
    #[getter]
    fn dead(&self) -> Cards {
        self.question.dead
    }

    /// The `Rules` of the deal.
    #[getter]
    fn rules(&self) -> Rules {
        self.question.rules
    }

    /// The result as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for (name, column) in ["equity", "win", "tie", "error"].into_iter().zip(self.columns()) {
            dict.set_item(name, column)?;
        }
        dict.set_item("exact", self.exact())?;
        dict.set_item("deals", self.deals())?;
        dict.set_item("seed", self.seed())?;
        dict.set_item("names", self.question.names.names())?;
        dict.set_item("players", self.player_texts())?;
        dict.set_item("board", self.board().to_string())?;
        dict.set_item("dead", self.dead().to_string())?;
        dict.set_item("rules", self.rules().name())?;
        Ok(dict)
    }

    fn __hash__(&self) -> u64 {
        // Equal Omaha ranges can be written in different ways.
        let players = self.question.players.iter().filter(|it| !matches!(it, Player::Omaha(_)));
        hash_of((players.map(stored).collect::<Vec<_>>(), self.board(), self.deals(), self.seed()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let Question { names, players, board, dead, rules } = &self.question;
        let held = players.iter().map(|player| match player {
            Player::Range(range) => format!("Range('{range}')"),
            Player::Omaha(range) => repr_of(range),
            _ => format!("'{}'", stored(player).1),
        });
        let method = match self.seed() {
            Some(seed) => format!(", samples={}, seed={seed}", self.deals()),
            None if players.iter().all(|player| matches!(player, Player::Known(_))) => {
                String::new()
            }
            None => ", method='exact'".into(),
        };
        let players = seats_argument(py, names, held.collect())?;
        let (board, dead) = (cards_argument("", board), cards_argument("dead=", dead));
        Ok(format!("equity({players}{board}{dead}{}{method})", rules_argument(*rules)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Question { names, players, board, dead, rules } = &self.question;
        let players: Vec<_> = players.iter().map(stored).collect();
        let question = (names, players, board.to_string(), dead.to_string(), rules.name());
        reduce(py, "Equity", (question, self.columns(), self.deals(), self.seed()))
    }

    #[staticmethod]
    fn _from_state(
        question: (Players, List<(String, String)>, Cards, Cards, Rules),
        columns: [List<f64>; 4],
        deals: u64,
        seed: Option<u64>,
    ) -> PyResult<Self> {
        let (names, List(players), board, dead, rules) = question;
        let columns = columns.map(|column| column.0);
        let players = players.iter().map(|(kind, text)| match kind.as_str() {
            "cards" => parse_cards(text).map(Player::Known),
            "range" => Range::parse(text).map(Player::Range),
            "patterns" => OmahaRange::parse(text, rules).map(Player::Omaha),
            "random" => Ok(Player::Random),
            _ => refuse!(Invalid, "a player is of an unknown kind"),
        });
        let question =
            Question { names, players: players.collect::<Result<_, _>>()?, board, dead, rules };
        question.check()?;
        let is_fraction = |value: &f64| (0.0..=1.0).contains(value);
        if !columns.iter().all(|c| c.len() == question.players.len() && c.iter().all(is_fraction)) {
            refuse!(Invalid, "it needs a fraction for each player");
        }
        let [equity, win, tie, error] = columns;
        Ok(Self { question, answer: Equity { equity, win, tie, error, deals, seed } })
    }
}
