//! The rules on bit planes, for games, searches and environments.
//!
//! Everything here is generic over the layout `<W, S>`: `W` words, with `S` bits for each column.

mod bits;
mod board;
mod swaps;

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

/// Runs `work` compiled for AVX2 and the bit instructions, where the processor has them. Only
/// what is inlined into `work` gains, which is why so much here is `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if crate::simd::Path::current().name() != "portable"
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has each feature that `with_avx2` enables.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
