//! Drawing numbers around fixed ones, so that a grid has no run and a legal swap.
//!
//! Random draws nearly always do. Where they do not, each way to make a legal swap is planted in
//! turn, and the rest is drawn around it.

use super::board::LevelBoard;
use crate::crush::grid::{Candies, MIN_RUN};
use crate::crush::packed::{Bits, Swaps, accelerated};
use crate::rng::Rng;

/// How many random draws come before the planting.
const RANDOM_TRIES: usize = 8;

/// How often each cell may be drawn again in one try, on average.
const REDRAWS_PER_CELL: usize = 30;

/// How many cells all the plantings may draw or copy, so that a hopeless layout is refused soon.
const PLANTING_WORK: usize = 1 << 21;

/// The empty cells around the grid, so that a look at the neighbours needs no test.
const MARGIN: usize = MIN_RUN - 1;

/// Numbers by column, each with a margin. 0 is a cell with none.
#[derive(Clone)]
struct Sheet<const S: usize> {
    numbers: Vec<u8>,
    is_free: Vec<bool>,
}

impl<const S: usize> Sheet<S> {
    const ACROSS: usize = S + MARGIN;

    /// The place of the cell with this index on a board.
    #[inline(always)]
    fn place(index: usize) -> usize {
        (index / S + MARGIN) * Self::ACROSS + index % S + MARGIN
    }

    /// The pairs of cells that make a run with the one at `place`.
    #[inline(always)]
    fn pairs(place: usize) -> [[usize; 2]; 6] {
        let step = Self::ACROSS;
        [
            [place - 2, place - 1],
            [place - 1, place + 1],
            [place + 1, place + 2],
            [place - 2 * step, place - step],
            [place - step, place + step],
            [place + step, place + 2 * step],
        ]
    }

    /// A bit for each number that would complete a run at `place`.
    #[inline(always)]
    fn barred(&self, place: usize) -> u32 {
        let mut barred = 0;
        for [one, other] in Self::pairs(place) {
            barred |= u32::from(self.numbers[one] == self.numbers[other]) << self.numbers[one];
        }
        barred
    }

    /// Draws the cells at `waiting`, the last first. One that no number fits takes any, and frees
    /// the cells in its way. Each draw costs one of `work`.
    #[inline(always)]
    fn complete(
        &mut self,
        mut waiting: Vec<usize>,
        candies: Candies,
        rng: &mut Rng,
        work: &mut usize,
    ) -> bool {
        let all = (2 << candies.count()) - 2;
        let least_work = work.saturating_sub(REDRAWS_PER_CELL * (waiting.len() + 8));
        while let Some(place) = waiting.pop() {
            if *work == least_work {
                return false;
            }
            *work -= 1;
            let allowed = all & !self.barred(place);
            let mut number = candies.draw(rng);
            while allowed != 0 && allowed >> number & 1 == 0 {
                number = candies.draw(rng);
            }
            self.numbers[place] = number;
            if allowed == 0 {
                self.make_way(place, &mut waiting, rng);
            }
        }
        true
    }

    /// Breaks each run through `place`, by taking the number from one of its free cells.
    #[cold]
    fn make_way(&mut self, place: usize, waiting: &mut Vec<usize>, rng: &mut Rng) {
        let number = self.numbers[place];
        for mut pair in Self::pairs(place) {
            if pair.iter().chain([&place]).all(|&cell| self.numbers[cell] == number) {
                rng.shuffle(&mut pair);
                let freed = pair.into_iter().find(|&cell| self.is_free[cell]).unwrap_or(place);
                self.numbers[freed] = 0;
                waiting.push(freed);
            }
        }
    }

    /// Fixes `number` at `places`, unless one has another or that makes a run.
    fn planted(&self, places: [usize; 3], number: u8) -> Option<Self> {
        let mut sheet = self.clone();
        for place in places.into_iter().filter(|&place| self.is_free[place]) {
            if sheet.barred(place) >> number & 1 == 1 {
                return None;
            }
            (sheet.numbers[place], sheet.is_free[place]) = (number, false);
        }
        Some(sheet)
    }
}

impl<const W: usize, const S: usize> LevelBoard<W, S> {
    /// This board with new numbers in the `free` tiles, no run and a legal swap, if one is found.
    #[inline(never)]
    pub fn dealt(mut self, free: Bits<W, S>, candies: Candies, rng: &mut Rng) -> Option<Self> {
        self.clear(free);
        let size = Sheet::<S>::place(S * S) + MARGIN * Sheet::<S>::ACROSS;
        let mut sheet = Sheet::<S> { numbers: vec![0; size], is_free: vec![false; size] };
        for index in self.numbered().indexes() {
            sheet.numbers[Sheet::<S>::place(index)] = self.cell(index).number;
        }
        for index in free.indexes() {
            sheet.is_free[Sheet::<S>::place(index)] = true;
        }
        if !self.threes().is_empty() {
            return None;
        }
        let mut can_be_filled = false;
        for _ in 0..RANDOM_TRIES {
            match self.filled_from(sheet.clone(), free, candies, rng, &mut { usize::MAX }) {
                Some((board, true)) => return Some(board),
                filled => can_be_filled |= filled.is_some(),
            }
        }
        can_be_filled.then(|| self.with_a_planted_swap(&sheet, free, candies, rng))?
    }

    /// The board with the `free` numbers of a completed `sheet`, and whether a swap is legal.
    #[inline(never)]
    fn filled_from(
        mut self,
        mut sheet: Sheet<S>,
        free: Bits<W, S>,
        candies: Candies,
        rng: &mut Rng,
        work: &mut usize,
    ) -> Option<(Self, bool)> {
        accelerated::<W, _>(
            #[inline(always)]
            || {
                let mut waiting = Vec::with_capacity(free.count() as usize);
                let places = free.indexes().map(Sheet::<S>::place);
                waiting.extend(places.filter(|&place| sheet.is_free[place]));
                sheet.complete(waiting, candies, rng, work).then_some(())?;
                self.number(free, |index| sheet.numbers[Sheet::<S>::place(index)]);
                Some((self, !self.legal_swaps(candies).is_empty()))
            },
        )
    }

    #[cold]
    fn with_a_planted_swap(
        self,
        sheet: &Sheet<S>,
        free: Bits<W, S>,
        candies: Candies,
        rng: &mut Rng,
    ) -> Option<Self> {
        let mut plans = Vec::new();
        for swap in Swaps::within(self.tiles).iter() {
            let [first, second] = [swap.first(), swap.second()].map(Sheet::<S>::place);
            for (from, to) in [(first, second), (second, first)] {
                for pair in Sheet::<S>::pairs(to).into_iter().filter(|it| !it.contains(&from)) {
                    let places = [from, pair[0], pair[1]];
                    let fits = |&number: &u8| {
                        places.iter().all(|&it| sheet.is_free[it] || sheet.numbers[it] == number)
                    };
                    plans.extend((1..=candies.count()).filter(fits).map(|it| (places, it)));
                }
            }
        }
        rng.shuffle(&mut plans);
        let mut work = PLANTING_WORK;
        for (places, number) in plans {
            work = work.checked_sub(S)?;
            if let Some(planted) = sheet.planted(places, number)
                && let Some((board, true)) =
                    self.filled_from(planted, free, candies, rng, &mut work)
            {
                return Some(board);
            }
        }
        None
    }
}
