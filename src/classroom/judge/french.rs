//! Answers in the draw exercise's French forms. They come folded, and without spaces.

use std::sync::LazyLock;

use super::poker::category_causes;
use super::{Verdict, folded, unspaced};
use crate::cards::{Card, CardSet, Rank};
use crate::eval::Category;
use crate::language::Language;
use crate::poker::Hand;

/// A name stands before any that it starts with. A high card needs none.
const NAMES: [(&str, Category); 13] = [
    ("quinteflush", Category::StraightFlush),
    ("quinte", Category::Straight),
    ("flush", Category::Flush),
    ("full", Category::FullHouse),
    ("poker", Category::FourOfAKind),
    ("brelan", Category::ThreeOfAKind),
    ("deuxpaires", Category::TwoPair),
    ("paire", Category::Pair),
    ("cartehaute", Category::HighCard),
    ("hautecarte", Category::HighCard),
    ("carte", Category::HighCard),
    ("hauteur", Category::HighCard),
    ("cinqcartes", Category::HighCard),
];

pub fn language() -> Language {
    Language::from_code("fr").expect("French has a catalogue")
}

/// The card that `text` starts with, and the rest. Only the exercise's own spelling is one.
fn strip_card(text: &str) -> Option<(Card, &str)> {
    static CARDS: LazyLock<Vec<(Card, String)>> = LazyLock::new(|| {
        Card::all().map(|card| (card, unspaced(&folded(&card.form(language()))))).collect()
    });
    CARDS.iter().find_map(|(card, name)| Some((*card, text.strip_prefix(name.as_str())?)))
}

fn whole_card(text: &str) -> Option<Card> {
    strip_card(text).filter(|(_, rest)| rest.is_empty()).map(|(card, _)| card)
}

fn strip_name(text: &str) -> Option<(Category, &str)> {
    NAMES.iter().find_map(|&(name, category)| Some((category, text.strip_prefix(name)?)))
}

fn ranks(cards: &[Card]) -> Vec<Rank> {
    cards.iter().map(|card| card.rank()).collect()
}

fn are_the_same(got: &[Card], wanted: &[Card]) -> bool {
    let set = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
    got.len() == wanted.len() && set(got) == set(wanted)
}

pub fn card(card: Card, answer: &str) -> Option<Verdict> {
    let got = whole_card(answer)?;
    let causes = [(got.suit() != card.suit(), "suits"), (got.rank() != card.rank(), "ranks")];
    Some(Verdict::of(got == card, &causes))
}

pub fn hand(hand: &Hand, answer: &str) -> Option<Verdict> {
    let inside = answer.strip_prefix("main(")?.strip_suffix(')')?;
    let got = inside.split(',').map(whole_card).collect::<Option<Vec<_>>>()?;
    let wanted = hand.cards();
    let is_whole = are_the_same(&got, &wanted);
    let without_aces = ranks(&got).into_iter().filter(|&rank| rank != Rank::ACE);
    let causes = [
        (!is_whole, "same-cards"),
        (is_whole && without_aces.rev().is_sorted(), "ace-first"),
        (is_whole, "descending"),
    ];
    Some(Verdict::of(is_whole && ranks(&got) == ranks(&wanted), &causes))
}

pub fn extract(hand: &Hand, answer: &str) -> Option<Verdict> {
    let bare = answer.replace(['(', ')', '[', ']', '{', '}', ',', '_'], "");
    if bare.starts_with("quinteflushroyal") || bare.starts_with("quinteroyal") {
        return Some(Verdict::Wrong(vec!["royal"]));
    }
    let (named, mut rest) = strip_name(&bare).unwrap_or((Category::HighCard, &bare));
    let mut got = Vec::new();
    while !rest.is_empty() {
        let card = strip_card(rest);
        got.extend(card.map(|(card, _)| card));
        rest = card.map(|(_, rest)| rest).or_else(|| Some(strip_name(rest)?.1))?;
    }
    if got.is_empty() {
        return None;
    }
    let (category, wanted) = (hand.category(), *hand.extract().cards());
    if named != category {
        return Some(Verdict::Wrong(category_causes(hand, named)));
    }
    if category == Category::TwoPair && got.len() == 4 && got[0].is_lower_than(got[2]) {
        got.rotate_left(2);
    }
    let is_whole = are_the_same(&got, &wanted);
    let causes = [
        (got.iter().copied().collect::<CardSet>().len() < got.len(), "card-once"),
        (category == Category::HighCard, "high_card"),
        (!is_whole, "own-cards"),
        (category.is_straight() && wanted[4].rank() == Rank::ACE, "ace-last"),
        (category == Category::FullHouse, "three-first"),
        (is_whole, "descending"),
    ];
    Some(Verdict::of(is_whole && ranks(&got) == ranks(&wanted), &causes))
}
