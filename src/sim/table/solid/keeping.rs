//! The usual cards to keep in a draw: rules quick enough to play out many hands by.

use crate::cards::{Card, CardSet, Rank};
use crate::eval::{Category, Multiples, Rules, strength_of};

/// What four to a flush or a straight are worth: 7s 7c 9s Ts Js, which every deck has.
const PAIR_OF_SEVENS: CardSet = CardSet::from_bits(0x20_03a0);

/// A hand as masks of heights by suit: ranks, with the ace moved to the bottom where it is low.
#[derive(Clone, Copy)]
struct Heights {
    suits: [u16; 4],
    is_ace_low: bool,
}

impl Heights {
    fn of(rules: Rules, hand: CardSet) -> Self {
        let is_ace_low = rules.ranking().height(Rank::ACE) == 0;
        let turn =
            |ranks: u16| if is_ace_low { (ranks << 1 | ranks >> 12) & 0x1fff } else { ranks };
        Self { suits: hand.suits().map(turn), is_ace_low }
    }

    fn all(self) -> u16 {
        self.suits.into_iter().fold(0, |all, suit| all | suit)
    }

    /// One card of each of the `wanted` heights that it holds.
    fn cards(self, mut wanted: u16) -> CardSet {
        let mut bits = 0;
        for (suit, held) in self.suits.into_iter().enumerate() {
            let taken = held & wanted;
            let ranks = if self.is_ace_low { taken >> 1 | (taken & 1) << 12 } else { taken };
            (bits, wanted) = (bits | u64::from(ranks) << (16 * suit), wanted ^ taken);
        }
        CardSet::from_bits(bits)
    }
}

fn up_to(height: u32) -> u16 {
    (2 << height) - 1
}

fn without_top(mask: u16) -> u16 {
    mask & !(1 << (mask | 1).ilog2())
}

fn of_ranks(hand: CardSet, ranks: u16) -> CardSet {
    hand & CardSet::from_bits(u64::from(ranks) * 0x0001_0001_0001_0001)
}

/// The cards of `hand` to keep, with so many `draws` left, this one included.
pub fn keep(rules: Rules, hand: CardSet, draws: usize) -> CardSet {
    match rules.ranking() {
        ranking if ranking.is_badugi() => keep_badugi(Heights::of(rules, hand), draws),
        ranking if ranking.is_lowball() => keep_low(rules, hand, draws),
        _ => keep_high(rules, hand),
    }
}

/// A made hand, else what is matched, else four to a flush or an open straight, else two high cards.
fn keep_high(rules: Rules, hand: CardSet) -> CardSet {
    let Multiples { once, twice, .. } = Multiples::of_suits(hand.suits());
    if twice != 0 {
        return if once.count_ones() == 2 { hand } else { of_ranks(hand, twice) };
    }
    if rules.scale().category(strength_of(rules, hand, CardSet::EMPTY)) != Category::HighCard {
        return hand;
    }
    let suited = hand.suits().into_iter().find(|ranks| ranks.count_ones() == 4);
    let runs = once & once >> 1 & once >> 2 & once >> 3 & up_to(8);
    let open = (runs != 0).then(|| runs * 0b1111);
    of_ranks(hand, suited.or(open).unwrap_or(once ^ without_top(without_top(once))))
}

/// A made low, else up to four low cards. The last draw settles for less.
fn keep_low(rules: Rules, hand: CardSet, draws: usize) -> CardSet {
    let heights = Heights::of(rules, hand);
    let (all, (pat, drawn_to)) = (heights.all(), if draws == 1 { (8, 7) } else { (6, 6) });
    let shapes_count = rules.ranking().has_straights_and_flushes();
    let is_run = |mask: u16, run: u16| shapes_count && mask >> mask.trailing_zeros().min(15) == run;
    let is_flush = shapes_count && heights.suits.contains(&all);
    if all.count_ones() == 5 && all <= up_to(pat) && !is_flush && !is_run(all, 0b11111) {
        return hand;
    }
    let mut low = all & up_to(drawn_to);
    if low.count_ones() == 5 {
        low = without_top(low);
    }
    if draws > 1 && low & 1 == 0 && is_run(low, 0b1111) {
        low = without_top(low);
    }
    heights.cards(low)
}

/// The most and lowest heights, one of each of `suits`, that add to those `taken`.
fn best_badugi(suits: &[u16], taken: u16) -> (u16, [u16; 4]) {
    let Some((&suit, others)) = suits.split_first() else { return (taken, [0; 4]) };
    let worth = |mask: u16| (mask.count_ones(), !mask);
    let (mut best, mut left) = (best_badugi(others, taken), suit & !taken);
    while left != 0 {
        let card = left & left.wrapping_neg();
        let mut with = best_badugi(others, taken | card);
        with.1[4 - suits.len()] = card;
        best = if worth(with.0) > worth(best.0) { with } else { best };
        left ^= card;
    }
    best
}

/// A badugi, unless it is high and draws remain, else the low cards that count.
fn keep_badugi(hand: Heights, draws: usize) -> CardSet {
    let lowest = Heights { suits: hand.suits.map(|suit| suit & suit.wrapping_neg()), ..hand };
    let counted = match Multiples::of_suits(lowest.suits).twice {
        0 => lowest,
        _ => Heights { suits: best_badugi(&hand.suits, 0).1, ..hand },
    };
    let (pat, drawn_to) = [(12, 9), (11, 8), (10, 7)][draws.clamp(1, 3) - 1];
    let is_made = !counted.suits.contains(&0) && counted.all() <= up_to(pat);
    counted.cards(up_to(if is_made { pat } else { drawn_to }))
}

/// A positive number that orders hands by their worth before so many `draws`.
pub fn promise(rules: Rules, hand: CardSet, draws: usize) -> f32 {
    let kept = keep(rules, hand, draws);
    if rules.ranking().is_lowball() {
        // A card more is worth about as much as the step from the roughest draw to the smoothest.
        let roughness = f32::from(Heights::of(rules, kept).all()).sqrt();
        let is_pat = f32::from(kept == hand);
        return (kept.len() as f32 + is_pat + 6.0) * 16.0 - roughness;
    }
    let Multiples { twice, .. } = Multiples::of_suits(hand.suits());
    let is_draw = kept.len() == 4 && twice == 0;
    strength_of(rules, if is_draw { PAIR_OF_SEVENS } else { hand }, CardSet::EMPTY).into()
}

/// `kept`, made up or cut down to `count` cards of `hand`, by the height of the cards.
pub fn resized(rules: Rules, hand: CardSet, mut kept: CardSet, count: usize) -> CardSet {
    let ranking = rules.ranking();
    let worth = |card: &Card| {
        let height = ranking.height(card.rank());
        if ranking.is_lowball() { 12 - height } else { height }
    };
    while kept.len() > count {
        kept = kept - kept.iter().min_by_key(worth).into_iter().collect();
    }
    while kept.len() < count.min(hand.len()) {
        kept |= (hand - kept).iter().max_by_key(worth).into_iter().collect();
    }
    kept
}
