//! Candidates for the steps that compare hands. The hands are close, so that details decide.

use super::cards::{any_card, card_of, is_ace_low, longest_suit, shape, telling_cards};
use super::{Candidate, one_of};
use crate::cards::{Card, CardSet, Cards, Suit};
use crate::classroom::Request;
use crate::classroom::judge::deciding_place;
use crate::classroom::request::winners;
use crate::eval::{Category, Rules};
use crate::poker::Hand;
use crate::rng::Rng;

/// A card that is not `used`, and is like `model` or has a rank of the `board`.
fn rival(model: Card, board: &Cards, used: &mut CardSet, rng: &mut Rng) -> Card {
    loop {
        let (rank, suit) = (model.rank().index(), one_of(&Suit::ALL, rng));
        let card = match rng.below(8) {
            0 | 1 => card_of(rank, suit),
            2 => card_of(rank + one_of(&[1, 12], rng), suit),
            3 | 4 => card_of(rng.below(13), model.suit()),
            5 => card_of(one_of(board, rng).rank().index(), suit),
            _ => any_card(rng),
        };
        if !used.contains(card) {
            *used |= CardSet::of(card);
            return card;
        }
    }
}

/// What decides between two hands, and what would mislead.
fn note_contest(it: &mut Candidate, winner: &Hand, loser: &Hand) {
    let (kind, other) = (winner.category() as usize, loser.category() as usize);
    if is_ace_low(winner) || is_ace_low(loser) {
        it.note("ace low", &[is_ace_low(winner).into(), (kind == other).into(), kind / 8]);
    }
    let (ours, theirs) = (winner.best(), loser.best());
    if kind != other {
        if kind - other <= 2 {
            it.note("categories", &[kind, other, ours[0].is_lower_than(theirs[0]).into()]);
        }
    } else if let Some(place) = deciding_place(winner, loser) {
        let sum = |cards: &Cards| cards.iter().map(|card| card.rank().index()).sum::<usize>();
        it.note("decided", &[kind, place, (sum(&ours) < sum(&theirs)).into()]);
        if matches!(winner.category(), Category::TwoPair | Category::FullHouse) && place == 0 {
            let parts = |cards: &Cards| cards[0].rank().index() + cards[3].rank().index();
            it.note(
                "both parts",
                &[kind, (parts(&ours).cmp(&parts(&theirs)) as isize + 1) as usize],
            );
        }
        it.note("rank", &[ours[place].rank().index()]);
    }
}

pub fn duel(rng: &mut Rng) -> Option<Candidate> {
    let first = telling_cards(5, rng)?;
    let second = if rng.below(3) == 0 {
        telling_cards(5, rng)?
    } else {
        // The same ranks in other suits, of which up to three then change.
        let (turn, changes) = (1 + rng.below(3), rng.below(4));
        let changed: Vec<_> =
            (0..changes).map(|_| (one_of(&first, rng).rank(), rng.below(13))).collect();
        let twin = |card: Card| {
            let change = changed.iter().find(|(rank, _)| *rank == card.rank());
            let rank = change.map_or(card.rank().index(), |&(_, new)| new);
            card_of(rank, Suit::ALL[(card.suit() as usize + turn) % 4])
        };
        Cards::new(first.iter().map(twin)).ok()?
    };
    let all = first.followed_by(second.iter()).ok()?;
    let hand = |cards| Hand::new(cards, Cards::default(), Rules::French).ok();
    let mut hands = vec![hand(first)?, hand(second)?];
    rng.shuffle(&mut hands);
    let (seats, category) = (winners(&hands), hands[0].category());
    let (winner, loser) = (&hands[seats[0]], &hands[1 - seats[0]]);
    let is_level =
        category == hands[1].category() && winner.best()[0].rank() == loser.best()[0].rank();
    // The exercise does not say which straights of mixed suits are "heart straights".
    if is_level
        && category == Category::Straight
        && all.set().overlaps(CardSet::of_suit(Suit::Hearts))
    {
        return None;
    }
    let kind = winner.category() as usize;
    let mut it = Candidate::new(Request::Duel(hands.clone()), [kind, seats.len()]);
    it.note("seat", &[kind, seats[0], seats.len()]);
    if seats.len() == 1 {
        note_contest(&mut it, winner, loser);
    } else {
        let has_heart = hands.iter().any(|hand| hand.best()[0].suit() == Suit::Hearts);
        it.note("tie", &[kind, deciding_place(winner, loser).unwrap_or(5), has_heart.into()]);
    }
    Some(it)
}

