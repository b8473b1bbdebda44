//! Calls that release the GIL, show progress and stop on Ctrl-C.

#[allow(unsafe_code)]
mod shutdown;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

pub use self::shutdown::call_back;
use super::args::Int;
use crate::error::Result;
use crate::parallel::{Job, lock};

/// How long a call runs before `progress=None` shows its bar.
const QUIET_TIME: Duration = Duration::from_secs(1);

/// The `threads=` and `progress=` of a call, and the label of its bar.
#[derive(Clone, Copy)]
pub struct LongCall {
    label: &'static str,
    threads: Option<usize>,
    progress: Option<bool>,
}

#[derive(Default)]
struct Seen {
    bar: Option<Py<PyAny>>,
    interruption: Option<PyErr>,
}

impl LongCall {
    pub fn new(label: &'static str, threads: Option<Int>, progress: Option<bool>) -> Result<Self> {
        let threads = threads.map(|threads| threads.at_least(1, "threads")).transpose()?;
        Ok(Self { label, threads, progress })
    }

    /// A call on one thread with no bar.
    pub fn quiet() -> Self {
        Self { label: "", threads: Some(1), progress: Some(false) }
    }

    /// Runs `work` without the GIL. Whatever a signal handler raises stops it and is raised here.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Job) -> Result<T> + Send,
    ) -> PyResult<T> {
        let start = Instant::now();
        let seen = Mutex::new(Seen::default());
        let watcher = |fraction: f64, note: &str| {
            let seen = &mut *lock(&seen);
            let due = self.progress.unwrap_or_else(|| start.elapsed() >= QUIET_TIME);
            // Once Python is shutting down, there is nobody to ask or tell.
            seen.interruption = Python::try_attach(|py| {
                py.check_signals()?;
                if due { self.show(py, &mut seen.bar, (fraction, note)) } else { Ok(()) }
            })
            .and_then(PyResult::err);
            seen.interruption.is_none()
        };
        if self.progress == Some(true) {
            self.show(py, &mut lock(&seen).bar, (0.0, ""))?;
        }
        let job = Job::watched(self.threads, &watcher);
        let result = py.detach(|| work(&job));
        let Seen { bar, interruption } = std::mem::take(&mut *lock(&seen));
        if let Some(bar) = bar {
            call_back(&bar.bind(py).getattr("close")?, (result.is_ok(), job.note()))?;
        }
        match interruption {
            Some(interruption) => Err(interruption),
            None => Ok(result?),
        }
    }

    fn show(
        &self,
        py: Python<'_>,
        bar: &mut Option<Py<PyAny>>,
        state: (f64, &str),
    ) -> PyResult<()> {
        let bar = match bar {
            Some(bar) => bar,
            None => {
                let import = py.import("importlib")?.getattr("import_module")?;
                let class = call_back(&import, ("pokercrush._progress",))?.getattr("Bar")?;
                bar.insert(call_back(&class, (self.label, self.progress.is_some()))?.unbind())
            }
        };
        call_back(&bar.bind(py).getattr("show")?, state).map(drop)
    }
}
