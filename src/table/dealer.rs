//! The hidden cards: the stock, the hands and the discards.

use std::sync::Arc;

use super::{Few, MAX_SEATS};
use crate::cards::{Card, CardSet, Cards, Deck};
use crate::rng::{Rng, Stream};

/// Cards that are dealt as they lie.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stacked {
    /// The whole deck, top card first.
    pub deck: Cards,
    /// The new stocks that the discards become, in turn. One that is missing, or holds other cards
    /// than were thrown, is shuffled by the seed.
    pub restocks: Vec<Cards>,
}

/// One seat's turn in a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Draw {
    pub seat: usize,
    /// Its cards before the draw.
    pub held: Few,
    pub thrown: Few,
}

/// The cards to come. They are shuffled as they are dealt, into the order of [`Deck::shuffled`].
#[derive(Clone, Debug)]
struct Stock {
    cards: [Card; 52],
    next: usize,
    end: usize,
    shuffle: Option<Rng>,
}

impl Stock {
    fn stacked(cards: &[Card]) -> Self {
        let mut stock = [Card::default(); 52];
        stock[..cards.len()].copy_from_slice(cards);
        Self { cards: stock, next: 0, end: cards.len(), shuffle: None }
    }

    /// The highest `size` cards.
    #[inline]
    fn shuffled(size: usize, seed: u64) -> Self {
        let mut cards = [Card::default(); 52];
        cards.iter_mut().zip(Card::all()).for_each(|(place, card)| *place = card);
        Self { cards, next: 52 - size, end: 52, shuffle: Some(Rng::new(seed)) }
    }

    #[inline]
    fn take(&mut self) -> Card {
        let left = &mut self.cards[self.next..self.end];
        if let Some(rng) = &mut self.shuffle {
            rng.shuffle_front(left, 1);
        }
        self.next += 1;
        left[0]
    }
}

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    pub seed: u64,
    pub stacked: Option<Arc<Stacked>>,
    pub hands: [Few; MAX_SEATS],
    pub draws: Vec<Draw>,
    stock: Stock,
    /// The discards that have not gone back into the stock.
    muck: CardSet,
    restocks: usize,
}

impl Dealer {
    /// With the `stacked` cards, or else the `full` deck as `seed` shuffles it.
    #[inline]
    pub fn new(full: CardSet, seed: u64, stacked: Option<Arc<Stacked>>) -> Self {
        let stock = match &stacked {
            Some(stacked) => Stock::stacked(&stacked.deck),
            None => Stock::shuffled(full.len(), seed),
        };
        let (hands, muck) = ([Few::default(); MAX_SEATS], CardSet::EMPTY);
        Self { seed, stacked, hands, draws: Vec::new(), stock, muck, restocks: 0 }
    }

    /// How many cards the stock has.
    #[inline]
    pub fn left(&self) -> usize {
        self.stock.end - self.stock.next
    }

    /// The top card, which must be there.
    #[inline]
    pub fn take(&mut self) -> Card {
        self.stock.take()
    }

    /// Deals the top card to `seat`.
    #[inline]
    pub fn deal(&mut self, seat: usize) -> Card {
        let card = self.take();
        self.hands[seat].push(card);
        card
    }

    /// Replaces the cards `thrown` by `seat` in the draw with this number, from 0.
    pub fn draw(&mut self, seat: usize, thrown: Few, number: usize) {
        let held = self.hands[seat];
        self.hands[seat] = held.without(thrown.set());
        for _ in 0..thrown.len() {
            if self.left() == 0 {
                self.restock(Stream::Discards(number * MAX_SEATS + seat));
            }
            self.deal(seat);
        }
        self.muck |= thrown.set();
        self.draws.push(Draw { seat, held, thrown });
    }

    fn restock(&mut self, stream: Stream) {
        let muck = std::mem::take(&mut self.muck);
        let given = self.stacked.as_ref().and_then(|it| it.restocks.get(self.restocks));
        self.stock = match given.filter(|cards| cards.set() == muck) {
            Some(cards) => Stock::stacked(cards),
            None => Stock::stacked(Deck::shuffled(muck, stream.of(self.seed)).cards()),
        };
        self.restocks += 1;
    }
}
