//! The `solid` player.

use super::TableStrategy;
use crate::table::{Action, View};

/// Its action, for the seat of `view`, whose turn it is.
pub fn choose(view: &View) -> Action {
    TableStrategy::Call.choose(view)
}
