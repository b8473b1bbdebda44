//! Each of the 169 classes of holdings against each, all in before the flop.

use std::sync::LazyLock;

use crate::cards::Cards;
use crate::error::Result;
use crate::odds::{Range, RangeBuilder};

/// The pairs, the suited holdings and the offsuit ones.
pub const CLASSES: usize = 169;
/// The ways to deal two players their hole cards.
pub const DEALS: f64 = 1326.0 * 1225.0;
/// The ways to deal a board from the other 48 cards.
const BOARDS: f64 = 1_712_304.0;

/// For each class against each later one, in the order in which a range lists them: the wins less
/// the losses of one of its holdings, over all the other's holdings and all boards, as a
/// little-endian `i32`. `tests/tournament/showdowns.py` writes it, and a test counts it all again.
static MARGINS: &[u8; 4 * CLASSES * (CLASSES - 1) / 2] = include_bytes!("margins.bin");

/// How two classes meet.
#[derive(Clone, Copy, Default)]
pub struct Matchup {
    /// The ways to deal a holding of each, with no card twice.
    pub deals: f64,
    /// The first one's chance to win, less its chance to lose, summed over those deals.
    pub margin: f64,
}

/// The holdings of each class.
static HOLDINGS: LazyLock<Vec<Vec<Cards>>> = LazyLock::new(|| {
    let all = Range::parse("random").expect("random is a range");
    let holdings: Vec<_> = all.items().map(|item| item.0).collect();
    holdings.chunk_by(|a, b| a.holding() == b.holding()).map(<[_]>::to_vec).collect()
});

/// Every matchup, by the first class and then the second.
pub static MATCHUPS: LazyLock<Vec<[Matchup; CLASSES]>> = LazyLock::new(|| {
    let mut matchups = vec![[Matchup::default(); CLASSES]; CLASSES];
    let mut margins = MARGINS.as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes));
    for (first, ours) in HOLDINGS.iter().enumerate() {
        for (second, theirs) in HOLDINGS.iter().enumerate().skip(first) {
            // The suits are alike, so one holding stands for its class.
            let unblocked = theirs.iter().filter(|cards| !cards.set().overlaps(ours[0].set()));
            let deals = (ours.len() * unblocked.count()) as f64;
            let margin = if first == second { 0 } else { margins.next().expect("one for each") };
            let margin = ours.len() as f64 * f64::from(margin) / BOARDS;
            matchups[first][second] = Matchup { deals, margin };
            matchups[second][first] = Matchup { deals, margin: -margin };
        }
    }
    matchups
});

/// The range that has each class at its weight.
pub fn range_of(weights: &[f64]) -> Result<Range> {
    let mut builder = RangeBuilder::default();
    for (class, &weight) in HOLDINGS.iter().zip(weights).filter(|entry| *entry.1 > 0.0) {
        class.iter().try_for_each(|cards| builder.add_holding(cards, Some(weight)))?;
    }
    builder.finish()
}
