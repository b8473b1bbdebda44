//! Simple plans for Hold'em. They judge their hands by means of their own.

use std::sync::LazyLock;

use super::super::chance::{pick, take};
use super::duplicate::Player;
use crate::cards::CardSet;
use crate::eval::{Rules, strength_of};
use crate::rng::Rng;
use crate::table::{Action, Kind, View};

/// Those that `solid` was adjusted against.
pub const TUNED_ON: &[(&str, Player)] = &[
    ("bets only good hands", |view| by_strength(view, 0.85, 0.65, 0.75)),
    ("bets whenever checked to", |view| match is_free(view) {
        true => raise(view, 0.66),
        false => by_strength(view, 0.92, 0.55, 0.75),
    }),
    ("all in with the better half", |view| by_strength(view, 0.5, 0.5, ALL_IN)),
    ("always min-raises", |view| raise(view, 0.0)),
    ("always three-bets", |view| match (view.round(), raises(view)) {
        (0, 1) => raise(view, 1.0),
        _ => by_strength(view, 0.85, 0.6, 0.75),
    }),
    ("tight and passive", |view| by_strength(view, 2.0, 0.75, 0.0)),
    ("plays only the nuts", |view| by_strength(view, 0.96, 0.96, ALL_IN)),
    ("tight and aggressive", |view| {
        let (strength, few) = (strength(view), view.live().len() <= 3);
        let (raising, calling) = match (view.round(), raises(view)) {
            (0, 0) if few => (0.5, 0.5),
            (0, 0) => (0.8, 0.8),
            (0, 1) => (0.94, if few { 0.65 } else { 0.85 }),
            (0, _) => (0.98, 0.93),
            (1, 0) if view.live().len() == 2 && view.noise() % 2 == 0 => (0.0, 0.0),
            (_, 0) => (0.8, 0.0),
            (round, 1) => (0.96, 0.6 + 0.07 * round as f64),
            _ => (0.985, 0.92),
        };
        act(view, strength, raising, calling, 0.7)
    }),
];

/// Those that were kept out of all adjustment.
pub const HELD_OUT: &[(&str, Player)] = &[
    ("check-raises every bet", |view| match (view.round(), raises(view)) {
        (1.., 0) => Action::Call,
        (1.., 1) => raise(view, 0.75),
        _ => by_strength(view, 0.9, 0.6, 0.75),
    }),
    ("check-raises good hands", |view| match view.round() > 0 && is_free(view) {
        true => Action::Call,
        false => by_strength(view, 0.88, 0.7, 1.0),
    }),
    ("over-bets good hands", |view| by_strength(view, 0.88, 0.7, 3.0)),
    ("over-bets every flop", |view| match view.round() == 1 && is_free(view) {
        true => raise(view, 2.0),
        false => by_strength(view, 0.9, 0.7, 0.75),
    }),
    ("all in with the best tenth", |view| by_strength(view, 0.9, 0.9, ALL_IN)),
    ("equity against pot odds", |view| {
        let (opponents, call) = (view.live().len() - 1, view.options().call);
        let equity = equity(view, opponents);
        match equity {
            _ if equity > 0.3 + 0.8 / (opponents + 1) as f64 => raise(view, 0.75),
            _ if equity * (view.betting().pot() + call) as f64 >= call as f64 => Action::Call,
            _ => give_up(view),
        }
    }),
];

const ALL_IN: f64 = 1e6;

fn is_free(view: &View) -> bool {
    view.options().call == 0
}

fn raises(view: &View) -> usize {
    let this_round = view.log().iter().filter(|entry| entry.street == view.street());
    this_round.filter(|entry| matches!(entry.kind, Kind::Bet | Kind::Raise)).count()
}

fn raise(view: &View, pots: f64) -> Action {
    view.pot_raise(pots).map_or(Action::Call, Action::Raise)
}

fn give_up(view: &View) -> Action {
    if is_free(view) { Action::Check } else { Action::Fold }
}

fn by_strength(view: &View, raising: f64, calling: f64, pots: f64) -> Action {
    act(view, strength(view), raising, calling, pots)
}

fn act(view: &View, strength: f64, raising: f64, calling: f64, pots: f64) -> Action {
    match strength {
        _ if strength >= raising => raise(view, pots),
        _ if strength >= calling => Action::Call,
        _ => give_up(view),
    }
}

/// Points for two cards: high ones, a pair, one suit, and no gap.
fn points(hole: CardSet) -> usize {
    let cards: Vec<_> = hole.iter().collect();
    let [a, b] = [0, 1].map(|nth| cards[nth].rank().index());
    let suited = usize::from(cards[0].suit() == cards[1].suit());
    if a == b {
        55 + 4 * a
    } else {
        4 * a.max(b) + 2 * a.min(b) + 5 * suited + 4 - a.abs_diff(b).min(4)
    }
}

/// The share of holdings that it beats now.
fn strength(view: &View) -> f64 {
    static POINTS: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let mut all: Vec<_> = Rules::Standard.deck().subsets(2).into_iter().map(points).collect();
        all.sort_unstable();
        all
    });
    let (own, board) = (view.cards().set(), view.board().set());
    if board.is_empty() {
        let own = points(own);
        return POINTS.partition_point(|&other| other < own) as f64 / POINTS.len() as f64;
    }
    let others = (Rules::Standard.deck() - own - board).subsets(2);
    let mut strengths = vec![0; others.len()];
    crate::eval::rank_sets(Rules::Standard.scale(), &others, board, &mut strengths);
    let own = strength_of(Rules::Standard, own, board);
    strengths.iter().filter(|&&other| other <= own).count() as f64 / others.len() as f64
}

/// How often it wins against random hands.
fn equity(view: &View, opponents: usize) -> f64 {
    let (own, mut rng) = (view.cards().set(), Rng::new(view.noise()));
    let wins = (0..200).filter(|_| {
        let mut stock = Rules::Standard.deck() - view.seen();
        let board = view.board().set() | take(&mut stock, 5 - view.board().len(), &mut rng);
        let rank = |hole| strength_of(Rules::Standard, hole, board);
        let own = rank(own);
        (0..opponents).all(|_| rank(pick(stock, 2, &mut rng)) <= own)
    });
    wins.count() as f64 / 200.0
}
