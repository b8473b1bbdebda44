//! Sixteen floats as four NEON registers.

use std::arch::aarch64::*;
use std::ops::{Add, Div, Mul, Sub};

use bytemuck::must_cast;

use super::intrinsics;
use crate::simd::{Block, FLOATS, Floats};

#[derive(Clone, Copy)]
pub struct Quarters([float32x4_t; 4]);

macro_rules! each_lane {
    ($method:ident, |$a:ident, $b:ident| $quarter:expr) => {
        #[inline(always)]
        fn $method(mut self, other: Self) -> Self {
            for nth in 0..4 {
                let ($a, $b) = (self.0[nth], other.0[nth]);
                self.0[nth] = intrinsics!($quarter);
            }
            self
        }
    };
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl $operator for Quarters {
            type Output = Self;
            each_lane!($method, |a, b| $intrinsic(a, b));
        }
    )*};
}

operators!(Add add vaddq_f32, Sub sub vsubq_f32, Mul mul vmulq_f32, Div div vdivq_f32);

#[inline(always)]
fn transpose_four([a, b, c, d]: [float32x4_t; 4]) -> [float32x4_t; 4] {
    intrinsics!({
        let (ac, upper_ac) = (vzip1q_f32(a, c), vzip2q_f32(a, c));
        let (bd, upper_bd) = (vzip1q_f32(b, d), vzip2q_f32(b, d));
        let (first, second) = (vzip1q_f32(ac, bd), vzip2q_f32(ac, bd));
        [first, second, vzip1q_f32(upper_ac, upper_bd), vzip2q_f32(upper_ac, upper_bd)]
    })
}

impl Floats for Quarters {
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

    // NEON's own maximum and minimum order the two zeros, where the other paths take the second.
    each_lane!(max, |a, b| vbslq_f32(vcgtq_f32(a, b), a, b));
    each_lane!(min, |a, b| vbslq_f32(vcltq_f32(a, b), a, b));

    #[inline(always)]
    fn transpose(square: &mut [Self; FLOATS]) {
        let rows = *square;
        for (down, [a, b, c, d]) in rows.as_chunks().0.iter().enumerate() {
            for across in 0..4 {
                let columns = transpose_four([a.0[across], b.0[across], c.0[across], d.0[across]]);
                for (row, column) in square[4 * across..].iter_mut().zip(columns) {
                    row.0[down] = column;
                }
            }
        }
    }
}
