//! Cards at random.

use crate::cards::CardSet;
use crate::rng::Rng;

/// Takes `count` cards out of `stock`, or all of them if it has fewer.
#[inline]
pub fn take(stock: &mut CardSet, mut count: usize, rng: &mut Rng) -> CardSet {
    let mut left = stock.bits();
    while count > 0 && left != 0 {
        // Each six bits name a place in the set, which may be empty.
        let mut places = rng.bits();
        for _ in 0..10 {
            let card = left & 1 << (places & 63);
            (left, count, places) = (left ^ card, count - usize::from(card != 0), places >> 6);
            if count == 0 {
                break;
            }
        }
    }
    let taken = *stock - CardSet::from_bits(left);
    *stock = CardSet::from_bits(left);
    taken
}

/// `count` of the cards of `stock`.
#[inline]
pub fn pick(mut stock: CardSet, count: usize, rng: &mut Rng) -> CardSet {
    take(&mut stock, count, rng)
}

/// True with this `chance`.
pub fn happens(chance: f32, rng: &mut Rng) -> bool {
    (rng.fraction() as f32) < chance
}
