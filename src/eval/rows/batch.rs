//! Handing rows to a kernel, a vector at a time.

use std::ops::Range;

use super::Rows;
use crate::simd::{CACHE_LINE, MAX_LANES, ROWS_READ, prefetch};

/// Rows that are converted and checked together.
pub const BATCH: usize = 8 * MAX_LANES;

/// How many bytes ahead of the kernel memory is asked for rows.
const LEAD: usize = 2048;

/// Some rows of a table, as bytes that may go on past them.
pub struct Batch<'a> {
    bytes: &'a [u8],
    pub width: usize,
    pub count: usize,
}

/// Room for a vector of rows that cannot be read in place.
pub type Padded = Option<[u8; ROWS_READ]>;

impl<'a> Batch<'a> {
    pub fn new(source: &'a dyn Rows, rows: Range<usize>, scratch: &'a mut Vec<u8>) -> Self {
        Self { width: source.width(), count: rows.len(), bytes: source.bytes(rows, scratch) }
    }

    /// The bytes of so many rows from `start` on.
    #[inline(always)]
    pub fn vector(
        &self,
        start: usize,
        lanes: usize,
        padded: &'a mut Padded,
    ) -> &'a [u8; ROWS_READ] {
        for line in (0..lanes * 7).step_by(CACHE_LINE) {
            prefetch(self.bytes, start * self.width + LEAD + line);
        }
        match self.bytes[start * self.width..].first_chunk() {
            Some(rows) if start + lanes <= self.count => rows,
            _ => self.pad(start, lanes, padded),
        }
    }

    /// The last row is repeated, so that every lane holds a real one and the checks need no mask.
    #[cold]
    fn pad(&self, start: usize, lanes: usize, padded: &'a mut Padded) -> &'a [u8; ROWS_READ] {
        let (width, real) = (self.width, lanes.min(self.count - start));
        let padded = padded.insert([0; ROWS_READ]);
        padded[..real * width].copy_from_slice(&self.bytes[start * width..][..real * width]);
        for place in real * width..lanes * width {
            padded[place] = padded[place - width];
        }
        padded
    }
}
