//! The rules on bitboards, for games, searches and environments.
//!
//! Everything here is generic over the layout `<W, S>`: `W` words, with `S` bits for each column.

mod acceleration;
mod bits;
mod board;
mod swaps;

pub(super) use acceleration::step;
pub use acceleration::{accelerated, with_best_instructions};
pub use bits::Bits;
pub use board::{Board, write_rows};
pub use swaps::{Gaps, Swap, SwapIter, Swaps};

/// Calls `function::<W, S>` with the smallest layout that holds a shape.
macro_rules! by_layout {
    ($shape:expr, $function:ident($($argument:expr),*)) => {
        match $shape.rows().max($shape.cols()) {
            ..=8 => $function::<1, 8>($($argument),*),
            9..=16 => $function::<4, 16>($($argument),*),
            17..=32 => $function::<16, 32>($($argument),*),
            _ => $function::<64, 64>($($argument),*),
        }
    };
}
pub(super) use by_layout;
