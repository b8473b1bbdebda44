//! Reading one item of range text, such as `A2s+`.

use super::Holding;
use super::class::Class;
use crate::cards::{Card, Rank, Suit, parse_cards};
use crate::error::{Error, Result, quoted, refuse};

/// What an item stands for.
pub(super) struct Item {
    pub holdings: Vec<Holding>,
    /// For adjacent ranks with a plus: what other tools add, and the spelling of each reading.
    pub disputed: Option<Disputed>,
    pub is_share: bool,
}

#[derive(Clone)]
pub(super) struct Disputed {
    pub holdings: Vec<Holding>,
    pub narrow: String,
    pub wide: String,
}

/// `AK`, `AKs`, `AKo` or `AsKd`, as numbers of ranks.
#[derive(Clone, Copy)]
struct Shape {
    high: usize,
    low: usize,
    suited: Option<bool>,
    /// Those of the high and the low card, for one holding.
    suits: Option<(Suit, Suit)>,
}

fn suitedness(suffix: &str) -> Option<Option<bool>> {
    match suffix {
        "" => Some(None),
        "s" | "S" => Some(Some(true)),
        "o" | "O" => Some(Some(false)),
        _ => None,
    }
}

/// Whether `text` is like `AK`, `AKs` or `75`.
pub(super) fn is_class(text: &str) -> bool {
    Shape::of_class(text).is_some()
}

impl Shape {
    fn read(text: &str) -> Option<Self> {
        Self::of_class(text).or_else(|| {
            let Holding(high, low) = Holding::of(&parse_cards(text).ok()?).ok()?;
            let suits = Some((high.suit(), low.suit()));
            Some(Self { high: high.rank().index(), low: low.rank().index(), suited: None, suits })
        })
    }

    fn of_class(text: &str) -> Option<Self> {
        let (a, rest) = Rank::strip_from(text)?;
        let (b, suffix) = Rank::strip_from(rest)?;
        let suited = suitedness(suffix).filter(|suited| a != b || suited.is_none())?;
        Some(Self { high: a.max(b).index(), low: a.min(b).index(), suited, suits: None })
    }

    /// Its holdings, then those of each of `steps` more, with the ranks raised by `by` each time.
    fn climb(self, by: (usize, usize), steps: usize) -> Vec<Holding> {
        let ranks = (0..=steps)
            .filter_map(|n| Rank::new(self.high + n * by.0).zip(Rank::new(self.low + n * by.1)));
        if let Some((a, b)) = self.suits {
            return ranks
                .map(|(high, low)| Holding::new(Card::new(high, a), Card::new(low, b)))
                .collect();
        }
        let classes = ranks.flat_map(|(high, low)| Class::of_ranks(high, low, self.suited));
        classes.flat_map(Class::holdings).collect()
    }
}

fn span(text: &str, a: Shape, b: Shape) -> Result<Vec<Holding>> {
    let (from, to) = if a.low <= b.low { (a, b) } else { (b, a) };
    let steps = to.low - from.low;
    match () {
        () if (from.suited, from.suits) != (to.suited, to.suits) => {}
        () if to.high == from.high + steps => return Ok(from.climb((1, 1), steps)),
        () if to.high == from.high && to.low != to.high => return Ok(from.climb((0, 1), steps)),
        () => {}
    }
    refuse!(
        Parse,
        "cannot read the span {}: its ends are two pairs (22-66), or have the same suits and either \
         one high card (A2s-A5s) or one gap (T9s-65s)",
        quoted(text)
    )
}

/// `Kx`, `Axs`.
fn with_any_other(text: &str) -> Option<Vec<Holding>> {
    let (rank, rest) = Rank::strip_from(text)?;
    let suited = suitedness(rest.strip_prefix(['x', 'X'])?)?;
    let others = Rank::all().filter(|&other| other != rank);
    Some(others.flat_map(|o| Class::of_ranks(rank, o, suited)).flat_map(Class::holdings).collect())
}

