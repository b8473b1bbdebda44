//! The rules as they are written down, slowly, sharing no code with the evaluators.

use std::collections::{BTreeSet, HashMap};

use super::{Category, Rules, Strength};
use crate::cards::{Card, CardSet, Suit};

/// The category of five cards, and a key that orders hands.
fn describe(rules: Rules, five: CardSet) -> (Category, Vec<usize>) {
    let cards: Vec<Card> = five.iter().collect();
    let count = |rank: usize| cards.iter().filter(|card| card.rank().index() == rank).count();
    let mut ranks: Vec<usize> = (0..13).filter(|&rank| count(rank) > 0).collect();
    ranks.sort_by_key(|&rank| std::cmp::Reverse((count(rank), rank)));
    let low_straight = match rules {
        Rules::French32 => false,
        Rules::ShortDeck => ranks == [12, 7, 6, 5, 4],
        _ => ranks == [12, 3, 2, 1, 0],
    };
    let straight = low_straight || (ranks.len() == 5 && ranks[0] == ranks[4] + 4);
    if low_straight {
        ranks.rotate_left(1);
    }
    let flush = cards.iter().all(|card| card.suit() == cards[0].suit());
    let category = match (count(ranks[0]), count(ranks[1])) {
        _ if straight && flush => Category::StraightFlush,
        (4, _) => Category::FourOfAKind,
        (3, 2) => Category::FullHouse,
        _ if flush => Category::Flush,
        _ if straight => Category::Straight,
        (3, _) => Category::ThreeOfAKind,
        (2, 2) => Category::TwoPair,
        (2, _) => Category::Pair,
        _ => Category::HighCard,
    };
    if matches!(rules, Rules::French | Rules::French32) {
        let top = cards.iter().find(|card| card.rank().index() == ranks[0]).unwrap();
        let two_parts = matches!(category, Category::TwoPair | Category::FullHouse);
        ranks.truncate(if two_parts { 2 } else { 1 });
        ranks.push(usize::from(straight && top.suit() == Suit::Hearts));
    }
    let place = match (rules, category) {
        (Rules::ShortDeck, Category::Flush) => Category::FullHouse,
        (Rules::ShortDeck, Category::FullHouse) => Category::Flush,
        _ => category,
    };
    ranks.insert(0, place as usize);
    (category, ranks)
}

/// Every five-card hand of a rule set, with its category and strength.
pub struct Reference {
    rules: Rules,
    pub fives: HashMap<CardSet, (Category, Strength)>,
}

impl Reference {
    pub fn new(rules: Rules) -> Self {
        let hands = rules.deck().subsets(5);
        let described: Vec<_> = hands.iter().map(|&five| describe(rules, five)).collect();
        let keys: BTreeSet<_> = described.iter().map(|(_, key)| key).collect();
        let strengths: HashMap<_, _> = keys.into_iter().zip(1..).collect();
        let ranked = described.iter().map(|(category, key)| (*category, strengths[key]));
        Self { rules, fives: hands.into_iter().zip(ranked).collect() }
    }

    /// The best of every allowed choice of five.
    pub fn strength(&self, own: CardSet, board: CardSet) -> Strength {
        let allowed = |five: &CardSet| self.rules != Rules::Omaha || (*five & own).len() == 2;
        let choices = (own | board).subsets(5).into_iter().filter(allowed);
        choices.map(|five| self.fives[&five].1).max().unwrap()
    }
}
