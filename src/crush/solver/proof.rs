//! The exhaustive search, which proves a line optimal or finds the one that is.
//!
//! It goes breadth first, so each grid is met once, by its fewest moves. The last two moves are
//! tried without storing their grids. Three things are left out, none of which can lose a line:
//!
//! - grids whose reachable points cannot beat the best line;
//! - swaps of equal numbers;
//! - one of the two orders of two swaps that score nothing and share no cell.

use super::allowance::{Allowance, Meter, UNSTORED};
use super::line::{Line, Link, Trail};
use super::{MEMORY, Search};
use crate::crush::packed::{Board, Swap, SwapIter, Swaps, accelerated};
use crate::error::Result;

#[derive(Clone, Copy)]
struct Node<const W: usize, const S: usize> {
    board: Board<W, S>,
    /// Swaps that need not be tried, since the other order reaches the same grid.
    covered: Swaps<W, S>,
}

/// Every grid met so far, in order, with a hash index. Whole grids are compared, so a collision
/// cannot spoil a proof.
struct Visited<const W: usize, const S: usize> {
    nodes: Vec<Node<W, S>>,
    /// A node's place plus one, or 0.
    slots: Vec<u32>,
}

impl<const W: usize, const S: usize> Visited<W, S> {
    const CAPACITY: usize = MEMORY / (size_of::<Node<W, S>>() + size_of::<Link<S>>() + 32);

    /// The slot that holds `board`, or the free one where it belongs.
    #[inline(always)]
    fn slot(&self, board: &Board<W, S>) -> usize {
        let mut slot = board.hash() as usize;
        loop {
            slot &= self.slots.len() - 1;
            match self.slots[slot] {
                taken @ 1.. if self.nodes[taken as usize - 1].board != *board => slot += 1,
                _ => return slot,
            }
        }
    }

    /// Returns whether the grid is new.
    #[inline(always)]
    fn insert(&mut self, node: Node<W, S>) -> bool {
        if self.nodes.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let slot = self.slot(&node.board);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.nodes.push(node);
            self.slots[slot] = self.nodes.len() as u32;
        }
        is_new
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; (4 * self.slots.len()).max(256)];
        let last = self.slots.len() - 1;
        for (place, node) in (1..).zip(&self.nodes) {
            let mut slot = node.board.hash() as usize & last;
            while self.slots[slot] != 0 {
                slot = (slot + 1) & last;
            }
            self.slots[slot] = place;
        }
    }
}

/// The best ending found from some of the last stored grids.
struct Ending<const S: usize> {
    parent: u32,
    swaps: Vec<Swap<S>>,
    score: u32,
}

