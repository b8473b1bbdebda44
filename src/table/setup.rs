//! What is agreed before a hand: the game, the seats and the stakes.

use serde::{Deserialize, Serialize};

use super::{Chips, Limit, MAX_STACK, Variant};
use crate::error::{Result, refuse};
use crate::eval::Rules;
use crate::poker::Players;

/// One amount for all, or a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected an amount or a list of amounts")]
#[allow(missing_docs)]
pub enum Amounts {
    Each(Chips),
    Listed(Vec<Chips>),
}

impl Amounts {
    fn as_slice(&self) -> &[Chips] {
        match self {
            Self::Each(amount) => std::slice::from_ref(amount),
            Self::Listed(amounts) => amounts,
        }
    }

    /// The amount at `place`. A list ends in zeros.
    #[inline]
    fn at(&self, place: usize) -> Chips {
        match self {
            Self::Each(amount) => *amount,
            Self::Listed(amounts) => amounts.get(place).copied().unwrap_or(0),
        }
    }
}

/// The terms of a hand as they are asked for. `None` leaves a choice to the variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Terms {
    pub variant: Variant,
    pub players: Players,
    /// By seat.
    pub stacks: Amounts,
    /// From the seat after the button, or between two players from the button.
    pub blinds: Vec<Chips>,
    /// Listed as the blinds are.
    pub antes: Amounts,
    pub limit: Option<Limit>,
    /// The small and the big bet.
    pub bets: Option<[Chips; 2]>,
    pub bring_in: Chips,
    /// The most bets in a round of fixed limit, if there is a most.
    pub cap: Option<i64>,
    pub button: Option<i64>,
    pub rules: Option<Rules>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            variant: Variant::Holdem,
            players: Players::Numbered(6),
            stacks: Amounts::Each(200),
            blinds: vec![1, 2],
            antes: Amounts::Each(0),
            limit: None,
            bets: None,
            bring_in: 1,
            cap: Some(4),
            button: None,
            rules: None,
        }
    }
}

/// What a seat posts before the cards, as far as its stack goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Forced {
    pub seat: usize,
    pub ante: Chips,
    pub blind: Chips,
}

/// Checked terms, with every choice made.
#[derive(Clone, Debug, Eq)]
pub struct Setup {
    terms: Terms,
    seats: usize,
    button: usize,
    limit: Limit,
    rules: Rules,
    bets: [Chips; 2],
    big_blind: Chips,
}

/// It does not count whether a choice was asked for, or left to the variant.
impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.terms() == other.terms()
    }
}

/// Refuses amounts below `least` or past the limit. `what` names one of them.
pub fn check_amounts(what: &str, amounts: &[Chips], least: Chips) -> Result<()> {
    for &amount in amounts {
        if amount < least {
            refuse!(Invalid, "{what} is a whole number of chips, at least {least}, not {amount}");
        }
        if amount > MAX_STACK {
            refuse!(Limit, "{what} is limited to 10**15 chips");
        }
    }
    Ok(())
}

impl Terms {
    fn check_seats(&self, rules: Rules) -> Result<()> {
        let (seats, most) = (self.players.count(), self.variant.max_players(rules));
        if !(2..=most).contains(&seats) {
            refuse!(Invalid, "{} takes 2 to {most} players, not {seats}", self.variant.name());
        }
        if let Some(button) = self.button.filter(|button| !(0..seats as i64).contains(button)) {
            refuse!(Invalid, "the button is a seat from 0 to {}, not {button}", seats - 1);
        }
        self.players.check_names()
    }

    fn check_chips(&self) -> Result<()> {
        let seats = self.players.count();
        if let Amounts::Listed(stacks) = &self.stacks
            && stacks.len() != seats
        {
            let given = stacks.len();
            refuse!(Invalid, "{seats} players need one amount or {seats} stacks, not {given}");
        }
        check_amounts("a stack", self.stacks.as_slice(), 1)?;
        check_amounts("a blind", &self.blinds, 0)?;
        check_amounts("an ante", self.antes.as_slice(), 0)?;
        check_amounts("a bet", self.bets.as_ref().map_or(&[], |bets| bets), 1)?;
        check_amounts("the bring-in", &[self.bring_in], self.variant.is_stud().into())?;
        for (what, listed) in [("blinds", &self.blinds[..]), ("antes", self.antes.as_slice())] {
            if listed.len() > seats {
                let given = listed.len();
                refuse!(Invalid, "{seats} players post at most {seats} {what}, not {given}");
            }
        }
        if let Some(cap) = self.cap.filter(|&cap| cap < 1) {
            refuse!(Invalid, "the cap is at least 1 bet a round, or None, not {cap}");
        }
        Ok(())
    }
}

/// The second of `blinds` or, if that is 0 or missing, the largest.
pub fn listed_big_blind(blinds: &[Chips]) -> Option<Chips> {
    let second = blinds.get(1).filter(|&&blind| blind > 0);
    second.or(blinds.iter().max()).copied().filter(|&blind| blind > 0)
}

