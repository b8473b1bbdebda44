//! One question to a program, and the line that asks it.

use std::fmt;

use super::Step;
use crate::cards::Card;
use crate::crush::{AnyGrid, Grid, Move, Run, Turn, Wave};
use crate::poker::Hand;

/// A legal question. A `bool` says whether the step is about columns rather than rows.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Request {
    Card(Card),
    Lower(Card, Card),
    Hand(Hand),
    Extract(Hand),
    Duel(Vec<Hand>),
    Category(Hand),
    Winners(Vec<Hand>),
    Swap(Grid, Move),
    Find(Grid, bool),
    Remove(Grid, Run),
    Turn(Grid, Move),
}

impl Request {
    /// The step that it belongs to.
    pub fn step(&self) -> Step {
        match self {
            Self::Card(_) => Step::Card,
            Self::Lower(..) => Step::Lower,
            Self::Hand(_) => Step::Hand,
            Self::Extract(_) => Step::Extract,
            Self::Duel(_) => Step::Duel,
            Self::Category(_) => Step::Category,
            Self::Winners(_) => Step::Winners,
            Self::Swap(..) => Step::Swap,
            Self::Find(_, true) => Step::Column,
            Self::Find(_, false) => Step::Row,
            Self::Remove(_, run) if run.vertical => Step::RemoveColumn,
            Self::Remove(..) => Step::RemoveRow,
            Self::Turn(..) => Step::Turn,
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<String>();
        write!(out, "{} ", self.step().name())?;
        match self {
            Self::Card(card) => write!(out, "{card}"),
            Self::Lower(first, second) => write!(out, "{first} {second}"),
            Self::Hand(hand) | Self::Extract(hand) => write!(out, "{}", hand.own()),
            Self::Duel(hands) => write!(out, "{} vs {}", hands[0].own(), hands[1].own()),
            Self::Category(hand) => write!(out, "{} {}", joined(hand.own()), joined(hand.board())),
            Self::Winners(hands) => {
                hands.iter().try_for_each(|hand| write!(out, "{} ", joined(hand.own())))?;
                write!(out, "on {}", joined(hands[0].board()))
            }
            Self::Swap(grid, swap) | Self::Turn(grid, swap) => {
                let (row, col) = swap.pos();
                write!(out, "{} {row} {col} {}", grid_text(grid), swap.direction().key())
            }
            Self::Find(grid, _) => write!(out, "{}", grid_text(grid)),
            Self::Remove(grid, run) => write!(out, "{} {}", grid_text(grid), run_text(*run)),
        }
    }
}

/// `123/231/310`.
pub(super) fn grid_text(grid: &Grid) -> String {
    let digits = |row: &[u8]| row.iter().map(|cell| char::from(b'0' + cell)).collect::<String>();
    grid.rows().map(digits).collect::<Vec<_>>().join("/")
}

/// Its row, its column and its length.
pub(super) fn run_text(run: Run) -> String {
    format!("{} {} {}", run.pos.0, run.pos.1, run.length)
}

/// The runs in the columns of `grid`, or those in its rows.
pub(super) fn runs_along(grid: &Grid, vertical: bool) -> Vec<Run> {
    if vertical { grid.column_runs().collect() } else { grid.row_runs().collect() }
}

/// A classic turn, whose grids hold only numbers.
pub(super) struct Played {
    pub swapped: Grid,
    pub after: Grid,
    pub waves: Vec<Wave>,
    pub points: u32,
}

impl Played {
    /// `None` if the move is not legal.
    pub fn new(grid: &Grid, swap: Move) -> Option<Self> {
        let turn = Turn::play(grid, swap, None).ok()?;
        let AnyGrid::Numbers(after) = turn.after().clone() else { return None };
        let AnyGrid::Numbers(swapped) = turn.swapped else { return None };
        Some(Self { swapped, after, waves: turn.waves, points: turn.points })
    }
}

/// The turn of a request.
pub(super) fn played(grid: &Grid, swap: Move) -> Played {
    Played::new(grid, swap).expect("a request is legal")
}

/// `grid` once one of its runs is removed.
pub(super) fn without(grid: &Grid, run: Run) -> Grid {
    let mut left = grid.clone();
    left.remove_line(run.pos, run.length, run.vertical).expect("the run is on the grid");
    left
}

/// The seats of the strongest `hands`.
pub(super) fn winners(hands: &[Hand]) -> Vec<usize> {
    let shares = crate::poker::shares(&hands.iter().map(Hand::strength).collect::<Vec<_>>())
        .collect::<Vec<_>>();
    (0..hands.len()).filter(|&seat| shares[seat] > 0.0).collect()
}
