//! Thirty-two lanes in AVX-512.

use std::arch::x86_64::*;

use super::vector::{self, intrinsics, lanes, operator};
use crate::cards::CardSet;
use crate::simd::rows::suits_of_rows;
use crate::simd::unaligned::{read, write};
use crate::simd::{Bytes, Lanes, Lookup, entry_of};

/// `EXTENDED` adds VBMI, BITALG and GFNI, which came with Ice Lake and Zen 4.
#[derive(Clone, Copy)]
pub struct Avx512<const EXTENDED: bool>(__m512i);

/// A constant array, from each entry's place.
macro_rules! array {
    ($length:literal, |$place:ident| $entry:expr) => {{
        let (mut entries, mut $place) = (
            [{
                let $place: usize = 0;
                $entry
            }; $length],
            0,
        );
        while $place < $length {
            entries[$place] = $entry;
            $place += 1;
        }
        entries
    }};
}

/// For each width, moves eight rows to a 64-bit word each.
static ROW_TO_WORD: [[u8; 64]; 8] =
    array!(8, |width| array!(64, |byte| (byte / 8 * width + byte % 8) as u8));
/// At 52 less a card's index: which byte of a set holds it, as a bit. At 0 there is no card.
const BYTE_OF_CARD: [u8; 64] = array!(64, |entry| match entry {
    1..=52 => 1 << ((52 - entry) % 4 * 2 + (52 - entry) / 32),
    _ => 0,
});
/// Likewise its bit in that byte, mirrored as GFNI's matrices are.
const BIT_OF_CARD: [u8; 64] = array!(64, |entry| 0x80 >> (52usize.saturating_sub(entry) / 4 % 8));
/// As GFNI's matrix, it reverses the bits of each byte.
const DIAGONAL: i64 = 0x8040_2010_0804_0201_u64 as i64;
/// From sixteen sets, the masks of the first suit and then of the second.
const FIRST_TWO_SUITS: [u16; 32] = array!(32, |lane| (lane % 16 * 4 + lane / 16) as u16);

impl<const EXTENDED: bool> Avx512<EXTENDED> {
    #[inline(always)]
    fn spaced(bytes: &[u8], step: usize) -> Self {
        let (a, b) = (read(bytes), read(&bytes[step..]));
        let (c, d) = (read(&bytes[2 * step..]), read(&bytes[3 * step..]));
        Self(intrinsics!(_mm512_inserti64x4::<1>(
            _mm512_castsi256_si512(_mm256_set_m128i(b, a)),
            _mm256_set_m128i(d, c)
        )))
    }

    /// A set is an 8×8 matrix of bits, in which each card marks one byte at one bit. So it is the
    /// product of a matrix of the cards' bytes with one of their bits, and GFNI multiplies those.
    #[inline(always)]
    fn sets_by_product(rows: &[u8], width: usize) -> Self {
        let (rows, to_words) = (read(rows), read(&ROW_TO_WORD[width]));
        let (byte_of_card, bit_of_card) = (read(&BYTE_OF_CARD), read(&BIT_OF_CARD));
        // Subtracting from this takes bad indexes, and the bytes past a row's end, to 0.
        let deck_size_in_row = i64::from_le_bytes([52; 8]) & ((1 << (8 * width)) - 1);
        intrinsics!({
            let indexes = _mm512_permutexvar_epi8(to_words, rows);
            let entries = _mm512_subs_epu8(_mm512_set1_epi64(deck_size_in_row), indexes);
            let bytes = _mm512_permutexvar_epi8(entries, byte_of_card);
            let bits = _mm512_permutexvar_epi8(entries, bit_of_card);
            // A product with this transposes.
            let diagonal = _mm512_set1_epi64(DIAGONAL);
            Self(_mm512_gf2p8affine_epi64_epi8::<0>(
                _mm512_gf2p8affine_epi64_epi8::<0>(diagonal, bytes),
                _mm512_gf2p8affine_epi64_epi8::<0>(diagonal, bits),
            ))
        })
    }
}

/// The comparison as AVX2 has it, with a vector for its result.
#[inline]
#[target_feature(enable = "avx512bw")]
fn equal_bytes(a: __m512i, b: __m512i) -> __m512i {
    _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, b))
}

