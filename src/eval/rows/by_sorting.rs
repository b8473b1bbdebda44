//! Ranks rows of high hands by sorting their cards, and looking their ranks up in a table.
//!
//! A card fits a byte where a mask needs two, so a vector holds twice as many rows. Sorting also
//! checks a row: a repeated card lands beside its twin, and an impossible one at an end.

use super::batch::{BATCH, Batch};
use super::table::{CARDS, FLUSHES, TERMS, Table, table};
use super::{Input, Ranked};
use crate::cards::Card;
use crate::eval::Strength;
use crate::simd::{ByteKernel, Bytes, entry_of};

pub struct BySorting<'a> {
    pub input: &'a Input<'a>,
    pub start: usize,
    pub out: &'a mut [Strength],
}

/// The shortest sorting network for seven.
#[rustfmt::skip]
const NETWORK: [(usize, usize); 16] = [
    (0, 6), (2, 3), (4, 5), (0, 2), (1, 4), (3, 6), (0, 1), (2, 5),
    (3, 4), (1, 2), (4, 6), (2, 3), (4, 5), (1, 2), (3, 4), (5, 6),
];

/// Terms are added in three digits of this many bits, so that seven of them fit a byte.
const DIGIT: u32 = 5;

/// A card's mark in the high byte of a flush's mask, where the spare bits count the cards.
const ONE_CARD: u8 = 1 << 5;

/// Each table goes by an entry's upper bits, and gives 0 for a blank.
struct Lookups {
    /// For each place in a sorted row, the digits of its term from the lowest.
    digits: [[[u8; 16]; 3]; CARDS],
    /// The two bytes of the rank's bit, with [`ONE_CARD`].
    mask: [[u8; 16]; 2],
}

const LOOKUPS: Lookups = {
    let (mut lookups, mut at) = (Lookups { digits: [[[0; 16]; 3]; CARDS], mask: [[0; 16]; 2] }, 0);
    while at < 13 * CARDS * 3 {
        let (rank, nth, digit) = (at % 13, at / 13 % CARDS, at / 13 / CARDS);
        let upper_bits = entry_of(4 * rank as u8) as usize / 4;
        let rest = TERMS[nth][rank] >> (DIGIT * digit as u32);
        lookups.digits[nth][digit][upper_bits] = (rest % (1 << DIGIT)) as u8;
        let [low, high] = (1u16 << rank).to_le_bytes();
        (lookups.mask[0][upper_bits], lookups.mask[1][upper_bits]) = (low, high + ONE_CARD);
        at += 1;
    }
    lookups
};

/// Writes the entries of a vector of rows to the first of `cards`.
#[inline(always)]
fn read_cards<B: Bytes>(batch: &Batch, start: usize, cards: &mut [B]) {
    let mut padded = None;
    let rows = batch.vector(start, B::ROWS, &mut padded);
    // As a constant, the commonest width needs no arithmetic on addresses.
    if let Ok(all) = <&mut [B; CARDS]>::try_from(&mut *cards)
        && batch.width == CARDS
    {
        *all = B::columns_of_rows(rows, CARDS);
        return;
    }
    let columns = B::columns_of_rows(rows, batch.width);
    for nth in 0..CARDS {
        if nth < batch.width {
            cards[nth] = columns[nth];
        }
    }
}

#[inline(always)]
fn sorted<B: Bytes>(mut cards: [B; CARDS]) -> [B; CARDS] {
    for (a, b) in NETWORK {
        (cards[a], cards[b]) = (cards[a].min_bytes(cards[b]), cards[a].max_bytes(cards[b]));
    }
    cards
}

/// Not zero where a sorted row repeats a card, or has one whose entry is outside `deck`'s bounds.
#[inline(always)]
fn faults<B: Bytes>(cards: [B; CARDS], blanks: usize, deck: [B; 2]) -> B {
    let (first, last) = ([cards[0], cards[1], cards[2]][blanks], cards[CARDS - 1]);
    let mut faults = (first ^ first.max_bytes(deck[0])) | (last ^ last.min_bytes(deck[1]));
    for nth in 1..CARDS {
        faults = faults | cards[nth].equal_bytes(cards[nth - 1]);
    }
    faults
}

