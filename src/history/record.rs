//! What a hand's record says, whatever its format. Its serde form is stored data.

use serde::{Deserialize, Serialize};

use super::money::{CENTS, MAX_DECIMALS, MAX_UNITS, too_large};
use super::{Faces, Money, Time};
use crate::error::{Result, refuse};
use crate::eval::Rules;
use crate::table::{Chips, Limit, MAX_ACTIONS, MAX_SEATS, Step, Variant};

/// What a player is taken to have, and the most that any can put in, where no stack is known.
pub const ENDLESS: Chips = 2 * MAX_UNITS;

/// What one seat does, or is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Deed {
    /// It wins only as much of each other ante.
    Ante(Chips),
    /// Chips for the main pot that are nobody's stake.
    Dead(Chips),
    /// A blind or a straddle. Even if the stack fell short of the `full` total, the next seat opens
    /// and the big blind is called in full.
    Blind {
        chips: Chips,
        full: Chips,
    },
    /// A post that counts towards a call, and does not change who opens.
    Live(Chips),
    Dealt(Faces),
    Fold,
    /// With no chips it is a check.
    Call(Chips),
    BringIn(Chips),
    /// A bet, a completion or a raise, to this total.
    Raise(Chips),
    Discard(Faces),
    /// These of its cards become known.
    Show(Faces),
    Muck,
}

/// One line of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The next street begins.
    Street,
    /// A board, by its number, is now these cards.
    Board(usize, Faces),
    /// A seat's deed.
    By(usize, Deed),
}

/// A player who is dealt in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Seat {
    pub name: String,
    pub stack: Option<Chips>,
    /// All that the pot gave it or would have, with any bet that nobody called.
    pub paid: Chips,
    /// What a cash-out made of that, as a difference.
    pub cashed: Option<Chips>,
}

/// A hand. Its amounts are in units of the last of its `decimals`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Record {
    pub site: String,
    pub id: Option<String>,
    pub time: Option<Time>,
    /// The abbreviation of the time's zone.
    pub zone: Option<String>,
    pub variant: Variant,
    pub rules: Rules,
    pub limit: Limit,
    pub currency: Option<String>,
    pub decimals: u8,
    pub big_blind: Chips,
    /// The least bet of the early rounds, and of the late ones.
    pub bets: [Chips; 2],
    /// What a call of the bring-in comes to.
    pub bring_in: Chips,
    /// The most that a player may put in.
    pub cap: Option<Chips>,
    /// What the house put in the pot.
    pub added: Chips,
    pub hero: Option<usize>,
    /// From the one after the button.
    pub seats: Vec<Seat>,
    pub events: Vec<Event>,
}

impl Deed {
    /// Whether it is a turn in a round of betting.
    pub fn is_turn(self) -> bool {
        matches!(self, Self::Fold | Self::Call(_) | Self::BringIn(_) | Self::Raise(_))
    }

    pub(super) fn is_post(self) -> bool {
        matches!(self, Self::Ante(_) | Self::Dead(_) | Self::Blind { .. } | Self::Live(_))
    }

    /// Its chips, or the total of a raise.
    pub fn amount(self) -> Chips {
        match self {
            Self::Ante(chips) | Self::Dead(chips) | Self::Live(chips) | Self::Call(chips) => chips,
            Self::Blind { chips, .. } | Self::BringIn(chips) | Self::Raise(chips) => chips,
            _ => 0,
        }
    }

    /// Its cards.
    pub fn cards(self) -> Faces {
        match self {
            Self::Dealt(cards) | Self::Discard(cards) | Self::Show(cards) => cards,
            _ => Faces::default(),
        }
    }
}

pub fn check_amount(amount: Chips) -> Result<()> {
    if amount < 0 {
        refuse!(Parse, "it has a negative amount");
    }
    if amount > MAX_UNITS { Err(too_large()) } else { Ok(()) }
}

