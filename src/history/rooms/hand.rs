//! The lines of one hand, up to its summary.

use super::amounts::{amount, currency_in, leading};
use super::phrases::{self, CHAT, Phrase, Post, bracketed};
use super::reckoning::{Player, Sheet};
use super::{Room, SUMMARY, header};
use crate::error::{Error, Result, quoted, refuse};
use crate::files::ended_lines;
use crate::history::money::MAX_UNITS;
use crate::history::search::Search;
use crate::history::strays::OTHER_LANGUAGE;
use crate::history::{Deed, Event, Faces, History};
use crate::table::{Chips, Limit};

/// A table lists no more players, with those who sit out.
const MAX_LISTED: usize = 32;

/// How the lines begin by which the house adds to a pot.
const GIFTS: [&str; 3] = ["Cash Drop to Pot", "Hold-up to Pot", "Escape to Pot"];

struct Reader<'t> {
    room: Room,
    sheet: Sheet<'t>,
    round: usize,
    has_blind: [bool; 2],
    /// The seats, with the longest names first.
    by_length: Vec<usize>,
}

fn unreadable(line: &str) -> Error {
    Error::Parse(format!("cannot read the line {}", quoted(line)))
}

/// The number and the rest of a line like `Seat 3: ...`.
pub fn numbered(line: &str) -> Option<(u32, &str)> {
    let (number, rest) = line.strip_prefix("Seat ")?.cut(": ")?;
    Some((number.parse().ok()?, rest))
}

/// The player of a line like `Seat 3: name (stack in chips) is sitting out`.
fn listed(line: &str) -> Result<Option<Player<'_>>> {
    let Some((number, text)) = numbered(line) else { return Ok(None) };
    // A name may have parentheses too, so the stack is the last amount in any.
    for (name, rest) in text.cuts_back(" (").take(4) {
        if let Some(stack) = leading(rest)? {
            return Ok(Some(Player::new(number, name, stack)));
        }
    }
    Ok(None)
}

/// The round that a line between stars begins, and the number of its board.
fn street(title: &str) -> Option<(Option<usize>, usize)> {
    let title = title.trim().to_ascii_uppercase();
    let ordinals = ["FIRST ", "SECOND ", "THIRD "].into_iter().enumerate();
    let mut after_ordinal =
        ordinals.filter_map(|(nth, word)| Some((nth, title.strip_prefix(word)?)));
    let (nth, name) = after_ordinal.next().unwrap_or((0, &title));
    Some(match name {
        "HOLE CARDS" | "DEALING HANDS" | "ANTE/BLINDS" | "PRE-FLOP" | "PRE-DRAW" | "3RD STREET"
        | "STREET" => (None, 0),
        "SHOW DOWN" | "SHOWDOWN" => (None, 0),
        "DRAW" => (Some(nth + 1), 0),
        "FLOP" | "4TH STREET" | "FOURTH STREET" => (Some(1), nth),
        "TURN" | "5TH STREET" | "FIFTH STREET" => (Some(2), nth),
        "6TH STREET" | "SIXTH STREET" => (Some(3), 0),
        "RIVER" | "7TH STREET" | "SEVENTH STREET" => (Some(usize::MAX), nth),
        _ => return None,
    })
}

