//! Hands and combinations in words.

use std::borrow::Cow;
use std::fmt;

use super::{Combination, Hand};
use crate::cards::Rank;
use crate::eval::{Category, Rules};
use crate::language::{Language, Message, Value, message};

impl Category {
    /// What a combination of this category must be, for an error message.
    pub(super) fn requirement(self) -> &'static str {
        match self {
            Self::HighCard => "a high card is one card",
            Self::Pair => "a pair is two cards of one rank",
            Self::TwoPair => "two pair is four cards, in pairs of different ranks",
            Self::ThreeOfAKind => "three of a kind is three cards of one rank",
            Self::Straight => "a straight is five cards with ranks in sequence",
            Self::Flush => "a flush is five cards of one suit",
            Self::FullHouse => "a full house is five cards, three of one rank and two of another",
            Self::FourOfAKind => "four of a kind is four cards of one rank",
            Self::StraightFlush => "a straight flush is five cards of one suit in sequence",
        }
    }
}

/// The message `key` about a combination's leading ranks, with all that a language may ask of them.
pub(super) fn about_ranks(
    key: impl Into<Cow<'static, str>>,
    [first, second]: [Rank; 2],
) -> Message {
    let (one, many) = (first.word(), first.plural());
    message!(key, rank = first.name(), one = one, many = many, second = second.plural())
}

/// The `name` or the `phrase` of a low of `size` cards, by its two highest ranks.
pub(super) fn about_low(kind: &str, rules: Rules, size: usize, [top, next]: [Rank; 2]) -> Message {
    let key = format!("{kind}-{}", if rules.ranking().is_badugi() { "badugi" } else { "low" });
    message!(key, rank = top.name(), one = top.word(), next = next.word(), size = size)
}

impl Combination {
    /// The category, then its ranks: `full house, aces full of jacks`. A low is `seven-five low`.
    pub fn name(&self) -> Message {
        if self.is_low() {
            let next = self.cards().get(1).map_or(self.rank(), |card| card.rank());
            return about_low("name", self.rules(), self.cards().len(), [self.rank(), next]);
        }
        let second = self.second_part().map_or(self.rank(), |part| part.rank());
        about_ranks(format!("name-{}", self.category().name()), [self.rank(), second])
    }

    /// As `language` writes it. French follows the exercise: `Paire (as de pique,as de coeur)`.
    pub fn form(&self, language: Language) -> String {
        let inside = match self.first_part().zip(self.second_part()) {
            Some((first, second)) => {
                let between = language.say(&message!("form-between-cards"));
                [first, second].map(|part| part.form(language)).join(&between)
            }
            None => self.cards().form(language),
        };
        let key = format!("form-{}", self.category().name());
        language.say(&message!(key, name = self.name(), inside = inside))
    }
}

impl fmt::Display for Combination {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(out)
    }
}

impl Hand {
    /// The words for its `high` hand, then the name of its low if it has one.
    pub(super) fn with_low(&self, high: Value) -> Value {
        match self.low() {
            Some(low) => message!("high-and-low", high = high, low = low.extract().name()).into(),
            None => high,
        }
    }

    /// As `language` writes it. French follows the exercise: `Main    (as de pique,...)`.
    pub fn form(&self, language: Language) -> String {
        language.say(&message!("form-hand", cards = self.cards().form(language)))
    }
}
