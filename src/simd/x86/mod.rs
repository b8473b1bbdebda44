//! The entries to the x86 forms of the lanes.
//!
//! The lane types are private, and reach a kernel only through the `run` functions here, which
//! check the processor first. That is what makes each intrinsic in this module sound to call.

mod avx2;
mod avx512;
mod floats;
mod sse2;
mod vector;

use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

use self::avx2::Avx2;
use self::avx512::Avx512;
use super::twin::Twin;
use super::{ByteKernel, Kernel};

macro_rules! entry {
    ($has:ident, $with:ident, $run:ident, $lanes:ty, $($feature:tt)*) => {
        #[inline]
        pub fn $has() -> bool {
            true $(&& is_x86_feature_detected!($feature))*
        }

        #[inline(always)]
        fn $with<R>(work: impl FnOnce() -> R) -> R {
            #[inline(never)]
            $(#[target_feature(enable = $feature)])*
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            assert!($has());
            // SAFETY: the processor has the features, as just checked.
            unsafe { enabled(work) }
        }

        pub fn $run<K: Kernel>(kernel: K) -> K::Output {
            $with(
                #[inline(always)]
                || kernel.run::<Twin<$lanes>>(),
            )
        }
    };
}

entry!(has_avx2, with_avx2, run_avx2, Avx2, "popcnt" "avx2");
entry!(has_avx512, with_avx512, run_avx512, Avx512<false>, "popcnt" "avx2" "avx512f" "avx512bw");
entry!(
    has_extended_avx512, with_extended_avx512, run_extended_avx512, Avx512<true>,
    "popcnt" "avx2" "avx512f" "avx512bw" "avx512vbmi" "avx512bitalg" "gfni"
);

pub fn run_on_avx2_bytes<K: ByteKernel>(kernel: K) -> K::Output {
    with_avx2(
        #[inline(always)]
        || kernel.run::<Avx2>(),
    )
}

pub fn run_on_avx512_bytes<K: ByteKernel>(kernel: K) -> K::Output {
    with_avx512(
        #[inline(always)]
        || kernel.run::<Avx512<false>>(),
    )
}

#[inline(never)]
pub fn run_sse2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<sse2::Sse2>()
}

#[inline(always)]
pub fn prefetch(address: *const u8) {
    // SAFETY: every x86-64 processor has the instruction, which faults on no address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}