pub fn showdown(rng: &mut Rng) -> Option<Candidate> {
    let mut seven = telling_cards(one_of(&[5, 6, 7, 7], rng), rng)?;
    while seven.len() < 7 {
        seven = seven.followed_by([any_card(rng)]).ok()?;
    }
    let (board, model, mut used) =
        (Cards::from(&seven[..5]), Cards::from(&seven[5..]), seven.set());
    let mut holes = vec![model];
    for _ in 1..one_of(&[2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 6], rng) {
        holes.push(model.iter().map(|card| rival(card, &board, &mut used, rng)).collect());
    }
    rng.shuffle(&mut holes);
    let hand = |hole| Hand::new(hole, board, Rules::Standard).ok();
    let hands = holes.into_iter().map(hand).collect::<Option<Vec<_>>>()?;
    let seats = winners(&hands);
    let (winner, players) = (&hands[seats[0]], hands.len());
    let kind = winner.category() as usize;
    let mut it = Candidate::new(Request::Winners(hands.clone()), [players, kind]);
    if players > 2 {
        let mask = seats.iter().map(|seat| 1 << seat).sum();
        it.note("seats", &[players, if players == 3 { mask } else { seats.len().min(3) }]);
        it.note("last seat", &[seats[seats.len() - 1]]);
        if players == 3 && seats.len() == 1 {
            let losers: Vec<_> =
                hands.iter().map(Hand::strength).filter(|&it| it < winner.strength()).collect();
            it.note("losers", &[seats[0], (losers[0].cmp(&losers[1]) as isize + 1) as usize]);
        }
        return Some(it);
    }
    let loser = &hands[1 - seats[0]];
    // From 0 to 4 the card that decides, 5 for a tie, and 6 where the category decides.
    let is_level = winner.category() == loser.category();
    let place = if is_level { deciding_place(winner, loser).unwrap_or(5) } else { 6 };
    if seats.len() == 1 {
        note_contest(&mut it, winner, loser);
        it.note("seat", &[kind, seats[0], is_level.into()]);
    } else {
        let plays_board = hands.iter().filter(|hand| !hand.best().set().overlaps(hand.own().set()));
        let sixth_differs = unused(winner)[0].rank() != unused(loser)[0].rank();
        it.note("tie", &[kind, (plays_board.count() == 2).into(), sixth_differs.into()]);
    }
    for (hand, other, has_won) in [(winner, loser, 1), (loser, winner, 0)] {
        let Some(extra) = surplus(hand).filter(|_| is_level) else { continue };
        let outcome = if place == 5 { 2 } else { has_won };
        it.note("surplus", &[kind, extra, outcome, (kind != 5 && place >= 3).into()]);
        // Where both hands have one, a poor choice may cost both alike, and not show.
        if surplus(other) == Some(extra) {
            continue;
        }
        if place == 5 {
            it.note("surplus on one side", &[kind, extra]);
        }
        // It wins by its last cards, and would not with the poorer of those that it leaves.
        let last = if hand.category() == Category::FullHouse { 3 } else { 4 };
        let (poorer, theirs) = (unused(hand)[1], other.best()[4]);
        if has_won == 1 && place == last && !theirs.is_lower_than(poorer) {
            it.note("surplus decides", &[kind, extra, poorer.is_lower_than(theirs).into()]);
        }
    }
    Some(it)
}

fn unused(hand: &Hand) -> Cards {
    hand.cards().without(hand.best().set())
}

/// A number for the way in which more cards would serve than the five that count, if they would.
fn surplus(hand: &Hand) -> Option<usize> {
    let (best, left) = (hand.best(), unused(hand));
    let spare = |card: Card| left.iter().any(|other| other.rank() == card.rank());
    let is_spare_pair = left[0].rank() == left[1].rank();
    Some(match hand.category() {
        Category::TwoPair | Category::FourOfAKind if spare(best[4]) => 1,
        Category::TwoPair | Category::FourOfAKind if is_spare_pair => 2,
        Category::FullHouse if shape(hand) != 3211 => shape(hand),
        Category::Flush | Category::StraightFlush if longest_suit(hand).len() > 5 => 1,
        Category::Straight
            if left.iter().any(|it| (it.rank().index() + 1) % 13 == best[4].rank().index()) =>
        {
            1
        }
        Category::Straight if best.iter().any(spare) => 2,
        Category::Straight | Category::Flush | Category::StraightFlush
            if best[0].is_lower_than(left[0]) =>
        {
            3
        }
        _ => return None,
    })
}
