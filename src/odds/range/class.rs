//! The 169 classes of holdings: `AA`, `AKs`, `AKo`.

use super::{HOLDINGS, Holding};
use crate::cards::{Card, Rank, Suit};

/// Every class, by its equity against one random hand. A test derives this order afresh.
const BY_EQUITY: &str = "\
    AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o \
    KJo 55 QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 \
    A4o K6s K8o Q8s A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s \
    Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s \
    J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o \
    T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o \
    75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s \
    43o 72o 52o 62o 42o 32o";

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
