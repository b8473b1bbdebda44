//! All of a hand that everyone may see.

use std::sync::Arc;

use super::variant::MAX_STUD_SEATS;
use super::{Betting, Chips, Entry, Few, Kind, Setup, Step, Street};
use crate::eval::SeatSet;

/// What the table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    BringIn,
    Bet,
    Draw,
    Over,
}

/// What the seat to act may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// True in any round of betting, except for the bring-in.
    pub can_fold: bool,
    /// The chips that a call takes: 0 is a check.
    pub call: Chips,
    /// The least and the most total of a raise, if one is allowed.
    pub raise: Option<(Chips, Chips)>,
    /// In a draw, the most cards that may be thrown.
    pub max_discard: Option<usize>,
}

/// A hand without its hidden cards and its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) setup: Arc<Setup>,
    pub(super) betting: Betting,
    pub(super) phase: Phase,
    pub(super) turn: usize,
    pub(super) round: usize,
    pub(super) street: Street,
    pub(super) board: Few,
    pub(super) up: [Few; MAX_STUD_SEATS],
    pub(super) deck_size: usize,
    pub(super) log: Vec<Entry>,
}

impl State {
    /// Before anything is posted or dealt. The `log` is an empty one, whose room is used.
    #[inline]
    pub(super) fn new(setup: Arc<Setup>, deck_size: usize, log: Vec<Entry>) -> Self {
        Self {
            betting: Betting::new(&setup),
            phase: Phase::Bet,
            turn: 0,
            round: 0,
            street: setup.variant().steps()[0].street,
            board: Few::default(),
            up: Default::default(),
            deck_size,
            log,
            setup,
        }
    }

    /// The game, the seats and the stakes.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The stacks, the bets and the pots.
    #[inline]
    pub fn betting(&self) -> &Betting {
        &self.betting
    }

    /// The seat to act, until the hand is over.
    #[inline]
    pub fn turn(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.turn)
    }

    /// Whether the pots have been paid.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Whether the table waits for a discard.
    #[inline]
    pub fn is_drawing(&self) -> bool {
        self.phase == Phase::Draw
    }

    /// The number of the street, from 0.
    #[inline]
    pub fn round(&self) -> usize {
        self.round
    }

    /// The last street that was dealt, or whose draw has begun.
    #[inline]
    pub fn street(&self) -> Street {
        self.street
    }

    /// The steps after this street's.
    #[inline]
    pub fn steps_to_come(&self) -> &'static [Step] {
        &self.setup.variant().steps()[self.round + 1..]
    }

    /// The seats that have not folded.
    #[inline]
    pub fn live(&self) -> SeatSet {
        self.betting.live()
    }

    /// The cards that all share.
    #[inline]
    pub fn board(&self) -> Few {
        self.board
    }

    /// The cards that `seat` was dealt face up, even if it has folded since.
    #[inline]
    pub fn up_cards(&self, seat: usize) -> Few {
        self.up.get(seat).copied().unwrap_or_default()
    }

    /// Every action so far. Antes and blinds are in [`Setup::forced`].
    #[inline]
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// How many cards `seat` threw, in each draw so far.
    pub fn discard_counts(&self, seat: usize) -> impl Iterator<Item = usize> {
        let is_its = move |it: &&Entry| it.kind == Kind::Discard && usize::from(it.seat) == seat;
        self.log.iter().filter(is_its).map(|entry| entry.thrown.into())
    }

    /// What the seat to act may do. [`super::Table::act`] asks the same questions.
    #[inline]
    pub fn options(&self) -> Options {
        match self.phase {
            Phase::Over => Options::default(),
            Phase::Draw => Options { max_discard: Some(self.max_discard()), ..Options::default() },
            Phase::BringIn | Phase::Bet => Options {
                can_fold: self.phase == Phase::Bet,
                call: self.betting.to_call(self.turn),
                raise: self.betting.raises(self.turn).ok(),
                max_discard: None,
            },
        }
    }

    /// The stock and the discards together always have as many cards as the deal left.
    pub(super) fn max_discard(&self) -> usize {
        let (variant, seats) = (self.setup.variant(), self.setup.seats());
        let spare = self.deck_size - variant.steps()[0].cards(seats);
        variant.max_discard(self.setup.rules()).min(spare)
    }

    /// The allowed total that is nearest to a raise by this `share` of the pot after calling.
    #[inline]
    pub fn pot_raise(&self, share: f64) -> Option<Chips> {
        let Options { call, raise, .. } = self.options();
        let ((least, most), pot) = (raise?, self.betting.pot() + call);
        // The whole pot is kept from rounding, since it may be past what a float holds.
        let rise = if share == 1.0 { pot } else { (share * pot as f64).round() as Chips };
        Some(self.betting.level().saturating_add(rise).clamp(least, most))
    }
}
