//! Each method against a count of every deal, one by one.

use super::runouts::{ByPatterns, OneByOne};
use super::table::Table;
use super::tally::Tally;
use super::*;
use crate::cards::{Card, CardSet, Cards, Deck};
use crate::eval::{Rules, strength_of};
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
            holes.iter().map(|&h| strength_of(*rules, h, board.set() | drawn)).collect();
        let wins = |seat: &usize| Some(&strengths[*seat]) == strengths.iter().max();
        let winners: Vec<_> = (0..holes.len()).filter(wins).collect();
        (sums.mass, sums.deals) = (sums.mass + weight, sums.deals + 1);
        let first = sums.by_holding.entry(holes[0]).or_default();
        first[0] += weight;
        for &seat in &winners {
            sums.seats[seat][usize::from(winners.len() > 1)] += weight;
            sums.seats[seat][2] += weight / winners.len() as f64;
            first[1] += if seat == 0 { weight / winners.len() as f64 } else { 0.0 };
        }
    });
}

/// A question with few live cards, so that ranges overlap and a plain count is quick. Half of them
/// keep whole ranks and classes, which gives them suit symmetry.
fn small_question(seed: u64) -> Question {
    let mut rng = Rng::new(seed);
    let rules = [
        Rules::Standard,
        Rules::French,
        Rules::French32,
        Rules::ShortDeck,
        Rules::Omaha,
        Rules::AceToFive,
        Rules::DeuceToSeven,
    ][rng.below(7)];
    let count = if rules == Rules::Omaha { 2 } else { 2 + rng.below(3) };
    let (board_size, symmetric) = ([0, 3, 4, 5][rng.below(4)], rng.below(2) == 0);
    let size = count * rules.hole_size() + 6 + rng.below(3);
    let mut live: Cards = Deck::shuffled(rules.deck(), seed).cards()[..size].into();
    if symmetric {
        let (suits, ranks) = if size <= 12 { (4, 3) } else { (3, 5) };
        let kept =
            |card: &Card| card.suit() as usize >= 4 - suits && card.rank().index() >= 13 - ranks;
        live = *Deck::shuffled(Card::all().filter(kept).collect(), seed).cards();
    }
    let (board, mut rest) = (live[..board_size].into(), live[board_size..].to_vec());
    let mut randoms = 0;
    let players = (0..count).map(|_| match rng.below(4) {
        0 if randoms < 4 - count && (randoms == 0 || rules != Rules::Omaha) => {
            randoms += 1;
            Player::Random
        }
        kind if kind == 1 || rules == Rules::Omaha => {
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

fn assert_agrees(tally: &Tally, table: &Table, plain: &Plain, context: &str) {
    let close = |ours: f64, theirs: f64| (ours / tally.mass - theirs / plain.mass).abs() < 1e-10;
    assert_eq!(tally.deals, plain.deals, "{context}");
    for (ours, [win, tie, share]) in tally.seats.iter().zip(plain.seats) {
        assert!(
            close(ours.win, win) && close(ours.tie, tie) && close(ours.share, share),
            "{context}"
        );
    }
    for (holding, ours) in table.seats[0].holdings.iter().zip(&tally.holdings) {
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
        let watched = (seed % 3 > 0 && question.rules != Rules::Omaha).then_some(0);
        let Ok(table) = Table::new(&question, watched) else {
            assert_eq!(plain.deals, 0, "seed {seed} was refused");
            continue;
        };
        // As if it were long, every other time, so that it is cut into blocks.
        let plan = work::Plan { nanoseconds: (seed % 2) as f64 * 1e8, ..work::plan(&table) };
        let tally = matchups::count(&job, &table, &plan).unwrap();
        assert_agrees(&tally, &table, &plain, &format!("matchups, seed {seed}"));
        if question.rules != Rules::Omaha {
            let tally = sweep::count(&job, &table, &plan).unwrap();
            assert_agrees(&tally, &table, &plain, &format!("sweep, seed {seed}"));
        }
        let samples =
            Path::available().map(|path| sample::count_on(path, &job, &table, 4001, seed));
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
    for (seed, players) in (0..24).zip([2, 2, 3, 2, 4, 9, 15].into_iter().cycle()) {
        let rules = if seed % 3 == 0 { Rules::ShortDeck } else { Rules::Standard };
        let mut deck = Deck::shuffled(rules.deck(), seed);
        let holes: Vec<_> = (0..players).map(|_| deck.deal(2).unwrap().set()).collect();
        deck.deal(seed as usize % 2).unwrap();
        let (holes, pool, board) = (&holes[..], deck.cards().set(), CardSet::EMPTY);
        let table = &Table { rules, seats: Vec::new(), board, pool, watched: None };
        let expected = Path::current().run(OneByOne { job, table, holes, pool }).unwrap();
        for path in Path::available() {
            assert_eq!(path.run(ByPatterns { scale: rules.scale(), holes, pool }), expected);
        }
    }
}
