//! Where a record departs from the rules. The table's own `Betting` says what is allowed.

use super::{Deed, Event, Faces, History, Money, Record, Replay};
use crate::cards::{CardSet, Cards};
use crate::error::harmless;
use crate::table::{Chips, Closed, Limit, Street};

/// What an audit finds.
#[derive(Default)]
pub struct Findings {
    /// Departures from the rules, as sentences.
    pub faults: Vec<String>,
    /// Ways of betting that other readers of PHH would not follow.
    pub customs: Vec<&'static str>,
}

struct Audit<'r> {
    record: &'r Record,
    now: Replay,
    /// What the blinds fell short by. A room counts it in the pot limit of the first round.
    unposted: Chips,
    found: Findings,
}

impl Audit<'_> {
    fn name(&self, seat: usize) -> String {
        harmless(&self.record.seats[seat].name)
    }

    fn money(&self, units: Chips) -> Money {
        self.record.money(units)
    }

    fn fault(&mut self, seat: usize, deed: impl std::fmt::Display) {
        let when = match self.record.variant.steps()[self.now.round].street {
            Street::Preflop => "Before the flop".into(),
            Street::Predraw => "Before the draw".into(),
            street if self.record.variant.is_stud() => format!("On {} street", street.name()),
            street => format!("On the {}", street.name().replace('_', " ")),
        };
        self.found.faults.push(format!("{when}, {} {deed}.", self.name(seat)));
    }

    fn event(&mut self, event: Event) {
        match event {
            Event::Street => self.end_of_round(),
            Event::Board(number, cards) => {
                let before = self.now.boards.get(number).copied().unwrap_or_default();
                if cards.part(0..before.len()) != before {
                    let (before, now) = (before.cards(), cards.cards());
                    self.found.faults.push(format!("The board changes from {before} to {now}."));
                }
            }
            Event::By(seat, deed) if deed.is_turn() => self.turn(seat, deed),
            Event::By(seat, deed) if deed.is_post() => {
                if let Deed::Blind { chips, full } = deed {
                    let short = (full - chips - self.now.betting.bets()[seat]).max(0);
                    self.unposted = self.unposted.saturating_add(short);
                }
                self.is_covered(seat, deed.amount());
            }
            Event::By(seat, Deed::Discard(_)) if self.now.drawn.contains(seat) => {
                self.fault(seat, "draws twice");
            }
            Event::By(seat, deed @ (Deed::Discard(cards) | Deed::Show(cards))) => {
                if self.now.hands[seat].revealed(cards).is_none() {
                    let verb = if matches!(deed, Deed::Show(_)) { "shows" } else { "discards" };
                    let held = self.now.hands[seat].cards();
                    self.fault(seat, format_args!("{verb} {}, but holds {held}", cards.cards()));
                }
            }
            Event::By(..) => {}
        }
    }

    fn is_covered(&mut self, seat: usize, chips: Chips) -> bool {
        let stack = self.now.betting.stacks()[seat].max(0);
        if chips > stack {
            let (chips, stack) = (self.money(chips), self.money(stack));
            self.fault(seat, format_args!("puts in {chips} with only {stack} left to play"));
        }
        chips <= stack
    }

    fn turn(&mut self, seat: usize, deed: Deed) {
        let (betting, turns) = (&self.now.betting, self.now.turns(self.record));
        if !betting.live().contains(seat) {
            return self.fault(seat, "acts after folding");
        }
        if deed == Deed::Fold && !betting.able().contains(seat) {
            return self.found.customs.push("a fold while all in");
        }
        match turns.iter().next() {
            _ if turns.contains(seat) => {}
            Some(due) => {
                self.fault(seat, format_args!("acts out of turn, before {}", self.name(due)))
            }
            None if betting.waiting().contains(seat) && deed == Deed::Fold => {
                self.found.customs.push("a fold when all the others are all in for less");
            }
            None if betting.waiting().contains(seat) => {}
            None => self.fault(seat, "acts after the round of betting is over"),
        }
        let (own, is_first) = (self.now.betting.bets()[seat], self.now.latest.is_none());
        let opens_stud = self.record.variant.is_stud() && self.now.round == 0;
        match deed {
            Deed::BringIn(_) if !opens_stud || self.now.betting.bets().iter().any(|&it| it > 0) => {
                self.fault(seat, "brings in where there is no bring-in");
            }
            Deed::BringIn(chips) => _ = self.is_covered(seat, chips),
            Deed::Raise(total) if self.is_covered(seat, total - own) => self.raise(seat, total),
            Deed::Fold | Deed::Call(0)
                if opens_stud && is_first && self.now.stud_openers(self.record).0 == 1 << seat =>
            {
                self.fault(seat, "does not bring in");
            }
            Deed::Call(chips) if self.is_covered(seat, chips) => self.call(seat, chips),
            _ => {}
        }
    }

    /// The most that any other live seat has bet, or can.
    fn most_of_others(&self, seat: usize) -> Chips {
        let betting = &self.now.betting;
        betting.live().without(seat).iter().map(|it| betting.all_in_total(it)).max().unwrap_or(0)
    }

    fn call(&mut self, seat: usize, chips: Chips) {
        let (due, own) = (self.now.betting.to_call(seat), self.now.betting.bets()[seat]);
        let matches_all = chips < due && own + chips >= self.most_of_others(seat);
        if chips != due && !matches_all {
            let deed =
                if chips == 0 { "checks".into() } else { format!("calls {}", self.money(chips)) };
            self.fault(seat, format_args!("{deed}, where a call is {}", self.money(due)));
        }
    }

    fn has_open_pair(&self) -> bool {
        let may_be_pair = |seat| match self.now.up_cards(self.record, seat)[..] {
            [Some(a), Some(b)] => a.rank() == b.rank(),
            _ => true,
        };
        let record = self.record;
        record.variant.is_stud()
            && self.now.round == 1
            && (0..record.seats.len())
                .any(|seat| self.now.hands[seat].len() == record.hand_size(1) && may_be_pair(seat))
    }

    /// The room's way of fixed limit that allows this raise, if one does.
    fn custom_raise(&self, total: Chips) -> Option<&'static str> {
        let (betting, bet) = (&self.now.betting, self.record.least_bet(self.now.round));
        let (rise, big) = (total - betting.level(), self.record.bets[1]);
        let is_all_in = |seat: usize| betting.stacks()[seat] == 0 && betting.bets()[seat] > 0;
        if self.record.limit != Limit::Fixed {
            None
        } else if rise <= bet && betting.live().iter().any(is_all_in) {
            Some("the completion of a short all-in")
        } else {
            (bet < rise && rise <= big && self.has_open_pair())
                .then_some("a double bet on an open pair")
        }
    }

    fn raise(&mut self, seat: usize, total: Chips) {
        let betting = &self.now.betting;
        let verb = if betting.is_unopened() { "bets" } else { "raises to" };
        let is_pot_limit = self.record.limit == Limit::Pot && self.now.round == 0;
        let leeway = if is_pot_limit { self.unposted } else { 0 };
        let custom = self.custom_raise(total);
        let but = match betting.raises(seat) {
            _ if total <= betting.level() => format!("the bet is {}", self.money(betting.level())),
            Ok((least, most)) if (least..=most.saturating_add(leeway)).contains(&total) => {
                let rises_in_full =
                    total - betting.level() >= self.record.least_bet(self.now.round);
                let is_plain =
                    rises_in_full || betting.is_unopened() || total == betting.all_in_total(seat);
                return self.found.customs.extend(custom.filter(|_| !is_plain));
            }
            Err(Closed::NobodyToAnswer) => return,
            // It is all that anybody could call.
            Ok((least, _)) if total < least && total >= self.most_of_others(seat) => return,
            _ if custom.is_some() => return self.found.customs.extend(custom),
            Ok((least, _)) if total < least => format!("the least is {}", self.money(least)),
            Ok((_, most)) => format!("the most is {}", self.money(most)),
            Err(_) => "an all-in for less than a full raise does not reopen the betting".into(),
        };
        self.fault(seat, format_args!("{verb} {}, but {but}", self.money(total)));
    }

    fn end_of_round(&mut self) {
        let (betting, record) = (&self.now.betting, self.record);
        if let Some(seat) = self.now.turns(record).iter().next() {
            let is_bomb_pot =
                self.now.round == 0 && betting.level() == 0 && self.now.latest.is_none();
            if is_bomb_pot && record.board_size(1) > 0 {
                self.found.customs.push("a bomb pot");
            } else {
                self.fault(seat, "has a turn that the record skips");
            }
        } else if !betting.live().has_several() && self.now.round < record.last_round() {
            return;
        }
        let size = self.now.hand_size(record);
        for seat in self.now.betting.live().iter() {
            let held = self.now.hands[seat].len();
            if held != size {
                self.fault(seat, format_args!("has {held} cards, not {size}"));
            }
        }
        let (laid, due) = (self.now.board().len(), record.board_size(self.now.round));
        if laid < due {
            self.found.faults.push(format!("The board has {laid} cards, where {due} are due."));
        }
    }

    fn cards_twice(&mut self, reported: &mut CardSet) {
        let (now, record) = (&self.now, self.record);
        let dealt = record.deeds().filter(|it| matches!(it.1, Deed::Dealt(_)));
        // Once the deck runs out, folded cards may come back.
        let is_reshuffled =
            dealt.map(|it| it.1.cards().len()).sum::<usize>() >= record.rules.deck().len();
        let counts = |&seat: &usize| {
            now.betting.live().contains(seat) || !(is_reshuffled && record.variant.has_draws())
        };
        let hands = (0..record.seats.len()).filter(counts).map(|seat| now.hands[seat]);
        let shared = now.all_in_round.map_or(0, |round| record.board_size(round));
        let again = |board: &Faces| {
            let same = board.iter().zip(now.board().iter()).take_while(|(a, b)| a == b).count();
            board.part(same.min(shared)..board.len())
        };
        let (mut seen, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
        for cards in hands.chain([now.board()]).chain(now.boards.iter().skip(1).map(again)) {
            for card in cards.known().map(CardSet::of) {
                (seen, twice) = (seen | card, twice | (seen & card));
            }
        }
        for card in Cards::descending(twice - *reported).iter() {
            self.found.faults.push(format!("The card {card} is dealt twice."));
        }
        *reported |= twice;
    }
}

