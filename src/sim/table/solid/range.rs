//! The hidden cards that a seat may hold, given what it has done.
//!
//! Each holding is weighed twice: for a sensible player, and for a wild one who ignores the cards.
//! Few players are wild, but the longer a line that a sensible one seldom takes, the more that
//! reading counts. So a maniac is found out within one hand.

use super::chance::pick;
use super::starts::Starts;
use super::story::{Deed, Likelihood, Story};
use super::{keeping, outlook};
use crate::cards::CardSet;
use crate::rng::Rng;
use crate::table::{Limit, View};

/// How many holdings are followed through the later rounds.
const FOLLOWED: usize = 100;
/// The odds on a lone opponent's being wild, before any action. They are lower at a full table.
const WILD: f32 = 0.06;
/// The most that they are in no limit, where a wrong guess may cost a stack.
const WILD_IN_NO_LIMIT: f32 = 0.03;
/// What multiplies them, by how many opponents raised at the start: a wild table is likelier than
/// four great hands.
const CROWD: [f32; 6] = [1.0, 1.0, 1.3, 12.0, 80.0, 200.0];

#[derive(Clone, Copy)]
pub struct Holding {
    pub cards: CardSet,
    pub sensible: f32,
    wild: f32,
}

/// Reads ranges from one view.
pub struct Reader<'v> {
    pub view: &'v View<'v>,
    pub story: Story,
    pub unseen: CardSet,
}

/// An even sample of `count` by weight, in the same order, each weighing 1.
fn resample(holdings: &[Holding], count: usize, rng: &mut Rng) -> Vec<Holding> {
    let step = holdings.iter().map(|it| it.sensible + it.wild).sum::<f32>() / count as f32;
    let (mut sample, mut ahead) = (Vec::with_capacity(count), step * rng.fraction() as f32);
    for &Holding { cards, sensible, wild } in holdings {
        let weight = sensible + wild;
        ahead -= weight;
        while ahead < 0.0 && sample.len() < count {
            sample.push(Holding { cards, sensible: sensible / weight, wild: wild / weight });
            ahead += step;
        }
    }
    // Rounding may leave it one short.
    sample.resize(count, sample[sample.len() - 1]);
    sample
}

/// Weighs `holdings`, which lie from the best, by an action. Their places are those in the range,
/// or else `among_all` hands.
fn weigh(holdings: &mut [Holding], likelihood: Likelihood, among_all: bool) {
    let share = |it: &Holding| if among_all { 1.0 } else { it.sensible };
    let (mut total, mut weight) = (f32::MIN_POSITIVE, 0.0);
    for holding in &*holdings {
        (total, weight) = (total + share(holding), weight + holding.sensible + holding.wild);
    }
    // The weights are scaled anew, so that a long war of raises does not wear them down to 0.
    let (unit, scale, mut better) = (1.0 / total, 1.0 / weight, 0.0);
    for holding in holdings {
        let own = share(holding) * unit;
        holding.sensible *= scale * likelihood.at(better + own / 2.0);
        holding.wild *= scale * likelihood.wild;
        better += own;
    }
}

impl<'v> Reader<'v> {
    pub fn new(view: &'v View<'v>) -> Self {
        Self { view, story: Story::of(view), unseen: view.setup().rules().deck() - view.seen() }
    }

    /// The cards of the view's seat that the others cannot see.
    pub fn own_hidden(&self) -> CardSet {
        self.view.cards().set() - self.view.up_cards(self.view.seat()).set()
    }

