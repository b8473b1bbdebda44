//! Dealing the random seats and the board, and finding the winners, in vector lanes.

use super::super::MAX_PLAYERS;
use super::super::spot::Spot;
use super::BATCH;
use super::streams::Streams;
use crate::cards::{Card, CardSet};
use crate::eval::kernel::{splat_set, strengths, union};
use crate::eval::{Evaluator, contest_second_half, parts_of_half, settle_lanes, winning_strength};
use crate::simd::{Kernel, Lanes};

/// The most cards that one deal draws.
const MAX_DRAWN: usize = 52;

/// Deals `out.len()` deals, and writes the mask of each one's winners. Where a low may take half of
/// the pot, it writes each seat's `parts` instead, of which two [`HALF_POT`]s are the whole.
///
/// [`HALF_POT`]: crate::eval::HALF_POT
pub struct Dealer<'a> {
    pub spot: &'a Spot,
    /// The seats whose `holes` are already drawn, in their order there.
    pub ranged: &'a [usize],
    pub holes: &'a [[CardSet; BATCH]],
    pub streams: &'a mut Streams,
    pub out: &'a mut [u16],
    pub parts: &'a mut [[u16; BATCH]],
    /// Gets the indexes of as many of the board's new cards as it has rows.
    pub new_cards: &'a mut [[u16; BATCH]],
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

/// Takes one card out of each lane's set, and returns its index.
#[inline(always)]
fn take_card<L: Lanes>(cards: &mut [L; 4]) -> L {
    let (mut rank, mut suit) = (L::splat(0), L::splat(0));
    for ranks in cards {
        let lowest = ranks.lowest() & rank.is_zero();
        (*ranks, rank) = (*ranks ^ lowest, rank | lowest);
        // A mask is -1.
        suit = suit - rank.is_zero();
    }
    ((rank - L::splat(1)).count_ones() << 2) + suit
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
        let Self { spot, ranged, holes, streams, out, parts, new_cards } = self;
        let (of_lows, mut lows) = (Evaluator::of_lows(spot.rules), [L::splat(0); MAX_PLAYERS]);
        let (evaluator, hole_size, zero) =
            (Evaluator::new(spot.rules), spot.rules.hole_size(), L::splat(0));
        let mut drawn = spot.to_come();
        let mut sources = Vec::new();
        for (number, seat) in spot.seats.iter().enumerate() {
            sources.push(match (seat.fixed(), ranged.iter().position(|&seat| seat == number)) {
                (Some(cards), _) => Source::Fixed(cards),
                (_, Some(nth)) => Source::Ranged(nth),
                _ => {
                    drawn += hole_size;
                    Source::Drawn(drawn - hole_size)
                }
            });
        }
        let left = spot.pool.len() - hole_size * ranged.len();
        let mut outside =
            Card::all().filter(|&card| !spot.pool.contains(card)).map(Card::index).peekable();
        let mut lowest = 0;
        while outside.next_if_eq(&lowest).is_some() {
            lowest += 1;
        }
        let outside: Vec<u16> = outside.map(u16::from).collect();

        let places = streams.places::<L>(left, drawn);
        let (mut indexes, mut taken) = ([zero; MAX_DRAWN], [zero; 52]);
        let mut ranked = [zero; MAX_PLAYERS];
        for start in (0..out.len()).step_by(L::WIDTH) {
            for (slot, &index) in taken.iter_mut().zip(&outside) {
                *slot = L::splat(index);
            }
            let mut count = outside.len();
            for holes in holes {
                let mut cards = L::load_sets(&holes[start..]);
                for _ in 0..hole_size {
                    count += 1;
                    insert(&mut taken[..count], take_card(&mut cards));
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

            let to_come = &indexes[..spot.to_come()];
            for (out, index) in new_cards.iter_mut().zip(to_come) {
                index.store(&mut out[start..]);
            }
            let mut board = splat_set(spot.board);
            for &index in to_come {
                board = union(board, card_set(index));
            }
            for ((strength, low), &source) in ranked.iter_mut().zip(&mut lows).zip(&sources) {
                let hole = match source {
                    Source::Fixed(cards) => splat_set(cards),
                    Source::Ranged(nth) => L::load_sets(&holes[nth][start..]),
                    Source::Drawn(nth) => {
                        let mut hole = union(card_set(indexes[nth]), card_set(indexes[nth + 1]));
                        for &index in &indexes[nth + 2..nth + hole_size] {
                            hole = union(hole, card_set(index));
                        }
                        hole
                    }
                };
                *strength = if evaluator.is_highest_five() {
                    strengths(spot.rules.scale(), union(hole, board))
                } else {
                    evaluator.lanes(hole, board)
                };
                if let Some(of_lows) = of_lows {
                    *low = of_lows.low_lanes(hole, board);
                }
            }
            let (ranked, lows) = (&ranked[..sources.len()], &mut lows[..sources.len()]);
            if of_lows.is_none() {
                settle_lanes(ranked, &[]).high.store(&mut out[start..]);
                continue;
            }
            contest_second_half(ranked, lows);
            let (first, second) = (winning_strength(ranked), winning_strength(lows));
            for ((parts, high), low) in parts.iter_mut().zip(ranked).zip(&*lows) {
                let of_first = parts_of_half(first.1) & high.equals(first.0);
                let of_second = parts_of_half(second.1) & low.equals(second.0);
                (of_first + of_second).store(&mut parts[start..]);
            }
        }
    }
}