impl<'t> Reader<'t> {
    /// Each seat whose name `text` starts with, and the text after it.
    fn named<'s>(&'s self, text: &'s str) -> impl Iterator<Item = (usize, &'s str)> {
        let players = &self.sheet.players;
        let after_name = move |&seat: &usize| {
            let name = players[seat].name;
            // Most names are ruled out by their last letter.
            let (start, rest) = text.split_at_checked(name.len())?;
            (start.bytes().next_back() == name.bytes().next_back() && start == name)
                .then_some((seat, rest))
        };
        self.by_length.iter().filter_map(after_name)
    }

    fn log(&mut self, seat: usize, deed: Deed) {
        let player = &mut self.sheet.players[seat];
        player.is_dealt_in = true;
        player.has_folded |= deed == Deed::Fold;
        player.bet = match deed {
            Deed::Ante(_) | Deed::Dead(_) => player.bet,
            Deed::Raise(total) => total,
            _ => (player.bet + deed.amount()).min(MAX_UNITS),
        };
        self.sheet.record.events.push(Event::By(seat, deed));
    }

    fn post(&mut self, seat: usize, post: Post, chips: Chips) {
        let (record, own) = (&mut self.sheet.record, self.sheet.players[seat].bet);
        if post == Post::Big && record.limit == Limit::Fixed && chips == record.bets[1] {
            // These stakes were the blinds, and not the bets.
            (record.big_blind, record.bets) = (chips, [chips, 2 * chips]);
        }
        let (big, [has_small, has_big]) = (record.big_blind, self.has_blind);
        let deed = match post {
            Post::Ante => Deed::Ante(chips),
            Post::Small if !has_small && (!has_big || self.room != Room::Stars) => {
                Deed::Blind { chips, full: chips }
            }
            Post::Big if !has_big => Deed::Blind { chips, full: chips.max(big) },
            Post::Straddle => Deed::Blind { chips: (chips - own).max(0), full: chips },
            Post::Big | Post::LateBig => Deed::Live(chips),
            Post::Owed if chips > big => {
                self.log(seat, Deed::Dead(chips - big));
                Deed::Live(big)
            }
            Post::Small | Post::Owed | Post::Dead => Deed::Dead(chips),
        };
        self.has_blind = [has_small || post == Post::Small, has_big || post == Post::Big];
        self.log(seat, deed);
    }

    fn phrase(&mut self, seat: usize, phrase: Phrase) {
        let Sheet { record, players, .. } = &mut self.sheet;
        let level = || players.iter().map(|it| it.bet).max().unwrap_or(0);
        let opens_stud = record.variant.is_stud() && self.round == 0;
        match phrase {
            Phrase::Post(post, chips) => self.post(seat, post, chips),
            Phrase::Does(Deed::BringIn(chips) | Deed::Call(chips @ 1..))
                if opens_stud && level() == 0 =>
            {
                record.bring_in = chips;
                self.log(seat, Deed::BringIn(chips));
            }
            Phrase::Does(Deed::Discard(cards)) => {
                self.advance(self.round.max(1));
                self.log(seat, Deed::Discard(cards));
                if !cards.is_empty() {
                    self.await_cards(seat, cards.len());
                }
            }
            Phrase::Does(deed) => {
                // Only the callers tell how much a bring-in should have been, if it fell short.
                let is_short =
                    |it: &Player| it.bet == record.bring_in && it.stack < it.bet + record.bets[0];
                if let Deed::Call(chips) = deed
                    && opens_stud
                    && (level() == record.bring_in && (level()..record.bets[0]).contains(&chips))
                    && players.iter().any(is_short)
                {
                    record.bring_in = chips;
                }
                self.log(seat, deed);
            }
            Phrase::Exposes(cards) => {
                [Deed::Fold, Deed::Show(cards)].into_iter().for_each(|it| self.log(seat, it))
            }
            Phrase::Bets(chips) => {
                self.log(seat, Deed::Raise(self.sheet.players[seat].bet + chips))
            }
            Phrase::RaisesBy(chips) => {
                let total =
                    level().max(if self.round == 0 && !opens_stud { record.big_blind } else { 0 })
                        + chips;
                self.log(seat, Deed::Raise(total));
            }
            Phrase::Collects(chips) => players[seat].collect(chips),
            Phrase::CashesOut(chips) => players[seat].cash_out(chips),
        }
    }

    /// Deals `seat` so many unknown cards, which a later line may name.
    fn await_cards(&mut self, seat: usize, count: usize) {
        self.sheet.players[seat].latest_deal = Some(self.sheet.record.events.len());
        self.log(seat, Deed::Dealt(Faces::unknown(count)));
    }

    fn advance(&mut self, round: usize) {
        while self.round < round {
            self.round += 1;
            self.sheet.record.events.push(Event::Street);
            self.sheet.players.iter_mut().for_each(|it| (it.bet, it.latest_deal) = (0, None));
        }
    }

    fn street(&mut self, line: &str, title: &str, rest: &str) -> Result<()> {
        let (round, number) = street(title).ok_or_else(|| unreadable(line))?;
        let Some(round) = round else { return Ok(()) };
        let (record, is_new) = (&self.sheet.record, self.round);
        let round = if round == usize::MAX { record.last_round() } else { round };
        let is_stud = record.variant.is_stud();
        self.advance(round);
        match bracketed(rest.trim_start_matches(':'))? {
            Some((board, _, "")) => self.sheet.record.events.push(Event::Board(number, board)),
            _ if !rest.is_empty() => return Err(unreadable(line)),
            _ if is_stud && round > is_new => {
                for seat in 0..self.sheet.players.len() {
                    let Player { is_dealt_in, has_folded, .. } = self.sheet.players[seat];
                    if is_dealt_in && !has_folded {
                        self.await_cards(seat, 1);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads what follows `Dealt to`.
    fn dealt(&mut self, text: &str) -> Result<Option<()>> {
        let mut found = None;
        for (seat, rest) in self.named(text) {
            match bracketed(rest)? {
                Some((all, new, "")) => found = Some((seat, all, new)),
                _ if rest.is_empty() => found = Some((seat, Faces::default(), Faces::default())),
                _ => continue,
            }
            break;
        }
        let Some((seat, all, new)) = found else { return Ok(None) };
        let (record, player) = (&mut self.sheet.record, &mut self.sheet.players[seat]);
        player.is_dealt_in = true;
        match player.latest_deal {
            _ if all.is_empty() => {}
            _ if self.round == 0 => player.first_cards = all,
            Some(place) => {
                // Where the old cards and the new share a bracket, the new ones come last.
                let Event::By(_, Deed::Dealt(due)) = &mut record.events[place] else {
                    return Ok(None);
                };
                *due = new.part(new.len().saturating_sub(due.len())..new.len());
            }
            None => self.log(seat, Deed::Show(all)),
        }
        Ok(Some(()))
    }

    fn line(&mut self, line: &'t str) -> Result<()> {
        let mut phrases = self.named(line).filter_map(|(seat, rest)| {
            phrases::read(self.room, rest).transpose().map(|phrase| (seat, phrase))
        });
        let (phrase, is_listing) = (phrases.next(), self.sheet.record.events.is_empty());
        drop(phrases);
        if let Some((seat, phrase)) = phrase {
            self.phrase(seat, phrase?);
        } else if line.ends_with('"') && line.has(CHAT) {
        } else if let Some((title, rest)) = line.strip_prefix("*** ").and_then(|it| it.cut("***")) {
            self.street(line, title, rest.trim())?;
        } else if let Some(text) = line.strip_prefix("Dealt to ")
            && self.dealt(text)?.is_some()
        {
        } else if let Some((chips, name)) =
            line.strip_prefix("Uncalled bet ").and_then(|it| it.cut(" returned to "))
        {
            let seat = self.named(name).find(|it| it.1.is_empty()).map(|it| it.0);
            let (seat, chips) = seat.zip(amount(chips)?).ok_or_else(|| unreadable(line))?;
            self.sheet.players[seat].take_back(chips);
        } else if let Some(player) = listed(line)?.filter(|_| is_listing) {
            self.seat(player)?;
        } else if let Some(rest) = GIFTS.iter().find_map(|gift| line.strip_prefix(gift)) {
            let chips = rest.rsplit(' ').next().map_or(Ok(None), amount)?;
            self.sheet.record.added = chips.ok_or_else(|| unreadable(line))?;
        } else if line == "Hand cancelled" {
            refuse!(Parse, "it was cancelled");
        } else if self.may_be_data(line) {
            return Err(unreadable(line));
        }
        Ok(())
    }

    /// Whether a line that was not understood could change the hand. Arrivals, bounties, prizes and
    /// the like cannot, and what goes into the pot or out of it is checked by the totals.
    fn may_be_data(&self, line: &str) -> bool {
        let has_figure = |text: &str| text.contains(|it: char| it.is_ascii_digit());
        let mut rests = self.named(line).map(|it| it.1);
        match rests.next() {
            Some(rest) if self.room == Room::Winamax => {
                currency_in(rest).is_some() && !rest.has("ount")
            }
            Some(rest) => rest.starts_with(": ") && has_figure(rest),
            None => line.starts_with("Dealt to ") || numbered(line).is_some(),
        }
    }

    fn seat(&mut self, player: Player<'t>) -> Result<()> {
        let players = &mut self.sheet.players;
        if players.len() == MAX_LISTED || players.iter().any(|it| it.name == player.name) {
            refuse!(Parse, "it lists {} twice, or too many seats", quoted(player.name));
        }
        let place =
            self.by_length.partition_point(|&it| players[it].name.len() > player.name.len());
        self.by_length.insert(place, players.len());
        players.push(player);
        Ok(())
    }
}

/// The number of the button's seat, from a line like `Table 'name' 6-max Seat #3 is the button`.
fn button(line: &str) -> Option<u32> {
    let front = line.strip_suffix(" is the button")?;
    front.rsplit([' ', '#']).next()?.parse().ok()
}

pub fn read(room: Room, text: &str) -> Result<History> {
    let mut lines = Vec::with_capacity(60);
    lines.extend(ended_lines(text).filter(|line| !line.is_empty()));
    if lines.len() > 5 && !lines.iter().any(|line| line.starts_with("Seat ")) {
        refuse!(Parse, "this is a hand of {} {OTHER_LANGUAGE}", room.name());
    }
    let mut record = header::read(room, lines[0])?;
    let id = record.id.clone().unwrap_or_default();
    let (table, lines) = match &lines[1..] {
        [table, rest @ ..] if table.starts_with("Table") => (*table, rest),
        all => ("", all),
    };
    if table.has("(play money)") {
        record.currency = None;
    }
    let sheet = Sheet { record, players: Vec::with_capacity(10), button: button(table) };
    let by_length = Vec::with_capacity(10);
    let mut reader = Reader { room, sheet, round: 0, has_blind: [false; 2], by_length };
    let whole = || {
        let Some(end) = lines.iter().position(|&line| line == SUMMARY) else {
            refuse!(Parse, "it is cut off before its summary");
        };
        lines[..end].iter().try_for_each(|line| reader.line(line))?;
        reader.sheet.close(room, &lines[end + 1..])
    };
    whole().map_err(|error| error.at(format_args!("hand {}", quoted(&id).trim_matches('\''))))
}
