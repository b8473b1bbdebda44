//! The `category` column: an object array of nine shared strings, which threads fill.
//!
//! As fixed-width text it would outweigh all other columns together. Filled through numpy it
//! would take the GIL, and one thread. So the threads write bare addresses into an array of
//! integers, and count them. Only a full array gets its references, and becomes one of objects:
//! numpy visits every cell of those to free them, which would keep Ctrl-C waiting for a second.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use numpy::npyffi::_PyArray_GET_ITEM_DATA;
use numpy::{PyArrayDescr, PyArrayDescrMethods, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::eval::{Category, Rules, Strength};
use crate::python::arrays::zeros;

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
            let category = by_strength.get(usize::from(strength)).map_or(0, |&it| it as usize);
            *cell = addresses[category];
            counts[category] += 1;
        }
        for (owed, count) in owed.iter().zip(counts) {
            owed.fetch_add(count, Relaxed);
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

/// A column of `rows` categories under `rules`, which `fill` writes.
pub fn category_column<'py>(
    py: Python<'py>,
    rows: usize,
    rules: Rules,
    fill: impl FnOnce(Cells) -> PyResult<()>,
) -> PyResult<Bound<'py, PyAny>> {
    let (array, scale) = (zeros::<usize>(py, &[rows])?, rules.scale());
    let strings = Category::ALL.map(|category| PyString::new(py, category.name()));
    let names = Names {
        by_strength: (0..=scale.strengths()).map(|strength| scale.category(strength)).collect(),
        addresses: strings.each_ref().map(|string| string.as_ptr().expose_provenance()),
        owed: Default::default(),
    };
    fill(Cells { cells: array.try_readwrite()?.as_slice_mut()?, names: &names })?;
    // The last moment at which stopping is quick.
    py.check_signals()?;
    for (string, owed) in strings.iter().zip(&names.owed) {
        add_references(string, owed.load(Relaxed));
    }
    let objects = PyArrayDescr::object(py).into_dtype_ptr();
    // SAFETY: nothing else can reach the array yet, and both dtypes have a pointer's size and
    // alignment. Each cell is null, or an address that `Cells` wrote once and that now has its
    // reference. The array owns one reference to its dtype, before and after.
    unsafe {
        let fields = _PyArray_GET_ITEM_DATA(array.as_array_ptr());
        let integers = std::mem::replace(&mut (*fields).descr, objects);
        ffi::Py_DecRef(integers.cast());
    }
    Ok(array.into_any())
}
