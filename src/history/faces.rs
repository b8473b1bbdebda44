//! Cards as a record has them: some may be unknown, and a faulty record may have one twice.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardSet, Cards, parse_card, parse_compact};
use crate::error::{Error, Result, quoted, refuse};
use crate::table::Few;

/// Up to seven cards in an order. `None` is one that is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Faces {
    cards: [Option<Card>; Few::MOST],
    len: u8,
}

impl Faces {
    pub(super) fn of(cards: impl IntoIterator<Item = Option<Card>>) -> Result<Self> {
        let mut faces = Self::default();
        cards.into_iter().try_for_each(|card| faces.push(card))?;
        Ok(faces)
    }

    /// So many cards, of the seven at most, that are not known.
    pub(super) fn unknown(count: usize) -> Self {
        Self { len: count.min(Few::MOST) as u8, ..Self::default() }
    }

    /// Reads `As??Kd`, with or without spaces between the cards.
    pub(super) fn read(text: &str) -> Result<Self> {
        let (mut faces, mut rest) = (Self::default(), text.trim_ascii());
        while !rest.is_empty() {
            if let Some((usual, _)) = rest.as_bytes().get(..2).and_then(parse_compact) {
                faces.push(usual.iter().next())?;
                rest = rest[2..].trim_ascii_start();
                continue;
            }
            let size = if rest.starts_with("10") { 3 } else { 2 };
            let (card, after) = rest.split_at_checked(size).unwrap_or((rest, ""));
            let unreadable = |_| Error::Parse(format!("cannot read the cards {}", quoted(text)));
            let is_unknown = card.len() == 2 && card.contains('?');
            faces.push((!is_unknown).then(|| parse_card(card)).transpose().map_err(unreadable)?)?;
            rest = after.trim_start();
        }
        Ok(faces)
    }

    fn push(&mut self, card: Option<Card>) -> Result<()> {
        let Some(place) = self.cards.get_mut(usize::from(self.len)) else {
            refuse!(Parse, "it has more than seven cards in one place");
        };
        (*place, self.len) = (card, self.len + 1);
        Ok(())
    }

    pub(super) fn followed_by(mut self, more: Self) -> Result<Self> {
        more.iter().try_for_each(|&card| self.push(card))?;
        Ok(self)
    }

    /// The cards in these places, as far as there are any.
    #[must_use]
    pub fn part(&self, places: std::ops::Range<usize>) -> Self {
        let cards = self.iter().copied().take(places.end).skip(places.start);
        Self::of(cards).unwrap_or_default()
    }

    pub(super) fn known(&self) -> impl Iterator<Item = Card> {
        self.iter().copied().flatten()
    }

    pub(super) fn set(&self) -> CardSet {
        self.known().collect()
    }

    /// The known cards, each once.
    pub fn cards(&self) -> Cards {
        let mut cards = Cards::default();
        self.known().for_each(|card| drop(cards.push(card)));
        cards
    }

    /// Whether every card is known, and none is there twice.
    pub(super) fn is_known(&self) -> bool {
        self.set().len() == self.len()
    }

    /// It with the `shown` cards in the places of unknown ones, unless it cannot have held them.
    pub(super) fn revealed(mut self, shown: Self) -> Option<Self> {
        let mut unmatched = self.set();
        for card in shown.known() {
            if unmatched.contains(card) {
                unmatched = unmatched - CardSet::of(card);
            } else {
                let held = &mut self.cards[..usize::from(self.len)];
                *held.iter_mut().find(|place| place.is_none())? = Some(card);
            }
        }
        Some(self)
    }

    /// It without the `thrown` cards. One that it is not known to hold takes an unknown one, or
    /// else the last.
    pub(super) fn without(mut self, thrown: Self) -> Self {
        for card in thrown.known().map(Some).chain(thrown.iter().copied().filter(Option::is_none)) {
            let find = |wanted| self.iter().position(|&held| held == wanted);
            if let Some(place) = find(card).or(find(None)).or(self.len().checked_sub(1)) {
                self.cards[place] = None;
                self.cards[place..].rotate_left(1);
                self.len -= 1;
            }
        }
        self
    }
}

/// In one word, since a ledger hashes the cards of every row.
impl Hash for Faces {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let number = |card: &Option<Card>| card.map_or(1, |it| 2 + it.index() as u64);
        state.write_u64(self.iter().fold(0, |word, card| word << 8 | number(card)));
    }
}

impl Deref for Faces {
    type Target = [Option<Card>];
    fn deref(&self) -> &[Option<Card>] {
        &self.cards[..usize::from(self.len)]
    }
}

impl From<Few> for Faces {
    fn from(few: Few) -> Self {
        Self::of(few.iter().map(Some)).unwrap_or_default()
    }
}

impl TryFrom<String> for Faces {
    type Error = Error;
    fn try_from(text: String) -> Result<Self> {
        Self::read(&text)
    }
}

impl From<Faces> for String {
    fn from(faces: Faces) -> Self {
        faces.to_string()
    }
}

/// As PHH writes them.
impl fmt::Display for Faces {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|card| match card {
            Some(card) => card.fmt(out),
            None => out.write_str("??"),
        })
    }
}
