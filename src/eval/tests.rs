//! Both evaluators, on every path that this processor runs, against the plain reference.

use std::collections::BTreeSet;

use super::kernel::splat_set;
use super::many::{RankHands, RankSets};
use super::reference::{Reference, badugi_key};
use super::rows::Input;
use super::*;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::parallel::Job;
use crate::simd::{One, Path};

fn ranked_on(path: Path, rules: Rules, sets: &[CardSet], shared: CardSet) -> Vec<Strength> {
    let mut out = vec![0; sets.len()];
    let evaluator = Evaluator::new(rules);
    if evaluator.is_highest_five() {
        path.run(RankSets { scale: rules.scale(), sets, shared, out: &mut out });
    } else {
        path.run(RankHands { evaluator, own: sets, boards: &[shared], out: &mut out });
    }
    out
}

fn rows_on(path: Path, rules: Rules, bytes: &[u8], width: usize) -> Option<Vec<Strength>> {
    rows_with_board_on(path, rules, &Contiguous { bytes, width }, None, CardSet::EMPTY)
}

fn rows_with_board_on(
    path: Path,
    rules: Rules,
    hands: &Contiguous,
    boards: Option<&dyn Rows>,
    shared: CardSet,
) -> Option<Vec<Strength>> {
    let size = hands.width + boards.map_or(shared.len(), Rows::width);
    let input = Input { rules, evaluator: Evaluator::new(rules), hands, boards, shared, size };
    let mut out = vec![0; hands.bytes.len() / hands.width];
    input.rank(path, 0, &mut out).ok().map(|()| out)
}

fn deals(rules: Rules, count: usize, size: usize) -> Vec<u8> {
    let mut bytes = vec![0; count * size];
    deal_rows(&Job::new(Some(1)), rules.deck(), size, size as u64, &mut bytes).unwrap();
    bytes
}

fn set_of(indexes: &[u8]) -> CardSet {
    indexes.iter().map(|&index| Card::from_index(index).unwrap()).collect()
}

fn agrees_with_the_reference(rules: Rules, strengths: Strength) -> Reference {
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
        let expected: Vec<_> = sets.iter().map(|&set| reference.best(set)).collect();
        assert!(sets.iter().map(|&set| strength_of_set(scale, set)).eq(expected.iter().copied()));
        for path in Path::available() {
            assert!(ranked_on(path, rules, &sets, CardSet::EMPTY) == expected, "{path:?}");
            assert!(rows_on(path, rules, &bytes, width).unwrap() == expected, "{path:?}");
        }
    }
    reference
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

/// Holds the one-hand form and every path to `expected`.
fn check(
    evaluator: Evaluator,
    (own, boards): &(Vec<CardSet>, Vec<CardSet>),
    expected: impl Fn(CardSet, CardSet) -> Strength,
) {
    let hands = || own.iter().copied().zip(boards.iter().copied());
    let expected: Vec<_> = hands().map(|(own, board)| expected(own, board)).collect();
    for ((own, board), &expected) in hands().zip(&expected) {
        let cards = [own, board].map(|set| Vec::from_iter(set.iter()));
        assert_eq!(evaluator.one(own, board), expected, "{cards:?}");
    }
    for path in Path::available() {
        let mut out = vec![0; own.len()];
        path.run(RankHands { evaluator, own, boards, out: &mut out });
        assert!(out == expected, "{path:?}");
    }
}

fn cards_of(ranks: &[usize], suits: usize) -> CardSet {
    let of_rank = |&rank| Suit::ALL.map(|suit| Card::new(Rank::new(rank).unwrap(), suit));
    ranks.iter().flat_map(of_rank).filter(|card| (card.suit() as usize) < suits).collect()
}

/// Hands from the whole deck, and from parts of it in which the rare combinations are common.
fn hands(rules: Rules, own: usize, board: usize) -> (Vec<CardSet>, Vec<CardSet>) {
    let all = Vec::from_iter(0..13);
    let lowest = rules.ranking().lowest_rank.index();
    let wheel: Vec<_> = (lowest..lowest + 6).chain([12]).collect();
    let decks =
        [(&all[..], 4), (&all, 2), (&all[9..], 4), (&wheel[2..], 4), (&wheel, 4), (&wheel, 2)];
    let mut hands = (Vec::new(), Vec::new());
    for (ranks, suits) in decks {
        let (deck, mut bytes) =
            (cards_of(ranks, suits) & rules.deck(), vec![0; 701 * (own + board)]);
        deal_rows(&Job::new(Some(1)), deck, own + board, 1, &mut bytes).unwrap();
        hands.extend(
            bytes.chunks(own + board).map(|row| (set_of(&row[..own]), set_of(&row[own..]))),
        );
    }
    hands
}

/// Every hand of six or seven cards of a few ranks, which holds all the ways in which straights,
/// flushes and pairs can stand in each other's way.
fn crowded_hands() -> (Vec<CardSet>, Vec<CardSet>) {
    let decks = [cards_of(&[0, 1, 2, 3, 4, 5, 6, 7, 12], 2), cards_of(&[0, 1, 2, 3, 4, 12], 3)];
    let sets = decks.into_iter().flat_map(|deck| [6, 7].map(|size| deck.subsets(size))).flatten();
    sets.map(|set| (set, CardSet::EMPTY)).unzip()
}

#[test]
fn deuce_to_seven_agrees_with_the_reference() {
    let reference = agrees_with_the_reference(Rules::DeuceToSeven, 7462);
    for hands in [crowded_hands(), hands(Rules::DeuceToSeven, 2, 5)] {
        check(Evaluator::new(Rules::DeuceToSeven), &hands, |own, board| {
            reference.best(own | board)
        });
    }
}

