//! The state machine: a player acts, and the dealer works until a player must act again.

use std::ops::Deref;
use std::sync::Arc;

use super::dealer::Dealer;
use super::state::Phase;
use super::{Action, Chips, Entry, Few, Kind, MAX_ACTIONS, Series, Setup, Stacked, State, Step};
use super::{Draw, View, showing};
use crate::cards::{Cards, Deck};
use crate::error::{Result, decline, refuse};
use crate::language::message;

/// Room for the log of a usual hand.
const USUAL_ACTIONS: usize = 32;

/// One hand of poker. It always waits for a player, or is over. It reads as its [`State`].
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) state: State,
    pub(super) dealer: Dealer,
    /// The hands before this one, if there were any.
    pub(super) series: Option<Arc<Series>>,
}

impl Deref for Table {
    type Target = State;
    #[inline]
    fn deref(&self) -> &State {
        &self.state
    }
}

impl Table {
    /// Deals the deck that `seed` shuffles.
    #[inline]
    pub fn new(setup: Arc<Setup>, seed: u64) -> Result<Self> {
        Self::dealt(setup, seed, None)
    }

    /// Deals `cards` as they lie. `seed` shuffles the discards, and the hands after this one.
    pub fn stacked(setup: Arc<Setup>, seed: u64, cards: Stacked) -> Result<Self> {
        setup.rules().check_deck(cards.deck.set())?;
        let (seats, held) = (setup.seats(), cards.deck.len());
        let needed = setup.variant().steps()[0].cards(seats);
        if held < needed {
            refuse!(Invalid, "{seats} players need {needed} cards to start; the deck has {held}");
        }
        Self::dealt(setup, seed, Some(cards.into()))
    }

    #[inline]
    fn dealt(setup: Arc<Setup>, seed: u64, stacked: Option<Arc<Stacked>>) -> Result<Self> {
        let dealer = Dealer::new(setup.rules().deck(), seed, stacked);
        let state = State::new(setup, dealer.left(), Vec::with_capacity(USUAL_ACTIONS));
        let mut table = Self { state, dealer, series: None };
        table.start()?;
        Ok(table)
    }

    /// Becomes what [`Self::new`] gives for `seed`, and allocates nothing.
    #[inline]
    pub fn redeal(&mut self, seed: u64) -> Result<()> {
        self.restart(seed, None)
    }

    #[inline]
    fn restart(&mut self, seed: u64, stacked: Option<Arc<Stacked>>) -> Result<()> {
        let mut log = std::mem::take(&mut self.state.log);
        log.clear();
        self.dealer = Dealer::new(self.setup.rules().deck(), seed, stacked);
        self.state = State::new(self.setup.clone(), self.dealer.left(), log);
        self.start()
    }

    fn start(&mut self) -> Result<()> {
        let State { setup, betting, .. } = &mut self.state;
        betting.post_forced(setup);
        self.deal(self.setup.variant().steps()[0])?;
        let (setup, seats) = (&self.setup, self.live().iter());
        let bringer =
            setup.variant().is_stud().then(|| showing::bringer(setup.rules(), &self.up, seats));
        match bringer.flatten() {
            // If the ante took that seat's last chip, the next may bring in or fold.
            Some(seat) => {
                self.pass_on(self.before(seat))?;
                if self.turn() == Some(seat) {
                    self.state.phase = Phase::BringIn;
                }
                Ok(())
            }
            None => self.pass_on(setup.last_blind().unwrap_or(setup.button())),
        }
    }

    /// Carries out `action` for the seat to act. A refused action changes nothing.
    #[inline]
    pub fn act(&mut self, action: Action) -> Result<()> {
        if self.log.len() == MAX_ACTIONS && !self.is_over() {
            refuse!(Limit, "a hand is limited to 10,000 actions");
        }
        let worked = match self.phase {
            Phase::Bet | Phase::BringIn => {
                self.bet(action)?;
                self.pass_on(self.turn)
            }
            Phase::Draw => {
                self.draw(action)?;
                self.pass_draw_on()
            }
            Phase::Over => return Err(self.out_of_place(false)),
        };
        // Only a stacked deck can run out.
        worked.or_else(|error| self.undo().and(Err(error)))
    }

    #[inline]
    fn bet(&mut self, action: Action) -> Result<()> {
        let (seat, must_bring_in) = (self.turn, self.phase == Phase::BringIn);
        let (call, before) = (self.betting.to_call(seat), self.betting.bets()[seat]);
        let kind = match action {
            Action::Fold if !must_bring_in => {
                self.state.betting.fold(seat);
                Kind::Fold
            }
            Action::Fold => return Err(self.out_of_place(false)),
            Action::Discard(_) | Action::HiddenDiscard(_) => return Err(self.out_of_place(true)),
            Action::Check if call > 0 => return Err(self.refusal(message!("table-cannot-check"))),
            Action::Bet(total) | Action::Raise(total) => self.raise_to(total)?,
            Action::AllIn if call < self.betting.stacks()[seat] => {
                self.raise_to(self.betting.all_in_total(seat))?
            }
            Action::Check | Action::Call | Action::AllIn => {
                self.state.betting.call(seat, call);
                match call {
                    0 => Kind::Check,
                    _ if must_bring_in => Kind::BringIn,
                    _ => Kind::Call,
                }
            }
        };
        let (total, is_all_in) = (self.betting.bets()[seat], self.betting.stacks()[seat] == 0);
        let (seat, street, paid) = (seat as u8, self.street, total - before);
        self.state.log.push(Entry { seat, street, kind, is_all_in, thrown: 0, total, paid });
        Ok(())
    }