    /// `count` equally likely holdings of `seat`, from the best.
    pub fn range(&self, seat: usize, count: usize, rng: &mut Rng) -> Vec<Holding> {
        let (view, is_stud) = (self.view, self.view.setup().variant().is_stud());
        let starts = &Starts::of(view.setup()).hands;
        let crowd = CROWD[self.story.raisers.without(view.seat()).len().min(CROWD.len() - 1)];
        let most = if view.setup().limit() == Limit::No { WILD_IN_NO_LIMIT } else { WILD };
        let wild = crowd * most.min(WILD / (view.setup().seats() as f32 - 1.0).sqrt());
        let mut holdings = Vec::with_capacity(starts.len());
        let possible = starts.iter().filter(|&&cards| (cards - self.unseen).is_empty());
        holdings.extend(possible.map(|&cards| Holding { cards, sensible: 1.0, wild }));
        for round in 0..=view.round() {
            if round == usize::from(!is_stud) {
                holdings = resample(&holdings, FOLLOWED, rng);
            }
            if is_stud && round == 4 && view.board().is_empty() {
                holdings.iter_mut().for_each(|it| it.cards |= pick(self.unseen - it.cards, 1, rng));
            }
            if let Some(Deed::Draw(thrown)) = self.story.deeds(seat, round).next() {
                holdings = self.drawn(holdings, thrown, round, rng);
            }
            if round > 0 || is_stud {
                self.sort(&mut holdings, seat, round, rng);
            }
            for deed in self.story.deeds(seat, round) {
                if let Deed::Bet(likelihood) = deed {
                    weigh(&mut holdings, likelihood, round == 0);
                }
            }
        }
        resample(&holdings, count, rng)
    }

    /// The place of the view's own hand among those that it would have played in the same way.
    pub fn own_place(&self, rng: &mut Rng) -> f32 {
        let (seat, round) = (self.view.seat(), self.view.round());
        let mut hands: Vec<_> = self.range(seat, FOLLOWED, rng).iter().map(|it| it.cards).collect();
        hands.push(self.own_hidden());
        let scores = self.scores(&hands, seat, round, rng);
        scores.iter().filter(|&&score| score > scores[FOLLOWED]).count() as f32 / FOLLOWED as f32
    }

    /// The holdings after a draw of `thrown` cards, which tells what they were.
    fn drawn(
        &self,
        mut held: Vec<Holding>,
        thrown: usize,
        round: usize,
        rng: &mut Rng,
    ) -> Vec<Holding> {
        let setup = self.view.setup();
        let (rules, draws) = (setup.rules(), setup.variant().steps().len() - round);
        let size = setup.variant().steps()[0].down;
        for holding in &mut held {
            let kept = keeping::keep(rules, holding.cards, draws);
            holding.sensible *= [1.0, 0.1, 0.01][kept.len().abs_diff(size - thrown).min(2)];
            holding.wild *= if thrown == 0 { 1.0 } else { 0.1 };
            holding.cards = keeping::resized(rules, holding.cards, kept, size - thrown);
        }
        let mut held = resample(&held, FOLLOWED, rng);
        held.iter_mut().for_each(|it| it.cards |= pick(self.unseen - it.cards, thrown, rng));
        held
    }

    fn sort(&self, holdings: &mut Vec<Holding>, seat: usize, round: usize, rng: &mut Rng) {
        let hands: Vec<_> = holdings.iter().map(|it| it.cards).collect();
        // No score is negative, so their bits order as they do.
        let key = |(index, score): (u64, f32)| u64::from(!score.to_bits()) << 32 | index;
        let mut keys: Vec<_> = (0..).zip(self.scores(&hands, seat, round, rng)).map(key).collect();
        keys.sort_unstable();
        *holdings = keys.into_iter().map(|key| holdings[key as u32 as usize]).collect();
    }

    /// How good each of `hands` looked to `seat` in `round`.
    fn scores(&self, hands: &[CardSet], seat: usize, round: usize, rng: &mut Rng) -> Vec<f32> {
        let (view, setup) = (self.view, self.view.setup());
        let (rules, variant) = (setup.rules(), setup.variant());
        let steps_left = variant.steps().len() - 1 - round;
        let (shown, to_come) = if variant.is_stud() {
            let shared = view.board().iter().filter(|_| steps_left == 0).collect::<CardSet>();
            (shared | view.up_cards(seat).iter().take(round + 1).collect(), steps_left)
        } else if round == 0 {
            return hands.iter().map(|&hand| Starts::of(setup).worth(hand)).collect();
        } else if !variant.has_draws() {
            (view.board().iter().take(round + 2).collect(), steps_left)
        } else if steps_left > 0 {
            return hands.iter().map(|&hand| keeping::promise(rules, hand, steps_left)).collect();
        } else {
            (CardSet::EMPTY, 0)
        };
        outlook::scores(rules, hands, (shown, to_come), self.unseen, rng)
    }
}
