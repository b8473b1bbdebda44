//! `Action`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyString, PyTuple};

use super::args::chips;
use crate::cards::{CardSet, Cards};
use crate::error::{Error, Result, refuse};
use crate::history::{MAX_DECIMALS, Money};
use crate::python::args::{Int, Text, text};
use crate::python::errors::wrong_type;
use crate::python::stored::reduce;
use crate::python::text::hash_of;
use crate::table::{Action, Chips, Entry, Kind, MAX_SEATS, Street};

/// What a player does: `Action("raise", 18)`, `Action("discard", "2c 3d")` or `Action("fold")`.
///
/// The kinds are fold, check, call, bet, raise, all-in and discard. An amount is the player's total
/// for the round. `bet` and `raise` are taken alike, and `call` also checks. An action's text, such
/// as "raise 18", reads back, and serves wherever an action does.
#[pyclass(frozen, name = "Action", module = "pokercrush")]
pub struct PyAction {
    action: Action,
    /// Who took it and when, if it is from a log.
    logged: Option<(usize, Street)>,
    /// If it is from a history, how many decimals its total has.
    decimals: Option<u8>,
}

impl From<Action> for PyAction {
    fn from(action: Action) -> Self {
        Self { action, logged: None, decimals: None }
    }
}

impl<'py> FromPyObject<'_, 'py> for Action {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(action) = value.cast::<PyAction>() {
            return Ok(action.get().in_chips()?);
        }
        match value.cast::<PyString>() {
            Ok(spelling) => Ok(text(&spelling).parse()?),
            Err(_) => Err(wrong_type("expected an Action, or text such as 'raise 18'", &value)),
        }
    }
}

/// The `actions` of a `log`, each with its seat and its street.
pub fn logged<'py>(
    py: Python<'py>,
    log: &[Entry],
    actions: Vec<Action>,
) -> PyResult<Bound<'py, PyTuple>> {
    let logged = |(entry, action): (&Entry, _)| PyAction {
        action,
        logged: Some((entry.seat.into(), entry.street)),
        decimals: None,
    };
    PyTuple::new(py, log.iter().zip(actions).map(logged))
}

