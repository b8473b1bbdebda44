//! From a history to the text of one hand.

use std::fmt::Display;

use super::{CALLS_IN_FULL, GAMES, HERO, NO_VENUE, TRUE_BLINDS, read};
use crate::error::{Error, Result};
use crate::eval::SeatSet;
use crate::history::from_table::OUR_SITE;
use crate::history::{Deed, Event, History, Money, Replay, Time};
use crate::table::{Chips, Closed, Limit};

fn cannot_express(what: impl Display) -> Error {
    Error::Invalid(format!("PHH cannot express {what}"))
}

/// A TOML string in ASCII, which no editor's encoding can change.
fn string(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte) && byte != b'\'') {
        return format!("'{text}'");
    }
    let spelled = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        ' '..='~' => letter.into(),
        ..='\u{ffff}' => format!("\\u{:04X}", u32::from(letter)),
        _ => format!("\\U{:08X}", u32::from(letter)),
    };
    format!("\"{}\"", text.chars().map(spelled).collect::<String>())
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

/// The actions so far, in the order that PHH asks for.
struct Script<'h> {
    history: &'h History,
    now: Replay,
    actions: Vec<String>,
    /// New cards are dealt once everyone has discarded, and always from the first seat.
    undealt: Vec<(usize, String)>,
    is_shown: bool,
}

impl Script<'_> {
    fn deal(&mut self) {
        self.undealt.sort_by_key(|deal| deal.0);
        self.actions.extend(self.undealt.drain(..).map(|deal| deal.1));
    }

    fn act(&mut self, seat: usize, words: impl Display) {
        self.actions.push(format!("p{} {words}", seat + 1).trim_end().into());
    }

    fn show_down(&mut self) {
        let (history, live) = (self.history, self.history.end.betting.live());
        self.deal();
        if std::mem::replace(&mut self.is_shown, true) || !live.has_several() {
            return;
        }
        let gives_up = |seat: usize| {
            let is_hidden = !history.end.hands[seat].is_known() && history.is_paid;
            history.won(seat) == 0 && (is_hidden || history.end.mucked.contains(&seat))
        };
        for seat in live.iter().filter(|&seat| !gives_up(seat)) {
            if history.is_paid || history.end.shown.contains(seat) {
                self.act(seat, format_args!("sm {}", history.end.hands[seat]));
            }
        }
        live.iter().filter(|&seat| gives_up(seat)).for_each(|seat| self.act(seat, "sm"));
    }

    fn event(&mut self, event: Event) {
        let (History { record, end, .. }, betting) = (self.history, &self.now.betting);
        match event {
            Event::Street => {
                // Players who are all in show before the board is run out.
                let has_board = record.board_size(record.last_round()) > 0;
                if has_board && !betting.able().has_several() && self.history.is_paid {
                    self.show_down();
                }
                self.deal();
            }
            Event::Board(_, cards) => {
                let new = cards.part(self.now.board().len()..cards.len());
                self.actions.extend((!new.is_empty()).then(|| format!("d db {new}")));
            }
            Event::By(seat, Deed::Dealt(cards)) if !cards.is_empty() => {
                let held = self.now.hands[seat].len();
                let known = end.hands[seat].part(held..held + cards.len());
                let keeps_all = !record.variant.has_draws() && known.len() == cards.len();
                let cards = if keeps_all && !cards.is_known() { known } else { cards };
                self.undealt.push((seat, format!("d dh p{} {cards}", seat + 1)));
            }
            Event::By(seat, Deed::Discard(cards)) => self.act(seat, format_args!("sd {cards}")),
            Event::By(seat, deed) if deed.is_turn() => {
                let is_pointless = betting.raises(seat) == Err(Closed::NobodyToAnswer);
                let is_due = !self.now.turns(record).is_empty();
                let words = match deed {
                    Deed::Fold => "f".into(),
                    Deed::BringIn(_) => "pb".into(),
                    Deed::Raise(total) if !is_pointless || betting.level() == 0 && is_due => {
                        format!("cbr {}", self.history.written(total))
                    }
                    _ if !is_due && betting.to_call(seat) == 0 => return,
                    _ => "cc".into(),
                };
                self.deal();
                self.act(seat, words);
            }
            Event::By(..) => {}
        }
    }
}

