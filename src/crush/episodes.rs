//! Games for a learning agent: numbered actions, episodes, and many games in step.

use super::game::{Game, State};
use super::grid::Grid;
use super::level::Goals;
use super::moves::Move;
use super::setup::Setup;
use super::streams;
use crate::error::{Result, refuse};
use crate::rng::fresh_seed;

/// The most cells in all the grids of a batch. Its games and arrays stay within about a gigabyte.
const MOST_CELLS: usize = 1 << 26;

/// Where the observations of some games go, one game after another.
pub struct Observations<'a> {
    /// Each grid, row by row. A level's has several planes.
    pub grids: &'a mut [i8],
    /// Each game's moves left.
    pub moves_left: &'a mut [i32],
    /// For each game, 1 for each legal action.
    pub masks: &'a mut [i8],
    /// Each game's [`Goals::to_array`], in a level.
    pub goals: &'a mut [i32],
}

impl Observations<'_> {
    /// Games must be written in order, since one may spill into the place of those after it.
    fn write(&mut self, place: usize, cells: usize, state: &State) {
        let actions = state.shape.actions();
        let mask = &mut self.masks[place * actions..];
        state.position.observe(&mut self.grids[place * cells..], mask);
        self.moves_left[place] = state.moves_left as i32;
        if state.moves_left == 0 {
            mask[..actions].fill(0);
        }
        if !self.goals.is_empty()
            && let Some(position) = state.position.in_level()
        {
            let goals = position.goals().to_array().map(u32::cast_signed);
            self.goals[place * Goals::COUNT..][..Goals::COUNT].copy_from_slice(&goals);
        }
    }
}

/// The seeds of one environment's episodes: the given one, then those derived from it.
#[derive(Clone, Copy, Debug)]
struct Seeds {
    /// The seed of the first episode.
    first: u64,
    /// How many episodes have followed it.
    later: u64,
}

impl Seeds {
    /// The seeds after a reset with `seed`, or with none.
    fn after(before: Option<Self>, seed: Option<u64>) -> Result<Self> {
        Ok(match (seed, before) {
            (None, Some(seeds)) => seeds.next(),
            _ => Self { first: seed.map_or_else(fresh_seed, Ok)?, later: 0 },
        })
    }

    fn next(self) -> Self {
        Self { later: self.later.wrapping_add(1), ..self }
    }

    fn current(self) -> u64 {
        streams::episode(self.first, self.later)
    }
}

/// What a step gave one game.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepOutcome {
    /// The points, which are the reward.
    pub points: u32,
    /// Whether the game is over.
    pub is_over: bool,
    /// Whether the episode has had all the steps that it was allowed.
    pub is_cut_short: bool,
}

/// One game of an environment, in plain parts.
pub struct SavedEpisode {
    /// The seed of the first episode.
    pub first_seed: u64,
    /// How many episodes have followed it.
    pub later_episodes: u64,
    /// The game. In a vector it has no history.
    pub game: Game,
    /// How many of its moves have drawn refills.
    pub played: usize,
    /// Whether a step has told of its end.
    pub has_ended: bool,
}

/// A lone game keeps its history, for its user to look at. Many would fill the memory.
#[derive(Clone, Debug)]
enum Playing {
    Recorded(Game),
    Bare(State),
}

#[derive(Clone, Debug)]
struct Episode {
    seeds: Seeds,
    playing: Playing,
    /// Whether a step has told of its end, so that a vector's next step restarts it.
    has_ended: bool,
}

impl Episode {
    fn start(setup: &Setup, seeds: Seeds, in_vector: bool) -> Self {
        let state = setup.first_state(seeds.current());
        let playing =
            if in_vector { Playing::Bare(state) } else { Playing::Recorded(Game::new(state)) };
        Self { seeds, playing, has_ended: false }
    }

    fn state(&self) -> &State {
        match &self.playing {
            Playing::Recorded(game) => game.state(),
            Playing::Bare(state) => state,
        }
    }

    /// Plays one step. The episode is cut short once it has only `spare_moves` left.
    fn attempt(&mut self, swap: Move, spare_moves: Option<usize>) -> StepOutcome {
        let is_cut_short = spare_moves.is_some_and(|spare| self.state().moves_left <= spare + 1);
        let points = match &mut self.playing {
            Playing::Recorded(game) => game.attempt(swap),
            Playing::Bare(state) => state.attempt(swap),
        };
        let is_over = self.state().ending().is_some();
        self.has_ended = is_over || is_cut_short;
        StepOutcome { points: points.unwrap_or(0), is_over, is_cut_short }
    }
}

/// Games of one kind, each with episodes of its own.
#[derive(Clone, Debug)]
pub struct Episodes {
    setup: Setup,
    /// `None` for a lone game, which waits for a reset when it ends.
    vector_size: Option<usize>,
    /// The move of each action.
    moves: Vec<Move>,
    /// Empty until the first reset.
    games: Vec<Episode>,
}

impl Episodes {
    /// A vector of so many games, or with `None` a lone one.
    pub fn new(setup: Setup, vector_size: Option<usize>) -> Result<Self> {
        let shape = setup.shape();
        let most = MOST_CELLS / shape.rows().max(shape.cols()).max(8).pow(2) / setup.planes();
        if vector_size.is_some_and(|size| size > most) {
            refuse!(Limit, "a vector of {shape} grids is limited to {most} environments");
        }
        if setup.moves() == 0 {
            refuse!(Invalid, "an environment needs at least 1 move");
        }
        Ok(Self { setup, vector_size, moves: shape.moves().collect(), games: Vec::new() })
    }

