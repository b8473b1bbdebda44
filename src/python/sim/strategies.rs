//! Python functions as strategies, and the built-in strategies for Python to call.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::exceptions::{PyException, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyString};

use crate::cards::Cards;
use crate::crush::{Game, Move};
use crate::error::{Error, Result, refuse};
use crate::parallel::{Job, lock};
use crate::poker::Hand;
use crate::python::args::text;
use crate::python::crush::{PyCrush, PyMove};
use crate::python::errors::wrong_type;
use crate::python::long_call::{LongCall, call_back};
use crate::python::poker::PyHand;
use crate::python::table::PyView;
use crate::sim::table::TableStrategy;
use crate::sim::{BuiltIn, CrushStrategy, DrawStrategy, Simulation, Strategy};
use crate::table::{Action, View};

/// Why a function gave no move.
enum Fault {
    Raised(PyErr),
    /// What it returned could not be read as one.
    Unreadable(PyErr),
}

/// The Python functions of one call. The core passes on only the message of their fault, to which
/// it adds the game's seed, so the exception itself waits here.
#[derive(Default)]
pub struct Callbacks {
    used: AtomicBool,
    fault: Mutex<Option<Fault>>,
}

impl Callbacks {
    pub fn are_used(&self) -> bool {
        self.used.load(Relaxed)
    }

    /// A strategy of Number Crush, from its name or a function.
    pub fn crush(
        &self,
        value: &Bound<'_, PyAny>,
    ) -> PyResult<Strategy<CrushStrategy, impl Fn(Game) -> Result<Move> + Sync + use<'_>>> {
        self.strategy(value, |function| {
            move |game| {
                self.call(&function, PyCrush::from(game), |answer| match answer.cast::<PyMove>() {
                    Ok(swap) => Ok(swap.get().0),
                    Err(_) => Err(wrong_type("expected a Move", answer)),
                })
            }
        })
    }

    /// A strategy of five-card draw, from its name or a function.
    pub fn draw(
        &self,
        value: &Bound<'_, PyAny>,
    ) -> PyResult<Strategy<DrawStrategy, impl Fn(&Hand) -> Result<Cards> + Sync + use<'_>>> {
        self.strategy(value, |function| {
            move |hand: &Hand| {
                self.call(&function, *hand, |answer| {
                    Ok(run_out(answer)?.extract::<Option<Cards>>()?.unwrap_or_default())
                })
            }
        })
    }

    /// A strategy of the betting table, from its name or a function.
    pub fn table(
        &self,
        value: &Bound<'_, PyAny>,
    ) -> PyResult<Strategy<TableStrategy, impl Fn(&View) -> Result<Action> + Sync + use<'_>>> {
        self.strategy(value, |function| {
            move |view: &View| self.call(&function, PyView(view.owned()), |answer| answer.extract())
        })
    }

    fn strategy<B: BuiltIn, F>(
        &self,
        value: &Bound<'_, PyAny>,
        wrap: impl FnOnce(Py<PyAny>) -> F,
    ) -> PyResult<Strategy<B, F>> {
        if let Ok(name) = value.cast::<PyString>() {
            return Ok(Strategy::BuiltIn(B::from_name(&text(name))?));
        }
        if !value.is_callable() {
            return Err(wrong_type("a strategy is a name or a function", value));
        }
        self.used.store(true, Relaxed);
        Ok(Strategy::Custom(wrap(value.clone().unbind())))
    }

    fn call<T>(
        &self,
        function: &Py<PyAny>,
        seen: impl for<'py> IntoPyObject<'py>,
        read: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T>,
    ) -> Result<T> {
        Python::attach(|py| {
            let answer = call_back(function.bind(py), (seen,)).map_err(Fault::Raised);
            answer.and_then(|answer| read(&answer).map_err(Fault::Unreadable)).map_err(|fault| {
                let error = match &fault {
                    Fault::Raised(cause) => Error::Invalid(format!("the strategy raised {cause}")),
                    Fault::Unreadable(cause) => Error::IllegalMove(format!(
                        "the strategy's answer is not a move: {}",
                        cause.value(py)
                    )),
                };
                *lock(&self.fault) = Some(fault);
                error
            })
        })
    }

    /// The exception for a call that failed with `error`, with a function's own as its cause.
    pub fn explain(&self, py: Python<'_>, error: PyErr) -> PyErr {
        let fault = lock(&self.fault).take();
        match fault {
            None => error,
            // Ctrl-C and sys.exit are not faults of the strategy.
            Some(Fault::Raised(cause) | Fault::Unreadable(cause))
                if !cause.is_instance_of::<PyException>(py) =>
            {
                cause
            }
            Some(Fault::Unreadable(cause)) if cause.is_instance_of::<PyTypeError>(py) => {
                PyTypeError::new_err(error.value(py).to_string())
            }
            Some(Fault::Raised(cause) | Fault::Unreadable(cause)) => {
                error.set_cause(py, Some(cause));
                error
            }
        }
    }
}

