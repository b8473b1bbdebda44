//! Hands and combinations as text: English, and the forms of the French exercise.

use std::fmt;

use super::{Combination, Hand};
use crate::cards::{Language, Rank};
use crate::eval::Category;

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

impl Rank {
    /// `au roi`, `à la dame`.
    fn french_up_to(self) -> String {
        match self.french_name() {
            "as" => "à l'as".into(),
            "dame" => "à la dame".into(),
            name => format!("au {name}"),
        }
    }

    /// `rois`, `10`.
    fn french_plural(self) -> String {
        let name = self.french_name();
        format!("{name}{}", if name.len() > 2 { "s" } else { "" })
    }

    /// `de rois`, `d'as`.
    fn french_of_plural(self) -> String {
        format!("{}{}", if self == Self::ACE { "d'" } else { "de " }, self.french_plural())
    }

    /// `the king`, `le roi`.
    pub(super) fn with_article(self, language: Language) -> String {
        match (language, self.french_name()) {
            (Language::English, _) => format!("the {}", self.name()),
            (_, "as") => "l'as".into(),
            (_, "dame") => "la dame".into(),
            (_, name) => format!("le {name}"),
        }
    }
}

impl Combination {
    fn ranks(&self) -> (Rank, Rank) {
        (self.rank(), self.second_part().map_or(self.rank(), |part| part.rank()))
    }

    /// As it stands in a sentence: `a pair of kings`, `une paire de rois`.
    pub(super) fn phrase(&self, language: Language) -> String {
        let (first, second) = self.ranks();
        if language == Language::French {
            let (of, up_to) = (first.french_of_plural(), first.french_up_to());
            let (firsts, seconds) = (first.french_plural(), second.french_plural());
            return match self.category() {
                Category::HighCard => format!("une hauteur {}", first.french_name()),
                Category::Pair => format!("une paire {of}"),
                Category::TwoPair => format!("deux paires ({firsts} et {seconds})"),
                Category::ThreeOfAKind => format!("un brelan {of}"),
                Category::Straight => format!("une quinte {up_to}"),
                Category::Flush => format!("un flush {up_to}"),
                Category::FullHouse => format!("un full aux {firsts} par les {seconds}"),
                Category::FourOfAKind => format!("un poker {of}"),
                Category::StraightFlush => format!("une quinte flush {up_to}"),
            };
        }
        let (top, firsts, seconds) = (first.name(), first.plural(), second.plural());
        let high = format!("{} {top}-high", if top.starts_with(['a', 'e']) { "an" } else { "a" });
        match self.category() {
            Category::HighCard => format!("{top} high"),
            Category::Pair => format!("a pair of {firsts}"),
            Category::TwoPair => format!("two pair ({firsts} and {seconds})"),
            Category::ThreeOfAKind => format!("three {firsts}"),
            Category::Straight => format!("{high} straight"),
            Category::Flush => format!("{high} flush"),
            Category::FullHouse => format!("a full house ({firsts} full of {seconds})"),
            Category::FourOfAKind => format!("four {firsts}"),
            Category::StraightFlush if first == Rank::ACE => "a royal flush".into(),
            Category::StraightFlush => format!("{high} straight flush"),
        }
    }

    /// The form of the French exercise: `Paire (as de pique,as de coeur)`.
    pub fn french(&self) -> String {
        let inside = match self.first_part().zip(self.second_part()) {
            Some((first, second)) => format!("{},{}", first.french(), second.french()),
            None => self.cards().french_names(),
        };
        let name = match self.category() {
            Category::HighCard => return inside,
            Category::Pair => "Paire",
            Category::TwoPair => "Deux paires",
            Category::ThreeOfAKind => "Brelan",
            Category::Straight => "Quinte",
            Category::Flush => "Flush",
            Category::FullHouse => "Full",
            Category::FourOfAKind => "Poker",
            Category::StraightFlush => "Quinte flush",
        };
        format!("{name} ({inside})")
    }
}

/// The category, then its ranks: `full house, aces full of jacks`.
impl fmt::Display for Combination {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.ranks();
        let (top, firsts, seconds) = (first.name(), first.plural(), second.plural());
        write!(out, "{}", self.category().name().replace('_', " "))?;
        match self.category() {
            Category::HighCard => write!(out, ", {top}"),
            Category::Pair => write!(out, " of {firsts}"),
            Category::TwoPair => write!(out, ", {firsts} and {seconds}"),
            Category::ThreeOfAKind | Category::FourOfAKind => write!(out, ", {firsts}"),
            Category::FullHouse => write!(out, ", {firsts} full of {seconds}"),
            Category::Straight | Category::Flush | Category::StraightFlush => {
                write!(out, ", {top} high")
            }
        }
    }
}

impl Hand {
    /// The form of the French exercise: `Main    (as de pique,...)`.
    pub fn french(&self) -> String {
        format!("Main    ({})", self.cards().french_names())
    }
}
