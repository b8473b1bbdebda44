//! Many deals of Hold'em. It shuffles only the cards that are dealt, and ranks in vector lanes.

use super::run::{Seats, Simulation};
use crate::cards::{Card, CardSet, Deck};
use crate::error::Result;
use crate::eval::{Rules, rank_hands};
use crate::parallel::Job;
use crate::poker::{BOARD_SIZE, Holdem, Players};
use crate::rng::Rng;

const ROWS_PER_BATCH: usize = 1536;

/// Deals at one table.
pub struct HoldemGames {
    rules: Rules,
    players: usize,
    unshuffled: Deck,
}

impl HoldemGames {
    /// The deals of [`Holdem`] for so many `players`.
    pub fn new(rules: Rules, players: usize) -> Result<Self> {
        Holdem::check_players(&Players::Numbered(players), rules)?;
        Ok(Self { rules, players, unshuffled: Deck::unshuffled(rules.deck(), 0) })
    }
}

impl Simulation for HoldemGames {
    type Outcomes = Seats;

    fn batch_size(&self) -> usize {
        ROWS_PER_BATCH / self.players
    }

    fn play(&self, _job: &Job, seeds: &[u64], outcomes: &mut Seats) -> Result<()> {
        let (fresh, hole_size) = (self.unshuffled.cards(), self.rules.hole_size());
        let (rows, held) = (seeds.len() * self.players, self.players * hole_size);
        let mut own = [CardSet::EMPTY; ROWS_PER_BATCH];
        let mut boards = [CardSet::EMPTY; ROWS_PER_BATCH];
        let deck = &mut [Card::default(); 52][..fresh.len()];
        outcomes.holes.clear();
        for (&seed, boards) in seeds.iter().zip(boards.chunks_exact_mut(self.players)) {
            deck.copy_from_slice(fresh);
            Rng::new(seed).shuffle_front(deck, held + BOARD_SIZE);
            outcomes.holes.extend_from_slice(&deck[..held]);
            boards.fill(deck[held..][..BOARD_SIZE].iter().copied().collect());
        }
        for (own, hole) in own.iter_mut().zip(outcomes.holes.chunks_exact(hole_size)) {
            *own = hole.iter().copied().collect();
        }
        outcomes.strengths.resize(rows, 0);
        rank_hands(self.rules, &own[..rows], &boards[..rows], &mut outcomes.strengths);
        Ok(())
    }
}
