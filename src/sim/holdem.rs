//! Many deals of Hold'em. It shuffles only the cards that are dealt, and ranks in vector lanes.

use super::run::{Seats, Simulation};
use crate::cards::{Card, CardSet, Deck, Rank, Suit};
use crate::error::Result;
use crate::eval::Rules;
use crate::parallel::Job;
use crate::poker::{BOARD_SIZE, Holdem, Players};
use crate::rng::Rng;

const ROWS_PER_BATCH: usize = 1536;

/// The set of `cards`. A table beats the shifts here.
#[inline(always)]
pub(super) fn set_of(cards: &[Card]) -> CardSet {
    static SETS: [CardSet; 256] = {
        let (mut sets, mut index) = ([CardSet::EMPTY; 256], 0);
        while let Some(rank) = Rank::new(index / 4) {
            sets[index] = CardSet::of(Card::new(rank, Suit::ALL[index % 4]));
            index += 1;
        }
        sets
    };
    cards.iter().fold(CardSet::EMPTY, |set, card| set | SETS[usize::from(card.index())])
}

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

    /// Writes the `HOLE` cards of each seat of each game, in order and as a set, and its board.
    fn deal<const HOLE: usize>(
        &self,
        seeds: &[u64],
        holes: &mut [Card],
        own: &mut [CardSet],
        boards: &mut [CardSet],
    ) {
        let (players, size) = (self.players, self.unshuffled.cards().len());
        let mut fresh = [Card::default(); 52];
        fresh[..size].copy_from_slice(self.unshuffled.cards());
        let holes = holes.as_chunks_mut::<HOLE>().0.chunks_exact_mut(players);
        let sets = own.chunks_exact_mut(players).zip(boards.chunks_exact_mut(players));
        for ((&seed, holes), (own, boards)) in seeds.iter().zip(holes).zip(sets) {
            let mut deck = fresh;
            Rng::new(seed).shuffle_front(&mut deck[..size], players * HOLE + BOARD_SIZE);
            let board = set_of(&deck[players * HOLE..][..BOARD_SIZE]);
            for (seat, hole) in deck.as_chunks::<HOLE>().0[..players].iter().enumerate() {
                (holes[seat], own[seat], boards[seat]) = (*hole, set_of(hole), board);
            }
        }
    }
}

impl Simulation for HoldemGames {
    type Outcomes = Seats;

    fn batch_size(&self) -> usize {
        ROWS_PER_BATCH / self.players
    }

    fn play(&self, _job: &Job, seeds: &[u64], outcomes: &mut Seats) -> Result<()> {
        let rows = seeds.len() * self.players;
        let mut own = [CardSet::EMPTY; ROWS_PER_BATCH];
        let mut boards = [CardSet::EMPTY; ROWS_PER_BATCH];
        let (own, boards) = (&mut own[..rows], &mut boards[..rows]);
        outcomes.holes.resize(rows * self.rules.hole_size(), Card::default());
        match self.rules.hole_size() {
            2 => self.deal::<2>(seeds, &mut outcomes.holes, own, boards),
            3 => self.deal::<3>(seeds, &mut outcomes.holes, own, boards),
            4 => self.deal::<4>(seeds, &mut outcomes.holes, own, boards),
            5 => self.deal::<5>(seeds, &mut outcomes.holes, own, boards),
            _ => self.deal::<{ Rules::MAX_HOLE }>(seeds, &mut outcomes.holes, own, boards),
        }
        outcomes.rank(self.rules, own, boards);
        Ok(())
    }
}
