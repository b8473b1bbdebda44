//! The `keep` strategy of five-card draw.

use super::{Hand, MAX_DISCARD};
use crate::cards::{Card, Cards, Rank};
use crate::eval::{Category, Ranking, Rules};

/// Heights from 0, so that these are the eight and the nine with a low ace, and the nine and the
/// ten without.
const HIGHEST_TO_DRAW_TO: usize = 7;
const HIGHEST_TO_STAND_ON: usize = 8;

/// What `keep` throws from five cards: up to three, the one that it wants least last.
pub fn keep_discard(hand: &Hand) -> Cards {
    let rules = hand.rules();
    let unwanted = if rules.ranking().is_lowball() {
        unwanted_in_lowball(hand)
    } else if rules.splits_the_pot() {
        unwanted_in_hi_lo(hand)
    } else {
        outside_the_combination(hand)
    };
    unwanted[unwanted.len().saturating_sub(MAX_DISCARD)..].into()
}

fn outside_the_combination(hand: &Hand) -> Cards {
    hand.cards().without(hand.extract().cards().set())
}

/// The cards that are too high to draw to, from the lowest, then the repeats of a rank.
fn outside_a_low(hand: &Hand, ranking: &Ranking) -> Cards {
    let cards = hand.cards();
    let height = |card: &Card| ranking.height(card.rank());
    let first_of = |rank: Rank| cards.iter().find(|card| card.rank() == rank);
    let repeats = |card: &Card| first_of(card.rank()) != Some(*card);
    let mut unwanted: Vec<_> =
        cards.iter().filter(|card| repeats(card) || height(card) > HIGHEST_TO_DRAW_TO).collect();
    unwanted.sort_by_key(|card| (repeats(card), height(card)));
    unwanted.into_iter().collect()
}

fn unwanted_in_lowball(hand: &Hand) -> Cards {
    let (ranking, top) = (hand.rules().ranking(), hand.best()[0]);
    if hand.category() == Category::HighCard && ranking.height(top.rank()) <= HIGHEST_TO_STAND_ON {
        return Cards::default();
    }
    match outside_a_low(hand, ranking) {
        // Five low ranks are a straight or a flush here, which its top card breaks.
        none if none.is_empty() => Cards::from_iter([top]),
        unwanted => unwanted,
    }
}

/// It keeps two pair or better. Otherwise it draws to four low ranks, or to three with no pair.
fn unwanted_in_hi_lo(hand: &Hand) -> Cards {
    let for_a_low = outside_a_low(hand, Rules::AceToFive.ranking());
    match (hand.category(), for_a_low.len()) {
        (Category::HighCard, 0..=2) | (Category::Pair, 1) => for_a_low,
        _ => outside_the_combination(hand),
    }
}
