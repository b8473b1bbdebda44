//! Dealing the random seats and the board, and finding the winners, in vector lanes.

use super::super::MAX_PLAYERS;
use super::super::table::Table;
use super::{BATCH, GROUP};
use crate::cards::{Card, CardSet};
use crate::eval::kernel::{best_of_two_and_three, splat_set, strengths, union};
use crate::poker::BOARD_SIZE;
use crate::rng::Rng;
use crate::simd::{Kernel, Lanes};

const WORDS: usize = GROUP / 4;

/// The most cards that one deal draws.
const MAX_DRAWN: usize = 4 * MAX_PLAYERS + BOARD_SIZE;

/// Eight xoshiro256++ generators side by side, which the compiler steps together.
pub struct Streams([[u64; WORDS]; 4]);

impl Streams {
    pub fn new(rng: &mut Rng) -> Self {
        Self([(); 4].map(|()| [(); WORDS].map(|()| rng.bits())))
    }

    #[inline(always)]
    fn next(&mut self) -> [u64; WORDS] {
        let ([a, b, c, d], mut out) = (&mut self.0, [0; WORDS]);
        for n in 0..WORDS {
            out[n] = a[n].wrapping_add(d[n]).rotate_left(23).wrapping_add(a[n]);
            let shifted = b[n] << 17;
            c[n] ^= a[n];
            d[n] ^= b[n];
            b[n] ^= c[n];
            a[n] ^= d[n];
            c[n] ^= shifted;
            d[n] = d[n].rotate_left(45);
        }
        out
    }

    /// A number below `bound` for each deal of a group, exactly uniform. If one lane falls in the
    /// uneven remainder, the whole group draws again, so the width of a vector does not matter.
    #[inline(always)]
    fn below<L: Lanes>(&mut self, bound: u16, out: &mut [u16; GROUP]) {
        let (bounds, sign) = (L::splat(bound), L::splat(0x8000));
        let remainder = L::splat(REMAINDERS[usize::from(bound)]) ^ sign;
        loop {
            let (words, mut uneven) = (self.next(), L::splat(0));
            for lane in (0..GROUP).step_by(L::WIDTH) {
                let bits = L::load_words(&words[lane / 4..]);
                bits.mul_high(bounds).store(&mut out[lane..]);
                uneven = uneven | remainder.exceeds((bits * bounds) ^ sign);
            }
            if !uneven.any() {
                return;
            }
        }
    }
}

/// 2¹⁶ modulo each size of a pool.
const REMAINDERS: [u16; 53] = {
    let (mut remainders, mut bound) = ([0; 53], 1);
    while bound <= 52 {
        remainders[bound] = (0x1_0000 % bound) as u16;
        bound += 1;
    }
    remainders
};

/// Deals `out.len()` deals, and writes the mask of each one's winners.
pub struct Dealer<'a> {
    pub table: &'a Table,
    /// The seats whose `holes` are already drawn, in their order there.
    pub ranged: &'a [usize],
    pub holes: &'a [[CardSet; BATCH]],
    pub streams: &'a mut Streams,
    pub out: &'a mut [u16],
}

/// Where a seat's cards come from.
#[derive(Clone, Copy)]
enum Source {
    Fixed(CardSet),
    Ranged(usize),
    /// The drawn cards from this one on.
    Drawn(usize),
}

/// The set of the card with each lane's index.
#[inline(always)]
fn card_set<L: Lanes>(index: L) -> [L; 4] {
    let (rank, suit) = ((index >> 2).bit(), index & L::splat(3));
    [
        rank & suit.is_zero(),
        rank & suit.equals(L::splat(1)),
        rank & suit.equals(L::splat(2)),
        rank & suit.equals(L::splat(3)),
    ]
}

/// Inserts `index` into the ascending `taken`, whose last place is free.
#[inline(always)]
fn insert<L: Lanes>(taken: &mut [L], mut index: L) {
    let last = taken.len() - 1;
    for earlier in &mut taken[..last] {
        (*earlier, index) = (earlier.min(index), earlier.max(index));
    }
    taken[last] = index;
}

