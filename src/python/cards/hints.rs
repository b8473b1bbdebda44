//! What to tell someone who gave a number, or another library's object, as a card.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::cards::{Card, Rank, Suit, parse_cards};
use crate::python::args::{Int, text};
use crate::python::errors::wrong_type;

pub const EXPECTED: &str = "cards are text like 'As Kd', a Card, or an iterable of them";

/// treys and deuces keep a bit for the rank from this one up.
const LEAST_PACKED_CARD: i64 = 1 << 16;

/// The `TypeError` for a `value` that is no kind of cards.
pub fn not_cards(value: &Bound<'_, PyAny>) -> PyErr {
    if let Ok(Int(number)) = value.extract() {
        let packed = ". For a card of treys or deuces, pass their Card.int_to_str(card)";
        return PyTypeError::new_err(format!(
            "a bare integer is not a card: use Card.from_index(48), a numpy array of indexes, \
             or text like 'As'{}",
            if number >= LEAST_PACKED_CARD { packed } else { "" }
        ));
    }
    foreign_card(value).unwrap_or_else(|| wrong_type(EXPECTED, value))
}

/// The error for a `value` whose class is named as a card's.
fn foreign_card(value: &Bound<'_, PyAny>) -> Option<PyErr> {
    let class = value.get_type();
    text(&class.name().ok()?).to_lowercase().contains("card").then_some(())?;
    let prints_cards = value.str().is_ok_and(|shown| parse_cards(&text(&shown)).is_ok());
    let advice = if prints_cards { "str(card)" } else { "its text, like 'As'" };
    let name = class.fully_qualified_name().ok()?;
    Some(PyTypeError::new_err(format!(
        "{EXPECTED}, not {name}, which is another library's card: pass {advice}"
    )))
}

/// The `TypeError` for `Card(number, suit)`, with each card that it could mean.
pub fn bare_rank(number: i64, suit: Suit) -> PyErr {
    let rank = |index: i64| usize::try_from(index).ok().and_then(Rank::new);
    let by_pips = if number == 1 { Some(Rank::ACE) } else { rank(number.saturating_sub(2)) };
    let cause = match rank(number) {
        Some(rank) => format!("Rank({number}) is the {}", rank.name()),
        None => "ranks are numbered from 0 for the two".into(),
    };
    let member = rank(number).or(by_pips).unwrap_or(Rank::ACE);
    let written = Card::new(by_pips.unwrap_or(member), suit).to_string().replace('T', "10");
    PyTypeError::new_err(format!(
        "a bare number is not taken as a rank, because {cause}: write Card('{written}') for the \
         {}, or Card(Rank.{}, Suit.{})",
        by_pips.unwrap_or(member).name(),
        member.name().to_uppercase(),
        suit.name().to_uppercase()
    ))
}
