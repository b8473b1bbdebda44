//! `evaluate`, as a bare C function: the call is most of its cost.
//!
//! The usual arguments take a shortcut that allocates nothing and cannot fail. All others, bad ones
//! included, go on to an ordinary function, which is where every error is raised.

use std::ffi::CStr;
use std::ptr::null_mut;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyDict, PyTuple};
use pyo3::{PyTypeInfo, ffi};

use super::PyHand;
use crate::cards::{CardSet, parse_compact};
use crate::eval::{Evaluator, Rules, Strength};
use crate::python::cards::{PyCard, PyCards};
use crate::python::enums::as_rules;

const DOC: &CStr = c"evaluate(cards, board=None, *, rules=None, low=False)
--

The strength of a hand, by the fastest way: `evaluate(\"As Ks Qs Js Ts\")` is 7462.

A strength numbers the five-card classes of a rule set from 1, the better higher.
`category_of` tells its category, and `Hand` tells everything else.

Under hi-lo rules, `low=True` gives the strength of the low under `ACE_TO_FIVE`, or 0.";

/// What the shortcut needs at hand.
struct Prepared {
    card_class: Py<PyAny>,
    cards_class: Py<PyAny>,
    rules_keyword: Py<PyAny>,
    low_keyword: Py<PyAny>,
    ordinary: Py<PyAny>,
}

static PREPARED: PyOnceLock<Prepared> = PyOnceLock::new();

#[pyfunction]
#[pyo3(name = "evaluate", signature = (cards, board = None, *, rules = None, low = false))]
fn ordinary(
    cards: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    rules: Option<Rules>,
    low: bool,
) -> PyResult<Strength> {
    let hand = PyHand::new(cards, board, rules)?.0;
    Evaluator::asked(hand.rules(), low)?;
    Ok(hand.strengths()[usize::from(low)])
}

impl Prepared {
    /// The cards of compact text, `Cards`, or a list or tuple of `Card`s, and how many there are.
    #[inline(always)]
    fn read(&self, value: Borrowed<'_, '_, PyAny>) -> Option<(CardSet, usize)> {
        let (py, object, class) = (value.py(), value.as_ptr(), value.get_type_ptr());
        if class == &raw mut ffi::PyUnicode_Type {
            let mut size = 0;
            // SAFETY: `object` is a live `str`, which owns the bytes for as long as it lives.
            let text = unsafe {
                let bytes = ffi::PyUnicode_AsUTF8AndSize(object, &mut size);
                if bytes.is_null() {
                    ffi::PyErr_Clear();
                    return None;
                }
                std::slice::from_raw_parts(bytes.cast(), size as usize)
            };
            return parse_compact(text);
        }
        let item_at = if class == &raw mut ffi::PyList_Type {
            ffi::PyList_GetItem
        } else if class == &raw mut ffi::PyTuple_Type {
            ffi::PyTuple_GetItem
        } else if class.cast() == self.cards_class.as_ptr() {
            // SAFETY: its class is `Cards`, as just checked.
            let cards = &unsafe { value.cast_unchecked::<PyCards>() }.get().0;
            return Some((cards.set(), cards.len()));
        } else {
            return None;
        };
        // SAFETY: lists and tuples are variable-size objects.
        let count = unsafe { ffi::Py_SIZE(object) };
        let mut set = CardSet::EMPTY;
        for place in 0..count.min(8) {
            // SAFETY: `place` is in range, and no Python code runs that could change the list. An
            // item is null only in a list that is still being built.
            let item = unsafe { Borrowed::from_ptr_or_opt(py, item_at(object, place)) }?;
            if item.get_type_ptr().cast() != self.card_class.as_ptr() {
                return None;
            }
            // SAFETY: its class is `Card`, as just checked.
            set |= CardSet::of(unsafe { item.cast_unchecked::<PyCard>() }.get().0);
        }
        Some((set, count as usize))
    }

