//! What a player does, as it is asked for and as it is logged.

use std::fmt;
use std::str::FromStr;

use super::{Chips, Few, Street};
use crate::cards::parse_cards;
use crate::error::{Error, Result, check_text_length, quoted, refuse};

/// What a player asks to do. Amounts are the player's total for the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Action {
    Fold,
    Check,
    /// It also checks, and brings in.
    Call,
    Bet(Chips),
    /// It is taken as a bet is.
    Raise(Chips),
    /// The call or the raise that takes the whole stack.
    AllIn,
    Discard(Few),
    /// A discard of so many cards, as the others see it.
    HiddenDiscard(usize),
}

impl Action {
    /// The first word of its text.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Fold => "fold",
            Self::Check => "check",
            Self::Call => "call",
            Self::Bet(_) => "bet",
            Self::Raise(_) => "raise",
            Self::AllIn => "all-in",
            Self::Discard(_) | Self::HiddenDiscard(_) => "discard",
        }
    }

    /// The total of a bet or a raise, or the count of a hidden discard.
    pub fn amount(self) -> Option<Chips> {
        match self {
            Self::Bet(total) | Self::Raise(total) => Some(total),
            Self::HiddenDiscard(count) => Some(count as Chips),
            _ => None,
        }
    }

    /// The action of this `kind` that has an `amount`.
    pub fn with_amount(kind: &str, amount: Chips) -> Result<Self> {
        let is = |word: &str| kind.trim().eq_ignore_ascii_case(word);
        Ok(match amount {
            1.. if is("bet") => Self::Bet(amount),
            1.. if is("raise") => Self::Raise(amount),
            _ if is("bet") || is("raise") => {
                refuse!(IllegalMove, "a bet or a raise is to at least 1 chip, not {amount}")
            }
            0..=5 if is("discard") => Self::HiddenDiscard(amount as usize),
            _ if is("discard") => refuse!(IllegalMove, "a discard is 0 to 5 cards, not {amount}"),
            _ => {
                let kind = kind.parse::<Self>()?.kind();
                refuse!(Parse, "only a bet or a raise takes an amount, once: write '{kind}' alone")
            }
        })
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "fold" => return Ok(Self::Fold),
            "check" => return Ok(Self::Check),
            "call" => return Ok(Self::Call),
            _ => check_text_length(text, "an action's text")?,
        }
        let lower = text.trim().to_lowercase();
        let (kind, rest) = lower.split_once(char::is_whitespace).unwrap_or((&lower, ""));
        let rest = rest.trim_start();
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(Chips::MAX))
        };
        match (kind, rest, number(rest.strip_prefix("to ").unwrap_or(rest).trim_start())) {
            ("fold", "", _) => Ok(Self::Fold),
            ("check", "", _) => Ok(Self::Check),
            ("call", "", _) => Ok(Self::Call),
            ("all-in" | "all_in" | "allin", "", _) | ("all", "in", _) => Ok(Self::AllIn),
            ("bet" | "raise" | "discard", _, Some(amount)) => Self::with_amount(kind, amount),
            ("discard", cards, _) => Ok(Self::Discard(parse_cards(cards)?.try_into()?)),
            ("bet" | "raise", ..) => refuse!(
                Parse,
                "{} needs the round's total as a whole number of chips, as in '{kind} 18'",
                quoted(text)
            ),
            _ => refuse!(
                Parse,
                "{} is not an action: write fold, check, call, bet 6, raise 18, all-in or \
                 discard 2c 3d",
                quoted(text)
            ),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.amount()) {
            (_, Some(amount)) => write!(out, "{} {amount}", self.kind()),
            (Self::Discard(cards), _) if !cards.is_empty() => write!(out, "discard {cards}"),
            _ => out.write_str(self.kind()),
        }
    }
}

/// What an action came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Fold,
    Check,
    Call,
    BringIn,
    /// The first of a round, which in stud may be a completion.
    Bet,
    Raise,
    Discard,
}

/// A line of the log. It holds no card, so everyone may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Entry {
    pub seat: u8,
    pub street: Street,
    pub kind: Kind,
    /// Whether it took the seat's last chip.
    pub is_all_in: bool,
    /// How many cards it threw.
    pub thrown: u8,
    /// The seat's bet in the round, after it.
    pub total: Chips,
    /// The chips that it took.
    pub paid: Chips,
}

impl Entry {
    /// The action, as the others see it.
    pub fn action(&self) -> Action {
        match self.kind {
            Kind::Fold => Action::Fold,
            Kind::Check => Action::Check,
            Kind::Call | Kind::BringIn => Action::Call,
            Kind::Bet => Action::Bet(self.total),
            Kind::Raise => Action::Raise(self.total),
            Kind::Discard => Action::HiddenDiscard(self.thrown.into()),
        }
    }
}
