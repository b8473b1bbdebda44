//! Who opens a round of stud, by the cards that show.

use std::cmp::Reverse;

use super::Few;
use crate::cards::{Card, Suit};
use crate::eval::Rules;

fn suit_height(card: Card) -> usize {
    match card.suit() {
        Suit::Clubs => 0,
        Suit::Diamonds => 1,
        Suit::Hearts => 2,
        Suit::Spades => 3,
    }
}

/// The one of `seats` that brings in: the lowest card, or in razz the highest.
pub fn bringer(rules: Rules, up: &[Few], seats: impl Iterator<Item = usize>) -> Option<usize> {
    let ranking = rules.ranking();
    let height = |&seat: &usize| (ranking.height(up[seat][0].rank()), suit_height(up[seat][0]));
    if ranking.is_lowball() { seats.max_by_key(height) } else { seats.min_by_key(height) }
}

/// The first of `seats` with the best hand showing. Pairs count; straights and flushes do not.
pub fn best(rules: Rules, up: &[Few], seats: impl Iterator<Item = usize>) -> Option<usize> {
    let ranking = rules.ranking();
    // The ranks held four times, three times, twice and once.
    let height = |&seat: &usize| {
        let mut held = [0u16; 4];
        for card in up[seat].iter() {
            let bit = 1 << ranking.height(card.rank());
            let times = held.iter().filter(|&&ranks| ranks & bit != 0).count();
            held[3 - times] |= bit;
        }
        (held[0], held[1], held[2].count_ones(), held[2], held[3])
    };
    match ranking.is_lowball() {
        true => seats.min_by_key(height),
        false => seats.min_by_key(|seat| Reverse(height(seat))),
    }
}