lanes! {
    [const EXTENDED: bool] Avx512<EXTENDED>, 32,
    _mm512_add_epi16, _mm512_sub_epi16, _mm512_mullo_epi16, _mm512_mulhi_epu16,
    _mm512_max_epi16, _mm512_min_epi16,
    _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_sll_epi16, _mm512_srl_epi16,
    _mm512_set1_epi16, _mm512_broadcast_i32x4, _mm512_shuffle_epi8, _mm512_maddubs_epi16,
    _mm512_subs_epu8, _mm512_min_epu8, _mm512_max_epu8, equal_bytes,
    _mm512_unpacklo_epi8, _mm512_unpackhi_epi8, _mm512_unpacklo_epi16, _mm512_unpackhi_epi16,
    _mm512_unpacklo_epi32, _mm512_unpackhi_epi32, _mm512_unpacklo_epi64, _mm512_unpackhi_epi64;

    type Floats = super::floats::Whole;

    #[inline(always)]
    fn load_sets(sets: &[CardSet]) -> [Self; 4] {
        const LOW_HALVES: i32 = 0b01_00_01_00;
        const HIGH_HALVES: i32 = 0b11_10_11_10;
        let sets = &sets[..32];
        let (a, b, c, d) = (read(sets), read(&sets[8..]), read(&sets[16..]), read(&sets[24..]));
        let black = Self::load(&FIRST_TWO_SUITS);
        let red = black + Self::splat(2);
        intrinsics!({
            let black_ab = _mm512_permutex2var_epi16(a, black.0, b);
            let black_cd = _mm512_permutex2var_epi16(c, black.0, d);
            let red_ab = _mm512_permutex2var_epi16(a, red.0, b);
            let red_cd = _mm512_permutex2var_epi16(c, red.0, d);
            [
                Self(_mm512_shuffle_i64x2::<LOW_HALVES>(black_ab, black_cd)),
                Self(_mm512_shuffle_i64x2::<HIGH_HALVES>(black_ab, black_cd)),
                Self(_mm512_shuffle_i64x2::<LOW_HALVES>(red_ab, red_cd)),
                Self(_mm512_shuffle_i64x2::<HIGH_HALVES>(red_ab, red_cd)),
            ]
        })
    }

    #[inline(always)]
    fn load_rows(rows: &[u8], width: usize) -> [Self; 4] {
        if !EXTENDED {
            return suits_of_rows(rows, width);
        }
        let (rows, width, mut sets) = (&rows[..7 * 24 + 64], width % 8, [CardSet::EMPTY; 32]);
        for first in [0, 8, 16, 24] {
            write(Self::sets_by_product(&rows[first * width..], width).0, &mut sets[first..]);
        }
        Self::load_sets(&sets)
    }

    #[inline(always)]
    fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
        if const { EXTENDED } { super::with_extended_avx512(work) } else { super::with_avx512(work) }
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(intrinsics!(_mm512_movm_epi16(_mm512_cmpgt_epi16_mask(self.0, other.0))))
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        Self(intrinsics!(_mm512_mask_blend_epi16(_mm512_movepi16_mask(self.0), otherwise.0, then.0)))
    }

    #[inline(always)]
    fn pick(self, table: &Lookup) -> Self {
        let entries = read(&table.whole);
        Self(intrinsics!(_mm512_permutexvar_epi16(self.0, _mm512_broadcast_i64x4(entries))))
    }

    #[inline(always)]
    fn pick_byte(self, table: &Lookup) -> Self {
        self.pick(table)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        if EXTENDED {
            Self(intrinsics!(_mm512_popcnt_epi16(self.0)))
        } else {
            self.count_ones_by_nibble()
        }
    }

    #[inline(always)]
    fn reverse_bits(self) -> Self {
        if EXTENDED {
            Self(intrinsics!(_mm512_gf2p8affine_epi64_epi8::<0>(self.0, _mm512_set1_epi64(DIAGONAL))))
                .swap_bytes()
        } else {
            self.reverse_bits_by_nibble()
        }
    }
}