    fn raise_to(&mut self, total: Chips) -> Result<Kind> {
        if !self
            .betting
            .raises(self.turn)
            .is_ok_and(|(least, most)| (least..=most).contains(&total))
        {
            return Err(self.wrong_raise(total));
        }
        let kind = if self.betting.is_unopened() { Kind::Bet } else { Kind::Raise };
        self.state.betting.raise_to(self.state.turn, total);
        Ok(kind)
    }

    /// The cards that `action` throws, if the seat to act may throw them.
    pub fn check_discard(&self, action: Action) -> Result<Few> {
        let thrown = match action {
            _ if !self.is_drawing() => return Err(self.out_of_place(true)),
            Action::Discard(cards) => cards,
            Action::HiddenDiscard(0) => Few::default(),
            Action::HiddenDiscard(_) => return Err(self.refusal(message!("table-name-the-cards"))),
            _ => return Err(self.out_of_place(false)),
        };
        let hand = self.hand(self.turn);
        if let Some(card) = thrown.without(hand.set()).first() {
            let (player, hand) = (self.setup.players().called(self.turn), hand.to_string());
            decline!("card-not-held", player = player, hand = hand, card = card.to_string());
        }
        if thrown.len() > self.max_discard() {
            return Err(self.refusal(message!("table-too-many-cards", count = thrown.len())));
        }
        Ok(thrown)
    }

    fn draw(&mut self, action: Action) -> Result<()> {
        let cards = self.check_discard(action)?;
        self.dealer.draw(self.state.turn, cards, self.state.round - 1);
        let (seat, street, kind) = (self.turn as u8, self.street, Kind::Discard);
        let (thrown, is_all_in) = (cards.len() as u8, false);
        self.state.log.push(Entry { seat, street, kind, is_all_in, thrown, total: 0, paid: 0 });
        Ok(())
    }

    /// Gives the turn to the next seat to draw, or opens the betting.
    fn pass_draw_on(&mut self) -> Result<()> {
        let setup = &self.setup;
        match self.live().after(self.turn).next() {
            Some(next) if setup.position(next) > setup.position(self.turn) => {
                self.state.turn = next;
                Ok(())
            }
            _ => self.pass_on(setup.button()),
        }
    }

    /// Gives the turn to the first seat after `seat` that has a choice, or ends the round.
    #[inline]
    fn pass_on(&mut self, seat: usize) -> Result<()> {
        match self.betting.next_after(seat) {
            Some(next) => (self.state.phase, self.state.turn) = (Phase::Bet, next),
            None => return self.end_round(),
        }
        Ok(())
    }

    fn end_round(&mut self) -> Result<()> {
        self.state.betting.close_round();
        let next = self.steps_to_come().first().filter(|_| self.live().has_several());
        let Some(&step) = next else {
            self.pay_pots();
            return Ok(());
        };
        let state = &mut self.state;
        (state.round, state.street) = (state.round + 1, step.street);
        state.betting.open_round(state.setup.least_bet(state.round));
        let mut in_order = state.live().after(state.setup.button());
        if step.is_draw {
            (state.phase, state.turn) = (Phase::Draw, in_order.next().expect("two are live"));
            return Ok(());
        }
        self.deal(step.served(self.live().len(), self.dealer.left()))?;
        let setup = &self.setup;
        let best =
            setup.variant().is_stud().then(|| showing::best(setup.rules(), &self.up, in_order));
        self.pass_on(best.flatten().map_or(setup.button(), |seat| self.before(seat)))
    }

    fn before(&self, seat: usize) -> usize {
        seat.checked_sub(1).unwrap_or(self.setup.seats() - 1)
    }

    #[inline]
    fn deal(&mut self, step: Step) -> Result<()> {
        let Self { state, dealer, .. } = self;
        let (count, left) = (step.cards(state.live().len()), dealer.left());
        if count > left {
            decline!("deck-runs-out", count = count, left = left);
        }
        if step.board == 0 {
            for seat in state.live().after(state.setup.button()) {
                (0..step.down).for_each(|_| _ = dealer.deal(seat));
                (0..step.up).for_each(|_| state.up[seat].push(dealer.deal(seat)));
            }
        }
        (0..step.board).for_each(|_| state.board.push(dealer.take()));
        Ok(())
    }

    /// Takes back the last action, and all that was dealt after it.
    pub fn undo(&mut self) -> Result<()> {
        let mut actions = self.actions();
        if actions.pop().is_none() {
            decline!("table-nothing-to-undo");
        }
        self.restart(self.dealer.seed, self.dealer.stacked.clone())?;
        actions.into_iter().try_for_each(|action| self.act(action))
    }

    /// The action of each line of the log, with the cards of each discard.
    pub fn actions(&self) -> Vec<Action> {
        self.actions_knowing(&self.dealer.draws)
    }

    /// The cards of `seat`, in the order in which they came.
    #[inline]
    pub fn hand(&self, seat: usize) -> Few {
        self.dealer.hands[seat]
    }

    /// Each turn of the draws so far.
    pub fn draws(&self) -> &[Draw] {
        &self.dealer.draws
    }

    /// What `seat` may see.
    #[inline]
    pub fn view(&self, seat: usize) -> View<'_> {
        View::new(&self.state, seat, self.hand(seat), &self.dealer.draws)
    }

    /// The seed of its shuffles.
    pub fn seed(&self) -> u64 {
        self.dealer.seed
    }

    /// The deck as it lay before the deal.
    pub fn deck(&self) -> Cards {
        let shuffled = || *Deck::shuffled(self.setup.rules().deck(), self.seed()).cards();
        self.dealer.stacked.as_ref().map_or_else(shuffled, |stacked| stacked.deck)
    }

    /// Its seed, if that alone deals this hand again.
    pub fn replay_seed(&self) -> Option<u64> {
        Deck::stacked(self.deck(), self.seed(), 0).seed_from(self.setup.rules().deck())
    }
}