/// An iterator's cards as a list, since a generator is more of the strategy's own code to run.
fn run_out<'py>(answer: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    const MORE_THAN_A_DECK: usize = 53;
    if !answer.is_instance_of::<PyIterator>() {
        return Ok(answer.clone());
    }
    let itertools = answer.py().import("itertools")?;
    let first = itertools.call_method1("islice", (answer, MORE_THAN_A_DECK))?;
    call_back(&answer.py().get_type::<PyList>(), (first,))
}

/// Holds the GIL through each batch. Beside a busy thread, taking it costs milliseconds.
pub struct WithGil<'s, S>(pub &'s S);

impl<S: Simulation> Simulation for WithGil<'_, S> {
    type Outcomes = S::Outcomes;

    fn batch_size(&self) -> usize {
        self.0.batch_size()
    }

    fn play(&self, job: &Job, seeds: &[u64], outcomes: &mut S::Outcomes) -> Result<()> {
        self.play_from(0, job, seeds, outcomes)
    }

    fn play_from(
        &self,
        first: u64,
        job: &Job,
        seeds: &[u64],
        outcomes: &mut S::Outcomes,
    ) -> Result<()> {
        Python::try_attach(|_| self.0.play_from(first, job, seeds, outcomes))
            .unwrap_or_else(|| Err(Error::Invalid("Python is shutting down".into())))
    }
}

/// The move of the built-in strategy `name` in `game`.
#[pyfunction]
pub fn _crush_move(py: Python<'_>, name: &str, game: &PyCrush) -> PyResult<PyMove> {
    let (strategy, game) = (CrushStrategy::from_name(name)?, game.snapshot());
    LongCall::quiet().run(py, |job| strategy.choose(&game, game.seed(), job)).map(PyMove)
}

/// What the built-in strategy `name` throws from `hand`.
#[pyfunction]
pub fn _draw_discard(py: Python<'_>, name: &str, hand: &PyHand) -> Result<Cards> {
    let (strategy, size) = (DrawStrategy::from_name(name)?, hand.0.cards().len());
    if size != 5 {
        refuse!(Invalid, "a hand of five-card draw has five cards, not {size}");
    }
    py.detach(|| strategy.discard(&hand.0))
}

/// Refuses a `name` that no built-in strategy of `game` has.
#[pyfunction]
pub fn _check_strategy(game: &str, name: &Bound<'_, PyString>) -> Result<()> {
    match game {
        CrushStrategy::GAME => CrushStrategy::from_name(&text(name)).map(drop),
        DrawStrategy::GAME => DrawStrategy::from_name(&text(name)).map(drop),
        TableStrategy::GAME => TableStrategy::from_name(&text(name)).map(drop),
        _ => refuse!(
            Invalid,
            "{game} has no strategies: without betting, there is nothing to choose"
        ),
    }
}
