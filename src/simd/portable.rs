//! Lanes as a plain array, which the compiler maps to whatever the target has. On x86-64 it does so
//! badly, so the portable path there names the instructions that every such processor has.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::{Lanes, Lookup};
use crate::cards::CardSet;

/// So many lanes in an array.
#[derive(Clone, Copy)]
pub struct Portable<const WIDTH: usize>([u16; WIDTH]);

/// A single lane, in which a kernel ranks one hand with plain integers.
pub type One = Portable<1>;

impl One {
    /// What the lane holds.
    #[inline(always)]
    pub fn value(self) -> u16 {
        self.0[0]
    }
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(never)]
pub fn run<K: super::Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable<8>>()
}

impl<const WIDTH: usize> Portable<WIDTH> {
    #[inline(always)]
    fn each(mut self, operation: impl Fn(u16) -> u16) -> Self {
        for lane in &mut self.0 {
            *lane = operation(*lane);
        }
        self
    }

    #[inline(always)]
    fn pairwise(mut self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $on_lane:ident),*) => {$(
        impl<const WIDTH: usize> $operator for Portable<WIDTH> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.pairwise(other, u16::$on_lane)
            }
        }
    )*};
}

operators!(Add add wrapping_add, Sub sub wrapping_sub, Mul mul wrapping_mul);
operators!(BitAnd bitand bitand, BitOr bitor bitor, BitXor bitxor bitxor);

impl<const WIDTH: usize> Shl<u32> for Portable<WIDTH> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        self.each(|lane| lane << count)
    }
}

impl<const WIDTH: usize> Shr<u32> for Portable<WIDTH> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        self.each(|lane| lane >> count)
    }
}

impl<const WIDTH: usize> Lanes for Portable<WIDTH> {
    const WIDTH: usize = WIDTH;
    const SHUFFLES: bool = false;
    type Floats = super::Block;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; WIDTH])
    }

    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        let mut lanes = [0; WIDTH];
        lanes.copy_from_slice(&values[..WIDTH]);
        Self(lanes)
    }

    #[inline(always)]
    fn load_words(words: &[u64]) -> Self {
        Self(from_fn(|lane| (words[lane / 4] >> (lane % 4 * 16)) as u16))
    }

    #[inline(always)]
    fn load_sets(sets: &[CardSet]) -> [Self; 4] {
        // The closures of `from_fn` would not always be inlined.
        let mut suits = [Self::splat(0); 4];
        for (lane, set) in sets[..WIDTH].iter().enumerate() {
            for (suit, mask) in suits.iter_mut().zip(set.suits()) {
                suit.0[lane] = mask;
            }
        }
        suits
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        values[..WIDTH].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.pairwise(other, |a, b| u16::from(a == b).wrapping_neg())
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        self.pairwise(other, |a, b| u16::from(a as i16 > b as i16).wrapping_neg())
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.pairwise(other, |a, b| (a as i16).max(b as i16) as u16)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.pairwise(other, |a, b| (a as i16).min(b as i16) as u16)
    }

    #[inline(always)]
    fn mul_high(self, other: Self) -> Self {
        self.pairwise(other, |a, b| ((u32::from(a) * u32::from(b)) >> 16) as u16)
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        self.each(|lane| table[usize::from(lane % 16)].into())
    }

    #[inline(always)]
    fn pick(self, table: &Lookup) -> Self {
        self.gather(&table.whole)
    }

    #[inline(always)]
    fn bit(self) -> Self {
        self.each(|lane| 1 << (lane % 16))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.each(|lane| lane.count_ones() as u16)
    }

    #[inline(always)]
    fn reverse_bits(self) -> Self {
        self.each(u16::reverse_bits)
    }
}
