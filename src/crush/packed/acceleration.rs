//! Where the code for bitboards is compiled a second time, for AVX2 and the bit instructions.
//!
//! Only what is inlined into such a function gains, which is why so much is `#[inline(always)]`. A
//! small board lives in registers, so a whole search is one function. On a large board each operation
//! is hundreds of instructions, and their copies would double the time of a build. So there each
//! [`step`] is a function of its own.

/// Runs a loop over boards of `W` words.
#[inline(always)]
pub fn accelerated<const W: usize, R>(work: impl FnOnce() -> R) -> R {
    if const { W > 4 } { work() } else { with_best_instructions(work) }
}

/// The body of an operation on a whole board of `W` words.
macro_rules! step {
    ($body:block) => {
        if const { W > 4 } {
            $crate::crush::packed::with_best_instructions(
                #[inline(always)]
                || $body,
            )
        } else {
            $body
        }
    };
}
pub(in crate::crush) use step;

/// Calls whichever form of `work` suits the processor.
#[inline(always)]
#[allow(unsafe_code)]
pub fn with_best_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if may_use_avx2() {
            // SAFETY: the processor has each feature that `with_avx2` enables.
            return unsafe { with_avx2(work) };
        }
    }
    #[inline(never)]
    fn plainly<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    plainly(work)
}

#[cfg(target_arch = "x86_64")]
#[inline]
fn may_use_avx2() -> bool {
    crate::simd::Path::current().name() != "portable"
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}
