//! One wave: what it hits, what fires, what is removed, and the special tiles that it leaves.

use super::board::{COLUMN_STRIPE, LevelBoard, ROW_STRIPE, Threes, code};
use super::cell::Kind;
use super::goals::Goals;
use crate::crush::grid::Candies;
use crate::crush::packed::{Bits, Swap, step};
use crate::rng::Rng;

/// Told what a wave does, as it does it. `()` listens to nothing, at no cost.
pub trait Listener<const W: usize, const S: usize> {
    /// The tile at `index`, or a swapped pair with its centre there, hit `cells` as a `kind` does.
    #[inline(always)]
    fn fired(&mut self, _index: usize, _kind: Kind, _cells: Bits<W, S>) {}

    /// A group left a special tile at `index`.
    #[inline(always)]
    fn created(&mut self, _index: usize, _number: u8, _kind: Kind) {}

    /// The wave is over. It removed `cells`, and left `board` and `goals`.
    #[inline(always)]
    fn ended(
        &mut self,
        _cells: Bits<W, S>,
        _points: u32,
        _board: &LevelBoard<W, S>,
        _goals: &Goals,
    ) {
    }
}

impl<const W: usize, const S: usize> Listener<W, S> for () {}

/// The rows within `reach` of the cell at `index`.
#[inline(always)]
fn rows_about<const W: usize, const S: usize>(index: usize, reach: usize) -> Bits<W, S> {
    let (first, last) = ((index % S).saturating_sub(reach), (index % S + reach).min(S - 1));
    Bits([(u64::MAX >> (63 - last) & u64::MAX << first) * Bits::<W, S>::TOP_ROW; W])
}

/// The columns within `reach` of it.
#[inline(always)]
fn columns_about<const W: usize, const S: usize>(index: usize, reach: usize) -> Bits<W, S> {
    let mut cells = Bits::EMPTY;
    for col in (index / S).saturating_sub(reach)..(index / S + reach + 1).min(S) {
        cells.0[col * S / 64 % W] |= Bits::<W, S>::COLUMN << (col * S % 64);
    }
    cells
}

impl<const W: usize, const S: usize> LevelBoard<W, S> {
    /// The tiles of the commonest number, or on a tie of the highest.
    #[inline(always)]
    fn commonest(&self, candies: Candies) -> Bits<W, S> {
        let (mut tiles, mut most) = (Bits::EMPTY, 0);
        for number in 1..candies.count() + 1 {
            let holding = self.holding(number);
            if holding.count() >= most {
                (tiles, most) = (holding, holding.count());
            }
        }
        tiles
    }

    /// What two swapped tiles hit together, and which of them then do not fire.
    #[inline(always)]
    fn combine(
        &mut self,
        swap: Swap<S>,
        listener: &mut impl Listener<W, S>,
    ) -> (Bits<W, S>, Bits<W, S>) {
        let (pair, centre) = (swap.cells(), swap.first());
        let wilds = pair & self.wilds();
        if wilds.is_empty() && !(pair & !self.specials()).is_empty() {
            return (Bits::EMPTY, Bits::EMPTY);
        }
        let [first, second] = [self.cell(centre), self.cell(swap.second())];
        let (rows, columns) = (rows_about::<W, S>, columns_about::<W, S>);
        let mut fire = |index, kind, cells| {
            listener.fired(index, kind, cells);
            cells
        };
        let cells = match (first.kind, second.kind) {
            (Kind::Wild, Kind::Wild) => fire(centre, Kind::Wild, !Bits::EMPTY),
            (Kind::Wild, _) | (_, Kind::Wild) => {
                let (wild, other) = if first.kind == Kind::Wild {
                    (centre, second)
                } else {
                    (swap.second(), first)
                };
                let cells = self.holding(other.number);
                self.toggle_all(cells & !self.specials(), code(0, other.kind));
                return (pair | fire(wild, Kind::Wild, cells), wilds);
            }
            (Kind::Bomb, Kind::Bomb) => {
                fire(centre, Kind::Bomb, rows(centre, 2) & columns(centre, 2))
            }
            (one, other) => {
                let reach = usize::from(one == Kind::Bomb || other == Kind::Bomb);
                fire(centre, Kind::RowStripe, rows(centre, reach))
                    | fire(centre, Kind::ColumnStripe, columns(centre, reach))
            }
        };
        (pair | cells, pair)
    }

