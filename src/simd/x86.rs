//! Lanes for AVX2 and AVX-512, from one definition over the two sets of intrinsics.
//!
//! The lane types are private, and reach a kernel only through `run_avx2` and `run_avx512`, which
//! check the processor first. That is what makes each intrinsic below sound to call.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::twin::Twin;
use super::{Kernel, Lanes, ROW_SLACK};
use crate::cards::CardSet;

pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

pub fn has_avx512() -> bool {
    has_avx2() && is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw")
}

pub fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    #[target_feature(enable = "avx2,popcnt")]
    fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Twin<Avx2>>()
    }
    assert!(has_avx2());
    // SAFETY: the processor has the features, as just checked.
    unsafe { run(kernel) }
}

pub fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    #[target_feature(enable = "avx2,popcnt,avx512f,avx512bw")]
    fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx512>()
    }
    assert!(has_avx512());
    // SAFETY: the processor has the features, as just checked.
    unsafe { run(kernel) }
}

/// Calls intrinsics that touch no memory.
macro_rules! intrinsics {
    ($calls:expr) => {
        // SAFETY: a lane type is only used once its features are known to be there.
        unsafe { $calls }
    };
}

/// The vector at the start of `values`.
#[inline(always)]
fn read<V, T>(values: &[T]) -> V {
    assert!(size_of_val(values) >= size_of::<V>());
    // SAFETY: the slice is long enough, and `V` is a vector type, for which all bits are valid.
    unsafe { values.as_ptr().cast::<V>().read_unaligned() }
}

/// Writes a vector at the start of `values`.
#[inline(always)]
fn write<V, T>(vector: V, values: &mut [T]) {
    assert!(size_of_val(values) >= size_of::<V>());
    // SAFETY: the slice is long enough, and `T` is `u16` or `CardSet`, for which all bits are valid.
    unsafe { values.as_mut_ptr().cast::<V>().write_unaligned(vector) }
}

/// A shuffle index that gives zero.
const Z: u8 = 0x80;
const BITS_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
const BIT_IN_BYTE: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
/// Interleaves two sets, so that each suit's two masks fill 32 bits.
const SUITS_SIDE_BY_SIDE: [u8; 16] = [0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15];

/// `PICK[width][card]` widens that card of two neighbouring rows to 64 bits each.
static PICK: [[[u8; 16]; 7]; 8] = {
    let mut picks = [[[Z; 16]; 7]; 8];
    let mut entry = 0;
    while entry < 8 * 7 {
        let (width, card) = (entry / 7, entry % 7);
        picks[width][card][0] = card as u8;
        picks[width][card][8] = (width + card) as u8;
        entry += 1;
    }
    picks
};

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[derive(Clone, Copy)]
struct Avx512(__m512i);

// The few operations whose shape differs between the two.
impl Avx2 {
    /// 16 bytes from each multiple of `stride`.
    #[inline(always)]
    fn from_strided(bytes: &[u8], stride: usize) -> Self {
        let (first, second) = (read(bytes), read(&bytes[stride..]));
        Self(intrinsics!(_mm256_set_m128i(second, first)))
    }

    /// Takes the 32-bit pairs from the order that `load_sets` leaves them in to their own.
    #[inline(always)]
    fn in_order(self) -> Self {
        let from = read(&[0u32, 4, 1, 5, 2, 6, 3, 7]);
        Self(intrinsics!(_mm256_permutevar8x32_epi32(self.0, from)))
    }

    #[inline(always)]
    fn equal_mask(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn greater_mask(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_cmpgt_epi16(self.0, other.0)))
    }
}

impl Avx512 {
    #[inline(always)]
    fn from_strided(bytes: &[u8], stride: usize) -> Self {
        let low = Avx2::from_strided(bytes, stride).0;
        let high = Avx2::from_strided(&bytes[2 * stride..], stride).0;
        Self(intrinsics!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)))
    }

    #[inline(always)]
    fn in_order(self) -> Self {
        let from = read(&[0u32, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15]);
        Self(intrinsics!(_mm512_permutexvar_epi32(from, self.0)))
    }

    #[inline(always)]
    fn equal_mask(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))))
    }

    #[inline(always)]
    fn greater_mask(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_movm_epi16(_mm512_cmpgt_epi16_mask(self.0, other.0))))
    }
}

macro_rules! operator {
    ($name:ident, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(intrinsics!($intrinsic(self.0, other.0)))
            }
        }
    };
    ($name:ident, $operator:ident<u32>, $method:ident, $intrinsic:ident) => {
        impl $operator<u32> for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, count: u32) -> Self {
                Self(intrinsics!($intrinsic(self.0, _mm_cvtsi32_si128(count as i32))))
            }
        }
    };
}

