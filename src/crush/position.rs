//! The grid of a game in progress, packed in the layout that suits its shape.

use std::cmp::Reverse;
use std::fmt::Debug;

use super::grid::{Candies, Grid, MAX_NUMBER, MIN_RUN, Shape};
use super::level::LevelPosition;
use super::moves::Move;
use super::packed::{Bits, Board, Swap, Swaps, accelerated, by_layout};
use super::turn::{MAX_WAVES, makes_no_run};
use crate::error::Result;
use crate::rng::Rng;

/// A grid under one mode's rules, whatever its layout.
pub trait Position: Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn Position>;

    /// The same position, if it is a level's.
    fn in_level(&self) -> Option<&dyn LevelPosition> {
        None
    }

    /// Its numbers.
    fn grid(&self) -> Grid;

    fn is_cleared(&self) -> bool;

    /// The key of the message that says why nothing more can be played on it, if so.
    fn dead_end(&self) -> Option<&'static str>;

    /// Each legal swap once, in action order.
    fn legal_moves(&self) -> Vec<Move>;

    /// The first of the highest-scoring swaps, if one scores. Arcade mode counts one wave.
    fn greedy(&self) -> Option<Move>;

    /// Plays `swap` and returns its points. Arcade mode refills from `seed`.
    fn play(&mut self, swap: Move, seed: u64) -> Result<u32>;

    /// [`Self::play`] for a learning agent, to whom an illegal move is no error.
    fn try_play(&mut self, swap: Move, seed: u64) -> Option<u32>;

    /// Writes its cells row by row, and 1 for each legal action. It may also write past their ends.
    fn observe(&self, cells: &mut [i8], mask: &mut [i8]);
}

impl Clone for Box<dyn Position> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

/// `grid` in classic mode, or with `refills` in arcade mode, where `rng` redraws it if it is stuck.
pub fn position(grid: &Grid, refills: Option<Candies>, rng: &mut Rng) -> Box<dyn Position> {
    fn boxed<const W: usize, const S: usize>(
        grid: &Grid,
        refills: Option<Candies>,
        rng: &mut Rng,
    ) -> Box<dyn Position> {
        let mut packed = Packed::<W, S>::new(grid, refills);
        packed.unstick(rng);
        Box::new(packed)
    }
    by_layout!(grid.shape(), boxed(grid, refills, rng))
}

/// A [`Position`] in one layout.
#[derive(Clone, Copy, Debug)]
pub struct Packed<const W: usize, const S: usize> {
    pub board: Board<W, S>,
    /// No number is higher than this.
    pub highest: u8,
    /// Whether it holds no run. Only a given classic grid does, until its first move.
    pub settled: bool,
    shape: Shape,
    refills: Option<Candies>,
    legal: Swaps<W, S>,
}

impl<const W: usize, const S: usize> Packed<W, S> {
    pub fn new(grid: &Grid, refills: Option<Candies>) -> Self {
        let highest = || grid.cells().iter().copied().max().unwrap_or(MAX_NUMBER);
        let (highest, shape) = (refills.map_or_else(highest, Candies::count), grid.shape());
        accelerated::<W, _>(
            #[inline(always)]
            || {
                let board = Board::new(grid);
                let settled = board.run_cells().is_empty();
                let mut new = Self { board, highest, settled, shape, refills, legal: Swaps::NONE };
                new.find_legal_swaps();
                new
            },
        )
    }