    /// The tiles and crates that a wave removes. The first wave has the `swap` just made.
    #[inline(always)]
    pub fn strike(
        &mut self,
        threes: Threes<W, S>,
        swap: Option<Swap<S>>,
        candies: Candies,
        listener: &mut impl Listener<W, S>,
    ) -> Bits<W, S> {
        step!({
            let groups = threes.in_rows() | threes.in_columns();
            let (mut hit, mut spent) = match swap {
                Some(swap) => self.combine(swap, listener),
                None => (Bits::EMPTY, Bits::EMPTY),
            };
            hit = hit | groups;
            let specials = self.specials();
            while let firing = hit & specials & !spent
                && !firing.is_empty()
            {
                for index in firing.indexes() {
                    let kind = self.cell(index).kind;
                    let cells = match kind {
                        Kind::RowStripe => rows_about(index, 0),
                        Kind::ColumnStripe => columns_about(index, 0),
                        Kind::Bomb => rows_about(index, 1) & columns_about(index, 1),
                        _ => self.commonest(candies),
                    };
                    listener.fired(index, kind, cells);
                    hit = hit | cells;
                }
                spent = spent | firing;
            }
            let beside = groups.left(1) | groups.right(1) | groups.up(1) | groups.down(1);
            hit & self.tiles | (hit | beside) & self.crates
        })
    }

    /// Takes from `goals` what the removal of `cells` does for them, and returns its points.
    #[inline(always)]
    pub fn tally(&self, cells: Bits<W, S>, candies: Candies, goals: &mut Goals) -> u32 {
        step!({
            let points = self.points_in(cells);
            goals.score = goals.score.saturating_sub(points);
            for (number, left) in (1..candies.count() + 1).zip(&mut goals.collect) {
                if *left > 0 {
                    *left = left.saturating_sub((self.holding(number) & cells).count());
                }
            }
            if goals.jelly > 0 {
                goals.jelly -= (self.jelly & cells).count();
            }
            if goals.crates > 0 {
                goals.crates -= (self.crates & cells).count();
            }
            points
        })
    }

    /// Puts in the special tile of each group that earns one, and returns their cells.
    #[inline(always)]
    fn reward(
        &mut self,
        threes: Threes<W, S>,
        swapped: Bits<W, S>,
        listener: &mut impl Listener<W, S>,
    ) -> Bits<W, S> {
        step!({
            let Threes { lefts, tops } = threes;
            let (row_fours, column_fours) = (lefts & lefts.left(1), tops & tops.up(1));
            let crossings = threes.in_rows() & threes.in_columns();
            let (mut earning, mut places) = (row_fours | column_fours | crossings, Bits::EMPTY);
            while let Some(start) = earning.indexes().next() {
                let (joins_right, joins_below) = (lefts | lefts.right(1), tops | tops.down(1));
                let (mut group, mut smaller) = (Bits::cell(start), Bits::EMPTY);
                while group != smaller {
                    smaller = group;
                    group = group | (group & joins_right).right(1) | group.left(1) & joins_right;
                    group = group | (group & joins_below).down(1) | group.up(1) & joins_below;
                }
                let fives = row_fours & row_fours.left(1) | column_fours & column_fours.up(1);
                let kind = if !(group & fives).is_empty() {
                    Kind::Wild
                } else if !(group & crossings).is_empty() {
                    Kind::Bomb
                } else if !(group & row_fours).is_empty() {
                    Kind::ColumnStripe
                } else {
                    Kind::RowStripe
                };
                let top_row = Bits([Bits::<W, S>::TOP_ROW << group.rows().trailing_zeros(); W]);
                let choices = group & if (group & swapped).is_empty() { top_row } else { swapped };
                let index = choices.indexes().next().unwrap_or(start);
                let old = self.code_at(index);
                let new = code(old & !(1 << ROW_STRIPE | 1 << COLUMN_STRIPE), kind);
                self.toggle(index, old ^ new);
                listener.created(index, new & 0xf, kind);
                places = places | Bits::cell(index);
                earning = earning & !group;
            }
            places
        })
    }

    /// Plays a legal swap, for at most `most_waves`. Returns its points and how many waves it had.
    #[inline(always)]
    pub fn cascade(
        &mut self,
        swap: Swap<S>,
        goals: &mut Goals,
        (candies, rng): (Candies, &mut Rng),
        most_waves: usize,
        listener: &mut impl Listener<W, S>,
    ) -> (u32, usize) {
        self.swap(swap);
        let (mut swap, mut total, mut waves) = (Some(swap), 0, 0);
        while waves < most_waves
            && let threes = self.threes()
            && (swap.is_some() || !threes.is_empty())
        {
            let removed = self.strike(threes, swap, candies, listener);
            let points = self.tally(removed, candies, goals);
            let swapped = swap.take().map_or(Bits::EMPTY, Swap::cells);
            let created = self.reward(threes, swapped, listener);
            self.jelly = self.jelly & !removed;
            self.crates = self.crates & !removed;
            self.tiles = self.tiles | removed;
            self.close(removed & !created, candies, rng);
            listener.ended(removed, points, self, goals);
            (total, waves) = (total + points, waves + 1);
        }
        (total, waves)
    }
}
