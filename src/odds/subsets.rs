//! Every way to draw some cards, in slices that need no generating.

use crate::cards::{CardSet, choose};

/// The subsets of one size, each as a *head* of its higher cards and a *tail* of its lower ones.
/// The tails are listed so that those below any card come first, so all heads share one list.
pub struct Subsets {
    tails: Vec<CardSet>,
    heads: Vec<(CardSet, usize)>,
}

/// Appends the subsets of `size` among `cards`, those of the earlier cards first.
fn list(cards: &[CardSet], size: usize, chosen: CardSet, out: &mut Vec<CardSet>) {
    match size {
        0 => out.push(chosen),
        1 => out.extend(cards.iter().map(|&card| chosen | card)),
        _ => {
            (1..cards.len()).for_each(|top| list(&cards[..top], size - 1, chosen | cards[top], out))
        }
    }
}

impl Subsets {
    /// The subsets of `size` cards of `pool`, with tails of up to `tail_size`.
    pub fn new(pool: CardSet, size: usize, tail_size: usize) -> Self {
        let tail_size = tail_size.min(size);
        let cards: Vec<_> = pool.iter().map(CardSet::of).collect();
        let mut tails = Vec::with_capacity(choose(cards.len(), tail_size) as usize);
        list(&cards, tail_size, CardSet::EMPTY, &mut tails);
        let mut heads = Vec::new();
        pool.for_each_subset(size - tail_size, |head| {
            let below = pool.bits() & !head.bits() & head.bits().wrapping_sub(1);
            let count = choose(below.count_ones() as usize, tail_size) as usize;
            if count > 0 {
                heads.push((head, count));
            }
        });
        Self { tails, heads }
    }

    /// Each head, with the tails that complete it.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = (CardSet, &[CardSet])> + Clone + Send {
        self.heads.iter().map(|&(head, count)| (head, &self.tails[..count]))
    }
}
