//! The best different grids of one depth, and those that earlier depths have had.

use super::line::Link;

/// How many of a key's low bits are the grid's hash.
const HASH_BITS: u32 = 38;

const MOST_COST: i32 = 1 << (63 - HASH_BITS);

/// A grid that may be kept. Equal grids have equal keys, and the lowest keys are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate<const S: usize> {
    pub key: u64,
    pub link: Link<S>,
}

impl<const S: usize> Candidate<S> {
    #[inline(always)]
    pub fn key(cost: i32, hash: u64) -> u64 {
        ((cost.clamp(-MOST_COST, MOST_COST - 1) + MOST_COST) as u64) << HASH_BITS
            | hash >> (64 - HASH_BITS)
    }
}

/// The `width` lowest candidates with different keys, whatever order they come in.
pub struct Shortlist<const S: usize> {
    width: usize,
    candidates: Vec<Candidate<S>>,
    cutoff: u64,
}

impl<const S: usize> Shortlist<S> {
    /// The most memory that a shortlist and its [`Seen`] need for each grid of their width.
    pub const BYTES_PER_GRID: usize = 4 * size_of::<Candidate<S>>() + 16 * size_of::<u32>();

    pub fn new(width: usize) -> Self {
        Self { width, candidates: Vec::new(), cutoff: u64::MAX }
    }

    /// The cost above which no candidate has a chance any more.
    pub fn cutoff(&self) -> i32 {
        (self.cutoff >> HASH_BITS) as i32 - MOST_COST
    }

    pub fn add(&mut self, candidates: &[Candidate<S>]) {
        self.candidates.extend(candidates.iter().filter(|candidate| candidate.key < self.cutoff));
        if 2 * self.candidates.len() >= 3 * self.width {
            self.trim();
        }
    }

    fn trim(&mut self) {
        // The stable sort makes use of the part that is in order from last time.
        self.candidates.sort_by_key(|candidate| candidate.key);
        self.candidates.dedup_by_key(|candidate| candidate.key);
        self.candidates.truncate(self.width);
        if let Some(last) = self.candidates.get(self.width - 1) {
            self.cutoff = last.key;
        }
    }

    /// The candidates that are kept, best first. Of equal ones, it is the first to be added.
    pub fn finish(mut self) -> Vec<Candidate<S>> {
        self.trim();
        self.candidates
    }
}

/// Grids that were kept before: reaching one again only wastes moves. It forgets some.
pub struct Seen(Vec<u32>);

impl Seen {
    pub fn new(width: usize) -> Self {
        Self(vec![0; (8 * width).max(1024).next_power_of_two()])
    }

    #[inline(always)]
    fn slot_and_mark(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> (HASH_BITS - 32)) as u32)
    }

    pub fn insert(&mut self, key: u64) {
        let (slot, mark) = self.slot_and_mark(key);
        self.0[slot] = mark;
    }

    #[inline(always)]
    pub fn contains(&self, key: u64) -> bool {
        let (slot, mark) = self.slot_and_mark(key);
        self.0[slot] == mark
    }
}
