//! `Crush`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};

use super::args::{Given, Size, move_from};
use super::level::{PyLevel, goals_dict};
use super::moves::{PyMove, move_tuple, restored_line, stored_line};
use super::turn::PyTurn;
use crate::crush::{self, AnyGrid, Game, Grid, Level, Mode, Move, Setup, Shape, hint};
use crate::error::{Result, refuse};
use crate::language::{Language, message};
use crate::python::args::{Int, Seed, seed_or_fresh, text};
use crate::python::errors::wrong_type;
use crate::python::locked::Locked;
use crate::python::long_call::LongCall;
use crate::python::stored;

/// A game of Number Crush: swap neighbours to line up three or more equal numbers.
///
/// `size` is N or `(rows, cols)`, and the numbers go from 1 to `candies`. `grid` is anything
/// that Grid takes, and overrides `size`. In "classic" mode any swap is legal and nothing is
/// refilled; in "arcade" mode a swap must make a run, and new numbers fill in from the bottom.
///
/// A `level` adds special tiles, obstacles and goals. It has its own size and candies, and `moves`
/// overrides its moves.
#[pyclass(frozen, module = "pokercrush", name = "Crush")]
pub struct PyCrush(Locked<Game>);

impl From<Game> for PyCrush {
    fn from(game: Game) -> Self {
        Self(Locked::new(game))
    }
}

impl PyCrush {
    pub fn snapshot(&self) -> Game {
        self.0.snapshot()
    }
}

