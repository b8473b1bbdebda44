//! How much each trait of a grid counts in its rank.

use super::travel::{STEP, Tolls};

/// One weight, as it changes through a game: `scale * (moves / 8)^by_moves * (cells / 32)^by_cells`,
/// for the moves and cells that are left. It counts in cells of average worth.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    pub scale: f64,
    pub by_moves: f64,
    pub by_cells: f64,
}

/// The traits that have a weight.
#[derive(Clone, Copy, Debug)]
pub enum Trait {
    /// What a cell counts for whatever its number, beside its points.
    Cell,
    /// The same, in the traits of a number's cells.
    Flat,
    /// A sideways swap that a number still needs.
    Travel,
    /// A cell that can never be removed.
    Dead,
    /// Two equal numbers, one above the other. This and the next three are good.
    Stacked,
    /// Two equal numbers side by side.
    Beside,
    /// Two equal numbers that are diagonal neighbours.
    Diagonal,
    /// A place where one swap completes a run.
    Target,
    /// A cell with no equal number near it.
    Lonely,
    /// A cell with an empty one at its side.
    Edge,
    /// A cell with empty ones on both sides, which cannot leave its column.
    Tower,
    /// A cell that is in no three filled cells of a row.
    Narrow,
    /// A filled column.
    Column,
}

/// How many traits there are.
pub const TRAITS: usize = Trait::Column as usize + 1;

/// Everything that `tuning` chooses.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// In the order of [`Trait`].
    pub traits: [Weight; TRAITS],
    /// The [`Tolls`], in sideways swaps: a leftover, a four, a five, a row.
    pub tolls: [f64; 4],
}

const fn weight(scale: f64, by_moves: f64, by_cells: f64) -> Weight {
    Weight { scale, by_moves, by_cells }
}

impl Weights {
    pub const TUNED: Self = Self {
        traits: [
            weight(1.303, 1.53, -0.72),
            weight(1.240, 0.91, -1.04),
            weight(1.381, 1.15, -1.49),
            weight(0.274, 1.01, -1.58),
            weight(0.038, 0.47, 0.59),
            weight(0.111, 0.29, 0.42),
            weight(0.047, -0.35, -0.42),
            weight(0.766, 0.35, -0.78),
            weight(0.226, 0.34, 0.16),
            weight(0.487, 0.50, -1.21),
            weight(0.221, 0.82, -1.02),
            weight(0.099, 1.01, -0.37),
            weight(0.049, 0.37, -0.28),
        ],
        tolls: [1.80, 0.75, 1.92, 0.48],
    };

    /// Only points count: what the tuned weights are measured against.
    pub const POINTS_ALONE: Self = Self { traits: [weight(0.0, 0.0, 0.0); TRAITS], ..Self::TUNED };

    /// The weight of each trait at one point of a game.
    pub fn at(&self, moves: usize, cells: usize) -> [f64; TRAITS] {
        // The formula is not trusted outside the range in which it was tuned.
        let cells = cells.clamp(6, 256) as f64;
        let moves = (moves as f64).clamp(1.0, (cells / 2.0).clamp(8.0, 48.0));
        let (moves, cells) = ((moves / 8.0).ln(), (cells / 32.0).ln());
        self.traits.map(|it| it.scale * (it.by_moves * moves + it.by_cells * cells).exp())
    }

    pub fn tolls(&self) -> Tolls {
        let [leftover, four, five, in_row] =
            self.tolls.map(|toll| (toll * f64::from(STEP)).round() as u32);
        Tolls { leftover, long: [four, five], in_row }
    }
}
