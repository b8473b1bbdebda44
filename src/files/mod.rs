//! Text files, read a piece at a time: their lines, the cells of a line, and deals.
//!
//! Lines and cells know nothing of any game. `docs/files.md` states the grammars.

mod cells;
pub mod deals;
mod lines;

pub use cells::{Cells, straight_quotes};
pub use lines::{Lines, MAX_TITLES, at_line, ended_lines, is_note, without_comment};
