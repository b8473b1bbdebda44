//! One move of a level, wave by wave.

use super::board::LevelBoard;
use super::cell::{Cell, Kind};
use super::goals::{Goals, Standing};
use super::layouts::by_layout;
use super::position::PackedLevel;
use super::wave::Listener;
use crate::crush::grid::{Pos, Shape};
use crate::crush::moves::Move;
use crate::crush::packed::Bits;
use crate::crush::turn::{AnyGrid, Refill, Turn, Wave};
use crate::error::Result;

/// The firing of a special tile, or of two that were swapped.
#[derive(Clone, Debug)]
pub struct Blast {
    /// Where it starts.
    pub pos: Pos,
    /// The kind of tile that hits in this way.
    pub kind: Kind,
    /// The cells that it hits, walls too.
    pub cells: Vec<Pos>,
}

struct Reporter<const W: usize, const S: usize> {
    shape: Shape,
    /// The board as the wave at hand began.
    board: LevelBoard<W, S>,
    blasts: Vec<Blast>,
    created: Vec<(Pos, Cell)>,
    waves: Vec<Wave>,
}

impl<const W: usize, const S: usize> Reporter<W, S> {
    /// Those of `cells` that are on the grid, in reading order.
    fn positions(&self, cells: Bits<W, S>) -> Vec<Pos> {
        let all = cells.indexes().map(Bits::<W, S>::pos);
        let mut positions: Vec<_> = all.filter(|&pos| self.shape.contains(pos)).collect();
        positions.sort_unstable();
        positions
    }
}

impl<const W: usize, const S: usize> Listener<W, S> for Reporter<W, S> {
    fn fired(&mut self, index: usize, kind: Kind, cells: Bits<W, S>) {
        let is_repeat = kind == Kind::Wild && self.blasts.iter().any(|it| it.kind == kind);
        // Thousands of wilds would each list the same thousands of cells.
        let cells = if is_repeat && W > 4 { Vec::new() } else { self.positions(cells) };
        self.blasts.push(Blast { pos: Bits::<W, S>::pos(index), kind, cells });
    }

    fn created(&mut self, index: usize, number: u8, kind: Kind) {
        self.created.push((Bits::<W, S>::pos(index), Cell { number, kind, has_jelly: false }));
    }

    fn ended(&mut self, cells: Bits<W, S>, points: u32, board: &LevelBoard<W, S>, goals: &Goals) {
        self.created.sort_unstable_by_key(|&(pos, _)| pos);
        self.waves.push(Wave {
            runs: self.board.to_grid(self.shape).numbers().runs().collect(),
            removed: self.positions(cells),
            points,
            created: std::mem::take(&mut self.created),
            blasts: std::mem::take(&mut self.blasts),
            goals: Some(*goals),
            grid: AnyGrid::Level(board.to_grid(self.shape)),
        });
        self.board = *board;
    }
}

/// Plays `swap` from `before`.
pub fn play_turn(before: &Standing, swap: Move, refill: Refill) -> Result<Turn> {
    fn play<const W: usize, const S: usize>(
        before: &Standing,
        swap: Move,
        Refill { candies, seed }: Refill,
    ) -> Result<Turn> {
        let (mut board, shape) = (LevelBoard::<W, S>::new(&before.grid), before.grid.shape);
        let mut position = PackedLevel::new(board, shape, candies, before.goals, false);
        let swap = position.legal_swap(swap).ok_or_else(|| position.refusal(swap))?;
        board.swap(swap);
        let (blasts, created, waves) = Default::default();
        let mut reporter = Reporter { shape, board, blasts, created, waves };
        let (points, is_redrawn) = position.play_legal(swap, seed, &mut reporter);
        let mut waves = reporter.waves;
        if is_redrawn {
            let grid = AnyGrid::Level(position.board.to_grid(shape));
            waves.push(Wave { goals: Some(position.goals), ..Wave::of_runs(Vec::new(), 0, grid) });
        }
        Ok(Turn { swapped: AnyGrid::Level(board.to_grid(shape)), waves, points })
    }
    by_layout!(before.grid.shape, play(before, swap, refill))
}