impl<const W: usize, const S: usize> Search<'_, W, S> {
    /// Improves the best line, and returns whether it is now proven optimal.
    pub(super) fn prove(&mut self, allowance: Allowance) -> Result<bool> {
        let mut visited = Visited { nodes: Vec::new(), slots: Vec::new() };
        visited.insert(Node { board: self.start.board, covered: Swaps::NONE });
        let mut trail = Trail::default();
        let (mut first, mut depth) = (0, 0);
        let mut growth = f64::from(self.start.board.changing_swaps().count());
        let mut meter = Meter::new(allowance, growth);
        while first < visited.nodes.len() && depth < self.horizon() {
            let (grids, left) = (visited.nodes.len() - first, self.horizon() - depth);
            if !meter.allows(grids, growth, left) {
                return Ok(false);
            }
            if left <= UNSTORED {
                return self.try_endings(&visited.nodes[first..], depth, &trail, &meter);
            }
            let Some(links) = self.store_children(&mut visited, first, depth, &trail, &meter)?
            else {
                return Ok(false);
            };
            growth = links.len() as f64 / grids as f64;
            trail.push(links);
            (first, depth) = (first + grids, depth + 1);
        }
        Ok(true)
    }

    /// The links of the new grids, or `None` if time or memory runs out.
    fn store_children(
        &mut self,
        visited: &mut Visited<W, S>,
        first: usize,
        depth: usize,
        trail: &Trail<S>,
        meter: &Meter,
    ) -> Result<Option<Vec<Link<S>>>> {
        let mut links = Vec::new();
        accelerated(
            #[inline(always)]
            || {
                for parent in 0..(visited.nodes.len() - first) as u32 {
                    if (W > 1 || parent % 64 == 0) && self.is_out_of(meter)?
                        || visited.nodes.len() + 2 * S * S > Visited::<W, S>::CAPACITY
                    {
                        return Ok(None);
                    }
                    let mut children =
                        Children::new(self, visited.nodes[first + parent as usize], depth);
                    while let Some((swap, child, score)) = children.next() {
                        if self.must_stop()? {
                            return Ok(None);
                        }
                        if self.best.is_beaten_by(score, depth + 1) {
                            self.best = Line { swaps: trail.swaps_to(parent, &[swap]), score };
                        }
                        if self.is_worth_trying(&child.board, score, children.score, depth + 1)
                            && visited.insert(child)
                        {
                            links.push(Link { parent, swap });
                        }
                    }
                }
                Ok(Some(links))
            },
        )
    }

    fn is_out_of(&self, meter: &Meter) -> Result<bool> {
        self.job.checkpoint()?;
        Ok(meter.is_spent() || self.is_late())
    }

    /// Whether one more move from `board` could beat the best line. Only a removal changes that.
    #[inline(always)]
    fn is_worth_trying(&self, board: &Board<W, S>, score: u32, before: u32, depth: usize) -> bool {
        score == before
            || self.best.is_beaten_by(score + board.reachable_points(self.start.highest), depth + 1)
    }

    /// Tries the last one or two moves on `nodes`. Returns whether it got through them all.
    fn try_endings(
        &mut self,
        nodes: &[Node<W, S>],
        depth: usize,
        trail: &Trail<S>,
        meter: &Meter,
    ) -> Result<bool> {
        let size = if W == 1 { 64 } else { 1 };
        let work = |(): &mut (), (block, nodes): (usize, &[Node<W, S>])| {
            let mut ending = None;
            let finished = !self.is_out_of(meter)?
                && self.find_ending(nodes, (block * size) as u32, depth, &mut ending)?;
            Ok((ending, finished))
        };
        let (mut best, mut all_finished) = (self.best.clone(), true);
        let merge = |(ending, finished): (Option<Ending<S>>, bool)| {
            all_finished &= finished;
            if let Some(Ending { parent, swaps, score }) = ending
                && best.is_beaten_by(score, depth + swaps.len())
            {
                best = Line { swaps: trail.swaps_to(parent, &swaps), score };
            }
        };
        self.job.fold_quietly(nodes.chunks(size).enumerate(), || (), work, merge)?;
        self.best = best;
        Ok(all_finished)
    }

    /// Puts in `ending` the best that beats the best line. Returns whether it had the time.
    fn find_ending(
        &self,
        nodes: &[Node<W, S>],
        first: u32,
        depth: usize,
        ending: &mut Option<Ending<S>>,
    ) -> Result<bool> {
        let has_second_move = depth + 2 <= self.horizon();
        let mut note = |parent: u32, swaps: &[Swap<S>], score: u32| {
            let beats = |other: &Ending<S>| (score, other.swaps.len()) > (other.score, swaps.len());
            if ending.as_ref().is_none_or(beats) {
                *ending = Some(Ending { parent, swaps: swaps.to_vec(), score });
            }
        };
        accelerated(
            #[inline(always)]
            || {
                for (parent, &node) in (first..).zip(nodes) {
                    let mut children = Children::new(self, node, depth);
                    while let Some((swap, child, score)) = children.next() {
                        if self.must_stop()? {
                            return Ok(false);
                        }
                        if self.best.is_beaten_by(score, depth + 1) {
                            note(parent, &[swap], score);
                        }
                        if !has_second_move {
                            continue;
                        }
                        let lasts = self.scoring_swaps(&child.board, true).without(child.covered);
                        for last in lasts.iter() {
                            if self.must_stop()? {
                                return Ok(false);
                            }
                            let score = score + { child.board }.play_classic(last, true);
                            if self.best.is_beaten_by(score, depth + 2) {
                                note(parent, &[swap, last], score);
                            }
                        }
                    }
                }
                Ok(true)
            },
        )
    }
}

/// The grids one move from a node: after each scoring swap, then after each other one.
struct Children<const W: usize, const S: usize> {
    board: Board<W, S>,
    score: u32,
    settled: bool,
    scoring: SwapIter<W, S>,
    quiet: SwapIter<W, S>,
    covered: Swaps<W, S>,
    earlier_quiet: Swaps<W, S>,
}

impl<const W: usize, const S: usize> Children<W, S> {
    #[inline(always)]
    fn new(search: &Search<W, S>, Node { board, covered }: Node<W, S>, depth: usize) -> Self {
        let settled = depth > 0 || search.start.settled;
        let scoring = search.scoring_swaps(&board, settled);
        Self {
            board,
            score: search.score_of(&board),
            settled,
            scoring: scoring.without(covered).iter(),
            quiet: board.changing_swaps().without(scoring).iter(),
            covered,
            earlier_quiet: Swaps::NONE,
        }
    }

    /// The swap, the node that it gives, and the score there.
    #[inline(always)]
    fn next(&mut self) -> Option<(Swap<S>, Node<W, S>, u32)> {
        let mut board = self.board;
        if let Some(swap) = self.scoring.next() {
            let score = self.score + board.play_classic(swap, self.settled);
            return Some((swap, Node { board, covered: Swaps::NONE }, score));
        }
        loop {
            let swap = self.quiet.next()?;
            let covered = self.earlier_quiet.without(Swaps::touching(swap.cells()));
            self.earlier_quiet.insert(swap);
            if !self.covered.contains(swap) {
                board.swap(swap);
                return Some((swap, Node { board, covered }, self.score));
            }
        }
    }
}
