//! Lanes taken as bytes, on the paths that can shuffle them.

use super::Lanes;

/// A card's index as these paths hold it. Its upper bits count the ranks down from 13 for a two, and
/// its two lowest count the suits down. An entry below 4 is no card.
pub const fn entry_of(index: u8) -> u8 {
    55u8.saturating_sub(index)
}

/// A vector whose lanes each hold two bytes, which [`Lanes::look_up`] takes apart.
pub trait Bytes: Lanes {
    /// The number of bytes, which divides [`super::MAX_LANES`].
    const ROWS: usize = 2 * Self::WIDTH;

    /// The entries of `WIDTH` rows, two cards to a vector, and 0 past a row's end.
    fn entries_of_rows(rows: &[u8], width: usize) -> [Self; 4];
    /// Adds to each lane the products of its two bytes in `a` with those in `b`, which are below 128.
    fn plus_products(self, a: Self, b: Self) -> Self;

    /// The entries of `ROWS` rows, one card to a vector, and 0 past a row's end.
    fn columns_of_rows(rows: &[u8], width: usize) -> [Self; 7];
    /// Lanes with these low and `high` bytes, in the order of the rows that such columns came from.
    fn zip_bytes(self, high: Self) -> [Self; 2];

    /// The lesser of each byte.
    fn min_bytes(self, other: Self) -> Self;
    /// The greater of each byte.
    fn max_bytes(self, other: Self) -> Self;
    /// The mask of equal bytes.
    fn equal_bytes(self, other: Self) -> Self;

    /// `value` in every byte.
    #[inline(always)]
    fn splat_bytes(value: u8) -> Self {
        Self::splat(u16::from_le_bytes([value; 2]))
    }

    /// Each entry without its suit.
    #[inline(always)]
    fn upper_bits(self) -> Self {
        (self >> 2) & Self::splat_bytes(15)
    }
}

/// Work that is written once for every width of [`Bytes`].
pub trait ByteKernel {
    /// Its result.
    type Output;
    /// Does the work. Implementations are `#[inline(always)]`.
    fn run<B: Bytes>(self) -> Self::Output;
}
