//! Each method against a count of every deal, one by one.

use super::by_patterns::ByPatterns;
use super::runouts::OneByOne;
use super::spot::Spot;
use super::tally::Tally;
use super::*;
use crate::cards::{Card, CardSet, Cards, Deck};
use crate::eval::{Rules, strengths_of};
use crate::odds::RangeBuilder;
use crate::parallel::Job;
use crate::poker::Players;
use crate::rng::Rng;
use crate::simd::Path;

/// The mass of all deals, their number, and each player's win, tie and share.
#[derive(Default)]
struct Plain {
    mass: f64,
    deals: u64,
    seats: [[f64; 3]; 4],
    by_holding: std::collections::HashMap<CardSet, [f64; 2]>,
}

fn count_plainly(question: &Question, holes: &mut Vec<CardSet>, weight: f64, sums: &mut Plain) {
    let Question { players, board, dead, rules, .. } = question;
    let pool =
        holes.iter().fold(rules.deck() - board.set() - dead.set(), |pool, &hole| pool - hole);
    if let Some(player) = players.get(holes.len()) {
        let holdings: Vec<_> = match player {
            Player::Known(cards) => vec![(cards.set(), 1.0)],
            Player::Range(range) => range.items().map(|(cards, w)| (cards.set(), w)).collect(),
            Player::Omaha(_) => unreachable!("the Python tests count these"),
            Player::Random => {
                pool.subsets(rules.hole_size()).into_iter().map(|c| (c, 1.0)).collect()
            }
        };
        for (cards, own) in holdings.into_iter().filter(|holding| (holding.0 - pool).is_empty()) {
            holes.push(cards);
            count_plainly(question, holes, weight * own, sums);
            holes.pop();
        }
        return;
    }
    pool.for_each_subset(5 - board.len(), |drawn| {
        let strengths: Vec<_> =
            holes.iter().map(|&h| strengths_of(*rules, h, board.set() | drawn)).collect();
        let has_low = strengths.iter().any(|both| both[1] > 0);
        let mut shares = vec![0.0; holes.len()];
        for half in [0, usize::from(has_low)] {
            let best = strengths.iter().map(|both| both[half]).max();
            let wins = |seat: &usize| Some(strengths[*seat][half]) == best;
            let winners: Vec<_> = (0..holes.len()).filter(wins).collect();
            winners.iter().for_each(|&seat| shares[seat] += 0.5 / winners.len() as f64);
        }
        (sums.mass, sums.deals) = (sums.mass + weight, sums.deals + 1);
        let first = sums.by_holding.entry(holes[0]).or_default();
        *first = [first[0] + weight, first[1] + weight * shares[0]];
        for (seat, &share) in shares.iter().enumerate().filter(|entry| *entry.1 > 0.0) {
            sums.seats[seat][usize::from(share < 1.0)] += weight;
            sums.seats[seat][2] += weight * share;
        }
    });
}

/// A question with few live cards, so that ranges overlap and a plain count is quick. Half of them
/// keep whole ranks and classes, which gives them suit symmetry.
fn small_question(seed: u64) -> Question {
    let mut rng = Rng::new(seed);
    let with_boards: Vec<_> = Rules::ALL.into_iter().filter(|&it| it != Rules::Badugi).collect();
    let rules = with_boards[rng.below(with_boards.len())];
    let is_omaha = rules.plays_two_hole_cards();
    let count = if is_omaha { 2 } else { 2 + rng.below(3) };
    let (board_size, symmetric) = ([0, 3, 4, 5][rng.below(4)], rng.below(2) == 0);
    let size = count * rules.hole_size() + 6 + rng.below(3);
    let mut live: Cards = Deck::shuffled(rules.deck(), seed).cards()[..size].into();
    if symmetric {
        let (suits, ranks) = if size <= 12 { (4, 3) } else { (3, size.div_ceil(3).max(5)) };
        // Low cards, where a low counts.
        let ranks = if rules.splits_the_pot() { 0..ranks } else { 13 - ranks..13 };
        let kept =
            |card: &Card| card.suit() as usize >= 4 - suits && ranks.contains(&card.rank().index());
        live = *Deck::shuffled(Card::all().filter(kept).collect(), seed).cards();
    }
    let (board, mut rest) = (live[..board_size].into(), live[board_size..].to_vec());
    let mut randoms = 0;
    let players = (0..count).map(|_| match rng.below(4) {
        0 if randoms < 4 - count && (randoms == 0 || !is_omaha) => {
            randoms += 1;
            Player::Random
        }
        kind if kind == 1 || is_omaha => {
            Player::Known(rest.split_off(rest.len() - rules.hole_size()).into_iter().collect())
        }
        _ => {
            let mut range = RangeBuilder::default();
            for _ in 0..if symmetric { 2 } else { 7 } {
                let cards: Cards = Deck::shuffled(live.set(), rng.bits()).cards()[..2].into();
                let text = if symmetric { cards.holding().unwrap() } else { cards.to_string() };
                range.add_text(&text, Some([1.0, 0.3, 0.75][rng.below(3)])).unwrap();
            }
            Player::Range(range.finish().unwrap())
        }
    });
    let (players, dead) = (players.collect(), (rules.deck() - live.set()).iter().collect());
    Question { names: Players::Numbered(count), players, board, dead, rules }
}

