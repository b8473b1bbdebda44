//! Vectors of 16-bit lanes and of floats, and the choice of their form at run time.
//!
//! A kernel is written once over [`Lanes`]. Everything it calls must be `#[inline(always)]`, and
//! no closure may hold a lane operation: only code inlined into [`Path::run`] is compiled with the
//! processor's features.

mod bytes;
mod floats;
mod lookup;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;
mod portable;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod rows;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod twin;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod unaligned;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub use self::bytes::{ByteKernel, Bytes, entry_of};
pub use self::floats::{Block, FLOATS, Floats};
pub use self::lookup::Lookup;
pub use self::portable::One;
use crate::cards::CardSet;
use crate::error::{Result, quoted, refuse};

/// The most lanes of any path. Buffers are padded to a multiple of it.
pub const MAX_LANES: usize = 64;

/// How many bytes [`Lanes::load_rows`] may read, whatever the width.
pub const ROWS_READ: usize = 7 * MAX_LANES + 64;

/// The bytes that memory delivers at once.
pub const CACHE_LINE: usize = 64;

/// Hints that the cache line at `offset` will soon be read. It may lie past the end.
#[inline(always)]
pub fn prefetch(bytes: &[u8], offset: usize) {
    #[cfg(target_arch = "x86_64")]
    x86::prefetch(bytes.as_ptr().wrapping_add(offset));
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (bytes, offset);
}

/// A vector of `u16`. Arithmetic wraps. A *mask* has lanes of all ones or all zeros.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The number of lanes, which divides [`MAX_LANES`].
    const WIDTH: usize;

    /// Whether [`Self::look_up`] is one instruction. Where it is not, one large table beats several.
    const SHUFFLES: bool = true;

    /// The floats of the same path.
    type Floats: Floats;

    /// `value` in every lane.
    fn splat(value: u16) -> Self;
    /// The first `WIDTH` values.
    fn load(values: &[u16]) -> Self;
    /// The first `WIDTH / 4` words, each as four lanes from its low end.
    fn load_words(words: &[u64]) -> Self;
    /// The first `WIDTH` sets, as their masks of ranks by suit.
    fn load_sets(sets: &[CardSet]) -> [Self; 4];
    /// Writes the first `WIDTH` values.
    fn store(self, values: &mut [u16]);

    /// The mask of equal lanes.
    fn equals(self, other: Self) -> Self;
    /// The mask of greater lanes, read as signed.
    fn exceeds(self, other: Self) -> Self;
    /// The greater of each lane, read as signed.
    fn max(self, other: Self) -> Self;
    /// The lesser of each lane, read as signed.
    fn min(self, other: Self) -> Self;
    /// The high half of each unsigned product.
    fn mul_high(self, other: Self) -> Self;
    /// `table[lane]`, for lanes below 16. `table[0]` must be 0.
    fn look_up(self, table: &[u8; 16]) -> Self;
    /// `1 << lane`, for lanes below 16.
    fn bit(self) -> Self;
    /// The number of bits set in each lane.
    fn count_ones(self) -> Self;
    /// Each lane with its bits in the opposite order.
    fn reverse_bits(self) -> Self;

    /// [`Self::load_sets`] for `WIDTH` rows of up to seven card indexes, at the start of [`ROWS_READ`]
    /// bytes. A row with an index past 51, or with one index twice, gives fewer cards than its `width`.
    #[inline(always)]
    fn load_rows(rows: &[u8], width: usize) -> [Self; 4] {
        let (rows, mut sets) = (&rows[..Self::WIDTH * width], [CardSet::EMPTY; MAX_LANES]);
        for (row, set) in sets[..Self::WIDTH].iter_mut().enumerate() {
            *set = CardSet::of_indexes(&rows[row * width..][..width]);
        }
        Self::load_sets(&sets)
    }

    /// Runs `work` in a function of its own on this path, so that several kernels share its code.
    #[inline(never)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    /// [`Self::mul_high`] by an even `factor`, for lanes below 2¹⁵.
    #[inline(always)]
    fn mul_high_by_even(self, factor: u16) -> Self {
        self.mul_high(Self::splat(factor))
    }

    /// `table[lane % N]`, a lane at a time.
    #[inline(always)]
    fn gather<const N: usize>(self, table: &[u16; N]) -> Self {
        let mut values = [0; MAX_LANES];
        self.store(&mut values);
        for value in &mut values[..Self::WIDTH] {
            *value = table[usize::from(*value) % N];
        }
        Self::load(&values)
    }

    /// `table[lane % 16]`.
    #[inline(always)]
    fn pick(self, table: &Lookup) -> Self {
        self.pick_byte(table) | ((self & Self::splat(15)).look_up(&table.high) << 8)
    }

    /// The same, for a table whose entries are below 256.
    #[inline(always)]
    fn pick_byte(self, table: &Lookup) -> Self {
        (self & Self::splat(15)).look_up(&table.low)
    }

    /// The bits that are not in `other`.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ Self::splat(u16::MAX))
    }

    /// The mask of lanes that are zero.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    /// For a mask: `then` where it is set, else `otherwise`.
    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        (then & self) | otherwise.without(self)
    }

    /// The lowest bit of each lane.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & (Self::splat(0) - self)
    }

    /// Each lane without its lowest bit.
    #[inline(always)]
    fn drop_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    /// Whether any lane is not zero.
    #[inline(always)]
    fn any(self) -> bool {
        let mut values = [0; MAX_LANES];
        self.store(&mut values);
        values[..Self::WIDTH].iter().fold(0, |bits, value| bits | value) != 0
    }

    /// The sum of the lanes.
    #[inline(always)]
    fn sum(self) -> u32 {
        let mut values = [0; MAX_LANES];
        self.store(&mut values);
        values[..Self::WIDTH].iter().map(|&value| u32::from(value)).sum()
    }
}

