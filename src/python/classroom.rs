//! The cases of a check and their marks, for the package to run a program on, and `deal_hand`.

use pyo3::prelude::*;

use super::args::{Int, Seed, Text, seed_or_fresh};
use crate::classroom::{self, Exercise, Request};
use crate::eval::{Category, Rules};
use crate::poker::Hand;

/// The cases of one step.
#[pyclass(frozen, name = "_Cases", module = "pokercrush._core.classroom")]
struct Cases(Vec<Request>);

/// The place of a case, its right answer and the keys of its hints.
type Failure = (usize, String, Vec<String>);

#[pymethods]
impl Cases {
    /// The name of their step.
    #[getter]
    fn step(&self) -> &'static str {
        self.0[0].step().name()
    }

    /// Their lines, the simplest first.
    #[getter]
    fn requests(&self) -> Vec<String> {
        self.0.iter().map(Request::to_string).collect()
    }

    /// A right answer to the last.
    #[getter]
    fn last_answer(&self) -> String {
        classroom::expected(&self.0[self.0.len() - 1], "")
    }

    /// How many are right, whether all are skipped, the failure, and the first line that is no answer.
    fn mark(&self, answers: Vec<Text>) -> (usize, bool, Option<Failure>, Option<usize>) {
        let answers: Vec<_> = answers.into_iter().map(|answer| answer.0).collect();
        let marks = classroom::mark(&self.0, &answers);
        let failure = marks.failure.map(|it| (it.place, it.expected, it.hints));
        (marks.right, marks.skipped, failure, marks.stray)
    }
}

/// The name of the exercise that `name` stands for.
#[pyfunction]
fn _exercise(name: Text) -> PyResult<&'static str> {
    Ok(Exercise::from_name(&name.0)?.name())
}

/// The seed in use, and the cases of each step.
#[pyfunction]
fn _cases(
    py: Python<'_>,
    exercise: Text,
    steps: Option<Vec<Text>>,
    count: Int,
    seed: Option<Seed>,
) -> PyResult<(u64, Vec<Cases>)> {
    let names = steps.map(|names| names.into_iter().map(|name| name.0).collect::<Vec<_>>());
    let steps = Exercise::from_name(&exercise.0)?.chosen(names.as_deref())?;
    let (count, seed) = (count.at_least(1, "cases")?, seed_or_fresh(seed)?);
    let of_step = |step| {
        py.check_signals()?;
        Ok(Cases(py.detach(|| classroom::cases(step, count, seed))?))
    };
    Ok((seed, steps.into_iter().map(of_step).collect::<PyResult<_>>()?))
}

/// Text without the case and the accents, which do not count in an answer.
#[pyfunction]
fn _folded(text: Text) -> String {
    classroom::folded(&text.0)
}

/// A `Hand` of this `Category`, each equally likely: `deal_hand("full_house", seed=1)`.
///
/// `size` counts all its cards. Under the Omaha rules the first are the hole cards, and the other
/// three to five are the board. A category that no such hand has is refused.
#[pyfunction]
#[pyo3(
    signature = (category, size = Int(5), *, seed = None, rules = None),
    text_signature = "(category, size=5, *, seed=None, rules=None)"
)]
fn deal_hand(
    py: Python<'_>,
    category: Category,
    size: Int,
    seed: Option<Seed>,
    rules: Option<Rules>,
) -> PyResult<Hand> {
    let (size, seed) = (size.at_least(1, "size")?, seed_or_fresh(seed)?);
    Ok(py.detach(|| classroom::deal_hand(category, size, rules.unwrap_or_default(), seed))?)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.setattr("_Cases", module.py().get_type::<Cases>())?;
    module.setattr("_exercise", wrap_pyfunction!(_exercise, module)?)?;
    module.setattr("_cases", wrap_pyfunction!(_cases, module)?)?;
    module.setattr("_folded", wrap_pyfunction!(_folded, module)?)?;
    module.add_function(wrap_pyfunction!(deal_hand, module)?)
}