    #[inline(always)]
    fn has_three_alike(&self) -> bool {
        for number in 1..self.highest + 1 {
            if self.board.holding(number).count() as usize >= MIN_RUN {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn find_legal_swaps(&mut self) {
        self.legal = match self.refills {
            Some(_) => self.board.scoring_swaps(self.highest),
            None if self.has_three_alike() => Swaps::within(self.board.filled()),
            None => Swaps::NONE,
        };
    }

    /// Redraws an arcade grid until a swap is legal.
    #[inline(never)]
    fn unstick(&mut self, rng: &mut Rng) {
        while let Some(candies) = self.refills
            && self.legal.is_empty()
        {
            *self = Self::new(&Grid::random_without_runs(self.shape, candies, rng), self.refills);
        }
    }

    /// The legal swaps that score.
    #[inline(always)]
    pub fn scoring_swaps(&self) -> Swaps<W, S> {
        if self.refills.is_some() {
            self.legal
        } else if self.settled {
            self.board.scoring_swaps(self.highest)
        } else {
            // Nearly all do. One that breaks the only run is played like the rest, for no points.
            self.legal
        }
    }

    /// The points by which greedy play judges a legal swap.
    #[inline(always)]
    pub fn greedy_points(&self, swap: Swap<S>) -> u32 {
        let mut board = self.board;
        if self.refills.is_none() {
            return board.play_classic(swap, self.settled);
        }
        board.swap(swap);
        board.points_in(board.run_cells())
    }

    /// The greedy swap and its points. `poll` may end the choice on a large board.
    pub fn greedy_swap(&self, poll: &dyn Fn() -> Result<()>) -> Result<Option<(Swap<S>, u32)>> {
        accelerated::<W, _>(
            #[inline(always)]
            || {
                let (mut best, mut best_key) = (None, (0, Reverse(0)));
                for swap in self.scoring_swaps().iter() {
                    if Board::<W, S>::IS_LARGE {
                        poll()?;
                    }
                    let key = (self.greedy_points(swap), Reverse(swap.order()));
                    if key > best_key {
                        (best, best_key) = (Some((swap, key.0)), key);
                    }
                }
                Ok(best)
            },
        )
    }

    /// Plays a legal swap and returns its points. Arcade mode refills from `seed`.
    pub fn play_legal(&mut self, swap: Swap<S>, seed: u64) -> u32 {
        accelerated::<W, _>(
            #[inline(always)]
            || match self.refills {
                Some(candies) => self.play_arcade(swap, candies, &mut Rng::new(seed)),
                None => {
                    let points = self.board.play_classic(swap, self.settled);
                    self.settled = true;
                    self.find_legal_swaps();
                    points
                }
            },
        )
    }

    #[inline(always)]
    fn play_arcade(&mut self, swap: Swap<S>, candies: Candies, rng: &mut Rng) -> u32 {
        let mut board = self.board;
        board.swap(swap);
        let (mut points, mut waves) = (0, 0);
        while waves < MAX_WAVES
            && let cells = board.run_cells()
            && !cells.is_empty()
        {
            points += board.points_in(cells);
            board.replace(cells, candies, rng);
            waves += 1;
        }
        self.board = board;
        self.find_legal_swaps();
        if waves == MAX_WAVES || self.legal.is_empty() {
            self.legal = Swaps::NONE;
            self.unstick(&mut rng.clone());
        }
        points
    }
}

impl<const W: usize, const S: usize> Position for Packed<W, S> {
    fn boxed(&self) -> Box<dyn Position> {
        Box::new(*self)
    }

    fn grid(&self) -> Grid {
        self.board.to_grid(self.shape)
    }

    fn is_cleared(&self) -> bool {
        self.board.filled().is_empty()
    }

    fn dead_end(&self) -> Option<&'static str> {
        self.legal.is_empty().then(|| match self.has_three_alike() {
            true => "ending-no-swap",
            false => "ending-no-three",
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal.to_moves(self.shape)
    }

    fn greedy(&self) -> Option<Move> {
        self.greedy_swap(&|| Ok(())).ok()?.map(|(swap, _)| swap.to_move())
    }

    fn play(&mut self, swap: Move, seed: u64) -> Result<u32> {
        if let Some(points) = self.try_play(swap, seed) {
            return Ok(points);
        }
        swap.filled_cells(self.shape, |pos| self.board.get(Bits::<W, S>::index(pos)) != 0)?;
        Err(makes_no_run(swap))
    }

    fn try_play(&mut self, swap: Move, seed: u64) -> Option<u32> {
        Some(self.play_legal(self.legal.find(swap, self.shape)?, seed))
    }

    fn observe(&self, cells: &mut [i8], mask: &mut [i8]) {
        self.board.write(self.shape, cells);
        self.legal.write(self.shape, mask);
    }
}
