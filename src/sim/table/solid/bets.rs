//! Whether to fold, call or raise.

use super::chance::happens;
use super::range::Reader;
use super::reason::Reason;
use super::showdowns::Showdowns;
use super::spot::{Raise, Spot};
use super::starts::Starts;
use super::story::opening_width;
use crate::eval::SeatSet;
use crate::rng::Rng;
use crate::table::{Action, Limit, View};

/// How many showdowns measure the equity: more where a mistake costs many big blinds.
const DEALS: [usize; 2] = [200, 800];
const COSTLY_BLINDS: i64 = 15;
/// The part of the minimum defence that it keeps up where its equity alone would fold.
const DEFENCE: f32 = 0.85;

type Choice = (Action, Reason);

pub fn decide(view: &View, rng: &mut Rng) -> Choice {
    let (reader, spot) = (Reader::new(view), Spot::of(view));
    let is_opening = view.round() == 0 && reader.story.raises == 0;
    let is_stud = view.setup().variant().is_stud();
    if is_opening
        && let Some(choice) =
            if is_stud { open_stud(&reader, &spot, rng) } else { open(&reader, &spot) }
    {
        return choice;
    }
    let contesting = contesting(&reader, &spot);
    let deals = DEALS[usize::from(spot.call / view.setup().big_blind() >= COSTLY_BLINDS)];
    let showdowns = Showdowns::deal(&reader, contesting, deals, rng);
    let share = match (view.round(), reader.story.raises) {
        (0, 1) => 1.0,
        _ => 0.7,
    };
    let undecided = spot.opponents.len() - contesting.len();
    spot.raise(view, share)
        .filter(|_| !is_opening)
        .and_then(|raise| attack(&reader, &spot, &showdowns, raise, undecided, rng))
        .unwrap_or_else(|| answer(&reader, &spot, showdowns.equity(), undecided, rng))
}

fn raising(view: &View, raise: Raise) -> Action {
    if view.betting().is_unopened() { Action::Bet(raise.total) } else { Action::Raise(raise.total) }
}

/// The opponents that it expects to meet. In the first round most who have yet to speak will fold.
fn contesting(reader: &Reader, spot: &Spot) -> SeatSet {
    let betting = reader.view.betting();
    let is_in = |&seat: &usize| {
        reader.view.round() > 0 || reader.story.entered.contains(seat) || betting.to_call(seat) == 0
    };
    let seats = spot.opponents.iter().filter(is_in).fold(SeatSet(0), SeatSet::with);
    if seats.is_empty() { spot.opponents } else { seats }
}

/// Before any raise, it goes by the rank of its starting hand. `None` leaves a limp to the price.
fn open(reader: &Reader, spot: &Spot) -> Option<Choice> {
    let (view, is_limped) = (reader.view, !reader.story.entered.is_empty());
    let raise = spot.raise(view, if is_limped { 1.0 } else { 0.75 })?;
    let betting = view.betting();
    let richness = betting.pot() as f32 / (1.5 * betting.level().max(1) as f32);
    let mut width = opening_width(spot.opponents.len(), is_limped, richness, raise.size);
    if spot.opponents.len() == 1 && !spot.has_position {
        width *= 0.7;
    }
    let place = Starts::of(view.setup()).place(view.cards().set());
    if place <= width {
        Some((raising(view, raise), Reason::Open { place, width }))
    } else if spot.call == 0 {
        Some((Action::Check, Reason::FreeStart { width }))
    } else {
        let is_cheap = is_limped || spot.price < 0.3;
        (!is_cheap).then_some((Action::Fold, Reason::WeakStart { width }))
    }
}

