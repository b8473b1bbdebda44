//! Puzzles: classic grids that so many moves can empty, and fewer cannot.
//!
//! Few random grids can be emptied at all. So a puzzle is built backwards from the empty grid, by
//! putting in runs and swapping them apart. An exhaustive search then rules out a shorter way.

use super::game::Game;
use super::grid::{Candies, Grid, MIN_RUN, Shape};
use super::packed::Board;
use super::setup::{Mode, Setup};
use super::solver::{Effort, solve};
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::rng::Rng;

const MOST_MOVES: usize = 5;
const SIDES: std::ops::RangeInclusive<usize> = 4..=6;
const MOST_NUMBERS: usize = 25;

/// How often one step back is tried, before the puzzle is begun again.
const TRIES: usize = 100;

/// Whether a game is as small as a puzzle, so that every line can be tried in an instant.
pub(super) fn is_small_endgame(grid: &Grid, moves: usize) -> bool {
    let side = grid.shape().rows().max(grid.shape().cols());
    side <= *SIDES.end() && moves <= MOST_MOVES && (moves <= 3 || numbers(grid) <= MOST_NUMBERS)
}

fn numbers(grid: &Grid) -> usize {
    grid.cells().iter().filter(|&&number| number > 0).count()
}

/// The puzzle of `seed`, as a game that has just the moves that it needs.
pub fn puzzle(moves: i64, side: i64, candies: i64, seed: u64, job: &Job) -> Result<Game> {
    if !(1..=MOST_MOVES as i64).contains(&moves) {
        refuse!(Invalid, "a puzzle's moves must be from 1 to {MOST_MOVES}, not {moves}");
    }
    if !usize::try_from(side).is_ok_and(|side| SIDES.contains(&side)) {
        refuse!(Invalid, "a puzzle's size must be from 4 to 6, not {side}");
    }
    let (shape, fewest) = (Shape::new(side, side)?, MIN_RUN * (moves as usize + 1));
    if fewest > shape.area() {
        refuse!(Invalid, "a puzzle of {moves} moves needs a size of 5 or 6, not {side}");
    }
    let (numbers_drawn, rng) = (Candies::new(candies)?, &mut Rng::new(seed));
    loop {
        job.checkpoint()?;
        if let Some(grid) = built_backwards(shape, moves as usize, numbers_drawn, rng)
            && numbers(&grid) <= MOST_NUMBERS
            && !solve(&grid, moves as usize - 1, Effort::Exhaustive, job)?.grid.is_cleared()
        {
            return Ok(Setup::on_grid(grid, candies, moves, Mode::Classic)?.start(seed));
        }
    }
}

/// A grid with no run that `moves` empty, with at least one run more than it has moves.
fn built_backwards(shape: Shape, moves: usize, candies: Candies, rng: &mut Rng) -> Option<Grid> {
    let has_room = MIN_RUN * (moves + 3) <= shape.area();
    let mut runs = vec![1; moves];
    for _ in 0..1 + usize::from(has_room) * rng.below(2) {
        runs[rng.below(moves)] += 1;
    }
    // In some puzzles one move only prepares another.
    if moves > 2 && rng.below(3) == 0 {
        let quiet = 1 + rng.below(moves - 1);
        runs[rng.below(quiet)] += std::mem::take(&mut runs[quiet]);
    }
    let mut grid = Grid::written_by(shape, |_| ());
    for count in runs {
        grid = (0..TRIES).find_map(|_| one_move_earlier(&grid, count, candies, rng))?;
    }
    Some(grid)
}

/// A grid with no run, from which one swap removes so many `runs` and leaves `after`.
fn one_move_earlier(after: &Grid, runs: usize, candies: Candies, rng: &mut Rng) -> Option<Grid> {
    let mut grid = after.clone();
    for _ in 0..runs {
        (0..TRIES).find(|_| insert_run(&mut grid, candies, rng))?;
    }
    let (swapped, goal) = (Board::<1, 8>::new(&grid), Board::new(after));
    let mut swaps: Vec<_> = swapped.changing_swaps().iter().collect();
    rng.shuffle(&mut swaps);
    swaps.into_iter().find_map(|swap| {
        let mut before = swapped;
        before.swap(swap);
        let mut played = before;
        played.play_classic(swap, false);
        (before.run_cells().is_empty() && played == goal).then(|| before.to_grid(after.shape()))
    })
}

/// Puts in a run at a random place, which pushes cells down. Returns whether it fitted there.
fn insert_run(grid: &mut Grid, candies: Candies, rng: &mut Rng) -> bool {
    let (side, length) = (grid.shape().rows(), MIN_RUN + usize::from(rng.below(5) == 0));
    let (row, col, is_vertical) = (rng.below(side), rng.below(side), rng.below(2) == 0);
    let (cols, depth) = if is_vertical { (col..col + 1, length) } else { (col..col + length, 1) };
    let height = |col| (0..side).take_while(|&row| grid.get((row, col)) > 0).count();
    if cols.end > side || cols.clone().any(|col| height(col) < row || height(col) + depth > side) {
        return false;
    }
    let number = candies.draw(rng);
    for col in cols {
        for to in (row..side).rev() {
            grid.set(
                (to, col),
                if to < row + depth { number } else { grid.get((to - depth, col)) },
            );
        }
    }
    true
}
