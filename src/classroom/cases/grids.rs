//! Candidates for the steps that swap two cells, find a run or remove one.

use super::{Candidate, one_of};
use crate::classroom::Request;
use crate::classroom::request::{played, runs_along, without};
use crate::crush::{Candies, Direction, Grid, Move, Run, Shape};
use crate::rng::Rng;

/// A square grid of the numbers 1 to 4, into which so many `runs` are drawn. Half have empty cells.
pub fn any_grid(runs: usize, rng: &mut Rng) -> Option<Grid> {
    let side = one_of(&[3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8], rng);
    let shape = Shape::new(side as i64, side as i64).ok()?;
    // With three of the four numbers, cascades are common.
    let (candies, first) = (Candies::new(one_of(&[3, 4], rng)).ok()?, rng.below(4) as u8);
    let renumbered = |row: &[u8]| row.iter().map(|cell| (cell + first) % 4 + 1).collect();
    let mut rows: Vec<Vec<u8>> =
        Grid::random_without_runs(shape, candies, rng).rows().map(renumbered).collect();
    for _ in 0..runs {
        let length = one_of(&[3, 3 + rng.below(side - 2)], rng);
        let (line, start) = (rng.below(side), rng.below(side - length + 1));
        let vertical = rng.below(2) == 0;
        let pos = if vertical { (start, line) } else { (line, start) };
        let run = Run { pos, length, value: 1 + rng.below(4) as u8, vertical };
        run.cells().for_each(|(row, col)| rows[row][col] = run.value);
    }
    if rng.below(2) == 0 {
        let deepest = 1 + rng.below(side);
        for col in 0..side {
            rows[side - rng.below(deepest + 1)..].iter_mut().for_each(|row| row[col] = 0);
        }
    }
    Grid::from_rows(&rows).ok()
}

/// A move, if it happens to be legal.
pub fn any_move(grid: &Grid, rng: &mut Rng) -> Option<Move> {
    let side = grid.shape().rows();
    let (row, col, direction) = (rng.below(side), rng.below(side), one_of(&Direction::ALL, rng));
    let swap = Move::new(row as i64, col as i64, direction).ok()?;
    let (first, second) = swap.cells(grid.shape()).ok()?;
    (grid.get(first) != 0 && grid.get(second) != 0).then_some(swap)
}

pub fn empty_cells(grid: &Grid) -> usize {
    grid.cells().iter().filter(|&&cell| cell == 0).count()
}

/// Whether `length` cells from `start` touch the first edge (1), the last (2), both or neither.
fn edges(start: usize, length: usize, grid: &Grid) -> usize {
    usize::from(start == 0) + 2 * usize::from(start + length == grid.shape().rows())
}

/// The edges that a run's line lies on, and those that its ends touch.
pub fn place_of(run: Run, grid: &Grid) -> [usize; 2] {
    let (line, start) = if run.vertical { (run.pos.1, run.pos.0) } else { run.pos };
    [edges(line, 1, grid), edges(start, run.length, grid)]
}

/// The columns, or the rows.
fn lines(grid: &Grid, vertical: bool) -> Vec<Vec<u8>> {
    let side = grid.shape().rows();
    let cell = |line, place| grid.get(if vertical { (place, line) } else { (line, place) });
    (0..side).map(|line| (0..side).map(|place| cell(line, place)).collect()).collect()
}

pub fn swap(rng: &mut Rng) -> Option<Candidate> {
    let grid = any_grid(0, rng)?;
    let swap = any_move(&grid, rng)?;
    let ((row, col), key, side) = (swap.pos(), swap.direction() as usize, grid.shape().rows());
    let turn = played(&grid, swap);
    let mut it = Candidate::new(Request::Swap(grid.clone(), swap), [side, empty_cells(&grid)]);
    if turn.swapped == grid {
        it.note("equal cells", &[]);
        return Some(it);
    }
    let (to_row, to_col) = swap.target();
    it.note("from", &[key, edges(row, 1, &grid), edges(col, 1, &grid)]);
    it.note("to", &[key, edges(to_row as usize, 1, &grid), edges(to_col as usize, 1, &grid)]);
    it.note("makes a run", &[key, (turn.points > 0).into(), (empty_cells(&grid) > 0).into()]);
    it.note("side", &[side, key]);
    Some(it)
}

