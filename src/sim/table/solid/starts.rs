//! The starting hands of each variant, from the best.

use std::sync::OnceLock;

use super::chance::pick;
use super::{keeping, outlook};
use crate::cards::CardSet;
use crate::eval::Rules;
use crate::rng::Rng;
use crate::table::{Setup, Variant};

/// How many hands stand for all, where a hand has more than two cards.
const SAMPLE: usize = 2500;
/// How many holdings, each with several boards, measure the worth of two cards.
const MEASURED: usize = 120_000;
const BATCH: usize = 100;

/// Two ranks, the higher first if their suits differ, and last if not.
type ByTwoCards = [[f32; 13]; 13];

enum Worth {
    /// With a board: the sum over each two cards of how the hands that hold them fare.
    OfTwoCards(Box<ByTwoCards>),
    BeforeDraws(Rules, usize),
    /// In stud it depends on the cards that show.
    Unknown,
}

pub struct Starts {
    worth: Worth,
    /// The hidden cards, from the best.
    pub hands: Vec<CardSet>,
}

fn for_each_two(hand: CardSet, mut visit: impl FnMut(usize, usize)) {
    let mut cards = hand.iter();
    while let Some(first) = cards.next() {
        for second in cards.clone() {
            let (low, high) = (first.min(second).rank().index(), first.max(second).rank().index());
            if first.suit() == second.suit() { visit(low, high) } else { visit(high, low) }
        }
    }
}

fn measure(rules: Rules, rng: &mut Rng) -> Box<ByTwoCards> {
    let (deck, mut sums, mut counts) = (rules.deck(), [[0.0; 13]; 13], [[0.0; 13]; 13]);
    for _ in 0..MEASURED / BATCH {
        let hands = [(); BATCH].map(|()| pick(deck, rules.hole_size(), rng));
        let scores = outlook::scores(rules, &hands, (CardSet::EMPTY, 5), deck, rng);
        for (hand, score) in hands.into_iter().zip(scores) {
            for_each_two(hand, |row, column| {
                sums[row][column] += score;
                counts[row][column] += 1.0;
            });
        }
    }
    for (sum, &count) in sums.as_flattened_mut().iter_mut().zip(counts.as_flattened()) {
        *sum /= f32::max(count, 1.0);
    }
    Box::new(sums)
}

impl Worth {
    fn of(&self, hand: CardSet) -> f32 {
        match self {
            Self::OfTwoCards(table) => {
                let mut sum = 0.0;
                for_each_two(hand, |row, column| sum += table[row][column]);
                sum
            }
            &Self::BeforeDraws(rules, draws) => keeping::promise(rules, hand, draws),
            Self::Unknown => 0.0,
        }
    }
}

impl Starts {
    /// They are ranked on first use, from a fixed seed.
    pub fn of(setup: &Setup) -> &'static Self {
        static ALL: [[OnceLock<Starts>; Rules::ALL.len()]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; Rules::ALL.len()] }; Variant::ALL.len()];
        let (variant, rules) = (setup.variant(), setup.rules());
        ALL[variant as usize][rules as usize].get_or_init(|| Self::new(variant, rules))
    }

    fn new(variant: Variant, rules: Rules) -> Self {
        let rng = &mut Rng::new(0);
        let worth = match variant {
            _ if variant.is_stud() => Worth::Unknown,
            _ if variant.has_draws() => Worth::BeforeDraws(rules, variant.steps().len() - 1),
            _ => Worth::OfTwoCards(measure(rules, rng)),
        };
        let mut hands = match variant.steps()[0].down {
            2 => rules.deck().subsets(2),
            size => (0..SAMPLE).map(|_| pick(rules.deck(), size, rng)).collect(),
        };
        // Equal hands lie in no order, so that an even sample of the list favours no suit.
        rng.shuffle(&mut hands);
        hands.sort_by(|&a, &b| worth.of(b).total_cmp(&worth.of(a)));
        Self { worth, hands }
    }

    /// A number that orders starting hands.
    pub fn worth(&self, hand: CardSet) -> f32 {
        self.worth.of(hand)
    }

    /// The share of starting hands that are at least as good as `hand`.
    pub fn place(&self, hand: CardSet) -> f32 {
        let own = self.worth.of(hand);
        let as_good = self.hands.partition_point(|&other| self.worth.of(other) >= own);
        as_good as f32 / self.hands.len() as f32
    }
}
