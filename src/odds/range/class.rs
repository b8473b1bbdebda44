//! The 169 classes of holdings: `AA`, `AKs`, `AKo`.

use super::{HOLDINGS, Holding};
use crate::cards::{Card, Rank, Suit};

/// Every class, by its equity against one random hand. A test derives this order afresh.
const BY_EQUITY: &str = "\
    AA";

/// Two ranks, and whether the cards share a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class {
    pub high: Rank,
    pub low: Rank,
    pub suited: bool,
}

impl Class {
    /// From the aces down, suited before offsuit.
    pub fn all() -> impl Iterator<Item = Self> {
        Rank::all().rev().flat_map(|high| {
            let lows = Rank::all().rev().filter(move |&low| low <= high);
            lows.flat_map(move |low| Self::of_ranks(high, low, None))
        })
    }

    /// The classes of two ranks in either order: those that are `suited` or not, or both.
    pub fn of_ranks(a: Rank, b: Rank, suited: Option<bool>) -> impl Iterator<Item = Self> {
        let wanted = move |&kind: &bool| suited.is_none_or(|s| s == kind) && !(kind && a == b);
        let kinds = [true, false].into_iter().filter(wanted);
        kinds.map(move |suited| Self { high: a.max(b), low: a.min(b), suited })
    }

    /// The best classes, until they cover `percent` of all holdings.
    pub fn best(percent: f64) -> impl Iterator<Item = Self> {
        let mut covered = 0;
        let ranked = BY_EQUITY.split(' ').filter_map(|name| {
            let mut ranks = name.chars().map(Rank::from_letter);
            Some(Self { high: ranks.next()??, low: ranks.next()??, suited: name.ends_with('s') })
        });
        ranked.take_while(move |class| {
            let short = f64::from(covered) * 100.0 < percent * HOLDINGS as f64;
            covered += class.holdings().count() as u32;
            short
        })
    }

    /// Its 6, 4 or 12 holdings.
    pub fn holdings(self) -> impl Iterator<Item = Holding> {
        let suits = (0..16).map(|pair| (Suit::ALL[pair / 4], Suit::ALL[pair % 4]));
        suits
            .filter(move |(a, b)| (a == b) == self.suited && (self.high != self.low || a > b))
            .map(move |(a, b)| Holding(Card::new(self.high, a), Card::new(self.low, b)))
    }
}
