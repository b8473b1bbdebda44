//! A level's game in progress, in the layout that suits its shape.

use super::board::LevelBoard;
use super::definition::Level;
use super::goals::{Goals, Standing};
use super::grid::LevelGrid;
use super::layouts::by_layout;
use super::wave::Listener;
use crate::crush::grid::{Candies, Grid, Shape};
use crate::crush::moves::Move;
use crate::crush::packed::{Bits, Swap, Swaps, accelerated};
use crate::crush::position::Position;
use crate::crush::turn::MAX_WAVES;
use crate::error::{Error, Result};
use crate::language::message;
use crate::parallel::Job;
use crate::rng::Rng;

/// What a level's [`Position`] has that the others lack.
pub trait LevelPosition {
    /// Its grid and its goals.
    fn standing(&self) -> Standing;

    /// What is left to do.
    fn goals(&self) -> Goals;

    /// Whether it had goals, and has met them.
    fn is_won(&self) -> bool;

    /// The swap that does most for the goals, over refills that it imagines.
    fn hint(&self, moves_left: usize, job: &Job) -> Result<Option<Move>>;
}

/// A [`LevelPosition`] in one layout.
#[derive(Clone, Copy, Debug)]
pub struct PackedLevel<const W: usize, const S: usize> {
    pub board: LevelBoard<W, S>,
    pub legal: Swaps<W, S>,
    pub goals: Goals,
    pub has_goals: bool,
    pub candies: Candies,
    pub shape: Shape,
}

/// `layout` with its `?`s drawn, as a board with no run and a legal swap.
fn dealt<const W: usize, const S: usize>(
    layout: &LevelGrid,
    candies: Candies,
    rng: &mut Rng,
) -> Option<LevelBoard<W, S>> {
    let mut free = Bits::EMPTY;
    for (row, cells) in layout.rows().enumerate() {
        for (col, _) in cells.iter().enumerate().filter(|(_, cell)| cell.is_random()) {
            free.insert(Bits::<W, S>::index((row, col)));
        }
    }
    LevelBoard::new(layout).dealt(free, candies, rng)
}

/// One way to start on `layout`, if any is found.
pub(super) fn sample_start(layout: &LevelGrid, candies: Candies) -> Option<LevelGrid> {
    fn sample<const W: usize, const S: usize>(
        layout: &LevelGrid,
        candies: Candies,
    ) -> Option<LevelGrid> {
        Some(dealt::<W, S>(layout, candies, &mut Rng::new(0))?.to_grid(layout.shape))
    }
    by_layout!(layout.shape, sample(layout, candies))
}

/// The start of a game of `level`.
pub fn first_position(level: &Level, rng: &mut Rng) -> Box<dyn Position> {
    fn boxed<const W: usize, const S: usize>(level: &Level, rng: &mut Rng) -> Box<dyn Position> {
        let (layout, candies) = (level.layout(), level.candies());
        let board = dealt::<W, S>(layout, candies, rng);
        let board = board.unwrap_or_else(|| LevelBoard::new(level.sample()));
        Box::new(PackedLevel::new(board, layout.shape, candies, level.goals(), level.has_goals()))
    }
    by_layout!(level.layout().shape, boxed(level, rng))
}

/// A game of `level` that has come to `standing`.
pub fn position_at(level: &Level, standing: &Standing) -> Box<dyn Position> {
    fn boxed<const W: usize, const S: usize>(level: &Level, at: &Standing) -> Box<dyn Position> {
        let (board, shape) = (LevelBoard::<W, S>::new(&at.grid), at.grid.shape);
        Box::new(PackedLevel::new(board, shape, level.candies(), at.goals, level.has_goals()))
    }
    by_layout!(standing.grid.shape, boxed(level, standing))
}

impl<const W: usize, const S: usize> PackedLevel<W, S> {
    pub fn new(
        board: LevelBoard<W, S>,
        shape: Shape,
        candies: Candies,
        goals: Goals,
        has_goals: bool,
    ) -> Self {
        // Only a game that ended on an endless cascade has a run.
        let legal =
            if board.threes().is_empty() { board.legal_swaps(candies) } else { Swaps::NONE };
        Self { board, legal, goals, has_goals, candies, shape }
    }

