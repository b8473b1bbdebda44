//! `OmahaRange`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::cards::Cards;
use crate::eval::Rules;
use crate::odds::OmahaRange;
use crate::python::args::text;
use crate::python::errors::wrong_type;
use crate::python::stored::reduce;
use crate::python::text::hash_of;

/// Omaha holdings, each with a weight, from patterns: `OmahaRange("AA**, KQJTds:0.5")`.
///
/// A pattern has a rank, a card, or `*` or `x` for each hole card of the `rules`. A holding fits if
/// it has what is named, so `AA**` takes three aces too. A pattern may end in `ds`, `ss` or `r`:
/// two cards or more in two suits, in just one, or in none. Items apply from left to right, with
/// weights and exclusions as in a `Range`.
#[pyclass(frozen, eq, name = "OmahaRange", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PyOmahaRange(pub OmahaRange);

/// The call that rebuilds `range`.
pub fn repr_of(range: &OmahaRange) -> String {
    match range.rules() {
        Rules::Omaha => format!("OmahaRange('{range}')"),
        rules => format!("OmahaRange('{range}', rules='{}')", rules.name()),
    }
}

#[pymethods]
impl PyOmahaRange {
    #[new]
    #[pyo3(signature = (text, *, rules = None), text_signature = "(text, *, rules='omaha')")]
    fn new(text: &Bound<'_, PyAny>, rules: Option<Rules>) -> PyResult<Self> {
        if let Ok(range) = text.cast::<Self>() {
            let range = &range.get().0;
            return Ok(Self(range.under(rules.unwrap_or(range.rules()))?));
        }
        let Ok(spelling) = text.cast::<PyString>() else {
            return Err(wrong_type("an Omaha range is text like 'AA**, KQJTds'", text));
        };
        let (spelling, rules) = (self::text(spelling), rules.unwrap_or(Rules::Omaha));
        Ok(Self(text.py().detach(|| OmahaRange::parse(&spelling, rules))?))
    }

    /// The `Rules` whose holdings it has.
    #[getter]
    fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// The sum of the weights.
    #[getter]
    fn combos(&self) -> f64 {
        self.0.combos()
    }

    /// The weight of a holding. It is 0 outside the range.
    fn weight(&self, cards: Cards) -> PyResult<f64> {
        Ok(self.0.weight(&cards)?)
    }

    /// The arguments that rebuild it, fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        dict.set_item("text", self.0.to_string())?;
        dict.set_item("rules", self.0.rules().name())?;
        Ok(dict)
    }

    /// Each pattern and its weight, in order.
    fn _items(&self) -> Vec<(String, f64)> {
        self.0.items().collect()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __contains__(&self, items: &Bound<'_, PyAny>) -> PyResult<bool> {
        if items.is_instance_of::<PyString>() || items.is_instance_of::<Self>() {
            return Ok(self.0.holds(&Self::new(items, Some(self.0.rules()))?.0));
        }
        Ok(self.weight(items.extract()?)? > 0.0)
    }

    fn __hash__(&self) -> u64 {
        hash_of((self.0.len(), self.0.combos().to_bits()))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        repr_of(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "OmahaRange", (self.0.to_string(), self.0.rules().name()))
    }

    #[staticmethod]
    fn _from_state(text: &str, rules: Rules) -> PyResult<Self> {
        Ok(Self(OmahaRange::parse(text, rules)?))
    }
}
