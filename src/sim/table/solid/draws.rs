//! Which cards to throw.

use super::chance::pick;
use super::keeping::{keep, resized};
use super::outlook::{Strengths, quarters};
use super::range::Reader;
use super::reason::Reason;
use super::showdowns::Showdowns;
use crate::cards::CardSet;
use crate::rng::Rng;
use crate::table::{Action, View};

const DEALS: usize = 256;
/// By how much another draw must beat the usual one: more than the sample's noise.
const CLEARLY: f32 = 0.06;

pub fn decide(view: &View, rng: &mut Rng) -> (Action, Reason) {
    let (rules, hand) = (view.setup().rules(), view.cards().set());
    let (most, draws) = (view.options().max_discard.unwrap_or(0), view.steps_to_come().len() + 1);
    let usual = keep(rules, hand, draws);
    let mut kept = resized(rules, hand, usual, usual.len().max(hand.len() - most));
    let reader = Reader::new(view);
    let showdowns = Showdowns::deal(&reader, view.live().without(view.seat()), DEALS, rng);
    let mut equity = showdowns.equity();
    if draws == 1 {
        (kept, equity) = last_draw(&reader, &showdowns.hands[1..], kept, most, rng);
    }
    let thrown = view.cards().without(kept);
    (
        Action::Discard(thrown),
        Reason::Draw { kept: view.cards().without(thrown.set()), thrown, equity },
    )
}

/// Tries every draw against what the `opponents` end with, so that it stands pat on a rough hand
/// when they draw, and breaks it when they do not.
fn last_draw(
    reader: &Reader,
    opponents: &[Strengths],
    usual: CardSet,
    most: usize,
    rng: &mut Rng,
) -> (CardSet, f32) {
    let (rules, hand) = (reader.view.setup().rules(), reader.view.cards().set());
    let best_at = |deal: usize| {
        let pairs = opponents.iter().map(|it| (it.highs[deal], it.lows[deal]));
        pairs.fold((0, 0), |best, it| (it.0.max(best.0), it.1.max(best.1)))
    };
    let to_beat: Vec<_> = (0..DEALS).map(best_at).collect();
    let (mut drawn, mut own) = ([CardSet::EMPTY; DEALS], Strengths::new(rules, DEALS));
    let mut best = (usual, 0.0, 0.0);
    for count in 0..=most {
        let mut try_keeping = |kept: CardSet| {
            own.rank(&drawn, &[kept]);
            let deals = own.highs.iter().zip(&own.lows).zip(&to_beat);
            let won: u16 = deals.map(|((&high, &low), &other)| quarters((high, low), other)).sum();
            let equity = f32::from(won) / (4 * DEALS) as f32;
            let merit = equity + if kept == usual { CLEARLY } else { 0.0 };
            best = if merit > best.2 { (kept, equity, merit) } else { best };
        };
        hand.for_each_subset(hand.len() - count, &mut try_keeping);
        drawn.iter_mut().for_each(|cards| *cards |= pick(reader.unseen - *cards, 1, rng));
    }
    (best.0, best.1)
}
