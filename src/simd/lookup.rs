//! A table that is small enough to look up within a vector.

/// Sixteen numbers, whole and as their two bytes, since some processors shuffle only bytes.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub(super) whole: [u16; 16],
    pub(super) low: [u8; 16],
    pub(super) high: [u8; 16],
}

impl Lookup {
    /// All zeros.
    pub const EMPTY: Self = Self { whole: [0; 16], low: [0; 16], high: [0; 16] };

    /// Changes one entry. The first must stay 0.
    pub const fn set(&mut self, entry: usize, value: u16) {
        assert!(entry > 0 || value == 0);
        self.whole[entry] = value;
        [self.low[entry], self.high[entry]] = value.to_le_bytes();
    }

    /// The low bytes, for [`super::Lanes::look_up`].
    #[inline(always)]
    pub fn bytes(&self) -> &[u8; 16] {
        &self.low
    }
}