impl Kernel for Dealer<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { table, ranged, holes, streams, out } = self;
        let (scale, hole_size, zero) = (table.rules.scale(), table.rules.hole_size(), L::splat(0));
        let mut drawn = table.to_come();
        let mut sources = Vec::new();
        for (number, seat) in table.seats.iter().enumerate() {
            sources.push(match (seat.fixed(), ranged.iter().position(|&seat| seat == number)) {
                (Some(cards), _) => Source::Fixed(cards),
                (_, Some(nth)) => Source::Ranged(nth),
                _ => {
                    drawn += hole_size;
                    Source::Drawn(drawn - hole_size)
                }
            });
        }
        let left = table.pool.len() - 2 * ranged.len();
        let mut outside =
            Card::all().filter(|&card| !table.pool.contains(card)).map(Card::index).peekable();
        let mut lowest = 0;
        while outside.next_if_eq(&lowest).is_some() {
            lowest += 1;
        }
        let outside: Vec<u16> = outside.map(u16::from).collect();

        let mut places = [[0; GROUP]; MAX_DRAWN];
        let (mut indexes, mut taken) = ([zero; MAX_DRAWN], [zero; 52]);
        let (mut ranked, mut indexes_of_range) = ([zero; MAX_PLAYERS], [[0; GROUP]; 2]);
        for (group, out) in out.chunks_exact_mut(GROUP).enumerate() {
            for (nth, places) in places[..drawn].iter_mut().enumerate() {
                streams.below::<L>((left - nth) as u16, places);
            }
            for lane in (0..GROUP).step_by(L::WIDTH) {
                let start = group * GROUP + lane;
                for (slot, &index) in taken.iter_mut().zip(&outside) {
                    *slot = L::splat(index);
                }
                let mut count = outside.len();
                for holes in holes {
                    for (lane, hole) in holes[start..start + L::WIDTH].iter().enumerate() {
                        for (indexes, card) in indexes_of_range.iter_mut().zip(hole.iter()) {
                            indexes[lane] = card.index().into();
                        }
                    }
                    for indexes in &indexes_of_range {
                        count += 1;
                        insert(&mut taken[..count], L::load(indexes));
                    }
                }
                // A draw is a place among the cards still left. Putting the earlier cards back, the
                // latest first, moves it up past each one, until it is a place in the whole deck.
                for nth in 0..drawn {
                    let mut index = L::load(&places[nth][lane..]) + L::splat(1);
                    for earlier in places[..nth].iter().rev() {
                        index = index - index.exceeds(L::load(&earlier[lane..]));
                    }
                    index = index + L::splat(lowest.into());
                    for &gone in &taken[..count] {
                        index = index - index.exceeds(gone);
                    }
                    indexes[nth] = index - L::splat(1);
                }

                let to_come = &indexes[..table.to_come()];
                if table.rules.plays_two_hole_cards() {
                    rank_two_and_three(table, &sources, &indexes, &mut ranked);
                } else {
                    let mut board = splat_set(table.board);
                    for &index in to_come {
                        board = union(board, card_set(index));
                    }
                    for (strength, &source) in ranked.iter_mut().zip(&sources) {
                        let hole = match source {
                            Source::Fixed(cards) => splat_set(cards),
                            Source::Ranged(nth) => L::load_sets(&holes[nth][start..]),
                            Source::Drawn(nth) => {
                                union(card_set(indexes[nth]), card_set(indexes[nth + 1]))
                            }
                        };
                        *strength = strengths(scale, union(board, hole));
                    }
                }
                winners(&ranked[..sources.len()]).store(&mut out[lane..]);
            }
        }
    }
}

/// The strengths of the seats where exactly two hole cards play, which takes the cards one by one.
#[inline(always)]
fn rank_two_and_three<L: Lanes>(
    table: &Table,
    sources: &[Source],
    indexes: &[L],
    ranked: &mut [L],
) {
    #[inline(always)]
    fn spread<L: Lanes>(fixed: CardSet, drawn: &[L], cards: &mut [[L; 4]]) {
        for (slot, card) in cards.iter_mut().zip(fixed.iter()) {
            *slot = splat_set(CardSet::of(card));
        }
        for (slot, &index) in cards[fixed.len()..].iter_mut().zip(drawn) {
            *slot = card_set(index);
        }
    }
    let (mut board, mut hole) = ([[L::splat(0); 4]; BOARD_SIZE], [[L::splat(0); 4]; 4]);
    spread(table.board, indexes, &mut board);
    for (strength, &source) in ranked.iter_mut().zip(sources) {
        match source {
            Source::Fixed(cards) => spread(cards, &[], &mut hole),
            Source::Drawn(nth) => spread(CardSet::EMPTY, &indexes[nth..], &mut hole),
            Source::Ranged(_) => unreachable!("a range has two-card holdings"),
        }
        *strength = best_of_two_and_three(table.rules.scale(), &hole, &board);
    }
}

/// The mask of the seats with the highest strength.
#[inline(always)]
fn winners<L: Lanes>(strengths: &[L]) -> L {
    let (mut best, mut winners) = (L::splat(0), L::splat(0));
    for &strength in strengths {
        best = best.max(strength);
    }
    for &strength in strengths.iter().rev() {
        winners = winners + winners - strength.equals(best);
    }
    winners
}
