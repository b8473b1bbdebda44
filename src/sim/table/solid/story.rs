//! What the log says about each seat's hand.
//!
//! A hand's *place* is the share of its holder's range that is better: 0 is the best. A *width* is
//! the place down to which a sensible player takes an action.

use crate::eval::SeatSet;
use crate::table::{Forced, Kind, Limit, MAX_SEATS, State};

/// How likely an action is, by the place of the hand.
#[derive(Clone, Copy)]
pub struct Likelihood {
    width: f32,
    /// The width of the hands that would rather have raised, and how often they would.
    rather: (f32, f32),
    /// The chance with any hand: the bluffs and the loose calls.
    anyway: f32,
    /// The chance for a player who does not look at the cards.
    pub wild: f32,
}

/// Falls from 1 to 0 as `place` passes `width`, since nobody's ranges have sharp edges.
#[inline]
fn within(place: f32, width: f32) -> f32 {
    let (place, width) = (place * place, width * width);
    width * width / (width * width + place * place)
}

impl Likelihood {
    #[inline]
    pub fn at(&self, place: f32) -> f32 {
        let played = self.anyway + (1.0 - self.anyway) * within(place, self.width);
        played * (1.0 - self.rather.1 * within(place, self.rather.0))
    }

    fn raise(width: f32, bluffs_per_hand: f32, size: f32) -> Self {
        // To pay off a huge bet costs much, so it takes more to believe that one is wild.
        let wild = (1.0 / size).clamp(0.25, 1.0);
        Self { width, rather: (1.0, 0.0), anyway: width * bluffs_per_hand, wild }
    }

    fn call(width: f32, raised: f32) -> Self {
        Self { width, rather: (raised, 0.5), anyway: 0.1, wild: 0.3 }
    }

    fn check(bet: f32) -> Self {
        Self { width: 1.0, rather: (bet, 0.6), anyway: 1.0, wild: 0.15 }
    }
}

#[derive(Clone, Copy)]
pub enum Deed {
    Bet(Likelihood),
    /// Of so many cards.
    Draw(usize),
}

pub struct Clue {
    pub seat: usize,
    pub round: usize,
    pub deed: Deed,
}

#[derive(Default)]
pub struct Story {
    pub clues: Vec<Clue>,
    /// The seats that have put chips in by choice.
    pub entered: SeatSet,
    /// The seats that raised in the first round.
    pub raisers: SeatSet,
    /// The bets and raises of this round, apart from forced ones.
    pub raises: usize,
    /// What the last of them risked, as a share of the pot before it.
    pub risk: f32,
}

/// A raise of many pots needs a better hand.
fn narrowing(size: f32) -> f32 {
    (2.0 / size).sqrt().clamp(0.25, 1.0)
}

/// The width of a hand's first raise, by `size` pots, where antes make the pot `richness` times
/// what blinds would.
pub fn opening_width(opponents: usize, is_limped: bool, richness: f32, size: f32) -> f32 {
    let width = 0.9 / opponents as f32 * narrowing(size);
    if is_limped { width.min(0.4) } else { (width * richness.clamp(1.0, 2.0).sqrt()).min(0.85) }
}

/// The width of the good hands in a later bet of `size` pots.
fn value_width(opponents: usize, size: f32) -> f32 {
    (0.42 / (1.0 + 0.6 * size)).max(0.1) / (opponents as f32).sqrt()
}

impl Story {
    pub fn of(state: &State) -> Self {
        let (setup, mut story) = (state.setup(), Self::default());
        let (mut stacks, mut bets, mut pot) = ([0; MAX_SEATS], [0; MAX_SEATS], 0);
        for Forced { seat, ante, blind } in setup.forced() {
            (stacks[seat], bets[seat]) = (setup.stack(seat) - ante - blind, blind);
            pot += ante + blind;
        }
        let mut level = bets.into_iter().fold(0, i64::max);
        let (steps, mut live) = (setup.variant().steps(), SeatSet::first(setup.seats()));
        let reraised = if setup.limit() == Limit::Fixed { 0.45 } else { 0.3 };
        let (mut round, mut last_width) = (0, 1.0f32);
        for entry in state.log() {
            while steps[round].street != entry.street {
                (round, level, bets, story.raises) = (round + 1, 0, [0; MAX_SEATS], 0);
            }
            let (seat, opponents) = (usize::from(entry.seat), live.len() - 1);
            let price = entry.paid as f32 / (pot + entry.paid) as f32;
            let likelihood = match entry.kind {
                Kind::Fold | Kind::BringIn | Kind::Discard => None,
                Kind::Check => Some(Likelihood::check(value_width(opponents, 0.5))),
                Kind::Call if round > 0 => Some(Likelihood::call(1.05 - 1.3 * price, 0.1)),
                Kind::Call if story.raises == 0 => Some(Likelihood::call(0.6, 0.15)),
                Kind::Call => {
                    let width = (0.25 * last_width.sqrt() / price).min(0.9);
                    Some(Likelihood::call(width, last_width * reraised))
                }
                Kind::Bet | Kind::Raise => {
                    // Chips that nobody can match say nothing.
                    let reach = live.without(seat).iter().map(|other| bets[other] + stacks[other]);
                    let total = entry.total.min(reach.fold(level, i64::max));
                    let size = (total - level) as f32 / (pot + level - bets[seat]) as f32;
                    story.risk = (total - bets[seat]) as f32 / pot as f32;
                    story.raises += 1;
                    story.raisers =
                        if round == 0 { story.raisers.with(seat) } else { story.raisers };
                    let bluffs = size / (1.0 + size);
                    Some(match (round, story.raises) {
                        (0, 1) => {
                            let richness = pot as f32 / (1.5 * level.max(1) as f32);
                            let is_limped = !story.entered.is_empty();
                            last_width = opening_width(opponents, is_limped, richness, size);
                            Likelihood::raise(last_width, 0.1, size)
                        }
                        (0, _) => {
                            last_width = (last_width * reraised * narrowing(size).sqrt()).max(0.03);
                            Likelihood::raise(last_width, 0.1, size)
                        }
                        (_, 1) => Likelihood::raise(value_width(opponents, size), bluffs, size),
                        _ => Likelihood::raise(
                            0.5 * value_width(opponents, size),
                            0.5 * bluffs,
                            size,
                        ),
                    })
                }
            };
            let draw = (entry.kind == Kind::Discard).then_some(Deed::Draw(entry.thrown.into()));
            story.clues.extend(likelihood.map(Deed::Bet).or(draw).map(|deed| Clue {
                seat,
                round,
                deed,
            }));
            match entry.kind {
                Kind::Fold => live = live.without(seat),
                Kind::Call | Kind::Bet | Kind::Raise => story.entered = story.entered.with(seat),
                _ => {}
            }
            (stacks[seat], bets[seat]) = (stacks[seat] - entry.paid, bets[seat] + entry.paid);
            (pot, level) = (pot + entry.paid, level.max(bets[seat]));
        }
        if round < state.round() {
            story.raises = 0;
        }
        story
    }

    /// What `seat` did in `round`.
    pub fn deeds(&self, seat: usize, round: usize) -> impl Iterator<Item = Deed> {
        let is_wanted = move |clue: &&Clue| (clue.seat, clue.round) == (seat, round);
        self.clues.iter().filter(is_wanted).map(|clue| clue.deed)
    }
}
