//! How far the cells of one number must travel sideways to meet in runs.
//!
//! Removals bring cells together within a column for free, but only a swap changes a cell's
//! column. So the count in each column says much about how hard a number is to clear.

use crate::crush::grid::MIN_RUN;
use crate::crush::packed::Bits;

/// The cost of one sideways swap. The other costs are on this scale.
pub const STEP: u32 = 8;

/// The costs of the choices in a grouping.
#[derive(Clone, Copy, Debug)]
pub struct Tolls {
    /// For a cell that is left out.
    pub leftover: u32,
    /// For a run of four, and of five, which take care to set up.
    pub long: [u32; 2],
    /// For a run in a row, which needs its cells at one height.
    pub in_row: u32,
}

/// What the columns say of one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Travel {
    /// The cheapest way to group its cells, from left to right, into runs.
    pub cost: u16,
    /// How many cells can never be removed.
    pub dead: u8,
}

/// A cache of [`Travel`], since a search meets the same column counts again and again.
pub struct Travels {
    tolls: Tolls,
    entries: Vec<(u64, Travel)>,
}

impl Travels {
    /// A cache that suits a beam of `width`.
    pub fn new(tolls: Tolls, width: usize) -> Self {
        let size = (width.clamp(16, 256) * 64).next_power_of_two();
        Self { tolls, entries: vec![(0, Travel::default()); size] }
    }

    /// The travel of `cells`. `walls` is the top cell of each empty column.
    #[inline(always)]
    pub fn of<const W: usize, const S: usize>(
        &mut self,
        cells: Bits<W, S>,
        walls: Bits<W, S>,
    ) -> Travel {
        let columns = cells.column_counts() | walls.down(WALL.ilog2() as usize);
        let hash = columns.hash(0);
        let slot = (hash >> 32) as usize & (self.entries.len() - 1);
        let entry = &mut self.entries[slot];
        if entry.0 != hash {
            *entry = (hash, travel(columns, self.tolls));
        }
        entry.1
    }
}

/// In place of a column's count, marks it as empty of every number.
const WALL: u64 = 128;

#[inline(never)]
fn travel<const W: usize, const S: usize>(columns: Bits<W, S>, tolls: Tolls) -> Travel {
    let (mut cost, mut dead) = (0, 0);
    let mut stretch = Stretch::new();
    for col in 0..=S {
        let count = if col < S { columns.column(col) } else { WALL };
        if count != WALL {
            (0..count).for_each(|_| stretch.add(col as i32, tolls));
        } else if stretch.cells > 0 {
            cost += stretch.costs[0];
            dead += if stretch.cells < MIN_RUN { stretch.cells } else { 0 };
            stretch = Stretch::new();
        }
    }
    Travel { cost: cost.min(u16::MAX.into()) as u16, dead: dead as u8 }
}

/// The cells so far of a stretch of filled columns, the latest first.
struct Stretch {
    cells: usize,
    columns: [i32; 4],
    /// The least cost of all the cells, of all but the latest, of all but the latest two...
    costs: [u32; 5],
}

impl Stretch {
    fn new() -> Self {
        const NEVER: u32 = u32::MAX / 2;
        Self { cells: 0, columns: [0; 4], costs: [0, NEVER, NEVER, NEVER, NEVER] }
    }

    #[inline(always)]
    fn add(&mut self, a: i32, tolls: Tolls) {
        let ([b, c, d, e], costs) = (self.columns, self.costs);
        // Cells meet most cheaply at their median. For a row, first allow for its spread.
        let run = |in_column: i32, in_row: i32| {
            (in_column as u32 * STEP).min(in_row as u32 * STEP + tolls.in_row)
        };
        let three = run(a - c, (a - 2).max(b - 1).max(c) - (a - 2).min(b - 1).min(c));
        let four = run(a + b - c - d, (a - d - 3).abs() + (b - c - 1).abs());
        let five = run(a + b - d - e, (a - e - 4).abs() + (b - d - 2).abs());
        let least = (costs[0] + tolls.leftover)
            .min(costs[2] + three)
            .min(costs[3] + four + tolls.long[0])
            .min(costs[4] + five + tolls.long[1]);
        let costs = [least, costs[0], costs[1], costs[2], costs[3]];
        *self = Self { cells: self.cells + 1, columns: [a, b, c, d], costs };
    }
}
