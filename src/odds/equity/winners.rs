//! Counting, in vector lanes, who wins each board and among how many.

use crate::eval::winning_strength;
use crate::simd::Lanes;

/// A weight is at most 4⁵, so this many fit in a lane.
const ADDS_PER_LANE: usize = 63;

/// For each player and each number of winners, a weighted count of boards.
pub struct Winners<L> {
    players: usize,
    lanes: Vec<L>,
    adds: usize,
    totals: Vec<i64>,
}

impl<L: Lanes> Winners<L> {
    #[inline(always)]
    pub fn new(players: usize) -> Self {
        let cells = players * players;
        Self { players, lanes: vec![L::splat(0); cells], adds: 0, totals: vec![0; cells] }
    }

    /// Counts a vector of boards, from each player's strength on them.
    #[inline(always)]
    pub fn add(&mut self, strengths: &[L], weights: L) {
        if let (&[a, b], [a_wins, a_ties, b_wins, b_ties]) = (strengths, &mut self.lanes[..]) {
            *a_wins = *a_wins + (weights & a.exceeds(b));
            *b_wins = *b_wins + (weights & b.exceeds(a));
            *a_ties = *a_ties + (weights & a.equals(b));
            *b_ties = *a_ties;
        } else {
            let (best, mut winners) = (winning_strength(strengths), L::splat(0));
            for &strength in strengths {
                winners = winners - strength.equals(best);
            }
            for (&strength, by_winners) in
                strengths.iter().zip(self.lanes.chunks_exact_mut(self.players))
            {
                let (won, mut count) = (weights & strength.equals(best), L::splat(0));
                for cell in by_winners {
                    count = count + L::splat(1);
                    *cell = *cell + (won & winners.equals(count));
                }
            }
        }
        self.adds += 1;
        if self.adds == ADDS_PER_LANE {
            self.carry();
        }
    }

    #[inline(always)]
    fn carry(&mut self) {
        for (total, lanes) in self.totals.iter_mut().zip(&mut self.lanes) {
            *total += i64::from(lanes.sum());
            *lanes = L::splat(0);
        }
        self.adds = 0;
    }

    /// The counts, at `player * players + winners - 1`.
    #[inline(always)]
    pub fn finish(mut self) -> Vec<i64> {
        self.carry();
        self.totals
    }
}
