//! Hand after hand.

use serde::{Deserialize, Serialize};

use super::ending::players_among;
use super::{Amounts, Chips, MAX_SEATS, MAX_STACK, Setup, Table, Terms};
use crate::error::{Result, decline, refuse};
use crate::eval::SeatSet;
use crate::poker::Players;
use crate::rng::Stream;

/// The hands that have been played at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    /// Those who played the first hand, whether or not they still have chips.
    pub players: Players,
    /// What each of them has gained.
    pub totals: Vec<Chips>,
    /// How many hands are over.
    pub hands: u32,
}

impl Series {
    /// The place among its players of each seat of `setup`.
    pub fn places(&self, setup: &Setup) -> Vec<usize> {
        let all = self.players.names();
        let place = |name: &String| all.iter().position(|known| known == name);
        setup.players().names().iter().filter_map(place).collect()
    }

    /// Refuses a series that cannot have led to `setup`.
    pub(super) fn check(&self, setup: &Setup) -> Result<()> {
        let (count, most) = (self.players.count(), MAX_STACK * MAX_SEATS as Chips);
        let is_sound = count <= MAX_SEATS
            && self.totals.len() == count
            && self.totals.iter().all(|total| (-most..=most).contains(total))
            && self.totals.iter().sum::<Chips>() == 0
            && self.places(setup).len() == setup.seats();
        if !is_sound {
            refuse!(Invalid, "'series' does not agree with the rest of it");
        }
        self.players.check_names()
    }
}

/// The blinds or antes `listed` for so many `seats`, once only `left` of them play.
fn shortened(listed: &[Chips], seats: usize, left: usize) -> Vec<Chips> {
    let mut kept = listed[..left.min(listed.len())].to_vec();
    let Some(&last) = listed[kept.len()..].iter().rfind(|&&amount| amount > 0) else { return kept };
    // After a seat that posts nothing, the button's amount is its own, and no further straddle.
    let is_the_buttons = matches!(listed, [.., 0, last] if *last > 0 && listed.len() == seats);
    if kept.iter().all(|&amount| amount == 0) || is_the_buttons && left > 2 {
        kept[if left == 2 { 0 } else { left - 1 }] = last;
    }
    kept
}

impl Table {
    /// The hands so far, with this one if it is over.
    pub fn series(&self) -> Series {
        let mut series = self.series.as_deref().cloned().unwrap_or_else(|| Series {
            players: self.setup.players().clone(),
            totals: vec![0; self.setup.seats()],
            hands: 0,
        });
        if self.is_over() {
            for (seat, place) in series.places(&self.setup).into_iter().enumerate() {
                series.totals[place] += self.gain(seat);
            }
            series.hands = series.hands.saturating_add(1);
        }
        series
    }

    /// The next hand, among those who still have chips, with the button moved on.
    pub fn next_hand(&self) -> Result<Self> {
        if !self.is_over() {
            return Err(self.refusal(crate::language::message!("table-is-not-over")));
        }
        let (stacks, terms) = (self.betting.stacks(), self.setup.terms());
        let staying = (0..stacks.len()).filter(|&seat| stacks[seat] > 0);
        let staying = staying.fold(SeatSet(0), SeatSet::with);
        let button = staying.after(self.setup.button()).next().expect("chips are never lost");
        if !staying.has_several() {
            decline!("table-has-a-winner", player = terms.players.called(button));
        }
        let shortened = |listed| shortened(listed, stacks.len(), staying.len());
        let setup = Setup::new(Terms {
            players: players_among(&terms.players, staying),
            stacks: Amounts::Listed(staying.iter().map(|seat| stacks[seat]).collect()),
            blinds: shortened(&terms.blinds),
            antes: match &terms.antes {
                Amounts::Listed(antes) => Amounts::Listed(shortened(antes)),
                each => each.clone(),
            },
            button: staying.iter().position(|seat| seat == button).map(|seat| seat as i64),
            ..terms
        })?;
        let next = Self::new(setup.into(), Stream::NextHand.of(self.seed()))?;
        Ok(Self { series: Some(self.series().into()), ..next })
    }
}
