//! The cards of one seat.

use std::fmt;
use std::ops::Deref;

use crate::cards::{Card, CardSet, Cards};
use crate::error::{Error, Result, refuse};

/// Up to seven distinct cards in an order, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Few {
    cards: [Card; Self::MOST],
    len: u8,
}

impl Few {
    /// The most that it holds.
    pub const MOST: usize = 7;

    #[inline]
    pub(super) fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }

    /// The cards, by value.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        self[..].iter().copied()
    }

    /// The cards as a set.
    #[inline]
    pub fn set(&self) -> CardSet {
        self.iter().collect()
    }

    /// Without the cards of `removed`.
    #[must_use]
    pub fn without(&self, removed: CardSet) -> Self {
        self.iter().filter(|&card| !removed.contains(card)).collect()
    }
}

impl Deref for Few {
    type Target = [Card];
    #[inline]
    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

/// For a part of one seat's cards. Those from a user go through `try_from`.
impl FromIterator<Card> for Few {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut few = Self::default();
        cards.into_iter().for_each(|card| few.push(card));
        few
    }
}

impl TryFrom<Cards> for Few {
    type Error = Error;

    fn try_from(cards: Cards) -> Result<Self> {
        if cards.len() > Self::MOST {
            refuse!(IllegalMove, "a player holds at most seven cards, not {}", cards.len());
        }
        Ok(cards.iter().collect())
    }
}

impl From<Few> for Cards {
    fn from(few: Few) -> Self {
        few[..].into()
    }
}

impl fmt::Display for Few {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cards::from(*self).fmt(out)
    }
}