impl Setup {
    /// Refuses terms under which no hand can be played.
    pub fn new(terms: Terms) -> Result<Self> {
        let (variant, seats) = (terms.variant, terms.players.count());
        let rules = variant.rules(terms.rules)?;
        terms.check_seats(rules)?;
        terms.check_chips()?;
        let listed = listed_big_blind(&terms.blinds);
        let usual = listed.unwrap_or(1);
        let bets @ [small, big] = terms.bets.unwrap_or([usual, (2 * usual).min(MAX_STACK)]);
        if big < small {
            refuse!(Invalid, "bets are the small bet, then the big one: not {small}, then {big}");
        }
        if variant.is_stud() && terms.bring_in > small {
            let bring_in = terms.bring_in;
            refuse!(Invalid, "the bring-in is from 1 to the small bet of {small}, not {bring_in}");
        }
        if !variant.is_stud()
            && listed.is_none()
            && terms.antes.as_slice().iter().all(|&it| it == 0)
        {
            refuse!(Invalid, "there is nothing to play for: give a blind or an ante above 0");
        }
        Ok(Self {
            seats,
            button: terms.button.map_or(seats - 1, |button| button as usize),
            limit: terms.limit.unwrap_or(variant.usual_limit()),
            rules,
            bets,
            big_blind: listed.filter(|_| !variant.is_stud()).unwrap_or(small),
            terms,
        })
    }

    /// Its terms, with the choices that were made.
    pub fn terms(&self) -> Terms {
        Terms {
            stacks: Amounts::Listed((0..self.seats).map(|seat| self.stack(seat)).collect()),
            limit: Some(self.limit),
            bets: Some(self.bets),
            button: Some(self.button as i64),
            rules: Some(self.rules),
            ..self.terms.clone()
        }
    }

    /// The game.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.terms.variant
    }

    /// How hands are ranked.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How much may be bet.
    #[inline]
    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.terms.players
    }

    /// How many play.
    #[inline]
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The seat of the button.
    #[inline]
    pub fn button(&self) -> usize {
        self.button
    }

    /// The place of `seat` from 0, after the button.
    #[inline]
    pub fn position(&self, seat: usize) -> usize {
        if seat > self.button {
            seat - self.button - 1
        } else {
            seat + self.seats - self.button - 1
        }
    }

    /// What `seat` starts the hand with.
    #[inline]
    pub fn stack(&self, seat: usize) -> Chips {
        self.terms.stacks.at(seat)
    }

    /// The big blind or, where there are no blinds, the small bet.
    #[inline]
    pub fn big_blind(&self) -> Chips {
        self.big_blind
    }

    /// What the lowest card brings in, in stud.
    pub fn bring_in(&self) -> Chips {
        self.terms.bring_in
    }

    /// The most bets in a round of fixed limit.
    #[inline]
    pub fn cap(&self) -> i64 {
        self.terms.cap.unwrap_or(i64::MAX)
    }

    /// The least bet of the round with this number, which in fixed limit is the only one.
    #[inline]
    pub fn least_bet(&self, round: usize) -> Chips {
        match self.limit {
            Limit::Fixed => self.bets[usize::from(self.variant().is_late(round))],
            _ => self.big_blind,
        }
    }

    /// The blinds that are posted: none in stud.
    #[inline]
    pub fn blinds(&self) -> &[Chips] {
        if self.variant().is_stud() { &[] } else { &self.terms.blinds }
    }

    /// The seat at `place` in the lists of blinds and antes, which two players take in reverse.
    #[inline]
    fn seat_listed(&self, place: usize) -> usize {
        let seat = self.button + usize::from(self.seats > 2) + place;
        if seat < self.seats { seat } else { seat - self.seats }
    }

    /// What each seat posts, in the order of the lists.
    #[inline]
    pub fn forced(&self) -> impl Iterator<Item = Forced> {
        let blinds = self.blinds();
        (0..self.seats).map(move |place| {
            let seat = self.seat_listed(place);
            let ante = self.terms.antes.at(place).min(self.stack(seat));
            let blind = blinds.get(place).map_or(0, |&it| it.min(self.stack(seat) - ante));
            Forced { seat, ante, blind }
        })
    }

    /// The part of the antes that all pay.
    pub fn common_ante(&self) -> Chips {
        (0..self.seats).map(|place| self.terms.antes.at(place)).min().unwrap_or(0)
    }

    /// The seat of the last of the largest blinds, if any is posted.
    pub fn last_blind(&self) -> Option<usize> {
        let posted = self.blinds().iter().enumerate().filter(|&(_, &blind)| blind > 0);
        posted.max_by_key(|&(_, &blind)| blind).map(|(place, _)| self.seat_listed(place))
    }
}
