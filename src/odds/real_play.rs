//! Draw advice against games that are played out. The ignored tests are the full measurement:
//! `cargo test --release real_play -- --ignored --nocapture`.

use super::{Adviser, DrawOption, advise_against};
use crate::cards::{CardSet, Cards, Deck, Rank, parse_cards};
use crate::eval::{Rules, rank_sets, strength_of_set};
use crate::poker::{FiveCardDraw, Hand, Players, keep_discard};
use crate::rng::Rng;

fn hand_of(cards: Cards, rules: Rules) -> Hand {
    Hand::new(cards, Cards::default(), rules).unwrap()
}

fn random_hand(rules: Rules, seed: u64) -> Hand {
    hand_of(Deck::shuffled(rules.deck(), seed).deal(5).unwrap(), rules)
}

/// The first seat's mean share in real games where it holds `hand` and throws `discard`.
fn played(hand: &Hand, discard: &Cards, opponents: usize, games: u64) -> f64 {
    let rules = hand.rules();
    let play = |seed| {
        let rest = Deck::shuffled(rules.deck() - hand.own().set(), seed);
        let deck = Deck::stacked(hand.own().followed_by(rest.cards().iter()).unwrap(), seed, 0);
        let mut game = FiveCardDraw::new(Players::Numbered(opponents + 1), rules, deck).unwrap();
        game.discard(discard).unwrap();
        while let Some(seat) = game.turn() {
            game.discard(&keep_discard(&game.hands()[seat])).unwrap();
        }
        game.showdown().unwrap().shares()[0]
    };
    (0..games).map(play).sum::<f64>() / games as f64
}

/// The `keep` strategy from its description, many times as quick as a game's.
fn plain_discard(hand: CardSet) -> CardSet {
    let scale = Rules::Standard.scale();
    if scale.category(strength_of_set(scale, hand)).size() == 5 {
        return CardSet::EMPTY;
    }
    let [a, b, c, d] = hand.suits();
    let mut unpaired = (a ^ b ^ c ^ d) & !(a & b | c & d);
    let mut thrown = CardSet::EMPTY;
    for _ in 0..unpaired.count_ones().min(3) {
        thrown |= hand & CardSet::of_rank(Rank::new(unpaired.trailing_zeros() as usize).unwrap());
        unpaired &= unpaired - 1;
    }
    thrown
}

/// The mean share of each of `kept` against one to four opponents, under the standard rules.
fn plainly_played(hand: &Hand, kept: &[CardSet], games: usize) -> [Vec<f64>; 4] {
    let scale = Rules::Standard.scale();
    let mut deck: Vec<_> = (hand.rules().deck() - hand.own().set()).iter().collect();
    let mut rng = Rng::new(hand.own().set().bits());
    let (mut sixtieths, mut ours) = ([[0u32; 26]; 4], [0; 26]);
    let counts: Vec<_> = kept.iter().map(|kept| 5 - kept.len()).collect();
    for _ in 0..games {
        rng.shuffle_front(&mut deck, 35);
        let mut stock = deck.iter().copied();
        let mut deal = |count| stock.by_ref().take(count).collect::<CardSet>();
        let [a, b, c] = [deal(1), deal(1), deal(1)];
        let drawn = [CardSet::EMPTY, a, a | b, a | b | c];
        let hands: [_; 26] = std::array::from_fn(|nth| kept[nth] | drawn[counts[nth]]);
        rank_sets(scale, &hands, CardSet::EMPTY, &mut ours);
        let (mut best, mut sharers) = (0, 1);
        for sums in &mut sixtieths {
            let start = deal(5);
            let thrown = plain_discard(start);
            let theirs = strength_of_set(scale, (start - thrown) | deal(thrown.len()));
            if theirs >= best {
                (best, sharers) = (theirs, if theirs > best { 2 } else { sharers + 1 });
            }
            let part = 60 / sharers;
            for (sum, &ours) in sums.iter_mut().zip(&ours) {
                *sum += u32::from(ours > best) * 60 + u32::from(ours == best) * part;
            }
        }
    }
    sixtieths.map(|sums| sums.map(|sum| f64::from(sum) / 60.0 / games as f64).to_vec())
}

