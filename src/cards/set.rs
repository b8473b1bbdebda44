//! A set of cards in one word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use bytemuck::{Pod, Zeroable};

use super::{Card, Rank, Suit};

/// A set of cards: four masks of ranks, 16 bits for each suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct CardSet(u64);

const ONE_OF_EACH_SUIT: u64 = 0x0001_0001_0001_0001;

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);

    /// The set of one card.
    #[inline]
    pub const fn of(card: Card) -> Self {
        Self(1 << (card.suit() as usize * 16 + card.rank().index()))
    }

    /// Every card from `lowest` to the ace.
    pub const fn from_rank_up(lowest: Rank) -> Self {
        Self((0x2000 - lowest.bit() as u64) * ONE_OF_EACH_SUIT)
    }

    /// The four cards of a rank.
    pub const fn of_rank(rank: Rank) -> Self {
        Self(rank.bit() as u64 * ONE_OF_EACH_SUIT)
    }

    /// The thirteen cards of a suit.
    pub const fn of_suit(suit: Suit) -> Self {
        Self(0x1fff << (16 * suit as usize))
    }

    /// Its masks of ranks, by suit.
    #[inline]
    pub const fn suits(self) -> [u16; 4] {
        [self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16, (self.0 >> 48) as u16]
    }

    /// Its mask of ranks in one suit.
    #[inline]
    pub const fn suit(self, suit: Suit) -> u16 {
        self.suits()[suit as usize]
    }

    /// The set that is this word.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The word itself.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cards with these indexes. One past 51 adds none.
    #[inline(always)]
    pub fn of_indexes(indexes: &[u8]) -> Self {
        static BITS: [u64; 256] = {
            let (mut bits, mut index) = ([0; 256], 0);
            while index < 52 {
                bits[index] = 1 << (index % 4 * 16 + index / 4);
                index += 1;
            }
            bits
        };
        Self(indexes.iter().fold(0, |bits, &index| bits | BITS[usize::from(index)]))
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.overlaps(Self::of(card))
    }

    /// Whether the two share a card.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Its cards, suit by suit, each from the lowest.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let card = (left != 0).then(|| Card::at_bit(left.trailing_zeros()));
            left &= left.wrapping_sub(1);
            card
        })
    }

    /// Calls `visit` with every subset of `size` cards.
    #[inline]
    pub fn for_each_subset(self, size: usize, mut visit: impl FnMut(Self)) {
        fn extend(mut left: u64, size: usize, chosen: u64, visit: &mut impl FnMut(CardSet)) {
            while left != 0 {
                let with_next = chosen | (left & left.wrapping_neg());
                left &= left - 1;
                if size == 1 {
                    visit(CardSet(with_next));
                } else {
                    extend(left, size - 1, with_next, visit);
                }
            }
        }
        if size == 0 { visit(Self::EMPTY) } else { extend(self.0, size, 0, &mut visit) }
    }

    /// Every subset of `size` cards.
    pub fn subsets(self, size: usize) -> Vec<Self> {
        let mut subsets = Vec::with_capacity(choose(self.len(), size) as usize);
        self.for_each_subset(size, |subset| subsets.push(subset));
        subsets
    }
}

/// The number of ways to choose `k` of `n` things, for `n` up to 52.
pub const fn choose(n: usize, k: usize) -> u64 {
    if k > n {
        return 0;
    }
    let (mut ways, mut taken) = (1, 0);
    while taken < k {
        ways = ways * (n - taken) as u64 / (taken + 1) as u64;
        taken += 1;
    }
    ways
}

impl BitOr for CardSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CardSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | Self::of(card))
    }
}
