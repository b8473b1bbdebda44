//! Answers about categories and winners. They come folded, and without spaces.

use super::{Hint, Verdict, applying, digits};
use crate::cards::{Card, Rank, Suit};
use crate::classroom::request::winners;
use crate::eval::Category::{self, *};
use crate::poker::Hand;

/// How many cards a hand has of each of its ranks, from the highest.
pub fn group_sizes(hand: &Hand) -> Vec<usize> {
    hand.cards().chunk_by(|a, b| a.rank() == b.rank()).map(<[Card]>::len).collect()
}

/// A hand's ranks, as a mask.
pub fn ranks_of(hand: &Hand) -> u16 {
    hand.cards().iter().fold(0, |ranks, card| ranks | card.rank().bit())
}

/// The lowest rank of five `ranks` that would be a straight, if one could wrap around the ace.
pub fn wraps(ranks: u16) -> Option<usize> {
    let twice = u32::from(ranks) << 13 | u32::from(ranks);
    (9..12).find(|lowest| twice >> lowest & 0b11111 == 0b11111)
}

/// The first place at which the best five cards of two hands differ in rank.
pub fn deciding_place(first: &Hand, second: &Hand) -> Option<usize> {
    first.best().iter().zip(second.best().iter()).position(|(a, b)| a.rank() != b.rank())
}

/// The rules that a hand's own cards call for.
fn pitfalls(hand: &Hand) -> Vec<Hint> {
    let (category, groups) = (hand.category(), group_sizes(hand));
    let groups_of = |size| groups.iter().filter(|&&it| it == size).count();
    applying(&[
        (category.is_straight() && hand.best()[4].rank() == Rank::ACE, "ace-low"),
        (category == FullHouse && groups_of(3) == 2, "two-threes"),
        (category == FullHouse && groups_of(2) == 2, "best-pair"),
        (category == TwoPair && groups_of(2) == 3, "three-pairs"),
        (category == Straight && groups.len() < hand.cards().len(), "pair-in-straight"),
        (category == Flush && hand.is_straight(), "same-five"),
        (!hand.is_straight() && wraps(ranks_of(hand)).is_some(), "no-wrap"),
    ])
}

/// Why a program might name the category `got` for `hand`.
pub fn category_causes(hand: &Hand, got: Category) -> Vec<Hint> {
    let wanted = hand.category();
    let is_too_high = got as usize > wanted as usize;
    let mut causes = pitfalls(hand);
    causes.retain(|&cause| match cause {
        "no-wrap" => got.is_straight(),
        "same-five" => got == StraightFlush,
        _ => !is_too_high,
    });
    let reuses_a_card = matches!(
        (wanted, got),
        (ThreeOfAKind, FullHouse) | (Pair, TwoPair) | (FourOfAKind, FullHouse | TwoPair)
    );
    let holds_both = (got == Straight && hand.is_straight()) || (got == Flush && hand.is_flush());
    causes.extend(applying(&[
        (reuses_a_card, "card-once"),
        (holds_both && wanted != StraightFlush, "order"),
        (true, if is_too_high { got } else { wanted }.name()),
        (!is_too_high && holds_both, "order"),
    ]));
    causes
}

pub fn lower(first: Card, second: Card, answer: &str) -> Option<Verdict> {
    let causes = [
        (first.rank() == second.rank(), "equal-ranks"),
        (first.rank().max(second.rank()) == Rank::ACE, "ace-high"),
    ];
    Some(Verdict::of(answer.parse::<bool>().ok()? == first.is_lower_than(second), &causes))
}

pub fn category(hand: &Hand, answer: &str) -> Option<Verdict> {
    let answer = answer.replace('_', "");
    if answer == "royalflush" {
        return Some(Verdict::Wrong(vec!["royal"]));
    }
    let got = Category::ALL.into_iter().find(|it| it.name().replace('_', "") == answer)?;
    Some(if got == hand.category() {
        Verdict::Right
    } else {
        Verdict::Wrong(category_causes(hand, got))
    })
}

/// Why a program might not see that `winner` beats `loser`, or ties with it.
fn contest_causes(winner: &Hand, loser: &Hand) -> Vec<Hint> {
    let (category, has_kickers) = (winner.category(), winner.rules().ranking().has_kickers());

    let (is_level, place) = (category == loser.category(), deciding_place(winner, loser));
    // Across categories, a pitfall must lower the winner or raise the loser. In one, it must matter.
    let raises = |cause: &Hint| ["no-wrap", "same-five"].contains(cause);
    let mut causes = pitfalls(winner);
    causes.retain(|cause| !raises(cause));
    causes.extend(pitfalls(loser).into_iter().filter(|cause| raises(cause) != is_level));
    causes.retain(|&cause| match cause {
        "pair-in-straight" => !is_level,
        "ace-low" => !is_level || place.is_some(),
        "three-pairs" => !is_level || place != Some(0),
        _ => true,
    });
    let is_tie = winner.strength() == loser.strength();
    let has_heart = [winner, loser].iter().any(|hand| hand.best()[0].suit() == Suit::Hearts);
    let is_board = |hand: &Hand| !hand.best().set().overlaps(hand.own().set());
    let decides = is_level && !is_tie;
    let by_kicker = decides && place.is_some_and(|place| place >= category.size());
    causes.extend(applying(&[
        (!is_level, "order"),
        (
            !has_kickers && is_level && category.is_straight() && place.is_none() && has_heart,
            "hearts",
        ),
        (!has_kickers && is_tie && place.is_some(), "no-kickers"),
        (has_kickers && is_tie && is_board(winner) && is_board(loser), "board-plays"),
        (has_kickers && is_tie, "split"),
        (!has_kickers && is_tie, "tie"),
        (decides && category == TwoPair && !by_kicker, "compare-two-pair"),
        (decides && category == FullHouse, "compare-full-house"),
        (decides && category == Flush && has_kickers, "compare-flush"),
        (decides && category.is_straight(), "compare-straight"),
        (by_kicker, "kickers"),
        (decides && !by_kicker, "compare-ranks"),
    ]));
    causes
}

/// The verdict on the seats that a program says win, in any order.
fn seats(hands: &[Hand], mut got: Vec<usize>) -> Verdict {
    let wanted = winners(hands);
    got.sort_unstable();
    if got == wanted {
        return Verdict::Right;
    }
    let is_shifted = got.iter().copied().eq(wanted.iter().map(|seat| seat + 1));
    let is_off = got.iter().any(|&seat| seat >= hands.len());
    let is_repeated = got.windows(2).any(|two| two[0] == two[1]);
    let intruder = got.iter().find(|seat| !wanted.contains(seat));
    let left_out = wanted.iter().find(|seat| !got.contains(seat));
    let mut causes = match (intruder, left_out) {
        _ if is_off || is_repeated => return Verdict::Wrong(vec!["seats"]),
        (Some(&loser), _) => contest_causes(&hands[wanted[0]], &hands[loser]),
        (None, left_out) => contest_causes(&hands[got[0]], &hands[*left_out.unwrap_or(&0)]),
    };
    causes.extend(applying(&[(hands.len() > 2, "all-players"), (is_shifted, "seats")]));
    Verdict::Wrong(causes)
}

pub fn duel(hands: &[Hand], answer: &str) -> Option<Verdict> {
    let got =
        if answer == "tie" { vec![0, 1] } else { digits(answer).filter(|it| it.len() == 1)? };
    Some(seats(hands, got))
}

pub fn showdown(hands: &[Hand], answer: &str) -> Option<Verdict> {
    Some(seats(hands, digits(answer).filter(|seats| !seats.is_empty())?))
}
