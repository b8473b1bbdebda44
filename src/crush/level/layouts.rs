//! The layouts that levels are compiled for.
//!
//! Code for a large one is huge, and few levels have a side over 16. So those share one layout,
//! which is compiled for no particular processor.

use crate::crush::packed;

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

/// [`packed::accelerated`], unless the layout is the large one.
#[inline(always)]
pub fn accelerated<const W: usize, R>(work: impl FnOnce() -> R) -> R {
    if const { W > 4 } { work() } else { packed::accelerated(work) }
}
