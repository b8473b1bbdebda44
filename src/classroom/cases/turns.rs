//! Candidates for a whole turn, and the proof that one is fair.

use std::collections::{BTreeSet, HashSet};

use super::Candidate;
use super::grids::{any_grid, any_move, empty_cells, place_of};
use crate::classroom::Request;
use crate::classroom::request::played;
use crate::crush::{Grid, Move, Run};
use crate::rng::Rng;

/// A grid with more runs than this at once is too tangled to show to a student.
const MOST_RUNS: usize = 4;

pub fn turn(rng: &mut Rng) -> Option<Candidate> {
    let grid = any_grid(0, rng)?;
    let moves: Vec<_> = (0..12).filter_map(|_| any_move(&grid, rng)).collect();
    let turns = moves.into_iter().map(|swap| (swap, played(&grid, swap)));
    let (swap, turn) =
        turns.enumerate().find(|(tries, (_, turn))| turn.points > 0 || *tries == 7)?.1;
    let runs: Vec<_> = turn.waves.iter().map(|wave| wave.runs[0]).collect();
    let (side, key) = (grid.shape().rows(), swap.direction() as usize);
    let mut it = Candidate::new(Request::Turn(grid.clone(), swap), [side, runs.len()]);
    if turn.swapped == grid {
        return None;
    }
    it.note("key", &[key, runs.len().min(2)]);
    it.note("side", &[side, runs.len().min(2)]);
    it.note("empty cells", &[(empty_cells(&grid) > 0).into(), runs.len().min(2)]);
    it.note("waves", &[runs.len().min(7)]);
    let at_once = turn.swapped.runs().count();
    if runs.len() <= 4 {
        let directions = runs.iter().fold(1, |bits, run| bits * 2 + usize::from(run.vertical));
        it.note("directions", &[directions, at_once]);
    }
    for (wave, run) in runs.iter().enumerate() {
        let ([lies, touches], vertical) = (place_of(*run, &grid), run.vertical.into());
        it.note("length", &[run.length.min(5), vertical, wave.min(1)]);
        it.note("place", &[lies, touches, vertical, wave.min(1)]);
        it.note("value", &[run.value.into(), run.length.min(4)]);
    }
    if let [run] = runs[..] {
        it.note("moved cell", &[key, run.cells().any(|cell| cell == swap.pos()).into()]);
    }
    Some(it)
}

/// Whether the turn ends with the same grid and points, whichever runs are removed first, one by
/// one or several at once. Runs that cross never do: their shared cell may count once or twice.
pub fn ends_alike_in_any_order(grid: &Grid, swap: Move) -> bool {
    let turn = played(grid, swap);
    let (mut seen, mut open) = (HashSet::new(), vec![turn.swapped.clone()]);
    while let Some(grid) = open.pop() {
        let runs: Vec<_> = grid.runs().collect();
        let is_crossed = cells_of(&runs).len() < runs.iter().map(|run| run.length).sum();
        // The points are the sum of the cells that went, so equal grids have equal points.
        if is_crossed || runs.len() > MOST_RUNS || (runs.is_empty() && grid != turn.after) {
            return false;
        }
        for subset in 1..1 << runs.len() {
            let taken: Vec<_> =
                (0..runs.len()).filter(|it| subset >> it & 1 == 1).map(|it| runs[it]).collect();
            let mut next = grid.clone();
            // From the bottom, so that no removal moves a cell that is still to go.
            for cell in cells_of(&taken).into_iter().rev() {
                next.remove_line(cell, 1, true).expect("the cell is in a run");
            }
            if seen.insert(next.clone()) {
                open.push(next);
            }
        }
    }
    true
}

fn cells_of(runs: &[Run]) -> BTreeSet<(usize, usize)> {
    runs.iter().flat_map(|run| run.cells()).collect()
}
