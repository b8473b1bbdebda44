//! Candidates for the steps about one card, two cards or one hand.

use super::{Candidate, one_of};
use crate::cards::{Card, CardSet, Cards, Rank, Suit};
use crate::classroom::Request;
use crate::classroom::judge::{group_sizes, ranks_of, wraps};
use crate::eval::{Category, Rules};
use crate::poker::Hand;
use crate::rng::Rng;

/// How many cards share each of the first ranks.
const GROUPS: [&[usize]; 11] =
    [&[], &[2], &[2], &[2, 2], &[2, 2], &[3], &[3, 2], &[4], &[2, 2, 2], &[3, 3], &[4, 2]];

pub fn any_card(rng: &mut Rng) -> Card {
    card_of(rng.below(13), one_of(&Suit::ALL, rng))
}

/// Ranks go on past the ace, with the two.
pub fn card_of(rank: usize, suit: Suit) -> Card {
    Card::new(Rank::new(rank % 13).unwrap_or(Rank::ACE), suit)
}

/// `size` ranks: in groups, or in a sequence that may wrap, fall short or have a gap.
fn telling_ranks(size: usize, rng: &mut Rng) -> Vec<usize> {
    let mut ranks = Vec::new();
    if rng.below(2) == 0 {
        for &group in one_of(&GROUPS, rng) {
            ranks.extend(vec![rng.below(13); group]);
        }
    } else {
        let anywhere = rng.below(13);
        let lowest = one_of(&[anywhere, anywhere, anywhere, 12], rng);
        ranks.extend((lowest..lowest + one_of(&[5, 5, 5, 6], rng)).map(|rank| rank % 13));
        if rng.below(3) == 0 {
            ranks.remove(rng.below(ranks.len()));
        }
    }
    while ranks.len() < size {
        let repeats = !ranks.is_empty() && rng.below(4) == 0;
        ranks.push(if repeats { one_of(&ranks, rng) } else { rng.below(13) });
    }
    ranks.truncate(size);
    ranks
}

/// `size` cards that make a combination, or nearly, far more often than dealt ones.
pub fn telling_cards(size: usize, rng: &mut Rng) -> Option<Cards> {
    let mut ranks = telling_ranks(size, rng);
    if rng.below(2) == 0 {
        rng.shuffle(&mut ranks);
    }
    let (suit, mut suited) = (one_of(&Suit::ALL, rng), one_of(&[0, 0, 0, 4, 5, 5, size], rng));
    let mut cards = Vec::new();
    for rank in ranks {
        let mut suits = Suit::ALL;
        rng.shuffle(&mut suits);
        let wanted = (suited > 0).then_some(suit).into_iter().chain(suits);
        let card = wanted.map(|suit| card_of(rank, suit)).find(|card| !cards.contains(card))?;
        suited -= usize::from(suited > 0 && card.suit() == suit);
        cards.push(card);
    }
    rng.shuffle(&mut cards);
    Some(cards.into_iter().collect())
}

/// The sizes of a hand's groups of one rank, as the digits of a number, the largest first.
pub fn shape(hand: &Hand) -> usize {
    let mut sizes = group_sizes(hand);
    sizes.sort_unstable();
    digits(sizes.into_iter().rev())
}

fn digits(values: impl IntoIterator<Item = usize>) -> usize {
    values.into_iter().fold(0, |number, digit| number * 10 + digit)
}

/// The cards of the suit that a hand has most of.
pub fn longest_suit(hand: &Hand) -> CardSet {
    let of_suit = Suit::ALL.map(|suit| CardSet::of_suit(suit) & hand.cards().set());
    of_suit.into_iter().max_by_key(|cards| cards.len()).unwrap_or(CardSet::EMPTY)
}

pub fn card(rng: &mut Rng) -> Option<Candidate> {
    let card = any_card(rng);
    let mut it = Candidate::new(Request::Card(card), [card.index().into(), 0]);
    it.note("card", &[card.index().into()]);
    Some(it)
}

pub fn lower(rng: &mut Rng) -> Option<Candidate> {
    let (first, second) = (any_card(rng), any_card(rng));
    let (a, b) = (first.rank().index(), second.rank().index());
    let suits = (first.suit().cmp(&second.suit()) as isize + 1) as usize;
    let mut it = Candidate::new(Request::Lower(first, second), [a.max(b), a.min(b)]);
    it.note("ranks", &[a, b, if a == b { suits } else { 0 }]);
    it.note("suits", &[suits, (a.cmp(&b) as isize + 1) as usize]);
    (first != second).then_some(it)
}

