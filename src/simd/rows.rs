//! Rows of card indexes as masks of ranks by suit, for the paths that can shuffle bytes.
//!
//! A rank's bit does not fit a byte, but it is the product of two that do. One factor depends on the
//! rank alone. The other also depends on the suit, and is zero for the three masks that the card
//! is not in. So each mask is a sum of products of bytes, of which a processor takes two at a time.

use super::Lanes;

/// A card's *entry* is this less its index, stopping at 0. So its upper bits count the ranks down
/// from 13 for a two, its two lowest count the suits down, and an entry below 4 is no card.
pub const FIRST_ENTRY: u8 = 55;

/// The first rank whose bit needs the second factor, and how much of it that factor takes.
const HIGH_RANK: usize = 6;

/// Lanes that each hold two bytes, which [`Lanes::look_up`] takes apart.
pub trait BytePairs: Lanes {
    /// The entries of `WIDTH` rows, two cards to a vector, and 0 past a row's end.
    fn entries_of_rows(rows: &[u8], width: usize) -> [Self; 4];
    /// Adds to each lane the products of its two bytes in `a` with those in `b`, which are below 128.
    fn plus_products(self, a: Self, b: Self) -> Self;
}

struct Tables {
    /// By an entry's upper bits: the first factor.
    first: [u8; 16],
    /// Likewise, the bits to flip so that the entry keeps only its suit, and 4 for a high rank.
    flips: [u8; 16],
    /// For each suit, by what that leaves: the second factor.
    second: [[u8; 16]; 4],
}

const TABLES: Tables = {
    let mut tables = Tables { first: [0; 16], flips: [0; 16], second: [[0; 16]; 4] };
    let mut index = 0;
    while index < 52 {
        let (rank, suit, entry) = (index / 4, index % 4, FIRST_ENTRY as usize - index);
        let is_high = (rank >= HIGH_RANK) as usize;
        tables.first[entry / 4] = 1 << (rank - HIGH_RANK * is_high);
        tables.flips[entry / 4] = 4 * ((entry / 4) ^ is_high) as u8;
        tables.second[suit][4 * is_high + entry % 4] = 1 << (HIGH_RANK * is_high);
        index += 1;
    }
    tables
};

/// [`Lanes::load_rows`].
#[inline(always)]
pub fn suits_of_rows<L: BytePairs>(rows: &[u8], width: usize) -> [L; 4] {
    let mut suits = [L::splat(0); 4];
    let [a, b, c, d] = L::entries_of_rows(rows, width);
    add_cards(&mut suits, a);
    if width > 2 {
        add_cards(&mut suits, b);
    }
    if width > 4 {
        add_cards(&mut suits, c);
        add_cards(&mut suits, d);
    }
    suits
}

#[inline(always)]
fn add_cards<L: BytePairs>(suits: &mut [L; 4], entries: L) {
    let upper_bits = (entries >> 2) & L::splat(0x0f0f);
    let first = upper_bits.look_up(&TABLES.first);
    let suit_and_height = entries ^ upper_bits.look_up(&TABLES.flips);
    for (suit, second) in suits.iter_mut().zip(&TABLES.second) {
        *suit = suit.plus_products(first, suit_and_height.look_up(second));
    }
}
