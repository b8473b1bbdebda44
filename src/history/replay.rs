//! A record, followed event by event. It refuses only what cannot be followed at all.

use super::habits::Habits;
use super::money::too_large;
use super::record::{ENDLESS, check_amount};
use super::{Deed, Event, Faces, Record};
use crate::error::{Result, refuse};
use crate::eval::SeatSet;
use crate::table::{Betting, Chips, Few, MAX_SEATS, showing};

/// No room runs a hand more often.
const MAX_BOARDS: usize = 4;

/// A hand at some point of its record.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The chips.
    pub betting: Betting,
    /// The number of the street, from 0.
    pub round: usize,
    /// Each seat's cards, in the order in which they came.
    pub hands: [Faces; MAX_SEATS],
    /// None before the first card, and several if the hand is run again.
    pub boards: Vec<Faces>,
    /// All that each seat has put in, with any bet that went back.
    pub(super) put_in: [Chips; MAX_SEATS],
    /// The seats that gave up at the showdown, in order.
    pub(super) mucked: Vec<usize>,
    pub(super) shown: SeatSet,
    /// The seats that have drawn in this round.
    pub(super) drawn: SeatSet,
    /// The round after which nobody could bet any more.
    pub(super) all_in_round: Option<usize>,
    pub(super) habits: Habits,
    /// The seat that took the latest turn of this round.
    pub(super) latest: Option<usize>,
    /// The largest blind, and the seats that posted it.
    top_blind: (Chips, SeatSet),
}

impl Replay {
    /// Before the first event of `record`.
    pub fn new(record: &Record) -> Result<Self> {
        record.check_terms()?;
        let stacks = (0..record.seats.len()).map(|seat| record.playable(seat));
        // Each room has its own cap on the raises of fixed limit.
        let mut betting = Betting::with_stacks(stacks, record.limit, i64::MAX);
        betting.post_dead(record.added);
        betting.open_round(record.least_bet(0));
        if record.variant.is_stud() {
            betting.count_bring_in(record.bring_in);
        }
        let (round, hands, boards, put_in, mucked, shown, drawn) = Default::default();
        let (all_in_round, habits, latest, top_blind) = Default::default();
        Ok(Self {
            betting,
            round,
            hands,
            boards,
            put_in,
            mucked,
            shown,
            drawn,
            all_in_round,
            habits,
            latest,
            top_blind,
        })
    }

    /// After so many events of `record`.
    pub fn after(record: &Record, events: usize) -> Result<Self> {
        let mut replay = Self::new(record)?;
        record.events.iter().take(events).try_for_each(|&event| replay.step(record, event))?;
        Ok(replay)
    }

    /// Follows the next event.
    pub fn step(&mut self, record: &Record, event: Event) -> Result<()> {
        match event {
            Event::Street if self.round == record.last_round() => {
                refuse!(Parse, "it has more streets than {} has", record.variant.name())
            }
            Event::Street => {
                self.close_round();
                (self.round, self.latest, self.drawn) = (self.round + 1, None, SeatSet(0));
                self.betting.open_round(record.least_bet(self.round));
            }
            Event::Board(number, cards) => {
                let is_shared = record.variant.is_stud() && self.round == record.last_round();
                let most = if is_shared { 1 } else { record.board_size(self.round) };
                if cards.len() > most || number > self.boards.len().min(MAX_BOARDS - 1) {
                    refuse!(Parse, "its board does not fit {}", record.variant.name());
                }
                record.rules.check_deck(cards.set())?;
                self.boards.resize(self.boards.len().max(number + 1), cards);
                self.boards[number] = cards;
            }
            Event::By(seat, _) if seat >= record.seats.len() => {
                refuse!(
                    Parse,
                    "there is no player {} among its {}",
                    seat.saturating_add(1),
                    record.seats.len()
                )
            }
            Event::By(seat, deed) if deed.is_turn() || deed.is_post() => {
                self.wager(record, seat, deed)?
            }
            Event::By(seat, deed) => self.handle(record, seat, deed)?,
        }
        Ok(())
    }

    fn wager(&mut self, record: &Record, seat: usize, deed: Deed) -> Result<()> {
        check_amount(deed.amount())?;
        let (own, betting) = (self.betting.bets()[seat], &mut self.betting);
        let chips =
            if let Deed::Raise(total) = deed { (total - own).max(0) } else { deed.amount() };
        self.put_in[seat] += chips;
        if self.put_in[seat] > ENDLESS {
            return Err(too_large());
        }
        if deed.is_turn() {
            if self.round == 0 {
                self.habits.count(betting, seat, deed);
            }
            self.latest = Some(seat);
        } else if self.round > 0 {
            refuse!(Parse, "it has a blind or an ante after the first round");
        }
        match deed {
            Deed::Ante(_) => betting.post_ante(seat, chips, 0),
            Deed::Dead(_) => betting.post_ante(seat, chips, chips),
            Deed::Live(_) => betting.post_blind(seat, chips),
            Deed::Blind { full, .. } => {
                check_amount(full)?;
                betting.post_blind(seat, chips);
                // The rooms differ on whether a straddle sets the least raise.
                betting.count_blind(full.min(record.big_blind), record.least_bet(0));
                if full >= self.top_blind.0 {
                    let tied = if full == self.top_blind.0 { self.top_blind.1 } else { SeatSet(0) };
                    self.top_blind = (full, tied.with(seat));
                }
            }
            Deed::BringIn(_) => {
                let bet = betting.bets().iter().fold(own + chips, |most, &it| most.max(it));
                betting.count_bring_in(record.bring_in.max(bet));
                betting.call(seat, chips);
            }
            Deed::Fold => betting.fold(seat),
            _ if own + chips > betting.level() => betting.raise_to(seat, own + chips),
            _ => betting.call(seat, chips),
        }
        Ok(())
    }

