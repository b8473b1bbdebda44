//! Vectors of 16-bit lanes and of floats, and the choice of their form at run time.
//!
//! A kernel is written once over [`Lanes`]. Everything it calls must be `#[inline(always)]`, and
//! no closure may hold a lane operation: only code inlined into [`Path::run`] is compiled with the
//! processor's features.

mod floats;
mod lookup;
mod portable;
#[cfg(target_arch = "x86_64")]
mod twin;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub use self::floats::{Block, FLOATS, Floats};
pub use self::lookup::Lookup;
pub use self::portable::One;
use crate::cards::CardSet;
use crate::error::{Result, quoted, refuse};

/// The most lanes of any path. Buffers are padded to a multiple of it.
pub const MAX_LANES: usize = 64;

/// How many bytes past its last row [`Lanes::sets_of_rows`] may read.
pub const ROW_SLACK: usize = 64;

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

    /// Turns `WIDTH` rows of `width` card indexes (one to seven) into sets. An index past 51 gives
    /// no card, or one above the ace, and a repeated card may be left out. `rows` must go on for
    /// [`ROW_SLACK`] more bytes.
    fn sets_of_rows(rows: &[u8], width: usize, sets: &mut [CardSet]);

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
const NAMES: [&str; 4] = ["portable", "avx2", "avx512", "avx512"];
const UNCHOSEN: u8 = u8::MAX;
static CHOSEN: AtomicU8 = AtomicU8::new(UNCHOSEN);

impl Path {
    fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if x86::has_avx2() {
            return Self(1 + u8::from(x86::has_avx512()) + u8::from(x86::has_extended_avx512()));
        }
        Self(0)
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

    /// Uses no path above the one named.
    pub fn limit_to(name: &str) -> Result<()> {
        let Some(level) = NAMES.iter().rposition(|known| name.eq_ignore_ascii_case(known)) else {
            refuse!(Invalid, "{} is not a vector path: use avx512, avx2 or portable", quoted(name));
        };
        CHOSEN.store(Self::best().0.min(level as u8), Relaxed);
        Ok(())
    }

    /// `avx512`, `avx2` or `portable`.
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
            _ => portable::run(kernel),
        }
    }
}

#[cfg(test)]
mod tests;
