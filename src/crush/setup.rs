//! What a game is made from: its mode, grid, numbers and moves.

use std::str::FromStr;

use super::game::{Game, State};
use super::grid::{Candies, Grid, MIN_RUN, Shape};
use super::level::{Level, LevelGrid, Standing, first_position, position_at};
use super::position::position;
use crate::error::{Error, Result, quoted, refuse};
use crate::rng::Rng;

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
    /// As arcade, with special tiles, obstacles and goals.
    Level,
}

impl Mode {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Level => "level",
        }
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let modes = [Self::Classic, Self::Arcade, Self::Level];
        match modes.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(text.trim())) {
            Some(mode) => Ok(mode),
            None => refuse!(Invalid, "mode is 'classic' or 'arcade', not {}", quoted(text)),
        }
    }
}

/// Where a game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Start {
    /// On a grid that its seed draws.
    Drawn,
    Given(Grid),
    /// On a level's layout, or part of the way through it.
    Level(Level, Option<Standing>),
}

/// What a game is made from, but for its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    shape: Shape,
    start: Start,
    candies: Candies,
    moves: usize,
    mode: Mode,
}

impl Setup {
    /// Games on grids drawn from their seeds. `size` is rows and columns.
    pub fn random(size: (i64, i64), candies: i64, moves: i64, mode: Mode) -> Result<Self> {
        check_has_no_level(mode)?;
        let shape = Shape::for_drawing(size.0, size.1)?;
        let (candies, moves) = (Candies::new(candies)?, check_moves(moves)?);
        Ok(Self { shape, start: Start::Drawn, candies, moves, mode })
    }

    /// Games on `grid`.
    pub fn on_grid(grid: Grid, candies: i64, moves: i64, mode: Mode) -> Result<Self> {
        let (candies, moves) = (Candies::new(candies)?, check_moves(moves)?);
        check_has_no_level(mode)?;
        if mode == Mode::Arcade {
            check_arcade_grid(&grid, candies)?;
        }
        Ok(Self { shape: grid.shape(), start: Start::Given(grid), candies, moves, mode })
    }

    /// Games of `level`, with its own moves or with `moves`.
    pub fn on_level(level: Level, moves: Option<i64>) -> Result<Self> {
        let moves = moves.map_or(Ok(level.moves()), check_moves)?;
        let (shape, candies) = (level.layout().shape(), level.candies());
        Ok(Self { shape, start: Start::Level(level, None), candies, moves, mode: Mode::Level })
    }

    /// Games of `level` that have come to `standing`, with `moves` left.
    pub fn within_level(level: Level, standing: Standing, moves: i64) -> Result<Self> {
        level.check_can_reach(&standing)?;
        let start = Start::Level(level.clone(), Some(standing));
        Ok(Self { start, ..Self::on_level(level, Some(moves))? })
    }

    /// The same games with twice the moves, even past [`MAX_MOVES`].
    pub fn twice_as_long(self) -> Self {
        Self { moves: 2 * self.moves, ..self }
    }

    /// The level of its games, if they have one.
    pub fn level(&self) -> Option<&Level> {
        match &self.start {
            Start::Level(level, _) => Some(level),
            _ => None,
        }
    }

    /// How many numbers an observation has for each cell.
    pub fn planes(&self) -> usize {
        if self.mode == Mode::Level { LevelGrid::PLANES } else { 1 }
    }

    /// The shape of its grids.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The numbers that its games draw.
    pub fn candies(&self) -> Candies {
        self.candies
    }

    /// How many moves its games have.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The rules of its games.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The same games, but on `grid`.
    pub(super) fn with_grid(&self, grid: Grid) -> Result<Self> {
        if self.mode == Mode::Level {
            refuse!(Invalid, "a level starts from its own layout, and takes no grid");
        }
        if grid.shape() != self.shape {
            refuse!(Invalid, "the grid must be {}, not {}", self.shape, grid.shape());
        }
        check_candies(&grid, self.candies)?;
        Self::on_grid(grid, self.candies.count().into(), self.moves as i64, self.mode)
    }

    /// The game of `seed`.
    pub fn start(&self, seed: u64) -> Game {
        Game::new(self.first_state(seed))
    }

    pub(super) fn first_state(&self, seed: u64) -> State {
        let Self { shape, candies, moves, mode, .. } = *self;
        let refills = (mode == Mode::Arcade).then_some(candies);
        let rng = &mut Rng::new(seed);
        let position = match &self.start {
            Start::Given(grid) => position(grid, refills, rng),
            Start::Level(level, None) => first_position(level, rng),
            Start::Level(level, Some(standing)) => position_at(level, standing),
            Start::Drawn => position(&Grid::random_without_runs(shape, candies, rng), refills, rng),
        };
        let level = self.level().cloned();
        State {
            position,
            shape,
            mode,
            level,
            candies,
            seed,
            played: 0,
            moves_left: moves,
            score: 0,
        }
    }
}

fn check_has_no_level(mode: Mode) -> Result<()> {
    if mode == Mode::Level {
        refuse!(Invalid, "mode is 'classic' or 'arcade' without a level: give one as level=");
    }
    Ok(())
}

fn check_candies(grid: &Grid, candies: Candies) -> Result<()> {
    let highest = candies.count();
    match grid.shape().by_rows().find(|&pos| grid.get(pos) > highest) {
        Some(pos) => refuse!(Invalid, "the {} at {pos:?} is past candies={highest}", grid.get(pos)),
        None => Ok(()),
    }
}

fn check_arcade_grid(grid: &Grid, candies: Candies) -> Result<()> {
    let shape = grid.shape();
    if shape.rows().min(shape.cols()) < MIN_RUN {
        refuse!(Invalid, "an arcade grid must be at least {MIN_RUN}x{MIN_RUN}, not {shape}");
    }
    if let Some(pos) = shape.by_rows().find(|&pos| grid.get(pos) == 0) {
        refuse!(Invalid, "an arcade grid must be full, and the cell {pos:?} is empty");
    }
    check_candies(grid, candies)?;
    match grid.runs().next() {
        Some(run) => {
            refuse!(Invalid, "an arcade grid must hold no run, and one starts at {:?}", run.pos)
        }
        None => Ok(()),
    }
}
