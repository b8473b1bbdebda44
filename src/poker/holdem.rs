//! Texas Hold'em, without betting.

use super::{Players, Showdown, Street};
use crate::cards::{Cards, Deck};
use crate::error::{Result, decline, refuse};
use crate::eval::{Need, Rules};

/// The number of community cards.
pub const BOARD_SIZE: usize = 5;

/// A deal of Hold'em. No card is burnt, so the deck's order settles it all.
///
/// ```
/// use pokercrush::cards::{Deck, parse_cards};
/// use pokercrush::eval::Rules;
/// use pokercrush::poker::{Holdem, Players};
///
/// let deck = Deck::stacked(parse_cards("AsKs QdQc Qs 7s 2d 9h 3s")?, 0, 0);
/// let mut game = Holdem::new(Players::Numbered(2), Rules::Standard, deck)?;
/// assert_eq!(game.deal_street()?, parse_cards("Qs 7s 2d")?);
/// // The flush beats three queens.
/// assert_eq!(game.showdown()?.winners(), [0]);
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Holdem {
    players: Players,
    rules: Rules,
    deck: Deck,
    street: Street,
}

impl Holdem {
    /// Refuses rules without a board, more players than their deck serves, or fewer than two.
    pub fn check_players(players: &Players, rules: Rules) -> Result<()> {
        rules.require("Hold'em", &[Need::Board])?;
        players.check_table("Hold'em", (rules.deck().len() - BOARD_SIZE) / rules.hole_size(), rules)
    }

    /// Deals the hole cards from `deck` as it lies.
    pub fn new(players: Players, rules: Rules, deck: Deck) -> Result<Self> {
        Self::check_players(&players, rules)?;
        rules.check_deck(deck.cards().set())?;
        let (count, held) = (players.count(), deck.cards().len());
        let needed = count * rules.hole_size() + BOARD_SIZE;
        if held < needed {
            refuse!(
                Invalid,
                "{count} players and the board need {needed} cards; the deck has {held}"
            );
        }
        Ok(Self { players, rules, deck, street: Street::Preflop })
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The deck as it lay before the deal.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Its seed, if that alone deals this game again.
    pub fn replay_seed(&self) -> Option<u64> {
        self.deck.seed_from(self.rules.deck())
    }

    /// The hole cards, by seat.
    pub fn hands(&self) -> Vec<Cards> {
        let holes = self.deck.cards().chunks(self.rules.hole_size());
        holes.take(self.players.count()).map(Cards::from).collect()
    }

    /// The community cards dealt so far.
    pub fn board(&self) -> Cards {
        self.deck.cards()[self.players.count() * self.rules.hole_size()..]
            [..self.street.board_size()]
            .into()
    }

    /// How far the board is dealt.
    pub fn street(&self) -> Street {
        self.street
    }

    /// Whether the river is dealt.
    pub fn is_over(&self) -> bool {
        self.street == Street::River
    }

    /// Deals the flop, the turn or the river, and returns it.
    pub fn deal_street(&mut self) -> Result<Cards> {
        let Some(next) = self.street.next() else { decline!("river-is-dealt") };
        Ok(self.deal_up_to(next))
    }

    /// Deals and returns all the community cards that are left, which may be none.
    pub fn deal_community(&mut self) -> Cards {
        self.deal_up_to(Street::River)
    }

    fn deal_up_to(&mut self, street: Street) -> Cards {
        let before = std::mem::replace(&mut self.street, street).board_size();
        self.board()[before..].into()
    }

    /// Deals what is left, and compares the hands.
    pub fn showdown(&mut self) -> Result<Showdown> {
        self.deal_community();
        Showdown::new(self.players.clone(), &self.hands(), self.board(), self.rules)
    }
}
