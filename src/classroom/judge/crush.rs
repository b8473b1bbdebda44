//! Answers about grids. They come folded and, but for a turn's, without spaces.

use super::{Verdict, digits, unspaced};
use crate::classroom::request::{Played, played, runs_along, without};
use crate::crush::{Direction, Grid, Move, Run};

/// The rows of a grid of the same shape as `like`. A program's may have numbers under empty cells.
fn rows(answer: &str, like: &Grid) -> Option<Vec<Vec<u8>>> {
    let side = like.shape().rows();
    let row = |text| {
        Some(digits(text).filter(|it| it.len() == side)?.iter().map(|&it| it as u8).collect())
    };
    answer.split('/').map(row).collect::<Option<Vec<_>>>().filter(|rows| rows.len() == side)
}

fn filled(cells: &[u8]) -> usize {
    cells.iter().filter(|&&cell| cell != 0).count()
}

/// Whether a run lies on the last row or column, or ends there.
fn touches_the_end(run: Run, grid: &Grid) -> bool {
    run.cells().any(|(row, col)| row.max(col) + 1 == grid.shape().rows())
}

/// Whether `is_got` holds for the turn with another key, and for that with row and column swapped.
fn misread(grid: &Grid, swap: Move, is_got: impl Fn(&Played) -> bool) -> (bool, bool) {
    let gives = |row: usize, col: usize, direction| {
        let other = Move::new(row as i64, col as i64, direction);
        other.ok().and_then(|it| Played::new(grid, it)).is_some_and(|turn| is_got(&turn))
    };
    let (row, col) = swap.pos();
    (Direction::ALL.iter().any(|&key| gives(row, col, key)), gives(col, row, swap.direction()))
}

pub fn swap(grid: &Grid, swap: Move, answer: &str) -> Option<Verdict> {
    let (got, turn) = (rows(answer, grid)?.concat(), played(grid, swap));
    let (other_key, transposed) = misread(grid, swap, |other| other.swapped.cells() == got);
    let sum = |cells: &[u8]| cells.iter().map(|&cell| usize::from(cell)).sum::<usize>();
    let (is_unchanged, has_lost) = (got == grid.cells(), filled(&got) < filled(grid.cells()));
    let causes = [
        (has_lost, "only-swap"),
        (!has_lost && sum(&got) != sum(grid.cells()), "both-cells"),
        (is_unchanged && turn.points == 0, "swap-stays"),
        (other_key && !is_unchanged, "keys"),
        (transposed && !is_unchanged, "row-first"),
    ];
    Some(Verdict::of(got == turn.swapped.cells(), &causes))
}

pub fn nearest_run(grid: &Grid, vertical: bool, answer: &str) -> Option<Run> {
    let distance = |run: &Run| match digits(answer).as_deref() {
        Some(&[row, col, _]) => run.cells().map(|(r, c)| r.abs_diff(row) + c.abs_diff(col)).min(),
        _ => None,
    };
    runs_along(grid, vertical).into_iter().min_by_key(distance)
}

pub fn find(grid: &Grid, vertical: bool, answer: &str) -> Option<Verdict> {
    let runs = runs_along(grid, vertical);
    if answer == "none" {
        let all = |holds: &dyn Fn(Run) -> bool| runs.iter().all(|&run| holds(run));
        let causes = [
            (all(&|run| touches_the_end(run, grid)), "last-line"),
            (all(&|run| run.pos.0.min(run.pos.1) == 0), "first-line"),
            (all(&|run| run.length > 3), "full-length"),
            (all(&|run| run.length == 3), "three"),
        ];
        return Some(Verdict::of(runs.is_empty(), &causes));
    }
    let [row, col, length] = digits(answer)?[..] else { return None };
    let is_among =
        |runs: &[Run], pos| runs.iter().any(|run| (run.pos, run.length) == (pos, length));
    let named = Run { pos: (row, col), length, value: 0, vertical };
    let is_on_grid = named.cells().all(|cell| grid.shape().contains(cell));
    let around = runs.iter().find(|run| run.cells().any(|cell| cell == named.pos));
    let on_its_line = |run: &Run| if vertical { run.pos.1 == col } else { run.pos.0 == row };
    let causes = [
        (is_on_grid && length > 0 && named.cells().all(|cell| grid.get(cell) == 0), "empty"),
        (is_among(&runs_along(grid, !vertical), (row, col)), "direction"),
        (is_among(&runs, (col, row)), "row-first"),
        (is_among(&runs, (row.wrapping_sub(1), col.wrapping_sub(1))), "from-zero"),
        (runs.iter().any(|run| on_its_line(run) && run.length == length), "start"),
        (around.is_some_and(|run| run.length != length), "full-length"),
        (length < 3, "three"),
        (around.is_none(), "side-by-side"),
    ];
    Some(Verdict::of(is_among(&runs, (row, col)), &causes))
}

pub fn remove(grid: &Grid, run: Run, answer: &str) -> Option<Verdict> {
    let (rows, wanted) = (rows(answer, grid)?, without(grid, run));
    let (got, side) = (rows.concat(), grid.shape().rows());
    let (left, wanted_left) = (filled(&got), filled(wanted.cells()));
    let is_aside = |place: usize| !run.cells().any(|(_, col)| col == place % side);
    let causes = [
        (Grid::from_rows(&rows).is_err(), "rise"),
        (left < wanted_left && wanted.runs().next().is_some(), "only-this-run"),
        (left == filled(grid.cells()), "bottom-empties"),
        (left != wanted_left, "how-many"),
        (
            (0..got.len()).any(|place| is_aside(place) && got[place] != grid.cells()[place]),
            "own-columns",
        ),
        (left == wanted_left, "rise"),
    ];
    Some(Verdict::of(got == wanted.cells(), &causes))
}

pub fn turn(grid: &Grid, swap: Move, answer: &str) -> Option<Verdict> {
    let (cells, points) = answer.trim().rsplit_once(char::is_whitespace)?;
    let (rows, points) = (rows(&unspaced(cells), grid)?, points.parse::<u32>().ok()?);
    let turn = played(grid, swap);
    let Ok(got) = Grid::from_rows(&rows) else { return Some(Verdict::Wrong(vec!["rise"])) };
    if got == turn.after {
        let is_part = turn.waves.iter().any(|wave| wave.points == points);
        let causes = [(is_part, "points-add-up"), (true, "points")];
        return Some(Verdict::of(points == turn.points, &causes));
    }
    let (other_key, transposed) = misread(grid, swap, |other| other.after == got);
    let (left, removed) =
        (got.runs().collect::<Vec<_>>(), turn.waves.iter().map(|wave| wave.runs[0]));
    let only_left = |holds: &dyn Fn(&Run) -> bool| !left.is_empty() && left.iter().all(holds);
    let has_too_many = filled(got.cells()) > filled(turn.after.cells());
    let causes = [
        (got == *grid && turn.points == 0, "swap-stays"),
        (other_key && got != *grid, "keys"),
        (transposed && got != *grid, "row-first"),
        (has_too_many && removed.clone().any(|run| run.length > 3), "full-length"),
        (only_left(&|run| touches_the_end(*run, grid)), "last-line"),
        (!left.is_empty() && got == turn.swapped, "rows-and-columns"),
        (!left.is_empty(), "cascade"),
    ];
    Some(Verdict::of(false, &causes))
}