    fn handle(&mut self, record: &Record, seat: usize, deed: Deed) -> Result<()> {
        let (hand, cards) = (&mut self.hands[seat], deed.cards());
        record.rules.check_deck(cards.set())?;
        match deed {
            Deed::Dealt(_) => *hand = hand.followed_by(cards)?,
            Deed::Discard(_) if self.round == 0 || !record.variant.has_draws() => {
                refuse!(Parse, "it has a discard where {} has no draw", record.variant.name())
            }
            Deed::Discard(_) => (*hand, self.drawn) = (hand.without(cards), self.drawn.with(seat)),
            Deed::Show(_) => {
                *hand = hand.revealed(cards).unwrap_or(cards);
                self.shown = self.shown.with(seat);
            }
            _ if self.mucked.contains(&seat) => {}
            _ => self.mucked.push(seat),
        }
        let (held, most) = (hand.len().max(cards.len()), record.hand_size(self.round));
        if held > most {
            refuse!(
                Parse,
                "a player has {held} cards, where {} deals {most}",
                record.variant.name()
            );
        }
        Ok(())
    }

    /// Gathers the bets, and gives back what nobody called.
    pub(super) fn close_round(&mut self) {
        self.betting.close_round();
        if !self.betting.able().has_several() {
            self.all_in_round.get_or_insert(self.round);
        }
    }

    /// The first board.
    pub(super) fn board(&self) -> Faces {
        self.boards.first().copied().unwrap_or_default()
    }

    /// What has gone back to `seat` uncalled.
    pub(super) fn returned(&self, record: &Record, seat: usize) -> Chips {
        self.betting.stacks()[seat] - (record.playable(seat) - self.put_in[seat])
    }

    /// What `seat` has behind, if its stack is known.
    pub fn behind(&self, record: &Record, seat: usize) -> Option<Chips> {
        Some(record.seats[seat].stack? - self.put_in[seat] + self.returned(record, seat))
    }

    /// The cards of `seat` that lie face up in stud.
    pub fn up_cards(&self, record: &Record, seat: usize) -> Faces {
        let steps = record.variant.steps();
        self.hands[seat]
            .part(steps[0].down..steps[0].down + steps.iter().map(|it| it.up).sum::<usize>())
    }

    /// The seats whose turn it may be. There are several where the rooms break a tie differently,
    /// or the cards that decide are not known.
    pub(super) fn turns(&self, record: &Record) -> SeatSet {
        let seats = record.seats.len();
        let before = match self.latest {
            _ if !self.betting.live().has_several() => SeatSet(0),
            Some(latest) => SeatSet(0).with(latest),
            None if record.variant.is_stud() => {
                self.stud_openers(record).iter().map(|seat| (seat + seats - 1) % seats).collect()
            }
            None if self.round == 0 && self.top_blind.0 > 0 => self.top_blind.1,
            None => SeatSet(0).with(seats - 1),
        };
        before.iter().filter_map(|seat| self.betting.next_after(seat)).collect()
    }

    /// The seat that brings in, or those with the best hand showing.
    pub(super) fn stud_openers(&self, record: &Record) -> SeatSet {
        let (live, rules, mut up) =
            (self.betting.live(), record.rules, [Few::default(); MAX_SEATS]);
        for seat in live.iter() {
            let cards = self.up_cards(record, seat);
            if cards.is_empty() || !cards.is_known() {
                return live;
            }
            up[seat] = cards.known().collect();
        }
        if self.round == 0 {
            return showing::bringer(rules, &up, live.iter()).into_iter().collect();
        }
        let best = showing::best(rules, &up, live.iter());
        let ties =
            |&seat: &usize| showing::best(rules, &up, [seat].into_iter().chain(best)) == Some(seat);
        live.iter().filter(ties).collect()
    }

    /// How many cards each live seat has, once this round is dealt.
    pub(super) fn hand_size(&self, record: &Record) -> usize {
        let shared = if record.variant.is_stud() { self.board().len() } else { 0 };
        record.hand_size(self.round) - shared
    }

    /// Whether nothing is left to deal, draw or bet.
    pub(super) fn is_finished(&self, record: &Record) -> bool {
        let live = self.betting.live();
        if live.iter().filter(|seat| !self.mucked.contains(seat)).count() <= 1 {
            return true;
        }
        let has_drawn = |seat| !record.variant.has_draws() || self.drawn.contains(seat);
        let is_served =
            |seat: usize| self.hands[seat].len() == self.hand_size(record) && has_drawn(seat);
        self.round == record.last_round()
            && self.board().len() >= record.board_size(self.round)
            && live.iter().all(is_served)
            && self.turns(record).is_empty()
    }
}