    /// How many games it has.
    fn count(&self) -> usize {
        self.vector_size.unwrap_or(1)
    }

    /// Refuses if it has never been reset.
    pub fn check_started(&self) -> Result<()> {
        if self.games.is_empty() {
            refuse!(IllegalMove, "the environment has no game yet: call reset() first");
        }
        Ok(())
    }

    fn check_count(&self, found: usize, what: &str) -> Result<()> {
        if found != self.count() {
            refuse!(
                Invalid,
                "{what} must be one for each environment: {}, not {found}",
                self.count()
            );
        }
        Ok(())
    }

    /// Starts a new episode in each game that is `chosen`, from its seed, and on `grid` if given.
    pub fn reset(
        &mut self,
        seeds: &[Option<u64>],
        chosen: &[bool],
        grid: Option<Grid>,
    ) -> Result<()> {
        self.check_count(seeds.len(), "the seeds")?;
        self.check_count(chosen.len(), "the flags of reset_mask")?;
        if chosen.contains(&false) {
            self.check_started()?;
        }
        let given = grid.map(|grid| self.setup.with_grid(grid)).transpose()?;
        let setup = given.as_ref().unwrap_or(&self.setup);
        let games = (0..self.count()).map(|place| match self.games.get(place) {
            Some(game) if !chosen[place] => Ok(game.clone()),
            game => {
                let seeds = Seeds::after(game.map(|game| game.seeds), seeds[place])?;
                Ok(Episode::start(setup, seeds, self.vector_size.is_some()))
            }
        });
        self.games = games.collect::<Result<_>>()?;
        Ok(())
    }

    /// Plays one action in each game, and tells `note` each outcome. In a vector, a game that
    /// has ended, or has had `most_steps`, ignores its action and starts again.
    pub fn step(
        &mut self,
        actions: &[i64],
        most_steps: Option<usize>,
        mut note: impl FnMut(usize, StepOutcome),
    ) -> Result<()> {
        // Every step costs one move, so the moves left count the steps.
        let spare_moves = most_steps.and_then(|steps| self.setup.moves().checked_sub(steps));
        self.check_started()?;
        self.check_count(actions.len(), "the actions")?;
        let restarts = |game: &Episode| game.has_ended && self.vector_size.is_some();
        for (game, &action) in self.games.iter().zip(actions) {
            if action as u64 >= self.moves.len() as u64 && !restarts(game) {
                Move::from_action(action, self.setup.shape())?;
            }
        }
        for (place, (game, &action)) in self.games.iter_mut().zip(actions).enumerate() {
            if restarts(game) {
                *game = Episode::start(&self.setup, game.seeds.next(), true);
                note(place, StepOutcome::default());
            } else {
                note(place, game.attempt(self.moves[action as usize], spare_moves));
            }
        }
        Ok(())
    }

    /// The seed from which each game's episodes derive. There are none before the first reset.
    pub fn first_seeds(&self) -> Vec<u64> {
        self.games.iter().map(|game| game.seeds.first).collect()
    }

    /// Writes what an agent sees of each game.
    pub fn observe(&self, mut out: Observations) {
        let cells = self.setup.planes() * self.setup.shape().area();
        for (place, game) in self.games.iter().enumerate() {
            out.write(place, cells, game.state());
        }
    }

    /// A copy of each game, with what [`Self::restore`] needs beside it.
    pub fn save(&self) -> Vec<SavedEpisode> {
        let save = |episode: &Episode| {
            let game = match &episode.playing {
                Playing::Recorded(game) => game.clone(),
                Playing::Bare(state) => Game::new(State { played: 0, ..state.clone() }),
            };
            let Seeds { first: first_seed, later: later_episodes } = episode.seeds;
            let (played, has_ended) = (episode.state().played, episode.has_ended);
            SavedEpisode { first_seed, later_episodes, game, played, has_ended }
        };
        self.games.iter().map(save).collect()
    }

    /// Takes the games that [`Self::save`] gave.
    pub fn restore(&mut self, saved: Vec<SavedEpisode>) -> Result<()> {
        if !saved.is_empty() {
            self.check_count(saved.len(), "the stored games")?;
        }
        let restore = |saved| {
            let SavedEpisode { first_seed: first, later_episodes: later, game, played, has_ended } =
                saved;
            let setup = &self.setup;
            if (game.mode(), game.candies(), game.level())
                != (setup.mode(), setup.candies(), setup.level())
                || played.saturating_add(game.moves_left()) > setup.moves()
            {
                refuse!(Invalid, "a stored game does not belong to this environment");
            }
            if game.level().is_none() {
                setup.with_grid(game.grid())?;
            }
            let playing = match self.vector_size {
                Some(_) => Playing::Bare(State { played, ..game.state().clone() }),
                None => Playing::Recorded(game),
            };
            Ok(Episode { seeds: Seeds { first, later }, playing, has_ended })
        };
        self.games = saved.into_iter().map(restore).collect::<Result<_>>()?;
        Ok(())
    }
}
