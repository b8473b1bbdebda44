//! The layouts that levels are compiled for.
//!
//! Code for a large one is huge, and few levels have a side over 16. So those share one layout.

/// Calls `function::<W, S>` with the smallest of them that holds a shape.
macro_rules! by_layout {
    ($shape:expr, $function:ident($($argument:expr),*)) => {
        match $shape.rows().max($shape.cols()) {
            ..=8 => $function::<1, 8>($($argument),*),
            9..=16 => $function::<4, 16>($($argument),*),
            _ => $function::<64, 64>($($argument),*),
        }
    };
}
pub(super) use by_layout;
