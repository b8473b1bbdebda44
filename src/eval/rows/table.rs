//! The strength of every high hand by its ranks alone, as the one-hand evaluator gives it.
//!
//! A flush lies at the mask of its ranks, after [`FLUSHES`]. Any other hand lies at the number of its
//! sorted ranks among all multisets of seven, which is a sum of [`TERMS`].

use std::sync::OnceLock;

use crate::cards::{Card, CardSet, Rank, Suit, choose};
use crate::eval::{Rules, Strength, strength_of_set};

/// The cards of a sorted row. A hand of fewer starts with blanks, which add nothing to its place.
pub const CARDS: usize = 7;

/// Past the last multiset, and with room for every mask.
pub const FLUSHES: u16 = 0xe000;

/// As long as a place can count, so that no look-up needs a check.
pub type Table = [Strength; 1 << 16];

/// What the `n`-th card from the highest adds to a hand's place, by its rank. An ace adds nothing.
pub const TERMS: [[usize; 13]; CARDS] = {
    let (mut terms, mut at) = ([[0; 13]; CARDS], 0);
    while at < 13 * CARDS {
        let (nth, rank) = (at / 13, at % 13);
        terms[nth][rank] = choose(Rank::ACE.index() - rank + nth, nth + 1) as usize;
        at += 1;
    }
    terms
};

/// The table for hands of five to seven cards. It is filled at its first use.
pub fn table(rules: Rules, size: usize) -> &'static Table {
    static TABLES: [[OnceLock<Box<Table>>; 3]; Rules::ALL.len()] =
        [const { [const { OnceLock::new() }; 3] }; Rules::ALL.len()];
    TABLES[rules as usize][CARDS - size].get_or_init(|| {
        let mut table = Box::new([0; 1 << 16]);
        fill(&mut table, rules, CardSet::EMPTY, CARDS - size, Rank::ACE, 0);
        for count in 5..=size {
            (rules.deck() & CardSet::of_suit(Suit::Spades)).for_each_subset(count, |flush| {
                let place = FLUSHES | flush.suit(Suit::Spades);
                table[usize::from(place)] = strength_of_set(rules.scale(), flush);
            });
        }
        table
    })
}

/// Writes each hand without a flush that goes on from `held`, with no rank above `highest`.
fn fill(table: &mut Table, rules: Rules, held: CardSet, nth: usize, highest: Rank, place: usize) {
    if nth == CARDS {
        table[place] = strength_of_set(rules.scale(), held);
        return;
    }
    for rank in Rank::all().take(highest.index() + 1) {
        // The suits take turns, so no flush comes about, and a rank's fifth card is its first again.
        let card = Card::new(rank, Suit::ALL[nth % 4]);
        if (rules.deck() - held).contains(card) {
            let place = place + TERMS[nth][rank.index()];
            fill(table, rules, held | CardSet::of(card), nth + 1, rank, place);
        }
    }
}
