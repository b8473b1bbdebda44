//! Sixteen lanes in AVX2.

use std::arch::x86_64::*;

use super::vector::{self, intrinsics, lanes, operator};
use crate::cards::CardSet;
use crate::simd::rows::suits_of_rows;
use crate::simd::unaligned::{read, write};
use crate::simd::{Bytes, Lanes, entry_of};

/// Interleaves two sets, so that each suit's two masks fill 32 bits.
const SUITS_SIDE_BY_SIDE: [u8; 16] = [0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15];

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

impl Avx2 {
    #[inline(always)]
    fn spaced(bytes: &[u8], step: usize) -> Self {
        let (first, second) = (read(bytes), read(&bytes[step..]));
        Self(intrinsics!(_mm256_set_m128i(second, first)))
    }

    /// Takes the 32-bit pairs from the order that `load_sets` leaves them in to their own.
    #[inline(always)]
    fn in_order(self) -> Self {
        let from = read(&[0u32, 4, 1, 5, 2, 6, 3, 7]);
        Self(intrinsics!(_mm256_permutevar8x32_epi32(self.0, from)))
    }
}

lanes! {
    [] Avx2, 16,
    _mm256_add_epi16, _mm256_sub_epi16, _mm256_mullo_epi16, _mm256_mulhi_epu16,
    _mm256_max_epi16, _mm256_min_epi16,
    _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_sll_epi16, _mm256_srl_epi16,
    _mm256_set1_epi16, _mm256_broadcastsi128_si256, _mm256_shuffle_epi8, _mm256_maddubs_epi16,
    _mm256_subs_epu8, _mm256_min_epu8, _mm256_max_epu8, _mm256_cmpeq_epi8,
    _mm256_unpacklo_epi8, _mm256_unpackhi_epi8, _mm256_unpacklo_epi16, _mm256_unpackhi_epi16,
    _mm256_unpacklo_epi32, _mm256_unpackhi_epi32, _mm256_unpacklo_epi64, _mm256_unpackhi_epi64;

    type Floats = super::floats::Halves;

    #[inline(always)]
    fn load_sets(sets: &[CardSet]) -> [Self; 4] {
        let (sets, side_by_side) = (&sets[..16], Self::repeated(&SUITS_SIDE_BY_SIDE));
        let [a, b, c, d] = Self::transposed([
            Self(read(sets)).shuffled(side_by_side),
            Self(read(&sets[4..])).shuffled(side_by_side),
            Self(read(&sets[8..])).shuffled(side_by_side),
            Self(read(&sets[12..])).shuffled(side_by_side),
        ]);
        [a.in_order(), b.in_order(), c.in_order(), d.in_order()]
    }

    #[inline(always)]
    fn load_rows(rows: &[u8], width: usize) -> [Self; 4] {
        suits_of_rows(rows, width)
    }

    #[inline(always)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        super::with_avx2(work)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(intrinsics!(_mm256_cmpgt_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.count_ones_by_nibble()
    }

    #[inline(always)]
    fn reverse_bits(self) -> Self {
        self.reverse_bits_by_nibble()
    }
}
