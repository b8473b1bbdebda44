//! From strengths to winners and their shares of a pot.

use std::ops::{BitAnd, BitOr};

use super::Strength;
use crate::simd::{Lanes, Lookup};

/// A set of seats, as bits from seat 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(pub u64);

impl SeatSet {
    /// The most seats in a set.
    pub const CAPACITY: usize = u64::BITS as usize;

    /// The first `count` seats.
    #[inline]
    pub fn first(count: usize) -> Self {
        Self(!u64::MAX.unbounded_shl(count as u32))
    }

    /// Whether `seat` is in it.
    #[inline]
    pub fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    /// How many seats it has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its seats, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let seat = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            seat
        })
    }
}

impl BitOr for SeatSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SeatSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Who wins a pot: sets of seats, or lanes of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement<S = SeatSet> {
    /// The seats with the highest strength.
    pub high: S,
    /// The seats with the best low, which share half of the pot. With none, `high` takes it all.
    pub low: S,
}

/// Settles a pot `among` some seats. `strengths` gives a seat's strength and that of its low,
/// which is 0 where it has none or the rules split no pot.
#[inline]
pub fn settle(among: SeatSet, strengths: impl Fn(usize) -> [Strength; 2]) -> Settlement {
    let mut leads = [Lead::NOBODY; 2];
    for seat in among.iter() {
        for (lead, strength) in leads.iter_mut().zip(strengths(seat)) {
            *lead = lead.with(seat, strength);
        }
    }
    Settlement { high: leads[0].holders, low: leads[1].holders }
}

/// The highest strength among the seats seen so far, and who has it.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Lead {
    pub best: Strength,
    pub holders: SeatSet,
}

impl Lead {
    /// Before any seat. It starts from 1, so that a 0 wins nothing.
    pub const NOBODY: Self = Self { best: 1, holders: SeatSet(0) };

    /// After one more seat.
    #[inline]
    #[must_use]
    pub fn with(self, seat: usize, strength: Strength) -> Self {
        let kept = self.holders.0 * u64::from(strength <= self.best);
        let holders = SeatSet(kept | u64::from(strength >= self.best) << seat);
        Self { best: self.best.max(strength), holders }
    }
}

impl Settlement {
    /// All who get a share.
    #[inline]
    pub fn winners(self) -> SeatSet {
        self.high | self.low
    }

    /// The part of the pot that `seat` gets.
    #[inline]
    pub fn share(self, seat: usize) -> f64 {
        let (high, low) = (self.high, if self.low.is_empty() { self.high } else { self.low });
        // One division, so that a sixth and a quarter make the nearest float to five twelfths.
        let parts = usize::from(high.contains(seat)) * low.len()
            + usize::from(low.contains(seat)) * high.len();
        parts as f64 / (2 * high.len() * low.len()) as f64
    }
}

/// Each seat's share of a pot that is not split, for a whole table at once.
#[inline]
pub fn shares(strengths: &[Strength]) -> impl Iterator<Item = f64> {
    let best = strengths.iter().copied().fold(0, Strength::max);
    let share = 1.0 / strengths.iter().filter(|&&strength| strength == best).count() as f64;
    // A mask, because a branch on who wins cannot be predicted.
    let mask = move |strength| u64::from(strength == best).wrapping_neg();
    strengths.iter().map(move |&strength| f64::from_bits(share.to_bits() & mask(strength)))
}

/// The strength that wins in each lane, given each seat's, and how many seats have it. It is at
/// least 1, so a 0 never wins.
#[inline(always)]
pub fn winning_strength<L: Lanes>(strengths: &[L]) -> (L, L) {
    let (mut best, mut holders) = (L::splat(1), L::splat(0));
    for &strength in strengths {
        best = best.max(strength);
    }
    for &strength in strengths {
        holders = holders - strength.equals(best);
    }
    (best, holders)
}

/// Turns each seat's low into what decides the second half of the pot: its high strength, in the
/// lanes where nobody has a low.
#[inline(always)]
pub fn contest_second_half<L: Lanes>(strengths: &[L], lows: &mut [L]) {
    let no_low = winning_strength(lows).1.is_zero();
    for (low, &strength) in lows.iter_mut().zip(strengths) {
        *low = no_low.select(strength, *low);
    }
}

/// Half of a pot, in parts that one to ten winners share without remainder.
pub const HALF_POT: u16 = 2520;

/// The parts of [`HALF_POT`] that each of so many `winners` gets.
#[inline(always)]
pub fn parts_of_half<L: Lanes>(winners: L) -> L {
    const PARTS: Lookup = {
        let (mut parts, mut winners) = (Lookup::EMPTY, 1);
        while winners <= 10 {
            parts.set(winners, HALF_POT / winners as u16);
            winners += 1;
        }
        parts
    };
    winners.pick(&PARTS)
}

/// [`settle`] for a vector of deals among at most 16 seats. `lows` is empty where no pot is split.
#[inline(always)]
pub fn settle_lanes<L: Lanes>(strengths: &[L], lows: &[L]) -> Settlement<L> {
    #[inline(always)]
    fn holders<L: Lanes>(strengths: &[L]) -> L {
        let (best, mut seats) = (winning_strength(strengths).0, L::splat(0));
        for &strength in strengths.iter().rev() {
            seats = seats + seats - strength.equals(best);
        }
        seats
    }
    Settlement { high: holders(strengths), low: holders(lows) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;
    use crate::simd::One;

    #[test]
    fn a_pot_goes_in_halves_and_quarters_to_the_seats_that_are_in_it() {
        let hands = [[9, 0], [7, 5], [9, 5], [3, 6]];
        let shares = |among| {
            let settled = settle(SeatSet(among), |seat| hands[seat]);
            [0, 1, 2, 3].map(|seat| settled.share(seat))
        };
        assert_eq!(shares(0b1111), [0.25, 0.0, 0.25, 0.5]);
        assert_eq!(shares(0b0111), [0.25, 0.25, 0.5, 0.0]);
        assert_eq!(shares(0b0110), [0.0, 0.25, 0.75, 0.0]);
        assert_eq!(shares(0b0001), [1.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn the_three_forms_agree() {
        let mut rng = Rng::new(1);
        for seats in (1..=16).cycle().take(2000) {
            let mut column = |least| (0..seats).map(|_| least + rng.below(3) as u16).collect();
            let (highs, lows): (Vec<_>, Vec<_>) = (column(1), column(0));
            let settled = settle(SeatSet::first(seats), |seat| [highs[seat], lows[seat]]);
            let lanes =
                |column: &[u16]| column.iter().map(|&it| One::splat(it)).collect::<Vec<_>>();
            let Settlement { high, low } = settle_lanes(&lanes(&highs), &lanes(&lows));
            assert_eq!(
                [high, low].map(|it| u64::from(it.value())),
                [settled.high.0, settled.low.0]
            );
            let whole = Settlement { low: SeatSet(0), ..settled };
            assert!(shares(&highs).eq((0..seats).map(|seat| whole.share(seat))));
        }
    }
}
