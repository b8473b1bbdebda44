//! The arguments that the equity functions share.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::omaha_range::PyOmahaRange;
use super::range::{PyRange, weighted_entries};
use crate::cards::Cards;
use crate::error::{Result, quoted, refuse};
use crate::eval::Rules;
use crate::language::Language;
use crate::odds::{Method, Player, Question};
use crate::python::args::{Int, Seed, Text, seed_or_fresh, text};
use crate::python::cards::{PyHand, Reader, seats};
use crate::python::errors::at;

pub fn read_question(
    players: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    dead: Option<&Bound<'_, PyAny>>,
    rules: Option<Rules>,
) -> PyResult<Question> {
    let py = players.py();
    let (names, given) = seats(players, "players are a list like ['AsKs', 'QQ+'], or a mapping")?;
    Question::check_count(given.len())?;
    let mut reader = Reader::new(rules);
    let mut board = reader.optional(board).map_err(|error| at(py, error, "board"))?;
    let dead = reader.optional(dead).map_err(|error| at(py, error, "dead"))?;
    // Hands bring rules and a board, on which the reading of the others depends.
    for hand in given.iter().filter(|player| player.is_instance_of::<PyHand>()) {
        board = reader.hand(hand, &board)?.1;
    }
    // An Omaha range brings rules too, where nothing else has: it suits any that deal as many cards.
    if rules.is_none() && reader.rules() == Rules::Standard {
        let ranges = given.iter().filter_map(|player| player.cast::<PyOmahaRange>().ok());
        let mut brought = ranges.map(|range| range.get().0.rules());
        if let Some(first) = brought.next() {
            if let Some(other) = brought.find(|&other| other != first) {
                let (first, other) = (first.name(), other.name());
                refuse!(Invalid, "the ranges have the {first} and the {other} rules: give rules=");
            }
            reader.adopt(first)?;
        }
    }
    let mut read = |player: &Bound<'_, PyAny>| -> PyResult<Player> {
        Ok(if let Ok(spelling) = player.cast::<PyString>() {
            Player::parse(&text(spelling), reader.rules())?
        } else if let Ok(range) = player.cast::<PyOmahaRange>() {
            Player::Omaha(range.get().0.under(reader.rules())?)
        } else if player.is_instance_of::<PyRange>() || weighted_entries(player)?.is_some() {
            // Read as cards, a mapping would lose its weights.
            Player::Range(player.extract()?)
        } else {
            Player::Known(reader.hand(player, &Cards::default())?.0)
        })
    };
    let players = given.iter().enumerate().map(|(seat, player)| {
        read(player).map_err(|error| at(py, error, names.name(seat, Language::ENGLISH)))
    });
    let players = players.collect::<PyResult<_>>()?;
    Ok(Question { names, players, board, dead, rules: reader.rules() })
}

pub fn read_method(Text(method): Text, samples: Option<Int>, seed: Option<Seed>) -> Result<Method> {
    let deals = samples.map(|samples| samples.at_least(1, "samples")).transpose()?;
    let deals = deals.map(|deals| deals as u64);
    Ok(match (method.to_ascii_lowercase().as_str(), deals) {
        ("exact", None) => Method::Exact,
        ("exact", Some(_)) => {
            refuse!(Invalid, "method='exact' counts every deal: leave samples out")
        }
        ("auto", None) => Method::Auto { seed: seed_or_fresh(seed)? },
        ("auto" | "sample", _) => Method::Sample { deals, seed: seed_or_fresh(seed)? },
        _ => refuse!(Parse, "the method is 'auto', 'exact' or 'sample', not {}", quoted(&method)),
    })
}
