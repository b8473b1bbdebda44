//! A hand of any rule set.

use super::Combination;
use super::combination::{by_significance, top_of_straight};
use crate::cards::{Card, CardSet, Cards, Rank};
use crate::error::Result;
use crate::eval::{
    Category, Multiples, Rules, Strength, straight_top, strength_of_set, strengths_of,
};

/// A checked hand and its strength.
///
/// ```
/// use pokercrush::cards::parse_cards;
/// use pokercrush::eval::{Category, Rules};
/// use pokercrush::poker::Hand;
///
/// let hand = Hand::new(parse_cards("7h Kd")?, parse_cards("Ad 7s Kc 2h 3d")?, Rules::Standard)?;
/// assert_eq!(hand.category(), Category::TwoPair);
/// assert_eq!(hand.kickers(), parse_cards("Ad")?);
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    own: Cards,
    board: Cards,
    rules: Rules,
    /// Its own, and that of its low or 0.
    strengths: [Strength; 2],
}

impl Hand {
    /// The hand that `own` cards make with `board`.
    pub fn new(own: Cards, board: Cards, rules: Rules) -> Result<Self> {
        rules.check_hand(&own, &board)?;
        Ok(Self { strengths: strengths_of(rules, own.set(), board.set()), own, board, rules })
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

    /// Its strength. Under hi-lo rules it is the high hand's, as are all answers but the low's.
    pub fn strength(&self) -> Strength {
        self.strengths[0]
    }

    /// Its strength, then that of its low or else 0.
    pub fn strengths(&self) -> [Strength; 2] {
        self.strengths
    }

    /// Under hi-lo rules, the five cards of its low as an ace-to-five hand, if it has one.
    pub fn low(&self) -> Option<Self> {
        let (rules, strength) = (Rules::AceToFive, self.strengths[1]);
        let five = (strength > 0).then(|| self.earliest(5, rules, strength))??.set();
        let part = |cards: &Cards| cards.without(cards.set() - five);
        Some(Self {
            own: part(&self.own),
            board: part(&self.board),
            rules,
            strengths: [strength, 0],
        })
    }

    /// Its category.
    pub fn category(&self) -> Category {
        self.rules.scale().category(self.strength())
    }

    /// Whether its combination is a low: a high card in lowball.
    pub(super) fn is_low(&self) -> bool {
        self.rules.ranking().is_lowball() && self.category() == Category::HighCard
    }

    /// All its cards in descending rank. Those of one rank stay as given, own cards first.
    pub fn cards(&self) -> Cards {
        if self.board.is_empty() {
            return self.own.sorted();
        }
        self.own.iter().chain(self.board.iter()).collect::<Cards>().sorted()
    }

    /// The cards that count, the most significant first: five, or in badugi one to four.
    pub fn best(&self) -> Cards {
        let mut sizes = if self.rules.ranking().is_badugi() { 1..=4 } else { 5..=5 };
        let best = sizes.find_map(|size| self.earliest(size, self.rules, self.strength()));
        by_significance(&best.expect("some cards give the strength"), self.category(), self.rules)
    }

    /// The earliest `size` cards that may play together and have this `strength` under `rules`.
    /// Found that way, they cannot disagree with it.
    fn earliest(&self, size: usize, rules: Rules, strength: Strength) -> Option<Cards> {
        let cards = self.cards();
        if cards.len() == size {
            return Some(cards);
        }
        let chosen = |places: u32| {
            let bit = move |place: usize| 1u32 << (cards.len() - 1 - place);
            (0..cards.len()).filter(move |&place| places & bit(place) != 0).map(move |p| cards[p])
        };
        let serves = |&places: &u32| {
            let playing: CardSet = chosen(places).collect();
            (!self.rules.plays_two_hole_cards() || (playing & self.own.set()).len() == 2)
                && strength_of_set(rules.scale(), playing) == strength
        };
        let choices = (0..1u32 << cards.len()).rev().filter(|it| it.count_ones() as usize == size);
        choices.into_iter().find(serves).map(|places| chosen(places).collect())
    }

    /// The ranks of [`Self::best`], each once, then those that do not play; of a straight, only
    /// the top. Masks give them many times faster than the search for the cards.
    pub(super) fn deciding_ranks(&self) -> impl Iterator<Item = Rank> {
        let ranking = self.rules.ranking();
        let plays_any_five =
            ranking.has_kickers() && !ranking.is_lowball() && !self.rules.plays_two_hole_cards();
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
        let low_ace = if ranking.height(Rank::ACE) == 0 { Rank::ACE.bit() } else { 0 };
        (0..5).map_while(move |place| {
            let choice = groups.get(place).map_or(left, |group| group & left);
            let choice = if choice == low_ace { choice } else { choice & !low_ace };
            let rank = Rank::new(choice.checked_ilog2()? as usize)?;
            left &= !rank.bit();
            Some(rank)
        })
    }

    /// The cards of the best five that are outside the combination and break ties.
    pub fn kickers(&self) -> Cards {
        let best = self.best();
        let combined = Combination::known(self.category(), &best, self.rules).cards().len();
        best[if self.rules.ranking().has_kickers() { combined } else { best.len() }..].into()
    }

    /// Its strongest combination.
    pub fn extract(&self) -> Combination {
        Combination::known(self.category(), &self.best(), self.rules)
    }

    /// The cards that the searches look at.
    fn playable(&self) -> Cards {
        if self.rules.plays_two_hole_cards() { self.best().sorted() } else { self.cards() }
    }

    /// Whether it holds five cards of one suit, under rules that have flushes.
    pub fn is_flush(&self) -> bool {
        self.rules.ranking().has_straights_and_flushes()
            && self.playable().set().suits().iter().any(|ranks| ranks.count_ones() >= 5)
    }

    /// Whether it holds five ranks in sequence, under rules that have straights.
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
