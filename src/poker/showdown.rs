//! Who wins, among hands that share a deck.

use super::{Hand, Players};
use crate::cards::{CardSet, Cards};
use crate::error::{Result, refuse};
use crate::eval::{Rules, SeatSet, Settlement, settle};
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
        if own.len() > SeatSet::CAPACITY {
            refuse!(Limit, "a showdown is limited to {} players", SeatSet::CAPACITY);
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

    /// The winners of each half of the pot.
    pub fn settlement(&self) -> Settlement {
        settle(SeatSet::first(self.hands.len()), |seat| self.hands[seat].strengths())
    }

    /// The seats that get a share.
    pub fn winners(&self) -> Vec<usize> {
        self.settlement().winners().iter().collect()
    }

    /// Each seat's share of the pot.
    pub fn shares(&self) -> Vec<f64> {
        let settled = self.settlement();
        (0..self.hands.len()).map(|seat| settled.share(seat)).collect()
    }
}