#[pymethods]
impl PyCrush {
    #[new]
    #[pyo3(
        signature = (
            size=Given(None), candies=Given(None), moves=Given(None),
            *, seed=None, mode=Given(None), grid=None, level=None
        ),
        text_signature = "(size=8, candies=5, moves=20, *, seed=None, mode='classic', grid=None, \
                          level=None)"
    )]
    fn new(
        size: Given<Size>,
        candies: Given<Int>,
        moves: Given<Int>,
        seed: Option<Seed>,
        mode: Given<Mode>,
        grid: Option<Grid>,
        level: Option<Level>,
    ) -> Result<Self> {
        let (size, candies, moves, mode) = (size.0, candies.0, moves.0.map(|it| it.0), mode.0);
        if let Some(level) = level {
            let own = [
                ("size", size.is_some()),
                ("candies", candies.is_some()),
                ("grid", grid.is_some()),
                ("mode", mode.is_some_and(|mode| mode != Mode::Level)),
            ];
            if let Some((name, _)) = own.into_iter().find(|&(_, is_given)| is_given) {
                refuse!(Invalid, "a level has its own {name}: leave out {name} or level");
            }
            return Ok(Setup::on_level(level, moves)?.start(seed_or_fresh(seed)?).into());
        }
        let (Size(rows, cols), Int(candies)) =
            (size.unwrap_or(Size(8, 8)), candies.unwrap_or(Int(5)));
        let (moves, mode) = (moves.unwrap_or(20), mode.unwrap_or(Mode::Classic));
        let setup = match grid {
            Some(grid) => {
                Shape::new(rows, cols).map_err(|error| error.at("size"))?;
                Setup::on_grid(grid, candies, moves, mode)?
            }
            None => Setup::random((rows, cols), candies, moves, mode)?,
        };
        Ok(setup.start(seed_or_fresh(seed)?).into())
    }

    /// A snapshot of the grid. It refuses changes; its copy() takes them. A level's is a LevelGrid.
    #[getter]
    fn grid(&self) -> AnyGrid {
        self.0.with(|game| game.any_grid())
    }

    /// Its Level, or None.
    #[getter]
    fn level(&self) -> Option<PyLevel> {
        self.0.with(|game| game.level().cloned()).map(PyLevel)
    }

    /// Whether it has met every goal of its level. A game with no goal is never won.
    #[getter]
    fn won(&self) -> bool {
        self.0.with(|game| game.is_won())
    }

    /// What is left to do in its level, as a dict of `score`, `collect`, `jelly` and `crates`.
    ///
    /// `collect` maps each number that is still wanted to a count. Without a level it is None.
    #[getter]
    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let goals = self.0.with(|game| game.in_level().map(|position| position.goals()));
        goals.map(|goals| goals_dict(py, &goals)).transpose()
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        self.0.with(|game| game.score())
    }

    /// How many moves may still be played.
    #[getter]
    fn moves_left(&self) -> usize {
        self.0.with(|game| game.moves_left())
    }

    /// Whether the moves are used up, no swap is legal, no number has three cells left, or a
    /// level is won.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.with(|game| game.is_over())
    }

    /// The moves played so far.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        move_tuple(py, &self.0.with(|game| game.history().to_vec()))
    }

    /// The seed of its grid and refills.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.with(|game| game.seed())
    }

    /// The seed, if it draws the grid on which this game began.
    #[getter]
    fn _replay_seed(&self) -> Option<u64> {
        self.0.with(|game| game.replay_seed())
    }

    /// "classic", "arcade" or "level".
    #[getter]
    fn mode(&self) -> &'static str {
        self.0.with(|game| game.mode().name())
    }

    /// The highest number that it draws. A given classic grid may hold higher ones.
    #[getter]
    fn candies(&self) -> u8 {
        self.0.with(|game| game.candies().count())
    }

    /// The grid before the first move.
    #[getter]
    fn _start(&self) -> AnyGrid {
        self.0.with(|game| game.start())
    }

    /// The moves left before the first move.
    #[getter]
    fn _moves(&self) -> usize {
        self.0.with(|game| game.moves_left() + game.history().len())
    }

    /// Whether `solve` takes it.
    #[getter]
    fn _is_solvable(&self) -> bool {
        self.0.with(|game| game.is_solvable())
    }

    /// Why it has ended, if it has.
    fn _ending(&self, lang: Language) -> Option<String> {
        self.0.with(|game| game.ending()).map(|reason| lang.say(&reason))
    }

    /// Refuse a game that has ended, as `play` would.
    fn _check_not_over(&self) -> Result<()> {
        self.0.with(|game| game.check_not_over())
    }

    /// Become a new game of `level`, with a seed that follows from this one's.
    fn _go_on_to(&self, level: Level, moves: Int) -> Result<()> {
        let setup = Setup::on_level(level, Some(moves.0))?;
        self.0.with(|game| *game = setup.start(crush::streams::next_game(game.seed())));
        Ok(())
    }

    /// Each legal swap once, in action order. The list is empty once the game is over.
    fn legal_moves(&self) -> Vec<PyMove> {
        self.0.with(|game| game.legal_moves()).into_iter().map(PyMove).collect()
    }

    /// Play a move, and return the Turn.
    ///
    /// It is a Move, text like "3 4 E", or a position with a direction or with its neighbour.
    /// An illegal move raises IllegalMoveError and costs nothing.
    #[pyo3(signature = (r#move, direction=None))]
    fn play(
        &self,
        r#move: &Bound<'_, PyAny>,
        direction: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<PyTurn> {
        let swap = if let Some(direction) = direction {
            move_from(r#move, direction)?
        } else if let Ok(swap) = r#move.cast::<PyMove>() {
            swap.get().0
        } else if let Ok(typed) = r#move.cast::<PyString>() {
            Move::from_text(&text(typed), self.0.with(|game| game.shape()))?
        } else {
            let expected = "play takes a Move, text like '3 4 E', or a position and a direction";
            return Err(wrong_type(expected, r#move));
        };
        Ok(self.0.with(|game| -> Result<_> {
            let before = game.before_move();
            Ok(PyTurn::new(before, swap, game.play(swap)?))
        })?)
    }

    /// A good move, from a short search, or None once the game is over.
    ///
    /// The same grid and moves left give the same hint. It never sees the refills to come.
    /// In a level it works towards the goals, and on a grid as small as a puzzle it is exact.
    fn hint(&self, py: Python<'_>) -> PyResult<Option<PyMove>> {
        let game = self.0.with(|game| game.detached(0));
        Ok(LongCall::quiet().run(py, |job| hint(&game, job))?.map(PyMove))
    }

    /// Take back the last move, with its points and refills, and return it.
    fn undo(&self) -> Result<PyMove> {
        self.0.with(Game::undo).map(PyMove)
    }

    /// The whole game, with its first grid and its moves, as a dict that is fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::to_dict(py, &self.0.snapshot())
    }

    /// The game that `to_dict()` gave `data` for, in this release or an earlier one.
    ///
    /// It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
    #[classmethod]
    fn from_dict(_class: &Bound<'_, PyType>, data: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(Locked::new(stored::from_dict(data)?)))
    }

    /// An independent game in the same state, with the same refills to come.
    fn copy(&self) -> Self {
        self.snapshot().into()
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __str__(&self) -> String {
        self.0.with(|game| game.any_grid().display())
    }

    fn __repr__(&self) -> String {
        self.0.with(|game| {
            let (mode, shape, score) = (game.mode().name(), game.shape(), game.score());
            let left = message!("moves", count = game.moves_left());
            format!("<Crush: {mode} {shape}, score {score}, {left} left>")
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let game = self.snapshot();
        let AnyGrid::Numbers(start) = game.start() else {
            return stored::reduce(py, "_LevelGame", (stored::to_dict(py, &game)?,));
        };
        let (mode, candies) = (game.mode().name(), game.candies().count());
        let start = (start.compact(), game.moves_left() + game.history().len(), game.start_score());
        stored::reduce(
            py,
            "Crush",
            (mode, candies, game.seed(), start, stored_line(game.history())),
        )
    }

    #[staticmethod]
    fn _from_state(
        mode: Mode,
        candies: Int,
        seed: Seed,
        start: (Grid, Int, Int),
        history: &Bound<'_, PyList>,
    ) -> PyResult<Self> {
        let (grid, moves, score) = start;
        let setup = Setup::on_grid(grid, candies.0, moves.0, mode)?;
        let (score, line) = (score.at_least(0, "the score")? as u64, restored_line(history)?);
        LongCall::quiet().run(history.py(), |job| {
            let mut game = setup.start(seed.0).with_start_score(score);
            for swap in line {
                job.checkpoint()?;
                game.play(swap)?;
            }
            Ok(game.into())
        })
    }
}

/// What a level's game is called in a pickle, which holds its dict.
#[pyclass(frozen, module = "pokercrush._core.crush", name = "_LevelGame")]
pub struct PyLevelGame;

#[pymethods]
impl PyLevelGame {
    #[staticmethod]
    fn _from_state(data: &Bound<'_, PyAny>) -> PyResult<PyCrush> {
        stored::from_dict::<Game>(data).map(PyCrush::from)
    }
}

/// A classic game whose grid `moves` moves can empty, and fewer cannot.
///
/// `moves` is from 1 to 5 and `size` from 4 to 6; five moves need a size of 5. The numbers go up
/// to `candies`, and not all need appear. A seed gives the same puzzle within a release. Following
/// the hints solves it.
#[pyfunction]
#[pyo3(
    signature = (moves=Int(3), size=Int(5), candies=Int(4), *, seed=None),
    text_signature = "(moves=3, size=5, candies=4, *, seed=None)"
)]
pub fn puzzle(
    py: Python<'_>,
    moves: Int,
    size: Int,
    candies: Int,
    seed: Option<Seed>,
) -> PyResult<PyCrush> {
    let seed = seed_or_fresh(seed)?;
    let game =
        LongCall::quiet().run(py, |job| crush::puzzle(moves.0, size.0, candies.0, seed, job));
    game.map(PyCrush::from)
}
