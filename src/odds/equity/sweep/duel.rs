//! Two ranges against each other on one board, without visiting each pair of holdings.

use super::super::spot::{Candidate, Spot};
use super::super::tally::Tally;
use super::ladder::Ladder;
use super::level::{Entry, Level, Mass};
use crate::cards::CardSet;
use crate::eval::{Lead, Scale, Strength};
use crate::rng::mix;
use crate::simd::{Kernel, Lanes, Path};

/// The seats that are already dealt.
#[derive(Clone, Copy)]
pub struct Field {
    /// Their cards, and the board.
    pub used: CardSet,
    pub weight: f64,
    pub lead: Lead,
}

impl Field {
    pub fn with(self, seat: usize, holding: &Candidate, strength: Strength) -> Self {
        Self {
            used: self.used | holding.cards,
            weight: self.weight * holding.weight,
            lead: self.lead.with(seat, strength),
        }
    }
}

/// The holdings of either of two seats.
pub struct Duel<M> {
    seats: [usize; 2],
    cards: Vec<CardSet>,
    entries: Vec<Entry<M>>,
    /// The watched side, if it is one of the two, and where each of its holdings is listed.
    watched: Option<(usize, Vec<usize>)>,
}

impl<M: Mass> Duel<M> {
    pub fn new(spot: &Spot, seats: [usize; 2]) -> Self {
        let holdings = seats.map(|seat| &spot.seats[seat].holdings);
        // In a scrambled order, one holding seldom waits for the last one's write to the same sum.
        let scrambled = |cards: &CardSet| mix(cards.bits());
        let mut cards: Vec<_> = holdings.into_iter().flatten().map(|h| h.cards).collect();
        cards.sort_unstable_by_key(scrambled);
        cards.dedup();
        let place = |h: &Candidate| cards.partition_point(|c| scrambled(c) < scrambled(&h.cards));
        let mut entries: Vec<_> = cards.iter().map(|&cards| Entry::new(cards)).collect();
        let mut watched = None;
        for (side, holdings) in holdings.into_iter().enumerate() {
            let places: Vec<_> = holdings.iter().map(place).collect();
            for (&place, holding) in places.iter().zip(holdings) {
                entries[place].weights[side] = M::of(holding.weight);
            }
            if spot.watched == Some(seats[side]) {
                watched = Some((side, places));
            }
        }
        Self { seats, cards, entries, watched }
    }
}

/// One thread's working space.
pub struct Sweeper<'a, M> {
    duel: &'a Duel<M>,
    scale: &'static Scale,
    ladder: Ladder,
    levels: Vec<Level<M>>,
}

impl<'a, M: Mass> Sweeper<'a, M> {
    pub fn new(duel: &'a Duel<M>, spot: &Spot) -> Self {
        let ladder = Ladder::new(duel.cards.len());
        Self { duel, scale: spot.rules.scale(), ladder, levels: Vec::new() }
    }

    pub fn rank(&mut self, board: CardSet) {
        self.ladder.rank(self.scale, &self.duel.cards, board);
    }

    pub fn rank_all_equal(&mut self) {
        self.ladder.rank_all_equal(&self.duel.cards, CardSet::EMPTY);
    }

    /// Adds every deal of the two seats beside `field` to `tally`.
    pub fn sweep(&mut self, field: Field, tally: &mut Tally) {
        if self.levels.len() < self.ladder.present.len() {
            self.levels.resize(self.ladder.present.len(), Level::EMPTY);
        }
        Path::current().run(Sweep { sweeper: self, field, tally });
    }
}

struct Sweep<'s, 'a, M> {
    sweeper: &'s mut Sweeper<'a, M>,
    field: Field,
    tally: &'s mut Tally,
}

impl<M: Mass> Kernel for Sweep<'_, '_, M> {
    type Output = ();

    /// It uses no lanes, but the compiler vectorises it for the path.
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Sweep { sweeper, field, tally } = self;
        let Sweeper { duel, ladder, levels, .. } = sweeper;
        let Ladder { strengths, present, .. } = &*ladder;
        let levels = &mut levels[..present.len()];
        // Blocked holdings go to level 0, which is never read.
        let level_at = |cards: CardSet, strength: Strength| {
            let is_open = !cards.overlaps(field.used);
            ladder.level(strength) * usize::from(is_open)
        };
        for ((entry, &cards), &strength) in duel.entries.iter().zip(&duel.cards).zip(strengths) {
            levels[level_at(cards, strength)].add(entry);
        }

        // By whether the better of the two is below, level with or above the field.
        let mut masses = [[0.0; 3]; 3];
        let mut below = Level::EMPTY;
        levels[0] = Level::EMPTY;
        for (level, strength) in levels.iter_mut().zip(present.iter()).skip(1) {
            let sums = &mut masses[(strength.cmp(&field.lead.best) as i8 + 1) as usize];
            for (sum, mass) in sums.iter_mut().zip(below.climb(level)) {
                *sum += mass;
            }
            if duel.watched.is_some() {
                *level = below;
            } else {
                *level = Level::EMPTY;
            }
        }
        credit(tally, duel.seats, field, masses);

        if let Some((side, places)) = &duel.watched {
            let (other, leaders) = (1 - side, field.lead.holders.len() as f64);
            for (&place, sums) in places.iter().zip(&mut tally.holdings) {
                let (level, entry) =
                    (level_at(duel.cards[place], strengths[place]), &duel.entries[place]);
                if level == 0 {
                    continue;
                }
                let weights: [f64; 2] = entry.weights.map(M::into);
                let beaten = levels[level - 1].apart_from(entry, other);
                let tied = levels[level].apart_from(entry, other) + weights[other] - beaten;
                let weight = field.weight * weights[*side];
                sums.mass += weight * (below.apart_from(entry, other) + weights[other]);
                if strengths[place] >= field.lead.best {
                    let rivals = if strengths[place] == field.lead.best { leaders } else { 0.0 };
                    sums.share += weight * (beaten / (rivals + 1.0) + tied / (rivals + 2.0));
                }
            }
            levels.fill(Level::EMPTY);
        }
    }
}

/// Shares out the `masses` of one sweep among the two `seats` and the leaders of the field.
fn credit(tally: &mut Tally, seats: [usize; 2], field: Field, masses: [[f64; 3]; 3]) {
    let [a, b] = seats.map(|seat| 1u32 << seat);
    let ([below, level, above], leaders) = (masses, field.lead.holders.0 as u32);
    let outcomes = [a, b, a | b]
        .into_iter()
        .enumerate()
        .flat_map(|(outcome, sides)| [(level[outcome], sides | leaders), (above[outcome], sides)]);
    for (mass, winners) in outcomes.chain([(below.iter().sum(), leaders)]) {
        if mass != 0.0 {
            tally.credit_all(winners, field.weight * mass);
        }
    }
}