fn assert_agrees(tally: &Tally, spot: &Spot, plain: &Plain, context: &str) {
    let close = |ours: f64, theirs: f64| (ours / tally.mass - theirs / plain.mass).abs() < 1e-10;
    assert_eq!(tally.deals, plain.deals, "{context}");
    for (ours, [win, tie, share]) in tally.seats.iter().zip(plain.seats) {
        assert!(
            close(ours.win, win) && close(ours.tie, tie) && close(ours.share, share),
            "{context}"
        );
    }
    for (holding, ours) in spot.seats[0].holdings.iter().zip(&tally.holdings) {
        let [mass, share] = plain.by_holding.get(&holding.cards).copied().unwrap_or_default();
        assert!(close(ours.mass, mass) && close(ours.share, share), "{context}");
    }
}

#[test]
fn every_method_agrees_with_a_plain_count() {
    let (job, mut checked, mut symmetric) = (Job::new(Some(2)), 0, 0);
    for seed in 0..400 {
        let (question, mut plain) = (small_question(seed), Plain::default());
        count_plainly(&question, &mut Vec::new(), 1.0, &mut plain);
        let watched = (seed % 3 > 0 && question.rules.hole_size() == 2).then_some(0);
        let Ok(spot) = Spot::new(&question, watched) else {
            assert_eq!(plain.deals, 0, "seed {seed} was refused");
            continue;
        };
        // As if it were long, every other time, so that it is cut into blocks.
        let plan = work::Plan { nanoseconds: (seed % 2) as f64 * 1e8, ..work::plan(&spot) };
        let tally = matchups::count(&job, &spot, &plan).unwrap();
        assert_agrees(&tally, &spot, &plain, &format!("matchups, seed {seed}"));
        if question.rules.hole_size() == 2 && !question.rules.splits_the_pot() {
            let tally = sweep::count(&job, &spot, &plan).unwrap();
            assert_agrees(&tally, &spot, &plain, &format!("sweep, seed {seed}"));
        }
        let samples = Path::available().map(|path| sample::count_on(path, &job, &spot, 4001, seed));
        let samples: Vec<_> = samples.map(|tally| tally.unwrap().equity().unwrap()).collect();
        assert!(samples.iter().all(|sample| *sample == samples[0]), "seed {seed}");
        for ((equity, error), seat) in
            samples[0].equity.iter().zip(&samples[0].error).zip(plain.seats)
        {
            assert!(
                (equity - seat[2] / plain.mass).abs() < 4.5 * error + 2e-3,
                "sample, seed {seed}"
            );
        }
        checked += 1;
        symmetric += usize::from(plan.symmetry.order() > 1);
    }
    assert!(checked > 250 && symmetric > 25, "{checked} checked, {symmetric} symmetric");
}

#[test]
fn rank_patterns_count_what_ranking_every_board_counts() {
    let job = &Job::new(Some(1));
    use Rules::*;
    let holdem = [2, 2, 3, 2, 4, 9, 15].into_iter().flat_map(|n| [(Standard, n), (ShortDeck, n)]);
    let others = [AceToFive, HiLo, Omaha, Omaha5, Omaha6, OmahaHiLo, Omaha5HiLo];
    let others = others.into_iter().flat_map(|rules| [2, 3, 7].map(|players| (rules, players)));
    for (seed, (rules, players)) in (0..).zip(holdem.chain(others)) {
        let mut deck = Deck::shuffled(rules.deck(), seed);
        let holes: Vec<_> =
            (0..players).map(|_| deck.deal(rules.hole_size()).unwrap().set()).collect();
        deck.deal(seed as usize % 2).unwrap();
        let (holes, pool, board) = (&holes[..], deck.cards().set(), CardSet::EMPTY);
        let spot = &Spot { rules, seats: Vec::new(), board, pool, watched: None };
        let expected = Path::current().run(OneByOne { job, spot, holes, pool }).unwrap();
        for path in Path::available() {
            assert_eq!(ByPatterns { rules, holes, pool }.count(path), expected, "{rules:?}");
        }
    }
}
