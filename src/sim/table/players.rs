//! The built-in players. Each chooses from its view alone, so the same view gives the same action.

use super::solid;
use crate::error::{Result, refuse};
use crate::rng::Rng;
use crate::sim::BuiltIn;
use crate::table::{Action, Chips, Few, View};

/// A built-in player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStrategy {
    /// Folds, calls or raises any amount, with equal chances, but never folds when a check is free.
    Random,
    /// Checks or calls, and stands pat.
    Call,
    /// Raises the pot whenever it may, and otherwise plays as `Call` does.
    Maniac,
    /// Weighs position, equity and pot odds.
    Solid,
}

impl BuiltIn for TableStrategy {
    const GAME: &str = "table";
    const ALL: &[(&str, Self)] = &[
        ("random", Self::Random),
        ("call", Self::Call),
        ("maniac", Self::Maniac),
        ("solid", Self::Solid),
    ];
}

impl TableStrategy {
    /// Its action, for the seat of `view`, whose turn it must be.
    #[inline]
    pub fn choose(self, view: &View) -> Action {
        match self {
            Self::Random => random(view),
            Self::Solid => solid::choose(view),
            Self::Call | Self::Maniac if view.is_drawing() => Action::Discard(Few::default()),
            Self::Call => Action::Call,
            Self::Maniac => view.pot_raise(1.0).map_or(Action::Call, Action::Raise),
        }
    }

    /// Refuses a `view` whose seat has nothing to choose.
    pub fn check_turn(view: &View) -> Result<()> {
        match view.turn() {
            Some(turn) if turn == view.seat() => Ok(()),
            Some(turn) => refuse!(
                IllegalMove,
                "this is the view of seat {}, and it is the turn of seat {turn}: use \
                 table.view(table.turn)",
                view.seat()
            ),
            None => refuse!(IllegalMove, "the hand is over, so there is nothing to choose"),
        }
    }
}

fn random(view: &View) -> Action {
    let (options, mut rng) = (view.options(), Rng::new(view.noise()));
    if let Some(most) = options.max_discard {
        let (mut cards, count) = (view.cards().to_vec(), rng.below(most + 1));
        rng.shuffle_front(&mut cards, count);
        return Action::Discard(cards.into_iter().take(count).collect());
    }
    let folds = usize::from(options.can_fold && options.call > 0);
    match (rng.below(1 + folds + usize::from(options.raise.is_some())), options.raise) {
        (0, _) => Action::Call,
        (1, Some((least, most))) => {
            Action::Raise(least + rng.below((most - least + 1) as usize) as Chips)
        }
        _ => Action::Fold,
    }
}