/// A line of the log, for the front end: seat, street, kind, total or count, chips paid, all in.
pub type Line = (u8, Street, &'static str, Chips, Chips, bool);

pub fn line(entry: &Entry) -> Line {
    let kind = if entry.kind == Kind::BringIn { "bring-in" } else { entry.action().kind() };
    let amount = if entry.kind == Kind::Discard { entry.thrown.into() } else { entry.total };
    (entry.seat, entry.street, kind, amount, entry.paid, entry.is_all_in)
}

impl PyAction {
    /// An action of a history, whose total is in units of the last of so many `decimals`.
    pub fn recorded(action: Action, seat: usize, street: Street, decimals: u8) -> Self {
        Self { action, logged: Some((seat, street)), decimals: Some(decimals) }
    }

    /// The total of a history's bet or raise.
    fn money(&self) -> Option<Money> {
        let (Action::Bet(units) | Action::Raise(units)) = self.action else { return None };
        Some(Money { units, decimals: self.decimals? })
    }

    /// It as a table takes it.
    #[inline]
    fn in_chips(&self) -> Result<Action> {
        match self.money().map(|money| money.trimmed(0)) {
            None => Ok(self.action),
            Some(Money { units, decimals: 0 }) => Action::with_amount(self.kind(), units),
            Some(money) => refuse!(IllegalMove, "chips are whole numbers, and {money} is not"),
        }
    }

    /// A bet is a raise, the order of discards does not count, and neither does who acted.
    fn identity(&self) -> (&'static str, Option<Money>, Option<CardSet>) {
        let decimals = self.money().map_or(0, |money| money.decimals);
        let amount = |units| Some(Money { units, decimals }.trimmed(0));
        match self.action {
            Action::Bet(total) => ("raise", amount(total), None),
            Action::Discard(cards) => ("discard", amount(cards.len() as Chips), Some(cards.set())),
            Action::HiddenDiscard(0) => ("discard", amount(0), Some(CardSet::EMPTY)),
            action => (action.kind(), action.amount().and_then(amount), None),
        }
    }

    fn amount_text(&self) -> Option<String> {
        let whole = || self.action.amount().map(|amount| amount.to_string());
        self.money().map(|money| money.to_string()).or_else(whole)
    }
}

#[pymethods]
impl PyAction {
    #[new]
    #[pyo3(signature = (kind, amount_or_cards = None))]
    fn new(kind: &Bound<'_, PyAny>, amount_or_cards: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let Some(more) = amount_or_cards else { return Ok(kind.extract::<Action>()?.into()) };
        let kind = kind.cast::<PyString>().map_err(|_| wrong_type("a kind is text", kind))?;
        let kind = text(kind);
        let is_number = more.is_instance_of::<PyFloat>() || more.extract::<Int>().is_ok();
        if !is_number && kind.trim().eq_ignore_ascii_case("discard") {
            return Ok(Action::Discard(more.extract::<Cards>()?.try_into()?).into());
        }
        Ok(Action::with_amount(&kind, chips(more, Error::IllegalMove)?)?.into())
    }

    /// "fold", "check", "call", "bet", "raise", "all-in" or "discard".
    ///
    /// A log says what an action came to, so an all-in stands there as its call, bet or raise.
    #[getter]
    fn kind(&self) -> &'static str {
        self.action.kind()
    }

    /// The total of a bet or a raise, the count of another's discard in a view, or else `None`.
    ///
    /// In a `History` a total is a `Decimal`.
    #[getter]
    fn amount<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.money() {
            Some(money) => money.into_pyobject(py),
            None => self.action.amount().into_bound_py_any(py),
        }
    }

    /// The `Cards` of a discard, where they are known, or else `None`.
    #[getter]
    fn cards(&self) -> Option<Cards> {
        if let Action::Discard(cards) = self.action { Some(cards.into()) } else { None }
    }

    /// The seat that took it, if it is from a log, or else `None`. Equality ignores it.
    #[getter]
    fn seat(&self) -> Option<usize> {
        self.logged.map(|(seat, _)| seat)
    }

    /// The `Street` on which it was taken, if it is from a log, or else `None`.
    #[getter]
    fn street(&self) -> Option<Street> {
        self.logged.map(|(_, street)| street)
    }

    /// The action as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("kind", self.kind())?;
        match self.money().map(|money| money.trimmed(0)) {
            Some(money) if money.decimals > 0 => dict.set_item("amount", money.float())?,
            whole => dict.set_item("amount", whole.map(|it| it.units).or(self.action.amount()))?,
        }
        dict.set_item("cards", self.cards().map(|cards| cards.to_string()))?;
        dict.set_item("seat", self.seat())?;
        dict.set_item("street", self.street().map(Street::name))?;
        Ok(dict)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.identity())
    }

    fn __str__(&self) -> String {
        self.money().map_or_else(|| self.action.to_string(), |it| format!("{} {it}", self.kind()))
    }

    fn __repr__(&self) -> String {
        match (self.amount_text(), self.cards().filter(|cards| !cards.is_empty())) {
            (Some(amount), _) => format!("Action('{}', {amount})", self.kind()),
            (_, Some(cards)) => format!("Action('discard', '{cards}')"),
            _ => format!("Action('{}')", self.kind()),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let logged = self.logged.map(|(seat, street)| (seat, street.name()));
        match self.decimals {
            None => reduce(py, "Action", (self.action.to_string(), logged)),
            decimals => reduce(py, "Action", (self.action.to_string(), logged, decimals)),
        }
    }

    #[staticmethod]
    #[pyo3(signature = (action, logged, decimals = None))]
    fn _from_state(
        action: Text,
        logged: Option<(usize, Street)>,
        decimals: Option<u8>,
    ) -> PyResult<Self> {
        if decimals > Some(MAX_DECIMALS) {
            refuse!(Invalid, "its amount has too many decimals");
        }
        if let Some((seat @ MAX_SEATS.., _)) = logged {
            refuse!(Invalid, "there is no seat {seat}");
        }
        Ok(Self { action: action.0.parse()?, logged, decimals })
    }
}