/// In stud the cards that show matter, so it compares its equity with an even share of the pot.
fn open_stud(reader: &Reader, spot: &Spot, rng: &mut Rng) -> Option<Choice> {
    let (view, players) = (reader.view, spot.opponents.len() as f32 + 1.0);
    let equity = Showdowns::deal(reader, spot.opponents, DEALS[0], rng).equity();
    let (even, needed) = (1.0 / players, (0.9 + 0.06 * players).min(1.25) / players);
    match spot.raise(view, 0.75) {
        Some(raise) if equity >= needed => {
            Some((raising(view, raise), Reason::Ahead { equity, even }))
        }
        _ if !view.options().can_fold => Some((Action::Call, Reason::BringIn { equity })),
        Some(_) if spot.call > 0 && players > 2.0 && equity < even => {
            Some((Action::Fold, Reason::Behind { equity, even }))
        }
        _ => None,
    }
}

/// A bet or a raise: for value if it is ahead of the hands that would call, or at times as a bluff.
fn attack(
    reader: &Reader,
    spot: &Spot,
    showdowns: &Showdowns,
    raise: Raise,
    undecided: usize,
    rng: &mut Rng,
) -> Option<Choice> {
    let (view, raises) = (reader.view, reader.story.raises);
    let opponents = (spot.opponents.len() - undecided) as f32;
    let calling = (1.0 / (1.0 + raise.size)).max(0.2);
    let (equity, called) = (showdowns.equity(), showdowns.equity_against(calling));
    // Several callers pay several times, but a raise also opens the way to another.
    let even = 0.25 + 0.5 / (1.0 + opponents);
    let caution = match (view.round(), raises) {
        (0, _) => 0.02 + 0.01 * undecided as f32,
        (_, 0) if spot.is_last_round => 0.03,
        (_, 0) => -0.02,
        _ => 0.1,
    };
    if called >= even + caution {
        // Now and then it checks a good hand to those behind, so that its checks are not all weak.
        let can_trap = raises == 0 && !spot.is_last_round && view.betting().waiting().has_several();
        return Some(match can_trap && happens(0.15, rng) {
            true => (Action::Check, Reason::Trap { equity }),
            false => (raising(view, raise), Reason::Value { equity, called }),
        });
    }
    let can_all_fold = (spot.opponents & view.betting().able()) == spot.opponents;
    let chance = match (raises, spot.is_last_round) {
        _ if !can_all_fold || raise.size > 1.5 => 0.0,
        // A hand that may win a showdown has no need to bluff.
        (0, true) if equity < 0.25 => 0.9 * raise.size / (1.0 + raise.size),
        (0, false) if equity < 0.5 => 0.15 + 0.9 * called,
        (1, false) if called > 0.3 && raise.size < spot.depth / 3.0 => 0.08,
        _ => 0.0,
    };
    let is_cheap_to_call = view.setup().limit() == Limit::Fixed && !spot.is_last_round;
    let chance = chance / (opponents * opponents) * if is_cheap_to_call { 0.5 } else { 1.0 };
    let reason =
        if spot.is_last_round { Reason::Bluff { equity } } else { Reason::SemiBluff { equity } };
    happens(chance, rng).then_some((raising(view, raise), reason))
}

/// A check, a call or a fold.
fn answer(reader: &Reader, spot: &Spot, equity: f32, undecided: usize, rng: &mut Rng) -> Choice {
    let (view, price) = (reader.view, spot.price);
    if spot.call == 0 {
        return (Action::Check, Reason::Check { equity });
    }
    // Those who have yet to answer may raise, or call with better.
    let needed = price / spot.realised(view) * (1.0 + 0.035 * undecided.min(6) as f32);
    if equity >= needed {
        return (Action::Call, Reason::Call { equity, price });
    }
    // Folding more than this would let a bet with any cards show a profit.
    let defended = DEFENCE / (1.0 + reader.story.risk) / spot.opponents.len() as f32;
    let has_a_stake = view.round() > 0 || reader.story.entered.contains(view.seat());
    if has_a_stake
        && reader.story.raises > 0
        && equity >= 0.7 * price
        && reader.own_place(rng) < defended
    {
        return (Action::Call, Reason::Defend { equity, price });
    }
    (Action::Fold, Reason::Fold { equity, price })
}
