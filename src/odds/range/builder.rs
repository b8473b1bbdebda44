//! Building a range from items, left to right.

use super::item::{Disputed, Item};
use super::text::{Items, check_not_a_weight, split_items, tidied, without_caption};
use super::weight::checked;
use super::{HOLDINGS, Holding, Range};
use crate::cards::{Cards, parse_cards};
use crate::error::{MAX_TEXT, Result, refuse};

/// The weight of each holding that an item has named.
struct Named(Box<[Option<f64>; HOLDINGS]>);

impl Default for Named {
    fn default() -> Self {
        Self(Box::new([None; HOLDINGS]))
    }
}

impl Named {
    fn weight(&self, slot: usize) -> f64 {
        self.0[slot].unwrap_or_default()
    }
}

/// A range in the making, under both readings of items like `76s+`.
#[derive(Default)]
pub struct RangeBuilder {
    narrow: Named,
    wide: Named,
    disputed: Vec<Disputed>,
    has_items: bool,
    has_share: bool,
    text_length: usize,
}

impl RangeBuilder {
    /// Applies the items of `text`. A `weight` serves all of them, which then have none of their own.
    pub fn add_text(&mut self, text: &str, weight: Option<f64>) -> Result<()> {
        self.text_length += text.len();
        if self.text_length > MAX_TEXT {
            refuse!(Limit, "range text is limited to 64 KiB");
        }
        let weight = weight.map(checked).transpose()?;
        if let Ok(cards) = parse_cards(text)
            && cards.len() == 2
        {
            return self.add_holding(&cards, weight);
        }
        self.add_items(without_caption(&tidied(text)), weight)
    }

    /// Sets the weight of one holding.
    pub fn add_holding(&mut self, cards: &Cards, weight: Option<f64>) -> Result<()> {
        self.apply(Item::plain(vec![Holding::of(cards)?]), checked(weight.unwrap_or(1.0))?);
        Ok(())
    }

    /// Applies each holding of `range` at its weight, times `weight`.
    pub fn add_range(&mut self, range: &Range, weight: Option<f64>) -> Result<()> {
        let factor = checked(weight.unwrap_or(1.0))?;
        for (slot, &own) in range.0.iter().enumerate().filter(|entry| *entry.1 > 0.0) {
            (self.narrow.0[slot], self.wide.0[slot]) = (Some(own * factor), Some(own * factor));
        }
        self.has_items = true;
        Ok(())
    }

    /// Applies what `add` builds, as one member of a set. A set has no order, so its members must
    /// agree wherever they overlap.
    pub fn add_unordered<E: From<crate::error::Error>>(
        &mut self,
        add: impl FnOnce(&mut Self) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut member = Self { text_length: self.text_length, ..Self::default() };
        add(&mut member)?;
        for (ours, theirs) in [(&mut self.narrow, member.narrow), (&mut self.wide, member.wide)] {
            for (slot, new) in
                theirs.0.iter().enumerate().filter_map(|(slot, w)| Some((slot, (*w)?)))
            {
                if let Some(old) = ours.0[slot].replace(new).filter(|&old| old != new) {
                    let holding = Holding::all().find(|holding| holding.slot() == slot);
                    refuse!(
                        Invalid,
                        "its items give {} both the weights {} and {}",
                        holding.expect("every slot has a holding").cards(),
                        old.min(new),
                        old.max(new)
                    );
                }
            }
        }
        self.disputed.extend(member.disputed);
        self.has_items |= member.has_items;
        self.has_share |= member.has_share;
        self.text_length = member.text_length;
        Ok(())
    }

    /// Whether an item was a share like `15%`, which is defined for 52 cards only.
    pub fn has_share(&self) -> bool {
        self.has_share
    }

    /// The range, unless the two readings of an item like `76s+` give different ones.
    pub fn finish(self) -> Result<Range> {
        let differs = |holding: &Holding| {
            self.narrow.weight(holding.slot()) != self.wide.weight(holding.slot())
        };
        if let Some(item) = self.disputed.iter().find(|item| item.holdings.iter().any(differs)) {
            let Disputed { narrow, wide, .. } = item;
            refuse!(
                Parse,
                "'{narrow}+' is read differently by different tools: write '{narrow}' for that \
                 class alone, or '{wide}' for the connectors from there up"
            );
        }
        Ok(Range(Box::new(std::array::from_fn(|slot| self.narrow.weight(slot)))))
    }
}

impl Items for RangeBuilder {
    type Item = Item;

    fn split(&self, piece: &str) -> Result<Vec<String>> {
        let items = split_items(piece, 2)?;
        items.windows(2).try_for_each(|pair| check_not_a_weight(&pair[0], &pair[1]))?;
        Ok(items)
    }

    fn read(&self, text: &str) -> Result<Item> {
        Item::read(text)
    }

    fn has_items(&self) -> bool {
        self.has_items
    }

    fn holds_any(&self, item: &Item) -> bool {
        item.holdings.iter().any(|holding| self.wide.weight(holding.slot()) > 0.0)
    }

    fn apply(&mut self, item: Item, weight: f64) {
        let weight = Some(weight);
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
}
