//! The rest of the hand, dealt many times against the opponents' ranges.

use super::chance::{pick, take};
use super::keeping::keep;
use super::outlook::Strengths;
use super::range::{Holding, Reader};
use crate::cards::CardSet;
use crate::eval::{SeatSet, settle};
use crate::rng::Rng;

/// The most opponents that are dealt in: any deck serves so many.
const MOST_OPPONENTS: usize = 5;

pub struct Showdowns {
    /// The view's own hands, then each opponent's.
    pub hands: Vec<Strengths>,
    /// The view's share of each pot.
    shares: Vec<f32>,
    /// In each, the best place that an opponent's hand had in its range.
    places: Vec<f32>,
}

impl Showdowns {
    /// Deals `count` times against `opponents`, of whom there is at least one.
    pub fn deal(reader: &Reader, opponents: SeatSet, count: usize, rng: &mut Rng) -> Self {
        let (view, rules) = (reader.view, reader.view.setup().rules());
        let mut others: Vec<_> = opponents.iter().collect();
        others.sort_by_key(|&seat| -view.betting().bets()[seat]);
        others.truncate(MOST_OPPONENTS);

        let mut stocks = vec![reader.unseen; count];
        let mut places = vec![1.0f32; count];
        let mut held = vec![(view.seat(), vec![view.cards().set(); count])];
        for (nth, &seat) in others.iter().enumerate() {
            let (range, up) = (reader.range(seat, count, rng), view.up_cards(seat).set());
            let deals = stocks.iter_mut().zip(&mut places).enumerate();
            let hands = deals.map(|(deal, (stock, place))| {
                let mut index = if nth == 0 { deal } else { rng.below(count) };
                if !(range[index].cards - *stock).is_empty() {
                    index = rng.below(count);
                }
                let Holding { cards, sensible, .. } = range[index];
                // A wild player stays in with anything.
                *place = place.min(sensible * index as f32 / count as f32);
                // Cards that another already holds are replaced, as a full table seldom fits.
                let (free, clashing) = (cards & *stock, cards - *stock);
                *stock = *stock - free;
                let spare =
                    if clashing.is_empty() { clashing } else { take(stock, clashing.len(), rng) };
                up | free | spare
            });
            held.push((seat, hands.collect()));
        }

        let steps = view.steps_to_come();
        let (shared, own) = steps
            .iter()
            .fold((0, 0), |(shared, own), step| (shared + step.board, own + step.down + step.up));
        let board = view.board().set();
        let boards: Vec<_> = stocks.iter_mut().map(|it| board | take(it, shared, rng)).collect();
        let all_draws = view.setup().variant().steps().iter().filter(|step| step.is_draw).count();
        let mut finish = |(seat, mut hands): (usize, Vec<CardSet>)| {
            for (hand, stock) in hands.iter_mut().zip(&mut stocks).filter(|_| own > 0) {
                *hand |= take(stock, own, rng);
            }
            for draws in (1..=all_draws - view.discard_counts(seat).count()).rev() {
                for hand in &mut hands {
                    let kept = keep(rules, *hand, draws);
                    *hand = kept | pick(reader.unseen - *hand, (*hand - kept).len(), rng);
                }
            }
            let mut strengths = Strengths::new(rules, count);
            strengths.rank(&hands, &boards);
            strengths
        };
        let hands: Vec<_> = held.into_iter().map(&mut finish).collect();

        // Those who were not dealt in win their part too.
        let part = hands.len() as f32 / (opponents.len() + 1) as f32;
        let share = |deal: usize| {
            let strengths = |seat: usize| [hands[seat].highs[deal], hands[seat].lows[deal]];
            part * settle(SeatSet::first(hands.len()), strengths).share(0) as f32
        };
        Self { shares: (0..count).map(share).collect(), hands, places }
    }

    /// The view's mean share of the pot.
    pub fn equity(&self) -> f32 {
        self.equity_against(1.0)
    }

    /// The same, where some opponent's hand is within the best `width` of its range.
    pub fn equity_against(&self, width: f32) -> f32 {
        let deals = self.shares.iter().zip(&self.places).filter(|&(_, &place)| place <= width);
        let (sum, count) = deals.fold((0.0, 0.0), |(sum, count), (it, _)| (sum + it, count + 1.0));
        sum / count
    }
}
