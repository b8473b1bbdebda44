//! Two ranges against each other on one board, without visiting each pair of holdings.
//!
//! Holdings of equal strength form a level. The mass of the pairs from two sets of holdings is the
//! product of their totals, less the pairs that share a card (a sum over the 52 cards), plus the
//! pairs that share both, which that took away twice.

use super::super::table::{Holding, Table};
use super::super::tally::Tally;
use crate::cards::CardSet;
use crate::eval::{Scale, Strength, rank_sets};
use crate::simd::{Kernel, Lanes, Path};

/// The seats that are already dealt.
#[derive(Clone, Copy)]
pub struct Field {
    /// Their cards, and the board.
    pub used: CardSet,
    pub weight: f64,
    pub best: Strength,
    /// The mask of the seats that have `best`.
    pub leaders: u32,
}

impl Field {
    pub fn with(self, seat: usize, holding: &Holding, strength: Strength) -> Self {
        let still_leading = if strength > self.best { 0 } else { self.leaders };
        Self {
            used: self.used | holding.cards,
            weight: self.weight * holding.weight,
            best: self.best.max(strength),
            leaders: still_leading | u32::from(strength >= self.best) << seat,
        }
    }
}

/// A number for each of the two sides.
type Both = [f64; 2];

struct Entry {
    weights: Both,
    indexes: [u8; 2],
}

/// The holdings of either of two seats.
pub struct Duel {
    seats: [usize; 2],
    cards: Vec<CardSet>,
    entries: Vec<Entry>,
    /// The watched side, if it is one of the two, and where each of its holdings is listed.
    watched: Option<(usize, Vec<usize>)>,
}

impl Duel {
    pub fn new(table: &Table, seats: [usize; 2]) -> Self {
        let mut duel = Self { seats, cards: Vec::new(), entries: Vec::new(), watched: None };
        let mut listed = vec![None; 52 * 52];
        for (side, seat) in seats.into_iter().enumerate() {
            let mut places = Vec::new();
            for holding in &table.seats[seat].holdings {
                let mut cards = holding.cards.iter().map(|card| card.index());
                let indexes = [(); 2].map(|()| cards.next().unwrap_or_default());
                let slot = &mut listed[usize::from(indexes[0]) * 52 + usize::from(indexes[1])];
                let place = *slot.get_or_insert_with(|| {
                    duel.cards.push(holding.cards);
                    duel.entries.push(Entry { weights: [0.0; 2], indexes });
                    duel.cards.len() - 1
                });
                duel.entries[place].weights[side] = holding.weight;
                places.push(place);
            }
            if table.watched == Some(seat) {
                duel.watched = Some((side, places));
            }
        }
        duel
    }
}

/// The weights of some holdings, summed for each card that they use.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Level {
    by_card: [Both; 52],
    /// The mass of the pairs in which both sides have the same holding.
    alike: f64,
    total: Both,
}

const EMPTY: Level = Level { by_card: [[0.0; 2]; 52], alike: 0.0, total: [0.0; 2] };

impl Level {
    /// The weight that `side` has here apart from the cards of `entry`, which it must not contain.
    fn apart_from(&self, entry: &Entry, side: usize) -> f64 {
        let [a, b] = entry.indexes.map(|index| self.by_card[usize::from(index)][side]);
        self.total[side] - a - b
    }
}

/// One thread's working space.
pub struct Sweeper<'a> {
    duel: &'a Duel,
    scale: &'a Scale,
    /// Each entry's strength on the board, or 0 where the board blocks it.
    strengths: Vec<Strength>,
    /// The strengths that occur, ascending from 0, and the place of each in that list.
    present: Vec<Strength>,
    level_of: Vec<u16>,
    levels: Vec<Level>,
}

/// Above every strength.
const STRENGTHS: usize = 1 << 13;

impl<'a> Sweeper<'a> {
    pub fn new(duel: &'a Duel, table: &Table) -> Self {
        Self {
            duel,
            scale: table.rules.scale(),
            strengths: vec![0; duel.cards.len()],
            present: Vec::new(),
            level_of: vec![0; STRENGTHS],
            levels: Vec::new(),
        }
    }

    pub fn rank(&mut self, board: CardSet) {
        rank_sets(self.scale, &self.duel.cards, board, &mut self.strengths);
        for (strength, cards) in self.strengths.iter_mut().zip(&self.duel.cards) {
            *strength *= u16::from(!cards.overlaps(board));
        }
        self.find_levels();
    }

    pub fn rank_all_equal(&mut self) {
        self.strengths.fill(1);
        self.find_levels();
    }

    /// A sort of the few distinct strengths, through a map of bits.
    fn find_levels(&mut self) {
        let mut occurs = [0u64; STRENGTHS / 64];
        occurs[0] = 1;
        for &strength in &self.strengths {
            occurs[usize::from(strength) % STRENGTHS / 64] |= 1 << (strength % 64);
        }
        self.present.clear();
        for (word, mut bits) in occurs.into_iter().enumerate() {
            while bits != 0 {
                let strength = word * 64 + bits.trailing_zeros() as usize;
                self.level_of[strength] = self.present.len() as u16;
                self.present.push(strength as Strength);
                bits &= bits - 1;
            }
        }
        if self.levels.len() < self.present.len() {
            self.levels.resize(self.present.len(), EMPTY);
        }
    }

