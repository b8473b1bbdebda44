//! The one reader of cards, and of the rules that come with them.

use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyBytes, PyFrozenSet, PyMapping, PySet, PyString, PyType};

use super::hints::{EXPECTED, not_cards};
use super::{PyCard, PyCards, PyCombination, PyDeck, PyHand};
use crate::cards::{Card, Cards, parse_cards};
use crate::error::{MAX_TEXT, Result, refuse};
use crate::eval::Rules;
use crate::python::args::{Int, check_unmasked, is_plain, iterates_labels, text};
use crate::python::arrays::{as_array, holds_integers};
use crate::python::errors::wrong_type;

/// The items of a collection of hands, players or the like. Text is refused, since it would be
/// taken letter by letter. So are a mapping and a table, which would give only their labels, and an
/// endless iterator.
pub fn items<'py>(values: &Bound<'py, PyAny>, expected: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if values.is_instance_of::<PyString>() || is_binary(values) || iterates_labels(values) {
        return Err(wrong_type(expected, values));
    }
    let iterator = match values.try_iter() {
        Err(error) if error.is_instance_of::<PyTypeError>(values.py()) => {
            return Err(wrong_type(expected, values));
        }
        iterator => iterator?,
    };
    let items: Vec<_> = iterator.take(MAX_TEXT + 1).collect::<PyResult<_>>()?;
    if items.len() > MAX_TEXT {
        refuse!(Limit, "{expected}; a collection is limited to {MAX_TEXT} items");
    }
    Ok(items)
}

/// A stored list. pyo3's own `Vec` would allocate whatever length a damaged one claims, and abort.
pub struct List<T>(pub Vec<T>);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for List<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let items = items(&value, "expected a list")?;
        items
            .iter()
            .map(|item| item.extract().map_err(Into::into))
            .collect::<PyResult<_>>()
            .map(Self)
    }
}

fn is_binary(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>()
}

/// Whether `value` is a set, whose order may differ from one run to the next.
pub fn is_unordered(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>()
}

/// Whether `value` is a `Range`, whose holdings are alternatives and not several hands.
pub fn is_range(value: &Bound<'_, PyAny>) -> bool {
    static RANGE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let class = RANGE.import(value.py(), "pokercrush._core.odds", "Range");
    class.is_ok_and(|class| value.get_type().is(class))
}

/// Whether `value` is one of our objects that iterate card by card.
pub fn iterates_cards(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyCards>()
        || value.is_instance_of::<PyHand>()
        || value.is_instance_of::<PyCombination>()
        || value.is_instance_of::<PyDeck>()
}

/// The cards of anything that is not a collection of other things.
fn single(value: &Bound<'_, PyAny>, on_rules: OnRules) -> PyResult<Option<Cards>> {
    Ok(Some(if let Ok(spelling) = value.cast::<PyString>() {
        parse_cards(&text(spelling))?
    } else if let Ok(card) = value.cast::<PyCard>() {
        Cards::from_iter([card.get().0])
    } else if let Ok(cards) = value.cast::<PyCards>() {
        cards.get().0
    } else if let Ok(hand) = value.cast::<PyHand>() {
        on_rules(hand.get().0.rules())?;
        hand.get().0.cards()
    } else if let Ok(combination) = value.cast::<PyCombination>() {
        on_rules(combination.get().0.rules())?;
        *combination.get().0.cards()
    } else {
        return Ok(None);
    }))
}

/// The cards of a one-dimensional array of indexes. `None` for anything but an integer array.
fn indexed(value: &Bound<'_, PyAny>) -> PyResult<Option<Cards>> {
    let Some(array) = as_array(value).filter(|array| holds_integers(array)) else {
        return Ok(None);
    };
    if array.ndim() != 1 {
        refuse!(Invalid, "an array of cards has one dimension, not {}", array.ndim());
    }
    check_unmasked(value)?;
    let mut cards = Cards::default();
    for index in array.try_iter()? {
        cards.push(Card::from_index(index?.extract::<Int>()?.0)?)?;
    }
    Ok(Some(cards))
}

impl<'py> FromPyObject<'_, 'py> for Cards {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        read(&value, &mut |_| Ok(()))
    }
}

/// Takes the rules of each hand or combination that is read.
type OnRules<'a> = &'a mut dyn FnMut(Rules) -> Result<()>;