impl History {
    fn written(&self, units: Chips) -> String {
        Money { units, decimals: self.record.decimals }.trimmed(0).to_string()
    }

    fn phh_actions(&self) -> Result<Vec<String>> {
        let (now, actions, undealt) = (Replay::new(&self.record)?, Vec::new(), Vec::new());
        let mut script = Script { history: self, now, actions, undealt, is_shown: false };
        for &event in &self.record.events {
            script.event(event);
            script.now.step(&self.record, event)?;
        }
        script.show_down();
        Ok(script.actions)
    }

    /// By the standard a call matches the largest bet, so a big blind that fell short is not called
    /// in full. It is, once a player who went on to call it is made to post it.
    fn blinds_for_others(&self, blinds: &[Chips], posted: &[Chips]) -> Option<Vec<Chips>> {
        let (record, full) = (&self.record, self.record.big_blind);
        let pays = |deed| matches!(deed, Deed::Call(1..) | Deed::Raise(_));
        let payers: SeatSet =
            record.deeds().filter(|it| it.2 == 0 && pays(it.1)).map(|it| it.0).collect();
        if !payers.has_several() || !blinds.contains(&full) || posted.iter().any(|&it| it >= full) {
            return None;
        }
        let (seat, mut blinds) =
            (payers.iter().max_by_key(|&it| record.playable(it))?, blinds.to_vec());
        blinds[seat] = if blinds[seat] > 0 { full } else { -full };
        Some(blinds)
    }

    /// The fields of the antes, the blinds and the sizes of bets.
    fn phh_stakes(&self, mut field: impl FnMut(&str, String)) {
        let (record, seats) = (&self.record, self.record.seats.len());
        let (mut antes, mut blinds, mut posted) = (vec![0; seats], vec![0; seats], vec![0; seats]);
        let (mut staked, mut brought_in) = (0, None);
        for (seat, deed, _) in record.deeds() {
            match deed {
                Deed::Ante(chips) => {
                    (antes[seat], staked) = (antes[seat] + chips, chips.max(staked))
                }
                Deed::Dead(chips) => antes[seat] += chips,
                Deed::Blind { chips, full } => {
                    (blinds[seat], posted[seat]) = (full, posted[seat] + chips)
                }
                Deed::Live(chips) if blinds[seat] <= 0 => blinds[seat] -= chips,
                Deed::BringIn(chips) => brought_in = Some(chips),
                _ => {}
            }
        }
        let is_short = blinds.iter().max() > posted.iter().max()
            || brought_in.is_some_and(|chips| chips < record.bring_in);
        // A short stack was asked for the same ante as the others.
        for seat in
            (0..seats).filter(|&seat| antes[seat] == record.playable(seat)).collect::<Vec<_>>()
        {
            antes[seat] = antes[seat].max(staked);
        }
        let for_others = self.blinds_for_others(&blinds, &posted);
        let amounts = |mut all: Vec<Chips>| {
            if seats == 2 {
                all.reverse();
            }
            list(all.into_iter().map(|it| self.written(it)))
        };
        let is_uniform = antes.iter().all(|&ante| ante == antes[0]);
        field("ante_trimming_status", (is_uniform && antes[0] == staked).to_string());
        field("antes", amounts(antes));
        if record.variant.is_stud() {
            // A room does not state a bring-in that was completed at once.
            field("bring_in", self.written(record.bring_in.max(1)));
        } else if let Some(for_others) = for_others {
            field("blinds_or_straddles", amounts(for_others));
            field(TRUE_BLINDS, amounts(blinds));
        } else {
            field("blinds_or_straddles", amounts(blinds));
        }
        let names: &[_] =
            if record.limit == Limit::Fixed { &["small_bet", "big_bet"] } else { &["min_bet"] };
        names.iter().zip(record.bets).for_each(|(name, bet)| field(name, self.written(bet)));
        if is_short {
            field(CALLS_IN_FULL, "true".into());
        }
    }

