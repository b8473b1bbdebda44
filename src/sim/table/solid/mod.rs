//! The `solid` player. It has no memory: all that it does follows from one view.
//!
//! The log becomes a [`story`], which narrows each opponent's [`range`]. Sampled [`showdowns`]
//! against those give an equity, by which it chooses its [`bets`] and its [`draws`].

mod bets;
mod chance;
mod draws;
mod keeping;
mod outlook;
mod range;
mod reason;
mod showdowns;
mod spot;
mod starts;
mod story;

use super::TableStrategy;
use crate::language::Message;
use crate::rng::Rng;
use crate::table::{Action, View};
use reason::Reason;

/// Its action, for the seat of `view`, whose turn it is.
pub fn choose(view: &View) -> Action {
    decide(view).0
}

fn decide(view: &View) -> (Action, Reason) {
    let rng = &mut Rng::new(view.noise());
    if view.is_drawing() { draws::decide(view, rng) } else { bets::decide(view, rng) }
}

impl TableStrategy {
    /// What `solid` does with `view`, whose turn it must be, and its reason in a sentence.
    pub fn advice(view: &View) -> (Action, Message) {
        let (action, reason) = decide(view);
        (action, reason.message())
    }
}

#[cfg(test)]
mod tests;