/// Work that is written once for every width.
pub trait Kernel {
    /// Its result.
    type Output;
    /// Does the work. Implementations are `#[inline(always)]`.
    fn run<L: Lanes>(self) -> Self::Output;
}

/// A form of the lanes that this processor can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(u8);

/// The second AVX-512 is the same path with the later extensions.
const X86_NAMES: [&str; 4] = ["portable", "avx2", "avx512", "avx512"];
const ARM_NAMES: [&str; 2] = ["portable", "neon"];
const NAMES: &[&str] = if cfg!(target_arch = "aarch64") { &ARM_NAMES } else { &X86_NAMES };
const UNCHOSEN: u8 = u8::MAX;
static CHOSEN: AtomicU8 = AtomicU8::new(UNCHOSEN);

impl Path {
    fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if x86::has_avx2() {
            return Self(1 + u8::from(x86::has_avx512()) + u8::from(x86::has_extended_avx512()));
        }
        Self(cfg!(target_arch = "aarch64").into())
    }

    /// Every path that this processor can run, the portable one first.
    pub fn available() -> impl Iterator<Item = Self> {
        (0..=Self::best().0).map(Self)
    }

    /// The path in use: the best, unless [`Self::limit_to`] chose a lower one.
    #[inline]
    pub fn current() -> Self {
        if CHOSEN.load(Relaxed) == UNCHOSEN {
            CHOSEN.store(Self::best().0, Relaxed);
        }
        Self(CHOSEN.load(Relaxed))
    }

    /// Uses no path above the one named. The name of another kind of processor's path limits nothing.
    pub fn limit_to(name: &str) -> Result<()> {
        let level_in = |names: &[&str]| names.iter().rposition(|it| name.eq_ignore_ascii_case(it));
        if level_in(&X86_NAMES).or(level_in(&ARM_NAMES)).is_none() {
            let name = quoted(name);
            refuse!(Invalid, "{name} is not a vector path: use avx512, avx2, neon or portable");
        }
        let level = level_in(NAMES).map_or(u8::MAX, |level| level as u8);
        CHOSEN.store(Self::best().0.min(level), Relaxed);
        Ok(())
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    /// Runs `kernel` on this path.
    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            1 => x86::run_avx2(kernel),
            #[cfg(target_arch = "x86_64")]
            2 => x86::run_avx512(kernel),
            #[cfg(target_arch = "x86_64")]
            3 => x86::run_extended_avx512(kernel),
            #[cfg(target_arch = "aarch64")]
            1 => neon::run(kernel),
            #[cfg(target_arch = "x86_64")]
            _ => x86::run_sse2(kernel),
            #[cfg(not(target_arch = "x86_64"))]
            _ => portable::run(kernel),
        }
    }

    /// The same for a kernel on bytes, which the portable path cannot run.
    #[inline]
    pub fn run_on_bytes<K: ByteKernel>(self, kernel: K) -> Option<K::Output> {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            1 => Some(x86::run_on_avx2_bytes(kernel)),
            #[cfg(target_arch = "x86_64")]
            2 | 3 => Some(x86::run_on_avx512_bytes(kernel)),
            #[cfg(target_arch = "aarch64")]
            1 => Some(neon::run_on_bytes(kernel)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests;
