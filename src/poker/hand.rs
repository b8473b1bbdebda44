//! A hand of five to seven cards, or four and a board.

use super::Combination;
use super::combination::{by_significance, top_of_straight};
use crate::cards::{Card, CardSet, Cards, Rank};
use crate::error::Result;
use crate::eval::{Category, Multiples, Rules, Strength, evaluate, straight_top, strength_of_set};

/// A checked hand and its strength.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    own: Cards,
    board: Cards,
    rules: Rules,
    strength: Strength,
}

impl Hand {
    /// The hand that `own` cards make with `board`.
    pub fn new(own: Cards, board: Cards, rules: Rules) -> Result<Self> {
        Ok(Self { strength: evaluate(rules, &own, &board)?, own, board, rules })
    }

    /// The player's own cards, as given.
    pub fn own(&self) -> &Cards {
        &self.own
    }

    /// The board, as given.
    pub fn board(&self) -> &Cards {
        &self.board
    }

    /// The rules that it is ranked by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its strength.
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// Its category.
    pub fn category(&self) -> Category {
        self.rules.scale().category(self.strength)
    }

    /// All its cards in descending rank. Those of one rank stay as given, own cards first.
    pub fn cards(&self) -> Cards {
        if self.board.is_empty() {
            return self.own.sorted();
        }
        self.own.iter().chain(self.board.iter()).collect::<Cards>().sorted()
    }

    /// The five cards that count, the most significant first: the earliest five that have the
    /// hand's strength. Found that way, they cannot disagree with it.
    pub fn best(&self) -> Cards {
        let cards = self.cards();
        if cards.len() == 5 {
            return by_significance(&cards, self.category(), self.rules);
        }
        let chosen = |places: u32| {
            let bit = move |place: usize| 1u32 << (cards.len() - 1 - place);
            (0..cards.len()).filter(move |&place| places & bit(place) != 0).map(move |p| cards[p])
        };
        let serves = |&places: &u32| {
            let five: CardSet = chosen(places).collect();
            (!self.rules.plays_two_hole_cards() || (five & self.own.set()).len() == 2)
                && strength_of_set(self.rules.scale(), five) == self.strength
        };
        let choices = (0..1u32 << cards.len()).rev().filter(|places| places.count_ones() == 5);
        let places = choices.into_iter().find(serves).expect("some five cards give the strength");
        by_significance(&chosen(places).collect(), self.category(), self.rules)
    }

    /// The ranks of [`Self::best`], each once, then those that do not play; of a straight, only
    /// the top. Masks give them many times faster than the search for the cards.
    pub(super) fn deciding_ranks(&self) -> impl Iterator<Item = Rank> {
        let plays_any_five = self.rules.has_kickers() && !self.rules.plays_two_hole_cards();
        let cards =
            if plays_any_five { self.own.set() | self.board.set() } else { self.best().set() };
        let (category, suits) = (self.category(), cards.suits());
        let held = Multiples::of_suits(suits);
        let mut left = held.once;
        if category.is_flush() {
            left = suits.into_iter().max_by_key(|ranks| ranks.count_ones()).unwrap_or(left);
        }
        if category.is_straight() {
            left = straight_top(self.rules.scale(), left).map_or(left, Rank::bit);
        }
        let groups = match category {
            Category::Pair => [held.twice, left],
            Category::TwoPair => [held.twice, held.twice],
            Category::ThreeOfAKind => [held.thrice, left],
            Category::FullHouse => [held.thrice, held.twice],
            Category::FourOfAKind => [held.four_times, left],
            _ => [left, left],
        };
        (0..5).map_while(move |place| {
            let choice = groups.get(place).map_or(left, |group| group & left);
            let rank = Rank::new(choice.checked_ilog2()? as usize)?;
            left &= !rank.bit();
            Some(rank)
        })
    }

    /// The cards of the best five that are outside the combination and break ties.
    pub fn kickers(&self) -> Cards {
        let first = if self.rules.has_kickers() { self.category().size() } else { 5 };
        self.best()[first..].into()
    }

    /// Its strongest combination.
    pub fn extract(&self) -> Combination {
        Combination::known(self.category(), &self.best(), self.rules)
    }

    /// The cards that the searches look at.
    fn playable(&self) -> Cards {
        if self.rules.plays_two_hole_cards() { self.best().sorted() } else { self.cards() }
    }

    /// Whether it holds five cards of one suit.
    pub fn is_flush(&self) -> bool {
        self.playable().set().suits().iter().any(|ranks| ranks.count_ones() >= 5)
    }

    /// Whether it holds five ranks in sequence.
    pub fn is_straight(&self) -> bool {
        top_of_straight(&self.playable(), self.rules).is_some()
    }

    /// Its highest pair or three of a kind among the cards that are not `marked`.
    pub fn find(&self, category: Category, marked: CardSet) -> Option<Combination> {
        let free = self.playable().without(marked);
        let mut groups = free.chunk_by(|a: &Card, b| a.rank() == b.rank());
        let group = groups.find(|group| group.len() >= category.size())?;
        Some(Combination::known(category, group, self.rules))
    }
}
