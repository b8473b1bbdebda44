//! A hand as plain English text.

use super::{Few, Limit, State, Table, View};
use crate::language::Language;

impl State {
    /// `no-limit holdem, 6 players, flop, pot 12`.
    pub fn headline(&self) -> String {
        let limit = match self.setup.limit() {
            Limit::No => "no-limit",
            Limit::Pot => "pot-limit",
            Limit::Fixed => "fixed-limit",
        };
        let stage = match self.is_over() {
            true => "over".into(),
            false => {
                format!("{}, pot {}", self.street.name().replace('_', " "), self.betting.pot())
            }
        };
        format!("{limit} {}, {} players, {stage}", self.setup.variant().name(), self.setup.seats())
    }

    /// A line for each seat, with the cards that are `shown` of it.
    fn text(&self, shown: impl Fn(usize) -> Few) -> String {
        let mut lines = vec![self.headline()];
        if !self.board.is_empty() {
            lines.push(format!("Board: {}", self.board));
        }
        for seat in 0..self.setup.seats() {
            let (stack, bet) = (self.betting.stacks()[seat], self.betting.bets()[seat]);
            let (cards, is_live) = (shown(seat), self.live().contains(seat));
            let notes = [
                Some(format!("stack {stack}")),
                self.is_over().then(|| format!("{:+}", stack - self.setup.stack(seat))),
                (bet > 0).then(|| format!("bet {bet}")),
                (!cards.is_empty()).then(|| cards.to_string()),
                (seat == self.setup.button()).then(|| "button".into()),
                (!is_live).then(|| "folded".into()),
                (is_live && stack == 0 && !self.is_over()).then(|| "all in".into()),
                (self.turn() == Some(seat)).then(|| format!("to act ({})", self.allowed())),
            ];
            let name = self.setup.players().name(seat, Language::ENGLISH);
            let notes: Vec<_> = notes.into_iter().flatten().collect();
            lines.push(format!("{name}: {}", notes.join(", ")));
        }
        lines.join("\n")
    }
}

impl Table {
    /// The cards of `seat` that all may see: those dealt face up, or all of them at a showdown.
    pub fn shown_cards(&self, seat: usize) -> Few {
        let is_shown = self.is_over() && self.live().has_several() && self.live().contains(seat);
        if is_shown { self.hand(seat) } else { self.up_cards(seat) }
    }

    /// The table as an onlooker sees it.
    pub fn text(&self) -> String {
        self.state.text(|seat| self.shown_cards(seat))
    }
}

impl View<'_> {
    /// The table as the seat sees it.
    pub fn text(&self) -> String {
        State::text(
            self,
            |seat| if seat == self.seat() { self.cards() } else { self.up_cards(seat) },
        )
    }
}