impl History {
    pub(super) fn audit(&self) -> Findings {
        let record = &self.record;
        let now = Replay::new(record).expect("it has been followed before");
        let mut audit = Audit { record, now, unposted: 0, found: Findings::default() };
        let mut twice = CardSet::EMPTY;
        for &event in &record.events {
            // A draw throws cards away, so they are counted before it.
            if event == Event::Street && record.variant.has_draws() {
                audit.cards_twice(&mut twice);
            }
            audit.event(event);
            audit.now.step(record, event).expect("it has been followed before");
        }
        audit.cards_twice(&mut twice);
        if self.is_paid {
            if !audit.now.is_finished(record) {
                audit.found.faults.push("The pot is paid before the hand is over.".into());
            }
            for (seat, due) in self.most_due().into_iter().enumerate() {
                let (name, won) = (audit.name(seat), audit.money(self.won(seat)));
                let why = match due {
                    _ if self.won(seat) <= due => continue,
                    0 if !self.end.betting.live().contains(seat) => "has folded".into(),
                    0 => "does not have the winning hand".into(),
                    _ => format!("wins at most {}", audit.money(due)),
                };
                audit.found.faults.push(format!("{name} is paid {won} from the pot, but {why}."));
            }
        }
        audit.found
    }

    /// Each departure from the rules, as a sentence. A room's own ways are none.
    pub fn check(&self) -> Vec<String> {
        self.audit().faults
    }
}
