//! A history step by step, for its picture and its replayer.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::decimal;
use crate::cards::Cards;
use crate::error::Result;
use crate::history::{Deed, Event, Money, Record, Replay};
use crate::table::{Chips, Street};

/// An event: its seat or its board, its street and its kind; its amount, its known cards, how many
/// cards it has in all, and whether it took the seat's last chip.
pub type Step = (usize, Street, &'static str, Money, Cards, usize, bool);

pub fn stack<'py>(
    py: Python<'py>,
    record: &Record,
    units: Option<Chips>,
) -> PyResult<Bound<'py, PyAny>> {
    units.map_or_else(|| decimal(py, "Infinity"), |units| record.money(units).into_pyobject(py))
}

fn kind(deed: Deed, before: &Replay) -> &'static str {
    match deed {
        Deed::Ante(_) => "ante",
        Deed::Dead(_) => "dead",
        Deed::Blind { .. } | Deed::Live(_) => "blind",
        Deed::Dealt(_) => "dealt",
        Deed::Fold => "fold",
        Deed::Call(0) => "check",
        Deed::Call(_) => "call",
        Deed::BringIn(_) => "bring-in",
        Deed::Raise(_) if before.betting.is_unopened() => "bet",
        Deed::Raise(_) => "raise",
        Deed::Discard(_) => "discard",
        Deed::Show(_) => "show",
        Deed::Muck => "muck",
    }
}

pub fn steps(record: &Record) -> Result<Vec<Step>> {
    let mut now = Replay::new(record)?;
    let step = |&event| {
        let (owner, kind, amount, cards) = match event {
            Event::Street => (0, "street", 0, Default::default()),
            Event::Board(number, cards) => (number, "board", 0, cards),
            Event::By(seat, deed) => (seat, kind(deed, &now), deed.amount(), deed.cards()),
        };
        now.step(record, event)?;
        let is_all_in = amount > 0 && now.betting.stacks()[owner] == 0;
        let street = record.variant.steps()[now.round].street;
        Ok((owner, street, kind, record.money(amount), cards.cards(), cards.len(), is_all_in))
    };
    record.events.iter().map(step).collect()
}

/// The table after so many `events`.
pub fn after<'py>(py: Python<'py>, record: &Record, events: usize) -> PyResult<Bound<'py, PyDict>> {
    let (now, dict) = (Replay::after(record, events)?, PyDict::new(py));
    let seat = |seat: usize| {
        let (hand, bet) = (now.hands[seat], record.money(now.betting.bets()[seat]));
        let (behind, is_live) =
            (stack(py, record, now.behind(record, seat))?, now.betting.live().contains(seat));
        Ok((behind, bet, hand.cards(), now.up_cards(record, seat).cards(), hand.len(), is_live))
    };
    dict.set_item("seats", (0..record.seats.len()).map(seat).collect::<PyResult<Vec<_>>>()?)?;
    dict.set_item("boards", now.boards.iter().map(|it| it.cards()).collect::<Vec<_>>())?;
    dict.set_item("pot", record.money(now.betting.pot()))?;
    dict.set_item("street", record.variant.steps()[now.round].street)?;
    let last = record.variant.steps().len() - 1;
    dict.set_item("sizes", (record.hand_size(last), record.board_size(last)))?;
    Ok(dict)
}
