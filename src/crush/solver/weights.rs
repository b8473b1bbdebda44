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
    /// Two equal numbers that are neighbours, even diagonally, in different columns. This and
    /// the next three are good.
    Beside,
    /// A place where one more cell would complete a run.
    Gap,
    /// A place where one swap completes a run.
    Target,
    /// The square root of a number's targets, since they use the same cells.
    TargetRoot,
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
    /// A row of the tallest column, which is good.
    Height,
    /// A cell in the top row with an empty one below it.
    Stub,
}

/// How many traits there are.
pub const TRAITS: usize = Trait::Stub as usize + 1;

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
            weight(1.525, 1.31, -0.98),
            weight(0.974, 1.36, -1.22),
            weight(0.926, 1.26, -1.22),
            weight(0.324, 1.34, -1.37),
            weight(0.081, -0.07, -0.21),
            weight(0.072, -0.00, -0.29),
            weight(0.376, 0.65, -0.59),
            weight(0.745, 0.18, -0.27),
            weight(0.137, 0.22, 0.06),
            weight(0.468, 0.87, -1.27),
            weight(0.210, 1.26, -1.11),
            weight(0.060, 0.82, -0.29),
            weight(0.163, 0.35, 0.10),
            weight(0.235, 0.74, -1.19),
            weight(0.089, 0.84, -0.53),
        ],
        tolls: [2.36, 0.65, 3.12, 0.82],
    };

    /// Only points count: what the tuned weights are measured against.
    #[cfg(test)]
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
