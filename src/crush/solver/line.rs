//! Lines of play, and the trail of parents from which a search recovers them.

use crate::crush::packed::Swap;

/// Moves from the start, and the points that they make.
#[derive(Clone, Debug, Default)]
pub struct LineOfPlay<const S: usize> {
    pub swaps: Vec<Swap<S>>,
    pub score: u32,
}

impl<const S: usize> LineOfPlay<S> {
    /// Whether `score` in so many `moves` would be better: higher, or as high and sooner.
    #[inline(always)]
    pub fn is_beaten_by(&self, score: u32, moves: usize) -> bool {
        score > self.score || score == self.score && moves < self.swaps.len()
    }
}

/// How a grid was reached: by `swap`, from the grid at `parent` one move earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link<const S: usize> {
    pub parent: u32,
    pub swap: Swap<S>,
}

/// The links of every grid that a search kept, depth by depth.
#[derive(Default)]
pub struct Trail<const S: usize> {
    depths: Vec<Vec<Link<S>>>,
    links: usize,
}

impl<const S: usize> Trail<S> {
    pub fn push(&mut self, depth: Vec<Link<S>>) {
        self.links += depth.len();
        self.depths.push(depth);
    }

    pub fn bytes(&self) -> usize {
        self.links * size_of::<Link<S>>()
    }

    /// The swaps that lead to the grid at `index` of the last depth, and then `more`.
    pub fn swaps_to(&self, mut index: u32, more: &[Swap<S>]) -> Vec<Swap<S>> {
        let mut swaps = Vec::with_capacity(self.depths.len() + more.len());
        for depth in self.depths.iter().rev() {
            let link = depth[index as usize];
            swaps.push(link.swap);
            index = link.parent;
        }
        swaps.reverse();
        swaps.extend(more);
        swaps
    }
}
