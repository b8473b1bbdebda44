//! Two vectors that work as one.
//!
//! A kernel is one long chain of steps, each waiting for the last. With two chains side by side,
//! the processor has something to do meanwhile.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::{Lanes, Lookup};
use crate::cards::CardSet;

#[derive(Clone, Copy)]
pub struct Twin<L>(L, L);

/// Methods that do to both halves what `L` does to one.
macro_rules! on_both {
    ($($method:ident(self, other)),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(self.0.$method(other.0), self.1.$method(other.1))
        }
    )*};
    ($($method:ident(self $(, $argument:ident: $kind:ty)?)),*) => {$(
        #[inline(always)]
        fn $method(self $(, $argument: $kind)?) -> Self {
            Self(self.0.$method($($argument)?), self.1.$method($($argument)?))
        }
    )*};
}

macro_rules! operators {
    ($($operator:path: $method:ident $arguments:tt),*) => {$(
        impl<L: Lanes> $operator for Twin<L> {
            type Output = Self;
            on_both!($method $arguments);
        }
    )*};
}

operators!(Add: add(self, other), Sub: sub(self, other), Mul: mul(self, other));
operators!(BitAnd: bitand(self, other), BitOr: bitor(self, other), BitXor: bitxor(self, other));
operators!(Shl<u32>: shl(self, count: u32), Shr<u32>: shr(self, count: u32));

impl<L: Lanes> Lanes for Twin<L> {
    const WIDTH: usize = 2 * L::WIDTH;
    type Floats = L::Floats;

    on_both!(equals(self, other), exceeds(self, other), mul_high(self, other));
    on_both!(max(self, other), min(self, other));
    on_both!(look_up(self, table: &[u8; 16]), bit(self), count_ones(self), reverse_bits(self));
    on_both!(pick(self, table: &Lookup), pick_byte(self, table: &Lookup));
    on_both!(mul_high_by_even(self, factor: u16));

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        Self(self.0.select(then.0, otherwise.0), self.1.select(then.1, otherwise.1))
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(L::splat(value), L::splat(value))
    }

    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        let values = &values[..Self::WIDTH];
        Self(L::load(values), L::load(&values[L::WIDTH..]))
    }

    #[inline(always)]
    fn load_words(words: &[u64]) -> Self {
        Self(L::load_words(words), L::load_words(&words[L::WIDTH / 4..]))
    }

    #[inline(always)]
    fn load_sets(sets: &[CardSet]) -> [Self; 4] {
        let sets = &sets[..Self::WIDTH];
        let (a, b) = (L::load_sets(sets), L::load_sets(&sets[L::WIDTH..]));
        [Self(a[0], b[0]), Self(a[1], b[1]), Self(a[2], b[2]), Self(a[3], b[3])]
    }

    #[inline(always)]
    fn store(self, values: &mut [u16]) {
        let values = &mut values[..Self::WIDTH];
        self.0.store(values);
        self.1.store(&mut values[L::WIDTH..]);
    }

    #[inline(always)]
    fn load_rows(rows: &[u8], width: usize) -> [Self; 4] {
        let (a, b) = (L::load_rows(rows, width), L::load_rows(&rows[L::WIDTH * width..], width));
        [Self(a[0], b[0]), Self(a[1], b[1]), Self(a[2], b[2]), Self(a[3], b[3])]
    }

    #[inline(always)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        L::out_of_line(work)
    }
}
