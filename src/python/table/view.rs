//! `View`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::action::logged;
use super::game::PyTable;
use super::state::methods_with_state;
use crate::cards::Cards;
use crate::python::args::{Seed, seed_or_fresh};
use crate::python::stored;
use crate::table::{Chips, OwnedView, State};

/// What one seat may see of a hand, at one moment. `Table.view(seat)` returns it.
///
/// Neither it, its pickle nor its `to_dict()` holds a hidden card, another's discards, or the seed.
#[pyclass(frozen, eq, name = "View", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PyView(pub OwnedView);

impl PyView {
    #[inline]
    fn state<R>(&self, read: impl FnOnce(&State) -> R) -> R {
        read(&self.0.view())
    }
}

methods_with_state! {
impl PyView {
    /// The seat whose view it is.
    #[getter]
    fn seat(&self) -> usize {
        self.0.view().seat()
    }

    /// The seat's own `Cards`, face up or down, in the order in which they came.
    #[getter]
    fn cards(&self) -> Cards {
        self.0.view().cards().into()
    }

    /// The `Cards` that each seat was dealt face up: none, except in stud.
    #[getter]
    fn up_cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let view = self.0.view();
        PyTuple::new(py, (0..view.setup().seats()).map(|seat| Cards::from(view.up_cards(seat))))
    }

    /// Each `Action` so far, with its `.seat`. Another's discard has only its count.
    #[getter]
    fn actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let view = self.0.view();
        logged(py, view.log(), view.actions())
    }

    /// An integer below 2**53 that is new for each decision, to bluff by.
    ///
    /// It follows from the view alone, so it repeats, and gives away no card.
    #[getter]
    fn noise(&self) -> u64 {
        self.0.view().noise()
    }

    /// A `Table` with the same past, where the cards that this seat has not seen lie at random.
    #[pyo3(signature = (seed = None))]
    fn sample(&self, seed: Option<Seed>) -> PyResult<PyTable> {
        Ok(self.0.view().sample(seed_or_fresh(seed)?)?.into())
    }

    /// The view as plain values, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::to_dict(py, &self.0)
    }

    fn __hash__(&self) -> u64 {
        self.noise()
    }

    fn __str__(&self) -> String {
        self.0.view().text()
    }

    fn __repr__(&self) -> String {
        let view = self.0.view();
        format!("<View of seat {} with {}: {}>", view.seat(), view.cards(), view.headline())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::reduce(py, "View", (self.to_dict(py)?,))
    }

    #[staticmethod]
    fn _from_state(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        stored::from_dict(data).map(Self)
    }
}
}
