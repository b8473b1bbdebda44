//! The grids that a proof has met.

use super::MEMORY;
use super::line::Link;
use crate::crush::packed::{Board, Swaps};

/// The bits of a slot that hold a node's place plus one. The others hold some of its hash.
const PLACE: u32 = (1 << 22) - 1;

/// A grid whose moves are to be tried.
#[derive(Clone, Copy)]
pub struct Node<const W: usize, const S: usize> {
    pub board: Board<W, S>,
    /// Swaps that need not be tried, since another order, or fewer moves, reach the same grid.
    pub covered: Swaps<W, S>,
}

/// Every grid met so far, in order, with a hash index. Whole grids are compared, so a collision
/// cannot spoil a proof.
#[derive(Default)]
pub struct Visited<const W: usize, const S: usize> {
    nodes: Vec<Node<W, S>>,
    /// 0 where free.
    slots: Vec<u32>,
}

impl<const W: usize, const S: usize> Visited<W, S> {
    /// The most nodes that fit in memory.
    pub const CAPACITY: usize = {
        let most = MEMORY / (size_of::<Node<W, S>>() + size_of::<Link<S>>() + 32);
        assert!(most <= PLACE as usize);
        most
    };

    pub fn nodes(&self) -> &[Node<W, S>] {
        &self.nodes
    }

    /// The slot that holds `board`, or the free one where it belongs, and the mark of its hash.
    #[inline(always)]
    fn find(&self, board: &Board<W, S>) -> (usize, u32) {
        let hash = board.hash();
        let (mut slot, mark) = (hash as usize, (hash >> 32) as u32 & !PLACE);
        loop {
            slot &= self.slots.len() - 1;
            let held = self.slots[slot];
            // The mark spares most of the reads of nodes, which miss the cache.
            if held == 0
                || held & !PLACE == mark && self.nodes[(held & PLACE) as usize - 1].board == *board
            {
                return (slot, mark);
            }
            slot += 1;
        }
    }

    /// Returns whether the grid is new.
    #[inline(always)]
    pub fn insert(&mut self, node: Node<W, S>) -> bool {
        if self.nodes.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let (slot, mark) = self.find(&node.board);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.nodes.push(node);
            self.slots[slot] = mark | self.nodes.len() as u32;
        }
        is_new
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; (4 * self.slots.len()).max(256)];
        for place in 0..self.nodes.len() {
            let (slot, mark) = self.find(&self.nodes[place].board);
            self.slots[slot] = mark | (place as u32 + 1);
        }
    }
}
