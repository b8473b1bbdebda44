//! What to throw in five-card draw, by counting every possible draw.

use super::draws::Draws;
use super::opponent::after_keeping;
use super::throws::lows_by_strength;
use crate::cards::{CardSet, Cards, choose};
use crate::error::{Error, Result, refuse};
use crate::eval::{Category, Need, Rules, Strength};
use crate::poker::{Hand, MAX_DISCARD};

const MAX_OPPONENTS: usize = 99;

/// One way to draw.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct DrawOption {
    pub discard: Cards,
    pub keep: Cards,
    pub value: f64,
    /// The chance of each category, from the lowest.
    pub outcomes: [(Category, f64); 9],
}

/// The worth of each strength, and the advice that follows from it.
pub struct Adviser {
    rules: Rules,
    worth: Vec<f64>,
}

/// The sums over the draws to one discard.
#[derive(Default)]
struct Sums {
    worth: f64,
    by_category: [u64; 9],
}

fn check_pay(pay: f64) -> Result<f64> {
    // Beyond this, a sum over all draws could overflow.
    if !(-1e300..=1e300).contains(&pay) {
        refuse!(Invalid, "a payout must be a finite number, not {pay:?}");
    }
    Ok(pay)
}

/// The hand of `cards`, refused unless it is one of five-card draw.
pub fn hand_to_advise(cards: Cards, rules: Rules) -> Result<Hand> {
    rules.require("draw advice", &[Need::AnyFive])?;
    if cards.len() != 5 {
        refuse!(Invalid, "a hand in five-card draw has five cards, not {}", cards.len());
    }
    Hand::new(cards, Cards::default(), rules)
}

/// Every allowed discard, the smaller first, and within a size those of the lower cards.
pub fn discards(hand: &Hand, max_discard: usize) -> impl Iterator<Item = CardSet> {
    let cards = hand.cards();
    let of_size = |size| (0..32u32).filter(move |places| places.count_ones() as usize == size);
    (0..=max_discard).flat_map(of_size).map(move |places| {
        (0..5).filter(|place| places >> place & 1 == 1).map(|place| cards[4 - place]).collect()
    })
}

/// Ranks the discards of `hand`, given the `sums` for some kept cards and the cards left to draw.
fn rank_options<E: From<Error>>(
    hand: &Hand,
    max_discard: usize,
    mut sums: impl FnMut(CardSet, CardSet) -> std::result::Result<Sums, E>,
) -> std::result::Result<Vec<DrawOption>, E> {
    let (cards, rules) = (hand.cards(), hand.rules());
    if max_discard > 5 {
        refuse!(Invalid, "max_discard is from 0 to 5, not {max_discard}");
    }
    let pool = rules.deck() - cards.set();
    let mut options = Vec::new();
    for thrown in discards(hand, max_discard) {
        let (keep, draws) = (cards.without(thrown), choose(pool.len(), thrown.len()) as f64);
        let Sums { worth, by_category } = sums(keep.set(), pool)?;
        options.push(DrawOption {
            discard: cards.without(keep.set()),
            keep,
            value: worth / draws + 0.0,
            outcomes: rules.categories().map(|c| (c, by_category[c as usize] as f64 / draws)),
        });
    }
    options.sort_by(|a, b| b.value.total_cmp(&a.value));
    Ok(options)
}

/// The advice for a `pay` that may depend on anything about a hand, so that each is asked for.
pub fn advise_by_hand<E: From<Error>>(
    hand: &Hand,
    max_discard: usize,
    mut pay: impl FnMut(Hand) -> std::result::Result<f64, E>,
) -> std::result::Result<Vec<DrawOption>, E> {
    rank_options(hand, max_discard, |kept, pool| {
        let (mut sums, keep) = (Sums::default(), hand.cards().without(hand.cards().set() - kept));
        for drawn in pool.subsets(5 - kept.len()) {
            let after = Hand::new(keep.followed_by(drawn.iter())?, Cards::default(), hand.rules())?;
            sums.by_category[after.category() as usize] += 1;
            sums.worth += check_pay(pay(after)?)?;
        }
        Ok(sums)
    })
}

