//! A card, its rank and its suit.

use crate::error::{Result, refuse};

/// A rank, from the two (0) to the ace (12).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const TWO: Self = Self(0);
    /// The lowest rank of 36 cards.
    pub const SIX: Self = Self(4);
    /// The lowest rank of 32 cards.
    pub const SEVEN: Self = Self(5);
    /// The highest rank.
    pub const ACE: Self = Self(12);

    /// The rank with this number, if there is one.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 13 { Some(Self(index as u8)) } else { None }
    }

    /// All ranks, the lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    /// Its number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its bit in a mask of ranks.
    pub const fn bit(self) -> u16 {
        1 << self.0
    }
}

/// A suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Spades,
    Clubs,
    Diamonds,
    Hearts,
}

impl Suit {
    /// All suits, by number.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Clubs, Self::Diamonds, Self::Hearts];
}

/// One of the 52 cards. Cards order by index, which is `rank * 4 + suit`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 * 4 + suit as u8)
    }

    /// The card with this index.
    pub fn from_index(index: impl Into<i128>) -> Result<Self> {
        match index.into() {
            index @ 0..52 => Ok(Self(index as u8)),
            index => refuse!(Invalid, "a card's index is from 0 to 51, not {index}"),
        }
    }

    /// The card at this bit of a [`super::CardSet`].
    pub(super) const fn at_bit(bit: u32) -> Self {
        Self((bit % 16 * 4 + bit / 16) as u8)
    }

    /// All cards, by index.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..52).map(Self)
    }

    /// Its index.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// Its rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize % 4]
    }

    /// The order of play, in which suits do not count.
    pub fn is_lower_than(self, other: Self) -> bool {
        self.rank() < other.rank()
    }
}
