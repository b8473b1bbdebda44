//! A game: its grid, score, moves and history, in any mode.

use super::grid::{Candies, Grid, Shape};
use super::level::{Level, LevelPosition};
use super::moves::Move;
use super::position::Position;
use super::setup::{Mode, Setup};
use super::streams;
use super::turn::{AnyGrid, Before, Refill};
use crate::error::{Result, decline};
use crate::language::{Message, message};

/// A game keeps its state once in so many moves. Undoing replays the moves since then.
const MOVES_PER_SAVE: usize = 16;

/// A game at one moment, without its history.
#[derive(Clone, Debug)]
pub(super) struct State {
    pub position: Box<dyn Position>,
    pub shape: Shape,
    pub mode: Mode,
    pub level: Option<Level>,
    pub candies: Candies,
    pub seed: u64,
    pub played: usize,
    pub moves_left: usize,
    pub score: u64,
}

impl State {
    /// The key of the message that says why the game has ended, if it has.
    pub fn ending(&self) -> Option<&'static str> {
        if self.moves_left == 0 && !self.is_won() {
            Some("ending-no-moves")
        } else {
            self.position.dead_end()
        }
    }

    fn is_won(&self) -> bool {
        self.position.in_level().is_some_and(LevelPosition::is_won)
    }

    fn any_grid(&self) -> AnyGrid {
        match self.position.in_level() {
            Some(position) => AnyGrid::Level(position.standing().grid),
            None => AnyGrid::Numbers(self.position.grid()),
        }
    }

    fn refill_seed(&self) -> u64 {
        streams::refills(self.seed, self.played)
    }

    fn count_move(&mut self, points: u32) -> u32 {
        self.played += 1;
        self.moves_left -= 1;
        self.score += u64::from(points);
        points
    }

    fn reason_for_ending(&self) -> Option<Message> {
        let key = self.ending()?;
        Some(message!(if self.position.is_cleared() { "ending-emptied" } else { key }))
    }

    fn check_not_over(&self) -> Result<()> {
        let Some(reason) = self.reason_for_ending() else { return Ok(()) };
        decline!("game-over", reason = reason)
    }

    fn play(&mut self, swap: Move) -> Result<u32> {
        self.check_not_over()?;
        let points = self.position.play(swap, self.refill_seed())?;
        Ok(self.count_move(points))
    }

    /// An agent's move: an illegal one gives `None`, costs a move and changes nothing else.
    pub fn attempt(&mut self, swap: Move) -> Option<u32> {
        if self.ending().is_some() {
            return None;
        }
        let points = self.position.try_play(swap, self.refill_seed());
        self.moves_left -= usize::from(points.is_none());
        points.map(|points| self.count_move(points))
    }
}

/// A game of Number Crush.
///
/// ```
/// use pokercrush::crush::{Direction, Grid, Mode, Move, Setup};
///
/// let grid = Grid::from_rows(&[vec![2, 1, 3], vec![3, 2, 4], vec![2, 4, 3]])?;
/// let mut game = Setup::on_grid(grid, 4, 5, Mode::Classic)?.start(1);
/// // The swap lines up three twos in the first column.
/// assert_eq!(game.play(Move::new(1, 0, Direction::Right)?)?, 6);
/// assert_eq!(game.moves_left(), 4);
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    now: State,
    history: Vec<Move>,
    /// The states after 0, [`MOVES_PER_SAVE`], twice as many... moves of the history.
    saves: Vec<State>,
}

impl Game {
    pub(super) fn new(now: State) -> Self {
        // Growing a vector takes a lock in the allocator, on which a simulation's threads queue.
        let room = now.moves_left.min(4 * MOVES_PER_SAVE);
        let mut saves = Vec::with_capacity(1 + room / MOVES_PER_SAVE);
        saves.push(now.clone());
        Self { saves, now, history: Vec::with_capacity(room) }
    }

    pub(super) fn state(&self) -> &State {
        &self.now
    }

    /// The seed of its grid and refills.
    pub fn seed(&self) -> u64 {
        self.now.seed
    }

    /// Its seed, if that draws the grid on which this game began.
    pub fn replay_seed(&self) -> Option<u64> {
        let size = (self.shape().rows() as i64, self.shape().cols() as i64);
        let setup = match self.level() {
            Some(level) => Setup::on_level(level.clone(), None),
            None => Setup::random(size, self.candies().count().into(), 0, self.mode()),
        };
        let drawn = setup.ok()?.first_state(self.seed()).any_grid();
        (drawn == self.start() && self.start_score() == 0).then_some(self.seed())
    }

