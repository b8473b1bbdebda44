//! The sweep for sixteen weightings of two ranges at once, one in each lane of a vector.
//!
//! As in `level`, the weight that a holding meets is a running total, less the running sums of its
//! two cards. The lanes share the order of strengths, so no lane gathers or scatters.

use super::ladder::Ladder;
use super::level::indexes;
use crate::cards::CardSet;
use crate::simd::{Block, Floats};

/// A holding of one side.
#[derive(Clone, Copy)]
struct Place {
    row: u16,
    cards: [u8; 2],
    /// The cards whose sums it reads.
    reads: [u8; 2],
}

/// The holdings of two sides on one board, from the weakest.
pub struct Lineup {
    sides: [Box<[Place]>; 2],
    /// How many of each side have come by the end of each level. The first has the blocked ones.
    levels: Box<[[u16; 2]]>,
}

/// What a holding gains in each lane, for each unit of opposing weight that it meets.
pub struct Stakes {
    /// Won from a weaker holding, and lost to a stronger one.
    pub at_showdown: Block,
    /// Won from any holding.
    pub outright: Block,
}

/// The opposing weight so far.
struct Sums<'s, F> {
    total: F,
    by_card: &'s mut [Block; 64],
}

impl<F: Floats> Sums<'_, F> {
    #[inline(always)]
    fn add(&mut self, places: &[Place], weights: &[Block], meanwhile: &mut impl FnMut()) {
        for place in places {
            let weight = F::load(&weights[usize::from(place.row)]);
            self.total = self.total + weight;
            weight.add_to(&mut self.by_card[usize::from(place.cards[0]) % 64]);
            weight.add_to(&mut self.by_card[usize::from(place.cards[1]) % 64]);
            meanwhile();
        }
    }

    /// What `place` meets of it, if the same holding is not among it.
    #[inline(always)]
    fn apart_from(&self, place: &Place) -> F {
        let [a, b] = [usize::from(place.reads[0]) % 64, usize::from(place.reads[1]) % 64];
        self.total - F::load(&self.by_card[a]) - F::load(&self.by_card[b])
    }
}

impl Lineup {
    /// The bytes that a line-up takes for each holding, about.
    pub const BYTES_PER_HOLDING: usize = size_of::<Place>();

    /// Lines up `holdings`, which `ladder` has ranked. The first side has the `first` of them.
    ///
    /// A holding reads the sums of its `stand_in`, so that those which differ only by suits that do
    /// not matter also round alike.
    pub fn new(
        ladder: &Ladder,
        holdings: &[CardSet],
        first: usize,
        stand_in: impl Fn(CardSet) -> CardSet,
    ) -> Self {
        let mut counts = vec![[0u16; 2]; ladder.present.len()];
        let level = |nth: usize| ladder.level(ladder.strengths[nth]);
        let sides = [(0, 0..first), (1, first..holdings.len())].map(|(side, range)| {
            let mut order: Vec<_> = range.clone().map(|nth| level(nth) << 16 | nth).collect();
            order.sort_unstable();
            let place = |key: usize| {
                counts[key >> 16][side] += 1;
                let (row, cards) = ((key & 0xffff) - range.start, holdings[key & 0xffff]);
                Place { row: row as u16, cards: indexes(cards), reads: indexes(stand_in(cards)) }
            };
            order.into_iter().map(place).collect()
        });
        let (mut levels, mut ends, mut last) = (vec![counts[0]], counts[0], [true, true]);
        for count in &counts[1..] {
            let present = count.map(|count| count > 0);
            // Among neighbouring levels that only one side has, the order does not matter.
            if present == last && present != [true, true] {
                levels.pop();
            }
            (ends, last) = ([ends[0] + count[0], ends[1] + count[1]], present);
            levels.push(ends);
        }
        Self { sides, levels: levels.into() }
    }

    /// Writes the `gains` of each holding of `side` against the other side's `weights`, or 0 where
    /// the board blocks it. `twins` has each one's row in `weights`, or else that of a zero.
    ///
    /// The sweep leaves main memory idle, so it calls `meanwhile` once for each holding.
    #[inline(always)]
    pub fn sweep<F: Floats>(
        &self,
        side: usize,
        stakes: &Stakes,
        (weights, twins): (&[Block], &[u16]),
        gains: &mut [Block],
        meanwhile: &mut impl FnMut(),
    ) {
        let (own, other) = (&self.sides[side], &self.sides[1 - side]);
        let mut sums = Sums { total: F::splat(0.0), by_card: &mut [Block::ZERO; 64] };
        let (at_showdown, outright) = (F::load(&stakes.at_showdown), F::load(&stakes.outright));
        let ends = |level: &[u16; 2]| (usize::from(level[side]), usize::from(level[1 - side]));
        let (blocked, mut added) = ends(&self.levels[0]);
        own[..blocked].iter().for_each(|place| gains[usize::from(place.row)] = Block::ZERO);
        gains[own.len()..].fill(Block::ZERO);
        // Both of a holding's cards take its twin away.
        let twin = |row: usize| &weights[usize::from(twins[row])];
        if stakes.at_showdown == Block::ZERO {
            sums.add(&other[added..], weights, meanwhile);
            for place in &own[blocked..] {
                let row = usize::from(place.row);
                ((sums.apart_from(place) + F::load(twin(row))) * outright).store(&mut gains[row]);
                meanwhile();
            }
            return;
        }
        // A holding reads the sums before its level and after it. Less the final ones, that leaves
        // the weight that it beats, less the weight that beats it.
        let mut start = blocked;
        for (end, others_end) in self.levels[1..].iter().map(ends) {
            for place in &own[start..end] {
                sums.apart_from(place).store(&mut gains[usize::from(place.row)]);
            }
            sums.add(&other[added..others_end], weights, meanwhile);
            for place in &own[start..end] {
                sums.apart_from(place).add_to(&mut gains[usize::from(place.row)]);
            }
            (start, added) = (end, others_end);
        }
        for place in &own[blocked..] {
            let (row, all) = (usize::from(place.row), sums.apart_from(place));
            let met = all + F::load(twin(row));
            ((F::load(&gains[row]) - all) * at_showdown + met * outright).store(&mut gains[row]);
            meanwhile();
        }
    }
}
