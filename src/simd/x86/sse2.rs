//! Eight lanes in SSE2, which every x86-64 processor has. It cannot shuffle bytes.

use std::arch::x86_64::*;

use super::vector::{intrinsics, operator};
use crate::cards::CardSet;
use crate::simd::unaligned::{read, write};
use crate::simd::{Block, Lanes, Lookup};

#[derive(Clone, Copy)]
pub struct Sse2(__m128i);

operator!([] Sse2, Add, add, _mm_add_epi16);
operator!([] Sse2, Sub, sub, _mm_sub_epi16);
operator!([] Sse2, Mul, mul, _mm_mullo_epi16);
operator!([] Sse2, BitAnd, bitand, _mm_and_si128);
operator!([] Sse2, BitOr, bitor, _mm_or_si128);
operator!([] Sse2, BitXor, bitxor, _mm_xor_si128);
operator!([] Sse2, Shl<u32>, shl, _mm_sll_epi16);
operator!([] Sse2, Shr<u32>, shr, _mm_srl_epi16);

const BITS: [u16; 16] =
    [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];

impl Sse2 {
    /// The lanes of both in turn: first their lower halves, then their upper ones.
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        intrinsics!((
            Self(_mm_unpacklo_epi16(self.0, other.0)),
            Self(_mm_unpackhi_epi16(self.0, other.0))
        ))
    }

    /// Exchanges the bits of `mask` with those `distance` above them.
    #[inline(always)]
    fn exchanged(self, mask: u16, distance: u32) -> Self {
        ((self & Self::splat(mask)) << distance) | ((self >> distance) & Self::splat(mask))
    }
}

macro_rules! pairwise {
    ($($method:ident $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(intrinsics!($intrinsic(self.0, other.0)))
        }
    )*};
}

impl Lanes for Sse2 {
    const WIDTH: usize = 8;
    const SHUFFLES: bool = false;
    type Floats = Block;

    pairwise!(equals _mm_cmpeq_epi16, exceeds _mm_cmpgt_epi16, mul_high _mm_mulhi_epu16);
    pairwise!(max _mm_max_epi16, min _mm_min_epi16);

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(intrinsics!(_mm_set1_epi16(value as i16)))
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
        let mut lanes = [Self(a), Self(b), Self(c), Self(d)];
        // Each round rotates the five bits of a lane's place by one.
        for _ in 0..3 {
            let ((a, b), (c, d)) = (lanes[0].zip(lanes[2]), lanes[1].zip(lanes[3]));
            lanes = [a, b, c, d];
        }
        lanes
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        write(self.0, values);
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        let mut lanes: [u16; 8] = bytemuck::must_cast(self.0);
        for lane in &mut lanes {
            *lane = table[usize::from(*lane % 16)].into();
        }
        Self::load(&lanes)
    }

    #[inline(always)]
    fn pick(self, table: &Lookup) -> Self {
        self.gather(&table.whole)
    }

    #[inline(always)]
    fn pick_byte(self, table: &Lookup) -> Self {
        self.pick(table)
    }

    #[inline(always)]
    fn bit(self) -> Self {
        self.gather(&BITS)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let twos = self - ((self >> 1) & Self::splat(0x5555));
        let fours = (twos & Self::splat(0x3333)) + ((twos >> 2) & Self::splat(0x3333));
        (((fours + (fours >> 4)) & Self::splat(0x0f0f)) * Self::splat(0x0101)) >> 8
    }

    #[inline(always)]
    fn reverse_bits(self) -> Self {
        self.exchanged(0x5555, 1).exchanged(0x3333, 2).exchanged(0x0f0f, 4).exchanged(0x00ff, 8)
    }
}
