//! Distinct cards in an order.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::{Card, CardSet};
use crate::error::{Result, refuse};

/// A sequence of distinct cards. It needs no allocation, and reads as a slice.
///
/// ```
/// use pokercrush::cards::parse_cards;
///
/// let hole = parse_cards("king of diamonds, A♠")?;
/// assert_eq!(hole.to_string(), "Kd As");
/// assert!(hole.followed_by(parse_cards("As")?.iter()).is_err());
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Cards {
    cards: [Card; 52],
    len: u8,
    set: CardSet,
}

impl Default for Cards {
    fn default() -> Self {
        Self { cards: [Card::default(); 52], len: 0, set: CardSet::EMPTY }
    }
}

impl Cards {
    /// These cards, refused if one comes twice.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self> {
        Self::default().followed_by(cards)
    }

    /// Adds a card at the end.
    #[inline]
    pub fn push(&mut self, card: Card) -> Result<()> {
        if self.set.contains(card) {
            refuse!(DuplicateCard, "{card} (the {}) is used twice", card.name());
        }
        self.append(card);
        Ok(())
    }

    #[inline]
    fn append(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
        self.set |= CardSet::of(card);
    }

    /// These cards and then `more`, refused if one comes twice.
    pub fn followed_by(mut self, more: impl IntoIterator<Item = Card>) -> Result<Self> {
        more.into_iter().try_for_each(|card| self.push(card))?;
        Ok(self)
    }

    /// The cards of `set`, the highest rank first, and by suit within a rank.
    pub fn descending(set: CardSet) -> Self {
        set.iter().collect::<Self>().sorted()
    }

    /// The cards as a set.
    pub const fn set(&self) -> CardSet {
        self.set
    }

    /// Whether `wanted` has cards, and all of them are here.
    pub fn holds(&self, wanted: &Self) -> bool {
        !wanted.is_empty() && (wanted.set - self.set).is_empty()
    }

    /// The cards, by value.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        self[..].iter().copied()
    }

    /// In descending rank. Cards of one rank keep their order.
    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.as_mut_slice().sort_by_key(|card| Reverse(card.rank()));
        self
    }

    /// Without the cards of `removed`.
    #[must_use]
    pub fn without(&self, removed: CardSet) -> Self {
        self.iter().filter(|&card| !removed.contains(card)).collect()
    }

    /// Takes out the first `count` cards, if there are so many.
    pub(super) fn take_front(&mut self, count: usize) -> Option<Self> {
        let (front, len): (Self, _) = (self.get(..count)?.into(), self.len());
        self.cards.copy_within(count..len, 0);
        (self.len, self.set) = (self.len - front.len, self.set - front.set);
        Some(front)
    }

    /// For reordering only: the set must stay the same.
    pub(super) fn as_mut_slice(&mut self) -> &mut [Card] {
        &mut self.cards[..usize::from(self.len)]
    }
}

impl Deref for Cards {
    type Target = [Card];
    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

/// For cards known to be distinct. Those from a user go through [`Cards::new`].
impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(distinct: I) -> Self {
        let mut cards = Self::default();
        for card in distinct {
            debug_assert!(!cards.set.contains(card));
            cards.append(card);
        }
        cards
    }
}

/// For a part of other [`Cards`].
impl From<&[Card]> for Cards {
    fn from(distinct: &[Card]) -> Self {
        distinct.iter().copied().collect()
    }
}

impl PartialEq for Cards {
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl Eq for Cards {}

impl Hash for Cards {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self[..].hash(hasher);
    }
}