    /// `swap` in this layout, if it is legal.
    pub fn legal_swap(&self, swap: Move) -> Option<Swap<S>> {
        self.legal.find(swap, self.shape)
    }

    /// Why `swap` is not legal.
    #[cold]
    pub fn refusal(&self, swap: Move) -> Error {
        let is_obstacle = |&pos: &_| !self.board.tiles.contains(Bits::<W, S>::index(pos));
        match swap.cells(self.shape).map(|(one, other)| [one, other].into_iter().find(is_obstacle))
        {
            Err(off_the_grid) => off_the_grid,
            Ok(None) => message!("move-does-nothing", move = swap.words()).into(),
            Ok(Some(pos)) => {
                let is_crate = self.board.crates.contains(Bits::<W, S>::index(pos));
                let key = if is_crate { "move-of-crate" } else { "move-of-wall" };
                message!(key, move = swap.words(), cell = format!("{pos:?}")).into()
            }
        }
    }

    /// Plays a legal swap with the refills of `seed`. Returns its points, and whether it redrew.
    #[inline(always)]
    pub fn play_legal(
        &mut self,
        swap: Swap<S>,
        seed: u64,
        listener: &mut impl Listener<W, S>,
    ) -> (u32, bool) {
        let (mut board, candies, mut rng) = (self.board, self.candies, Rng::new(seed));
        let (points, waves) =
            board.cascade(swap, &mut self.goals, (candies, &mut rng), MAX_WAVES, listener);
        (self.board, self.legal) = (board, board.legal_swaps(candies));
        (points, (waves == MAX_WAVES || self.legal.is_empty()) && self.redraw(rng))
    }

    /// Draws the plain numbers again. If no draw helps, no swap is legal.
    #[cold]
    fn redraw(&mut self, mut rng: Rng) -> bool {
        let plain = self.board.tiles & !self.board.specials();
        let redrawn = self.board.dealt(plain, self.candies, &mut rng);
        self.legal = redrawn.map_or(Swaps::NONE, |board| board.legal_swaps(self.candies));
        self.board = redrawn.unwrap_or(self.board);
        redrawn.is_some()
    }
}

impl<const W: usize, const S: usize> LevelPosition for PackedLevel<W, S> {
    fn standing(&self) -> Standing {
        Standing { grid: self.board.to_grid(self.shape), goals: self.goals }
    }

    fn goals(&self) -> Goals {
        self.goals
    }

    #[inline]
    fn is_won(&self) -> bool {
        self.has_goals && self.goals.are_met()
    }

    fn hint(&self, moves_left: usize, job: &Job) -> Result<Option<Move>> {
        Ok(self.searched_swap(moves_left, job)?.map(Swap::to_move))
    }
}

impl<const W: usize, const S: usize> Position for PackedLevel<W, S> {
    fn boxed(&self) -> Box<dyn Position> {
        Box::new(*self)
    }

    fn in_level(&self) -> Option<&dyn LevelPosition> {
        Some(self)
    }

    fn grid(&self) -> Grid {
        self.board.to_grid(self.shape).numbers()
    }

    fn is_cleared(&self) -> bool {
        false
    }

    fn dead_end(&self) -> Option<&'static str> {
        if self.is_won() {
            Some("ending-won")
        } else {
            self.legal.is_empty().then_some("ending-no-swap")
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal.to_moves(self.shape)
    }

    fn greedy(&self) -> Option<Move> {
        self.swaps_by_first_wave().first().map(|&(swap, _)| swap.to_move())
    }

    fn play(&mut self, swap: Move, seed: u64) -> Result<u32> {
        self.try_play(swap, seed).ok_or_else(|| self.refusal(swap))
    }

    fn try_play(&mut self, swap: Move, seed: u64) -> Option<u32> {
        let swap = self.legal_swap(swap)?;
        Some(accelerated::<W, _>(
            #[inline(always)]
            || self.play_legal(swap, seed, &mut ()).0,
        ))
    }

    fn observe(&self, cells: &mut [i8], mask: &mut [i8]) {
        self.board.write(self.shape, cells);
        if self.is_won() { Swaps::NONE } else { self.legal }.write(self.shape, mask);
    }
}
