//! Ranks rows under any rules: it turns them into masks of ranks by suit, which the kernels take.

use super::batch::{BATCH, Batch};
use super::{Input, Ranked};
use crate::cards::CardSet;
use crate::eval::kernel::{splat_set, strengths_and_sizes, union};
use crate::eval::{Multiples, Strength};
use crate::simd::{Kernel, Lanes, MAX_LANES};

pub struct ByMasks<'a> {
    pub input: &'a Input<'a>,
    pub start: usize,
    pub out: &'a mut [Strength],
}

#[inline(always)]
fn read_suits<L: Lanes>(batch: &Batch, out: &mut [[L; 4]]) {
    L::out_of_line(
        #[inline(always)]
        || {
            let mut padded = None;
            for (start, suits) in (0..batch.count).step_by(L::WIDTH).zip(out) {
                let rows = batch.vector(start, L::WIDTH, &mut padded);
                // As a constant, the commonest width needs no arithmetic on addresses.
                *suits = match batch.width {
                    7 => L::load_rows(rows, 7),
                    width => L::load_rows(rows, width),
                };
            }
        },
    );
}

impl Kernel for ByMasks<'_> {
    type Output = Ranked;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Ranked {
        let Input { rules, evaluator, hands, boards, shared, size } = *self.input;
        let vectors = BATCH.min(self.out.len()).div_ceil(L::WIDTH);
        let mut own = vec![splat_set::<L>(CardSet::EMPTY); vectors];
        let mut board = vec![splat_set::<L>(shared); vectors];
        let (mut scratch, mut last) = (Vec::new(), [0; MAX_LANES]);
        for (start, out) in (self.start..).step_by(BATCH).zip(self.out.chunks_mut(BATCH)) {
            let rows = start..start + out.len();
            read_suits(&Batch::new(hands, rows.clone(), &mut scratch), &mut own);
            if let Some(boards) = boards {
                read_suits(&Batch::new(boards, rows.clone(), &mut scratch), &mut board);
            }
            // A bad row shows as a lane short of cards, or as a rank outside the deck.
            let (mut fewest, mut seen) = (L::splat(size as u16), L::splat(0));
            let places = (0..out.len()).step_by(L::WIDTH);
            for (lane, (&own, &board)) in places.zip(own.iter().zip(&board)) {
                let suits @ [a, b, c, d] = union(own, board);
                let (ranked, sizes) = if evaluator.is_highest_five() {
                    strengths_and_sizes(evaluator.scale, suits)
                } else {
                    let sizes = a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones();
                    (evaluator.lanes(own, board), sizes)
                };
                ranked.store(out.get_mut(lane..lane + L::WIDTH).unwrap_or(&mut last));
                (fewest, seen) = (fewest.min(sizes), seen | Multiples::of_suits(suits).once);
            }
            let deck = L::splat(rules.deck().suits()[0]);
            if (seen.without(deck) | (fewest ^ L::splat(size as u16))).any() {
                return Err(rows);
            }
            let (count, left) = (out.len(), out.len() % L::WIDTH);
            out[count - left..].copy_from_slice(&last[..left]);
        }
        Ok(())
    }
}
