//! `Range`.

use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyIterator, PyList, PyMapping, PyString, PyTuple};

use crate::cards::{Card, Cards};
use crate::error::quoted;
use crate::odds::{Range, RangeBuilder};
use crate::python::args::{Real, text};
use crate::python::arrays::{as_array, holds_integers};
use crate::python::cards::{PyCards, is_unordered, items};
use crate::python::errors::{at, wrong_type};
use crate::python::stored::reduce;
use crate::python::text::hash_of;

/// Two-card holdings, each with a weight: `Range("QQ+, AKs, AKo:0.5")`.
///
/// It takes text, an iterable of items, or a mapping or Series from items to weights. Items apply
/// from left to right: `AA`, `AKs`, `AKo`, `AK`, `AsKd`, `QQ+`, `A2s+`, `22-66`, `A2s-A5s`,
/// `T9s-65s`, `Kx`, `Axs`, `Qx+`, `15%`, `10%-20%`, `random`, a weight as in `AKs:0.5`, `AKs:50%`
/// or `[50]AKs[/50]`, and an exclusion as in `!AA`.
///
/// `|` keeps the larger weight, `&` the smaller, and `-` removes whatever the weight.
#[pyclass(frozen, eq, name = "Range", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PyRange(pub Range);

fn add(builder: &mut RangeBuilder, item: &Bound<'_, PyAny>, weight: Option<f64>) -> PyResult<()> {
    if let Ok(spelling) = item.cast::<PyString>() {
        builder.add_text(&text(spelling), weight)?;
    } else if let Ok(range) = item.cast::<PyRange>() {
        builder.add_range(&range.get().0, weight)?;
    } else {
        builder.add_holding(&item.extract()?, weight)?;
    }
    Ok(())
}

/// An item and its weight, as `Range.items()` and a mapping give them.
fn as_weighted<'py>(entry: &Bound<'py, PyAny>) -> Option<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let (item, weight): (_, Bound<'py, PyAny>) = entry.cast::<PyTuple>().ok()?.extract().ok()?;
    (weight.is_instance_of::<PyFloat>() || weight.is_instance_of::<PyInt>())
        .then_some((item, weight))
}

fn add_entry(builder: &mut RangeBuilder, entry: &Bound<'_, PyAny>) -> PyResult<()> {
    match as_weighted(entry) {
        Some((item, weight)) => add(builder, &item, Some(weight.extract::<Real>()?.0)),
        None => add(builder, entry, None),
    }
}

/// The pairs of an item and its weight in a mapping, or in a Series whose labels are items.
pub(super) fn weighted_entries<'py>(
    value: &Bound<'py, PyAny>,
) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    if let Ok(weights) = value.cast::<PyMapping>() {
        return items(&*weights.items()?, EXPECTED).map(Some);
    }
    if !(value.hasattr("index")? && value.hasattr("items")?) {
        return Ok(None);
    }
    let entries = items(&value.call_method0("items")?, EXPECTED)?;
    for entry in &entries {
        let (label, held): (Bound<'py, PyAny>, Bound<'py, PyAny>) = entry.extract()?;
        let mut labelled = RangeBuilder::default();
        let is_item = add(&mut labelled, &label, None).is_ok() && label.is_truthy()?;
        let is_text = label.is_instance_of::<PyString>();
        if is_item && !label.eq(&held)? || is_text && held.extract::<Real>().is_ok() {
            return Ok(Some(entries));
        }
    }
    Ok(None)
}

const EXPECTED: &str = "a range is text like 'QQ+,AKs', a list of items, or a mapping";

impl<'py> FromPyObject<'_, 'py> for Range {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let mut builder = RangeBuilder::default();
        if value.is_instance_of::<PyString>()
            || value.is_instance_of::<PyRange>()
            || value.is_instance_of::<PyCards>()
            || as_array(&value).is_some_and(|array| array.ndim() == 1 && holds_integers(array))
        {
            add(&mut builder, &value, None)?;
        } else if value.hasattr("columns")? {
            return Err(wrong_type(
                "a range is one column of a table, like table['hand'] or \
                 table.set_index('hand')['weight']",
                &value,
            ));
        } else if let Some(entries) = weighted_entries(&value)? {
            for entry in entries {
                let (item, weight): (Bound<'py, PyAny>, Bound<'py, PyAny>) = entry.extract()?;
                let Real(weight) = weight.extract().map_err(|error| {
                    at(
                        value.py(),
                        error,
                        format_args!("the weight of {}", quoted(&item.to_string())),
                    )
                })?;
                add(&mut builder, &item, Some(weight))?;
            }
        } else {
            let entries = items(&value, EXPECTED)?;
            if entries.len() == 2 && entries.iter().all(|entry| entry.extract::<Card>().is_ok()) {
                add(&mut builder, &*PyList::new(value.py(), entries)?, None)?;
                return Ok(builder.finish()?);
            }
            if is_unordered(&value) {
                for entry in &entries {
                    builder.add_unordered(|member| add_entry(member, entry)).map_err(|error| {
                        at(value.py(), error, "in a set, which has no order (a list has)")
                    })?;
                }
            } else {
                entries.iter().try_for_each(|entry| add_entry(&mut builder, entry))?;
            }
        }
        Ok(builder.finish()?)
    }
}

#[pymethods]
impl PyRange {
    #[new]
    fn new(items: Range) -> Self {
        Self(items)
    }

    /// The sum of the weights.
    #[getter]
    fn combos(&self) -> f64 {
        self.0.combos()
    }

    /// Each holding, as `Cards` with the higher card first, and its weight.
    fn items(&self) -> Vec<(Cards, f64)> {
        self.0.items().collect()
    }

    /// The weight of a holding, or the one weight of a class like "AKs". It is 0 outside the range.
    fn weight(&self, cards: Range) -> PyResult<f64> {
        Ok(self.0.weight(&cards)?)
    }

    /// The range without the holdings that use one of `cards`.
    fn without(&self, cards: Cards) -> Self {
        Self(self.0.without(cards.set()))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.0.items().map(|item| item.0).collect::<Vec<_>>().into_pyobject(py)?.try_iter()
    }

    fn __contains__(&self, items: Range) -> bool {
        self.0.holds(&items)
    }

    // The operands are read here, since pyo3 would turn a `ParseError` into `NotImplemented`.
    fn __or__(&self, other: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.union(&other.extract()?)))
    }

    fn __ror__(&self, other: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.__or__(other)
    }

    fn __and__(&self, other: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.intersection(&other.extract()?)))
    }

    fn __rand__(&self, other: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.__and__(other)
    }

    fn __sub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.minus(&other.extract()?)))
    }

    fn __rsub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(other.extract::<Range>()?.minus(&self.0)))
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0.to_string())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Range('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, "Range", (self.0.to_string(),))
    }

    #[staticmethod]
    fn _from_state(text: &str) -> PyResult<Self> {
        Ok(Self(Range::parse(text)?))
    }
}
