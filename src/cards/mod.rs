//! Cards: one, a set, a sequence, a deck, and their spellings.

mod card;
mod deck;
mod foreign;
mod names;
mod parse;
mod sequence;
mod set;

pub use card::{Card, Rank, Suit};
pub use deck::Deck;
pub use parse::{is_blank, parse_card, parse_cards, parse_compact, read_cards};
pub use sequence::Cards;
pub use set::{CardSet, choose};
