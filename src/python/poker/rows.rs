//! numpy arrays of any integer type and layout, as rows of card indexes.

use std::ops::Range;

use numpy::ndarray::{ArrayView2, s};
use numpy::{
    Element, PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::error::refuse;
use crate::eval::{Contiguous, Rows};
use crate::python::arrays::as_array;

/// `value` as an array of numbers, if it is one or is a table like a `DataFrame`. An array of
/// text or objects is a sequence of hands, and gives `None`.
pub fn as_numbers<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyUntypedArray>>> {
    let py = value.py();
    let array = match as_array(value) {
        Some(array) => array.clone(),
        None if value.hasattr("__array__")? && value.hasattr("ndim")? => {
            py.import("numpy")?.call_method1("asarray", (value,))?.cast_into()?
        }
        None => return Ok(None),
    };
    if array.hasattr("mask")?
        && py.import("numpy.ma")?.call_method1("is_masked", (&array,))?.extract()?
    {
        refuse!(Invalid, "the array has masked entries, which stand for no number");
    }
    match array.dtype().kind() {
        b'i' | b'u' => Ok(Some(array)),
        b'O' | b'U' | b'T' => Ok(None),
        _ => Err(PyTypeError::new_err(format!(
            "expected an array of integers, not of {}",
            array.dtype()
        ))),
    }
}

/// Whether Rust can read the array where it lies.
pub fn is_readable(array: &Bound<'_, PyUntypedArray>) -> bool {
    let size = array.dtype().itemsize() as isize;
    array.is_aligned()
        && array.dtype().is_native_byteorder() != Some(false)
        && array.strides().iter().all(|stride| stride % size == 0)
}

/// The array itself if it is readable, else a copy that is.
pub fn readable<'py>(array: Bound<'py, PyUntypedArray>) -> PyResult<Bound<'py, PyUntypedArray>> {
    if is_readable(&array) {
        return Ok(array);
    }
    let native = array.dtype().call_method1("newbyteorder", ("=",))?;
    Ok(array.call_method1("astype", (native,))?.cast_into()?)
}

struct Strided<'a, T>(ArrayView2<'a, T>);

impl<T: Copy + Sync + Into<i128> + TryInto<u8>> Rows for Strided<'_, T> {
    fn width(&self) -> usize {
        self.0.ncols()
    }

    fn bytes<'a>(&'a self, rows: Range<usize>, scratch: &'a mut Vec<u8>) -> &'a [u8] {
        let narrow = |&value: &T| value.try_into().unwrap_or(u8::MAX);
        let rows = self.0.slice(s![rows, ..]);
        scratch.clear();
        match rows.as_slice() {
            Some(values) => scratch.extend(values.iter().map(narrow)),
            None => {
                scratch.resize(rows.len(), 0);
                for (column, values) in rows.columns().into_iter().enumerate() {
                    let bytes = scratch[column..].iter_mut().step_by(rows.ncols());
                    bytes.zip(values).for_each(|(byte, value)| *byte = narrow(value));
                }
            }
        }
        scratch
    }

    fn value(&self, row: usize, column: usize) -> i128 {
        self.0[[row, column]].into()
    }
}

type Use<'a> = &'a mut dyn FnMut(&dyn Rows) -> PyResult<()>;

fn lend<T>(array: &Bound<'_, PyUntypedArray>, action: Use) -> PyResult<()>
where
    T: Element + Copy + Sync + Into<i128> + TryInto<u8>,
{
    action(&Strided(array.cast::<PyArray2<T>>()?.try_readonly()?.as_array()))
}

/// Lends a readable, two-dimensional integer array to `action`. Nothing is copied.
pub fn with_rows(array: &Bound<'_, PyUntypedArray>, action: Use) -> PyResult<()> {
    match (array.dtype().kind(), array.dtype().itemsize()) {
        // `as_slice` alone would also take Fortran order, and mix the rows.
        (b'u', 1) if array.is_c_contiguous() => {
            let bytes = array.cast::<PyArray2<u8>>()?.try_readonly()?;
            action(&Contiguous { bytes: bytes.as_slice()?, width: array.shape()[1] })
        }
        (b'u', 1) => lend::<u8>(array, action),
        (b'u', 2) => lend::<u16>(array, action),
        (b'u', 4) => lend::<u32>(array, action),
        (b'u', _) => lend::<u64>(array, action),
        (_, 1) => lend::<i8>(array, action),
        (_, 2) => lend::<i16>(array, action),
        (_, 4) => lend::<i32>(array, action),
        _ => lend::<i64>(array, action),
    }
}
