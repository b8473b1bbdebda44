//! What known hands can expect from several pots, with cards to come.

use super::{Method, Player, Question};
use crate::cards::{Card, CardSet, Cards, choose};
use crate::error::Result;
use crate::eval::{Rules, SeatSet, Strength, settle, strengths_of};
use crate::parallel::Job;
use crate::poker::Players;
use crate::rng::Rng;

/// Past this many deals of cards to each seat, as many are sampled.
const MOST_DEALS: u64 = 1_000_000;

const DEALS_PER_CHECKPOINT: u64 = 4096;

/// Pots that the cards to come will decide.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Contest {
    pub rules: Rules,
    /// By seat. Only those of the seats in a pot count.
    pub hands: Vec<Cards>,
    pub board: Cards,
    /// The cards that may come.
    pub unseen: CardSet,
    /// How many more cards each seat in a pot gets.
    pub own_to_come: usize,
    pub board_to_come: usize,
    /// Each pot's amount, and the seats that play for it.
    pub pots: Vec<(f64, SeatSet)>,
}

/// What each seat can expect to be paid.
#[derive(Clone, Debug, PartialEq)]
pub struct Winnings {
    /// The means, by seat.
    pub means: Vec<f64>,
    /// Their standard errors, if the deals were sampled.
    pub errors: Option<Vec<f64>>,
}

/// The sums of each seat's winnings, and of their squares, over the deals so far.
struct Sums<'c> {
    contest: &'c Contest,
    seats: Vec<usize>,
    strengths: Vec<[Strength; 2]>,
    deals: u64,
    sums: Vec<[f64; 2]>,
}

impl Sums<'_> {
    fn rank(&mut self, seat: usize, more: CardSet, board: CardSet) {
        let Contest { rules, hands, .. } = self.contest;
        self.strengths[seat] = strengths_of(*rules, hands[seat].set() | more, board);
    }

    fn count_deal(&mut self, job: &Job) -> Result<()> {
        let mut won = [0.0; SeatSet::CAPACITY];
        for &(amount, seats) in &self.contest.pots {
            let settled = settle(seats, |seat| self.strengths[seat]);
            settled.winners().iter().for_each(|seat| won[seat] += amount * settled.share(seat));
        }
        for ([sum, squares], won) in self.sums.iter_mut().zip(won) {
            *sum += won;
            *squares += won * won;
        }
        self.deals += 1;
        if self.deals.is_multiple_of(DEALS_PER_CHECKPOINT) { job.checkpoint() } else { Ok(()) }
    }

    /// Counts every way to deal from `left` to the seats from the `nth` on.
    fn count_all(&mut self, job: &Job, nth: usize, left: CardSet, board: CardSet) -> Result<()> {
        let Some(&seat) = self.seats.get(nth) else { return self.count_deal(job) };
        left.subsets(self.contest.own_to_come).into_iter().try_for_each(|more| {
            self.rank(seat, more, board);
            self.count_all(job, nth + 1, left - more, board)
        })
    }

    fn sample(&mut self, job: &Job, seed: u64) -> Result<()> {
        let Contest { own_to_come: own, board_to_come: shared, board, unseen, .. } = *self.contest;
        let (mut rng, mut cards) = (Rng::new(seed), unseen.iter().collect::<Vec<_>>());
        let set = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
        (0..MOST_DEALS).try_for_each(|_| {
            rng.shuffle_front(&mut cards, shared + own * self.seats.len());
            let board = board.set() | set(&cards[..shared]);
            for nth in 0..self.seats.len() {
                self.rank(self.seats[nth], set(&cards[shared + nth * own..][..own]), board);
            }
            self.count_deal(job)
        })
    }
}

impl Contest {
    /// Each seat's expected winnings. `seed` serves where there are too many deals to count.
    pub fn winnings(&self, job: &Job, seed: u64) -> Result<Winnings> {
        if self.own_to_come == 0 && self.board_to_come > 1 {
            return self.by_equity(job);
        }
        let all = self.pots.iter().fold(SeatSet(0), |all, pot| all | pot.1);
        let (seats, count) = (all.iter().collect(), self.hands.len());
        let (strengths, sums) = (vec![[0; 2]; count], vec![[0.0; 2]; count]);
        let mut sums = Sums { contest: self, seats, strengths, deals: 0, sums };
        let left = |nth| self.unseen.len() - self.board_to_come - nth * self.own_to_come;
        let ways = (0..all.len()).map(|nth| choose(left(nth), self.own_to_come));
        let boards = choose(self.unseen.len(), self.board_to_come);
        let is_exact = ways.fold(boards, u64::saturating_mul) <= MOST_DEALS;
        if is_exact {
            for more in self.unseen.subsets(self.board_to_come) {
                sums.count_all(job, 0, self.unseen - more, self.board.set() | more)?;
            }
        } else {
            sums.sample(job, seed)?;
        }
        let deals = sums.deals as f64;
        let error = |&[sum, squares]: &[f64; 2]| {
            ((squares - sum * sum / deals).max(0.0) / deals / (deals - 1.0)).sqrt()
        };
        Ok(Winnings {
            means: sums.sums.iter().map(|[sum, _]| sum / deals).collect(),
            errors: (!is_exact).then(|| sums.sums.iter().map(error).collect()),
        })
    }

    /// Where only a board is to come, each pot is a question of equity.
    fn by_equity(&self, job: &Job) -> Result<Winnings> {
        let mut means = vec![0.0; self.hands.len()];
        for &(amount, seats) in &self.pots {
            let hands = || seats.iter().map(|seat| self.hands[seat]);
            let in_play = hands().fold(self.unseen | self.board.set(), |all, it| all | it.set());
            let question = Question {
                names: Players::Numbered(seats.len()),
                players: hands().map(Player::Known).collect(),
                board: self.board,
                dead: (self.rules.deck() - in_play).iter().collect(),
                rules: self.rules,
            };
            let shares = match seats.len() {
                1 => vec![1.0],
                _ => question.equity(job, Method::Exact)?.equity,
            };
            seats.iter().zip(shares).for_each(|(seat, share)| means[seat] += amount * share);
        }
        Ok(Winnings { means, errors: None })
    }
}