    #[inline(always)]
    fn shortcut(&self, call: &Call<'_, '_>) -> Option<Strength> {
        let (mut rules, mut low) = (Rules::Standard, false);
        if let Some(names) = &call.keywords {
            for (nth, name) in names.iter_borrowed().enumerate() {
                let value = call.argument(call.positional + nth);
                if name.is(&self.rules_keyword) {
                    rules = as_rules(&value)?;
                } else if name.is(&self.low_keyword) && value.is_instance_of::<PyBool>() {
                    low = value.is(&*PyBool::new(call.py, true));
                } else {
                    return None;
                }
            }
        }
        let evaluator = if low { Evaluator::of_lows(rules)? } else { Evaluator::new(rules) };
        let (own, board) = match call.positional {
            1 => (self.read(call.argument(0))?, (CardSet::EMPTY, 0)),
            2 => (self.read(call.argument(0))?, self.read(call.argument(1))?),
            _ => return None,
        };
        // Only distinct cards of the deck leave as many as were given.
        let are_distinct = ((own.0 | board.0) & rules.deck()).len() == own.1 + board.1;
        (are_distinct && rules.takes(own.1, board.1)).then(|| evaluator.one(own.0, board.0))
    }

    #[cold]
    fn the_long_way<'py>(&self, call: &Call<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        let positional = PyTuple::new(call.py, (0..call.positional).map(|n| call.argument(n)))?;
        let named = PyDict::new(call.py);
        for (nth, name) in call.keywords.iter().flat_map(|names| names.iter()).enumerate() {
            named.set_item(name, call.argument(call.positional + nth))?;
        }
        self.ordinary.bind(call.py).call(positional, Some(&named))
    }
}

/// The arguments of a vector call: the positional ones, then one for each keyword.
struct Call<'a, 'py> {
    py: Python<'py>,
    values: *const *mut ffi::PyObject,
    positional: usize,
    keywords: Option<Borrowed<'a, 'py, PyTuple>>,
}

impl<'a, 'py> Call<'a, 'py> {
    #[inline(always)]
    fn argument(&self, nth: usize) -> Borrowed<'a, 'py, PyAny> {
        debug_assert!(nth < self.positional + self.keywords.map_or(0, |names| names.len()));
        // SAFETY: callers stay within the count, and Python keeps each argument alive for the call.
        unsafe { Borrowed::from_ptr(self.py, *self.values.add(nth)) }
    }
}

unsafe extern "C" fn evaluate(
    _module: *mut ffi::PyObject,
    values: *const *mut ffi::PyObject,
    positional: ffi::Py_ssize_t,
    keywords: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    // SAFETY: Python calls this with the GIL held, and with a tuple of keywords or null.
    let call = unsafe {
        let py = Python::assume_attached();
        let keywords = Borrowed::from_ptr_or_opt(py, keywords).map(|names| names.cast_unchecked());
        Call { py, values, positional: positional as usize, keywords }
    };
    let prepared = PREPARED.get(call.py).expect("prepared before the function is exported");
    if let Some(strength) = prepared.shortcut(&call) {
        // SAFETY: the GIL is held.
        return unsafe { ffi::PyLong_FromLong(strength.into()) };
    }
    // Only inside `attach` does pyo3 know that it may release references at once.
    Python::attach(|py| match prepared.the_long_way(&call) {
        Ok(strength) => strength.into_ptr(),
        Err(error) => {
            error.restore(py);
            null_mut()
        }
    })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    PREPARED.get_or_try_init(py, || -> PyResult<_> {
        Ok(Prepared {
            card_class: PyCard::type_object(py).into_any().unbind(),
            cards_class: PyCards::type_object(py).into_any().unbind(),
            rules_keyword: pyo3::intern!(py, "rules").clone().into_any().unbind(),
            low_keyword: pyo3::intern!(py, "low").clone().into_any().unbind(),
            ordinary: wrap_pyfunction!(ordinary, module)?.into_any().unbind(),
        })
    })?;
    let definition = Box::leak(Box::new(ffi::PyMethodDef {
        ml_name: c"evaluate".as_ptr(),
        ml_meth: ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: evaluate },
        ml_flags: ffi::METH_FASTCALL | ffi::METH_KEYWORDS,
        ml_doc: DOC.as_ptr(),
    }));
    let name = module.name()?;
    // SAFETY: the definition lives for ever and its flags match the function's signature.
    let function = unsafe {
        let function = ffi::PyCFunction_NewEx(definition, module.as_ptr(), name.as_ptr());
        Bound::from_owned_ptr_or_err(py, function)?
    };
    module.add("evaluate", function)
}