    /// Its level, if it has one.
    pub fn level(&self) -> Option<&Level> {
        self.now.level.as_ref()
    }

    /// Where it stands in its level, if it has one.
    pub fn in_level(&self) -> Option<&dyn LevelPosition> {
        self.now.position.in_level()
    }

    /// The same, before the first move of its history.
    pub fn start_in_level(&self) -> Option<&dyn LevelPosition> {
        self.saves[0].position.in_level()
    }

    /// Whether it has met the goals of a level.
    pub fn is_won(&self) -> bool {
        self.now.is_won()
    }

    /// Its rules.
    pub fn mode(&self) -> Mode {
        self.now.mode
    }

    /// The numbers that it draws.
    pub fn candies(&self) -> Candies {
        self.now.candies
    }

    /// The shape of its grid.
    pub fn shape(&self) -> Shape {
        self.now.shape
    }

    /// The grid before the first move of its history.
    pub fn start(&self) -> AnyGrid {
        self.saves[0].any_grid()
    }

    /// The score before the first move of its history: 0, unless it was [`Self::detached`].
    pub fn start_score(&self) -> u64 {
        self.saves[0].score
    }

    /// The grid now, with all that a level's cells hold.
    pub fn any_grid(&self) -> AnyGrid {
        self.now.any_grid()
    }

    /// The numbers of the grid now.
    pub fn grid(&self) -> Grid {
        self.now.position.grid()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// The moves played so far.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// How many moves may still be played.
    pub fn moves_left(&self) -> usize {
        self.now.moves_left
    }

    /// Whether the grid is empty.
    pub fn is_cleared(&self) -> bool {
        self.now.position.is_cleared()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.now.ending().is_some()
    }

    /// Why the game has ended, if it has.
    pub fn ending(&self) -> Option<Message> {
        self.now.reason_for_ending()
    }

    /// Refuses a game that has ended.
    pub fn check_not_over(&self) -> Result<()> {
        self.now.check_not_over()
    }

    /// Whether the solver plays it: it cannot foresee refills.
    pub fn is_solvable(&self) -> bool {
        self.mode() == Mode::Classic
    }

    /// Each legal swap once, in action order. None once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_over() { Vec::new() } else { self.now.position.legal_moves() }
    }

    /// The first of the highest-scoring swaps, if one scores. Arcade mode counts one wave, and a
    /// level what that wave does for its goals.
    pub fn greedy(&self) -> Option<Move> {
        if self.is_over() { None } else { self.now.position.greedy() }
    }

    /// Where the next move's new numbers come from, unless the game is classic.
    pub fn refill(&self) -> Option<Refill> {
        let refill = Refill { candies: self.candies(), seed: self.now.refill_seed() };
        (self.mode() != Mode::Classic).then_some(refill)
    }

    /// All that the next move depends on.
    pub fn before_move(&self) -> Before {
        match (self.in_level(), self.refill()) {
            (Some(position), Some(refill)) => Before::Level(position.standing(), refill),
            (_, refill) => Before::Numbers(self.grid(), refill),
        }
    }

    /// Plays `swap`, and returns its points.
    pub fn play(&mut self, swap: Move) -> Result<u32> {
        let points = self.now.play(swap)?;
        self.record(swap);
        Ok(points)
    }

    /// See [`State::attempt`]. A wasted move is not in the history, and cannot be undone.
    pub(super) fn attempt(&mut self, swap: Move) -> Option<u32> {
        self.now.attempt(swap).inspect(|_| self.record(swap))
    }

    fn record(&mut self, swap: Move) {
        self.history.push(swap);
        if self.history.len().is_multiple_of(MOVES_PER_SAVE) {
            self.saves.push(self.now.clone());
        }
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Result<Move> {
        let Some((&last, earlier)) = self.history.split_last() else {
            decline!("nothing-to-undo");
        };
        let save = earlier.len() / MOVES_PER_SAVE;
        let mut state = self.saves[save].clone();
        for &swap in &earlier[state.played..] {
            state.play(swap)?;
        }
        self.now = State { moves_left: self.now.moves_left + 1, ..state };
        self.saves.truncate(save + 1);
        self.history.pop();
        Ok(last)
    }

    /// The same grid, score and moves left, with no history and the refills of another seed.
    pub fn detached(&self, seed: u64) -> Self {
        Self::new(State { seed, played: 0, ..self.now.clone() })
    }

    /// The same grid and moves left, with no history and `score` points already made.
    pub fn with_start_score(self, score: u64) -> Self {
        Self::new(State { score, played: 0, ..self.now })
    }
}
