//! Both evaluators, on every path that this processor runs, against the plain reference.

use super::many::{RankSets, RankTwoAndThree};
use super::reference::Reference;
use super::rows::{RankRows, Table};
use super::*;
use crate::cards::{Card, CardSet};
use crate::parallel::Job;
use crate::simd::Path;

fn ranked_on(path: Path, rules: Rules, sets: &[CardSet], shared: CardSet) -> Vec<Strength> {
    let mut out = vec![0; sets.len()];
    path.run(RankSets { scale: rules.scale(), sets, shared, out: &mut out });
    out
}

fn rows_on(path: Path, rules: Rules, bytes: &[u8], width: usize) -> Option<Vec<Strength>> {
    let hands = &Contiguous { bytes, width };
    let table = &Table { rules, hands, boards: None, shared: CardSet::EMPTY, size: width };
    let mut out = vec![0; bytes.len() / width];
    path.run(RankRows { table, start: 0, out: &mut out }).ok().map(|()| out)
}

fn deals(rules: Rules, count: usize, size: usize) -> Vec<u8> {
    let mut bytes = vec![0; count * size];
    deal_rows(&Job::new(Some(1)), rules.deck(), size, size as u64, &mut bytes).unwrap();
    bytes
}

fn set_of(indexes: &[u8]) -> CardSet {
    indexes.iter().map(|&index| Card::from_index(index).unwrap()).collect()
}

fn agrees_with_the_reference(rules: Rules, strengths: Strength) {
    let (reference, scale) = (Reference::new(rules), rules.scale());
    assert_eq!(reference.fives.values().map(|five| five.1).max(), Some(strengths));
    assert_eq!(scale.strengths(), strengths);
    for (&five, &(category, strength)) in &reference.fives {
        assert_eq!(strength_of_set(scale, five), strength, "{five:?}");
        assert_eq!(scale.category(strength), category);
    }
    let every_five = reference.fives.keys().flat_map(|five| five.iter().map(Card::index)).collect();
    for (width, bytes) in
        [(5, every_five), (6, deals(rules, 50_001, 6)), (7, deals(rules, 150_001, 7))]
    {
        let sets: Vec<_> = bytes.chunks(width).map(set_of).collect();
        let expected: Vec<_> =
            sets.iter().map(|&set| reference.strength(set, CardSet::EMPTY)).collect();
        assert!(sets.iter().map(|&set| strength_of_set(scale, set)).eq(expected.iter().copied()));
        for path in Path::available() {
            assert!(ranked_on(path, rules, &sets, CardSet::EMPTY) == expected, "{path:?}");
            assert!(rows_on(path, rules, &bytes, width).unwrap() == expected, "{path:?}");
        }
    }
}

#[test]
fn standard_agrees_with_the_reference() {
    agrees_with_the_reference(Rules::Standard, 7462);
}

#[test]
fn french_agrees_with_the_reference() {
    agrees_with_the_reference(Rules::French, 329);
}

#[test]
fn french_32_agrees_with_the_reference() {
    agrees_with_the_reference(Rules::French32, 130);
}

#[test]
fn short_deck_agrees_with_the_reference() {
    agrees_with_the_reference(Rules::ShortDeck, 1404);
}

#[test]
fn omaha_agrees_with_the_reference() {
    let (rules, reference) = (Rules::Omaha, Reference::new(Rules::Omaha));
    for size in 7..=9 {
        let bytes = deals(rules, 10_001, size);
        let (own, boards): (Vec<_>, Vec<_>) =
            bytes.chunks(size).map(|row| (set_of(&row[..4]), set_of(&row[4..]))).unzip();
        let hands = || own.iter().zip(&boards);
        let expected: Vec<_> =
            hands().map(|(&own, &board)| reference.strength(own, board)).collect();
        assert!(hands().map(|(&own, &board)| strength_of(rules, own, board)).eq(expected.clone()));
        for path in Path::available() {
            let mut out = vec![0; own.len()];
            let (scale, own, boards) = (rules.scale(), &own[..], &boards[..]);
            path.run(RankTwoAndThree { scale, own, boards, out: &mut out });
            assert!(out == expected, "{path:?}");
        }
    }
}

/// Counts every seven-card hand by category, and holds each path to the one-hand evaluator.
fn count_sevens(rules: Rules) -> [u64; 9] {
    let mut counts = [0; 9];
    rules.deck().for_each_subset(2, |lowest_two| {
        let later = CardSet::from_bits(u64::MAX << lowest_two.bits().ilog2() << 1);
        let fives = (rules.deck() & later).subsets(5);
        let expected: Vec<_> =
            fives.iter().map(|&five| strength_of_set(rules.scale(), five | lowest_two)).collect();
        for path in Path::available() {
            assert!(ranked_on(path, rules, &fives, lowest_two) == expected, "{path:?}");
        }
        for strength in expected {
            counts[rules.scale().category(strength) as usize] += 1;
        }
    });
    counts
}

#[test]
fn all_seven_card_hands_give_the_published_counts() {
    let published = [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848,
        41_584,
    ];
    assert_eq!(count_sevens(Rules::Standard), published);
    assert_eq!(count_sevens(Rules::French), published);
}

#[test]
fn the_paths_agree_on_all_seven_card_hands_of_the_small_decks() {
    assert_eq!(count_sevens(Rules::ShortDeck).iter().sum::<u64>(), 8_347_680);
    assert_eq!(count_sevens(Rules::French32).iter().sum::<u64>(), 3_365_856);
}

#[test]
fn every_path_notices_every_bad_byte_in_every_place() {
    for (rules, width) in [(Rules::Standard, 7), (Rules::ShortDeck, 5)] {
        let good = deals(rules, 69, width);
        for (place, value) in (0..good.len()).flat_map(|place| (0..=255).map(move |v| (place, v))) {
            let row = &good[place - place % width..][..width];
            let in_deck = Card::from_index(value).is_ok_and(|card| rules.deck().contains(card));
            let valid = in_deck && (value == good[place] || !row.contains(&value));
            let mut bytes = good.clone();
            bytes[place] = value;
            for path in Path::available() {
                assert_eq!(rows_on(path, rules, &bytes, width).is_some(), valid, "{path:?}");
            }
        }
    }
}
