//! The kinds of combination.

use crate::error::{Result, quoted, refuse};

/// A kind of combination, numbered in the standard order. [`super::Rules::place`] gives a rule
/// set's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl Category {
    /// All categories, by number.
    pub const ALL: [Self; 9] = [
        Self::HighCard,
        Self::Pair,
        Self::TwoPair,
        Self::ThreeOfAKind,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
    ];

    /// Its name in tables and JSON: `two_pair`.
    pub const fn name(self) -> &'static str {
        [
            "high_card",
            "pair",
            "two_pair",
            "three_of_a_kind",
            "straight",
            "flush",
            "full_house",
            "four_of_a_kind",
            "straight_flush",
        ][self as usize]
    }

    /// The category of this name, in any case, with spaces or underscores.
    pub fn from_name(name: &str) -> Result<Self> {
        let wanted = name.trim().replace([' ', '-'], "_").to_ascii_lowercase();
        match Self::ALL.into_iter().find(|category| category.name() == wanted) {
            Some(category) => Ok(category),
            None => {
                let known = Self::ALL.map(Self::name).join(", ");
                refuse!(Parse, "there is no category called {}: use one of {known}", quoted(name))
            }
        }
    }

    /// How many cards make the combination, kickers apart.
    pub const fn size(self) -> usize {
        [1, 2, 4, 3, 5, 5, 5, 4, 5][self as usize]
    }

    /// Whether it is a straight, of one suit or not.
    pub const fn is_straight(self) -> bool {
        matches!(self, Self::Straight | Self::StraightFlush)
    }

    /// Whether it is a flush, straight or not.
    pub const fn is_flush(self) -> bool {
        matches!(self, Self::Flush | Self::StraightFlush)
    }
}
