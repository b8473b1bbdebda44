//! Calling Python from a thread that the interpreter may abandon.
//!
//! Before 3.14, Python ends a daemon thread at exit by unwinding its stack, and that aborts the
//! process when it reaches Rust. So the thread sleeps there for good, as it does from 3.14 on.

use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

// pyo3 declares this function as one that never unwinds.
unsafe extern "C-unwind" {
    fn PyObject_CallObject(function: *mut PyObject, arguments: *mut PyObject) -> *mut PyObject;
}

struct SleepForGood;

impl Drop for SleepForGood {
    fn drop(&mut self) {
        loop {
            std::thread::park();
        }
    }
}

/// `function(*arguments)`, for the Python code in which a long call spends its time.
pub fn call_back<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    let arguments = arguments.into_pyobject(function.py())?;
    let if_unwound = SleepForGood;
    // SAFETY: both objects are alive, the second is a tuple, and this thread has the GIL.
    let answer = unsafe { PyObject_CallObject(function.as_ptr(), arguments.as_ptr()) };
    std::mem::forget(if_unwound);
    // SAFETY: the call returns a new reference, or null with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(function.py(), answer) }
}
