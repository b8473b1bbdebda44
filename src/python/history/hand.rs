//! `History`.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::{decimal, steps};
use crate::cards::Cards;
use crate::error::{Error, Result, harmless};
use crate::eval::Rules;
use crate::history::{History, Money, Record, Seat};
use crate::python::args::Text;
use crate::python::long_call::LongCall;
use crate::python::stored::reduce;
use crate::python::table::PyAction;
use crate::python::text::hash_of;
use crate::table::Action;

/// One hand from a history. `read_histories()` yields them, and `Table.history()` makes one.
///
/// Its seats count from the one after the button, among the players who were dealt in. Money is
/// `Decimal`.
#[pyclass(frozen, name = "History", module = "pokercrush")]
pub struct PyHistory {
    pub(super) history: History,
    /// Found when it is first asked for, since it can take longer than reading the hand.
    expected: OnceLock<Option<Vec<f64>>>,
}

impl From<History> for PyHistory {
    fn from(history: History) -> Self {
        Self { history, expected: OnceLock::new() }
    }
}

impl PyHistory {
    fn record(&self) -> &Record {
        self.history.record()
    }

    fn by_seat<'py, T: IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        value: impl Fn(usize) -> PyResult<T>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, (0..self.record().seats.len()).map(value).collect::<PyResult<Vec<_>>>()?)
    }
}

#[pymethods]
impl PyHistory {
    /// "PokerStars", "GGPoker" or "Winamax". From PHH it is the venue, or else "PHH".
    #[getter]
    fn site(&self) -> &str {
        &self.record().site
    }

    /// The hand's number as it is written, or `None`.
    #[getter]
    fn id(&self) -> Option<&str> {
        self.record().id.as_deref()
    }

    /// When it began, by the first clock that the record gives and with no zone, or `None`.
    #[getter]
    fn time<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let datetime =
            |fields| py.import("datetime")?.call_method1("datetime", PyTuple::new(py, fields)?);
        self.record().time.map(|time| datetime(time.0)).transpose()
    }

    /// The game, named as at a `Table`.
    #[getter]
    fn variant(&self) -> &'static str {
        self.record().variant.name()
    }

    /// "no", "pot" or "fixed".
    #[getter]
    fn limit(&self) -> &'static str {
        self.record().limit.name()
    }

    /// A code such as "USD", or `None` for chips.
    #[getter]
    fn currency(&self) -> Option<&str> {
        self.record().currency.as_deref()
    }

    /// The big blind or, where there are no blinds, the small bet.
    #[getter]
    fn big_blind(&self) -> Money {
        self.record().money(self.record().big_blind)
    }

    /// The names, by seat.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.by_seat(py, |seat| Ok(&self.record().seats[seat].name))
    }

    /// What each seat began with. A stack that is not known is infinite.
    #[getter]
    fn stacks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.by_seat(py, |seat| steps::stack(py, self.record(), self.record().seats[seat].stack))
    }

    /// The `Cards` that each seat is known to have ended with.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.by_seat(py, |seat| Ok(self.history.end().hands[seat].cards()))
    }

    /// What each seat was paid, cash-outs included, less what it put in.
    #[getter]
    fn net<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.by_seat(py, |seat| Ok(self.record().money(self.history.net(seat))))
    }

    /// Each seat's expected `net`, pot by pot and after rake, from when the betting ended.
    ///
    /// It is just `net` unless cards were still to come then, and every live hand is known.
    #[getter]
    fn all_in_net<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        if self.expected.get().is_none() {
            let _ =
                self.expected.set(LongCall::quiet().run(py, |job| self.history.all_in_net(job))?);
        }
        let Some(Some(expected)) = self.expected.get() else { return self.net(py) };
        self.by_seat(py, |seat| {
            let digits = format!("{:.8}", expected[seat]);
            let digits = digits.trim_end_matches('0').trim_end_matches('.');
            decimal(py, if digits == "-0" { "0" } else { digits })
        })
    }

    /// The seat of the player whose history it is, or `None`.
    #[getter]
    fn hero(&self) -> Option<usize> {
        self.record().hero
    }

    /// The board as `Cards`: several if the hand was run again, and none if it got no card.
    #[getter]
    fn boards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.history.end().boards.iter().map(|board| -> Cards { board.cards() }))
    }

    /// Each turn and each draw as an `Action`, with its `.seat` and its `.street`.
    #[getter]
    fn actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let recorded = |(action, seat, street): (Action, _, _)| {
            let Money { units, decimals } = self.record().money(action.amount().unwrap_or(0));
            let action = match action {
                Action::Bet(_) => Action::Bet(units),
                Action::Raise(_) => Action::Raise(units),
                other => other,
            };
            PyAction::recorded(action, seat, street, decimals)
        };
        PyTuple::new(py, self.history.actions().into_iter().map(recorded))
    }

    /// All that the house kept of the pot, with any fee for a jackpot.
    #[getter]
    fn rake(&self) -> Money {
        self.record().money(self.history.rake())
    }

    /// A sentence for each place where the record departs from the rules.
    ///
    /// A room's own ways, such as dead blinds, straddles and cash-outs, are no departure.
    fn check(&self) -> Vec<String> {
        self.history.check()
    }

    /// The hand as the text of a `.phh` file.
    ///
    /// A hand that PHH cannot express is refused: one of another variant, with several boards or
    /// with a cash-out.
    fn to_phh(&self) -> Result<String> {
        self.history.to_phh()
    }

    /// The hand as plain values, fit for JSON. Amounts are floats, and an unknown stack is `None`.
    fn to_dict<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        slf.py().import("pokercrush._histories.plain")?.call_method1("as_dict", (slf,))
    }

    #[getter]
    fn _rules(&self) -> Rules {
        self.record().rules
    }

    #[getter]
    fn _is_over(&self) -> bool {
        self.history.is_over()
    }

    /// What went back to each seat uncalled, what the pots gave it, and what a cash-out added.
    #[getter]
    fn _paid(&self) -> Vec<(Money, Money, Option<Money>)> {
        let record = self.record();
        let of = |(number, seat): (usize, &Seat)| {
            let won = self.history.won(number);
            (
                record.money(seat.paid - won),
                record.money(won),
                seat.cashed.map(|it| record.money(it)),
            )
        };
        record.seats.iter().enumerate().map(of).collect()
    }

    #[getter]
    fn _steps(&self) -> Result<Vec<steps::Step>> {
        steps::steps(self.record())
    }

    fn _after<'py>(&self, py: Python<'py>, events: usize) -> PyResult<Bound<'py, PyDict>> {
        steps::after(py, self.record(), events)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.history == other.history
    }

    fn __hash__(&self) -> u64 {
        let record = self.record();
        hash_of((&record.id, record.time, record.events.len(), self.history.end().hands))
    }

    fn __repr__(&self) -> String {
        let Record { site, id, limit, variant, seats, .. } = self.record();
        let name = harmless(&format!("{site:.40} {:.40}", id.as_deref().unwrap_or("hand")));
        format!(
            "<History: {name}, {}-limit {}, {} players>",
            limit.name(),
            variant.name(),
            seats.len()
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "History", (serde_json::to_string(self.record()).expect("it is plain data"),))
    }

    #[staticmethod]
    fn _from_state(record: Text) -> Result<Self> {
        let damaged = |error: serde_json::Error| {
            Error::Invalid(harmless(&format!("{:.200}", error.to_string())))
        };
        History::new(serde_json::from_str(&record.0).map_err(damaged)?).map(Self::from)
    }
}
