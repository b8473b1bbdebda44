//! A record that adds up, with where it led.

use super::money::{MAX_DECIMALS, MAX_UNITS};
use super::record::ENDLESS;
use super::{Deed, Event, Record, Replay, Seat};
use crate::error::{Result, refuse};
use crate::table::{Action, Chips, MAX_SEATS, Street};

/// One hand of a history.
#[derive(Clone, Debug)]
pub struct History {
    pub(super) record: Record,
    pub(super) end: Replay,
    /// Whether a pot was awarded. In a partial record none is.
    pub(super) is_paid: bool,
    pub(super) rake: Chips,
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.record == other.record
    }
}

impl History {
    /// Follows `record`, and refuses it if it pays out more than went in.
    pub fn new(record: Record) -> Result<Self> {
        let end = Replay::after(&record, usize::MAX)?;
        Self::ending(record, end)
    }

    /// The same for a record that has been followed to its `end`.
    pub(super) fn ending(record: Record, mut end: Replay) -> Result<Self> {
        record.check_length()?;
        let (seats, most) = (0..record.seats.len(), ENDLESS * MAX_SEATS as Chips);
        let paid: i128 = record.seats.iter().map(|seat| i128::from(seat.paid)).sum();
        let put_in = end.put_in.iter().sum::<Chips>() + record.added;
        // Past the last decimal, each seat's share may have been rounded up.
        let rounding = if record.decimals == MAX_DECIMALS { seats.len() as Chips } else { 0 };
        let is_sound = |seat: &Seat| {
            (0..=most).contains(&seat.paid)
                && (-MAX_UNITS..=MAX_UNITS).contains(&seat.cashed.unwrap_or(0))
        };
        if paid > (put_in + rounding).into() || !record.seats.iter().all(is_sound) {
            let put_in = record.money(put_in);
            refuse!(
                Parse,
                "it does not add up: its results are not a share of the {put_in} put in"
            );
        }
        if end.is_finished(&record) {
            end.close_round();
        }
        let is_paid = paid > seats.map(|seat| end.returned(&record, seat)).sum::<Chips>().into();
        if is_paid {
            end.close_round();
        }
        let rake = if is_paid { (put_in - paid as Chips).max(0) } else { 0 };
        Ok(Self { record, end, is_paid, rake })
    }

    /// What it says.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Its turns and draws as the table's actions, each with its seat and its street. A total is in
    /// the record's units.
    pub fn actions(&self) -> Vec<(Action, usize, Street)> {
        let mut actions = Vec::new();
        self.retrace(|now, event| {
            let Event::By(seat, deed) = event else { return };
            let action = match deed {
                Deed::Fold => Action::Fold,
                Deed::Call(0) => Action::Check,
                Deed::Call(_) | Deed::BringIn(_) => Action::Call,
                Deed::Raise(total) if now.betting.is_unopened() => Action::Bet(total),
                Deed::Raise(total) => Action::Raise(total),
                Deed::Discard(cards) if cards.is_known() => {
                    Action::Discard(cards.known().collect())
                }
                Deed::Discard(cards) => Action::HiddenDiscard(cards.len()),
                _ => return,
            };
            actions.push((action, seat, self.record.variant.steps()[now.round].street));
        });
        actions
    }

    /// Gives `visit` each event, and the hand just before it.
    fn retrace(&self, mut visit: impl FnMut(&Replay, Event)) {
        let mut now = Replay::new(&self.record).expect("it has been followed before");
        for &event in &self.record.events {
            visit(&now, event);
            now.step(&self.record, event).expect("it has been followed before");
        }
    }

    /// Where its events lead.
    pub fn end(&self) -> &Replay {
        &self.end
    }

    /// What `seat` was paid, cash-outs included, less what it put in.
    pub fn net(&self, seat: usize) -> Chips {
        let own = &self.record.seats[seat];
        own.paid + own.cashed.unwrap_or(0) - self.end.put_in[seat]
    }

    /// What `seat` got from the pots.
    pub fn won(&self, seat: usize) -> Chips {
        (self.record.seats[seat].paid - self.end.returned(&self.record, seat)).max(0)
    }

    /// All that the house kept of the pot.
    pub fn rake(&self) -> Chips {
        self.rake
    }

    /// Whether the record goes on to the end of the hand.
    pub fn is_over(&self) -> bool {
        self.is_paid || self.end.is_finished(&self.record)
    }

    /// Whether `seat` was still in when hands were compared.
    pub fn is_at_showdown(&self, seat: usize) -> bool {
        let live = self.end.betting.live();
        live.has_several() && live.contains(seat) && self.is_over()
    }
}