    /// Adds every deal of the two seats beside `field` to `tally`.
    pub fn sweep(&mut self, field: Field, tally: &mut Tally) {
        Path::current().run(Sweep { sweeper: self, field, tally });
    }
}

struct Sweep<'s, 'a> {
    sweeper: &'s mut Sweeper<'a>,
    field: Field,
    tally: &'s mut Tally,
}

/// The masses of the pairs whose better hand is at `level`: won by each side, and tied. Then
/// `level` joins `below`.
///
/// Four sums run side by side in a fixed order, so that every vector path rounds alike.
#[inline(always)]
fn climb(level: &Level, below: &mut Level) -> [f64; 3] {
    let (mut total, mut across, mut within) = ([0.0; 4], [0.0; 4], [0.0; 4]);
    let (here, lower) = (level.by_card.as_flattened(), below.by_card.as_flattened_mut());
    for (here, lower) in here.chunks_exact(4).zip(lower.chunks_exact_mut(4)) {
        for lane in 0..4 {
            total[lane] += here[lane];
            across[lane] += here[lane] * lower[lane ^ 1];
            within[lane] += here[lane] * here[lane ^ 1];
        }
        for lane in 0..4 {
            lower[lane] += here[lane];
        }
    }
    let [a, b] = [(total[0] + total[2]) / 2.0, (total[1] + total[3]) / 2.0];
    let [a_below, b_below] = below.total;
    below.total = [a_below + a, b_below + b];
    [
        a * b_below - (across[0] + across[2]),
        b * a_below - (across[1] + across[3]),
        a * b - (within[0] + within[2]) + level.alike,
    ]
}

impl Kernel for Sweep<'_, '_> {
    type Output = ();

    /// It uses no lanes, but the compiler vectorises it for the path.
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Sweep { sweeper, field, tally } = self;
        let Sweeper { duel, strengths, present, level_of, levels, .. } = sweeper;
        let (levels, level_of) = (&mut levels[..present.len()], &level_of[..STRENGTHS]);
        // Blocked holdings go to level 0, which is never read.
        let level_at = |place: usize| {
            let is_open = !duel.cards[place].overlaps(field.used);
            usize::from(level_of[usize::from(strengths[place]) % STRENGTHS]) * usize::from(is_open)
        };
        for (place, Entry { weights, indexes }) in duel.entries.iter().enumerate() {
            let level = &mut levels[level_at(place)];
            for index in indexes {
                let sums = &mut level.by_card[usize::from(*index)];
                *sums = [sums[0] + weights[0], sums[1] + weights[1]];
            }
            level.alike += weights[0] * weights[1];
        }

        // By whether the better of the two is below, level with or above the field.
        let mut masses = [[0.0; 3]; 3];
        let mut below = EMPTY;
        levels[0] = EMPTY;
        for (level, strength) in levels.iter_mut().zip(present.iter()).skip(1) {
            let sums = &mut masses[(strength.cmp(&field.best) as i8 + 1) as usize];
            for (sum, mass) in sums.iter_mut().zip(climb(level, &mut below)) {
                *sum += mass;
            }
            *level = if duel.watched.is_some() { below } else { EMPTY };
        }
        credit(tally, duel.seats, field, masses);

        if let Some((side, places)) = &duel.watched {
            let (other, leaders) = (1 - side, f64::from(field.leaders.count_ones()));
            for (&place, sums) in places.iter().zip(&mut tally.holdings) {
                let (level, entry) = (level_at(place), &duel.entries[place]);
                if level == 0 {
                    continue;
                }
                let beaten = levels[level - 1].apart_from(entry, other);
                let tied = levels[level].apart_from(entry, other) + entry.weights[other] - beaten;
                let weight = field.weight * entry.weights[*side];
                sums.mass += weight * (below.apart_from(entry, other) + entry.weights[other]);
                if strengths[place] >= field.best {
                    let rivals = if strengths[place] == field.best { leaders } else { 0.0 };
                    sums.share += weight * (beaten / (rivals + 1.0) + tied / (rivals + 2.0));
                }
            }
            levels.fill(EMPTY);
        }
    }
}

/// Shares out the `masses` of one sweep among the two `seats` and the leaders of the field.
fn credit(tally: &mut Tally, seats: [usize; 2], field: Field, masses: [[f64; 3]; 3]) {
    let [a, b] = seats.map(|seat| 1u32 << seat);
    let [below, level, above] = masses;
    let outcomes = [a, b, a | b].into_iter().enumerate().flat_map(|(outcome, sides)| {
        [(level[outcome], sides | field.leaders), (above[outcome], sides)]
    });
    for (mass, winners) in outcomes.chain([(below.iter().sum(), field.leaders)]) {
        if mass != 0.0 {
            tally.credit_all(winners, field.weight * mass);
        }
    }
}
