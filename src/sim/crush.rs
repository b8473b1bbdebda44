//! Many games of Number Crush.

use super::run::{Simulation, in_game};
use super::strategy::{BuiltIn, Strategy};
use crate::crush::{Game, Move, Setup, hint, streams};
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::rng::Rng;

/// Up to this many cells, a random or greedy move is too quick to be worth a checkpoint.
const QUICK_AREA: usize = 256;

/// A built-in way to play Number Crush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrushStrategy {
    /// Any legal swap.
    Random,
    /// The first of the highest-scoring swaps, or a random one when none scores.
    Greedy,
    /// The hint.
    Search,
}

impl BuiltIn for CrushStrategy {
    const GAME: &str = "crush";
    const ALL: &[(&str, Self)] =
        &[("random", Self::Random), ("greedy", Self::Greedy), ("search", Self::Search)];
}

impl CrushStrategy {
    /// Its move in `game`. Chance comes from `seed` and the game, so the choice repeats.
    pub fn choose(self, game: &Game, seed: u64, job: &Job) -> Result<Move> {
        let random = || {
            let legal = game.legal_moves();
            // A level is played alike whatever its moves, so that `difficulty` needs one game.
            let moment =
                if game.level().is_some() { game.score() } else { game.moves_left() as u64 };
            let mut rng = Rng::new(streams::random_swap(seed, moment));
            (!legal.is_empty()).then(|| legal[rng.below(legal.len())])
        };
        let choice = match self {
            Self::Random => random(),
            Self::Greedy => game.greedy().or_else(random),
            Self::Search => hint(game, job)?,
        };
        let Some(swap) = choice else {
            refuse!(IllegalMove, "the game is over: there is no move to choose");
        };
        Ok(swap)
    }
}

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrushOutcome {
    /// The points.
    pub score: u64,
    /// How many moves were played.
    pub moves: usize,
    /// Whether the grid is empty.
    pub cleared: bool,
    /// Whether the goals of a level are met.
    pub won: bool,
}

/// Games of one setup, played by one strategy.
pub struct CrushGames<F> {
    /// What each game is made from.
    pub setup: Setup,
    /// A function gets a copy of the game, with no history and the refills of another seed.
    pub strategy: Strategy<CrushStrategy, F>,
}

impl<F: Fn(Game) -> Result<Move>> CrushGames<F> {
    fn is_quick(&self) -> bool {
        matches!(self.strategy, Strategy::BuiltIn(CrushStrategy::Random | CrushStrategy::Greedy))
            && self.setup.shape().area() <= QUICK_AREA
    }

    pub(super) fn play_one(&self, job: &Job, seed: u64) -> Result<CrushOutcome> {
        let (mut game, mut moves) = (self.setup.start(seed), 0);
        while !game.is_over() {
            let seen_seed = streams::shown_copy(seed, moves);
            moves += 1;
            if moves % 32 == 0 || !self.is_quick() {
                job.checkpoint()?;
            }
            let swap = match &self.strategy {
                Strategy::BuiltIn(strategy) => strategy.choose(&game, seen_seed, job),
                Strategy::Custom(choose) => choose(game.detached(seen_seed)),
            };
            swap.and_then(|swap| game.play(swap))
                .map_err(|error| error.at(format_args!("move {moves}")))?;
        }
        Ok(CrushOutcome {
            score: game.score(),
            moves,
            cleared: game.is_cleared(),
            won: game.is_won(),
        })
    }
}

impl<F: Fn(Game) -> Result<Move> + Sync> Simulation for CrushGames<F> {
    type Outcomes = Vec<CrushOutcome>;

    fn batch_size(&self) -> usize {
        if self.is_quick() { 16 } else { 1 }
    }

    fn play(&self, job: &Job, seeds: &[u64], outcomes: &mut Self::Outcomes) -> Result<()> {
        outcomes.clear();
        for &seed in seeds {
            outcomes.push(self.play_one(job, seed).map_err(|error| in_game(seed, error))?);
        }
        Ok(())
    }
}