/// Asserts the promised figures for `hands` and one to four opponents. Returns how much of the pot
/// the `advised` strategy gives up against one opponent, on average, beside the full advice.
fn check_against_plain_play(hands: impl Iterator<Item = Hand>, games: usize) -> f64 {
    let (mut errors, mut cost, mut gaps) = (Vec::new(), 0.0f64, Vec::new());
    let quick = Adviser::new(Rules::Standard, 1).unwrap();
    for hand in hands {
        let advice = [1, 2, 3, 4].map(|opponents| advise_against(&hand, opponents, 3).unwrap());
        let kept: Vec<_> = advice[0].iter().map(|option| option.keep.set()).collect();
        let real = plainly_played(&hand, &kept, games);
        let place = |keep: CardSet| kept.iter().position(|&other| other == keep).unwrap();
        for (options, real) in advice.iter().zip(&real) {
            let real_value = |option: &DrawOption| real[place(option.keep.set())];
            errors.extend(options.iter().map(|option| (option.value - real_value(option)).abs()));
            cost = real.iter().fold(cost, |cost, other| cost.max(other - real_value(&options[0])));
        }
        let quick = place(hand.own().set() - quick.best_discard(&hand).set());
        gaps.push([0, 3].map(|table| real[table][0] - real[table][quick]));
    }
    let worst = errors.iter().copied().fold(0.0, f64::max);
    let typical = (errors.iter().map(|e| e * e).sum::<f64>() / errors.len() as f64).sqrt();
    let gap = [0, 1].map(|nth| gaps.iter().map(|gap| gap[nth]).sum::<f64>() / gaps.len() as f64);
    println!("error: {worst:.4} at worst, {typical:.4} root mean square; first choice: {cost:.4}");
    println!("`advised` gives up {gap:.5?} of the pot against one and four opponents");
    assert!(worst < 0.005 && cost <= 0.002);
    gap[0]
}

/// Asserts the value of the best discard of each size, at tables where the stock runs out.
fn check_full_tables(hands: u64, games: u64, tolerance: f64) {
    use Rules::*;
    let high = [(Standard, 6), (French, 6), (French32, 4), (ShortDeck, 5)];
    for (rules, opponents) in high.into_iter().chain([(DeuceToSeven, 6), (HiLo, 6)]) {
        let mut worst = 0.0f64;
        let fixed = hand_of(parse_cards("Ks Kh Ad Ac Qh").unwrap(), rules);
        for hand in (1..hands).map(|seed| random_hand(rules, seed)).chain([fixed]) {
            let advice = advise_against(&hand, opponents, 3).unwrap();
            for size in 0..=3 {
                let option = advice.iter().find(|option| option.discard.len() == size).unwrap();
                let real = played(&hand, &option.discard, opponents, games);
                worst = worst.max((option.value - real).abs());
            }
        }
        println!("{rules:?}, {opponents} opponents: {worst:.4} at worst");
        assert!(worst < tolerance, "{rules:?}: {worst}");
    }
}

#[test]
fn the_plain_discard_is_that_of_keep() {
    for hand in (0..20_000).map(|seed| random_hand(Rules::Standard, seed)) {
        assert_eq!(plain_discard(hand.own().set()), keep_discard(&hand).set());
    }
}

#[test]
fn advice_agrees_with_plain_play() {
    let kings = hand_of(parse_cards("Ks Kh Ad Qc Jh").unwrap(), Rules::Standard);
    check_against_plain_play([kings, random_hand(Rules::Standard, 0)].into_iter(), 400_000);
}

#[test]
fn advice_agrees_with_games_at_a_full_table() {
    check_full_tables(1, 20_000, 0.012);
}

#[test]
#[ignore = "about a minute, optimised"]
fn advice_for_200_hands_agrees_with_plain_play() {
    let hands = (0..200).map(|seed| random_hand(Rules::Standard, seed));
    assert!(check_against_plain_play(hands, 1_000_000) < 0.0005);
}

#[test]
#[ignore = "about a minute, optimised"]
fn advice_agrees_with_many_games_at_a_full_table() {
    check_full_tables(3, 400_000, 0.005);
}