/// Where the table has each sorted row.
#[inline(always)]
fn places<B: Bytes>(cards: [B; CARDS]) -> [B; 2] {
    // A flush has at least three of any five cards, so each bit of its suit wins their vote.
    let [.., a, b, c, d, e] = cards;
    let (one, other) = ((a & b) | (c & d), (a | b) & (c | d));
    let suit = ((one & other) | ((one | other) & e)) & B::splat_bytes(3);

    let ([mut low, mut high], mut digits) = ([B::splat(0); 2], [B::splat(0); 3]);
    for (card, terms) in cards.into_iter().zip(&LOOKUPS.digits) {
        let rank = card.upper_bits();
        for (sum, term) in digits.iter_mut().zip(terms) {
            if *term != [0; 16] {
                *sum = *sum + rank.look_up(term);
            }
        }
        let suited = rank & (card & B::splat_bytes(3)).equal_bytes(suit);
        low = low + suited.look_up(&LOOKUPS.mask[0]);
        high = high + suited.look_up(&LOOKUPS.mask[1]);
    }
    let is_flush = high.max_bytes(B::splat_bytes(5 * ONE_CARD)).equal_bytes(high);
    let high = high | B::splat_bytes((FLUSHES >> 8) as u8);
    let low = (low & is_flush) | digits[0].without(is_flush);
    let high = (high & is_flush) | (digits[2] << (2 * DIGIT - 8)).without(is_flush);
    let (ends, middle) = (low.zip_bytes(high), digits[1].without(is_flush).zip_bytes(B::splat(0)));
    [ends[0] + (middle[0] << DIGIT), ends[1] + (middle[1] << DIGIT)]
}

#[inline(always)]
fn look_up(table: &Table, places: &[u16], out: &mut [Strength]) {
    for (strength, &place) in out.iter_mut().zip(places) {
        *strength = table[usize::from(place)];
    }
}

impl ByteKernel for BySorting<'_> {
    type Output = Ranked;

    #[inline(always)]
    fn run<B: Bytes>(self) -> Ranked {
        let Input { rules, hands, boards, shared, size, .. } = *self.input;
        let (table, blanks) = (table(rules, size), CARDS - size);
        let (highest, lowest) = (51, 4 * rules.ranking().lowest_rank.index() as u8);
        let deck = [B::splat_bytes(entry_of(highest)), B::splat_bytes(entry_of(lowest))];
        // The last cards are the same in every row. Blanks differ, or they would count as repeats.
        let mut cards = [B::splat(0); CARDS];
        let same = (0..blanks as u8).chain(shared.iter().map(Card::index).map(entry_of));
        for (card, entry) in cards.iter_mut().rev().zip(same) {
            *card = B::splat_bytes(entry);
        }
        let (mut own_scratch, mut board_scratch) = (Vec::new(), Vec::new());
        // A batch is looked up while the next is sorted, so the scalar and vector units share the work.
        let (mut found, mut waiting) = ([0; BATCH], &mut [][..]);
        for (start, out) in (self.start..).step_by(BATCH).zip(self.out.chunks_mut(BATCH)) {
            let rows = start..start + out.len();
            let own = Batch::new(hands, rows.clone(), &mut own_scratch);
            let board = boards.map(|boards| Batch::new(boards, rows.clone(), &mut board_scratch));
            let mut bad = B::splat(0);
            for row in (0..out.len()).step_by(B::ROWS) {
                read_cards(&own, row, &mut cards);
                if let Some(board) = &board {
                    read_cards(board, row, &mut cards[own.width..]);
                }
                let found = &mut found[row..row + B::ROWS];
                if let Some(earlier) = waiting.get_mut(row..row + B::ROWS) {
                    look_up(table, found, earlier);
                }
                let cards = sorted(cards);
                bad = bad | faults(cards, blanks, deck);
                let [first, second] = places(cards);
                first.store(found);
                second.store(&mut found[B::WIDTH..]);
            }
            if bad.any() {
                return Err(rows);
            }
            // A short batch has not come to the end of the one before it.
            let done = out.len().next_multiple_of(B::ROWS).min(waiting.len());
            look_up(table, &found[done..], &mut waiting[done..]);
            waiting = out;
        }
        look_up(table, &found, waiting);
        Ok(())
    }
}
