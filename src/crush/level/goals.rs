//! What a level asks for, and how much of it is left.

use super::cell::Kind;
use super::grid::LevelGrid;
use crate::crush::grid::{Candies, MAX_NUMBER};
use crate::error::{Result, refuse};

const NUMBERS: usize = MAX_NUMBER as usize;

/// What is left to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Goals {
    /// The points to make.
    pub score: u32,
    /// The tiles to remove of each number, from 1.
    pub collect: [u32; NUMBERS],
    /// The cells with jelly.
    pub jelly: u32,
    /// The crates.
    pub crates: u32,
}

impl Goals {
    /// How many numbers it is as an array.
    pub const COUNT: usize = NUMBERS + 3;

    /// A score and a collection, with the jelly and the crates of `grid`.
    pub(super) fn on(grid: &LevelGrid, score: u32, collect: [u32; NUMBERS]) -> Self {
        let crates = grid.count(|cell| cell.kind == Kind::Crate);
        Self { score, collect, jelly: grid.count(|cell| cell.has_jelly), crates }
    }

    /// Whether nothing is left.
    #[inline(always)]
    pub fn are_met(&self) -> bool {
        self.collect.iter().fold(self.score | self.jelly | self.crates, |any, left| any | left) == 0
    }

    /// Each number that is still wanted, and how many of it.
    pub fn wanted(&self) -> impl Iterator<Item = (u8, u32)> {
        (1..).zip(self.collect).filter(|&(_, count)| count > 0)
    }

    /// The score, the count of each number, the jelly and the crates.
    #[inline]
    pub fn to_array(self) -> [u32; Self::COUNT] {
        let mut all = [self.score; Self::COUNT];
        all[1..=NUMBERS].copy_from_slice(&self.collect);
        (all[NUMBERS + 1], all[NUMBERS + 2]) = (self.jelly, self.crates);
        all
    }
}

/// A level's game between two moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    /// Its grid, in which every number is drawn.
    pub grid: LevelGrid,
    /// What is left to do.
    pub goals: Goals,
}

impl Standing {
    /// A stored one, with the `score` and the counts that were still to `collect`.
    pub fn new(
        grid: LevelGrid,
        candies: Candies,
        score: u32,
        collect: [u32; NUMBERS],
    ) -> Result<Self> {
        if grid.count(|cell| cell.is_random() || cell.number > candies.count()) > 0 {
            refuse!(Invalid, "a game's grid holds no ?, and no number past {}", candies.count());
        }
        Ok(Self { goals: Goals::on(&grid, score, collect), grid })
    }
}
