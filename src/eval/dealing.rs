//! Many deals at once, as rows of card indexes.

use crate::cards::{Card, CardSet};
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::rng::{Rng, Stream};

/// Rows that share a random stream. Seeds depend on it, so it never changes.
const ROWS_PER_STREAM: usize = 8192;

/// Fills `out` with rows of `size` cards, each dealt from a fresh `deck`.
pub fn deal_rows(job: &Job, deck: CardSet, size: usize, seed: u64, out: &mut [u8]) -> Result<()> {
    if !(1..=deck.len()).contains(&size) {
        refuse!(Invalid, "cannot deal rows of {size} cards from a deck of {}", deck.len());
    }
    let fresh: Vec<_> = Card::all().filter(|&card| deck.contains(card)).map(Card::index).collect();
    job.for_each(out.chunks_mut(size * ROWS_PER_STREAM).enumerate(), |(stream, rows)| {
        // A shuffle is uniform from any order, so the deck is not sorted between rows.
        let (mut rng, mut cards) = (Rng::new(Stream::Block(stream).of(seed)), fresh.clone());
        for row in rows.chunks_exact_mut(size) {
            rng.shuffle_front(&mut cards, size);
            row.copy_from_slice(&cards[..size]);
        }
        Ok(())
    })
}
