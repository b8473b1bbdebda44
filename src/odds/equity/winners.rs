//! Counting, in vector lanes, who wins each board and among how many.

use super::tally::SeatSums;
use crate::eval::{contest_second_half, winning_strength};
use crate::simd::Lanes;

/// A weight is at most 4⁵, so this many fit in a lane.
const ADDS_PER_LANE: usize = 63;

/// Weighted counts of boards.
#[derive(Debug, PartialEq, Eq)]
pub struct Wins {
    players: usize,
    /// For each player and each number of winners, the pots, or under hi-lo rules the halves. Those
    /// rules then add two cells for each player: the whole pots, and the pots with any share.
    cells: Vec<i64>,
}

impl Wins {
    /// These counts without those of `other`.
    pub fn minus(mut self, other: &Self) -> Self {
        self.cells.iter_mut().zip(&other.cells).for_each(|(ours, theirs)| *ours -= theirs);
        self
    }

    /// Credits `sums` with what `seat` wins, each board at this `weight`.
    #[inline]
    pub fn credit(&self, seat: usize, weight: f64, sums: &mut SeatSums) {
        let (pots, split) = self.cells.split_at(self.players * self.players);
        let by_winners = (1..).zip(&pots[seat * self.players..][..self.players]);
        let Some(&[whole, any]) = split.as_chunks().0.get(seat) else {
            return by_winners
                .for_each(|(winners, &pots)| sums.credit(winners, weight * pots as f64));
        };
        sums.win += weight * whole as f64;
        sums.tie += weight * (any - whole) as f64;
        for (winners, &halves) in by_winners {
            sums.share += weight * halves as f64 / (2 * winners) as f64;
        }
    }
}

/// [`Wins`] in the making.
pub struct Winners<L> {
    lanes: Vec<L>,
    /// What decides the second half of each pot.
    second_half: Vec<L>,
    adds: usize,
    totals: Wins,
}

impl<L: Lanes> Winners<L> {
    #[inline(always)]
    pub fn new(players: usize, splits_the_pot: bool) -> Self {
        let cells = players * (players + 2 * usize::from(splits_the_pot));
        let totals = Wins { players, cells: vec![0; cells] };
        Self { lanes: vec![L::splat(0); cells], second_half: Vec::new(), adds: 0, totals }
    }

    /// Counts a vector of boards, from each player's strength on them. `lows` is empty where no pot
    /// is split.
    #[inline(always)]
    pub fn add(&mut self, strengths: &[L], lows: &[L], weights: L) {
        self.add_contest(strengths, weights);
        if lows.is_empty() {
            return;
        }
        let mut contest = std::mem::take(&mut self.second_half);
        contest.clear();
        contest.extend_from_slice(lows);
        contest_second_half(strengths, &mut contest);
        self.add_contest(&contest, weights);
        let (first, second) = (winning_strength(strengths), winning_strength(&contest));
        let unshared = weights & (first.1 + second.1).equals(L::splat(2));
        let cells = self.lanes[strengths.len() * strengths.len()..].as_chunks_mut().0;
        for (([whole, any], high), low) in cells.iter_mut().zip(strengths).zip(&contest) {
            let (wins_first, wins_second) = (high.equals(first.0), low.equals(second.0));
            *whole = *whole + (unshared & wins_first & wins_second);
            *any = *any + (weights & (wins_first | wins_second));
        }
        self.second_half = contest;
    }

    #[inline(always)]
    fn add_contest(&mut self, strengths: &[L], weights: L) {
        if let (&[a, b], [a_wins, a_ties, b_wins, b_ties, ..]) = (strengths, &mut self.lanes[..]) {
            *a_wins = *a_wins + (weights & a.exceeds(b));
            *b_wins = *b_wins + (weights & b.exceeds(a));
            *a_ties = *a_ties + (weights & a.equals(b));
            *b_ties = *a_ties;
        } else {
            let (best, winners) = winning_strength(strengths);
            for (&strength, by_winners) in
                strengths.iter().zip(self.lanes.chunks_exact_mut(self.totals.players))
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
        for (total, lanes) in self.totals.cells.iter_mut().zip(&mut self.lanes) {
            *total += i64::from(lanes.sum());
            *lanes = L::splat(0);
        }
        self.adds = 0;
    }

    #[inline(always)]
    pub fn finish(mut self) -> Wins {
        self.carry();
        self.totals
    }
}
