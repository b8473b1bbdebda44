//! Eight lanes in NEON, which every 64-bit Arm processor of these targets has.

mod floats;

use std::arch::aarch64::*;
use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use bytemuck::must_cast;

use super::rows::suits_of_rows;
use super::twin::Twin;
use super::unaligned::{read, write};
use super::{ByteKernel, Bytes, Kernel, Lanes, entry_of};
use crate::cards::CardSet;

/// Calls intrinsics that touch no memory.
macro_rules! intrinsics {
    ($calls:expr) => {
        // SAFETY: this module is only compiled for targets that always have NEON.
        unsafe { $calls }
    };
}
use intrinsics;

pub fn run<K: Kernel>(kernel: K) -> K::Output {
    Neon::out_of_line(
        #[inline(always)]
        || kernel.run::<Twin<Neon>>(),
    )
}

pub fn run_on_bytes<K: ByteKernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

/// For each width and each two cards, where eight rows have the first, and then the second.
static CARDS_OF_ROWS: [[[u8; 16]; 4]; 8] = {
    const GIVES_ZERO: u8 = u8::MAX;
    let (mut places, mut entry) = ([[[GIVES_ZERO; 16]; 4]; 8], 0);
    while entry < 8 * 64 {
        let (width, card, row) = (entry / 64, entry / 8 % 8, entry % 8);
        if card < width {
            places[width][card / 2][card % 2 * 8 + row] = (row * width + card) as u8;
        }
        entry += 1;
    }
    places
};

impl Neon {
    #[inline(always)]
    fn bytes(self) -> uint8x16_t {
        must_cast(self.0)
    }

    #[inline(always)]
    fn signed(self) -> int16x8_t {
        must_cast(self.0)
    }

    /// The even lanes of `self` and then of `other`, and likewise the odd ones.
    #[inline(always)]
    fn unzip(self, other: Self) -> (Self, Self) {
        intrinsics!((Self(vuzp1q_u16(self.0, other.0)), Self(vuzp2q_u16(self.0, other.0))))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl $operator for Neon {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(intrinsics!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

operators!(Add add vaddq_u16, Sub sub vsubq_u16, Mul mul vmulq_u16);
operators!(BitAnd bitand vandq_u16, BitOr bitor vorrq_u16, BitXor bitxor veorq_u16);

impl Shl<u32> for Neon {
    type Output = Self;
    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        Self(intrinsics!(vshlq_u16(self.0, vdupq_n_s16(count as i16))))
    }
}

impl Shr<u32> for Neon {
    type Output = Self;
    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        Self(intrinsics!(vshlq_u16(self.0, vdupq_n_s16(-(count as i16)))))
    }
}

/// A lane's two bytes lie in the two halves of the vector.
impl Bytes for Neon {
    #[inline(always)]
    fn entries_of_rows(rows: &[u8], width: usize) -> [Self; 4] {
        let ([a, b, c, d], places) = (read::<[uint8x16_t; 4], _>(rows), &CARDS_OF_ROWS[width]);
        let mut pairs = [Self::splat(0); 4];
        intrinsics!({
            let first = vdupq_n_u8(entry_of(0));
            let (a, b) = (vqsubq_u8(first, a), vqsubq_u8(first, b));
            let entries = uint8x16x4_t(a, b, vqsubq_u8(first, c), vqsubq_u8(first, d));
            for (pair, places) in pairs.iter_mut().zip(places) {
                pair.0 = must_cast(vqtbl4q_u8(entries, read(places)));
            }
        });
        pairs
    }

    #[inline(always)]
    fn plus_products(self, a: Self, b: Self) -> Self {
        let (a, b) = (a.bytes(), b.bytes());
        Self(intrinsics!(vmlal_high_u8(vmlal_u8(self.0, vget_low_u8(a), vget_low_u8(b)), a, b)))
    }

    #[inline(always)]
    fn columns_of_rows(rows: &[u8], width: usize) -> [Self; 7] {
        let first = Self::entries_of_rows(rows, width);
        let second = Self::entries_of_rows(&rows[8 * width..], width);
        from_fn(|card| {
            let (a, b) = (must_cast(first[card / 2].0), must_cast(second[card / 2].0));
            Self(must_cast(intrinsics!([vzip1q_u64(a, b), vzip2q_u64(a, b)])[card % 2]))
        })
    }

    #[inline(always)]
    fn zip_bytes(self, high: Self) -> [Self; 2] {
        must_cast::<_, [_; 2]>(intrinsics!(vzipq_u8(self.bytes(), high.bytes()))).map(Self)
    }

    #[inline(always)]
    fn min_bytes(self, other: Self) -> Self {
        Self(must_cast(intrinsics!(vminq_u8(self.bytes(), other.bytes()))))
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        Self(must_cast(intrinsics!(vmaxq_u8(self.bytes(), other.bytes()))))
    }

    #[inline(always)]
    fn equal_bytes(self, other: Self) -> Self {
        Self(must_cast(intrinsics!(vceqq_u8(self.bytes(), other.bytes()))))
    }

    #[inline(always)]
    fn upper_bits(self) -> Self {
        Self(must_cast(intrinsics!(vshrq_n_u8::<2>(self.bytes()))))
    }
}

impl Lanes for Neon {
    const WIDTH: usize = 8;
    type Floats = floats::Quarters;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(intrinsics!(vdupq_n_u16(value)))
    }

    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        Self(read(values))
    }

    #[inline(always)]
    fn load_words(words: &[u64]) -> Self {
        Self(read(words))
    }

    #[inline(always)]
    fn load_sets(sets: &[CardSet]) -> [Self; 4] {
        let [a, b, c, d] = read(sets);
        let ((even_ab, odd_ab), (even_cd, odd_cd)) =
            (Self(a).unzip(Self(b)), Self(c).unzip(Self(d)));
        let ((first, third), (second, fourth)) = (even_ab.unzip(even_cd), odd_ab.unzip(odd_cd));
        [first, second, third, fourth]
    }

    #[inline(always)]
    fn load_rows(rows: &[u8], width: usize) -> [Self; 4] {
        suits_of_rows(rows, width)
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        write(self.0, values);
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsics!(vceqq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(intrinsics!(vcgtq_s16(self.signed(), other.signed())))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(must_cast(intrinsics!(vmaxq_s16(self.signed(), other.signed()))))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(must_cast(intrinsics!(vminq_s16(self.signed(), other.signed()))))
    }

    #[inline(always)]
    fn mul_high(self, other: Self) -> Self {
        let low = intrinsics!(vmull_u16(vget_low_u16(self.0), vget_low_u16(other.0)));
        let high = intrinsics!(vmull_high_u16(self.0, other.0));
        Self(must_cast(low)).unzip(Self(must_cast(high))).1
    }

    #[inline(always)]
    fn mul_high_by_even(self, factor: u16) -> Self {
        Self(must_cast(intrinsics!(vqdmulhq_n_s16(self.signed(), (factor / 2) as i16))))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        Self(must_cast(intrinsics!(vqtbl1q_u8(read(table), self.bytes()))))
    }

    #[inline(always)]
    fn bit(self) -> Self {
        Self(intrinsics!(vshlq_u16(vdupq_n_u16(1), self.signed())))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(intrinsics!(vpaddlq_u8(vcntq_u8(self.bytes()))))
    }

    #[inline(always)]
    fn reverse_bits(self) -> Self {
        Self(must_cast(intrinsics!(vrev16q_u8(vrbitq_u8(self.bytes())))))
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        Self(intrinsics!(vbslq_u16(self.0, then.0, otherwise.0)))
    }
}
