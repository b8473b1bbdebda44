//! The holdings of one strength, and the mass of their pairs with those below.
//!
//! The mass of the pairs from two sets of holdings is the product of their totals, less the pairs
//! that share a card (a sum over the 52 cards), plus the pairs that share both, which that took
//! away twice.

use std::ops::{AddAssign, Mul};

use crate::cards::{Card, CardSet};

/// The 52 cards, padded to whole vectors.
const SLOTS: usize = 64;

/// A sum of weights: a small count where every weight is 1, which is far quicker, or else a float.
pub trait Mass: Copy + Send + Sync + AddAssign + Mul<Output = Self> + Into<f64> {
    const ZERO: Self;
    const ONE: Self;

    fn of(weight: f64) -> Self;

    /// The sum over the cards of the products.
    fn dot(a: &[Self; SLOTS], b: &[Self; SLOTS]) -> f64;
}

impl Mass for i16 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    fn of(weight: f64) -> Self {
        weight as Self
    }

    #[inline(always)]
    fn dot(a: &[Self; SLOTS], b: &[Self; SLOTS]) -> f64 {
        let mut sum = 0;
        for card in 0..SLOTS {
            sum += i32::from(a[card]) * i32::from(b[card]);
        }
        sum.into()
    }
}

impl Mass for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    fn of(weight: f64) -> Self {
        weight
    }

    /// Four sums run side by side in a fixed order, so that every vector path rounds alike.
    #[inline(always)]
    fn dot(a: &[Self; SLOTS], b: &[Self; SLOTS]) -> f64 {
        let mut sums = [0.0; 4];
        for start in (0..52).step_by(4) {
            for lane in 0..4 {
                sums[lane] += a[start + lane] * b[start + lane];
            }
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }
}

/// The indexes of the two `cards` of a holding.
pub fn indexes(cards: CardSet) -> [u8; 2] {
    let mut indexes = cards.iter().map(Card::index);
    [(); 2].map(|()| indexes.next().unwrap_or(0))
}

/// A holding, and its weight on each of the two sides.
pub struct Entry<M> {
    pub weights: [M; 2],
    indexes: [u8; 2],
}

impl<M: Mass> Entry<M> {
    /// The holding of two `cards`, with no weight yet.
    pub fn new(cards: CardSet) -> Self {
        Self { weights: [M::ZERO; 2], indexes: indexes(cards) }
    }
}

/// The weights of some holdings on each side, summed for each card that they use.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Level<M> {
    by_card: [[M; SLOTS]; 2],
    /// The mass of the pairs in which both sides have the same holding.
    alike: M,
    /// Kept only by [`Self::climb`].
    total: [f64; 2],
}

impl<M: Mass> Level<M> {
    pub const EMPTY: Self =
        Self { by_card: [[M::ZERO; SLOTS]; 2], alike: M::ZERO, total: [0.0; 2] };

    #[inline(always)]
    pub fn add(&mut self, Entry { weights, indexes }: &Entry<M>) {
        for &index in indexes {
            self.by_card[0][usize::from(index) % SLOTS] += weights[0];
            self.by_card[1][usize::from(index) % SLOTS] += weights[1];
        }
        self.alike += weights[0] * weights[1];
    }

    /// Takes in the next `level` up. Returns the masses of the pairs whose better hand is there:
    /// won by each side, and tied.
    #[inline(always)]
    pub fn climb(&mut self, level: &Self) -> [f64; 3] {
        let ([a, b], [a_below, b_below]) = (&level.by_card, &self.by_card);
        let totals = [M::dot(a, &[M::ONE; SLOTS]) / 2.0, M::dot(b, &[M::ONE; SLOTS]) / 2.0];
        let masses = [
            totals[0] * self.total[1] - M::dot(a, b_below),
            totals[1] * self.total[0] - M::dot(b, a_below),
            totals[0] * totals[1] - M::dot(a, b) + level.alike.into(),
        ];
        for (side, total) in totals.into_iter().enumerate() {
            self.total[side] += total;
            for card in 0..SLOTS {
                self.by_card[side][card] += level.by_card[side][card];
            }
        }
        masses
    }

    /// The weight that `side` has here apart from the cards of `entry`, which it must not contain.
    pub fn apart_from(&self, entry: &Entry<M>, side: usize) -> f64 {
        let [a, b] = entry.indexes.map(|index| self.by_card[side][usize::from(index)].into());
        self.total[side] - a - b
    }
}
