//! Rows of card indexes as masks of ranks by suit, for the paths that can shuffle bytes.
//!
//! A rank's bit does not fit a byte, but it is the product of two that do. One factor depends on the
//! rank alone. The other also depends on the suit, and is zero for the three masks that the card
//! is not in. So each mask is a sum of products of bytes, of which a processor takes two at a time.

use super::{Bytes, entry_of};

/// The first rank whose bit needs the second factor, and how much of it that factor takes.
const HIGH_RANK: usize = 6;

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
        let (rank, suit, entry) = (index / 4, index % 4, entry_of(index as u8) as usize);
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
pub fn suits_of_rows<L: Bytes>(rows: &[u8], width: usize) -> [L; 4] {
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
fn add_cards<L: Bytes>(suits: &mut [L; 4], entries: L) {
    let upper_bits = entries.upper_bits();
    let first = upper_bits.look_up(&TABLES.first);
    let suit_and_height = entries ^ upper_bits.look_up(&TABLES.flips);
    for (suit, second) in suits.iter_mut().zip(&TABLES.second) {
        *suit = suit.plus_products(first, suit_and_height.look_up(second));
    }
}
