//! Many hands at the betting table.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::columns::{column, front};
use super::strategies::Callbacks;
use super::{Call, Part};
use crate::python::args::Text;
use crate::python::table::PyTable;
use crate::sim::OutcomeSink;
use crate::sim::table::{Hands, TableGames};

/// A row for each player of each hand.
struct HandRows<'a> {
    players: usize,
    rows_per_deal: usize,
    seed: &'a mut [i64],
    seat: &'a mut [i8],
    position: &'a mut [i8],
    payoff: &'a mut [i64],
}

impl OutcomeSink<Hands> for HandRows<'_> {
    fn take(&mut self, deals: usize) -> Self {
        let rows = deals * self.rows_per_deal;
        Self {
            seed: front(&mut self.seed, rows),
            seat: front(&mut self.seat, rows),
            position: front(&mut self.position, rows),
            payoff: front(&mut self.payoff, rows),
            ..*self
        }
    }

    fn write(self, seeds: &[u64], hands: &Hands) {
        for (cells, &seed) in self.seed.chunks_exact_mut(self.rows_per_deal).zip(seeds) {
            cells.fill(seed as i64);
        }
        self.seat.iter_mut().zip((0..self.players as i8).cycle()).for_each(|(cell, it)| *cell = it);
        self.position.iter_mut().zip(&hands.positions).for_each(|(cell, &it)| *cell = it as i8);
        self.payoff.copy_from_slice(&hands.payoffs);
    }
}

/// The columns of hands under the terms of `table`, among these strategies and their names.
#[pyfunction]
pub(super) fn _play_table<'py>(
    py: Python<'py>,
    part: Part,
    table: &PyTable,
    strategies: Vec<(Bound<'py, PyAny>, Text)>,
    duplicate: bool,
) -> PyResult<Bound<'py, PyDict>> {
    let (callbacks, players) = (Callbacks::default(), strategies.len());
    let seated = strategies.into_iter().map(|(it, name)| Ok((callbacks.table(&it)?, name.0)));
    let setup = table.0.with(|table| table.setup().clone());
    let games = TableGames::new(setup, seated.collect::<PyResult<_>>()?, duplicate)?;
    let call = Call::new(part, &callbacks)?;
    let rows_per_deal = players * games.rotations();
    let rows = call.games.count.saturating_mul(rows_per_deal);
    let (mut seed, mut seat) = (column(py, rows)?, column(py, rows)?);
    let (mut position, mut payoff) = (column(py, rows)?, column(py, rows)?);
    let room = HandRows {
        players,
        rows_per_deal,
        seed: seed.as_slice_mut()?,
        seat: seat.as_slice_mut()?,
        position: position.as_slice_mut()?,
        payoff: payoff.as_slice_mut()?,
    };
    call.play(py, &games, room)?;
    let columns = PyDict::new(py);
    columns.set_item("seed", seed.as_any())?;
    columns.set_item("seat", seat.as_any())?;
    columns.set_item("position", position.as_any())?;
    columns.set_item("payoff", payoff.as_any())?;
    Ok(columns)
}
