//! The `category` column: an object array of nine shared strings, which threads fill.
//!
//! As fixed-width text it would outweigh all other columns together. Filled through numpy it
//! would take the GIL, and one thread. So the threads write bare addresses and count them, and the
//! references are added at the end.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use numpy::npyffi::{self, NpyTypes, PY_ARRAY_API};
use numpy::{PyArray1, PyArrayDescr, PyArrayDescrMethods, PyArrayMethods};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::refuse;
use crate::eval::{Category, Rules, Strength};

/// The strings, and how many cells point to each without owning a reference yet.
struct Names {
    by_strength: Vec<Category>,
    addresses: [usize; 9],
    owed: [AtomicUsize; 9],
}

/// Empty cells of the column.
pub struct Cells<'a> {
    cells: &'a mut [usize],
    names: &'a Names,
}

impl Cells<'_> {
    /// Splits off the first `rows`.
    pub fn take(&mut self, rows: usize) -> Self {
        Self { cells: super::columns::front(&mut self.cells, rows), names: self.names }
    }

    /// Names the category of each of `strengths`.
    pub fn write(self, strengths: &[Strength]) {
        let Names { by_strength, addresses, owed } = self.names;
        let mut counts = [0; 9];
        for (cell, &strength) in self.cells.iter_mut().zip(strengths) {
            // No panic may come between writing an address and counting it.
            let category = by_strength.get(usize::from(strength)).map_or(0, |&it| it as usize);
            *cell = addresses[category];
            counts[category] += 1;
        }
        for (owed, count) in owed.iter().zip(counts) {
            owed.fetch_add(count, Relaxed);
        }
    }
}

/// Adds the references that are owed, however the filling ends.
struct Settlement<'a, 'py>(&'a [Bound<'py, PyString>; 9], &'a Names);

impl Drop for Settlement<'_, '_> {
    fn drop(&mut self) {
        for (name, owed) in self.0.iter().zip(&self.1.owed) {
            add_references(name, owed.load(Relaxed));
        }
    }
}

fn add_references(object: &Bound<'_, PyString>, count: usize) {
    /// From Python 3.12 on, higher counts have a meaning of their own.
    const PLAIN_COUNTS: usize = 1 << 30;
    let object = object.as_ptr();
    // SAFETY: the object is alive and this thread has the GIL. The count is a field of the stable
    // ABI, which is written here as its `Py_SET_REFCNT` does, and only while it is a plain count.
    unsafe {
        let field = (&raw mut (*object).ob_refcnt).cast::<usize>();
        if (*field).saturating_add(count) < PLAIN_COUNTS {
            *field += count;
        } else {
            (0..count).for_each(|_| ffi::Py_IncRef(object));
        }
    }
}

/// An object array of null pointers. Unlike `numpy.empty`, this touches none of its memory.
fn untouched(py: Python<'_>, rows: usize) -> PyResult<Bound<'_, PyArray1<Py<PyAny>>>> {
    let Ok(mut length) = npyffi::npy_intp::try_from(rows) else {
        refuse!(Limit, "a result of {rows} rows is past the limit of any memory");
    };
    let null = std::ptr::null_mut::<()>();
    // SAFETY: the call takes over the reference to the dtype, reads one length, and returns a new
    // array or null with an exception. For this dtype numpy zeroes the memory that it allocates.
    let array = unsafe {
        let array = PY_ARRAY_API.PyArray_NewFromDescr(
            py,
            npyffi::get_type_object(py, NpyTypes::PyArray_Type),
            PyArrayDescr::object(py).into_dtype_ptr(),
            1,
            &raw mut length,
            null.cast(),
            null.cast(),
            0,
            null.cast(),
        );
        Bound::from_owned_ptr_or_err(py, array)?
    };
    Ok(array.cast_into()?)
}

/// A column of `rows` categories under `rules`, which `fill` writes.
pub fn category_column<'py>(
    py: Python<'py>,
    rows: usize,
    rules: Rules,
    fill: impl FnOnce(Cells) -> PyResult<()>,
) -> PyResult<Bound<'py, PyAny>> {
    let (array, scale) = (untouched(py, rows)?, rules.scale());
    let strings = Category::ALL.map(|category| PyString::new(py, category.name()));
    let names = Names {
        by_strength: (0..=scale.strengths()).map(|strength| scale.category(strength)).collect(),
        addresses: strings.each_ref().map(|string| string.as_ptr().expose_provenance()),
        owed: Default::default(),
    };
    // Declared after the array, so it is dropped before the array can release its cells.
    let _settlement = Settlement(&strings, &names);
    // SAFETY: the array is new, contiguous and `rows` pointers long, and nothing else can reach
    // it until this function returns. `Cells` writes each cell at most once, and counts it.
    let cells = unsafe { std::slice::from_raw_parts_mut(array.data().cast::<usize>(), rows) };
    fill(Cells { cells, names: &names })?;
    Ok(array.into_any())
}
