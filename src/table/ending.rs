//! The end of a hand: who is paid, or would be.

use super::state::Phase;
use super::{Chips, MAX_SEATS, Pot, Table};
use crate::cards::{CardSet, Cards};
use crate::error::{Result, refuse};
use crate::eval::{SeatSet, Settlement, Strength, settle, strengths_of};
use crate::poker::{Players, Showdown};

/// How a hand would stand if all called what is bet, and drew no more.
#[derive(Clone, Debug)]
pub struct CalledDown {
    /// What there would be to win.
    pub pots: Vec<Pot>,
    /// What each seat would have put in.
    pub stakes: Vec<Chips>,
    /// How many more cards each live seat would get.
    pub own_to_come: usize,
    /// How many more the board would get.
    pub board_to_come: usize,
    /// Every card that has been dealt.
    pub dealt: CardSet,
}

impl Table {
    /// Calls `pay` with the number of each pot, a winner of it, and that winner's chips.
    #[inline]
    fn split_pots(&self, mut pay: impl FnMut(usize, usize, Chips)) {
        let (rules, board) = (self.setup.rules(), self.board.set());
        let mut strengths = [[0 as Strength; 2]; MAX_SEATS];
        if self.live().has_several() {
            for seat in self.live().iter() {
                strengths[seat] = strengths_of(rules, self.hand(seat).set(), board);
            }
        }
        for (number, pot) in self.betting.pots().enumerate() {
            let winners = match pot.seats.has_several() {
                true => settle(pot.seats, |seat| strengths[seat]),
                false => Settlement { high: pot.seats, low: SeatSet(0) },
            };
            pot.split(winners, self.setup.button(), |seat, chips| pay(number, seat, chips));
        }
    }

    pub(super) fn pay_pots(&mut self) {
        let mut won = [0; MAX_SEATS];
        self.split_pots(|_, seat, chips| won[seat] += chips);
        self.live().iter().for_each(|seat| self.state.betting.pay(seat, won[seat]));
        self.state.phase = Phase::Over;
    }

    /// The pots of the rounds that are over, each with what it has paid to each seat.
    pub fn pots(&self) -> Vec<(Pot, Vec<Chips>)> {
        let unpaid = |pot| (pot, vec![0; self.setup.seats()]);
        let mut pots: Vec<_> = self.betting.pots().map(unpaid).collect();
        if self.is_over() {
            self.split_pots(|number, seat, chips| pots[number].1[seat] += chips);
        }
        pots
    }

    /// What `seat` has now, less what it started with.
    #[inline]
    pub fn gain(&self, seat: usize) -> Chips {
        self.betting.stacks()[seat] - self.setup.stack(seat)
    }

    /// Each seat's gain, once the hand is over.
    pub fn payoffs(&self) -> Result<Vec<Chips>> {
        if !self.is_over() {
            refuse!(
                IllegalMove,
                "the hand is not over, so it has no payoffs yet: play on, or see expected_payoffs()"
            );
        }
        Ok((0..self.setup.seats()).map(|seat| self.gain(seat)).collect())
    }

    /// The hands of the live seats, compared, if the hand ended with several.
    pub fn showdown(&self) -> Result<Option<Showdown>> {
        let (live, players) = (self.live(), self.setup.players());
        if !(self.is_over() && live.has_several()) {
            return Ok(None);
        }
        let hands: Vec<Cards> = live.iter().map(|seat| self.hand(seat).into()).collect();
        let players = players_among(players, live);
        Showdown::new(players, &hands, self.board.into(), self.setup.rules()).map(Some)
    }

    /// The hand in play, if all called what is bet and drew no more.
    pub fn called_down(&self) -> CalledDown {
        let (mut betting, live) = (self.betting.clone(), self.live());
        live.iter().for_each(|seat| betting.call(seat, betting.to_call(seat)));
        betting.close_round();
        let seats = 0..self.setup.seats();
        let stakes = seats.clone().map(|seat| self.setup.stack(seat) - betting.stacks()[seat]);
        let dealt = seats.fold(self.board.set(), |dealt, seat| dealt | self.hand(seat).set());
        let stock = (self.setup.rules().deck() - dealt).len();
        let to_come = self.setup.variant().to_come(self.round, live.len(), stock);
        let (own_to_come, board_to_come) = to_come.expect("a full deck serves every seat");
        let (pots, stakes) = (betting.pots().collect(), stakes.collect());
        CalledDown { pots, stakes, own_to_come, board_to_come, dealt }
    }
}

/// The `players` in some `seats`, who keep their names.
pub(super) fn players_among(players: &Players, seats: SeatSet) -> Players {
    if seats.len() == players.count() {
        return players.clone();
    }
    let names = players.names();
    Players::Named(seats.iter().map(|seat| names[seat].clone()).collect())
}
