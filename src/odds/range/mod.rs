//! Weighted sets of two-card holdings.

mod builder;
mod class;
mod item;
mod notation;
mod omaha;
mod text;
mod weight;

pub use builder::RangeBuilder;
pub use omaha::{Demand, OmahaRange, STEPS};

use crate::cards::{Card, CardSet, Cards};
use crate::error::{Result, refuse};
use crate::eval::Rules;

/// The number of two-card holdings.
const HOLDINGS: usize = 52 * 51 / 2;

/// Two cards, the one with the higher index first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Holding(Card, Card);

impl Holding {
    fn new(a: Card, b: Card) -> Self {
        Self(a.max(b), a.min(b))
    }

    fn of(cards: &Cards) -> Result<Self> {
        match cards[..] {
            [a, b] => Ok(Self::new(a, b)),
            _ => refuse!(Invalid, "a holding is two cards, not {}", cards.len()),
        }
    }

    /// All of them, class by class from the aces down.
    fn all() -> impl Iterator<Item = Self> {
        class::Class::all().flat_map(class::Class::holdings)
    }

    fn slot(self) -> usize {
        let (high, low) = (usize::from(self.0.index()), usize::from(self.1.index()));
        high * (high - 1) / 2 + low
    }

    fn cards(self) -> Cards {
        Cards::from_iter([self.0, self.1])
    }
}

/// Every two cards, in the order in which a range lists them.
pub fn every_holding() -> impl Iterator<Item = CardSet> {
    Holding::all().map(|holding| CardSet::of(holding.0) | CardSet::of(holding.1))
}

/// A weight from 0 to 1 for each holding of the 52 cards. Those of weight 0 are not in it.
///
/// ```
/// use pokercrush::odds::Range;
///
/// // Each pair has six holdings, and the four suited ones count half.
/// let range = Range::parse("QQ+, AKs:0.5")?;
/// assert_eq!((range.len(), range.combos()), (22, 20.0));
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Range(Box<[f64; HOLDINGS]>);

impl Default for Range {
    fn default() -> Self {
        Self(Box::new([0.0; HOLDINGS]))
    }
}

impl Range {
    /// The range that `text` describes.
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_under(text, Rules::Standard)
    }

    /// The same, where a share like `15%` is refused if `rules` have a smaller deck.
    pub fn parse_under(text: &str, rules: Rules) -> Result<Self> {
        let mut builder = RangeBuilder::default();
        builder.add_text(text, None)?;
        if builder.has_share() && rules.deck() != Rules::Standard.deck() {
            let name = rules.name();
            refuse!(
                Invalid,
                "a share like 15% ranks the 52 cards, so the {name} rules do not take it"
            );
        }
        builder.finish()
    }

    /// The sum of its weights.
    pub fn combos(&self) -> f64 {
        // By weight, so that ten holdings of weight 0.1 make exactly 1.
        let mut weights = self.0.to_vec();
        weights.sort_by(f64::total_cmp);
        weights.chunk_by(|a, b| a == b).map(|same| same[0] * same.len() as f64).sum()
    }

    /// The number of holdings in it.
    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&weight| weight > 0.0).count()
    }

    /// Whether it has no holding.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Its holdings, each with the higher card first, and their weights.
    pub fn items(&self) -> impl Iterator<Item = (Cards, f64)> {
        let weighted = Holding::all().map(|holding| (holding, self.0[holding.slot()]));
        weighted.filter(|item| item.1 > 0.0).map(|(holding, weight)| (holding.cards(), weight))
    }

    /// The one weight that it gives to all of `holdings`, which may be 0.
    pub fn weight(&self, holdings: &Self) -> Result<f64> {
        let asked = self.0.iter().zip(holdings.0.iter()).filter(|pair| *pair.1 > 0.0);
        let mut weights = asked.map(|pair| *pair.0);
        match weights.next() {
            Some(first) if weights.all(|weight| weight == first) => Ok(first),
            Some(_) => refuse!(Invalid, "the holdings of {holdings} have different weights"),
            None => refuse!(Invalid, "a weight belongs to a holding, like 'AsKd'; none was given"),
        }
    }

    /// Whether `other` has holdings, and all of them are in it.
    pub fn holds(&self, other: &Self) -> bool {
        !other.is_empty() && other.minus(self).is_empty()
    }

    /// Without the holdings that use one of `cards`.
    #[must_use]
    pub fn without(&self, cards: CardSet) -> Self {
        let mut range = self.clone();
        for holding in Holding::all().filter(|holding| holding.cards().set().overlaps(cards)) {
            range.0[holding.slot()] = 0.0;
        }
        range
    }

    /// With only these holdings, at the weights that they have in it.
    #[must_use]
    pub fn only(&self, holdings: impl Iterator<Item = [Card; 2]>) -> Self {
        let mut range = Self::default();
        for slot in holdings.map(|[a, b]| Holding::new(a, b).slot()) {
            range.0[slot] = self.0[slot];
        }
        range
    }

    /// Each holding at the larger of its two weights.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        self.combined(other, f64::max)
    }

    /// Each holding at the smaller of its two weights.
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        self.combined(other, f64::min)
    }

    /// Without the holdings of `other`, whatever their weight there.
    #[must_use]
    pub fn minus(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| if theirs > 0.0 { 0.0 } else { ours })
    }

    fn combined(&self, other: &Self, combine: fn(f64, f64) -> f64) -> Self {
        Self(Box::new(std::array::from_fn(|slot| combine(self.0[slot], other.0[slot]))))
    }
}