/// The mean share of each strength against `opponents` who each have strengths by these `chances`.
fn shares_against(chances: &[f64], opponents: usize) -> Vec<f64> {
    let mut at_most = 0.0;
    let share = |&tie: &f64| {
        let below: f64 = at_most;
        at_most = (at_most + tie).min(1.0);
        // Let ties be broken by lot: the hand is then equally likely to win the lot against any
        // number of the opponents, and must be strictly above the rest.
        let (mut sum, mut power) = (1.0, 1.0);
        for _ in 0..opponents {
            power *= below;
            sum = sum * at_most + power;
        }
        sum / (opponents + 1) as f64
    };
    chances.iter().map(share).collect()
}

impl Adviser {
    /// Values a hand by its share of the pot against `opponents` who each draw by the `keep`
    /// strategy from a deck of their own: a quick estimate, which `advise_against` corrects.
    pub fn new(rules: Rules, opponents: usize) -> Result<Self> {
        rules.require("draw advice", &[Need::AnyFive])?;
        if !(1..=MAX_OPPONENTS).contains(&opponents) {
            refuse!(Invalid, "opponents must be from 1 to {MAX_OPPONENTS}, not {opponents}");
        }
        let chances = after_keeping(rules);
        let mut worth = shares_against(chances, opponents);
        if rules.splits_the_pot() {
            let lows = lows_by_strength(rules);
            let mut by_low = vec![0.0; usize::from(Rules::AceToFive.scale().strengths()) + 1];
            lows.iter().zip(chances).for_each(|(&low, chance)| by_low[usize::from(low)] += chance);
            let without_low: Vec<_> = lows
                .iter()
                .zip(chances)
                .map(|(&low, &it)| if low == 0 { it } else { 0.0 })
                .collect();
            // With no low, a hand takes the second half only from opponents who all have none.
            let [with, without] = [by_low, without_low].map(|it| shares_against(&it, opponents));
            for ((worth, &low), without) in worth.iter_mut().zip(lows).zip(without) {
                *worth = (*worth + if low == 0 { without } else { with[usize::from(low)] }) / 2.0;
            }
        }
        Ok(Self { rules, worth })
    }

    /// Values a hand by the pay of its category.
    pub fn with_pay_table(rules: Rules, pays: [f64; 9]) -> Result<Self> {
        pays.into_iter().try_for_each(|pay| check_pay(pay).map(drop))?;
        let pay = |strength| pays[rules.scale().category(strength) as usize];
        Ok(Self { rules, worth: (0..=rules.scale().strengths()).map(pay).collect() })
    }

    /// The worth of each strength.
    pub(super) fn worth(&self) -> &[f64] {
        &self.worth
    }

    fn worth_of(&self, strength: Strength, ways: u32) -> f64 {
        self.worth[usize::from(strength)] * f64::from(ways)
    }

    /// Every discard of up to `max_discard` cards, the best first. Of equals, the smaller leads.
    pub fn advise(&self, hand: &Hand, max_discard: usize) -> Result<Vec<DrawOption>> {
        let mut draws = Draws::default();
        rank_options(hand, max_discard, |kept, pool| {
            let mut sums = Sums::default();
            draws.count(self.rules, kept, pool, |strength, ways| {
                sums.worth += self.worth_of(strength, ways);
                sums.by_category[self.rules.scale().category(strength) as usize] += u64::from(ways);
            });
            Ok(sums)
        })
    }

    /// The first discard of [`Self::advise`] for a hand of a game, without the rest of the advice.
    pub fn best_discard(&self, hand: &Hand) -> Cards {
        let mut draws = Draws::default();
        let options = rank_options::<Error>(hand, MAX_DISCARD, |kept, pool| {
            let mut worth = 0.0;
            draws.count(self.rules, kept, pool, |s, ways| worth += self.worth_of(s, ways));
            Ok(Sums { worth, ..Sums::default() })
        });
        options.expect("the discards are within the limit")[0].discard
    }
}
