//! A deck that is shuffled and dealt.

use super::{Card, CardSet, Cards, Rank};
use crate::error::{Result, refuse};
use crate::rng::{Rng, Stream};

/// The cards left to deal, top card first.
///
/// ```
/// use pokercrush::cards::Deck;
///
/// let mut deck = Deck::shuffled(Deck::cards_of_size(32)?, 1);
/// let hand = deck.deal(5)?;
/// assert_eq!((hand.len(), deck.cards().len()), (5, 27));
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Deck {
    cards: Cards,
    seed: u64,
    shuffles: u64,
}

impl Deck {
    /// The cards of the deck of 52, 36 or 32.
    pub fn cards_of_size(size: i64) -> Result<CardSet> {
        Ok(CardSet::from_rank_up(match size {
            52 => Rank::TWO,
            36 => Rank::SIX,
            32 => Rank::SEVEN,
            _ => refuse!(Invalid, "a deck has 52, 36 or 32 cards, not {size}"),
        }))
    }

    /// The cards of `set`, by index.
    pub fn unshuffled(set: CardSet, seed: u64) -> Self {
        Self::stacked(Card::all().filter(|&card| set.contains(card)).collect(), seed, 0)
    }

    /// The cards of `set`, in the order that `seed` gives them.
    pub fn shuffled(set: CardSet, seed: u64) -> Self {
        let mut deck = Self::unshuffled(set, seed);
        deck.shuffle();
        deck
    }

    /// `cards` as they lie, in a deck whose `seed` has already served for `shuffles` shuffles.
    pub fn stacked(cards: Cards, seed: u64, shuffles: u64) -> Self {
        Self { cards, seed, shuffles }
    }

    /// Shuffles the cards that are left. Each shuffle has a stream of its own, so that a stored
    /// deck needs no generator state.
    pub fn shuffle(&mut self) {
        Rng::new(Stream::Shuffle(self.shuffles).of(self.seed)).shuffle(self.cards.as_mut_slice());
        self.shuffles = self.shuffles.wrapping_add(1);
    }

    /// Takes `count` cards from the top.
    pub fn deal(&mut self, count: usize) -> Result<Cards> {
        let Some(dealt) = self.cards.take_front(count) else {
            refuse!(IllegalMove, "cannot deal {count} cards: {} are left", self.cards.len());
        };
        Ok(dealt)
    }

    /// The cards that are left.
    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    /// The seed of its shuffles.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its seed, if that shuffles the cards of `full` into just this deck.
    pub fn seed_from(&self, full: CardSet) -> Option<u64> {
        (Self::shuffled(full, self.seed).cards == self.cards).then_some(self.seed)
    }

    /// Its seed, if a whole deck of that seed comes to this one by dealing alone.
    pub fn replay_seed(&self) -> Option<u64> {
        let sizes = [52, 36, 32].into_iter().flat_map(Self::cards_of_size);
        let mut whole = sizes.map(|full| Self::shuffled(full, self.seed));
        whole
            .any(|deck| deck.shuffles == self.shuffles && deck.cards.ends_with(&self.cards))
            .then_some(self.seed)
    }

    /// How often it has been shuffled.
    pub fn shuffles(&self) -> u64 {
        self.shuffles
    }
}
