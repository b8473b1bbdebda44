//! The exhaustive search, which proves a line optimal or finds the one that is.
//!
//! It goes breadth first, so each grid is met once, by its fewest moves. The last two moves are
//! tried without storing their grids. Five things are left out, none of which can lose a line:
//!
//! - grids whose reachable points cannot beat the best line;
//! - endings that must leave too much behind, by [`Leftovers`];
//! - swaps of equal numbers;
//! - a swap that takes back the one before;
//! - one of the two orders of two swaps that score nothing and share no cell.

use super::Search;
use super::allowance::{Allowance, Meter, UNSTORED};
use super::leftovers::Leftovers;
use super::line::{LineOfPlay, Link, Trail};
use super::visited::{Node, Visited};
use crate::crush::packed::{Board, Swap, SwapIter, Swaps, accelerated};
use crate::error::Result;

/// With fewer grids, the endings are quicker to play than [`Leftovers`] is to fill.
const FEWEST_GRIDS_FOR_LEFTOVERS: usize = 256;

/// The best ending found from some of the last stored grids.
struct Ending<const S: usize> {
    parent: u32,
    swaps: Vec<Swap<S>>,
    score: u32,
}

impl<const W: usize, const S: usize> Search<'_, W, S> {
    /// Improves the best line, and returns whether it is now proven optimal.
    pub(super) fn prove(&mut self, allowance: Allowance) -> Result<bool> {
        let mut visited = Visited::default();
        visited.insert(Node { board: self.start.board, covered: Swaps::NONE });
        let mut trail = Trail::default();
        let (mut first, mut depth) = (0, 0);
        let mut growth = f64::from(self.start.board.changing_swaps().count());
        let mut meter = Meter::new(allowance, growth, self.leaves_little());
        while first < visited.nodes().len() && depth < self.horizon() {
            let (grids, left) = (visited.nodes().len() - first, self.horizon() - depth);
            if !meter.allows(grids, growth, left) {
                return Ok(false);
            }
            if left <= UNSTORED {
                return self.try_endings(&visited.nodes()[first..], depth, &trail, &meter);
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
        accelerated::<W, _>(
            #[inline(always)]
            || {
                for parent in 0..(visited.nodes().len() - first) as u32 {
                    if (W > 1 || parent % 64 == 0) && self.is_out_of(meter)?
                        || visited.nodes().len() + 2 * S * S > Visited::<W, S>::CAPACITY
                    {
                        return Ok(None);
                    }
                    let mut children =
                        Children::new(self, visited.nodes()[first + parent as usize], depth);
                    while let Some((swap, child, score)) = children.next() {
                        if self.must_stop()? {
                            return Ok(None);
                        }
                        if self.best.is_beaten_by(score, depth + 1) {
                            self.best =
                                LineOfPlay { swaps: trail.swaps_to(parent, &[swap]), score };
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

    /// Whether the best line leaves so little behind that [`Leftovers`] rules out most endings.
    fn leaves_little(&self) -> bool {
        Leftovers::suits::<S>() && 3 * (self.total - self.best.score) < self.total
    }

    /// The last swaps on `board` that might beat the best line, at `depth` or later.
    #[inline(always)]
    fn hopeful_swaps(
        &self,
        board: &Board<W, S>,
        depth: usize,
        leftovers: &mut Option<Leftovers>,
    ) -> Swaps<W, S> {
        match leftovers {
            Some(leftovers) if Leftovers::suits::<S>() => {
                let a_tie_wins = self.best.is_beaten_by(self.best.score, depth);
                let limit = self.total - self.best.score + u32::from(a_tie_wins);
                leftovers.hopeful_swaps(board, self.start.highest, limit)
            }
            _ => Swaps::within(board.filled()),
        }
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
        let filters = self.leaves_little() && nodes.len() >= FEWEST_GRIDS_FOR_LEFTOVERS;
        let work = |leftovers: &mut Option<Leftovers>, (block, nodes): (usize, &[Node<W, S>])| {
            let mut ending = None;
            let finished = !self.is_out_of(meter)?
                && self.find_ending(nodes, (block * size) as u32, depth, leftovers, &mut ending)?;
            Ok((ending, finished))
        };
        let (mut best, mut all_finished) = (self.best.clone(), true);
        let merge = |(ending, finished): (Option<Ending<S>>, bool)| {
            all_finished &= finished;
            if let Some(Ending { parent, swaps, score }) = ending
                && best.is_beaten_by(score, depth + swaps.len())
            {
                best = LineOfPlay { swaps: trail.swaps_to(parent, &swaps), score };
            }
        };
        let scratch = || filters.then(Leftovers::default);
        self.job.fold_quietly(nodes.chunks(size).enumerate(), scratch, work, merge)?;
        self.best = best;
        Ok(all_finished)
    }

    /// Puts in `ending` the best that beats the best line. Returns whether it had the time.
    fn find_ending(
        &self,
        nodes: &[Node<W, S>],
        first: u32,
        depth: usize,
        leftovers: &mut Option<Leftovers>,
        ending: &mut Option<Ending<S>>,
    ) -> Result<bool> {
        let has_second_move = depth + 2 <= self.horizon();
        let mut note = |parent: u32, swaps: &[Swap<S>], score: u32| {
            let beats = |other: &Ending<S>| (score, other.swaps.len()) > (other.score, swaps.len());
            if ending.as_ref().is_none_or(beats) {
                *ending = Some(Ending { parent, swaps: swaps.to_vec(), score });
            }
        };
        accelerated::<W, _>(
            #[inline(always)]
            || {
                for (parent, &node) in (first..).zip(nodes) {
                    let mut children = Children::new(self, node, depth);
                    // A swap within a column changes no count, so it leaves the same hopes.
                    let hopeful_here = self.hopeful_swaps(&node.board, depth + 1, leftovers);
                    if hopeful_here.is_empty() {
                        children.keep_to_rows();
                    }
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
                        let hopeful = match swap.is_down() && score == children.score {
                            true => hopeful_here,
                            false => self.hopeful_swaps(&child.board, depth + 2, leftovers),
                        };
                        let lasts = hopeful.without(child.covered);
                        if lasts.is_empty() {
                            continue;
                        }
                        for last in lasts.and(self.scoring_swaps(&child.board, true)).iter() {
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
    /// The quiet swaps that come first in the order of the search: covered, or already passed.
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
            quiet: board.changing_swaps().without(scoring).without(covered).iter(),
            earlier_quiet: covered.without(scoring),
        }
    }

    /// Leaves out the swaps within columns.
    #[inline(always)]
    fn keep_to_rows(&mut self) {
        self.scoring.keep_to_rows();
        self.quiet.keep_to_rows();
    }

    /// The swap, the node that it gives, and the score there.
    #[inline(always)]
    fn next(&mut self) -> Option<(Swap<S>, Node<W, S>, u32)> {
        let mut board = self.board;
        if let Some(swap) = self.scoring.next() {
            let score = self.score + board.play_classic(swap, self.settled);
            return Some((swap, Node { board, covered: Swaps::NONE }, score));
        }
        let swap = self.quiet.next()?;
        let mut covered = self.earlier_quiet.without(Swaps::touching(swap.cells()));
        covered.insert(swap);
        self.earlier_quiet.insert(swap);
        board.swap(swap);
        Some((swap, Node { board, covered }, self.score))
    }
}
