//! A row for each player in each of many hands, with a hand that comes twice counted once.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, DefaultHasher, Hasher};

use super::{Deed, Faces, History, Money, Passage, Record, Time};
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::parallel::Job;

/// So many hands are worth handing to a thread.
const BLOCK: usize = 32;

/// Of hands that differ only in their cards, a new one is compared with so many card by card, and
/// with the rest for being the very same. That keeps the time linear.
const MOST_LOOKALIKES: usize = 16;

/// What the rows of one hand share.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Heading {
    pub id: Option<String>,
    pub time: Option<Time>,
    /// Its number among the ledger's texts.
    pub currency: Option<u32>,
    pub big_blind: f64,
    first_row: usize,
    board: Faces,
    /// The latest hand before it that differs only in its cards.
    lookalike: Option<u32>,
}

/// One player in one hand.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Row {
    /// The number of its hand, and that of its player's name among the ledger's texts.
    pub hand: u32,
    pub player: u32,
    pub position: u8,
    pub cards: Faces,
    pub net: f64,
    pub all_in_net: f64,
    pub is_hero: bool,
    pub decided: bool,
    pub vpip: bool,
    pub pfr: bool,
    pub three_bet: bool,
    pub could_three_bet: bool,
    pub showdown: bool,
}

/// A hand that is ready to be booked.
struct Entry {
    heading: Heading,
    /// A hash of all but its cards, if it has an id.
    key: Option<u128>,
    currency: Option<String>,
    rows: Vec<(String, Row)>,
}

/// The rows of many hands.
#[derive(Default)]
pub struct Ledger {
    /// The hands, in the order in which they came.
    pub hands: Vec<Heading>,
    /// Their rows.
    pub rows: Vec<Row>,
    /// How many hands came again.
    pub repeats: u64,
    texts: HashMap<String, u32>,
    /// The latest hand with each key.
    latest: HashMap<u128, u32>,
    exact: HashSet<(u128, u64)>,
}

impl History {
    /// A hash of its site, id, time, names, stacks and actions.
    fn key(&self) -> Option<u128> {
        let (record, mut bytes) = (&self.record, Vec::with_capacity(512));
        let names = record.seats.iter().map(|seat| &seat.name);
        for text in [&record.site, record.id.as_ref()?].into_iter().chain(names) {
            bytes.extend_from_slice(text.as_bytes());
            bytes.push(0xff);
        }
        bytes.extend(record.time.map_or(i64::MIN, Time::seconds).to_le_bytes());
        // Formats count in different units.
        let amount = |units| Money { units, decimals: record.decimals }.float().to_le_bytes();
        record.seats.iter().for_each(|seat| bytes.extend(amount(seat.stack.unwrap_or(-1))));
        for (seat, deed, round) in record.deeds() {
            let kind = match deed {
                Deed::Fold => 0,
                Deed::Call(_) | Deed::BringIn(_) => 1,
                Deed::Raise(_) => 2,
                Deed::Discard(cards) => 3 + cards.len() as u8,
                _ => continue,
            };
            bytes.extend([seat as u8, round as u8, kind]);
            if kind == 1 || kind == 2 {
                bytes.extend(amount(deed.amount()));
            }
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        let high = hasher.finish();
        hasher.write_u8(0);
        Some(u128::from(high) << 64 | u128::from(hasher.finish()))
    }

    fn entry(self, job: &Job) -> Result<Entry> {
        let (expected, habits, record) = (self.all_in_net(job)?, self.end.habits, &self.record);
        let float = |units| Money { units, decimals: record.decimals }.float();
        let row = |seat: usize| Row {
            hand: 0,
            player: 0,
            position: seat as u8,
            cards: self.end.hands[seat],
            net: float(self.net(seat)),
            all_in_net: expected.as_ref().map_or(float(self.net(seat)), |all| all[seat]),
            is_hero: record.hero == Some(seat),
            decided: habits.decided.contains(seat),
            vpip: habits.vpip.contains(seat),
            pfr: habits.pfr.contains(seat),
            three_bet: habits.three_bet.contains(seat),
            could_three_bet: habits.could_three_bet.contains(seat),
            showdown: self.is_at_showdown(seat),
        };
        let mut rows: Vec<_> = (0..record.seats.len()).map(|it| (String::new(), row(it))).collect();
        let (key, big_blind, board) = (self.key(), float(record.big_blind), self.end.board());
        let Record { id, time, currency, seats, .. } = self.record;
        let heading =
            Heading { id, time, currency: None, big_blind, first_row: 0, board, lookalike: None };
        rows.iter_mut().zip(seats).for_each(|(row, seat)| row.0 = seat.name);
        Ok(Entry { heading, key, currency, rows })
    }
}

impl Ledger {
    /// Books the hands of `passages`, and returns the errors of the rest.
    pub fn read(&mut self, job: &Job, passages: &[Passage]) -> Result<Vec<Error>> {
        self.book_all(job, passages, Passage::history)
    }