#[test]
fn ace_to_five_and_the_lows_agree_with_the_reference() {
    let reference = agrees_with_the_reference(Rules::AceToFive, 6175);
    let eight_high = [6, 5, 4, 3, 2].map(|rank| Card::new(Rank::new(rank).unwrap(), Suit::Spades));
    let worst_low = reference.best(eight_high.into_iter().collect());
    let if_low = |strength| if strength >= worst_low { strength } else { 0 };
    for hands in [crowded_hands(), hands(Rules::HiLo, 2, 3), hands(Rules::HiLo, 2, 5)] {
        check(Evaluator::new(Rules::AceToFive), &hands, |own, board| reference.best(own | board));
        let lows = Evaluator::of_lows(Rules::HiLo).unwrap();
        check(lows, &hands, |own, board| if_low(reference.best(own | board)));
    }
    for (rules, board) in omaha_deals().filter(|(rules, _)| rules.splits_the_pot()) {
        let (lows, hands) =
            (Evaluator::of_lows(rules).unwrap(), hands(rules, rules.hole_size(), board));
        check(lows, &hands, |own, board| if_low(reference.best_of_two_and_three(own, board)));
    }
}

#[test]
fn every_badugi_hand_agrees_with_the_reference() {
    let all = Rules::Badugi.deck().subsets(4);
    let keys = Vec::from_iter(all.iter().map(|&hand| badugi_key(hand)).collect::<BTreeSet<_>>());
    assert_eq!((keys.len(), Rules::Badugi.scale().strengths()), (1092, 1092));
    let hands = all.into_iter().map(|hand| (hand, CardSet::EMPTY)).unzip();
    let place = |hand, _| keys.binary_search(&badugi_key(hand)).unwrap() as Strength + 1;
    check(Evaluator::new(Rules::Badugi), &hands, place);
}

/// Each Omaha rule set, with each size of board.
fn omaha_deals() -> impl Iterator<Item = (Rules, usize)> {
    let all = Rules::ALL.into_iter().filter(|rules| rules.plays_two_hole_cards());
    all.flat_map(|rules| (3..=5).map(move |board| (rules, board)))
}

#[test]
fn omaha_agrees_with_the_reference() {
    let reference = Reference::new(Rules::Standard);
    for (rules, board) in omaha_deals().filter(|(rules, _)| !rules.splits_the_pot()) {
        let hands = hands(rules, rules.hole_size(), board);
        check(Evaluator::new(rules), &hands, |own, board| {
            reference.best_of_two_and_three(own, board)
        });
    }
}

#[test]
fn the_omaha_kernel_follows_the_short_decks_ranking_too() {
    let (reference, scale) = (Reference::new(Rules::ShortDeck), Rules::ShortDeck.scale());
    let (holes, boards) = hands(Rules::ShortDeck, 5, 5);
    for (own, board) in holes.into_iter().zip(boards) {
        let hole = omaha::Hole::<One>::new(scale, splat_set(own));
        let strength = omaha::strengths(scale, &hole, &omaha::Board::new(scale, splat_set(board)));
        assert_eq!(strength.value(), reference.best_of_two_and_three(own, board));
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
        let bytes = Vec::from_iter(fives.iter().flat_map(|five| five.iter().map(Card::index)));
        let rows = Contiguous { bytes: &bytes, width: 5 };
        for path in Path::available() {
            assert!(ranked_on(path, rules, &fives, lowest_two) == expected, "{path:?}");
            if rules.ranking().has_kickers() && path.name() != "portable" {
                let sorted = rows_with_board_on(path, rules, &rows, None, lowest_two);
                assert!(sorted.unwrap() == expected, "{path:?}");
            }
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
fn every_six_card_hand_has_its_place_in_the_table() {
    for rules in [Rules::Standard, Rules::ShortDeck] {
        let sets = rules.deck().subsets(6);
        let bytes = Vec::from_iter(sets.iter().flat_map(|set| set.iter().map(Card::index)));
        let expected = sets.iter().map(|&set| strength_of_set(rules.scale(), set));
        let best = Path::available().last().unwrap();
        assert!(rows_on(best, rules, &bytes, 6).unwrap().into_iter().eq(expected));
    }
}

#[test]
fn a_row_may_be_split_anywhere_between_the_hand_and_its_board() {
    let splits = (5..=7).flat_map(|size| (1..=size).map(move |width| (size, width)));
    for (rules, (size, width)) in splits.flat_map(|it| [(Rules::HiLo, it), (Rules::French, it)]) {
        // More than a batch, and no whole number of vectors.
        let dealt = deals(rules, 601, size);
        let rows = || dealt.chunks(size);
        let expected =
            Vec::from_iter(rows().map(|row| strength_of_set(rules.scale(), set_of(row))));
        let own = Vec::from_iter(rows().flat_map(|row| &row[..width]).copied());
        let mut board = Vec::from_iter(rows().flat_map(|row| &row[width..]).copied());
        let ranked = |path, bytes: &[u8]| {
            let (hands, boards) =
                (Contiguous { bytes: &own, width }, Contiguous { bytes, width: size - width });
            rows_with_board_on(path, rules, &hands, Some(&boards), CardSet::EMPTY)
        };
        assert!(Path::available().all(|path| ranked(path, &board).unwrap() == expected));
        if let Some(last) = board.last_mut() {
            *last = own[own.len() - 1];
            assert!(Path::available().all(|path| ranked(path, &board).is_none()));
        }
    }
}

#[test]
fn every_path_notices_every_bad_byte_in_every_place() {
    for (rules, width) in
        [(Rules::Standard, 7), (Rules::HiLo, 6), (Rules::ShortDeck, 5), (Rules::Badugi, 4)]
    {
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
