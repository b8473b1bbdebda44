//! The cards that make a pair, a straight and so on, without their kickers.

use std::cmp::Reverse;

use crate::cards::{Card, Cards, Rank, Suit};
use crate::error::{Result, refuse};
use crate::eval::{Category, Multiples, Rules, straight_top, strength_of_set};

/// A checked combination, its most significant card first. In lowball a high card is a *low*,
/// which holds all the cards that count.
#[derive(Clone, Copy, Debug)]
pub struct Combination {
    category: Category,
    cards: Cards,
    rules: Rules,
}

/// `cards` with the largest group first, then by descending rank. An ace that plays low
/// goes last.
pub(super) fn by_significance(cards: &Cards, category: Category, rules: Rules) -> Cards {
    let mut order = cards.to_vec();
    let group = |card: &Card| cards.iter().filter(|other| other.rank() == card.rank()).count();
    order.sort_by_key(|card| Reverse((group(card), rules.ranking().height(card.rank()))));
    if category.is_straight() && top_of_straight(cards, rules) != Some(order[0].rank()) {
        order.rotate_left(1);
    }
    order.into_iter().collect()
}

/// The top rank of the best straight among `cards`.
pub(super) fn top_of_straight(cards: &Cards, rules: Rules) -> Option<Rank> {
    straight_top(rules.scale(), cards.iter().fold(0, |ranks, card| ranks | card.rank().bit()))
}

/// The sizes of the groups of one rank that a category is made of, if it is.
const fn groups(category: Category) -> &'static [usize] {
    match category {
        Category::HighCard => &[1],
        Category::Pair => &[2],
        Category::TwoPair => &[2, 2],
        Category::ThreeOfAKind => &[3],
        Category::FullHouse => &[3, 2],
        Category::FourOfAKind => &[4],
        Category::Straight | Category::Flush | Category::StraightFlush => &[1; 5],
    }
}

impl Combination {
    /// The combination of `category` that `cards` make, in any order. A straight may be of one
    /// suit and a flush in sequence, since a straight flush is built from them.
    pub fn new(category: Category, cards: &Cards, rules: Rules) -> Result<Self> {
        rules.check_deck(cards.set())?;
        let ranking = rules.ranking();
        if (category.is_straight() || category.is_flush()) && !ranking.has_straights_and_flushes() {
            refuse!(Invalid, "straights and flushes do not count under the {} rules", rules.name());
        }
        if category == Category::HighCard && ranking.is_lowball() && cards.len() > 1 {
            return Self::low(cards, rules);
        }
        let needs = category.requirement();
        if cards.len() != category.size() {
            refuse!(Invalid, "{needs}, not {}", cards.len());
        }
        let ordered = by_significance(cards, category, rules);
        let sizes = ordered.chunk_by(|a, b| a.rank() == b.rank()).map(<[Card]>::len);
        let valid = sizes.eq(groups(category).iter().copied())
            && (!category.is_straight() || top_of_straight(cards, rules).is_some())
            && (!category.is_flush() || cards.iter().all(|card| card.suit() == cards[0].suit()));
        if !valid {
            // Only which straights there are depends on the rules.
            let under = format!(" under the {} rules", rules.name());
            let under = if category.is_straight() { &under } else { "" };
            refuse!(Invalid, "{needs}, which {cards} is not{under}");
        }
        Ok(Self { category, cards: ordered, rules })
    }

    /// The low that several `cards` make, if all of them count.
    fn low(cards: &Cards, rules: Rules) -> Result<Self> {
        let (set, name) = (cards.set(), rules.name());
        if rules.ranking().is_badugi() {
            let suits = set.suits().into_iter().filter(|&ranks| ranks != 0).count();
            let ranks = Multiples::of_suits(set.suits()).once.count_ones() as usize;
            if suits.min(ranks) < cards.len() {
                refuse!(Invalid, "a badugi has no rank or suit twice, and {cards} has");
            }
        } else if cards.len() != 5
            || rules.scale().category(strength_of_set(rules.scale(), set)) != Category::HighCard
        {
            refuse!(
                Invalid,
                "a low is five cards that make no other combination, which {cards} is not under \
                 the {name} rules"
            );
        }
        let category = Category::HighCard;
        Ok(Self { category, cards: by_significance(cards, category, rules), rules })
    }

    /// The combination of `category` that is built from `parts`, each of which must be a
    /// combination of its own category: a full house from three of a kind and a pair. A part that
    /// is one card has the category of a high card.
    pub fn from_parts(
        category: Category,
        parts: &[(Category, Cards)],
        rules: Rules,
    ) -> Result<Self> {
        if let (Category::HighCard, [(_, low)]) = (category, parts)
            && rules.ranking().is_lowball()
        {
            return Self::new(category, low, rules);
        }
        let mut cards = Cards::default();
        for (category, part) in parts {
            if *category == Category::HighCard && part.len() != 1 {
                refuse!(Invalid, "expected one card, not {}", part.len());
            }
            cards = cards.followed_by(Self::new(*category, part, rules)?.cards.iter())?;
        }
        Self::new(category, &cards, rules)
    }

    /// For the first cards of a hand's best five.
    pub(super) fn known(category: Category, cards: &[Card], rules: Rules) -> Self {
        let whole = Self { category, cards: cards.into(), rules };
        if whole.is_low() {
            whole
        } else {
            Self { cards: cards[..category.size()].into(), ..whole }
        }
    }

    /// Whether it is a low.
    pub fn is_low(&self) -> bool {
        self.category == Category::HighCard && self.rules.ranking().is_lowball()
    }

    /// The combination that it is built on: the pair of three of a kind, the higher of two pairs.
    pub fn first_part(&self) -> Option<Self> {
        let category = match self.category {
            Category::ThreeOfAKind | Category::TwoPair => Category::Pair,
            Category::FourOfAKind | Category::FullHouse => Category::ThreeOfAKind,
            _ => return None,
        };
        Some(Self::known(category, &self.cards, self.rules))
    }

    /// The pair of a full house, or the lower of two pairs.
    pub fn second_part(&self) -> Option<Self> {
        let &[first, _] = groups(self.category) else { return None };
        Some(Self::known(Category::Pair, &self.cards[first..], self.rules))
    }

    /// Its category.
    pub fn category(&self) -> Category {
        self.category
    }

    /// Its cards, the most significant first.
    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    /// The rank of its most significant card.
    pub fn rank(&self) -> Rank {
        self.cards[0].rank()
    }

    /// The rules that it is ranked by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A number that orders the combinations of one rule set, and is equal for those that tie.
    pub fn order(&self) -> u32 {
        let (ranking, mut digits) = (self.rules.ranking(), [0; 5]);
        let ranks = self.cards.chunk_by(|a, b| a.rank() == b.rank()).map(|group| group[0].rank());
        for (digit, rank) in digits.iter_mut().zip(ranks) {
            let height = ranking.height(rank) as u32;
            *digit = if ranking.is_lowball() { 13 - height } else { height };
        }
        if ranking.is_badugi() && self.is_low() {
            digits.rotate_right(1);
            digits[0] = self.cards.len() as u32;
        }
        if !ranking.has_kickers() && self.second_part().is_none() {
            let heart = self.category.is_straight() && self.cards[0].suit() == Suit::Hearts;
            digits = [digits[0], heart.into(), 0, 0, 0];
        }
        digits.iter().fold(self.rules.place(self.category) as u32, |order, d| order * 16 + d)
    }
}
