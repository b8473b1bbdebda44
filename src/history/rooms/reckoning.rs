//! A hand's summary, and the sums that must agree before its lines become a history.

use super::amounts::{amount, leading};
use super::hand::numbered;
use super::phrases::bracketed;
use super::{Room, TOTAL};
use crate::error::{Error, Result, quoted, refuse};
use crate::history::money::MAX_UNITS;
use crate::history::record::Seat;
use crate::history::search::Search;
use crate::history::{Deed, Event, Faces, History, Record, Replay};
use crate::table::Chips;

/// A player whom the hand lists, who may be sitting out.
#[derive(Default)]
pub struct Player<'t> {
    number: u32,
    pub name: &'t str,
    pub stack: Chips,
    pub is_dealt_in: bool,
    pub has_folded: bool,
    /// In this round.
    pub bet: Chips,
    pub first_cards: Faces,
    /// The event that dealt its cards of this round.
    pub latest_deal: Option<usize>,
    collected: Chips,
    returned: Chips,
    cashed: Option<Chips>,
}

/// A hand as its lines have it. Its events name the players by their places in the list.
pub struct Sheet<'t> {
    pub record: Record,
    pub players: Vec<Player<'t>>,
    /// The number of the button's seat.
    pub button: Option<u32>,
}

/// A line like `Total pot $20 Main pot $5. Side pot $14. | Rake $1 | Jackpot $0`.
struct Totals {
    pot: Chips,
    /// The rake, and the same with the other fees.
    fees: Option<[Chips; 2]>,
}

/// A sum that is held within reach, however many lines add to it.
fn plus(sum: Chips, more: Chips) -> Chips {
    (sum + more).clamp(-2 * MAX_UNITS, 2 * MAX_UNITS)
}

/// A big blind that the ante has put all in has no line, and is called in full all the same.
fn unposted_big_blind(record: &Record, stacks: &[Chips]) -> Option<Event> {
    let full = record.big_blind;
    let is_big = |deed| matches!(deed, Deed::Blind { full: posted, .. } if posted >= full);
    if record.variant.is_stud() || record.deeds().any(|it| is_big(it.1)) {
        return None;
    }
    let is_spent = |&seat: &usize| {
        record
            .deeds()
            .any(|(by, deed, _)| by == seat && deed.is_post() && deed.amount() == stacks[seat])
    };
    // It is the first seat between two players, and where the small blind is dead.
    let seat = (0..stacks.len().saturating_sub(1).min(2)).rev().find(is_spent)?;
    Some(Event::By(seat, Deed::Blind { chips: 0, full }))
}

impl<'t> Player<'t> {
    pub fn new(number: u32, name: &'t str, stack: Chips) -> Self {
        Self { number, name, stack, ..Self::default() }
    }

    pub fn collect(&mut self, chips: Chips) {
        (self.collected, self.is_dealt_in) = (plus(self.collected, chips), true);
    }

    pub fn take_back(&mut self, chips: Chips) {
        (self.returned, self.is_dealt_in) = (plus(self.returned, chips), true);
    }

    pub fn cash_out(&mut self, chips: Chips) {
        (self.cashed, self.is_dealt_in) = (Some(plus(self.cashed.unwrap_or(0), chips)), true);
    }
}

impl Totals {
    fn read(room: Room, line: &str) -> Result<Option<Self>> {
        let mut parts = line.split(['|']).map(str::trim_ascii);
        let pot = parts.next().and_then(|it| it.strip_prefix(TOTAL)).map_or(Ok(None), leading)?;
        let mut fees = None;
        for part in parts {
            let fee = if part == "No rake" {
                Some(0)
            } else {
                amount(part.cut_back(" ").map_or(part, |it| it.1))?
            };
            let Some(fee) = fee else { return Ok(None) };
            fees = Some(fees.map_or([fee; 2], |[rake, all]: [Chips; 2]| [rake, plus(all, fee)]));
        }
        Ok(pot.filter(|_| fees.is_some() || room == Room::Gg).map(|pot| Self { pot, fees }))
    }
}

