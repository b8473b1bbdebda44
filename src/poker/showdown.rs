//! Who wins, among hands that share a deck.

use super::{Hand, Players};
use crate::cards::{CardSet, Cards};
use crate::error::{Result, refuse};
use crate::eval::{Rules, Strength};
use crate::language::Language;

/// The hands of one deal, compared.
#[derive(Clone, Debug)]
pub struct Showdown {
    players: Players,
    hands: Vec<Hand>,
}

impl Showdown {
    /// Compares the `own` cards of each of the `players`, with the `board`.
    pub fn new(players: Players, own: &[Cards], board: Cards, rules: Rules) -> Result<Self> {
        if own.is_empty() || own.len() != players.count() {
            refuse!(Invalid, "a showdown needs at least one player, and one hand for each");
        }
        players.check_names()?;
        let name = |seat| players.name(seat, Language::ENGLISH);
        let mut held = CardSet::EMPTY;
        let mut hands = Vec::with_capacity(own.len());
        for (seat, cards) in own.iter().enumerate() {
            if let Some(card) = (cards.set() & (held | board.set())).iter().next() {
                let holder = own[..seat].iter().position(|other| other.set().contains(card));
                let first =
                    holder.map_or("on the board".into(), |seat| format!("by {}", name(seat)));
                refuse!(DuplicateCard, "{card} is used twice: {first} and by {}", name(seat));
            }
            held |= cards.set();
            if cards.len() != own[0].len() {
                let (first, this) = (own[0].len(), cards.len());
                let (first_name, this_name) = (name(0), name(seat));
                refuse!(
                    Invalid,
                    "every player needs as many cards: {first_name} has {first}, {this_name} {this}"
                );
            }
            hands.push(Hand::new(*cards, board, rules).map_err(|error| error.at(name(seat)))?);
        }
        Ok(Self { players, hands })
    }

    /// Who played.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The hands, by seat.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    /// The shared cards.
    pub fn board(&self) -> &Cards {
        self.hands[0].board()
    }

    /// The rules of the deal.
    pub fn rules(&self) -> Rules {
        self.hands[0].rules()
    }

    /// The seats with the strongest hand.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.hands.iter().map(Hand::strength).max();
        (0..self.hands.len()).filter(|&seat| Some(self.hands[seat].strength()) == best).collect()
    }

    /// Each seat's share of the pot.
    pub fn shares(&self) -> Vec<f64> {
        shares(&self.hands.iter().map(Hand::strength).collect::<Vec<_>>()).collect()
    }
}

/// The share of the pot of each of the hands with these `strengths`.
#[inline]
pub fn shares(strengths: &[Strength]) -> impl Iterator<Item = f64> {
    let best = strengths.iter().copied().fold(0, Strength::max);
    let share = 1.0 / strengths.iter().filter(|&&strength| strength == best).count() as f64;
    // A mask, because a branch on who wins cannot be predicted.
    let mask = move |strength| u64::from(strength == best).wrapping_neg();
    strengths.iter().map(move |&strength| f64::from_bits(share.to_bits() & mask(strength)))
}
