//! The saved states of a deck and of the two poker games.

use serde::{Deserialize, Serialize};

use super::Savable;
use crate::cards::{Cards, Deck};
use crate::error::Result;
use crate::eval::Rules;
use crate::parallel::Job;
use crate::poker::{FiveCardDraw, Hand, Holdem, Players};

/// The cards that are left, and what its later shuffles follow from.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckState {
    seed: u64,
    shuffles: u64,
    cards: Cards,
}

impl Savable for Deck {
    const KIND: &'static str = "deck";
    type State = DeckState;

    fn to_state(&self) -> DeckState {
        DeckState { seed: self.seed(), shuffles: self.shuffles(), cards: *self.cards() }
    }

    fn from_state(state: DeckState, _job: &Job) -> Result<Self> {
        Ok(Self::stacked(state.cards, state.seed, state.shuffles))
    }
}

/// The deck as it lay before the deal, and the cards dealt from it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HoldemState {
    seed: u64,
    rules: Rules,
    players: Players,
    deck: Cards,
    hands: Vec<Cards>,
    board: Cards,
}

impl Savable for Holdem {
    const KIND: &'static str = "holdem";
    type State = HoldemState;

    fn to_state(&self) -> HoldemState {
        HoldemState {
            seed: self.deck().seed(),
            rules: self.rules(),
            players: self.players().clone(),
            deck: *self.deck().cards(),
            hands: self.hands(),
            board: self.board(),
        }
    }

    fn from_state(state: HoldemState, _job: &Job) -> Result<Self> {
        let deck = Deck::stacked(state.deck, state.seed, 0);
        let mut game = Self::new(state.players, state.rules, deck)?;
        while game.board().len() < state.board.len() && !game.is_over() {
            game.deal_street()?;
        }
        Ok(game)
    }
}

/// The deck as it lay before the deal, what each seat that has drawn threw, and the hands now.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrawState {
    seed: u64,
    rules: Rules,
    players: Players,
    deck: Cards,
    discards: Vec<Cards>,
    hands: Vec<Cards>,
}

impl Savable for FiveCardDraw {
    const KIND: &'static str = "draw";
    type State = DrawState;

    fn to_state(&self) -> DrawState {
        DrawState {
            seed: self.deck().seed(),
            rules: self.rules(),
            players: self.players().clone(),
            deck: *self.deck().cards(),
            discards: self.discards().to_vec(),
            hands: self.hands().iter().map(Hand::cards).collect(),
        }
    }

    fn from_state(state: DrawState, _job: &Job) -> Result<Self> {
        let deck = Deck::stacked(state.deck, state.seed, 0);
        let mut game = Self::new(state.players, state.rules, deck)?;
        for (seat, cards) in state.discards.iter().enumerate() {
            game.discard(cards).map_err(|error| error.at(format!("discards[{seat}]")))?;
        }
        Ok(game)
    }
}
