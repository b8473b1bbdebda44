//! Vectors of sixteen floats. Every form rounds alike, since none fuses or reorders operations.

use std::ops::{Add, Div, Mul, Sub};

use bytemuck::{Pod, Zeroable};

/// The number of floats in a vector.
pub const FLOATS: usize = 16;

/// A vector as it lies in memory: one cache line.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [f32; FLOATS]);

impl Block {
    /// All zeros.
    pub const ZERO: Self = Self([0.0; FLOATS]);
}

/// A vector of `f32`. [`Block`] is its portable form.
pub trait Floats:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// `value` in every lane.
    fn splat(value: f32) -> Self;
    /// The floats of `block`.
    fn load(block: &Block) -> Self;
    /// Writes its floats.
    fn store(self, block: &mut Block);
    /// The greater of each lane.
    fn max(self, other: Self) -> Self;
    /// The lesser of each lane.
    fn min(self, other: Self) -> Self;
    /// Exchanges the rows and the columns of a square.
    fn transpose(square: &mut [Self; FLOATS]);

    /// Adds itself to `block`.
    #[inline(always)]
    fn add_to(self, block: &mut Block) {
        (Self::load(block) + self).store(block);
    }
}

macro_rules! each_lane {
    ($method:ident, |$a:ident, $b:ident| $lane:expr) => {
        #[inline(always)]
        fn $method(mut self, other: Self) -> Self {
            for lane in 0..FLOATS {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                self.0[lane] = $lane;
            }
            self
        }
    };
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Block {
            type Output = Self;
            each_lane!($method, |a, b| a.$method(b));
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl Floats for Block {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self([value; FLOATS])
    }

    #[inline(always)]
    fn load(block: &Block) -> Self {
        *block
    }

    #[inline(always)]
    fn store(self, block: &mut Block) {
        *block = self;
    }

    // `f32::max` looks for NaN, and may pick either zero.
    each_lane!(max, |a, b| if a > b { a } else { b });
    each_lane!(min, |a, b| if a < b { a } else { b });

    #[inline(always)]
    fn transpose(square: &mut [Self; FLOATS]) {
        let rows = *square;
        for (column, out) in square.iter_mut().enumerate() {
            for (row, lane) in rows.iter().zip(&mut out.0) {
                *lane = row.0[column];
            }
        }
    }
}
