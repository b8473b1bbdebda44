//! The `keep` strategy as a table, for loops that play millions of hands.

use std::sync::OnceLock;

use crate::cards::{Card, CardSet, Cards, Rank, Suit};
use crate::eval::{Rules, Strength, strength_of_set};
use crate::poker::{Hand, keep_discard};

/// One hand of each rank pattern, in mixed suits, with the number of hands of that pattern.
pub fn starting_hands(rules: Rules) -> Vec<(Cards, u32)> {
    fn extend(ranks: &[Rank], hand: Cards, copies: u32, out: &mut Vec<(Cards, u32)>) {
        if hand.len() == 5 {
            return out.push((hand, copies));
        }
        for (place, &rank) in ranks.iter().enumerate() {
            for (count, ways) in (1..=5 - hand.len()).zip([4, 6, 4, 1]) {
                let more =
                    (hand.len()..).take(count).map(|nth| Card::new(rank, Suit::ALL[nth % 4]));
                extend(&ranks[place + 1..], hand.iter().chain(more).collect(), copies * ways, out);
            }
        }
    }
    let in_deck = |&rank: &Rank| rules.deck().overlaps(CardSet::of_rank(rank));
    let mut hands = Vec::new();
    extend(&Rank::all().filter(in_deck).collect::<Vec<_>>(), Cards::default(), 1, &mut hands);
    hands
}

/// The same ranks in one suit, if they all differ.
pub fn in_one_suit(cards: &Cards) -> Option<Cards> {
    Cards::new(cards.iter().map(|card| Card::new(card.rank(), Suit::Spades))).ok()
}

/// All four cards of each rank among `cards`.
#[inline(always)]
fn whole_ranks(cards: CardSet) -> CardSet {
    let two_suits = cards.bits() | cards.bits().rotate_left(16);
    CardSet::from_bits(two_suits | two_suits.rotate_left(32))
}

/// What `keep` throws from a hand.
#[derive(Clone, Copy, Default)]
pub struct Throw {
    /// The ranks of which it keeps nothing.
    ranks: CardSet,
    /// Whether it keeps only the first card of each other rank, as it does to make a low.
    splits_pairs: bool,
    /// How many cards it throws.
    pub count: u8,
}

impl Throw {
    /// What it keeps of `hand`, whose cards are `in_order` as they were dealt.
    #[inline(always)]
    pub fn kept(self, hand: CardSet, in_order: impl Iterator<Item = CardSet>) -> CardSet {
        if !self.splits_pairs {
            return hand - self.ranks;
        }
        in_order.fold(CardSet::EMPTY, |kept, card| kept | (card - whole_ranks(kept))) - self.ranks
    }
}

/// What `describe` says of each hand of five cards, by its strength under the standard rules. That
/// number serves under any rules, because it tells five ranks and whether they are of one suit.
fn by_standard_strength<T: Clone + Default>(rules: Rules, describe: impl Fn(&Hand) -> T) -> Vec<T> {
    let scale = Rules::Standard.scale();
    let mut all = vec![T::default(); usize::from(scale.strengths()) + 1];
    for (mixed, _) in starting_hands(rules) {
        for cards in in_one_suit(&mixed).into_iter().chain([mixed]) {
            let hand = Hand::new(cards, Cards::default(), rules).expect("five of the deck");
            all[usize::from(strength_of_set(scale, cards.set()))] = describe(&hand);
        }
    }
    all
}

/// The throw of each starting hand, by its strength under the standard rules.
pub fn throws(rules: Rules) -> &'static [Throw] {
    static THROWS: [OnceLock<Vec<Throw>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    let throw = |hand: &Hand| {
        let (held, thrown) = (hand.own().set(), keep_discard(hand).set());
        let kept_ranks = whole_ranks(held - thrown);
        let throw = Throw {
            ranks: whole_ranks(thrown) - kept_ranks,
            splits_pairs: thrown.overlaps(kept_ranks),
            count: thrown.len() as u8,
        };
        assert_eq!(throw.kept(held, hand.own().iter().map(CardSet::of)), held - thrown);
        throw
    };
    THROWS[rules as usize].get_or_init(|| by_standard_strength(rules, throw))
}

/// The low of five cards under hi-lo `rules`, or 0, by the strength of their high hand.
pub fn lows_by_strength(rules: Rules) -> &'static [Strength] {
    static LOWS: [OnceLock<Vec<Strength>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    LOWS[rules as usize].get_or_init(|| by_standard_strength(rules, |hand| hand.strengths()[1]))
}
