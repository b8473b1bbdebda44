//! `Range`.

use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyIterator, PyList, PyMapping, PyString, PyTuple};

use crate::cards::{Card, Cards};
use crate::odds::{Range, RangeBuilder};
use crate::python::args::{Real, text};
use crate::python::arrays::{as_array, holds_integers};
use crate::python::cards::{PyCards, items};
use crate::python::stored::reduce;
use crate::python::text::hash_of;

/// Two-card holdings, each with a weight: `Range("QQ+, AKs, AKo:0.5")`.
///
/// It takes text, an iterable of items, or a mapping from items to weights. Items apply from left
/// to right: `AA`, `AKs`, `AKo`, `AK`, `AsKd`, `QQ+`, `A2s+`, `22-66`, `A2s-A5s`, `T9s-65s`, `Kx`,
/// `Axs`, `15%`, `random`, a weight as in `AKs:0.5`, and an exclusion as in `!AA`.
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

impl<'py> FromPyObject<'_, 'py> for Range {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        const EXPECTED: &str = "a range is text like 'QQ+,AKs', a list of items, or a mapping";
        let mut builder = RangeBuilder::default();
        if value.is_instance_of::<PyString>()
            || value.is_instance_of::<PyRange>()
            || value.is_instance_of::<PyCards>()
            || as_array(&value).is_some_and(|array| array.ndim() == 1 && holds_integers(array))
        {
            add(&mut builder, &value, None)?;
        } else if let Ok(weights) = value.cast::<PyMapping>() {
            for entry in items(&*weights.items()?, EXPECTED)? {
                let (item, Real(weight)) = entry.extract()?;
                add(&mut builder, &item, Some(weight))?;
            }
        } else {
            let entries = items(&value, EXPECTED)?;
            if entries.len() == 2 && entries.iter().all(|entry| entry.extract::<Card>().is_ok()) {
                add(&mut builder, &*PyList::new(value.py(), entries)?, None)?;
                return Ok(builder.finish()?);
            }
            for entry in entries {
                match as_weighted(&entry) {
                    Some((item, weight)) => {
                        add(&mut builder, &item, Some(weight.extract::<Real>()?.0))?
                    }
                    None => add(&mut builder, &entry, None)?,
                }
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
