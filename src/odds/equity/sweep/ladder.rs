//! Holdings ranked on a board, and numbered by their levels of strength.

use crate::cards::CardSet;
use crate::eval::{Scale, Strength, rank_sets};

/// Above every strength.
const STRENGTHS: usize = 1 << 13;

/// The strengths of some holdings on one board. Level 0 is for those that the board blocks.
pub struct Ladder {
    /// Each holding's strength, or 0 where the board blocks it.
    pub strengths: Vec<Strength>,
    /// The strengths that occur, ascending from 0.
    pub present: Vec<Strength>,
    level_of: Box<[u16; STRENGTHS]>,
}

impl Ladder {
    pub fn new(holdings: usize) -> Self {
        Self { strengths: vec![0; holdings], present: Vec::new(), level_of: [0; STRENGTHS].into() }
    }

    pub fn rank(&mut self, scale: &'static Scale, holdings: &[CardSet], board: CardSet) {
        rank_sets(scale, holdings, board, &mut self.strengths);
        self.find_levels(holdings, board);
    }

    /// Puts all the holdings that `board` allows on one level.
    pub fn rank_all_equal(&mut self, holdings: &[CardSet], board: CardSet) {
        self.strengths.fill(1);
        self.find_levels(holdings, board);
    }

    /// The place of `strength` among those that are present.
    #[inline(always)]
    pub fn level(&self, strength: Strength) -> usize {
        self.level_of[usize::from(strength) % STRENGTHS].into()
    }

    /// A sort of the few distinct strengths, through a map of bits.
    fn find_levels(&mut self, holdings: &[CardSet], board: CardSet) {
        for (strength, cards) in self.strengths.iter_mut().zip(holdings) {
            *strength *= u16::from(!cards.overlaps(board));
        }
        let mut occurs = [0u64; STRENGTHS / 64];
        occurs[0] = 1;
        for &strength in &self.strengths {
            occurs[usize::from(strength) % STRENGTHS / 64] |= 1 << (strength % 64);
        }
        self.present.clear();
        for (word, mut bits) in occurs.into_iter().enumerate() {
            while bits != 0 {
                let strength = word * 64 + bits.trailing_zeros() as usize;
                self.level_of[strength] = self.present.len() as u16;
                self.present.push(strength as Strength);
                bits &= bits - 1;
            }
        }
    }
}
