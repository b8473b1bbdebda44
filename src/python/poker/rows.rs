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
use crate::python::args::{check_unmasked, is_table};
use crate::python::arrays::{as_array, holds_integers};

/// A table whose columns all hold integers, with one type for them all. pandas would make objects
/// of its nullable integers, and floats of a mix of signed and unsigned ones.
fn with_one_integer_type<'py>(table: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let Some(dtypes) = table.getattr_opt("dtypes")? else { return Ok(None) };
    for dtype in dtypes.try_iter()? {
        let kind = dtype?.getattr_opt("kind")?.map(|kind| kind.to_string());
        if !matches!(kind.as_deref(), Some("i" | "u")) {
            return Ok(None);
        }
    }
    if table.call_method0("isna")?.call_method0("to_numpy")?.call_method0("any")?.is_truthy()? {
        refuse!(Invalid, "the table has missing entries, which stand for no number");
    }
    table.call_method1("to_numpy", ("int64",)).map(Some)
}

/// `value` as an array, if it is one or is like a `DataFrame` or a `Series`. It holds integers, or
/// else text or objects, and is then a sequence of hands.
pub fn as_entries<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyUntypedArray>>> {
    let mut array = match as_array(value) {
        Some(array) => array.clone(),
        None if value.hasattr("__array__")? && (value.hasattr("ndim")? || is_table(value)) => {
            value.py().import("numpy")?.call_method1("asarray", (value,))?.cast_into()?
        }
        None => return Ok(None),
    };
    if !holds_integers(&array)
        && is_table(value)
        && let Some(integers) = with_one_integer_type(value)?
    {
        array = integers.cast_into()?;
    }
    check_unmasked(&array)?;
    match array.dtype().kind() {
        b'i' | b'u' | b'O' | b'U' | b'T' => Ok(Some(array)),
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

/// An array whose entries all lie at one address.
struct Repeated {
    value: i128,
    width: usize,
}

impl Rows for Repeated {
    fn width(&self) -> usize {
        self.width
    }

    fn bytes<'a>(&'a self, rows: Range<usize>, scratch: &'a mut Vec<u8>) -> &'a [u8] {
        scratch.clear();
        scratch.resize(rows.len() * self.width, self.value.try_into().unwrap_or(u8::MAX));
        scratch
    }

    fn value(&self, _row: usize, _column: usize) -> i128 {
        self.value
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
    // Borrowing two such arrays of one buffer, even in two threads, makes the numpy crate divide
    // by their strides, where a panic aborts.
    if array.strides() == [0, 0] && !array.is_empty() {
        let value = array.call_method1("item", (0,))?.extract()?;
        return action(&Repeated { value, width: array.shape()[1] });
    }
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
