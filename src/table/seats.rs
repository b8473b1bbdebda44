//! Going round the table.

use crate::eval::SeatSet;

impl FromIterator<usize> for SeatSet {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        seats.into_iter().fold(Self(0), Self::with)
    }
}

impl SeatSet {
    /// With `seat` too.
    #[inline]
    #[must_use]
    pub fn with(self, seat: usize) -> Self {
        Self(self.0 | 1 << seat)
    }

    /// All but `seat`.
    #[inline]
    #[must_use]
    pub fn without(self, seat: usize) -> Self {
        Self(self.0 & !(1 << seat))
    }

    /// Whether it has two seats or more.
    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Its seats clockwise, from the first after `seat` round to `seat` itself.
    #[inline]
    pub fn after(self, seat: usize) -> impl Iterator<Item = usize> + Clone {
        let turned = Self(self.0.rotate_right(seat as u32 + 1));
        turned.iter().map(move |place| (place + seat + 1) % Self::CAPACITY)
    }
}
