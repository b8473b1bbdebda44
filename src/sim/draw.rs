//! Many deals of five-card draw.

use std::sync::OnceLock;

use super::run::{Seats, Simulation, in_game};
use super::strategy::{BuiltIn, Strategy};
use crate::cards::{Cards, Deck};
use crate::error::Result;
use crate::eval::{Need, Rules};
use crate::odds::Adviser;
use crate::parallel::Job;
use crate::poker::{FiveCardDraw, Hand, Players, keep_discard};

/// A built-in way to discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawStrategy {
    /// Throws nothing.
    Stand,
    /// Throws what [`keep_discard`] does.
    Keep,
    /// Throws what does best against one opponent, by the quick estimate that advice starts from.
    Advised,
}

impl BuiltIn for DrawStrategy {
    const GAME: &str = "draw";
    const ALL: &[(&str, Self)] =
        &[("stand", Self::Stand), ("keep", Self::Keep), ("advised", Self::Advised)];
}

impl DrawStrategy {
    /// What it throws from a `hand` of five cards.
    pub fn discard(self, hand: &Hand) -> Result<Cards> {
        Ok(match self {
            Self::Stand => Cards::default(),
            Self::Keep => keep_discard(hand),
            Self::Advised => adviser(hand.rules())?.best_discard(hand),
        })
    }
}

/// One adviser serves every run under its rules, and every call of the strategy as a function.
fn adviser(rules: Rules) -> Result<&'static Adviser> {
    static ADVISERS: [OnceLock<Result<Adviser>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    ADVISERS[rules as usize].get_or_init(|| Adviser::new(rules, 1)).as_ref().map_err(Clone::clone)
}

/// Deals at one table, with a strategy for each seat.
pub struct DrawGames<F> {
    rules: Rules,
    seats: Vec<Strategy<DrawStrategy, F>>,
}

impl<F: Fn(&Hand) -> Result<Cards>> DrawGames<F> {
    /// A function among the `seats` sees its own hand and nothing else.
    pub fn new(rules: Rules, seats: Vec<Strategy<DrawStrategy, F>>) -> Result<Self> {
        FiveCardDraw::check_players(&Players::Numbered(seats.len()), rules)?;
        rules.require("simulate", &[Need::WholePot])?;
        Ok(Self { rules, seats })
    }

    fn play_one(&self, seed: u64, outcomes: &mut Seats) -> Result<()> {
        let deck = Deck::shuffled(self.rules.deck(), seed);
        let mut game = FiveCardDraw::new(Players::Numbered(self.seats.len()), self.rules, deck)?;
        for (seat, strategy) in self.seats.iter().enumerate() {
            let thrown = match strategy {
                Strategy::BuiltIn(strategy) => strategy.discard(&game.hands()[seat]),
                Strategy::Custom(discard) => discard(&game.hands()[seat]),
            };
            let drawn = thrown
                .and_then(|thrown| game.discard(&thrown))
                .map_err(|error| error.at(format_args!("seat {seat}")))?;
            outcomes.drawn.push(drawn.len() as u8);
            outcomes.strengths.push(game.hands()[seat].strength());
        }
        Ok(())
    }
}

impl<F: Fn(&Hand) -> Result<Cards> + Sync> Simulation for DrawGames<F> {
    type Outcomes = Seats;

    fn batch_size(&self) -> usize {
        use DrawStrategy::{Keep, Stand};
        let quick = self.seats.iter().all(|seat| matches!(seat, Strategy::BuiltIn(Stand | Keep)));
        if quick { 128 } else { 4 }
    }

    fn play(&self, _job: &Job, seeds: &[u64], outcomes: &mut Seats) -> Result<()> {
        outcomes.drawn.clear();
        outcomes.strengths.clear();
        seeds.iter().try_for_each(|&seed| {
            self.play_one(seed, outcomes).map_err(|error| in_game(seed, error))
        })
    }
}
