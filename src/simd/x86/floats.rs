//! Sixteen floats as one AVX-512 register, or as two of AVX.

use std::arch::x86_64::*;
use std::ops::{Add, Div, Mul, Sub};

use bytemuck::must_cast;

use super::vector::intrinsics;
use crate::simd::{Block, FLOATS, Floats};

#[derive(Clone, Copy)]
pub struct Whole(__m512);

#[derive(Clone, Copy)]
pub struct Halves([__m256; 2]);

macro_rules! each_lane {
    (Whole, $method:ident, $intrinsic:ident) => {
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(intrinsics!($intrinsic(self.0, other.0)))
        }
    };
    (Halves, $method:ident, $intrinsic:ident) => {
        #[inline(always)]
        fn $method(self, Self(other): Self) -> Self {
            Self(intrinsics!([$intrinsic(self.0[0], other[0]), $intrinsic(self.0[1], other[1])]))
        }
    };
}

macro_rules! floats {
    (
        $name:ident, $($operator:ident $method:ident $intrinsic:ident),*; $max:ident, $min:ident;
        $transpose:item
    ) => {
        $(impl $operator for $name {
            type Output = Self;
            each_lane!($name, $method, $intrinsic);
        })*

        impl Floats for $name {
            #[inline(always)]
            fn splat(value: f32) -> Self {
                Self(must_cast([value; FLOATS]))
            }

            #[inline(always)]
            fn load(block: &Block) -> Self {
                Self(must_cast(*block))
            }

            #[inline(always)]
            fn store(self, block: &mut Block) {
                *block = must_cast(self.0);
            }

            each_lane!($name, max, $max);
            each_lane!($name, min, $min);

            #[inline(always)]
            $transpose
        }
    };
}

/// Transposes the square of four that lies in each 128 bits of four registers.
macro_rules! transpose_fours {
    ($rows:expr, $low:ident, $high:ident, $shuffle:ident) => {{
        let [a, b, c, d] = $rows;
        intrinsics!({
            let (ab, cd, upper_ab, upper_cd) = ($low(a, b), $low(c, d), $high(a, b), $high(c, d));
            [
                $shuffle::<0x44>(ab, cd),
                $shuffle::<0xee>(ab, cd),
                $shuffle::<0x44>(upper_ab, upper_cd),
                $shuffle::<0xee>(upper_ab, upper_cd),
            ]
        })
    }};
}

#[inline(always)]
fn whole_fours(square: &[Whole; FLOATS], top: usize) -> [__m512; 4] {
    let rows = [square[top].0, square[top + 1].0, square[top + 2].0, square[top + 3].0];
    transpose_fours!(rows, _mm512_unpacklo_ps, _mm512_unpackhi_ps, _mm512_shuffle_ps)
}

#[inline(always)]
fn half_fours(square: &[Halves; FLOATS], top: usize, half: usize) -> [__m256; 4] {
    let [a, b, c, d] = [square[top].0, square[top + 1].0, square[top + 2].0, square[top + 3].0];
    let rows = [a[half], b[half], c[half], d[half]];
    transpose_fours!(rows, _mm256_unpacklo_ps, _mm256_unpackhi_ps, _mm256_shuffle_ps)
}

floats!(
    Whole,
    Add add _mm512_add_ps, Sub sub _mm512_sub_ps, Mul mul _mm512_mul_ps, Div div _mm512_div_ps;
    _mm512_max_ps, _mm512_min_ps;
    fn transpose(square: &mut [Self; FLOATS]) {
        let (a, b) = (whole_fours(square, 0), whole_fours(square, 4));
        let (c, d) = (whole_fours(square, 8), whole_fours(square, 12));
        for nth in 0..4 {
            intrinsics!({
                let even = _mm512_shuffle_f32x4::<0x88>;
                let odd = _mm512_shuffle_f32x4::<0xdd>;
                let (even_ab, odd_ab) = (even(a[nth], b[nth]), odd(a[nth], b[nth]));
                let (even_cd, odd_cd) = (even(c[nth], d[nth]), odd(c[nth], d[nth]));
                square[nth].0 = even(even_ab, even_cd);
                square[nth + 4].0 = even(odd_ab, odd_cd);
                square[nth + 8].0 = odd(even_ab, even_cd);
                square[nth + 12].0 = odd(odd_ab, odd_cd);
            });
        }
    }
);

floats!(
    Halves,
    Add add _mm256_add_ps, Sub sub _mm256_sub_ps, Mul mul _mm256_mul_ps, Div div _mm256_div_ps;
    _mm256_max_ps, _mm256_min_ps;
    fn transpose(square: &mut [Self; FLOATS]) {
        let rows = *square;
        for quarter in 0..4 {
            let (down, across) = (quarter / 2, quarter % 2);
            let a = half_fours(&rows, 8 * down, across);
            let b = half_fours(&rows, 8 * down + 4, across);
            for nth in 0..4 {
                let row = 8 * across + nth;
                intrinsics!({
                    square[row].0[down] = _mm256_permute2f128_ps::<0x20>(a[nth], b[nth]);
                    square[row + 4].0[down] = _mm256_permute2f128_ps::<0x31>(a[nth], b[nth]);
                });
            }
        }
    }
);
