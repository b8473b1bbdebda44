//! Ranges, sizes, paths and locks as arguments.

use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

use crate::cards::Card;
use crate::equilibrium::{Lock, Size, Sizes, Step};
use crate::error::{quoted, refuse};
use crate::eval::Rules;
use crate::odds::Range;
use crate::poker::Street;
use crate::python::args::{Number, Text, is_plain, text};
use crate::python::cards::{PyCard, is_range, is_unordered, items};
use crate::python::errors::{at, wrong_type};

fn range(value: &Bound<'_, PyAny>, rules: Rules) -> PyResult<Range> {
    match value.cast::<PyString>() {
        Ok(spelling) => Ok(Range::parse_under(&text(spelling), rules)?),
        Err(_) => value.extract(),
    }
}

pub fn ranges(value: &Bound<'_, PyAny>, rules: Rules) -> PyResult<[Range; 2]> {
    const EXPECTED: &str = "ranges are a list of two, the first to act first, like ['QQ+', 'AK']";
    if is_unordered(value) || is_range(value) {
        return Err(wrong_type(EXPECTED, value));
    }
    let read =
        |value, which| range(value, rules).map_err(|error| at(Bound::py(value), error, which));
    match &items(value, EXPECTED)?[..] {
        [first, second] => Ok([read(first, "the first range")?, read(second, "the second range")?]),
        other => refuse!(Invalid, "a spot takes two ranges, not {}", other.len()),
    }
}

fn size(value: &Bound<'_, PyAny>) -> PyResult<Size> {
    match value.cast::<PyString>() {
        Ok(spelling) => Ok(text(spelling).parse()?),
        Err(_) => Ok(Size::Share(value.extract::<Number>()?.0)),
    }
}

fn size_list(value: &Bound<'_, PyAny>) -> PyResult<Vec<Size>> {
    if value.is_instance_of::<PyString>() || value.try_iter().is_err() {
        return Ok(vec![size(value)?]);
    }
    items(value, "sizes are a list like [0.5, 'all-in']")?.iter().map(size).collect()
}

/// `bets=` or `raises=`. A street that a mapping leaves out has the `usual` size.
pub fn sizes(value: Option<&Bound<'_, PyAny>>, usual: Size) -> PyResult<Sizes> {
    let mut sizes = Sizes::everywhere(vec![usual]);
    let Some(value) = value else { return Ok(sizes) };
    let Ok(by_street) = value.cast::<PyMapping>() else {
        return size_list(value).map(Sizes::everywhere);
    };
    let mut is_given = [false; 3];
    for entry in by_street.items()? {
        let (key, given): (Bound<PyAny>, Bound<PyAny>) = entry.extract()?;
        let Text(name) = key.str()?.extract()?;
        let is_named = |street: &Street| name.trim().eq_ignore_ascii_case(street.name());
        let Some(nth) = Street::ALL[1..].iter().position(is_named) else {
            refuse!(Parse, "the streets are 'flop', 'turn' and 'river', not {}", quoted(&name));
        };
        if std::mem::replace(&mut is_given[nth], true) {
            refuse!(Invalid, "{} is given twice", quoted(&name));
        }
        sizes.0[nth] = size_list(&given)?;
    }
    Ok(sizes)
}

impl<'py> FromPyObject<'_, 'py> for Step {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(spelling) = value.cast::<PyString>() {
            return Ok(text(&spelling).parse()?);
        }
        if value.is_instance_of::<PyCard>() {
            return value.extract::<Card>().map(Self::Card);
        }
        let expected = "a step of a path is an action or a card, like 'bet 100' or '7h'";
        value.extract().map(Self::Action).map_err(|_| wrong_type(expected, &value))
    }
}

/// One step, or a tuple or a list of them.
pub fn path(value: &Bound<'_, PyAny>) -> PyResult<Vec<Step>> {
    const EXPECTED: &str = "a path is a tuple of steps";
    if !is_plain(value) {
        return Ok(vec![value.extract()?]);
    }
    let mut steps = items(value, EXPECTED)?;
    if let [whole] = &steps[..]
        && is_plain(whole)
    {
        steps = items(whole, EXPECTED)?;
    }
    steps.iter().map(|step| step.extract()).collect()
}

pub fn locks(value: &Bound<'_, PyAny>, rules: Rules) -> PyResult<Vec<Lock>> {
    const EXPECTED: &str = "lock maps paths to strategies, like {('check',): {'bet 100': 'QQ+'}}";
    let entries = |value: &Bound<'_, PyAny>| -> PyResult<Vec<(Py<PyAny>, Py<PyAny>)>> {
        value.cast::<PyMapping>().map_err(|_| wrong_type(EXPECTED, value))?.items()?.extract()
    };
    let py = value.py();
    let lock = |(steps, strategy): (Py<PyAny>, Py<PyAny>)| {
        let mut lock = Lock { path: path(steps.bind(py))?, ranges: Vec::new() };
        for (action, holdings) in entries(strategy.bind(py))? {
            let read = || Ok((action.extract(py)?, range(holdings.bind(py), rules)?));
            let pair = read().map_err(|error| at(py, error, &lock))?;
            lock.ranges.push(pair);
        }
        Ok(lock)
    };
    entries(value)?.into_iter().map(lock).collect()
}