pub fn hand(rng: &mut Rng) -> Option<Candidate> {
    let hand = Hand::new(telling_cards(5, rng)?, Cards::default(), Rules::French).ok()?;
    let (given, sorted) = (hand.own(), hand.cards());
    let pairs = (0..5).flat_map(|late| (0..late).map(move |early| (early, late)));
    let disorder = pairs.filter(|&(early, late)| given[early].is_lower_than(given[late])).count();
    let groups = group_sizes(&hand);
    let mut it = Candidate::new(Request::Hand(hand), [5 - groups.len(), disorder]);
    if groups.len() == 5 {
        // Every one of the 120 orders, so that no faulty sort gets by.
        let place = |card| sorted.iter().take_while(|&other| other != card).count();
        it.note("order", &[digits(given.iter().map(place))]);
    }
    it.note("groups", &[digits(groups)]);
    it.note("category", &[hand.category() as usize, is_ace_low(&hand).into()]);
    sorted.iter().for_each(|card| it.note("card", &[card.index().into()]));
    Some(it)
}

/// Whether a hand is the straight 5-4-3-2-A.
pub fn is_ace_low(hand: &Hand) -> bool {
    hand.category().is_straight() && hand.best()[4].rank() == Rank::ACE
}

/// What can mislead about the category of a hand of any size.
fn note_category(it: &mut Candidate, hand: &Hand) {
    let (category, cards, best) = (hand.category(), hand.cards(), hand.best());
    let (kind, suited, ranks) = (category as usize, longest_suit(hand), ranks_of(hand));
    it.note("shape", &[kind, shape(hand)]);
    if category.is_straight() {
        it.note("top", &[kind, best[0].rank().index()]);
    }
    if category.is_flush() {
        it.note("suit", &[kind, best[0].suit() as usize]);
    }
    if suited.len() >= 4 {
        it.note("suited", &[kind, suited.len(), hand.is_straight().into()]);
    }
    if hand.is_straight() {
        return;
    }
    if let Some(lowest) = wraps(ranks) {
        it.note("wraps", &[lowest, category.is_flush().into()]);
    }
    let with_low_ace = ranks << 1 | ranks >> 12;
    for lowest in 0..10 {
        let missing = !(with_low_ace >> lowest) & 0b11111;
        if missing.count_ones() == 1 {
            let is_paired = ranks.count_ones() < cards.len() as u32;
            it.note("gap", &[missing.ilog2() as usize, (lowest == 0).into(), is_paired.into()]);
        }
    }
}

pub fn extract(rng: &mut Rng) -> Option<Candidate> {
    let hand = Hand::new(telling_cards(5, rng)?, Cards::default(), Rules::French).ok()?;
    let (kind, cards, suited) = (hand.category() as usize, hand.cards(), longest_suit(&hand));
    let mut it = Candidate::new(Request::Extract(hand), [kind, is_ace_low(&hand).into()]);
    note_category(&mut it, &hand);
    let groups = digits(group_sizes(&hand));
    it.note("groups", &[groups, (cards[0].rank() == Rank::ACE).into()]);
    it.note("lowest", &[kind, (cards[4].rank() == Rank::TWO).into()]);
    it.note("rank", &[hand.best()[0].rank().index()]);
    if suited.len() == 4 {
        let odd = cards.iter().take_while(|&card| suited.contains(card)).count();
        it.note("odd suit", &[odd, hand.is_straight().into(), is_ace_low(&hand).into()]);
        it.note("odd as given", &[hand.own().iter().take_while(|&it| suited.contains(it)).count()]);
    }
    if cards[0].rank().index() - cards[4].rank().index() == 4 {
        it.note("spans five", &[kind]);
    }
    if cards[0].rank() == Rank::ACE && cards[1].rank().index() <= 4 {
        it.note("ace and low cards", &[kind, cards[1].rank().index()]);
    }
    Some(it)
}

pub fn category(rng: &mut Rng) -> Option<Candidate> {
    let seven = telling_cards(7, rng)?;
    let hand = Hand::new(seven[..2].into(), seven[2..].into(), Rules::Standard).ok()?;
    let (category, cards, made) = (hand.category(), hand.cards(), *hand.extract().cards());
    let kind = category as usize;
    let mut it = Candidate::new(Request::Category(hand), [kind, 7 - group_sizes(&hand).len()]);
    note_category(&mut it, &hand);
    it.note("hole cards", &[kind, (made.set() & hand.own().set()).len()]);
    let above = cards.iter().filter(|&card| made[0].is_lower_than(card));
    it.note("cards above", &[kind, above.clone().count()]);
    if category == Category::FullHouse {
        it.note("pair above", &[shape(&hand), made[0].is_lower_than(made[4]).into()]);
    }
    if category.is_straight() {
        let is_doubled = |card: &Card| (cards.set() & CardSet::of_rank(card.rank())).len() > 1;
        it.note("doubled", &[kind, made.iter().take_while(|it| !is_doubled(it)).count()]);
        it.note("ace low", &[kind, is_ace_low(&hand).into(), shape(&hand)]);
    }
    if category == Category::StraightFlush {
        let goes_on = above.clone().any(|card| card.rank().index() == made[0].rank().index() + 1);
        let suited_above = above.filter(|card| card.suit() == made[0].suit()).count();
        it.note("hidden", &[goes_on.into(), suited_above]);
    }
    if category == Category::Flush && hand.is_straight() {
        it.note("apart", &[longest_suit(&hand).len(), shape(&hand)]);
    }
    Some(it)
}