pub fn find(vertical: bool, rng: &mut Rng) -> Option<Candidate> {
    let grid = any_grid(one_of(&[0, 1, 1, 1, 2, 3], rng), rng)?;
    let (runs, lines, side) =
        (runs_along(&grid, vertical), lines(&grid, vertical), grid.shape().rows());
    let effort = [side, runs.len() + empty_cells(&grid)];
    let mut it = Candidate::new(Request::Find(grid.clone(), vertical), effort);
    let (found, across) = (runs.len().min(2), runs_along(&grid, !vertical));
    let is_three = |cells: &[u8]| cells[0] != 0 && cells.iter().all(|&cell| cell == cells[0]);
    let pairs = |line: &[u8]| line.windows(2).filter(|two| two[0] != 0 && two[0] == two[1]).count();
    it.note("side", &[side, found]);
    it.note("across", &[found, across.len().min(1)]);
    let blank = lines.iter().position(|line| line.windows(3).any(|three| three == [0; 3]));
    match runs[..] {
        [] => {
            it.note("empty cells", &[blank.map_or(4, |line| edges(line, 1, &grid))]);
            it.note("pairs", &[lines.iter().map(|line| pairs(line)).max()?.min(3)]);
            for two in lines.windows(2) {
                let joined = [&two[0][side - 2..], &two[1][..2]].concat();
                if let Some(start) = joined.windows(3).position(is_three) {
                    it.note("goes on in the next line", &[start]);
                }
            }
            for four in lines.iter().flat_map(|line| line.windows(4)) {
                for gap in
                    [1, 2].into_iter().filter(|gap| is_three(&[four[0], four[3 - gap], four[3]]))
                {
                    it.note("broken", &[gap, (four[gap] == 0).into()]);
                }
            }
        }
        [run] => {
            let (line, start) = if vertical { (run.pos.1, run.pos.0) } else { run.pos };
            let (before, after) = (&lines[line][..start], &lines[line][start + run.length..]);
            let [lies, touches] = place_of(run, &grid);
            it.note("place", &[lies, touches, run.length.min(5), (run.pos.0 == run.pos.1).into()]);
            it.note("length", &[run.length]);
            it.note("value", &[run.value.into()]);
            it.note("large", &[side, (lies == 2).into(), (touches == 2).into()]);
            it.note("pairs beside", &[pairs(before).min(1), pairs(after).min(1)]);
            it.note(
                "its number beside",
                &[before.contains(&run.value).into(), after.contains(&run.value).into()],
            );
            it.note("empty beside", &[before.contains(&0).into(), after.contains(&0).into()]);
            it.note("empty line", &[blank.map_or(3, |at| (at.cmp(&line) as isize + 1) as usize)]);
            if line > 0 && start == 0 && lines[line - 1][side - 1] == run.value {
                it.note("follows its number", &[]);
            }
            if across.iter().any(|other| other.cells().any(|cell| run.cells().any(|it| it == cell)))
            {
                it.note("crossed", &[]);
            }
        }
        [first, second, ..] => {
            let shares_line =
                if vertical { first.pos.1 == second.pos.1 } else { first.pos.0 == second.pos.0 };
            let longer = (first.length.cmp(&second.length) as isize + 1) as usize;
            it.note(
                "two runs",
                &[shares_line.into(), longer, (first.value == second.value).into()],
            );
        }
    }
    Some(it)
}

pub fn remove(vertical: bool, rng: &mut Rng) -> Option<Candidate> {
    let grid = any_grid(one_of(&[1, 2, 2], rng), rng)?;
    let runs = runs_along(&grid, vertical);
    let run = *runs.get(rng.below(runs.len().max(1)))?;
    let (side, left, all_runs) = (grid.shape().rows(), without(&grid, run), grid.runs().count());
    let effort = [side, all_runs + empty_cells(&grid)];
    let mut it = Candidate::new(Request::Remove(grid.clone(), run), effort);
    let [lies, touches] = place_of(run, &grid);
    let (row, col) = run.cells().last()?;
    let below = (row + 1..side).map(|row| grid.get((row, col))).filter(|&cell| cell != 0);
    let line = &lines(&grid, vertical)[if vertical { col } else { row }];
    it.note("place", &[lies, touches, run.length.min(5)]);
    it.note("length", &[run.length]);
    it.note("side", &[side, (run.pos.0 == run.pos.1).into()]);
    it.note("below", &[below.count(), (grid.get((side - 1, col)) == 0).into(), run.length.min(4)]);
    it.note("other runs", &[all_runs.min(2), left.runs().next().is_some().into()]);
    it.note("not the first", &[(run != runs[0]).into()]);
    it.note(
        "its number beside",
        &[(line.iter().filter(|&&it| it == run.value).count() > run.length).into()],
    );
    Some(it)
}
