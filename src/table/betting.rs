//! The chips of a hand, and the rules of a round of betting. It knows no card.
//!
//! Its questions say what is allowed. Its moves check nothing, so that the record of a hand under
//! a room's own rules can be followed too.

use super::{Chips, Forced, Limit, MAX_SEATS, Setup};
use crate::eval::SeatSet;

/// Why a seat may not raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Closed {
    TooFewChips,
    Capped,
    NotReopened,
    NobodyToAnswer,
}

/// Where the chips are, and who has yet to act.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Betting {
    seats: usize,
    limit: Limit,
    cap: i64,
    stacks: [Chips; MAX_SEATS],
    bets: [Chips; MAX_SEATS],
    /// What each seat has in the pot from earlier rounds, and can win from each other seat.
    gathered: [Chips; MAX_SEATS],
    /// Chips in the main pot that are nobody's stake.
    dead: Chips,
    pot: Chips,
    returned: Option<(usize, Chips)>,
    live: SeatSet,
    /// The live seats that have chips.
    able: SeatSet,
    waiting: SeatSet,
    /// The seats that have acted since the last full bet or raise.
    acted: SeatSet,
    /// The total that a call comes to.
    level: Chips,
    /// The total of the last full bet or raise.
    full_level: Chips,
    /// The size of a full raise.
    step: Chips,
    full_bets: i64,
    /// Whether the level is a bring-in, which the first bet completes.
    is_brought_in: bool,
}

impl Betting {
    /// The stacks of `setup`, before anything is posted.
    pub fn new(setup: &Setup) -> Self {
        let stacks = (0..setup.seats()).map(|seat| setup.stack(seat));
        Self::with_stacks(stacks, setup.limit(), setup.cap())
    }

    /// These stacks, where fixed limit has at most `cap` bets a round.
    #[inline]
    pub fn with_stacks(
        given: impl ExactSizeIterator<Item = Chips>,
        limit: Limit,
        cap: i64,
    ) -> Self {
        let (seats, mut stacks) = (given.len(), [0; MAX_SEATS]);
        stacks.iter_mut().zip(given).for_each(|(stack, chips)| *stack = chips);
        let all = SeatSet::first(seats);
        Self {
            seats,
            limit,
            cap,
            stacks,
            bets: [0; MAX_SEATS],
            gathered: [0; MAX_SEATS],
            dead: 0,
            pot: 0,
            returned: None,
            live: all,
            able: all,
            waiting: SeatSet(0),
            acted: SeatSet(0),
            level: 0,
            full_level: 0,
            step: 0,
            full_bets: 0,
            is_brought_in: false,
        }
    }

    /// Posts the antes and the blinds of `setup`, and opens the first round.
    pub fn post_forced(&mut self, setup: &Setup) {
        let common = setup.common_ante();
        self.open_round(setup.least_bet(0));
        for Forced { seat, ante, blind } in setup.forced() {
            if ante > 0 {
                self.post_ante(seat, ante, (ante - common).max(0));
            }
            if blind > 0 {
                self.post_blind(seat, blind);
            }
        }
        if setup.variant().is_stud() {
            self.count_bring_in(setup.bring_in());
        } else if setup.last_blind().is_some() {
            self.count_blind(setup.big_blind(), self.level.max(setup.big_blind()));
        }
    }

    /// Makes a call come to this bring-in.
    pub fn count_bring_in(&mut self, chips: Chips) {
        (self.level, self.is_brought_in) = (chips, chips < self.step);
        if !self.is_brought_in {
            self.count_full_bet(chips);
        }
    }

    /// Makes a call come to at least the `full` blind, as a bet after which a raise is a `step`.
    pub fn count_blind(&mut self, full: Chips, step: Chips) {
        self.level = self.level.max(full);
        self.count_full_bet(step);
    }

    /// Adds `chips` to the main pot that come from no seat.
    pub fn post_dead(&mut self, chips: Chips) {
        (self.dead, self.pot) = (self.dead + chips, self.pot + chips);
    }

    /// Posts `chips` that count towards no call. The `dead` ones among them join the main pot.
    pub fn post_ante(&mut self, seat: usize, chips: Chips, dead: Chips) {
        self.take(seat, chips);
        self.gathered[seat] += chips - dead;
        self.dead += dead;
    }

    /// Posts `chips` as a bet that leaves the seat its turn.
    pub fn post_blind(&mut self, seat: usize, chips: Chips) {
        self.take(seat, chips);
        self.bets[seat] += chips;
        self.level = self.level.max(self.bets[seat]);
    }

    /// Opens a round in which a bet is at least `least_bet`.
    #[inline]
    pub fn open_round(&mut self, least_bet: Chips) {
        (self.waiting, self.acted, self.step) = (self.able, SeatSet(0), least_bet);
    }

    #[inline]
    fn take(&mut self, seat: usize, chips: Chips) {
        self.stacks[seat] -= chips;
        self.pot += chips;
        if self.stacks[seat] == 0 {
            (self.able, self.waiting) = (self.able.without(seat), self.waiting.without(seat));
        }
    }

    /// The level becomes a full bet or raise of this `size`, which lets everyone raise again.
    fn count_full_bet(&mut self, size: Chips) {
        if self.limit != Limit::Fixed {
            self.step = size;
        }
        (self.full_level, self.acted, self.is_brought_in) = (self.level, SeatSet(0), false);
        self.full_bets += 1;
    }

    /// Whether a rise of so many `chips` counts as a raise: in fixed limit, from half a bet.
    fn is_full(&self, chips: Chips) -> bool {
        if self.limit == Limit::Fixed { 2 * chips >= self.step } else { chips >= self.step }
    }

