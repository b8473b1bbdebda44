//! numpy arrays, without loading numpy before the user does.

use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::error::refuse;

/// `value` as an array, if it is one. Where numpy is not loaded, nothing is.
pub fn as_array<'a, 'py>(value: &'a Bound<'py, PyAny>) -> Option<&'a Bound<'py, PyUntypedArray>> {
    static MODULES: pyo3::sync::PyOnceLock<Py<PyDict>> = pyo3::sync::PyOnceLock::new();
    let py = value.py();
    let modules = MODULES.import(py, "sys", "modules").ok()?;
    let numpy = modules.get_item(pyo3::intern!(py, "numpy")).ok()??;
    let class = numpy.getattr(pyo3::intern!(py, "ndarray")).ok()?;
    value.get_type().is_subclass(&class).ok()?.then(|| value.cast().ok())?
}

/// Whether its entries are integers, signed or not.
pub fn holds_integers(array: &Bound<'_, PyUntypedArray>) -> bool {
    matches!(array.dtype().kind(), b'i' | b'u')
}

/// A new C-contiguous array from numpy's `maker`. numpy allocates it, so that a lack of memory is
/// a `MemoryError`, where the numpy crate would panic.
fn allocated<'py, T: Element>(
    maker: &Bound<'py, PyString>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let py = maker.py();
    let bytes = shape.iter().try_fold(size_of::<T>(), |bytes, &n| bytes.checked_mul(n.max(1)));
    if bytes.is_none_or(|bytes| bytes > isize::MAX as usize) {
        refuse!(Limit, "a result of shape {shape:?} is past the limit of any memory");
    }
    let numpy = py.import(pyo3::intern!(py, "numpy"))?;
    let arguments = (PyTuple::new(py, shape)?, T::get_dtype(py));
    Ok(numpy.call_method1(maker, arguments)?.cast_into()?)
}

/// A new array of zeros.
pub fn zeros<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    allocated(pyo3::intern!(py, "zeros"), shape)
}

/// A new array of numbers, of which `fill` must write every one, in row order.
pub fn filled<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]) -> PyResult<()>,
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let array = allocated(pyo3::intern!(py, "empty"), shape)?;
    fill(array.try_readwrite()?.as_slice_mut()?)?;
    Ok(array)
}

/// The answer to `__array__` for an object whose `values` can only be copied out.
pub fn exported<'py, T: Element + Copy>(
    py: Python<'py>,
    shape: &[usize],
    values: &[T],
    dtype: Option<&Bound<'py, PyAny>>,
    copy: Option<bool>,
) -> PyResult<Bound<'py, PyAny>> {
    if copy == Some(false) {
        return Err(PyValueError::new_err("this object cannot become an array without a copy"));
    }
    let array = filled(py, shape, |out| {
        out.copy_from_slice(values);
        Ok(())
    })?;
    match dtype {
        Some(dtype) => array.call_method1("astype", (dtype,)),
        None => Ok(array.into_any()),
    }
}
