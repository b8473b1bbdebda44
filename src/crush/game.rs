//! A game: its grid, score, moves and history, in either mode.

use std::str::FromStr;

use super::grid::{Candies, Grid, MIN_RUN, Shape};
use super::moves::Move;
use super::turn::{Refill, Turn, can_make_a_run, redrawn};
use crate::error::{Error, Result, quoted, refuse};
use crate::rng::{Rng, derive};

/// The most moves that a game or a search may have.
pub const MAX_MOVES: usize = 10_000;

/// `moves` as the length of a game or a search.
pub fn check_moves(moves: i64) -> Result<usize> {
    if moves > MAX_MOVES as i64 {
        refuse!(Limit, "a game is limited to 10,000 moves");
    }
    if moves < 0 {
        refuse!(Invalid, "moves must be at least 0, not {moves}");
    }
    Ok(moves as usize)
}

/// Which rules a game follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// The exercise: any swap, one run at a time, and no refills.
    Classic,
    /// Only swaps that make a run, every run at once, and refills.
    Arcade,
}

impl Mode {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
        }
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let modes = [Self::Classic, Self::Arcade];
        match modes.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(text.trim())) {
            Some(mode) => Ok(mode),
            None => refuse!(Invalid, "mode is 'classic' or 'arcade', not {}", quoted(text)),
        }
    }
}

/// What a game is made from, but for its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    shape: Shape,
    given: Option<Grid>,
    candies: Candies,
    moves: usize,
    mode: Mode,
}

impl Setup {
    /// Games on grids drawn from their seeds. `size` is rows and columns.
    pub fn random(size: (i64, i64), candies: i64, moves: i64, mode: Mode) -> Result<Self> {
        let shape = Shape::for_drawing(size.0, size.1)?;
        let (candies, moves) = (Candies::new(candies)?, check_moves(moves)?);
        Ok(Self { shape, given: None, candies, moves, mode })
    }

    /// Games on `grid`.
    pub fn on_grid(grid: Grid, candies: i64, moves: i64, mode: Mode) -> Result<Self> {
        let (candies, moves) = (Candies::new(candies)?, check_moves(moves)?);
        if mode == Mode::Arcade {
            check_arcade_grid(&grid, candies)?;
        }
        Ok(Self { shape: grid.shape(), given: Some(grid), candies, moves, mode })
    }

    /// The shape of its grids.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The game of `seed`.
    pub fn start(&self, seed: u64) -> Game {
        let Self { shape, candies, moves, mode, .. } = *self;
        let mut rng = Rng::new(seed);
        let mut start = match &self.given {
            Some(grid) => grid.clone(),
            None => Grid::random_without_runs(shape, candies, &mut rng),
        };
        if mode == Mode::Arcade && !can_make_a_run(&start) {
            start = redrawn(shape, candies, &mut rng);
        }
        let grid = start.clone();
        Game { seed, mode, candies, moves, start, grid, score: 0, history: Vec::new() }
    }
}

fn check_arcade_grid(grid: &Grid, candies: Candies) -> Result<()> {
    let shape = grid.shape();
    if shape.rows().min(shape.cols()) < MIN_RUN {
        refuse!(Invalid, "an arcade grid must be at least {MIN_RUN}x{MIN_RUN}, not {shape}");
    }
    for pos in shape.by_rows() {
        match grid.get(pos) {
            0 => refuse!(Invalid, "an arcade grid must be full, and the cell {pos:?} is empty"),
            number if number > candies.count() => refuse!(
                Invalid,
                "the {number} at {pos:?} is past candies={}: raise candies for this arcade grid",
                candies.count()
            ),
            _ => {}
        }
    }
    match grid.runs().next() {
        Some(run) => {
            refuse!(Invalid, "an arcade grid must hold no run, and one starts at {:?}", run.pos)
        }
        None => Ok(()),
    }
}

/// A game of Number Crush.
#[derive(Clone, Debug)]
pub struct Game {
    seed: u64,
    mode: Mode,
    candies: Candies,
    moves: usize,
    start: Grid,
    grid: Grid,
    score: u64,
    history: Vec<Move>,
}

