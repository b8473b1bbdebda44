//! One walk over a board and all that follow it, for one player.

use std::sync::Mutex;

use bytemuck::{cast_slice, cast_slice_mut};

use super::board::Board;
use super::game::Plan;
use super::layer::Layer;
use super::street::{Leg, Purpose, Work};
use super::terminals::Columns;
use crate::error::Result;
use crate::parallel::{Job, lock};
use crate::simd::{Block, Floats, Path};

/// How many rivers are worth handing to a thread.
const RIVERS_IN_A_BLOCK: usize = 4;

/// A pass over fewer blocks of regrets, which are a megabyte, ends before a thread would pay.
const WORTH_THREADS: usize = 1 << 14;

/// One thread's working space.
#[derive(Default)]
pub struct Scratch {
    /// By layer.
    work: [Work; 3],
    columns: Columns,
}

/// Working space that waits for a thread.
pub type Spare = Mutex<Vec<Scratch>>;

pub struct Pass<'a> {
    pub job: &'a Job<'a>,
    pub plan: &'a Plan,
    pub spare: &'a Spare,
    pub player: usize,
}

impl Pass<'_> {
    /// Walks from `board`, which is of layer `depth`, against the `reach` of each entering line.
    /// `read` gets the player's values, a row for each sequence.
    pub fn run<T>(
        &self,
        (board, depth): (&Board, usize),
        purpose: Purpose,
        reach: &[Block],
        read: impl FnOnce(&[Block]) -> T,
    ) -> Result<T> {
        self.with_scratch(|Scratch { work, columns }| {
            self.enter(&mut work[depth], depth, reach);
            self.visit((board, depth), 1.0, purpose, (&mut work[depth..], columns), true)?;
            Ok(read(&work[depth].values))
        })
    }

    fn with_scratch<T>(&self, work: impl FnOnce(&mut Scratch) -> T) -> T {
        let mut scratch = lock(self.spare).pop().unwrap_or_default();
        let result = work(&mut scratch);
        lock(self.spare).push(scratch);
        result
    }

    fn widths(&self) -> (usize, usize) {
        (self.plan.sides[self.player].width, self.plan.sides[1 - self.player].width)
    }

    /// Readies `work` for the boards of a layer. Their values add up in its entering rows.
    fn enter(&self, work: &mut Work, depth: usize, reach: &[Block]) {
        let (layer, (own, other)) = (&self.plan.layers[depth], self.widths());
        // The two players' rows change places from one pass to the next.
        if work.player != self.player {
            std::mem::swap(&mut work.reach, &mut work.values);
            work.player = self.player;
        }
        work.reach.resize(layer.sequences[1 - self.player] * other, Block::ZERO);
        work.values.resize(layer.sequences[self.player] * own, Block::ZERO);
        work.reach[..reach.len()].copy_from_slice(reach);
        work.values[..layer.entries.len() * own].fill(Block::ZERO);
    }

    fn visit(
        &self,
        (board, depth): (&Board, usize),
        scale: f64,
        mut purpose: Purpose,
        (work, columns): (&mut [Work], &mut Columns),
        may_split: bool,
    ) -> Result<()> {
        let ([work, deeper @ ..], layer) = (work, &self.plan.layers[depth]) else { return Ok(()) };
        let mut here = purpose.split_off(self.plan.blocks(layer, 2));
        let mut leg = |is_down: bool, work: &mut Work, columns: &mut Columns| {
            let purpose = &mut here;
            Path::current().run(Leg {
                pass: self,
                layer,
                board,
                scale,
                purpose,
                work,
                columns,
                is_down,
            })
        };
        leg(true, work, columns)?;
        if !board.followers.is_empty() {
            let (own, other) = self.widths();
            let rows = layer.exits.iter().map(|exit| exit.before[1 - self.player] * other);
            let reach: Vec<_> = rows.flat_map(|at| &work.reach[at..at + other]).copied().collect();
            let deal = Deal { board, depth, scale, reach: &reach };
            let mut sums = vec![Block::ZERO; layer.exits.len() * own];
            self.deal(deal, purpose, (deeper, columns), may_split, &mut sums)?;
            self.add_images(board, layer, &sums, &mut work.values);
        }
        leg(false, work, columns)
    }

    /// Sums the values of the boards that follow, in blocks that no thread count changes.
    fn deal(
        &self,
        Deal { board, depth, scale, reach }: Deal,
        mut purpose: Purpose,
        (work, columns): (&mut [Work], &mut Columns),
        may_split: bool,
        sums: &mut [Block],
    ) -> Result<()> {
        let unseen = self.plan.spot.terms().rules.deck().len() - board.cards.len() - 4;
        let count = sums.len();
        let walk =
            |(boards, mut purpose): (&[Board], Purpose), work: &mut [Work], columns: &mut _| {
                self.enter(&mut work[0], depth + 1, reach);
                for next in boards {
                    // Adding its images later counts a board once for each renaming that keeps it.
                    let scale = scale / (unseen as f64 * f64::from(next.group.count_ones()));
                    let purpose = purpose.split_off(next.blocks);
                    self.visit((next, depth + 1), scale, purpose, (work, columns), false)?;
                }
                Ok(())
            };
        let size = match (may_split, depth + 2 == self.plan.layers.len()) {
            (false, _) => board.followers.len(),
            (true, true) => RIVERS_IN_A_BLOCK,
            (true, false) => 1,
        };
        let mut blocks = board.followers.chunks(size).map(|boards| {
            (boards, purpose.split_off(boards.iter().map(|board| board.blocks).sum()))
        });
        let mut add =
            |values: &[Block]| values.iter().zip(&mut *sums).for_each(|(v, s)| v.add_to(s));
        if !may_split || self.job.threads() == 1 || board.blocks.regrets < WORTH_THREADS {
            return blocks.try_for_each(|block| {
                walk(block, work, columns).map(|()| add(&work[0].values[..count]))
            });
        }
        let apart = |(): &mut (), block| {
            self.with_scratch(|Scratch { work, columns }| {
                walk(block, &mut work[depth + 1..], columns)?;
                Ok(work[depth + 1].values[..count].to_vec())
            })
        };
        self.job.fold_quietly(blocks, || (), apart, |values| add(&values))
    }

    /// Adds each exit's row of `sums` to its row of `values`, under each renaming of the board.
    fn add_images(&self, board: &Board, layer: &Layer, sums: &[Block], values: &mut [Block]) {
        let side = &self.plan.sides[self.player];
        let images = side.images.iter().enumerate().filter(|(nth, _)| board.group >> nth & 1 != 0);
        let images: Vec<_> = images.map(|(_, columns)| columns).collect();
        // A holding and its images add the same terms in the same order, and so round alike.
        let terms = (0..side.twins.len()).filter(|_| images.len() > 1).flat_map(|column| {
            let least = images.iter().map(|image| image[column]).min().unwrap_or_default();
            images.iter().map(move |image| usize::from(image[usize::from(least)]))
        });
        let terms: Vec<_> = terms.collect();
        for (exit, sums) in layer.exits.iter().zip(sums.chunks_exact(side.width)) {
            let values = &mut values[exit.before[self.player] * side.width..][..side.width];
            if images.len() == 1 {
                sums.iter().zip(values).for_each(|(sum, value)| sum.add_to(value));
                continue;
            }
            let (sums, values): (&[f32], &mut [f32]) = (cast_slice(sums), cast_slice_mut(values));
            for (value, terms) in values.iter_mut().zip(terms.chunks_exact(images.len())) {
                *value += terms.iter().map(|&column| sums[column]).sum::<f32>();
            }
        }
    }
}

/// The next card after `board`, and the opponent's reach at each of its exits.
struct Deal<'a> {
    board: &'a Board,
    depth: usize,
    scale: f64,
    reach: &'a [Block],
}
