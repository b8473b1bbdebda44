//! Five-card draw, without betting.

use super::{Hand, Players, Showdown, keep_discard};
use crate::cards::{Cards, Deck};
use crate::error::{Result, decline, refuse};
use crate::eval::{Need, Rules};
use crate::language::Language;
use crate::rng::Stream;

/// The most cards that a player may throw.
pub const MAX_DISCARD: usize = 3;

const HAND_SIZE: usize = 5;

/// A deal of five-card draw.
///
/// ```
/// use pokercrush::cards::{Cards, Deck, parse_cards};
/// use pokercrush::eval::Rules;
/// use pokercrush::poker::{FiveCardDraw, Players};
///
/// let deck = Deck::stacked(parse_cards("9s8d7c6h2s AsAdKc4h3s 5d")?, 0, 0);
/// let mut game = FiveCardDraw::new(Players::Numbered(2), Rules::Standard, deck)?;
/// game.discard(&parse_cards("2s")?)?;
/// game.discard(&Cards::default())?;
/// // The five has filled a straight, which beats the aces.
/// assert_eq!(game.showdown()?.winners(), [0]);
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct FiveCardDraw {
    players: Players,
    rules: Rules,
    deck: Deck,
    hands: Vec<Hand>,
    stock: Deck,
    /// The discards that have not gone back into the stock.
    muck: Cards,
    discards: Vec<Cards>,
}

impl FiveCardDraw {
    /// Refuses rules without five-card hands, and a table that their deck does not serve.
    pub fn check_players(players: &Players, rules: Rules) -> Result<()> {
        rules.require("five-card draw", &[Need::AnyFive])?;
        let most = ((rules.deck().len() - MAX_DISCARD) / HAND_SIZE).min(7);
        players.check_table("five-card draw", most, rules)
    }

    /// Deals the hands from `deck` as it lies. Its seed shuffles the discards, if they are needed.
    pub fn new(players: Players, rules: Rules, deck: Deck) -> Result<Self> {
        Self::check_players(&players, rules)?;
        rules.check_deck(deck.cards().set())?;
        let (count, held) = (players.count(), deck.cards().len());
        if held < count * HAND_SIZE {
            refuse!(
                Invalid,
                "{count} players need {} cards; the deck has {held}",
                count * HAND_SIZE
            );
        }
        let mut stock = deck;
        let (mut hands, discards) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for _ in 0..count {
            hands.push(Hand::new(stock.deal(HAND_SIZE)?, Cards::default(), rules)?);
        }
        Ok(Self { players, rules, deck, hands, stock, muck: Cards::default(), discards })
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

    /// The hands, by seat.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    /// What each seat that has had its turn threw.
    pub fn discards(&self) -> &[Cards] {
        &self.discards
    }

    /// The seat that discards next.
    pub fn turn(&self) -> Option<usize> {
        (self.discards.len() < self.hands.len()).then_some(self.discards.len())
    }

    /// The most cards that the seat to draw may throw: three, unless the deck has fewer.
    pub fn max_discard(&self) -> usize {
        MAX_DISCARD.min(self.stock.cards().len() + self.muck.len())
    }

    /// What `keep` throws for the seat to draw: those that it wants least, if the deck runs short.
    pub fn keep_discard(&self) -> Result<Cards> {
        let wanted = keep_discard(&self.hands[self.check_discard(&Cards::default())?]);
        Ok(wanted[wanted.len().saturating_sub(self.max_discard())..].into())
    }

    /// The seat whose turn it is, if it may throw `cards`.
    pub fn check_discard(&self, cards: &Cards) -> Result<usize> {
        let Some(seat) = self.turn() else { decline!("all-have-drawn") };
        let (hand, count) = (&self.hands[seat], cards.len());
        if let Some(card) = cards.iter().find(|&card| !hand.own().set().contains(card)) {
            let (player, hand) = (self.players.called(seat), hand.cards().to_string());
            decline!("card-not-held", player = player, hand = hand, card = card.to_string());
        }
        if count > MAX_DISCARD {
            decline!("too-many-discards", most = MAX_DISCARD, count = count);
        }
        if count > self.max_discard() {
            decline!("deck-runs-out", count = count, left = self.max_discard());
        }
        Ok(seat)
    }

    /// Throws `cards` for the seat whose turn it is, and returns the cards that it draws.
    pub fn discard(&mut self, cards: &Cards) -> Result<Cards> {
        let seat = self.check_discard(cards)?;
        let (hand, count) = (self.hands[seat].cards(), cards.len());
        let mut drawn = self.stock.deal(count.min(self.stock.cards().len()))?;
        if drawn.len() < count {
            // From the set, so that the order in which cards were named changes no deal.
            let stream = Stream::Discards(seat).of(self.deck.seed());
            self.stock = Deck::shuffled(std::mem::take(&mut self.muck).set(), stream);
            drawn = drawn.followed_by(self.stock.deal(count - drawn.len())?.iter())?;
        }
        let own = hand.without(cards.set()).followed_by(drawn.iter())?;
        self.hands[seat] = Hand::new(own, Cards::default(), self.rules)?;
        self.muck = self.muck.followed_by(cards.iter())?;
        self.discards.push(*cards);
        Ok(drawn)
    }

    /// Compares the hands, once all have drawn.
    pub fn showdown(&self) -> Result<Showdown> {
        if let Some(seat) = self.turn() {
            let name = self.players.name(seat, Language::ENGLISH);
            refuse!(IllegalMove, "{name} has yet to draw: call discard() for each seat first");
        }
        let hands: Vec<_> = self.hands.iter().map(Hand::cards).collect();
        Showdown::new(self.players.clone(), &hands, Cards::default(), self.rules)
    }
}
