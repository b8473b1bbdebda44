//! The proof against a search that leaves nothing out.

use std::collections::HashSet;

use super::allowance::Allowance;
use super::line::LineOfPlay;
use super::*;
use crate::crush::packed::{Board, Swap, Swaps};
use crate::crush::{Candies, Shape};
use crate::rng::Rng;

/// The highest score within `moves`, and the fewest moves for it.
fn optimum(grid: &Grid, moves: usize) -> (u32, usize) {
    let (mut level, mut seen) = (vec![(Board::<1, 8>::new(grid), 0)], HashSet::new());
    let mut best = (0, 0);
    for depth in 1..=moves {
        for (board, score) in std::mem::take(&mut level) {
            for swap in Swaps::within(board.filled()).iter() {
                let mut child = board;
                let score = score + child.play_classic(swap, false);
                best = if score > best.0 { (score, depth) } else { best };
                if depth < moves && seen.insert(child.hash()) {
                    level.push((child, score));
                }
            }
        }
    }
    best
}

/// The closer the line to beat, the more a proof leaves out, and the likelier a fault shows.
#[test]
fn a_proof_finds_the_optimum_past_a_line_that_is_barely_worse() {
    let (rng, job) = (&mut Rng::new(1), Job::new(Some(1)));
    for (rows, cols, candies, moves) in
        [(4, 4, 3, 5), (4, 4, 4, 5), (5, 5, 3, 4), (3, 4, 4, 7), (2, 8, 4, 5), (8, 2, 4, 5)]
    {
        let (shape, candies) = (Shape::new(rows, cols).unwrap(), Candies::new(candies).unwrap());
        for round in 0..30 {
            let draw = if round % 5 == 0 { Grid::random } else { Grid::random_without_runs };
            let grid = draw(shape, candies, rng);
            let (score, length) = optimum(&grid, moves);
            let longer = (length < moves).then_some((score, length + 1));
            for worse in [Some((score - 1, moves)), longer].into_iter().flatten() {
                let mut search = Search::<1, 8>::new(&grid, moves, &Weights::TUNED, &job);
                search.best = LineOfPlay { score: worse.0, swaps: vec![Swap::default(); worse.1] };
                assert_eq!(search.prove(Allowance::Grids(usize::MAX)), Ok(true));
                let line = search.best.swaps.iter().map(|swap| swap.to_move()).collect();
                let found = Solution::replay(grid.clone(), line, true).unwrap();
                assert_eq!((found.score, found.moves.len()), (score.into(), length), "\n{grid}");
            }
        }
    }
}
