//! What `benches/solver.py` measures the solver against: the same search on one thread, with a
//! beam that ranks grids by their points alone.

use std::time::Duration;

use super::weights::Weights;
use super::{Effort, Solution, best_line};
use crate::crush::Grid;
use crate::parallel::Job;

/// Prints a score for each line of its input, which holds seconds, moves and a grid.
#[test]
#[ignore = "a tool, not a check"]
fn score_by_points_alone() {
    for game in std::io::stdin().lines().map(Result::unwrap) {
        let [seconds, moves, grid] = game.split(' ').collect::<Vec<_>>()[..] else {
            panic!("expected seconds, moves and a grid, not {game:?}");
        };
        let (grid, job) = (grid.parse::<Grid>().unwrap(), Job::new(Some(1)));
        let effort = Effort::Time(Duration::from_secs_f64(seconds.parse().unwrap()));
        let weights = &Weights::POINTS_ALONE;
        let (line, _) = best_line(&grid, moves.parse().unwrap(), effort, weights, &job).unwrap();
        println!("scored {}", Solution::replay(grid, line, false).unwrap().score);
    }
}
