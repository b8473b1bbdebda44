//! The record of a hand that the table has played.

use super::record::Seat;
use super::{Deed, Event, Faces, History, Record};
use crate::error::{Result, refuse};
use crate::table::{Forced, Kind, Table};

pub const OUR_SITE: &str = "pokercrush";

fn posts(table: &Table, mut log: impl FnMut(usize, Deed)) {
    let (setup, common) = (table.setup(), table.setup().common_ante());
    for Forced { seat, ante, .. } in setup.forced() {
        let parts = [Deed::Ante(ante.min(common)), Deed::Dead((ante - common).max(0))];
        parts.into_iter().filter(|part| part.amount() > 0).for_each(|part| log(seat, part));
    }
    for (Forced { seat, blind, .. }, &full) in setup.forced().zip(setup.blinds()) {
        if full > 0 {
            log(seat, Deed::Blind { chips: blind, full });
        }
    }
}

impl Table {
    /// The cards of `seat` before the draw with this number, or at the end.
    fn held_from(&self, draw: usize, seat: usize) -> Faces {
        let next = self.draws()[draw..].iter().find(|it| it.seat == seat);
        next.map_or(self.hand(seat), |draw| draw.held).into()
    }

    /// The finished hand as a history, with its seats counted from the one after the button.
    pub fn history(&self) -> Result<History> {
        if !self.is_over() {
            refuse!(IllegalMove, "the hand is not over, so it has no history yet: play on");
        }
        let (setup, names, pots) = (self.setup(), self.setup().players().names(), self.pots());
        let order: Vec<_> =
            (1..=setup.seats()).map(|it| (setup.button() + it) % setup.seats()).collect();
        let seat = |&seat: &usize| {
            let returned = self.betting().returned().filter(|it| it.0 == seat).map_or(0, |it| it.1);
            let paid = returned + pots.iter().map(|pot| pot.1[seat]).sum::<i64>();
            Seat { name: names[seat].clone(), stack: Some(setup.stack(seat)), paid, cashed: None }
        };
        let record = Record {
            rules: setup.rules(),
            big_blind: setup.big_blind(),
            bets: [0, setup.variant().steps().len() - 1].map(|round| setup.least_bet(round)),
            bring_in: if setup.variant().is_stud() { setup.bring_in() } else { 0 },
            seats: order.iter().map(seat).collect(),
            ..Record::blank(OUR_SITE, setup.variant(), setup.limit())?
        };
        History::new(Record { events: self.events(&record, &order), ..record })
    }

    fn events(&self, record: &Record, order: &[usize]) -> Vec<Event> {
        let (setup, board) = (self.setup(), Faces::from(self.board()));
        let by = |seat, deed| Event::By(setup.position(seat), deed);
        let (mut events, mut live, mut draws) = (Vec::new(), order.to_vec(), 0);
        posts(self, |seat, deed| events.push(by(seat, deed)));
        for (round, step) in setup.variant().steps()[..=self.round()].iter().enumerate() {
            events.extend((round > 0).then_some(Event::Street));
            let (end, mut level) = (record.hand_size(round), 0);
            for &seat in &live {
                let cards = self.held_from(0, seat).part(end - step.down - step.up..end);
                events.extend((!cards.is_empty()).then_some(by(seat, Deed::Dealt(cards))));
            }
            let laid =
                if round == record.last_round() { board.len() } else { record.board_size(round) };
            events.extend((laid > 0).then(|| Event::Board(0, board.part(0..laid))));
            for entry in self.log().iter().filter(|entry| entry.street == step.street) {
                let seat = usize::from(entry.seat);
                let opens_stud = setup.variant().is_stud() && round == 0 && level == 0;
                events.push(by(
                    seat,
                    match entry.kind {
                        Kind::Fold => Deed::Fold,
                        Kind::BringIn | Kind::Call if opens_stud => Deed::BringIn(entry.paid),
                        Kind::Check | Kind::Call | Kind::BringIn => Deed::Call(entry.paid),
                        Kind::Bet | Kind::Raise => Deed::Raise(entry.total),
                        Kind::Discard => Deed::Discard(self.draws()[draws].thrown.into()),
                    },
                ));
                level = entry.total.max(level);
                live.retain(|&other| other != seat || entry.kind != Kind::Fold);
                draws += usize::from(entry.kind == Kind::Discard);
                if entry.thrown > 0 {
                    let drawn =
                        self.held_from(draws, seat).part(end - usize::from(entry.thrown)..end);
                    events.push(by(seat, Deed::Dealt(drawn)));
                }
            }
        }
        if live.len() > 1 {
            events.extend(live.iter().map(|&seat| by(seat, Deed::Show(self.hand(seat).into()))));
        }
        events
    }
}
