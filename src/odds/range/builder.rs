//! Building a range from items, left to right.

use super::item::{Disputed, Item};
use super::{Holding, Range};
use crate::cards::{Cards, is_blank, parse_card, parse_cards};
use crate::error::{Error, MAX_TEXT, Result, quoted, refuse};

/// A range in the making, under both readings of items like `76s+`.
#[derive(Default)]
pub struct RangeBuilder {
    narrow: Range,
    wide: Range,
    disputed: Vec<Disputed>,
    has_items: bool,
    has_share: bool,
    text_length: usize,
}

fn checked_weight(weight: f64) -> Result<f64> {
    if !(0.0..=1.0).contains(&weight) {
        refuse!(Invalid, "a weight is from 0 to 1, not {weight:?}");
    }
    // Adding zero turns -0 into 0.
    Ok(weight + 0.0)
}

/// The items between two commas. A space parts them, except beside a sign and between two single
/// cards.
fn split_items(piece: &str) -> Result<Vec<String>> {
    let mut words: Vec<String> = Vec::new();
    for word in piece.split(is_blank).filter(|word| !word.is_empty()) {
        let leans_back = word.starts_with([':', '+', '%']) || matches!(word, "-" | "–");
        match words.last_mut() {
            Some(last) if leans_back || last.ends_with([':', '!', '-', '–']) => {
                last.push_str(word)
            }
            _ => words.push(word.into()),
        }
    }
    let is_card = |word: &str| {
        parse_card(word.trim_start_matches('!').split(':').next().unwrap_or_default()).is_ok()
    };
    let runs = words.chunk_by(|a, b| is_card(a) && is_card(b));
    runs.map(|run| match run.len() {
        1 | 2 => Ok(run.concat()),
        count => refuse!(
            Parse,
            "cannot read the {count} cards of {} as holdings: write them like 'AsKd, QhQd'",
            quoted(&run.join(" "))
        ),
    })
    .collect()
}

impl RangeBuilder {
    /// Applies the items of `text`. A `weight` serves all of them, which then have none of their own.
    pub fn add_text(&mut self, text: &str, weight: Option<f64>) -> Result<()> {
        self.text_length += text.len();
        if self.text_length > MAX_TEXT {
            refuse!(Limit, "range text is limited to 64 KiB");
        }
        let weight = weight.map(checked_weight).transpose()?;
        if let Ok(cards) = parse_cards(text)
            && cards.len() == 2
        {
            return self.add_holding(&cards, weight);
        }
        for piece in text.split([',', ';']) {
            split_items(piece)?.iter().try_for_each(|item| self.add_item(item, weight))?;
        }
        Ok(())
    }

    /// Sets the weight of one holding.
    pub fn add_holding(&mut self, cards: &Cards, weight: Option<f64>) -> Result<()> {
        self.apply(Item::plain(vec![Holding::of(cards)?]), checked_weight(weight.unwrap_or(1.0))?);
        Ok(())
    }

    /// Applies each holding of `range` at its weight, times `weight`.
    pub fn add_range(&mut self, range: &Range, weight: Option<f64>) -> Result<()> {
        let factor = checked_weight(weight.unwrap_or(1.0))?;
        for (slot, &own) in range.0.iter().enumerate().filter(|entry| *entry.1 > 0.0) {
            (self.narrow.0[slot], self.wide.0[slot]) = (own * factor, own * factor);
        }
        self.has_items = true;
        Ok(())
    }

    fn add_item(&mut self, text: &str, given: Option<f64>) -> Result<()> {
        let shown = quoted(text);
        let (excluded, rest) = text.strip_prefix('!').map_or((false, text), |rest| (true, rest));
        let (body, written) = rest.split_once(':').map_or((rest, None), |(a, b)| (a, Some(b)));
        let item = Item::read(if body.is_empty() { text } else { body })?;
        let weight = match (excluded, written, given) {
            (true, None, None) if self.has_items => 0.0,
            (true, None, None) => refuse!(
                Parse,
                "a range cannot start with the exclusion {shown}: say what it is taken from, as \
                 in 'random, !AA'"
            ),
            (true, ..) => refuse!(Parse, "the exclusion {shown} takes no weight"),
            (false, Some(_), Some(_)) => refuse!(Parse, "{shown} is given two weights"),
            (false, None, given) => given.unwrap_or(1.0),
            (false, Some(written), None) => {
                written.parse().ok().and_then(|weight| checked_weight(weight).ok()).ok_or_else(
                    || {
                        Error::Parse(format!(
                            "cannot read {shown}: a weight is from 0 to 1, as in AKs:0.5"
                        ))
                    },
                )?
            }
        };
        self.apply(item, weight);
        Ok(())
    }

    fn apply(&mut self, item: Item, weight: f64) {
        for holding in &item.holdings {
            (self.narrow.0[holding.slot()], self.wide.0[holding.slot()]) = (weight, weight);
        }
        if let Some(disputed) = item.disputed {
            disputed.holdings.iter().for_each(|holding| self.wide.0[holding.slot()] = weight);
            self.disputed.push(disputed);
        }
        self.has_items = true;
        self.has_share |= item.is_share;
    }

    /// Whether an item was a share like `15%`, which is defined for 52 cards only.
    pub fn has_share(&self) -> bool {
        self.has_share
    }

    /// The range, unless the two readings of an item like `76s+` give different ones.
    pub fn finish(self) -> Result<Range> {
        let differs =
            |holding: &Holding| self.narrow.0[holding.slot()] != self.wide.0[holding.slot()];
        if let Some(item) = self.disputed.iter().find(|item| item.holdings.iter().any(differs)) {
            let Disputed { narrow, wide, .. } = item;
            refuse!(
                Parse,
                "'{narrow}+' is read differently by different tools: write '{narrow}' for that \
                 class alone, or '{wide}' for the connectors from there up"
            );
        }
        Ok(self.narrow)
    }
}
