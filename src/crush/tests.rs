//! The packed rules against the plain ones, in every layout.

use std::cmp::Reverse;

use super::turn::MAX_WAVES;
use super::*;
use crate::rng::Rng;

const SIZES: [(i64, i64); 12] = [
    (3, 3),
    (5, 4),
    (8, 8),
    (3, 8),
    (9, 7),
    (16, 16),
    (4, 13),
    (17, 5),
    (6, 32),
    (32, 4),
    (64, 3),
    (4, 64),
];

/// The plain turn of each legal move, in action order.
fn plain_turns(game: &Game) -> Vec<(Move, Turn)> {
    let grid = game.grid();
    let play = |swap| Some((swap, Turn::play(&grid, swap, game.refill()).ok()?));
    game.shape().moves().filter_map(play).collect()
}

fn greedy_points(mode: Mode, turn: &Turn) -> u32 {
    if mode == Mode::Classic { turn.points } else { turn.waves[0].points }
}

fn play_beside_the_plain_rules(mut game: Game, rng: &mut Rng) {
    while !game.is_over() {
        let turns = plain_turns(&game);
        assert_eq!(game.legal_moves(), turns.iter().map(|(swap, _)| *swap).collect::<Vec<_>>());
        let points = |(_, turn): &&(Move, Turn)| greedy_points(game.mode(), turn);
        let scoring: Vec<_> = turns.iter().filter(|entry| points(entry) > 0).collect();
        let greedy = scoring.iter().min_by_key(|entry| Reverse(points(entry)));
        assert_eq!(game.greedy(), greedy.map(|(swap, _)| *swap));
        for (swap, turn) in &turns {
            let mut copy = game.clone();
            assert_eq!(copy.play(*swap), Ok(turn.points), "{swap} on\n{}", game.grid());
            assert_eq!(&copy.any_grid(), turn.after(), "{swap} on\n{}", game.grid());
        }
        game.play(greedy.map_or(turns[rng.below(turns.len())].0, |entry| entry.0)).unwrap();
    }
}

#[test]
fn drawn_games_follow_the_plain_rules() {
    let rng = &mut Rng::new(1);
    for size in SIZES {
        for (candies, mode) in
            [3, 5, 9].into_iter().flat_map(|n| [(n, Mode::Classic), (n, Mode::Arcade)])
        {
            let game = Setup::random(size, candies, 8, mode).unwrap().start(rng.bits());
            play_beside_the_plain_rules(game, rng);
        }
    }
}

#[test]
fn grids_that_start_with_runs_follow_the_plain_rules() {
    let rng = &mut Rng::new(2);
    for (rows, cols) in SIZES.into_iter().chain([(1, 8), (8, 1), (1, 64), (64, 1), (2, 33)]) {
        for numbers in [&[7][..], &[1, 8], &[2, 3, 9]] {
            let mut row = |_| (0..cols).map(|_| numbers[rng.below(numbers.len())]).collect();
            let grid = Grid::from_rows(&(0..rows).map(&mut row).collect::<Vec<_>>()).unwrap();
            let game = Setup::on_grid(grid, 5, 5, Mode::Classic).unwrap().start(0);
            play_beside_the_plain_rules(game, rng);
        }
    }
}

#[test]
fn the_largest_grids_follow_the_plain_rules() {
    let rng = &mut Rng::new(3);
    let mut longest = 0;
    for (candies, mode) in [(3, Mode::Classic), (6, Mode::Classic), (3, Mode::Arcade)] {
        let mut game = Setup::random((64, 64), candies, 30, mode).unwrap().start(4);
        while !game.is_over() {
            let legal = game.legal_moves();
            let swap = legal[rng.below(legal.len())];
            let turn = Turn::play(&game.grid(), swap, game.refill()).unwrap();
            assert_eq!((game.play(swap), &game.any_grid()), (Ok(turn.points), turn.after()));
            longest = if mode == Mode::Arcade { longest.max(turn.waves.len()) } else { 0 };
        }
    }
    assert_eq!(longest, MAX_WAVES + 1, "no cascade was cut short by a redraw");
}

#[test]
fn undo_returns_through_every_state() {
    let mut game = Setup::random((5, 6), 4, 50, Mode::Arcade).unwrap().start(5);
    let mut states = Vec::new();
    while let Some(swap) = game.greedy() {
        states.push((game.grid(), game.score(), game.moves_left(), game.refill()));
        game.play(swap).unwrap();
    }
    assert_eq!(states.len(), 50);
    for state in states.into_iter().rev() {
        game.undo().unwrap();
        assert_eq!((game.grid(), game.score(), game.moves_left(), game.refill()), state);
    }
    assert!(game.undo().is_err());
}