impl Sheet<'_> {
    /// Takes from a seat's line of the summary its cards, and any pot that it had sold to the house.
    fn summary_line(&mut self, line: &str) -> Result<()> {
        let Some((number, text)) = numbered(line) else { return Ok(()) };
        let Some(seat) = self.players.iter().position(|it| it.number == number) else {
            return Ok(());
        };
        let player = &mut self.players[seat];
        let rest = text.strip_prefix(player.name).unwrap_or_default();
        if let Some(place) = memchr::memchr(b'[', rest.as_bytes()).filter(|_| player.is_dealt_in) {
            let cut = || Error::Parse(format!("it is cut off in the line {}", quoted(line)));
            let (cards, ..) = bracketed(&rest[place..])?.ok_or_else(cut)?;
            self.record.events.push(Event::By(seat, Deed::Show(cards)));
        }
        if rest.ends_with("(pot not awarded as player cashed out)") {
            let mut won = 0;
            for (place, words) in rest.match_indices(" won ") {
                won = plus(won, leading(&rest[place + words.len()..])?.unwrap_or(0));
            }
            let sold = (won - player.collected).max(0);
            player.collect(sold);
            player.cash_out(-sold);
        }
        Ok(())
    }

    /// Seats those who were dealt in, from the one after the button.
    fn seat_players(&mut self) -> Result<()> {
        let (players, record) = (&self.players, &mut self.record);
        let mut order: Vec<_> = (0..players.len()).filter(|&it| players[it].is_dealt_in).collect();
        let button = self.button.filter(|_| !record.variant.is_stud()).unwrap_or(0);
        order.sort_by_key(|&it| (players[it].number <= button, players[it].number));
        let seat_of =
            |listed: usize| order.iter().position(|&it| it == listed).unwrap_or(usize::MAX);

        let antes = || record.deeds().filter(|it| matches!(it.1, Deed::Ante(_)));
        // One ante that is paid for the table joins the main pot.
        let is_for_all = antes().count() == 1;
        for event in &mut record.events {
            if let Event::By(seat, deed) = event {
                *seat = seat_of(*seat);
                if let (Deed::Ante(chips), true) = (*deed, is_for_all) {
                    *deed = Deed::Dead(chips);
                }
            }
        }

        let (size, down) = (record.hand_size(0), record.variant.steps()[0].down);
        let mut deals = Vec::with_capacity(order.len() + 1);
        deals.extend(unposted_big_blind(
            record,
            &order.iter().map(|&it| players[it].stack).collect::<Vec<_>>(),
        ));
        for (seat, &listed) in order.iter().enumerate() {
            let cards = players[listed].first_cards;
            let unknown = Faces::unknown(size.saturating_sub(cards.len()));
            deals.push(Event::By(seat, Deed::Dealt(unknown.followed_by(cards)?)));
        }
        let is_post = |event: &Event| matches!(event, Event::By(_, deed) if deed.is_post());
        let posts = record.events.iter().take_while(|event| is_post(event)).count();
        record.events.splice(posts..posts, deals);

        let sees_own =
            |&&listed: &&usize| players[listed].first_cards.known().count() > size - down;
        let seeing: Vec<_> = order.iter().filter(sees_own).collect();
        let hero = seeing.iter().find(|&&&it| seeing.len() == 1 || players[it].name == "Hero");
        record.hero = hero.map(|&&listed| seat_of(listed));
        let seat = |Player { name, stack, collected, returned, cashed, .. }: &Player| Seat {
            name: (*name).into(),
            stack: Some(*stack),
            paid: collected + returned,
            cashed: *cashed,
        };
        record.seats = order.iter().map(|&listed| seat(&players[listed])).collect();
        Ok(())
    }

    /// Reads the lines of the `summary`, and makes the history if all adds up.
    pub fn close(mut self, room: Room, summary: &[&str]) -> Result<History> {
        let mut totals = None;
        for line in summary {
            match line.starts_with(TOTAL) {
                true => totals = Totals::read(room, line)?,
                false => self.summary_line(line)?,
            }
        }
        let Some(Totals { pot, fees }) = totals else {
            refuse!(Parse, "it is cut off in its summary, or its total cannot be read");
        };
        self.seat_players()?;
        let (mut record, players) = (self.record, self.players);
        let end = Replay::after(&record, usize::MAX)?;

        let sum = |part: fn(&Player) -> Chips| players.iter().map(part).sum::<Chips>();
        let (collected, returned) = (sum(|it| it.collected), sum(|it| it.returned));
        let in_pot = end.put_in.iter().sum::<Chips>() + record.added - returned;
        let adds_up = |in_pot: Chips| {
            let is_stated = [in_pot, in_pot - record.added].contains(&pot)
                || room == Room::Winamax && pot == collected;
            is_stated
                && fees.map_or(collected > 0 && collected <= in_pot, |fees| {
                    fees.contains(&(in_pot - collected))
                })
        };
        if !adds_up(in_pot) {
            let mut end = end.clone();
            end.close_round();
            // Old records have no line for a bet that nobody called.
            if returned > 0 || !adds_up(end.betting.pot()) {
                let [in_pot, collected, pot, fees] =
                    [in_pot, collected, pot, fees.map_or(0, |it| it[1])].map(|it| record.money(it));
                refuse!(
                    Parse,
                    "it does not add up: {in_pot} goes into the pot, {collected} is paid out and \
                     {fees} is raked, and its total is {pot}"
                );
            }
            for seat in 0..record.seats.len() {
                record.seats[seat].paid += end.returned(&record, seat);
            }
        }
        History::ending(record, end)
    }
}
