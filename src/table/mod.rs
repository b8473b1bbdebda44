//! Poker with betting: one state machine, with the variants as data. It holds no strategy.
//!
//! [`Betting`] moves chips and knows no card. [`State`] adds all else that everyone may see.
//! A [`Table`] is a state and a dealer, who alone holds the hidden cards.
//!
//! ```
//! use pokercrush::table::{Action, Setup, Table, Terms};
//!
//! let mut table = Table::new(Setup::new(Terms::default())?.into(), 1)?;
//! table.act(Action::Raise(6))?;
//! while !table.is_over() {
//!     table.act(Action::Fold)?;
//! }
//! assert_eq!(table.payoffs()?, [-1, -2, 3, 0, 0, 0]);
//! # Ok::<(), pokercrush::error::Error>(())
//! ```

mod action;
mod betting;
mod dealer;
mod ending;
mod few;
mod game;
mod pots;
mod refusal;
mod sample;
mod saved;
mod seats;
mod series;
mod setup;
pub(crate) mod showing;
mod state;
mod text;
mod variant;
mod view;

pub use action::{Action, Entry, Kind};
pub use betting::{Betting, Closed};
pub use dealer::{Draw, Stacked};
pub use ending::CalledDown;
pub use few::Few;
pub use game::Table;
pub use pots::Pot;
pub use series::Series;
pub use setup::{Amounts, Forced, Setup, Terms, check_amounts, listed_big_blind};
pub use state::{Options, State};
pub use variant::{Limit, Step, Street, Variant};
pub use view::{OwnedView, View};

/// A number of chips, or a gain of so many.
pub type Chips = i64;

/// The largest stack.
pub const MAX_STACK: Chips = 1_000_000_000_000_000;

/// The most actions in a hand.
pub const MAX_ACTIONS: usize = 10_000;

/// The most seats: as many as a deck serves in Hold'em.
pub const MAX_SEATS: usize = 23;
