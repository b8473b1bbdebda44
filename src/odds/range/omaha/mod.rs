//! Weighted sets of Omaha holdings, written as patterns.

mod diagram;
mod pattern;

use std::fmt;
use std::sync::Arc;

pub use diagram::{Diagram, STEPS};
pub use pattern::Demand;
use pattern::Pattern;

use super::notation::weighted;
use super::text::{Items, split_items, tidied};
use crate::cards::{Cards, parse_cards};
use crate::error::{Result, check_text_length, refuse};
use crate::eval::Rules;

/// A weight from 0 to 1 for each holding of an Omaha rule set. Those of weight 0 are not in it.
#[derive(Clone, Debug)]
pub struct OmahaRange {
    items: Vec<(Pattern, f64)>,
    diagram: Arc<Diagram>,
    rules: Rules,
}

impl PartialEq for OmahaRange {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.diagram == other.diagram
    }
}

struct Patterns {
    items: Vec<(Pattern, f64)>,
    rules: Rules,
}

impl Items for Patterns {
    type Item = Pattern;

    fn split(&self, piece: &str) -> Result<Vec<String>> {
        let size = self.rules.hole_size();
        let (holding, weight) = piece.split_at(piece.find([':', '@']).unwrap_or(piece.len()));
        // As in `AsKs QdJd`, which is one holding.
        let is_one = parse_cards(holding.trim().trim_start_matches('!'))
            .is_ok_and(|cards| cards.len() == size && weight.split_whitespace().count() <= 1);
        if is_one { Ok(vec![piece.trim().into()]) } else { split_items(piece, size) }
    }

    fn read(&self, text: &str) -> Result<Pattern> {
        Pattern::read(text, self.rules)
    }

    fn has_items(&self) -> bool {
        !self.items.is_empty()
    }

    fn holds_any(&self, _: &Pattern) -> bool {
        // Asking a diagram for each item would be slow, and a refusal shows the plain spellings.
        false
    }

    fn apply(&mut self, pattern: Pattern, weight: f64) {
        self.items.push((pattern, weight));
    }
}

fn check_rules(rules: Rules) -> Result<()> {
    if !rules.plays_two_hole_cards() {
        let name = rules.name();
        refuse!(Invalid, "an OmahaRange needs Omaha rules, not the {name} rules: use a Range");
    }
    Ok(())
}

impl OmahaRange {
    /// The range that `text` describes.
    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        check_rules(rules)?;
        check_text_length(text, "range text")?;
        if let Ok(cards) = parse_cards(text)
            && cards.len() == rules.hole_size()
        {
            return Self::new(vec![(Pattern::of_cards(&cards), 1.0)], rules);
        }
        let mut patterns = Patterns { items: Vec::new(), rules };
        patterns.add_items(&tidied(text), None)?;
        Self::new(patterns.items.into_iter().skip_while(|item| item.1 == 0.0).collect(), rules)
    }

    fn new(items: Vec<(Pattern, f64)>, rules: Rules) -> Result<Self> {
        let diagram = Arc::new(Diagram::new(&items, rules.hole_size())?);
        let range = Self { items, diagram, rules };
        // It is stored as this text, which must read back.
        check_text_length(&range.to_string(), "range text, with a weight after each item,")?;
        Ok(range)
    }

    /// Its rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same holdings under other rules, which must deal as many cards.
    pub fn under(&self, rules: Rules) -> Result<Self> {
        check_rules(rules)?;
        if rules.hole_size() != self.rules.hole_size() {
            let (ours, theirs) = (self.rules.hole_size_in_words(), rules.hole_size_in_words());
            let name = rules.name();
            refuse!(Invalid, "the range has {ours} cards a holding, and the {name} rules {theirs}");
        }
        Ok(Self { rules, ..self.clone() })
    }

    /// The number of holdings in it.
    pub fn len(&self) -> usize {
        self.diagram.sum(|_| 1.0) as usize
    }

    /// Whether it has no holding.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The sum of its weights.
    pub fn combos(&self) -> f64 {
        self.diagram.sum(|weight| weight)
    }

    /// The weight of a holding, which may be 0.
    pub fn weight(&self, cards: &Cards) -> Result<f64> {
        self.rules.check_hole(cards)?;
        Ok(self.diagram.weight(cards.set()))
    }

    /// Whether `other` has holdings, and all of them are in it.
    pub fn holds(&self, other: &Self) -> bool {
        !other.is_empty() && self.diagram.covers(&other.diagram)
    }

    /// The text and the weight of each item, in order.
    pub fn items(&self) -> impl Iterator<Item = (String, f64)> {
        self.items.iter().map(|(pattern, weight)| (pattern.to_string(), *weight))
    }

    /// What each item asks for, and its weight.
    pub(in crate::odds) fn demands(&self) -> impl Iterator<Item = (Demand, f64)> {
        self.items.iter().map(|(pattern, weight)| (pattern.demand, *weight))
    }

    pub(in crate::odds) fn diagram(&self) -> &Diagram {
        &self.diagram
    }
}

impl fmt::Display for OmahaRange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<_> = self.items().map(|(text, weight)| weighted(&text, weight)).collect();
        out.write_str(&items.join(","))
    }
}
