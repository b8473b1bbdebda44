//! Draw advice against opponents from the same deck: the quick estimate, corrected by a sample.

use super::advice::{Adviser, DrawOption, discards};
use super::rivals::Ranked;
use super::tables::{BLOCK, Tables};
use crate::cards::{Card, CardSet, Suit};
use crate::error::Result;
use crate::eval::{HALF_POT, Rules};
use crate::poker::{FiveCardDraw, Hand, MAX_DISCARD, Players};
use crate::rng::{Rng, derive};

/// The blocks of tables in a sample, and in one where each discard needs its own showdown.
const BLOCKS: u64 = 1800;
const BLOCKS_WITH_RESHUFFLE: u64 = 700;

/// The pot in the units of an estimate. Whole numbers add up quickly, and exactly.
const FINE: u16 = u16::MAX / POT * POT;
const POT: u16 = 2 * HALF_POT;

/// The suits in an order that depends on their cards in `sets`, and not on their names. Where
/// hearts count they stay last.
fn suits_in_order<const N: usize>(rules: Rules, sets: [CardSet; N]) -> [Suit; 4] {
    let mut suits = Suit::ALL;
    suits.sort_by_key(|&suit| {
        (!rules.ranking().has_kickers() && suit == Suit::Hearts, sets.map(|set| set.suit(suit)))
    });
    suits
}

/// `cards` with the nth of `suits` renamed as the nth suit.
fn renamed(cards: CardSet, suits: [Suit; 4]) -> CardSet {
    let of_suit = |(old, new)| {
        (cards & CardSet::of_suit(old)).iter().map(move |card| Card::new(card.rank(), new))
    };
    suits.into_iter().zip(Suit::ALL).flat_map(of_suit).collect()
}

/// The subsets of up to five `cards`, each at the number whose bits are their places.
fn subsets_by_places(cards: CardSet) -> [CardSet; 32] {
    let mut subsets = [CardSet::EMPTY; 32];
    for (place, card) in cards.iter().map(CardSet::of).enumerate() {
        (0..1 << place).for_each(|rest| subsets[1 << place | rest] = subsets[rest] | card);
    }
    subsets
}

/// For each of `discards` (the smaller first), how much its share of the pot exceeds the mean
/// `worth` of the strengths that it leads to. That mean is known exactly, so the luck of the
/// player's own draw adds little to the sampling error.
fn corrections(
    rules: Rules,
    held: CardSet,
    opponents: usize,
    discards: &[CardSet],
    worth: &[f64],
) -> Vec<f64> {
    // With a place for every 16-bit number, a look-up needs no check.
    let mut estimates = vec![0u16; 1 << 16];
    estimates
        .iter_mut()
        .zip(worth)
        .for_each(|(fine, w)| *fine = (w * f64::from(FINE)).round() as u16);
    let estimates = &estimates[..1 << 16];
    let subsets: Vec<_> = discards.iter().copied().map(subsets_by_places).collect();
    let mut tables = Tables::new(rules, held, opponents);
    let blocks = if tables.may_run_out(MAX_DISCARD) { BLOCKS_WITH_RESHUFFLE } else { BLOCKS };
    let (mut sums, mut ranked) = (vec![0i64; discards.len()], Ranked::NONE);
    for block in 0..blocks {
        tables.deal(&mut Rng::new(derive(block, 0)));
        if !tables.may_run_out(0) {
            tables.draw_from_stock();
            tables.show_down(&[CardSet::EMPTY; 32]);
        }
        let mut nth = 0;
        for alike in discards.chunk_by(|a, b| a.len() == b.len()) {
            let count = alike[0].len();
            let (drawn, runs_out) = (tables.draws(count), tables.may_run_out(count));
            if runs_out {
                tables.draw_with_reshuffle(count, &mut Rng::new(derive(block, 1)));
            }
            for &thrown in alike {
                if runs_out {
                    tables.show_down(&subsets[nth]);
                }
                ranked.rank(rules, &drawn, held - thrown);
                let mut expected = 0;
                for &strength in ranked.strengths() {
                    expected += u32::from(estimates[usize::from(strength)]);
                }
                let won = tables.rivals().winnings(&ranked) * u32::from(FINE / POT);
                sums[nth] += i64::from(won) - i64::from(expected);
                nth += 1;
            }
        }
    }
    let whole = blocks as f64 * BLOCK as f64 * f64::from(FINE);
    sums.into_iter().map(|sum| sum as f64 / whole).collect()
}

/// Whether a game seats so many `opponents`, so that a sample of its deals corrects the advice.
pub fn is_advice_sampled(rules: Rules, opponents: usize) -> bool {
    FiveCardDraw::check_players(&Players::Numbered(opponents.saturating_add(1)), rules).is_ok()
}

/// Every discard of up to `max_discard` cards, the best first, by its share of the pot for a player
/// who draws first. The `opponents` are dealt from the same deck, if a game seats so many.
pub fn advise_against(
    hand: &Hand,
    opponents: usize,
    max_discard: usize,
) -> Result<Vec<DrawOption>> {
    let (rules, held) = (hand.rules(), hand.own().set());
    let adviser = Adviser::new(rules, opponents)?;
    let mut options = adviser.advise(hand, max_discard)?;
    if !is_advice_sampled(rules, opponents) {
        return Ok(options);
    }
    // Questions that differ only in the names of suits are one question, and get one answer.
    let in_order = |thrown| renamed(thrown, suits_in_order(rules, [held, thrown]));
    let mut kinds: Vec<_> = discards(hand, max_discard).map(in_order).collect();
    kinds.sort_by_key(|&thrown| (thrown.len(), thrown));
    kinds.dedup();
    let corrections = corrections(rules, in_order(held), opponents, &kinds, adviser.worth());
    for option in &mut options {
        let thrown = in_order(option.discard.set());
        let kind = kinds.iter().position(|&kind| kind == thrown).expect("every discard is listed");
        option.value = (option.value + corrections[kind]).clamp(0.0, 1.0);
    }
    options.sort_by(|a, b| b.value.total_cmp(&a.value));
    Ok(options)
}
