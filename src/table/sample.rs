//! A table that agrees with a view, with the unknown cards dealt at random.
//!
//! The deal is followed with blank cards, each of which gets its face when the seat sees it. The
//! others get theirs at the end. That gives a deck, on which the hand is played again.

use std::sync::Arc;

use super::{Action, Few, Setup, Stacked, Street, Table, View};
use crate::cards::{Card, Cards, Deck};
use crate::error::{Result, refuse};
use crate::eval::SeatSet;
use crate::rng::Rng;

/// A seat that drew its own discards again needs the others to have left them, which takes tries.
const TRIES: usize = 100_000;

/// All that a seat knows of the cards. It need not be true.
pub(super) struct Known {
    pub setup: Arc<Setup>,
    pub deck_size: usize,
    pub seat: usize,
    pub street: Street,
    /// The seat's cards before each of its draws, then now.
    pub held: Vec<Few>,
    pub up: Vec<Few>,
    pub board: Few,
    /// Each action, after its seat and its street.
    pub log: Vec<(usize, Street, Action)>,
}

/// A card that may have no face yet: its place in the deck.
type Blank = usize;

struct Blanks<'r> {
    rng: &'r mut Rng,
    faces: Vec<Option<Card>>,
    /// The deck, then each new stock.
    stocks: Vec<Vec<Blank>>,
    next: usize,
    muck: Vec<Blank>,
    hands: Vec<Vec<Blank>>,
    discards: Vec<Vec<Blank>>,
}

impl Blanks<'_> {
    /// Deals the next card, which must be able to have this `face`.
    fn take(&mut self, face: Option<Card>) -> Option<Blank> {
        if self.next == self.stocks.last()?.len() {
            self.rng.shuffle(&mut self.muck);
            self.stocks.push(std::mem::take(&mut self.muck));
            self.next = 0;
        }
        let left = &mut self.stocks.last_mut()?[self.next..];
        if face.is_some() {
            let wanted = face.filter(|_| self.faces.contains(&face));
            left.swap(0, left.iter().position(|&blank| self.faces[blank] == wanted)?);
            self.faces[left[0]] = face;
        }
        self.next += 1;
        left.first().copied()
    }

    fn deal(&mut self, seat: usize, face: Option<Card>) -> Option<()> {
        self.take(face).map(|blank| self.hands[seat].push(blank))
    }

    /// Follows the steps that deal without a draw.
    fn follow_steps(&mut self, known: &Known) -> Option<()> {
        let (setup, mut live) = (&known.setup, SeatSet::first(known.setup.seats()));
        let (mut own, mut board) = (known.held.first()?.iter(), known.board.iter());
        let mut up: Vec<_> = known.up.iter().map(Few::iter).collect();
        for step in setup.variant().steps().iter().take_while(|it| it.street <= known.street) {
            let step = step.served(live.len(), known.deck_size - self.next);
            for seat in live.after(setup.button()) {
                for place in 0..step.down + step.up {
                    let face = match seat == known.seat {
                        true => Some(own.next()?),
                        false if place < step.down => None,
                        false => Some(up.get_mut(seat)?.next()?),
                    };
                    self.deal(seat, face)?;
                }
            }
            (0..step.board).try_for_each(|_| self.take(Some(board.next()?)).map(drop))?;
            let folds = known.log.iter().filter(|it| (it.1, it.2) == (step.street, Action::Fold));
            live = folds.fold(live, |live, fold| live.without(fold.0));
        }
        Some(())
    }

    fn follow_draws(&mut self, known: &Known, draws: &[(usize, Action)]) -> Option<()> {
        let mut later = known.held.iter().skip(1);
        for &(seat, action) in draws {
            let hand = &mut self.hands[seat];
            let (thrown, drawn): (Vec<_>, Vec<_>) = if let Action::Discard(cards) = action {
                let blank = |card| hand.iter().copied().find(|&it| self.faces[it] == Some(card));
                let drawn = later.next()?.get(hand.len().checked_sub(cards.len())?..)?;
                let thrown = cards.iter().map(blank).collect::<Option<_>>()?;
                (thrown, drawn.iter().copied().map(Some).collect())
            } else {
                let count = action.amount()? as usize;
                self.rng.shuffle(hand);
                (hand.get(..count)?.to_vec(), vec![None; count])
            };
            hand.retain(|blank| !thrown.contains(blank));
            drawn.into_iter().try_for_each(|face| self.deal(seat, face))?;
            self.muck.extend(&thrown);
            self.discards.push(thrown);
        }
        Some(())
    }

    /// The stocks and the discards, once the blank cards have random faces.
    fn faced(self, setup: &Setup) -> Option<(Stacked, Vec<Few>)> {
        let unseen = setup.rules().deck() - self.faces.iter().flatten().copied().collect();
        let unseen = Deck::shuffled(unseen, self.rng.bits());
        let mut unseen = unseen.cards().iter();
        let faces = self.faces.iter().map(|face| face.or_else(|| unseen.next()));
        let faces: Vec<_> = faces.collect::<Option<_>>()?;
        let cards = |blanks: &Vec<Blank>| blanks.iter().map(|&it| faces[it]).collect::<Cards>();
        let restocks = self.stocks[1..].iter().map(cards).collect();
        let discards = self.discards.iter().map(|thrown| cards(thrown).iter().collect());
        Some((Stacked { deck: cards(&self.stocks[0]), restocks }, discards.collect()))
    }
}

