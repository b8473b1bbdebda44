//! Chooses the weights, by an evolution strategy on freshly drawn grids. It prints them as code:
//!
//! `cargo test --release tune_the_weights -- --ignored --nocapture`

use super::weights::{Weight, Weights};
use super::{Effort, Solution, best_line};
use crate::crush::{Candies, Grid, Shape};
use crate::parallel::Job;
use crate::rng::Rng;

/// The games to tune on: side, candies, moves, beam width, and how many grids make one trial.
const KINDS: [(i64, i64, usize, usize, usize); 6] = [
    (8, 5, 11, 100, 5),
    (8, 5, 20, 160, 11),
    (10, 7, 22, 100, 6),
    (12, 6, 34, 50, 2),
    (16, 6, 44, 40, 3),
    (6, 4, 14, 24, 3),
];

/// What a move costs in a line that empties the grid, in cells.
const MOVE_COST: f64 = 0.4;

/// What a grid that is not emptied costs, beside its cells.
const MISS_COST: f64 = 1.0;

const GENERATIONS: usize = 200;
const PAIRS: usize = 12;
const SPREAD: f64 = 0.3;
const RATE: f64 = 0.02;

/// How many cells of average worth the solver leaves behind on the grids of `seed`.
fn loss(weights: &Weights, seed: u64) -> f64 {
    let rng = &mut Rng::new(seed);
    let mut loss = 0.0;
    for (side, candies, moves, width, grids) in KINDS {
        let (shape, numbers) = (Shape::new(side, side).unwrap(), Candies::new(candies).unwrap());
        for _ in 0..grids {
            let grid = Grid::random_without_runs(shape, numbers, rng);
            let job = Job::new(Some(1));
            let (line, _) = best_line(&grid, moves, Effort::Width(width), weights, &job).unwrap();
            let Solution { grid, moves: line, .. } = Solution::replay(grid, line, false).unwrap();
            let left: f64 = grid.cells().iter().map(|&number| f64::from(number)).sum();
            loss += match grid.is_cleared() {
                true => -MOVE_COST * (moves - line.len()) as f64,
                false => MISS_COST + left / ((candies + 1) as f64 / 2.0),
            };
        }
    }
    loss / KINDS.iter().map(|kind| kind.4 as f64).sum::<f64>()
}

/// `weights` moved by `distance` along `direction`.
fn moved(mut weights: Weights, direction: &[f64], distance: f64) -> Weights {
    let mut steps = direction.iter().map(|step| step * distance);
    let mut step = || steps.next().unwrap();
    for weight in &mut weights.traits {
        weight.scale *= step().exp();
        weight.by_moves += 0.6 * step();
        weight.by_cells += 0.6 * step();
    }
    weights.tolls = weights.tolls.map(|toll| toll * step().exp());
    weights
}

#[test]
#[ignore = "a tool, not a check"]
fn tune_the_weights() {
    let rng = &mut Rng::new(crate::rng::fresh_seed().unwrap());
    let mut weights = Weights::TUNED;
    let size = 3 * weights.traits.len() + weights.tolls.len();
    for _ in 0..GENERATIONS {
        let (mut slope, mut mean) = (vec![0.0; size], 0.0);
        for _ in 0..PAIRS {
            let direction: Vec<_> = (0..size).map(|_| [-1.0, 1.0][rng.below(2)]).collect();
            let seed = rng.bits();
            let [ahead, behind] =
                [SPREAD, -SPREAD].map(|spread| loss(&moved(weights, &direction, spread), seed));
            slope
                .iter_mut()
                .zip(&direction)
                .for_each(|(sum, step)| *sum += step * (ahead - behind));
            mean += (ahead + behind) / (2 * PAIRS) as f64;
        }
        weights = moved(weights, &slope, -RATE);
        println!("// {mean:.3} cells left");
    }
    for Weight { scale, by_moves, by_cells } in weights.traits {
        println!("weight({scale:.3}, {by_moves:.2}, {by_cells:.2}),");
    }
    println!("tolls: {:.2?},", weights.tolls);
}
