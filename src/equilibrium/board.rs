//! The run-outs: one board for all those that differ only by suits that do not matter.

use super::layer::Rows;
use super::lock::Fixed;
use crate::cards::CardSet;
use crate::eval::Rules;
use crate::odds::equity::sweep::Lineup;
use crate::odds::equity::symmetry::Symmetry;

/// A board, with those that follow it.
pub struct Board {
    pub cards: CardSet,
    /// The renamings of the game's symmetry that leave each card dealt since the start as it is.
    pub group: u32,
    pub lineup: Lineup,
    /// The blocks that it and its followers have in the tables, where it comes first.
    pub blocks: Rows,
    pub locks: Vec<Fixed>,
    pub followers: Vec<Board>,
}

impl Board {
    /// The boards one card after `cards` that stand for all, each with its group.
    pub fn after(
        rules: Rules,
        symmetry: &Symmetry,
        cards: CardSet,
        group: u32,
    ) -> impl Iterator<Item = (CardSet, u32)> {
        let next = (rules.deck() - cards).iter().map(CardSet::of);
        next.filter_map(move |card| Some((cards | card, symmetry.keeping_least(group, card)?)))
    }

    /// The lock on a decision, by its number in the layer.
    pub fn lock(&self, decision: usize) -> Option<&Fixed> {
        self.locks.iter().find(|lock| lock.decision == decision)
    }
}