impl Game {
    /// The seed of its grid and refills.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its rules.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The numbers that it draws.
    pub fn candies(&self) -> Candies {
        self.candies
    }

    /// The shape of its grid.
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// The grid before the first move of its history.
    pub fn start(&self) -> Grid {
        self.start.clone()
    }

    /// The grid now.
    pub fn grid(&self) -> Grid {
        self.grid.clone()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The moves played so far.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// How many moves may still be played.
    pub fn moves_left(&self) -> usize {
        self.moves - self.history.len()
    }

    /// Whether the grid is empty.
    pub fn is_cleared(&self) -> bool {
        self.grid.is_cleared()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    fn ending(&self) -> Option<&'static str> {
        let count = |number| self.grid.cells().iter().filter(|&&cell| cell == number).count();
        if self.moves_left() == 0 {
            Some("the moves are used up")
        } else if !(1..=9).any(|number| count(number) >= MIN_RUN) {
            Some("no number has three cells left")
        } else if self.swaps().next().is_none() {
            Some("no swap is legal")
        } else {
            None
        }
    }

    fn swaps(&self) -> impl Iterator<Item = (Move, Turn)> {
        let play = |swap| Some((swap, Turn::play(&self.grid, swap, self.refill()).ok()?));
        self.shape().moves().filter_map(play)
    }

    /// Each legal swap once, in action order. None once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_over() { Vec::new() } else { self.swaps().map(|(swap, _)| swap).collect() }
    }

    /// The first of the highest-scoring swaps, if one scores. Arcade mode counts one wave.
    pub fn greedy(&self) -> Option<Move> {
        let points = |turn: &Turn| match self.mode {
            Mode::Classic => turn.points,
            Mode::Arcade => {
                let runs = turn.waves[0].runs.iter();
                let cells: std::collections::BTreeSet<_> = runs.flat_map(|r| r.cells()).collect();
                cells.into_iter().map(|pos| u32::from(turn.swapped.get(pos))).sum()
            }
        };
        let scoring = self.swaps().filter(|(_, turn)| turn.points > 0 && !self.is_over());
        scoring.min_by_key(|(_, turn)| std::cmp::Reverse(points(turn))).map(|(swap, _)| swap)
    }

    /// Where the next move's new numbers come from. Each move has a stream of its own, so that
    /// undoing a move rewinds its refills.
    pub fn refill(&self) -> Option<Refill> {
        let seed = derive(self.seed, self.history.len() as u64);
        (self.mode == Mode::Arcade).then_some(Refill { candies: self.candies, seed })
    }

    /// Plays `swap`, and returns its points.
    pub fn play(&mut self, swap: Move) -> Result<u32> {
        if let Some(reason) = self.ending() {
            refuse!(IllegalMove, "the game is over: {reason}");
        }
        let turn = Turn::play(&self.grid, swap, self.refill())?;
        self.grid = turn.after().clone();
        self.score += u64::from(turn.points);
        self.history.push(swap);
        Ok(turn.points)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Result<Move> {
        let Some(last) = self.history.pop() else {
            refuse!(IllegalMove, "there is no move to undo");
        };
        let first = self.clone();
        let history = std::mem::take(&mut self.history);
        let mut replay = Self { grid: self.start(), score: 0, ..self.clone() };
        for swap in history {
            replay.play(swap)?;
        }
        *self = Self { grid: replay.grid, score: replay.score, ..first };
        Ok(last)
    }

    /// The same grid, score and moves left, with no history and the refills of another seed.
    pub fn detached(&self, seed: u64) -> Self {
        let (moves, start) = (self.moves_left(), self.grid());
        Self { seed, moves, start, history: Vec::new(), ..self.clone() }
    }

    /// The score before the first move of its history: 0, unless it was [`Self::detached`].
    pub fn start_score(&self) -> u64 {
        0
    }

    /// The game with `points` already scored. It must have no history.
    pub fn with_start_score(self, points: u32) -> Self {
        Self { score: points.into(), ..self }
    }
}
