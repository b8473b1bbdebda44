//! Hand histories: one record for every format, its audit, its luck, and the ledger of many.
//!
//! A `Splitter` cuts text into hands. A reader for PHH, or for the rooms' text, makes each a
//! [`Record`]. A [`Replay`] follows a record on the table's [`crate::table::Betting`], which checks
//! nothing, so a hand that breaks the rules can be read, and [`History::check`] says how it does.
//!
//! ```
//! use pokercrush::history::Splitter;
//!
//! let text = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n\
//!             starting_stacks = [9, 9]\nactions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']";
//! let mut splitter = Splitter::default();
//! let mut passages = splitter.read(text);
//! passages.extend(splitter.finish());
//! assert_eq!(passages[0].history()?.net(0), 1);
//! # Ok::<(), pokercrush::error::Error>(())
//! ```

mod audit;
mod faces;
mod from_table;
mod habits;
mod hand;
mod ledger;
mod luck;
mod money;
mod payouts;
mod phh;
mod record;
mod replay;
mod rooms;
mod search;
mod split;
mod strays;
mod time;

pub use faces::Faces;
pub use hand::History;
pub use ledger::{Ledger, Row};
pub use money::{MAX_DECIMALS, Money};
pub use record::{Deed, Event, Record, Seat};
pub use replay::Replay;
pub use split::{Passage, Splitter};
pub use time::Time;
