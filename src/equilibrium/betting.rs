//! The rules of the betting tree: what a player may do, given the sizes.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, quoted, refuse};
use crate::poker::Street;
use crate::table::{Action, Chips};

/// The most sizes for one street.
const MAX_SIZES: usize = 100;

/// The size of a bet or a raise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// A share of the pot after calling.
    Share(f64),
    /// The whole stack.
    AllIn,
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(Action::AllIn) => Ok(Self::AllIn),
            _ => refuse!(
                Parse,
                "a size is a number like 0.5, for half the pot, or 'all-in', not the text {}",
                quoted(text)
            ),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Share(share) => write!(out, "{share:?}"),
            Self::AllIn => out.write_str("'all-in'"),
        }
    }
}

/// Sizes for the flop, the turn and the river.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sizes(pub [Vec<Size>; 3]);

impl Sizes {
    /// The same sizes on every street.
    pub fn everywhere(sizes: Vec<Size>) -> Self {
        Self([sizes.clone(), sizes.clone(), sizes])
    }

    /// Those of `street`.
    pub fn on(&self, street: Street) -> &[Size] {
        &self.0[street as usize - 1]
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.0.iter().any(|sizes| sizes.len() > MAX_SIZES) {
            refuse!(Limit, "a street is limited to {MAX_SIZES} sizes");
        }
        for size in self.0.iter().flatten() {
            if matches!(size, Size::Share(share) if !(share.is_finite() && *share > 0.0)) {
                refuse!(Invalid, "a size is a share of the pot above 0, or 'all-in', not {size}");
            }
        }
        Ok(())
    }
}

/// A player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub street: Street,
    pub player: usize,
    /// What each has put in since the spot began.
    pub put_in: [Chips; 2],
}

impl Turn {
    pub fn faces_bet(&self) -> bool {
        self.put_in[0] != self.put_in[1]
    }
}

/// What an action leads to.
#[derive(Clone, Copy)]
pub enum Outcome {
    Fold,
    /// The street ends, and each has put in so much.
    Closed(Chips),
    /// The other player is to act.
    Turn(Turn),
}

/// What decides the shape of the tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Betting {
    pub pot: Chips,
    pub stack: Chips,
    pub bets: Sizes,
    pub raises: Sizes,
}

/// `share` of `pot`, to the nearest chip and halves up.
fn rounded(share: f64, pot: Chips) -> Chips {
    let chips = share * pot as f64;
    // As floats, 0.35 of 90 falls just short of 31.5.
    (chips + 0.5 + (chips * 1e-15).min(1e-3)).floor() as Chips
}

impl Betting {
    /// The first turn of `street`, unless the players are all in.
    pub fn opening(&self, street: Street, put_in: Chips) -> Option<Turn> {
        (put_in < self.stack).then_some(Turn { street, player: 0, put_in: [put_in; 2] })
    }

    /// What each choice at `turn` leads to: a fold, then a check or a call, then rising bets.
    pub fn outcomes(&self, turn: Turn) -> Vec<Outcome> {
        let (own, other) = (turn.put_in[turn.player], turn.put_in[1 - turn.player]);
        let reply = |total: Chips| {
            let mut put_in = turn.put_in;
            put_in[turn.player] = total;
            Outcome::Turn(Turn { player: 1 - turn.player, put_in, ..turn })
        };
        let (mut outcomes, sizes) = match (turn.faces_bet(), turn.player) {
            (true, _) => (vec![Outcome::Fold, Outcome::Closed(other)], &self.raises),
            (false, 0) => (vec![reply(own)], &self.bets),
            (false, _) => (vec![Outcome::Closed(own)], &self.bets),
        };
        let total = |size: &Size| match *size {
            Size::Share(share) => {
                let more = rounded(share, self.pot + 2 * other).max(other - own).max(1);
                other.saturating_add(more).min(self.stack)
            }
            Size::AllIn => self.stack,
        };
        let mut totals: Vec<_> = sizes.on(turn.street).iter().map(total).collect();
        totals.retain(|&total| total > other);
        totals.sort_unstable();
        totals.dedup();
        outcomes.extend(totals.into_iter().map(reply));
        outcomes
    }
}

impl Outcome {
    /// The action at `turn` that leads here, on a street before which each put in `earlier`.
    pub fn action(self, turn: Turn, earlier: Chips) -> Action {
        match (self, turn.faces_bet()) {
            (Self::Fold, _) => Action::Fold,
            (Self::Closed(_), true) => Action::Call,
            (Self::Turn(next), true) => Action::Raise(next.put_in[turn.player] - earlier),
            (Self::Turn(next), false) if next.faces_bet() => {
                Action::Bet(next.put_in[turn.player] - earlier)
            }
            (_, false) => Action::Check,
        }
    }
}
