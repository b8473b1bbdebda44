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
    /// `the `, `le `, `la ` or `l'`.
    pub(super) fn article(self, language: Language) -> &'static str {
        match (language, self.french_name()) {
            (Language::English, _) => "the ",
            (_, "as") => "l'",
            (_, "dame") => "la ",
            _ => "le ",
        }
    }

    /// `king`, `roi`.
    pub(super) fn name_in(self, language: Language) -> &'static str {
        if language == Language::English { self.name() } else { self.french_name() }
    }

    /// What its name takes in the plural.
    fn plural_ending(self, language: Language) -> &'static str {
        match language {
            Language::English if self == Self::SIX => "es",
            Language::French if self.french_name().len() <= 2 => "",
            _ => "s",
        }
    }
}

impl Category {
    /// Adds to `out` a combination with these two leading ranks, as it stands in a sentence:
    /// `a pair of kings`, `une paire de rois`. It is put together without allocating, since the
    /// `showdown` command writes millions.
    pub(super) fn write_phrase(
        self,
        out: &mut String,
        [first, second]: [Rank; 2],
        language: Language,
    ) {
        let (top, s) = (first.name_in(language), first.plural_ending(language));
        let (next, next_s) = (second.name_in(language), second.plural_ending(language));
        let mut write = |pieces: &[&str]| pieces.iter().for_each(|piece| out.push_str(piece));
        if language == Language::French {
            let (of, up_to) = match first.article(language) {
                "l'" => ("d'", "à l'"),
                "la " => ("de ", "à la "),
                _ => ("de ", "au "),
            };
            return match self {
                Self::HighCard => write(&["une hauteur ", top]),
                Self::Pair => write(&["une paire ", of, top, s]),
                Self::TwoPair => write(&["deux paires (", top, s, " et ", next, next_s, ")"]),
                Self::ThreeOfAKind => write(&["un brelan ", of, top, s]),
                Self::Straight => write(&["une quinte ", up_to, top]),
                Self::Flush => write(&["un flush ", up_to, top]),
                Self::FullHouse => write(&["un full aux ", top, s, " par les ", next, next_s]),
                Self::FourOfAKind => write(&["un poker ", of, top, s]),
                Self::StraightFlush => write(&["une quinte flush ", up_to, top]),
            };
        }
        let a = if top.starts_with(['a', 'e']) { "an " } else { "a " };
        match self {
            Self::HighCard => write(&[top, " high"]),
            Self::Pair => write(&["a pair of ", top, s]),
            Self::TwoPair => write(&["two pair (", top, s, " and ", next, next_s, ")"]),
            Self::ThreeOfAKind => write(&["three ", top, s]),
            Self::Straight => write(&[a, top, "-high straight"]),
            Self::Flush => write(&[a, top, "-high flush"]),
            Self::FullHouse => write(&["a full house (", top, s, " full of ", next, next_s, ")"]),
            Self::FourOfAKind => write(&["four ", top, s]),
            Self::StraightFlush if first == Rank::ACE => write(&["a royal flush"]),
            Self::StraightFlush => write(&[a, top, "-high straight flush"]),
        }
    }
}

impl Combination {
    fn ranks(&self) -> (Rank, Rank) {
        (self.rank(), self.second_part().map_or(self.rank(), |part| part.rank()))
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
