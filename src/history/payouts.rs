//! Who the pots of a record belong to.

use super::money::{CENTS, unit};
use super::{Faces, History, Record, Replay};
use crate::eval::{SeatSet, Settlement, settle, strengths_of};
use crate::table::{Chips, Pot};

/// The winners of a pot on one board, as far as the cards tell.
struct Verdict {
    known: Settlement,
    /// The seats that play for it with cards that are not known.
    unknown: SeatSet,
}

fn gcd(a: Chips, b: Chips) -> Chips {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Replay {
    /// The seats of `pot` that have not mucked, or else the last that did.
    pub(super) fn contenders(&self, pot: Pot) -> SeatSet {
        let mucking = self.mucked.iter();
        mucking.fold(
            pot.seats,
            |left, &seat| if left.has_several() { left.without(seat) } else { left },
        )
    }

    fn verdict(&self, record: &Record, pot: Pot, board: Faces) -> Verdict {
        let (seats, none) = (self.contenders(pot), SeatSet(0));
        if !seats.has_several() {
            return Verdict { known: Settlement { high: seats, low: none }, unknown: none };
        }
        let is_dealt =
            self.round == record.last_round() && board.len() >= record.board_size(self.round);
        let can_be_ranked = |&seat: &usize| {
            let hand = self.hands[seat];
            (hand.set() | board.set()).len() == hand.len() + board.len()
                && hand.len() == self.hand_size(record)
                && record.rules.takes(hand.len(), board.len())
        };
        let known: SeatSet = seats.iter().filter(|_| is_dealt).filter(can_be_ranked).collect();
        let strengths =
            |seat: usize| strengths_of(record.rules, self.hands[seat].set(), board.set());
        Verdict { known: settle(known, strengths), unknown: SeatSet(seats.0 & !known.0) }
    }

    /// What the table would pay each seat at the end, unless it waits for cards to be shown.
    pub(super) fn settlement(&self, record: &Record) -> Option<Vec<Chips>> {
        let seats = record.seats.len();
        let mut paid: Vec<_> = (0..seats).map(|seat| self.returned(record, seat)).collect();
        for pot in self.betting.pots() {
            let Verdict { known, unknown } = self.verdict(record, pot, self.board());
            // A hand that was left face down at its turn to show loses.
            if known.high.is_empty() || unknown & self.shown != unknown {
                return None;
            }
            pot.split(known, seats - 1, |seat, chips| paid[seat] += chips);
        }
        Some(paid)
    }
}

impl History {
    /// The most that the pots can owe each seat, wherever the odd chips and the rake fall.
    pub(super) fn most_due(&self) -> Vec<Chips> {
        let (record, end) = (&self.record, &self.end);
        let stacks = record.seats.iter().filter_map(|seat| seat.stack);
        let smallest_chip =
            stacks.chain(record.deeds().map(|it| it.1.amount())).fold(0, gcd).max(1);
        let cent = unit(record.decimals.saturating_sub(CENTS));
        let boards = if end.boards.is_empty() { &[Faces::default()] } else { &end.boards[..] };
        let mut due = vec![0; record.seats.len()];
        for (pot, &board) in
            end.betting.pots().flat_map(|pot| boards.iter().map(move |it| (pot, it)))
        {
            let Verdict { known, unknown } = end.verdict(record, pot, board);
            let parts = boards.len() * if known.low.is_empty() { 1 } else { 2 };
            let mut shares = vec![0; due.len()];
            for winners in [known.high, known.low] {
                let ways = (parts * winners.len()).max(1) as Chips;
                let odd_chip = match pot.amount / ways % smallest_chip + pot.amount % ways {
                    0 if self.rake == 0 => 0,
                    0 => cent,
                    _ => smallest_chip,
                };
                let share = (pot.amount / ways).saturating_add(odd_chip.saturating_mul(ways - 1));
                winners.iter().for_each(|seat| shares[seat] = share.saturating_add(shares[seat]));
            }
            unknown.iter().for_each(|seat| shares[seat] = pot.amount);
            for (due, share) in due.iter_mut().zip(shares) {
                *due = share.min(pot.amount).saturating_add(*due);
            }
        }
        due
    }
}
