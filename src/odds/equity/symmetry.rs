//! The renamings of suits that change nothing about a spot.

use std::collections::HashMap;

use super::spot::{Seat, Spot};
use super::tally::{HoldingSums, Tally};
use crate::cards::{CardSet, Suit};
use crate::eval::Rules;

/// For each suit, the suit that it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Renaming([u8; 4]);

impl Renaming {
    pub const NONE: Self = Self([0, 1, 2, 3]);

    /// This renaming, and then `next`.
    pub fn then(self, next: Self) -> Self {
        Self(self.0.map(|suit| next.0[usize::from(suit)]))
    }

    #[inline]
    pub fn apply(self, cards: CardSet) -> CardSet {
        let moved =
            cards.suits().into_iter().zip(self.0).map(|(ranks, to)| u64::from(ranks) << (16 * to));
        CardSet::from_bits(moved.fold(0, |bits, suit| bits | suit))
    }

    /// Whether it leaves these weighted holdings as they are.
    pub fn keeps_weights(self, holdings: impl Iterator<Item = (CardSet, f64)> + Clone) -> bool {
        let sorted = |renaming: Self| {
            let mut all: Vec<_> =
                holdings.clone().map(|(cards, weight)| (renaming.apply(cards), weight)).collect();
            all.sort_unstable_by_key(|holding| holding.0);
            all
        };
        sorted(self) == sorted(Self::NONE)
    }

    fn keeps(self, seat: &Seat) -> bool {
        seat.is_random || self.keeps_weights(seat.holdings.iter().map(|h| (h.cards, h.weight)))
    }
}

/// A group of renamings.
#[derive(Clone, Debug)]
pub struct Symmetry(Vec<Renaming>);

impl Symmetry {
    /// The renamings among suits that the spot cannot tell apart.
    pub fn of(spot: &Spot) -> Self {
        Self::keeping(spot.rules, |swap| {
            [spot.board, spot.pool].iter().all(|&cards| swap.apply(cards) == cards)
                && spot.seats.iter().all(|seat| swap.keeps(seat))
        })
    }

    /// The renamings among the suits that may be swapped, by `rules` and by `changes_nothing`.
    pub fn keeping(rules: Rules, changes_nothing: impl Fn(Renaming) -> bool) -> Self {
        // Hearts count where kickers do not.
        let suits = if rules.ranking().has_kickers() { 4 } else { Suit::Hearts as usize };
        let mut class = [0, 1, 2, 3];
        for (a, b) in (1..suits).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let mut swap = Renaming::NONE;
            swap.0.swap(a, b);
            if class[a] == a && class[b] == b && changes_nothing(swap) {
                class[b] = a;
            }
        }
        let maps = (0..=255u8).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let is_allowed = |map: &[u8; 4]| {
            (0..4).all(|suit| {
                class[usize::from(map[suit])] == class[suit] && !map[..suit].contains(&map[suit])
            })
        };
        Self(maps.filter(is_allowed).map(Renaming).collect())
    }

    /// The number of renamings.
    pub fn order(&self) -> usize {
        self.0.len()
    }

    /// The whole group, as a mask of its renamings.
    pub fn whole(&self) -> u32 {
        (1 << self.0.len()) - 1
    }

    /// The renamings in the mask `subgroup`.
    pub fn members(&self, subgroup: u32) -> impl Iterator<Item = Renaming> + Clone {
        let chosen = self.0.iter().enumerate().filter(move |(nth, _)| subgroup >> nth & 1 != 0);
        chosen.map(|(_, &renaming)| renaming)
    }

    /// A renaming of `subgroup` that turns `cards` into the least of its images.
    pub fn to_least(&self, subgroup: u32, cards: CardSet) -> Renaming {
        let least = self.members(subgroup).min_by_key(|renaming| renaming.apply(cards));
        least.unwrap_or(Renaming::NONE)
    }

    /// If `cards` is the least of its images under `subgroup`: the renamings that leave it as it
    /// is. It then stands for as many images as `subgroup` is larger.
    #[inline]
    pub fn keeping_least(&self, subgroup: u32, cards: CardSet) -> Option<u32> {
        let (mut left, mut keeping) = (subgroup, 0);
        while left != 0 {
            let nth = left.trailing_zeros();
            left &= left - 1;
            let image = self.0[nth as usize].apply(cards);
            if image < cards {
                return None;
            }
            keeping |= u32::from(image == cards) << nth;
        }
        Some(keeping)
    }

    /// Spreads what was counted for the watched seat's holdings evenly over their images.
    pub fn spread(&self, spot: &Spot, tally: &mut Tally) {
        let Some(seat) = spot.watched else { return };
        let holdings = || spot.seats[seat].holdings.iter().map(|holding| holding.cards);
        let counted: HashMap<_, _> = holdings().zip(tally.holdings.iter().copied()).collect();
        for (cards, sums) in holdings().zip(&mut tally.holdings) {
            let mut images: Vec<_> = self.0.iter().map(|renaming| renaming.apply(cards)).collect();
            // In one order for all images, so that they round alike.
            images.sort_unstable();
            let mean = |part: fn(&HoldingSums) -> f64| {
                images.iter().map(|image| part(&counted[image])).sum::<f64>() / images.len() as f64
            };
            *sums = HoldingSums { mass: mean(|sums| sums.mass), share: mean(|sums| sums.share) };
        }
    }
}
