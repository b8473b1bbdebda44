//! What one seat may see.

use std::ops::Deref;

use super::{Action, Draw, Few, Kind, State};
use crate::cards::CardSet;
use crate::rng::{SEED_BOUND, mix};

/// A seat's own cards, and the [`State`], as which it reads. It costs nothing to make.
#[derive(Clone, Copy)]
pub struct View<'t> {
    state: &'t State,
    seat: usize,
    cards: Few,
    /// Only [`Self::draws`] reads this, which may hold those of other seats.
    all_draws: &'t [Draw],
}

impl Deref for View<'_> {
    type Target = State;
    #[inline]
    fn deref(&self) -> &State {
        self.state
    }
}

impl<'t> View<'t> {
    #[inline]
    pub(super) fn new(state: &'t State, seat: usize, cards: Few, all_draws: &'t [Draw]) -> Self {
        Self { state, seat, cards, all_draws }
    }

    /// Whose view it is.
    #[inline]
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The seat's place from 0, after the button.
    #[inline]
    pub fn position(&self) -> usize {
        self.setup.position(self.seat)
    }

    /// The seat's cards, face up or down, in the order in which they came.
    #[inline]
    pub fn cards(&self) -> Few {
        self.cards
    }

    /// The seat's own draws.
    pub fn draws(&self) -> impl Iterator<Item = Draw> {
        self.all_draws.iter().copied().filter(|draw| draw.seat == self.seat)
    }

    /// Every card that the seat has seen: its own, its discards, the board and all that show.
    pub fn seen(&self) -> CardSet {
        let shown = self.up.iter().copied().chain([self.cards, self.board]);
        let all = shown.chain(self.draws().map(|draw| draw.thrown));
        all.fold(CardSet::EMPTY, |seen, cards| seen | cards.set())
    }

    /// The action of each line of the log, with the cards of the seat's own discards.
    pub fn actions(&self) -> Vec<Action> {
        self.actions_knowing(&self.draws().collect::<Vec<_>>())
    }

    /// A number below 2⁵³ that is new for each decision, to bluff by. It is a hash of the view, so
    /// it tells nothing of the seed, and others cannot foresee it without the seat's cards.
    pub fn noise(&self) -> u64 {
        let stir = |hash: u64, word: u64| mix(hash ^ word).wrapping_add(1);
        let cards = self.cards.iter().fold(1, |word, card| word << 6 | u64::from(card.index()));
        let last = self.log.last().map_or(0, |entry| entry.total);
        let (betting, seen) = (&self.betting, self.seen().bits());
        let place = (self.log.len() << 8 | self.position()) as u64 | betting.live().0 << 32;
        let chips = [betting.pot(), betting.stacks()[self.seat], last].map(|it| it as u64);
        [cards, seen, place].into_iter().chain(chips).fold(0, stir) % SEED_BOUND
    }

    /// A copy that outlives the table.
    pub fn owned(&self) -> OwnedView {
        let (state, draws) = (self.state.clone(), self.draws().collect());
        OwnedView { state, seat: self.seat, cards: self.cards, draws }
    }
}

/// A [`View`] that holds its own data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnedView {
    pub(super) state: State,
    seat: usize,
    cards: Few,
    draws: Vec<Draw>,
}

impl OwnedView {
    /// What it shows.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View::new(&self.state, self.seat, self.cards, &self.draws)
    }
}

impl State {
    /// The action of each line of the log, with the cards of the `known` draws.
    pub(super) fn actions_knowing(&self, known: &[Draw]) -> Vec<Action> {
        let mut known = known.iter().peekable();
        let actions = self.log.iter().map(|entry| {
            let is_its =
                |it: &&Draw| entry.kind == Kind::Discard && it.seat == usize::from(entry.seat);
            known.next_if(is_its).map_or(entry.action(), |draw| Action::Discard(draw.thrown))
        });
        actions.collect()
    }
}