impl Known {
    fn cards(&self, rng: &mut Rng) -> Option<(Stacked, Vec<Few>)> {
        let seats = self.setup.seats();
        if self.deck_size > 52 || self.seat >= seats || self.log.iter().any(|it| it.0 >= seats) {
            return None;
        }
        let draws = self.log.iter().filter(|it| it.2.kind() == "discard").map(|it| (it.0, it.2));
        let draws: Vec<_> = draws.take(seats * self.setup.variant().steps().len()).collect();
        for _ in 0..TRIES {
            let mut blanks = Blanks {
                rng,
                faces: vec![None; self.deck_size],
                stocks: vec![(0..self.deck_size).collect()],
                next: 0,
                muck: Vec::new(),
                hands: vec![Vec::new(); seats],
                discards: Vec::new(),
            };
            blanks.follow_steps(self)?;
            match blanks.follow_draws(self, &draws) {
                Some(()) => return blanks.faced(&self.setup),
                None if blanks.stocks.len() == 1 => return None,
                None => {}
            }
        }
        None
    }

    pub fn sample(&self, seed: u64) -> Result<Table> {
        let Some((cards, discards)) = self.cards(&mut Rng::new(seed)) else {
            refuse!(Invalid, "no deal was found that agrees with the cards of this view");
        };
        let mut table = Table::stacked(self.setup.clone(), seed, cards)?;
        let mut discards = discards.into_iter();
        for &(_, _, action) in &self.log {
            let thrown = if action.kind() == "discard" { discards.next() } else { None };
            table.act(thrown.map_or(action, Action::Discard))?;
        }
        Ok(table)
    }
}

impl View<'_> {
    pub(super) fn known(&self) -> Known {
        let lines = self.log.iter().zip(self.actions());
        Known {
            setup: self.setup.clone(),
            deck_size: self.deck_size,
            seat: self.seat(),
            street: self.street,
            held: self.draws().map(|draw| draw.held).chain([self.cards()]).collect(),
            up: (0..self.setup.seats()).map(|seat| self.up_cards(seat)).collect(),
            board: self.board,
            log: lines.map(|(entry, action)| (entry.seat.into(), entry.street, action)).collect(),
        }
    }

    /// A table with the same past, where the cards that the seat has not seen lie at random.
    pub fn sample(&self, seed: u64) -> Result<Table> {
        self.known().sample(seed)
    }
}
