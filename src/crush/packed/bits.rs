//! A set of cells, one bit each.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::step;
use crate::crush::grid::Pos;

/// The cell `(row, col)` is bit `col * S + row`, so no column spans two words, and the lowest
/// bit is the first cell that the rules look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const W: usize, const S: usize>(pub [u64; W]);

impl<const W: usize, const S: usize> Bits<W, S> {
    pub const EMPTY: Self = Self([0; W]);

    /// How many columns share a word.
    pub const COLUMNS_PER_WORD: usize = 64 / S;

    /// The first column of a word.
    pub const COLUMN: u64 = u64::MAX >> (64 - S);

    /// The top cell of each column of a word.
    pub const TOP_ROW: u64 = u64::MAX / Self::COLUMN;

    #[inline(always)]
    pub fn index((row, col): Pos) -> usize {
        col * S + row
    }

    #[inline(always)]
    pub fn pos(index: usize) -> Pos {
        (index % S, index / S)
    }

    #[inline(always)]
    pub fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut bits = Self::EMPTY;
        for at in 0..W {
            bits.0[at] = word(at);
        }
        bits
    }

    /// The one cell with this index.
    #[inline(always)]
    pub fn cell(index: usize) -> Self {
        Self::from_words(
            #[inline(always)]
            |at| u64::from(at == index / 64 % W) << (index % 64),
        )
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64 % W] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64 % W] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        step!({
            let mut count = 0;
            for word in self.0 {
                count += word.count_ones();
            }
            count
        })
    }

    /// The cells of one column, with the top one as bit 0.
    #[inline(always)]
    pub fn column(&self, col: usize) -> u64 {
        self.0[col * S / 64 % W] >> (col * S % 64) & Self::COLUMN
    }

    /// The rows that hold any of its cells, with the top one as bit 0.
    #[inline(always)]
    pub fn rows(&self) -> u64 {
        Self::word_rows(self.0.iter().fold(0, |any, word| any | word))
    }

    /// The same for one word.
    #[inline(always)]
    pub fn word_rows(mut word: u64) -> u64 {
        for span in [32, 16, 8] {
            if span >= S {
                word |= word >> span;
            }
        }
        word & Self::COLUMN
    }

    /// The indexes of its cells, in rising order.
    #[inline(always)]
    pub fn indexes(self) -> Indexes<W> {
        Indexes { words: self.0, at: 0, word: self.0[0] }
    }

    /// One word, with its cells moved up by `rows`, fewer than `S`.
    #[inline(always)]
    pub fn word_up(word: u64, rows: usize) -> u64 {
        word >> rows & (Self::COLUMN >> rows).wrapping_mul(Self::TOP_ROW)
    }

    /// One word, with its cells moved down by `rows`, fewer than `S`.
    #[inline(always)]
    pub fn word_down(word: u64, rows: usize) -> u64 {
        (word & (Self::COLUMN >> rows).wrapping_mul(Self::TOP_ROW)) << rows
    }

    /// Word `at` of [`Self::left`].
    #[inline(always)]
    pub fn word_left(&self, at: usize, cols: usize) -> u64 {
        let (from, shift) = (at + cols * S / 64, cols * S % 64);
        let (near, far) = (self.word_or_zero(from), self.word_or_zero(from + 1));
        if shift == 0 { near } else { near >> shift | far << (64 - shift) }
    }

    #[inline(always)]
    fn word_right(&self, at: usize, cols: usize) -> u64 {
        let (from, shift) = (at.wrapping_sub(cols * S / 64), cols * S % 64);
        let (near, far) = (self.word_or_zero(from), self.word_or_zero(from.wrapping_sub(1)));
        if shift == 0 { near } else { near << shift | far >> (64 - shift) }
    }

    #[inline(always)]
    fn word_or_zero(&self, at: usize) -> u64 {
        if at < W { self.0[at] } else { 0 }
    }

    /// Every cell moved up by `rows`.
    #[inline(always)]
    pub fn up(&self, rows: usize) -> Self {
        Self::from_words(|at| Self::word_up(self.0[at], rows))
    }

    /// Every cell moved down by `rows`.
    #[inline(always)]
    pub fn down(&self, rows: usize) -> Self {
        Self::from_words(|at| Self::word_down(self.0[at], rows))
    }

    /// Every cell moved left by `cols`.
    #[inline(always)]
    pub fn left(&self, cols: usize) -> Self {
        Self::from_words(|at| self.word_left(at, cols))
    }

    /// Every cell moved right by `cols`.
    #[inline(always)]
    pub fn right(&self, cols: usize) -> Self {
        Self::from_words(|at| self.word_right(at, cols))
    }

    /// In each column of a word, the cells above its first one: all, if it has none.
    #[inline(always)]
    pub fn above_first(word: u64) -> u64 {
        // Subtracts one from each column. The bottom row stops the borrow.
        let bottom = Self::TOP_ROW << (S - 1);
        (((word | bottom) - Self::TOP_ROW) ^ (!word & bottom)) & !word
    }

    /// In place of each column, how many cells it has.
    #[inline(always)]
    pub fn column_counts(&self) -> Self {
        Self::from_words(|at| {
            let word = self.0[at];
            let twos = word - (word >> 1 & 0x5555_5555_5555_5555);
            let fours = (twos & 0x3333_3333_3333_3333) + (twos >> 2 & 0x3333_3333_3333_3333);
            let mut counts = (fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
            for span in [8, 16, 32] {
                if span < S {
                    counts += counts >> span;
                }
            }
            counts & (0xff * Self::TOP_ROW)
        })
    }

    /// The top row of the whole layout.
    #[inline(always)]
    pub fn top_row() -> Self {
        Self([Self::TOP_ROW; W])
    }

    /// A hash of the set, chained after `seed`.
    #[inline(always)]
    pub fn hash(&self, mut seed: u64) -> u64 {
        for word in self.0 {
            let product = u128::from(seed ^ word ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
            seed = product as u64 ^ (product >> 64) as u64;
        }
        seed
    }
}

/// See [`Bits::indexes`].
pub struct Indexes<const W: usize> {
    words: [u64; W],
    at: usize,
    word: u64,
}

impl<const W: usize> Iterator for Indexes<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            if self.at + 1 >= W {
                return None;
            }
            self.at += 1;
            self.word = self.words[self.at];
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.at * 64 + bit)
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const W: usize, const S: usize> $operator for Bits<W, S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_words(|at| self.0[at].$method(other.0[at]))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize, const S: usize> Not for Bits<W, S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_words(|at| !self.0[at])
    }
}
