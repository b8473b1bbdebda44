//! The saved states of a table and of a view.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::sample::Known;
use super::{Action, Chips, Few, Limit, OwnedView, Series, Setup, Stacked, Street, Table};
use super::{Terms, Variant};
use crate::cards::{Cards, parse_cards};
use crate::error::{Result, refuse};
use crate::eval::Rules;
use crate::parallel::Job;
use crate::saving::Savable;

macro_rules! saved_as_text {
    ($($type:ty: $write:expr, $read:expr;)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
                out.collect_str(&$write(*self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
                let read: fn(&str) -> Result<Self> = $read;
                read(&String::deserialize(input)?).map_err(D::Error::custom)
            }
        }
    )*};
}

saved_as_text! {
    Variant: Variant::name, Variant::from_name;
    Limit: Limit::name, Limit::from_name;
    Street: Street::name, Street::from_name;
    Action: std::convert::identity, str::parse;
    Few: std::convert::identity, |text| parse_cards(text)?.try_into();
}

/// The terms, the deck as it lay before the deal, the actions, and what they have led to.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableState {
    seed: u64,
    terms: Terms,
    series: Option<Series>,
    deck: Cards,
    restocks: Vec<Cards>,
    actions: Vec<Action>,
    hands: Vec<Few>,
    board: Few,
    stacks: Vec<Chips>,
}

impl Savable for Table {
    const KIND: &'static str = "table";
    type State = TableState;

    fn to_state(&self) -> TableState {
        TableState {
            seed: self.seed(),
            terms: self.setup.terms(),
            series: self.series.as_deref().cloned(),
            deck: self.deck(),
            restocks: self.dealer.stacked.as_ref().map_or(Vec::new(), |it| it.restocks.clone()),
            actions: self.actions(),
            hands: self.dealer.hands[..self.setup.seats()].to_vec(),
            board: self.board,
            stacks: self.betting.stacks().to_vec(),
        }
    }

    fn from_state(state: TableState, _job: &Job) -> Result<Self> {
        let setup = Setup::new(state.terms)?;
        state.series.iter().try_for_each(|series| series.check(&setup))?;
        let cards = Stacked { deck: state.deck, restocks: state.restocks };
        let mut table = Self::stacked(setup.into(), state.seed, cards)?;
        table.series = state.series.map(Into::into);
        for (number, action) in state.actions.into_iter().enumerate() {
            table.act(action).map_err(|error| error.at(format!("actions[{number}]")))?;
        }
        Ok(table)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Logged {
    seat: usize,
    street: Street,
    action: Action,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Allowed {
    can_fold: bool,
    call: Chips,
    min_raise: Option<Chips>,
    max_raise: Option<Chips>,
    max_discard: Option<usize>,
}

/// A view's attributes, then what else it takes to play the hand again.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ViewState {
    seat: usize,
    cards: Few,
    up_cards: Vec<Few>,
    options: Allowed,
    noise: u64,
    variant: Variant,
    limit: Limit,
    rules: Rules,
    big_blind: Chips,
    names: Vec<String>,
    turn: Option<usize>,
    is_over: bool,
    street: Street,
    button: usize,
    stacks: Vec<Chips>,
    bets: Vec<Chips>,
    pot: Chips,
    live: Vec<usize>,
    board: Few,
    actions: Vec<Logged>,
    terms: Terms,
    deck_size: usize,
    cards_before_draws: Vec<Few>,
}

impl Savable for OwnedView {
    const KIND: &'static str = "view";
    type State = ViewState;

    fn to_state(&self) -> ViewState {
        let view = self.view();
        let (setup, betting, options) = (view.setup(), view.betting(), view.options());
        let known = view.known();
        let logged = |(seat, street, action)| Logged { seat, street, action };
        ViewState {
            seat: view.seat(),
            cards: view.cards(),
            up_cards: known.up,
            options: Allowed {
                can_fold: options.can_fold,
                call: options.call,
                min_raise: options.raise.map(|range| range.0),
                max_raise: options.raise.map(|range| range.1),
                max_discard: options.max_discard,
            },
            noise: view.noise(),
            variant: setup.variant(),
            limit: setup.limit(),
            rules: setup.rules(),
            big_blind: setup.big_blind(),
            names: setup.players().names(),
            turn: view.turn(),
            is_over: view.is_over(),
            street: view.street(),
            button: setup.button(),
            stacks: betting.stacks().to_vec(),
            bets: betting.bets().to_vec(),
            pot: betting.pot(),
            live: view.live().iter().collect(),
            board: view.board(),
            actions: known.log.into_iter().map(logged).collect(),
            terms: setup.terms(),
            deck_size: known.deck_size,
            cards_before_draws: view.draws().map(|draw| draw.held).collect(),
        }
    }

    fn from_state(state: ViewState, _job: &Job) -> Result<Self> {
        let known = Known {
            setup: Setup::new(state.terms)?.into(),
            deck_size: state.deck_size,
            seat: state.seat,
            street: state.street,
            held: state.cards_before_draws.into_iter().chain([state.cards]).collect(),
            up: state.up_cards,
            board: state.board,
            log: state.actions.iter().map(|it| (it.seat, it.street, it.action)).collect(),
        };
        let mut view = known.sample(0)?.view(state.seat).owned();
        if view.state.is_over() {
            // Who won does not follow from the cards that one seat saw.
            let stacks = view.state.betting.stacks_mut();
            let sum = |stacks: &[Chips]| stacks.iter().map(|&it| i128::from(it)).sum::<i128>();
            let is_sound = state.stacks.len() == stacks.len()
                && state.stacks.iter().all(|&stack| stack >= 0)
                && sum(&state.stacks) == sum(stacks);
            if !is_sound {
                refuse!(Invalid, "'stacks' does not agree with the rest of it");
            }
            stacks.copy_from_slice(&state.stacks);
        }
        Ok(view)
    }
}