#[inline]
fn read(value: &Bound<'_, PyAny>, on_rules: OnRules) -> PyResult<Cards> {
    if let Some(cards) = single(value, on_rules)? {
        return Ok(cards);
    }
    if is_plain(value) {
        return joined(value, on_rules);
    }
    if let Some(cards) = indexed(value)? {
        return Ok(cards);
    }
    if is_unordered(value) {
        return Ok(Cards::descending(joined(value, on_rules)?.set()));
    }
    if let Ok(mapping) = value.cast::<PyMapping>() {
        return joined(&chosen_keys(mapping)?, on_rules);
    }
    if is_range(value) && value.len()? > 1 {
        return Err(wrong_type(EXPECTED, value));
    }
    // An old-style sequence has no `__iter__`.
    if value.extract::<Int>().is_ok()
        || !(value.hasattr("__iter__")? || value.hasattr("__getitem__")?)
    {
        return Err(not_cards(value));
    }
    joined(value, on_rules)
}

/// The keys of a mapping that serves as a set, since its values are all `True`, 1 or `None`.
fn chosen_keys<'py>(mapping: &Bound<'py, PyMapping>) -> PyResult<Bound<'py, PyAny>> {
    if mapping.values()?.iter().all(|value| value.is_none() || value.eq(1).unwrap_or(false)) {
        return Ok(mapping.keys()?.into_any());
    }
    Err(wrong_type(&format!("{EXPECTED}: pass the keys or the values that you mean"), mapping))
}

/// The cards of each item of `values` in turn. The limit on text holds for all items together.
fn joined(values: &Bound<'_, PyAny>, on_rules: OnRules) -> PyResult<Cards> {
    let (mut cards, mut letters) = (Cards::default(), 0);
    for item in items(values, EXPECTED)? {
        if let Ok(card) = item.cast::<PyCard>() {
            cards.push(card.get().0)?;
            continue;
        }
        let more = match item.cast::<PyString>() {
            Ok(spelling) => {
                let spelling = text(spelling);
                letters += spelling.len();
                if letters > MAX_TEXT {
                    refuse!(Limit, "card text is limited to 64 KiB, in all its pieces together");
                }
                parse_cards(&spelling)?
            }
            Err(_) => single(&item, on_rules)?.ok_or_else(|| not_cards(&item))?,
        };
        more.iter().try_for_each(|card| cards.push(card))?;
    }
    Ok(cards)
}

/// Reads the card arguments of one call, and settles its rules: those given, else those that a
/// `Hand` or a combination among the arguments brings, else the standard ones.
pub struct Reader {
    rules: Option<Rules>,
    were_given: bool,
}

impl Reader {
    pub fn new(rules: Option<Rules>) -> Self {
        Self { rules, were_given: rules.is_some() }
    }

    /// The rules, once every argument has been read.
    pub fn rules(&self) -> Rules {
        self.rules.unwrap_or_default()
    }

    /// Takes on the rules that an argument brings, unless they conflict.
    pub fn adopt(&mut self, rules: Rules) -> Result<()> {
        let settled = *self.rules.get_or_insert(rules);
        if settled != rules {
            let (ours, theirs) = (settled.name(), rules.name());
            refuse!(
                Invalid,
                "cards ranked by the {theirs} rules cannot be used under the {ours} rules: \
                 pass their .cards to rank them anew"
            );
        }
        Ok(())
    }

    pub fn cards(&mut self, value: &Bound<'_, PyAny>) -> PyResult<Cards> {
        if let Ok(hand) = value.cast::<PyHand>() {
            self.adopt(hand.get().0.rules())?;
        }
        // A combination, or a hand inside a collection, is often there for its cards alone. So it
        // gives way to `rules=`, and brings only rules that someone chose.
        read(value, &mut |rules| match self.were_given || rules == Rules::Standard {
            true => Ok(()),
            false => self.adopt(rules),
        })
    }

    /// No cards for `None`.
    pub fn optional(&mut self, value: Option<&Bound<'_, PyAny>>) -> PyResult<Cards> {
        value.map_or(Ok(Cards::default()), |value| self.cards(value))
    }

    /// A player's own cards and the board. A `Hand` keeps the two apart as it was made, unless
    /// `board` has other cards, which then join its own board.
    pub fn hand(&mut self, value: &Bound<'_, PyAny>, board: &Cards) -> PyResult<(Cards, Cards)> {
        let Ok(hand) = value.cast::<PyHand>() else { return Ok((self.cards(value)?, *board)) };
        let hand = &hand.get().0;
        self.adopt(hand.rules())?;
        let repeats_its_board = (hand.board().set() - board.set()).is_empty();
        let board =
            if repeats_its_board { *board } else { hand.board().followed_by(board.iter())? };
        Ok((*hand.own(), board))
    }
}
