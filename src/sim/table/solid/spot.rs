//! The chips of a decision: the price of a call, and the size of a raise.

use crate::eval::SeatSet;
use crate::table::{Chips, Limit, View};

pub struct Spot {
    pub opponents: SeatSet,
    pub call: Chips,
    /// The share of the pot that a call must win to pay for itself.
    pub price: f32,
    /// What can still be bet after a call, in pots.
    pub depth: f32,
    /// Whether it acts after all others in the rounds to come.
    pub has_position: bool,
    pub is_last_round: bool,
    /// The pot that it can win, after a call.
    pot: Chips,
    /// The most of its total in this round that an opponent can match.
    reach: Chips,
}

/// A raise that it could make.
#[derive(Clone, Copy)]
pub struct Raise {
    pub total: Chips,
    /// The rise, in pots.
    pub size: f32,
}

impl Spot {
    pub fn of(view: &View) -> Self {
        let (betting, seat, setup) = (view.betting(), view.seat(), view.setup());
        let (opponents, call) = (view.live().without(seat), view.options().call);
        let stake = |seat: usize| betting.gathered()[seat] + betting.bets()[seat];
        let matched = (0..setup.seats()).map(|other| stake(other).min(stake(seat) + call));
        let pot = (matched.sum::<Chips>() + betting.dead() + call).max(1);
        let deepest = opponents.iter().map(|other| betting.all_in_total(other)).fold(0, Chips::max);
        let reach = deepest.min(betting.all_in_total(seat));
        let is_before = |other| setup.position(other) < view.position();
        Self {
            opponents,
            call,
            price: call as f32 / pot as f32,
            depth: (reach - betting.level()).max(0) as f32 / pot as f32,
            has_position: !setup.variant().is_stud() && opponents.iter().all(is_before),
            is_last_round: view.steps_to_come().is_empty(),
            pot,
            reach,
        }
    }

    /// A raise by `share` of the pot, or by all that can be matched if little would be left.
    ///
    /// The size never depends on the cards, so it tells nothing.
    pub fn raise(&self, view: &View, share: f64) -> Option<Raise> {
        let ((least, most), usual) = (view.options().raise?, view.pot_raise(share)?);
        let commits = if view.round() == 0 { 0.28 } else { 0.5 };
        let is_committed = usual as f32 >= commits * self.reach as f32;
        let total = if is_committed { self.reach.clamp(least, most) } else { usual };
        let rise = total.min(self.reach) - view.betting().level();
        Some(Raise { total, size: rise as f32 / self.pot as f32 })
    }

    /// The part of its equity that a middling hand keeps, as later bets may drive it out.
    pub fn realised(&self, view: &View) -> f32 {
        let lost = match (view.round(), self.has_position) {
            _ if self.is_last_round => 0.0,
            (0, true) => 0.17,
            (0, false) => 0.26,
            (_, true) => 0.1,
            (_, false) => 0.17,
        };
        let threat = if view.setup().limit() == Limit::Fixed { 0.7 } else { 1.0 };
        1.0 - lost * threat * (self.depth / 1.5).min(1.0)
    }
}