/// `Qx+`, `Kxs+`: that rank or a higher one, with any other.
fn with_any_other_and_up(text: &str) -> Option<Vec<Holding>> {
    let (lowest, rest) = Rank::strip_from(text)?;
    let suited = suitedness(rest.strip_prefix(['x', 'X'])?)?;
    let classes = Class::all().filter(|class| {
        class.high >= lowest && class.high != class.low && suited.is_none_or(|s| s == class.suited)
    });
    Some(classes.flat_map(Class::holdings).collect())
}

/// `15%`, or `10%-20%` for what the larger share adds to the smaller.
fn share(text: &str) -> Option<Vec<Holding>> {
    let classes = |number: &str| {
        let percent = number.strip_suffix('%').unwrap_or(number).parse().ok()?;
        (0.0..=100.0).contains(&percent).then(|| Class::best(percent).count())
    };
    let band = text.split_once('-').and_then(|(a, b)| classes(a).zip(classes(b)));
    let (a, b) = band.or_else(|| Some((0, classes(text)?)))?;
    Some(Class::best(100.0).take(a.max(b)).skip(a.min(b)).flat_map(Class::holdings).collect())
}

fn unreadable(text: &str) -> Error {
    Error::Parse(format!(
        "cannot read {} in a range: write items like AA, AKs, AKo, AsKd, QQ+, A2s+, 22-66, Kx, \
         15%, random, AKs:0.5 or !AA",
        quoted(text)
    ))
}

impl Item {
    pub fn plain(holdings: Vec<Holding>) -> Self {
        Self { holdings, disputed: None, is_share: false }
    }

    /// Reads an item that has lost its `!` and its weight.
    pub fn read(text: &str) -> Result<Self> {
        if ["random", "any", "anytwo", "all", "xx"]
            .iter()
            .any(|word| text.eq_ignore_ascii_case(word))
        {
            return Ok(Self::plain(Holding::all().collect()));
        }
        if text.ends_with('%') {
            let Some(holdings) = share(text) else {
                refuse!(Parse, "cannot read {}: a share is from 0% to 100%", quoted(text));
            };
            return Ok(Self { is_share: true, ..Self::plain(holdings) });
        }
        if let Some(base) = text.strip_suffix('+') {
            if let Some(holdings) = with_any_other_and_up(base) {
                return Ok(Self::plain(holdings));
            }
            return Ok(Self::and_up(base, Shape::read(base).ok_or_else(|| unreadable(text))?));
        }
        if let Some((a, b)) = text.split_once('-') {
            let (a, b) = Shape::read(a).zip(Shape::read(b)).ok_or_else(|| unreadable(text))?;
            return span(text, a, b).map(Self::plain);
        }
        let class = Shape::read(text).map(|shape| shape.climb((0, 0), 0));
        if let Some(holdings) = class.or_else(|| with_any_other(text)) {
            return Ok(Self::plain(holdings));
        }
        match parse_cards(text) {
            Ok(cards) if !cards.is_empty() => refuse!(
                Parse,
                "cannot read {} in a range: a holding is two cards, like AsKd, not {}",
                quoted(text),
                cards.len()
            ),
            Err(error @ Error::DuplicateCard(_)) => Err(error),
            _ => Err(unreadable(text)),
        }
    }

    fn and_up(base: &str, shape: Shape) -> Self {
        let to_the_ace = shape.climb((1, 1), 12 - shape.high);
        match shape.high - shape.low {
            0 => Self::plain(to_the_ace),
            1 => {
                let suffix = shape.suited.map_or("", |suited| if suited { "s" } else { "o" });
                let top = match to_the_ace.last().filter(|_| shape.suits.is_some()) {
                    Some(Holding(ace, king)) => format!("{ace}{king}"),
                    None => format!("AK{suffix}"),
                };
                let (narrow, wide) = (base.into(), format!("{top}-{base}"));
                let disputed = Some(Disputed { holdings: to_the_ace, narrow, wide });
                Self { disputed, ..Self::plain(shape.climb((0, 0), 0)) }
            }
            gap => Self::plain(shape.climb((0, 1), gap - 1)),
        }
    }
}