    fn phh_text(&self, code: &str) -> Result<String> {
        let (record, mut text) = (&self.record, String::new());
        let mut field = |name: &str, value: String| text += &format!("{name} = {value}\n");
        let seats = || record.seats.iter().enumerate();
        field("variant", string(code));
        self.phh_stakes(&mut field);
        let stack = |units: Option<Chips>| units.map_or("inf".into(), |it| self.written(it));
        field("starting_stacks", list(seats().map(|(_, seat)| stack(seat.stack))));
        let actions: String = self.phh_actions()?.iter().map(|it| format!("  '{it}',\n")).collect();
        field("actions", format!("[\n{actions}]"));
        if record.site != NO_VENUE {
            field("venue", string(&record.site));
        }
        if let Some(Time([year, month, day, hour, minute, second])) = record.time {
            field("time", format!("{hour:02}:{minute:02}:{second:02}"));
            record.zone.iter().for_each(|zone| field("time_zone_abbreviation", string(zone)));
            for (name, value) in [("day", day), ("month", month), ("year", year)] {
                field(name, value.to_string());
            }
        }
        if let Some(id) = &record.id {
            let is_number = id.parse::<i64>().is_ok_and(|number| number.to_string() == *id);
            field("hand", if is_number { id.clone() } else { string(id) });
        }
        field("players", list(seats().map(|(_, seat)| string(&seat.name))));
        if self.is_paid && seats().all(|(_, seat)| seat.stack.is_some()) {
            let finishing =
                seats().map(|(nth, seat)| stack(seat.stack.map(|it| it + self.net(nth))));
            field("finishing_stacks", list(finishing));
        } else if self.is_paid {
            field("winnings", list(seats().map(|(seat, _)| self.written(self.won(seat)))));
        }
        record.currency.iter().for_each(|currency| field("currency", string(currency)));
        record.hero.iter().for_each(|hero| field(HERO, (hero + 1).to_string()));
        Ok(text)
    }

    /// The hand in PHH, if that can express it.
    pub fn to_phh(&self) -> Result<String> {
        let (record, found) = (&self.record, self.audit());
        let game = GAMES.iter().find(|game| (game.1, game.2) == (record.variant, record.limit));
        let Some(&(code, ..)) = game else {
            let (limit, variant) = (record.limit.name(), record.variant.name());
            return Err(cannot_express(format_args!("the variant {limit}-limit {variant}")));
        };
        let obstacles = [
            (self.end.boards.len() > 1, "a hand with several boards"),
            (record.seats.iter().any(|seat| seat.cashed.is_some()), "a cash-out"),
            (record.added > 0, "money that the house adds to the pot"),
        ];
        let obstacles = obstacles.into_iter().filter_map(|(is_so, what)| is_so.then_some(what));
        // The table's hands have no other text, so they are written whatever other readers allow.
        let customs = found.customs.into_iter().filter(|_| record.site != OUR_SITE);
        if let Some(what) = obstacles.chain(customs).next() {
            return Err(cannot_express(what));
        }
        // Whatever else the format would lose shows in reading it back.
        let text = self.phh_text(code)?;
        let nets = |of: &Self| {
            (0..record.seats.len()).map(|it| of.written(of.net(it))).collect::<Vec<_>>()
        };
        match read(&text) {
            Ok(back) if nets(&back) == nets(self) && back.check().len() <= found.faults.len() => {
                Ok(text)
            }
            _ if record.cap.is_some() => Err(cannot_express("betting that reaches a cap")),
            _ => Err(cannot_express("the posts and the bets of this hand")),
        }
    }
}