    /// Books `histories`.
    pub fn add(&mut self, job: &Job, histories: &[&History]) -> Result<()> {
        self.book_all(job, histories, |&history| Ok(history.clone())).map(drop)
    }

    fn book_all<T: Sync>(
        &mut self,
        job: &Job,
        sources: &[T],
        history: fn(&T) -> Result<History>,
    ) -> Result<Vec<Error>> {
        let work = |(): &mut (), block: &[T]| {
            // The threads share out the hands, so one hand's odds take no more of them.
            let goes_on = |_, _: &str| job.checkpoint().is_ok();
            let alone = Job::watched(Some(1), &goes_on);
            let entry = |source| match history(source) {
                Ok(history) => history.entry(&alone).map(Ok),
                Err(error) => Ok(Err(error)),
            };
            block.iter().map(entry).collect::<Result<Vec<_>>>()
        };
        let mut errors = Vec::new();
        if job.threads() == 1 {
            // Hand by hand, each finds the memory that the last has freed.
            for source in sources {
                job.checkpoint()?;
                match history(source) {
                    Ok(history) => self.book(history.entry(job)?),
                    Err(error) => errors.push(error),
                }
            }
            return Ok(errors);
        }
        job.fold_quietly(
            sources.chunks(BLOCK),
            || (),
            work,
            |entries| {
                for entry in entries {
                    entry.map(|entry| self.book(entry)).unwrap_or_else(|error| errors.push(error));
                }
            },
        )?;
        Ok(errors)
    }

    fn is_repeat(&mut self, entry: &mut Entry) -> bool {
        let Some(key) = entry.key else { return false };
        let cards = || entry.rows.iter().map(|row| row.1.cards).chain([entry.heading.board]);
        let agree = |(a, b): (Faces, Faces)| (a.set() | b.set()).len() <= a.len().max(b.len());
        let next = self.hands.len() as u32;
        let latest = self.latest.entry(key).or_insert(next);
        let first = Some(*latest).filter(|&hand| hand != next);
        let earlier = std::iter::successors(first, |&hand| self.hands[hand as usize].lookalike);
        let is_same = |hand: u32| {
            let Heading { first_row, board, .. } = self.hands[hand as usize];
            let rows = self.rows[first_row..].iter().take(entry.rows.len());
            rows.map(|row| row.cards).chain([board]).zip(cards()).all(agree)
        };
        if earlier.clone().any(is_same) {
            return true;
        }
        if earlier.count() < MOST_LOOKALIKES {
            (entry.heading.lookalike, *latest) = (first, next);
            return false;
        }
        let sets: Vec<CardSet> = cards().map(|cards| cards.set()).collect();
        !self.exact.insert((key, self.exact.hasher().hash_one(sets)))
    }

    fn book(&mut self, mut entry: Entry) {
        if self.is_repeat(&mut entry) {
            self.repeats += 1;
            return;
        }
        let (hand, first_row, texts) = (self.hands.len() as u32, self.rows.len(), &mut self.texts);
        let mut number = |text| {
            let next = texts.len() as u32;
            *texts.entry(text).or_insert(next)
        };
        self.hands.push(Heading {
            currency: entry.currency.map(&mut number),
            first_row,
            ..entry.heading
        });
        let rows = entry.rows.into_iter();
        self.rows.extend(rows.map(|(name, row)| Row { hand, player: number(name), ..row }));
    }

    /// The names and the currencies, by their numbers.
    pub fn texts(&self) -> Vec<&str> {
        let mut texts = vec![""; self.texts.len()];
        self.texts.iter().for_each(|(text, &number)| texts[number as usize] = text);
        texts
    }
}
