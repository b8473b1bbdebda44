//! The Python enums of cards and rules, to and from the core's.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyString};

use super::args::text;
use super::errors::wrong_type;
use crate::cards::{Rank, Suit};
use crate::eval::{Category, Rules};

/// The members of one class of `pokercrush._enums`, in the core's order.
struct Members(&'static str, PyOnceLock<Vec<Py<PyAny>>>);

impl Members {
    const fn of(class: &'static str) -> Self {
        Self(class, PyOnceLock::new())
    }

    fn all(&self, py: Python<'_>) -> PyResult<&[Py<PyAny>]> {
        let load = || -> PyResult<_> {
            let class = py.import("pokercrush._enums")?.getattr(self.0)?;
            if self.0 == "Rules" {
                let member = |rules: &Rules| class.get_item(rules.name().to_uppercase());
                return Rules::ALL.iter().map(|rules| Ok(member(rules)?.unbind())).collect();
            }
            class.try_iter()?.map(|member| Ok(member?.unbind())).collect()
        };
        self.1.get_or_try_init(py, load).map(Vec::as_slice)
    }

    fn position(&self, value: &Bound<'_, PyAny>) -> Option<usize> {
        self.all(value.py()).ok()?.iter().position(|member| member.is(value))
    }
}

static RANKS: Members = Members::of("Rank");
static SUITS: Members = Members::of("Suit");
static CATEGORIES: Members = Members::of("Category");
static RULES: Members = Members::of("Rules");

macro_rules! into_member {
    ($($core:ty, $members:ident, $position:expr;)*) => {$(
        impl<'py> IntoPyObject<'py> for $core {
            type Target = PyAny;
            type Output = Bound<'py, PyAny>;
            type Error = PyErr;

            fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
                Ok($members.all(py)?[$position(self)].bind(py).clone())
            }
        }
    )*};
}

into_member! {
    Rank, RANKS, Rank::index;
    Suit, SUITS, |suit| suit as usize;
    Category, CATEGORIES, |category| category as usize;
    Rules, RULES, |rules| rules as usize;
}

/// The rank that `value` is, if it is a member of `Rank`.
pub fn as_rank(value: &Bound<'_, PyAny>) -> Option<Rank> {
    RANKS.position(value).and_then(Rank::new)
}

/// The suit that `value` is, if it is a member of `Suit`.
pub fn as_suit(value: &Bound<'_, PyAny>) -> Option<Suit> {
    SUITS.position(value).map(|position| Suit::ALL[position])
}

/// Whether `value` is a member of `Rank`, `Suit` or `Category`, which are integers too.
#[inline]
pub fn is_numbered_member(value: &Bound<'_, PyAny>) -> bool {
    !value.is_exact_instance_of::<PyInt>()
        && value.is_instance_of::<PyInt>()
        && [&RANKS, &SUITS, &CATEGORIES].iter().any(|members| members.position(value).is_some())
}

/// The member of `Rules` that a name stands for.
#[pyfunction]
pub fn _rules_named(name: Rules) -> Rules {
    name
}

/// The member of `Category` that a name stands for.
#[pyfunction]
pub fn _category_named(name: Category) -> Category {
    name
}

/// The categories of `rules`, from the weakest.
#[pyfunction]
pub fn _categories_under(rules: Rules) -> Vec<Category> {
    rules.categories().to_vec()
}

/// How many hole cards a player gets under `rules`.
#[pyfunction]
pub fn _hole_size_under(rules: Option<Rules>) -> usize {
    rules.unwrap_or_default().hole_size()
}

/// Whether a low hand may take half of the pot under `rules`.
#[pyfunction]
pub fn _splits_the_pot(rules: Rules) -> bool {
    rules.splits_the_pot()
}

/// The rules that `value` is, if it is a member of `Rules`.
pub fn as_rules(value: &Bound<'_, PyAny>) -> Option<Rules> {
    RULES.position(value).map(|position| Rules::ALL[position])
}

impl<'py> FromPyObject<'_, 'py> for Rules {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(name) = value.cast::<PyString>() {
            return Ok(Self::from_name(&text(&name))?);
        }
        as_rules(&value)
            .ok_or_else(|| wrong_type("rules are a member of Rules or its name", &value))
    }
}

impl<'py> FromPyObject<'_, 'py> for Category {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(name) = value.cast::<PyString>() {
            return Ok(Self::from_name(&text(&name))?);
        }
        let member = CATEGORIES.position(&value).map(|position| Self::ALL[position]);
        member.ok_or_else(|| wrong_type("a category is a member of Category or its name", &value))
    }
}