macro_rules! lanes {
    (
        $name:ident, $width:literal,
        $add:ident, $sub:ident, $mul:ident, $mul_high:ident, $max:ident, $min:ident,
        $and:ident, $or:ident, $xor:ident, $shl:ident, $shr:ident, $shl_each_64:ident,
        $splat:ident, $splat_64:ident, $splat_128:ident, $shuffle:ident, $add_bytes:ident,
        $low_32:ident, $high_32:ident, $low_64:ident, $high_64:ident,
    ) => {
        operator!($name, Add, add, $add);
        operator!($name, Sub, sub, $sub);
        operator!($name, Mul, mul, $mul);
        operator!($name, BitAnd, bitand, $and);
        operator!($name, BitOr, bitor, $or);
        operator!($name, BitXor, bitxor, $xor);
        operator!($name, Shl<u32>, shl, $shl);
        operator!($name, Shr<u32>, shr, $shr);

        impl $name {
            /// `bytes` in every 128 bits.
            #[inline(always)]
            fn repeated(bytes: &[u8; 16]) -> Self {
                let bytes = read(bytes);
                Self(intrinsics!($splat_128(bytes)))
            }

            /// For each byte of `indexes`, that byte of the same 128 bits.
            #[inline(always)]
            fn shuffled(self, indexes: Self) -> Self {
                Self(intrinsics!($shuffle(self.0, indexes.0)))
            }
        }

        impl Lanes for $name {
            const WIDTH: usize = $width;

            #[inline(always)]
            fn splat(value: u16) -> Self {
                Self(intrinsics!($splat(value as i16)))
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
                let (sets, quarter) = (&sets[..$width], $width / 4);
                let side_by_side = Self::repeated(&SUITS_SIDE_BY_SIDE);
                let a = Self(read(sets)).shuffled(side_by_side).0;
                let b = Self(read(&sets[quarter..])).shuffled(side_by_side).0;
                let c = Self(read(&sets[2 * quarter..])).shuffled(side_by_side).0;
                let d = Self(read(&sets[3 * quarter..])).shuffled(side_by_side).0;
                intrinsics!({
                    let (black_ab, black_cd) = ($low_32(a, b), $low_32(c, d));
                    let (red_ab, red_cd) = ($high_32(a, b), $high_32(c, d));
                    [
                        Self($low_64(black_ab, black_cd)).in_order(),
                        Self($high_64(black_ab, black_cd)).in_order(),
                        Self($low_64(red_ab, red_cd)).in_order(),
                        Self($high_64(red_ab, red_cd)).in_order(),
                    ]
                })
            }

            #[inline(always)]
            fn store(self, values: &mut [u16]) {
                write(self.0, values);
            }

            #[inline(always)]
            fn sets_of_rows(rows: &[u8], width: usize, sets: &mut [CardSet]) {
                let (rows, sets) = (&rows[..$width * width + ROW_SLACK], &mut sets[..$width]);
                let one = intrinsics!($splat_64(1));
                for first in [0, $width / 4, $width / 2, 3 * $width / 4] {
                    let indexes = Self::from_strided(&rows[first * width..], 2 * width);
                    // Each byte's suit * 16 + rank. From 64 up it stays so, and shifts to nothing.
                    let places = ((indexes << 4) & Self::splat(0x3030))
                        | ((indexes >> 2) & Self::splat(0x0f0f))
                        | (indexes & Self::splat(0xc0c0));
                    let mut set = Self::splat(0);
                    for pick in &PICK[width][..width] {
                        let place = places.shuffled(Self::repeated(pick));
                        set = set | Self(intrinsics!($shl_each_64(one, place.0)));
                    }
                    write(set.0, &mut sets[first..]);
                }
            }

            #[inline(always)]
            fn equals(self, other: Self) -> Self {
                self.equal_mask(other)
            }

            #[inline(always)]
            fn exceeds(self, other: Self) -> Self {
                self.greater_mask(other)
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                Self(intrinsics!($max(self.0, other.0)))
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                Self(intrinsics!($min(self.0, other.0)))
            }

            #[inline(always)]
            fn mul_high(self, other: Self) -> Self {
                Self(intrinsics!($mul_high(self.0, other.0)))
            }

            #[inline(always)]
            fn look_up(self, table: &[u8; 16]) -> Self {
                Self::repeated(table).shuffled(self)
            }

            #[inline(always)]
            fn bit(self) -> Self {
                let for_each_byte = (self * Self::splat(0x0101)) ^ Self::splat(0x0800);
                Self::repeated(&BIT_IN_BYTE).shuffled(for_each_byte)
            }

            #[inline(always)]
            fn count_ones(self) -> Self {
                let nibbles = Self::splat(0x0f0f);
                let by_byte = (self & nibbles).look_up(&BITS_IN_NIBBLE)
                    + ((self >> 4) & nibbles).look_up(&BITS_IN_NIBBLE);
                let ones = Self::splat(0x0101);
                Self(intrinsics!($add_bytes(by_byte.0, ones.0)))
            }
        }
    };
}

lanes! {
    Avx2, 16,
    _mm256_add_epi16, _mm256_sub_epi16, _mm256_mullo_epi16, _mm256_mulhi_epu16,
    _mm256_max_epi16, _mm256_min_epi16,
    _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    _mm256_sll_epi16, _mm256_srl_epi16, _mm256_sllv_epi64,
    _mm256_set1_epi16, _mm256_set1_epi64x, _mm256_broadcastsi128_si256,
    _mm256_shuffle_epi8, _mm256_maddubs_epi16,
    _mm256_unpacklo_epi32, _mm256_unpackhi_epi32, _mm256_unpacklo_epi64, _mm256_unpackhi_epi64,
}

lanes! {
    Avx512, 32,
    _mm512_add_epi16, _mm512_sub_epi16, _mm512_mullo_epi16, _mm512_mulhi_epu16,
    _mm512_max_epi16, _mm512_min_epi16,
    _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512,
    _mm512_sll_epi16, _mm512_srl_epi16, _mm512_sllv_epi64,
    _mm512_set1_epi16, _mm512_set1_epi64, _mm512_broadcast_i32x4,
    _mm512_shuffle_epi8, _mm512_maddubs_epi16,
    _mm512_unpacklo_epi32, _mm512_unpackhi_epi32, _mm512_unpacklo_epi64, _mm512_unpackhi_epi64,
}
