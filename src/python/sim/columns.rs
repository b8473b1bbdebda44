//! The numpy columns of a run, which its threads write in place.

use numpy::{Element, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::categories::{Cells, category_column};
use super::holdings;
use crate::eval::Rules;
use crate::python::arrays::zeros;
use crate::sim::{CrushOutcome, OutcomeSink, Seats};

/// Splits off the first `count` of `cells`.
pub fn front<'a, T>(cells: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    let (front, rest) = std::mem::take(cells).split_at_mut(count);
    *cells = rest;
    front
}

pub fn column<T: Element>(py: Python<'_>, rows: usize) -> PyResult<PyReadwriteArrayDyn<'_, T>> {
    Ok(zeros(py, &[rows])?.try_readwrite()?)
}

/// A row for each game of Number Crush.
pub struct CrushRows<'a> {
    seed: &'a mut [i64],
    score: &'a mut [i64],
    moves: &'a mut [i64],
    cleared: &'a mut [bool],
    won: &'a mut [bool],
}

impl OutcomeSink<Vec<CrushOutcome>> for CrushRows<'_> {
    fn take(&mut self, games: usize) -> Self {
        Self {
            seed: front(&mut self.seed, games),
            score: front(&mut self.score, games),
            moves: front(&mut self.moves, games),
            cleared: front(&mut self.cleared, games),
            won: front(&mut self.won, games),
        }
    }

    fn write(self, seeds: &[u64], outcomes: &Vec<CrushOutcome>) {
        for (row, (&seed, outcome)) in seeds.iter().zip(outcomes).enumerate() {
            self.seed[row] = seed as i64;
            self.score[row] = outcome.score as i64;
            self.moves[row] = outcome.moves as i64;
            self.cleared[row] = outcome.cleared;
            self.won[row] = outcome.won;
        }
    }
}

/// The columns of `games` of Number Crush, which `play` fills. Only a level's have `won`.
pub fn crush_columns<'py>(
    py: Python<'py>,
    games: usize,
    is_level: bool,
    play: impl FnOnce(CrushRows) -> PyResult<()>,
) -> PyResult<Bound<'py, PyDict>> {
    let (mut seed, mut score) = (column(py, games)?, column(py, games)?);
    let (mut moves, mut cleared) = (column(py, games)?, column(py, games)?);
    let mut won = column(py, games)?;
    play(CrushRows {
        seed: seed.as_slice_mut()?,
        score: score.as_slice_mut()?,
        moves: moves.as_slice_mut()?,
        cleared: cleared.as_slice_mut()?,
        won: won.as_slice_mut()?,
    })?;
    let columns = PyDict::new(py);
    columns.set_item("seed", seed.as_any())?;
    columns.set_item("score", score.as_any())?;
    columns.set_item("moves", moves.as_any())?;
    columns.set_item("cleared", cleared.as_any())?;
    if is_level {
        columns.set_item("won", won.as_any())?;
    }
    Ok(columns)
}

/// The column that one poker game has and the other lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExtraColumn {
    Drawn,
    Holding,
}

/// A row for each seat of each poker game. Of `drawn` and `holding`, one has no cells.
pub struct PokerRows<'a> {
    rules: Rules,
    players: usize,
    extra: ExtraColumn,
    seed: &'a mut [i64],
    seat: &'a mut [i8],
    drawn: &'a mut [i8],
    holding: &'a mut [u32],
    category: Cells<'a>,
    strength: &'a mut [i32],
    share: &'a mut [f64],
}

impl ExtraColumn {
    /// How many cells of `drawn` and of `holding` so many `rows` have.
    fn cells(self, rules: Rules, rows: usize) -> (usize, usize) {
        match self {
            Self::Drawn => (rows, 0),
            Self::Holding => (0, rows.saturating_mul(holdings::width(rules))),
        }
    }
}

impl PokerRows<'_> {
    /// Writes the columns that go by the table: `seed`, `seat` and `share`.
    #[inline(always)]
    fn write_tables(&mut self, players: usize, seeds: &[u64], outcomes: &Seats) {
        for (cells, &seed) in self.seed.chunks_exact_mut(players).zip(seeds) {
            cells.fill(seed as i64);
        }
        for cells in self.seat.chunks_exact_mut(players) {
            cells.iter_mut().enumerate().for_each(|(seat, cell)| *cell = seat as i8);
        }
        outcomes.write_shares(players, self.share);
    }
}

impl OutcomeSink<Seats> for PokerRows<'_> {
    fn take(&mut self, games: usize) -> Self {
        let rows = games * self.players;
        let (drawn, holding) = self.extra.cells(self.rules, rows);
        Self {
            seed: front(&mut self.seed, rows),
            seat: front(&mut self.seat, rows),
            drawn: front(&mut self.drawn, drawn),
            holding: front(&mut self.holding, holding),
            category: self.category.take(rows),
            strength: front(&mut self.strength, rows),
            share: front(&mut self.share, rows),
            ..*self
        }
    }

    fn write(mut self, seeds: &[u64], outcomes: &Seats) {
        let strengths = &outcomes.strengths;
        // With the count of players as a constant, the short loops over seats are unrolled.
        macro_rules! write_tables {
            ($($usual:literal)*) => {
                match self.players {
                    $($usual => self.write_tables($usual, seeds, outcomes),)*
                    players => self.write_tables(players, seeds, outcomes),
                }
            };
        }
        write_tables!(2 3 4 5 6 7 8 9 10);
        self.drawn.iter_mut().zip(&outcomes.drawn).for_each(|(cell, &drawn)| *cell = drawn as i8);
        holdings::write(self.rules, &outcomes.holes, self.holding);
        self.category.write(strengths);
        self.strength.iter_mut().zip(strengths).for_each(|(cell, &it)| *cell = it.into());
    }
}

/// The columns of `games` of poker between `players`, which `play` fills.
pub fn poker_columns<'py>(
    py: Python<'py>,
    (games, players): (usize, usize),
    rules: Rules,
    extra: ExtraColumn,
    play: impl FnOnce(PokerRows) -> PyResult<()>,
) -> PyResult<Bound<'py, PyDict>> {
    let rows = games.saturating_mul(players);
    let (drawn, holding) = extra.cells(rules, rows);
    let (mut seed, mut seat) = (column(py, rows)?, column(py, rows)?);
    let (mut drawn, mut holding) = (column(py, drawn)?, column(py, holding)?);
    let (mut strength, mut share) = (column(py, rows)?, column(py, rows)?);
    let category = category_column(py, rows, rules, |category| {
        play(PokerRows {
            rules,
            players,
            extra,
            seed: seed.as_slice_mut()?,
            seat: seat.as_slice_mut()?,
            drawn: drawn.as_slice_mut()?,
            holding: holding.as_slice_mut()?,
            category,
            strength: strength.as_slice_mut()?,
            share: share.as_slice_mut()?,
        })
    })?;
    let columns = PyDict::new(py);
    columns.set_item("seed", seed.as_any())?;
    columns.set_item("seat", seat.as_any())?;
    match extra {
        ExtraColumn::Drawn => columns.set_item("drawn", drawn.as_any())?,
        ExtraColumn::Holding => {
            let text = format!("U{}", holdings::width(rules));
            columns.set_item("holding", holding.call_method1("view", (text,))?)?;
        }
    }
    columns.set_item("category", category)?;
    columns.set_item("strength", strength.as_any())?;
    columns.set_item("share", share.as_any())?;
    Ok(columns)
}
