//! Random draws for a whole batch of deals at once.

use super::BATCH;
use crate::rng::Rng;
use crate::simd::Lanes;

/// Each word gives 16 bits to four deals.
const WORDS: usize = BATCH / 4;

/// Many xoshiro256++ generators side by side, which the compiler steps in vectors.
pub struct Streams {
    state: [[u64; WORDS]; 4],
    /// For the rare draw that must be made again.
    spare: Rng,
    places: Vec<[u16; BATCH]>,
}

impl Streams {
    pub fn new(rng: &mut Rng) -> Self {
        let state = [(); 4].map(|()| [(); WORDS].map(|()| rng.bits()));
        Self { state, spare: Rng::new(rng.bits()), places: Vec::new() }
    }

    /// For each of `count` cards, and each deal, its place among what is left of `pool` cards.
    /// The draws are exactly uniform, and do not depend on the width of a vector.
    #[inline(always)]
    pub fn places<L: Lanes>(&mut self, pool: usize, count: usize) -> &[[u16; BATCH]] {
        self.places.resize(count, [0; BATCH]);
        let (mut words, sign) = ([0; WORDS], L::splat(0x8000));
        for (bound, places) in (1..=pool as u16).rev().zip(&mut self.places) {
            step(&mut self.state, &mut words);
            // Lemire's method: a product whose low half is below this favours some places.
            let uneven = bound.wrapping_neg() % bound;
            for start in (0..BATCH).step_by(L::WIDTH) {
                let bits = L::load_words(&words[start / 4..]);
                bits.mul_high(L::splat(bound)).store(&mut places[start..]);
                if (L::splat(uneven) ^ sign).exceeds((bits * L::splat(bound)) ^ sign).any() {
                    for deal in start..start + L::WIDTH {
                        if ((words[deal / 4] >> (deal % 4 * 16)) as u16).wrapping_mul(bound)
                            < uneven
                        {
                            places[deal] = self.spare.below(bound.into()) as u16;
                        }
                    }
                }
            }
        }
        &self.places
    }
}

#[inline(always)]
fn step([a, b, c, d]: &mut [[u64; WORDS]; 4], out: &mut [u64; WORDS]) {
    for n in 0..WORDS {
        out[n] = a[n].wrapping_add(d[n]).rotate_left(23).wrapping_add(a[n]);
        let shifted = b[n] << 17;
        c[n] ^= a[n];
        d[n] ^= b[n];
        b[n] ^= c[n];
        a[n] ^= d[n];
        c[n] ^= shifted;
        d[n] = d[n].rotate_left(45);
    }
}
