//! How cards are written and named.

use std::fmt;

use super::{Card, Cards, Rank, Suit};
use crate::language::{Language, Message, message};

pub(super) const RANK_LETTERS: &[u8; 13] = b"23456789TJQKA";
pub(super) const SUIT_LETTERS: &[u8; 4] = b"scdh";

impl Rank {
    /// `T` for the ten.
    pub const fn letter(self) -> char {
        RANK_LETTERS[self.index()] as char
    }

    /// `ten`, `queen`.
    pub const fn name(self) -> &'static str {
        [
            "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king", "ace",
        ][self.index()]
    }

    /// Its name in any language.
    pub fn word(self) -> Message {
        message!(format!("rank-{}", self.name()))
    }

    /// `tens`, `sixes`.
    pub fn plural(self) -> Message {
        message!(format!("ranks-{}", self.name()))
    }

    /// `10`, `dame`: what the reader of cards takes beside English.
    pub(super) const fn french_name(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "valet", "dame", "roi", "as"][self.index()]
    }
}

impl Suit {
    /// `s` for spades.
    pub const fn letter(self) -> char {
        SUIT_LETTERS[self as usize] as char
    }

    /// `spades`.
    pub const fn name(self) -> &'static str {
        ["spades", "clubs", "diamonds", "hearts"][self as usize]
    }

    /// `pique`, without accents, as the draw exercise writes them.
    pub(super) const fn french_name(self) -> &'static str {
        ["pique", "trefle", "carreau", "coeur"][self as usize]
    }
}

impl Card {
    /// `ace of spades`.
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }

    /// Its name in any language.
    pub fn words(self) -> Message {
        let suit = message!(format!("suit-{}", self.suit().name()));
        message!("card-name", rank = self.rank().word(), suit = suit)
    }

    /// As `language` writes it: `As`, or `as de pique`.
    pub fn form(self, language: Language) -> String {
        language.say(&message!("form-card", code = self.to_string(), name = self.words()))
    }
}

impl Cards {
    /// As `language` writes them: `As Kh`, or `as de pique,roi de coeur`.
    pub fn form(&self, language: Language) -> String {
        let forms: Vec<_> = self.iter().map(|card| card.form(language)).collect();
        forms.join(&language.say(&message!("form-between-cards")))
    }

    /// The class of two cards, such as `AKo`, `T9s` or `QQ`.
    pub fn holding(&self) -> Option<String> {
        let [high, low] = self.sorted()[..] else { return None };
        let mut class = String::from_iter([high.rank().letter(), low.rank().letter()]);
        if high.rank() != low.rank() {
            class.push(if high.suit() == low.suit() { 's' } else { 'o' });
        }
        Some(class)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.iter().enumerate() {
            write!(out, "{}{card}", if place == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