impl Record {
    /// A hand of this game, about which nothing else is known yet.
    pub(super) fn blank(site: &str, variant: Variant, limit: Limit) -> Result<Self> {
        let (id, time, zone, currency, cap, hero, seats) = Default::default();
        let (decimals, big_blind, bets, bring_in, added) = Default::default();
        let (site, rules, events) = (site.into(), variant.rules(None)?, Vec::with_capacity(48));
        Ok(Self {
            site,
            id,
            time,
            zone,
            variant,
            rules,
            limit,
            currency,
            decimals,
            big_blind,
            bets,
            bring_in,
            cap,
            added,
            hero,
            seats,
            events,
        })
    }

    /// Refuses terms under which its events cannot even be followed.
    pub(super) fn check_terms(&self) -> Result<()> {
        let (seats, game) = (self.seats.len(), self.variant.name());
        let most = self.variant.max_players(self.variant.rules(Some(self.rules))?).min(MAX_SEATS);
        if !(2..=most).contains(&seats) {
            refuse!(Parse, "{game} takes 2 to {most} players, and it deals in {seats}");
        }
        if self.decimals > MAX_DECIMALS || self.hero.is_some_and(|hero| hero >= seats) {
            refuse!(Parse, "its decimals or its hero are out of range");
        }
        if self.big_blind.min(self.bets[0]).min(self.bets[1]) <= 0 {
            refuse!(Parse, "its big blind and its least bet must be above 0");
        }
        let terms = [self.big_blind, self.bets[0], self.bets[1], self.bring_in, self.added];
        let stacks = self.seats.iter().filter_map(|seat| seat.stack);
        terms.into_iter().chain(self.cap).chain(stacks).try_for_each(check_amount)?;
        self.time.map_or(Ok(()), Time::check)
    }

    pub(super) fn check_length(&self) -> Result<()> {
        let is_action = |event: &&Event| match event {
            Event::By(_, deed) => deed.is_turn() || matches!(deed, Deed::Discard(_)),
            _ => false,
        };
        if self.events.len() > MAX_ACTIONS
            && self.events.iter().filter(is_action).count() > MAX_ACTIONS
        {
            refuse!(Limit, "a hand is limited to 10,000 actions");
        }
        Ok(())
    }

    /// An amount of this hand. Money has its cents, and whole chips have no decimals.
    pub fn money(&self, units: Chips) -> Money {
        let exact = Money { units, decimals: self.decimals };
        let whole = exact.trimmed(0);
        if whole.decimals == 0 && self.currency.is_none() { whole } else { exact.trimmed(CENTS) }
    }

    /// What `seat` can put in.
    pub(super) fn playable(&self, seat: usize) -> Chips {
        self.seats[seat].stack.unwrap_or(ENDLESS).min(self.cap.unwrap_or(ENDLESS))
    }

    pub(super) fn least_bet(&self, round: usize) -> Chips {
        self.bets[usize::from(self.variant.is_late(round))]
    }

    pub(super) fn last_round(&self) -> usize {
        self.variant.steps().len() - 1
    }

    fn dealt(&self, round: usize, cards: fn(&Step) -> usize) -> usize {
        self.variant.steps()[..=round].iter().map(cards).sum()
    }

    /// How many cards a player has been dealt by this round, unless stud's last one is shared.
    pub fn hand_size(&self, round: usize) -> usize {
        self.dealt(round, |step| step.down + step.up)
    }

    /// How many cards the board has in this round, with the same exception.
    pub fn board_size(&self, round: usize) -> usize {
        self.dealt(round, |step| step.board)
    }

    /// Each deed, with its seat and its round.
    pub fn deeds(&self) -> impl Iterator<Item = (usize, Deed, usize)> {
        let mut round = 0;
        self.events.iter().filter_map(move |&event| {
            round += usize::from(event == Event::Street);
            if let Event::By(seat, deed) = event { Some((seat, deed, round)) } else { None }
        })
    }
}
