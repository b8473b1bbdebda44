//! One item of an Omaha range, such as `AAKKds` or `AsKs**`.

use std::fmt;

use crate::cards::{Card, CardSet, Cards, Rank, Suit, parse_cards};
use crate::error::{Error, Result, quoted, refuse};
use crate::eval::Rules;

/// In how many suits a holding has two cards or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suiting {
    Rainbow,
    Single,
    /// Two, or with six cards three.
    Double,
}

impl Suiting {
    const ALL: [Self; 3] = [Self::Rainbow, Self::Single, Self::Double];

    /// That of a holding with so many cards of each suit.
    pub fn of(by_suit: [u8; 4]) -> Self {
        Self::ALL[by_suit.iter().filter(|&&count| count >= 2).count().min(2)]
    }

    fn ending(self) -> &'static str {
        ["r", "ss", "ds"][self as usize]
    }
}

/// The cards that a pattern asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Demand {
    /// The least number of each rank, the `named` cards included.
    pub by_rank: [u8; 13],
    /// Those that are written with their suit.
    pub named: CardSet,
}

/// Every holding that has some cards or ranks, and perhaps a suiting.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    pub demand: Demand,
    pub wildcards: usize,
    pub suiting: Option<Suiting>,
}

fn unreadable(text: &str, rules: Rules) -> Error {
    let (size, more) = (rules.hole_size_in_words(), "*".repeat(rules.hole_size() - 4));
    Error::Parse(format!(
        "cannot read {}: under the {} rules a pattern is {size} ranks, cards or *, then perhaps \
         ds, ss or r, like 'AA**{more}', 'AsKs**{more}' or 'KQJT{more}ds'",
        quoted(text),
        rules.name()
    ))
}

/// The suit that `text` starts with, and the text after it.
fn strip_suit(text: &str) -> Option<(Suit, &str)> {
    let rest = text.get(text.chars().next()?.len_utf8()..)?;
    let rest = rest.trim_start_matches(['\u{fe0e}', '\u{fe0f}']);
    Some((Suit::from_word(&text[..text.len() - rest.len()])?, rest))
}

impl Pattern {
    /// The pattern of just this holding.
    pub fn of_cards(cards: &Cards) -> Self {
        let mut demand = Demand { named: cards.set(), ..Demand::default() };
        cards.iter().for_each(|card| demand.by_rank[card.rank().index()] += 1);
        Self { demand, wildcards: 0, suiting: None }
    }

    pub fn read(text: &str, rules: Rules) -> Result<Self> {
        let (size, lower) = (rules.hole_size(), text.to_ascii_lowercase());
        match parse_cards(text) {
            Ok(cards) if cards.len() == size => return Ok(Self::of_cards(&cards)),
            _ if lower == "random" => return Self::read(&"*".repeat(size), rules),
            _ => {}
        }
        let ending =
            |suiting: Suiting| Some((lower.strip_suffix(suiting.ending())?, Some(suiting)));
        let (mut rest, suiting) =
            Suiting::ALL.into_iter().find_map(ending).unwrap_or((&lower, None));
        let (mut named, mut unsuited, mut wildcards) = (Cards::default(), Vec::new(), 0);
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix(['*', 'x']) {
                (wildcards, rest) = (wildcards + 1, after);
                continue;
            }
            let (rank, after) = Rank::strip_from(rest).ok_or_else(|| unreadable(text, rules))?;
            rest = after;
            match strip_suit(after) {
                Some((suit, after)) => {
                    named.push(Card::new(rank, suit)).map_err(|error| error.at(quoted(text)))?;
                    rest = after;
                }
                None => unsuited.push(rank),
            }
        }
        if named.len() + unsuited.len() + wildcards != size {
            return Err(unreadable(text, rules));
        }
        let mut pattern = Self { wildcards, suiting, ..Self::of_cards(&named) };
        unsuited.iter().for_each(|rank| pattern.demand.by_rank[rank.index()] += 1);
        if !pattern.can_be_completed(named.set(), &unsuited, size) {
            refuse!(Parse, "no holding fits the pattern {}", quoted(text));
        }
        Ok(pattern)
    }

    /// Whether `held`, a card of each of `ranks`, and any others make a holding of its suiting.
    fn can_be_completed(&self, held: CardSet, ranks: &[Rank], size: usize) -> bool {
        if held.len() == size {
            let by_suit = held.suits().map(|ranks| ranks.count_ones() as u8);
            return self.suiting.is_none_or(|suiting| suiting == Suiting::of(by_suit));
        }
        let open = ranks.first().map_or(Rules::Standard.deck(), |&it| CardSet::of_rank(it)) - held;
        let mut choices =
            Suit::ALL.into_iter().filter_map(|suit| (open & CardSet::of_suit(suit)).iter().next());
        let later = ranks.get(1..).unwrap_or_default();
        choices.any(|card| self.can_be_completed(held | CardSet::of(card), later, size))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::all().rev() {
            let named = self.demand.named & CardSet::of_rank(rank);
            named.iter().try_for_each(|card| write!(out, "{card}"))?;
            let mut unsuited = named.len()..self.demand.by_rank[rank.index()].into();
            unsuited.try_for_each(|_| write!(out, "{}", rank.letter()))?;
        }
        write!(out, "{}{}", "*".repeat(self.wildcards), self.suiting.map_or("", Suiting::ending))
    }
}
