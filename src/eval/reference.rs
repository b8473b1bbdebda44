//! The rules as they are written down, slowly, sharing no code with the evaluators.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::{Category, Rules, Strength};
use crate::cards::{Card, CardSet, Suit};

fn height(rules: Rules, card: Card) -> usize {
    let ace_is_low = matches!(rules, Rules::AceToFive | Rules::Badugi);
    (card.rank().index() + usize::from(ace_is_low)) % 13
}

/// The category of five cards, and a key that orders hands from the lowest.
fn describe(rules: Rules, five: CardSet) -> (Category, Vec<usize>) {
    let cards: Vec<Card> = five.iter().collect();
    let count = |rank: usize| cards.iter().filter(|&&card| height(rules, card) == rank).count();
    let mut ranks: Vec<usize> = (0..13).filter(|&rank| count(rank) > 0).collect();
    ranks.sort_by_key(|&rank| Reverse((count(rank), rank)));
    let low_straight = match rules {
        Rules::French32 | Rules::AceToFive | Rules::DeuceToSeven => false,
        Rules::ShortDeck => ranks == [12, 7, 6, 5, 4],
        _ => ranks == [12, 3, 2, 1, 0],
    };
    let straight = low_straight || (ranks.len() == 5 && ranks[0] == ranks[4] + 4);
    if low_straight {
        ranks.rotate_left(1);
    }
    let flush = cards.iter().all(|card| card.suit() == cards[0].suit());
    let [straight, flush] = [straight, flush].map(|is| is && rules != Rules::AceToFive);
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
    pub fives: HashMap<CardSet, (Category, Strength)>,
}

impl Reference {
    pub fn new(rules: Rules) -> Self {
        let hands = rules.deck().subsets(5);
        let described: Vec<_> = hands.iter().map(|&five| describe(rules, five)).collect();
        let keys: BTreeSet<_> = described.iter().map(|(_, key)| key).collect();
        let mut keys = Vec::from_iter(keys);
        if matches!(rules, Rules::AceToFive | Rules::DeuceToSeven) {
            keys.reverse();
        }
        let strengths: HashMap<_, _> = keys.into_iter().zip(1..).collect();
        let ranked = described.iter().map(|(category, key)| (*category, strengths[key]));
        Self { fives: hands.into_iter().zip(ranked).collect() }
    }

    /// The best five of `cards`.
    pub fn best(&self, cards: CardSet) -> Strength {
        cards.subsets(5).iter().map(|five| self.fives[five].1).max().unwrap()
    }

    /// The best of two `own` cards and three of the `board`.
    pub fn best_of_two_and_three(&self, own: CardSet, board: CardSet) -> Strength {
        let (twos, threes) = (own.subsets(2), board.subsets(3));
        let fives = twos.iter().flat_map(|&two| threes.iter().map(move |&three| two | three));
        fives.map(|five| self.fives[&five].1).max().unwrap()
    }
}

/// A key that orders badugi hands from the weakest.
pub fn badugi_key(cards: CardSet) -> (usize, Reverse<Vec<usize>>) {
    let keys = (1..=4).flat_map(|size| cards.subsets(size)).filter_map(|some| {
        let heights: BTreeSet<_> = some.iter().map(|card| height(Rules::Badugi, card)).collect();
        let suits: BTreeSet<_> = some.iter().map(Card::suit).collect();
        let all_differ = heights.len() == some.len() && suits.len() == some.len();
        all_differ.then(|| (some.len(), Reverse(heights.into_iter().rev().collect())))
    });
    keys.max().unwrap()
}
