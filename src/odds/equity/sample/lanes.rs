//! Dealing the random seats and the board, and finding the winners, in vector lanes.

use super::super::MAX_PLAYERS;
use super::super::table::Table;
use super::BATCH;
use super::streams::Streams;
use crate::cards::{Card, CardSet};
use crate::eval::kernel::{best_of_two_and_three, splat_set, strengths, union};
use crate::poker::BOARD_SIZE;
use crate::simd::{Kernel, Lanes, MAX_LANES};

/// The most cards that one deal draws.
const MAX_DRAWN: usize = 4 * MAX_PLAYERS + BOARD_SIZE;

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

        let places = streams.places::<L>(left, drawn);
        let (mut indexes, mut taken) = ([zero; MAX_DRAWN], [zero; 52]);
        let (mut ranked, mut indexes_of_range) = ([zero; MAX_PLAYERS], [[0; MAX_LANES]; 2]);
        for start in (0..out.len()).step_by(L::WIDTH) {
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
                let mut index = L::load(&places[nth][start..]) + L::splat(1);
                for earlier in places[..nth].iter().rev() {
                    index = index - index.exceeds(L::load(&earlier[start..]));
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
            winners(&ranked[..sources.len()]).store(&mut out[start..]);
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
