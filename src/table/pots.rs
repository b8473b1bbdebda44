//! The main pot and the side pots, and how each is split.

use super::{Betting, Chips};
use crate::eval::{SeatSet, Settlement};

/// Chips that some seats play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Pot {
    pub amount: Chips,
    pub seats: SeatSet,
}

impl Pot {
    /// Pays it out. An odd chip goes to the high half, and within a half one each to the winners
    /// after the `button`.
    #[inline]
    pub fn split(self, winners: Settlement, button: usize, mut pay: impl FnMut(usize, Chips)) {
        let low = if winners.low.is_empty() { 0 } else { self.amount / 2 };
        for (half, seats) in [(self.amount - low, winners.high), (low, winners.low)] {
            let count = seats.len() as Chips;
            for (place, seat) in (0..).zip(seats.after(button)) {
                pay(seat, half / count + Chips::from(place < half % count));
            }
        }
    }
}

impl Betting {
    /// The pots of the rounds that are over, the main one first: one for each level of the stakes.
    #[inline]
    pub fn pots(&self) -> impl Iterator<Item = Pot> {
        let stakes = self.gathered();
        let (mut seats, mut floor, mut dead) = (self.live(), 0, self.dead());
        let pots = std::iter::from_fn(move || {
            let level = seats.iter().map(|seat| stakes[seat]).min()?;
            let deeper = seats.iter().filter(|&seat| stakes[seat] > level);
            let deeper = deeper.fold(SeatSet(0), SeatSet::with);
            // The last pot takes whatever those who folded staked beyond it.
            let ceiling = if deeper.is_empty() { Chips::MAX } else { level };
            let staked: Chips = stakes.iter().map(|&it| it.clamp(floor, ceiling) - floor).sum();
            let pot = Pot { amount: staked + std::mem::take(&mut dead), seats };
            (seats, floor) = (deeper, level);
            Some(pot)
        });
        pots.filter(|pot| pot.amount > 0)
    }
}