    /// The chips that a call takes from `seat`.
    #[inline]
    pub fn to_call(&self, seat: usize) -> Chips {
        (self.level - self.bets[seat]).min(self.stacks[seat])
    }

    /// The total of `seat` if it goes all in.
    #[inline]
    pub fn all_in_total(&self, seat: usize) -> Chips {
        self.bets[seat] + self.stacks[seat]
    }

    /// The least and the most that `seat` may raise to.
    #[inline]
    pub fn raises(&self, seat: usize) -> Result<(Chips, Chips), Closed> {
        let (all, owed) = (self.all_in_total(seat), self.level - self.bets[seat]);
        if all <= self.level {
            return Err(Closed::TooFewChips);
        }
        if self.limit == Limit::Fixed && self.full_bets >= self.cap {
            return Err(Closed::Capped);
        }
        if !self.able.without(seat).iter().any(|other| self.all_in_total(other) > self.level) {
            return Err(Closed::NobodyToAnswer);
        }
        if self.acted.contains(seat) && !self.is_full(owed) {
            return Err(Closed::NotReopened);
        }
        let completes = self.limit == Limit::Fixed || self.is_brought_in;
        let least = self.step + if completes { self.full_level } else { self.level };
        let most = match self.limit {
            Limit::No => all,
            Limit::Pot => least.max(self.level + self.pot + owed),
            Limit::Fixed => least,
        };
        Ok((least.min(all), most.min(all)))
    }

    /// Whether a raise would be the round's first bet.
    #[inline]
    pub fn is_unopened(&self) -> bool {
        self.level == 0 || self.is_brought_in
    }

    /// Takes `seat` out of the hand.
    #[inline]
    pub fn fold(&mut self, seat: usize) {
        self.live = self.live.without(seat);
        (self.able, self.waiting) = (self.able.without(seat), self.waiting.without(seat));
    }

    /// Checks or calls for `seat`, with so many `chips`.
    #[inline]
    pub fn call(&mut self, seat: usize, chips: Chips) {
        self.take(seat, chips);
        self.bets[seat] += chips;
        (self.waiting, self.acted) = (self.waiting.without(seat), self.acted.with(seat));
    }

    /// Bets or raises for `seat`, to a `total` above the level.
    #[inline]
    pub fn raise_to(&mut self, seat: usize, total: Chips) {
        let completes = self.limit == Limit::Fixed || self.is_brought_in;
        let rise = total - if completes { self.full_level } else { self.level };
        self.level = total;
        if self.is_full(rise) {
            self.count_full_bet(rise);
        }
        self.waiting = self.able;
        self.call(seat, total - self.bets[seat]);
    }

    /// The first seat after `seat` that has a choice to make, unless the round is over.
    #[inline]
    pub fn next_after(&self, seat: usize) -> Option<usize> {
        let next = self.waiting.after(seat).next()?;
        let is_behind = || self.live.iter().any(|other| self.bets[other] > self.bets[next]);
        (self.able.has_several() || is_behind()).then_some(next)
    }

    /// Gathers the bets, and gives back what nobody called.
    #[inline]
    pub fn close_round(&mut self) {
        if self.level > 0 {
            for seat in 0..self.seats {
                self.gathered[seat] += std::mem::take(&mut self.bets[seat]);
            }
        }
        (self.level, self.full_level, self.full_bets, self.is_brought_in) = (0, 0, 0, false);
        if !self.able.has_several() {
            self.return_uncalled();
        }
    }

    fn return_uncalled(&mut self) {
        let (mut top, mut called) = (0, 0);
        for seat in 1..self.seats {
            called = called.max(self.gathered[seat].min(self.gathered[top]));
            top = if self.gathered[seat] > self.gathered[top] { seat } else { top };
        }
        let uncalled = self.gathered[top] - called;
        if uncalled > 0 {
            self.gathered[top] = called;
            self.pay(top, uncalled);
            self.returned = Some((top, uncalled));
        }
    }

    /// Moves `chips` from the pot to the stack of `seat`.
    #[inline]
    pub fn pay(&mut self, seat: usize, chips: Chips) {
        self.stacks[seat] += chips;
        self.pot -= chips;
    }

    /// Each seat's chips behind.
    #[inline]
    pub fn stacks(&self) -> &[Chips] {
        &self.stacks[..self.seats]
    }

    pub(super) fn stacks_mut(&mut self) -> &mut [Chips] {
        &mut self.stacks[..self.seats]
    }

    /// Each seat's bet in this round.
    #[inline]
    pub fn bets(&self) -> &[Chips] {
        &self.bets[..self.seats]
    }

    /// Each seat's stake from earlier rounds.
    #[inline]
    pub fn gathered(&self) -> &[Chips] {
        &self.gathered[..self.seats]
    }

    /// The chips of the main pot that are nobody's stake.
    #[inline]
    pub fn dead(&self) -> Chips {
        self.dead
    }

    /// All that is in, this round's bets too.
    #[inline]
    pub fn pot(&self) -> Chips {
        self.pot
    }

    /// The total that a call comes to.
    #[inline]
    pub fn level(&self) -> Chips {
        self.level
    }

    /// The full bets and raises of this round, the big blind among them.
    #[inline]
    pub fn full_bets(&self) -> i64 {
        self.full_bets
    }

    /// The seats that have not folded.
    #[inline]
    pub fn live(&self) -> SeatSet {
        self.live
    }

    /// The live seats that are not all in.
    #[inline]
    pub fn able(&self) -> SeatSet {
        self.able
    }

    /// The seats that have yet to answer the level.
    #[inline]
    pub fn waiting(&self) -> SeatSet {
        self.waiting
    }

    /// The seat whose bet nobody called, and the chips that went back.
    pub fn returned(&self) -> Option<(usize, Chips)> {
        self.returned
    }
}
