//! One decision of an equilibrium, worked out for a reader.

use std::collections::HashMap;

use bytemuck::cast_slice;

use super::pass::{Pass, Spare};
use super::path::{Outlook, Place, Step};
use super::solve::Equilibrium;
use super::spot::{Spot, weight_apart};
use super::street::Purpose;
use crate::cards::{CardSet, Cards, choose};
use crate::error::{Error, Result, refuse};
use crate::eval::Rules;
use crate::odds::{Method, Player, Question, Range, RangeBuilder};
use crate::parallel::Job;
use crate::poker::Players;
use crate::simd::{Block, FLOATS};
use crate::table::{Action, Chips, MAX_STACK};

/// A holding that meets less than this share of the opposing weight has only rounding for a value.
const LEAST_MET: f64 = 1e-6;

/// A holding of the player to act.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The higher card first.
    pub cards: Cards,
    /// Its weight in the range, times the chances of its actions so far.
    pub weight: f64,
    /// Its equity, and its expected chips from here on. It has none if it meets no holding here.
    pub worth: Option<(f64, f64)>,
    /// The chance of each action.
    pub chances: Vec<f64>,
}

/// A decision, and how the equilibrium plays it.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Node {
    pub path: Vec<Step>,
    pub player: usize,
    pub board: Cards,
    pub rules: Rules,
    /// With the bets so far.
    pub pot: Chips,
    pub stacks: [Chips; 2],
    pub is_locked: bool,
    pub actions: Vec<Action>,
    pub rows: Vec<Row>,
    /// The opponent's holdings, and the weights with which they get here.
    pub opposing: Vec<(Cards, f64)>,
}

/// A holding as a range spells it.
fn higher_first(holding: CardSet) -> Cards {
    [holding.iter().max(), holding.iter().min()].into_iter().flatten().collect()
}

fn range_of(holdings: impl Iterator<Item = (Cards, f64)>) -> Result<Range> {
    let mut builder = RangeBuilder::default();
    builder.add_range(&Range::default(), None)?;
    for (cards, weight) in holdings.filter(|holding| holding.1 > 0.0) {
        builder.add_holding(&cards, Some(weight))?;
    }
    builder.finish()
}

impl Node {
    /// Refuses a stored node that no equilibrium has.
    pub fn check(&self) -> Result<()> {
        let is_fraction = |value: &f64| (0.0..=1.0).contains(value);
        let fits = |cards: &Cards, weight: &f64| {
            cards.len() == 2 && !cards.set().overlaps(self.board.set()) && is_fraction(weight)
        };
        let is_row = |row: &Row| {
            fits(&row.cards, &row.weight)
                && row.worth.is_none_or(|(equity, ev)| is_fraction(&equity) && ev.is_finite())
                && row.chances.len() == self.actions.len()
                && row.chances.iter().all(is_fraction)
        };
        let is_bet = |action: &Action| !matches!(action.kind(), "discard" | "all-in");
        Spot::check_rules(self.rules)?;
        if self.player > 1
            || !(3..=5).contains(&self.board.len())
            || self
                .stacks
                .iter()
                .chain([&self.pot])
                .any(|chips| !(0..=3 * MAX_STACK).contains(chips))
            || self.path.iter().any(|step| matches!(step, Step::Unknown(_)))
            || self.actions.is_empty()
            || !self.actions.iter().all(is_bet)
            || self.rows.len().max(self.opposing.len()) > choose(52, 2) as usize
            || !self.rows.iter().all(is_row)
            || !self.opposing.iter().all(|(cards, weight)| fits(cards, weight))
        {
            refuse!(Invalid, "it is not a decision of a spot");
        }
        let sets = self.rows.iter().map(|row| row.cards.set());
        self.rules.check_deck(sets.fold(self.board.set(), |all, cards| all | cards))
    }

    /// What `player` gets here with.
    pub fn range(&self, player: usize) -> Result<Range> {
        match player {
            2.. => refuse!(Invalid, "the players are 0 and 1, not {player}"),
            _ if player == self.player => {
                range_of(self.rows.iter().map(|it| (it.cards, it.weight)))
            }
            _ => range_of(self.opposing.iter().copied()),
        }
    }

    /// The opposing weight that `cards` leave open.
    fn met_by(&self, cards: CardSet) -> f64 {
        weight_apart(cards, self.opposing.iter().map(|(other, weight)| (other.set(), *weight)))
    }

    /// How often each action is taken, over the deals that get here. Where the opponent never does,
    /// the player's own weights count. Where the player never does, all are 0.
    pub fn frequencies(&self) -> Vec<f64> {
        let deals = self.rows.iter().map(|row| row.weight * self.met_by(row.cards.set()));
        let mut weights: Vec<_> = deals.collect();
        if weights.iter().all(|&weight| weight == 0.0) {
            weights = self.rows.iter().map(|row| row.weight).collect();
        }
        let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let weighted = || self.rows.iter().zip(&weights);
        let frequency =
            |nth| weighted().map(|(row, weight)| row.chances[nth] * weight).sum::<f64>();
        (0..self.actions.len()).map(|nth| (frequency(nth) / total).min(1.0)).collect()
    }

    /// Each row's equity against the opposing range, by the sweep of `odds`.
    fn equities(&self, job: &Job) -> Result<HashMap<CardSet, f64>> {
        let most = self.opposing.iter().fold(0.0, |most, holding| holding.1.max(most));
        let own = range_of(self.rows.iter().map(|row| (row.cards, 1.0)))?;
        // Weights too small to move a digit would only send the sweep down its slow path.
        let opposing = self.opposing.iter().map(|&(cards, weight)| (cards, weight / most));
        let opposing = range_of(opposing.filter(|holding| holding.1 > LEAST_MET * LEAST_MET))?;
        let question = Question {
            names: Players::Numbered(2),
            players: vec![Player::Range(own), Player::Range(opposing)],
            board: self.board,
            dead: Cards::default(),
            rules: self.rules,
        };
        let (rows, _) = question.by_holding(job, Method::Exact, 0)?;
        Ok(rows.into_iter().map(|row| (row.cards.set(), row.equity)).collect())
    }
}

impl Equilibrium {
    /// What comes after `path`.
    pub fn outlook(&self, path: &[Step]) -> Result<Outlook> {
        Ok(self.game.walk(path, |_| ())?.outlook())
    }

    /// The column of a player's holding on the board that stands for that of `place`.
    fn column(&self, place: &Place, player: usize, cards: CardSet) -> usize {
        self.game.plan.sides[player].column_of[&place.renaming.apply(cards)]
    }

    /// The chance of each action at `place`, for each holding of the player to act.
    fn chances_at(&self, place: &Place) -> Result<Vec<Vec<f64>>> {
        let (plan, (_, decision)) = (&self.game.plan, place.decision()?);
        let table = &self.chances[place.start..][plan.regrets_of(place.layer(), decision)];
        let (player, actions) = (decision.turn.player, decision.choices.len());
        let of_holding = |&(cards, _): &(CardSet, f64)| {
            let column = self.column(place, player, cards);
            let blocks = &table[column / FLOATS * actions..][..actions];
            let chances = || blocks.iter().map(|block| f64::from(block.0[column % FLOATS]));
            let sum: f64 = chances().sum();
            chances().map(|it| if sum > 0.0 { it / sum } else { 1.0 / actions as f64 }).collect()
        };
        Ok(plan.spot.holdings[player].iter().map(of_holding).collect())
    }

    /// The value of each action at `place`, a row after another, in pots times the weight met. The
    /// opponent enters its street with `reach`.
    fn values_at(&self, job: &Job, place: &Place, reach: &[f64]) -> Result<Vec<Block>> {
        let (plan, (_, decision)) = (&self.game.plan, place.decision()?);
        let (player, opponent) = (decision.turn.player, 1 - decision.turn.player);
        let mut renamed = vec![0.0; reach.len()];
        for (&(cards, _), &reach) in plan.spot.holdings[opponent].iter().zip(reach) {
            renamed[self.column(place, opponent, cards)] = reach;
        }
        let (own, other) = (plan.sides[player].width, plan.sides[opponent].width);
        let mut entering = vec![Block::ZERO; place.layer().entries.len() * other];
        entering[place.line * other..][..other]
            .copy_from_slice(&plan.row(opponent, renamed.into_iter()));
        let pass = Pass { job, plan, spare: &Spare::default(), player };
        let purpose = Purpose::Follow { chances: &self.chances[place.start..] };
        pass.run((place.board, place.route.len()), purpose, &entering, |values| {
            values[decision.first * own..][..decision.choices.len() * own].to_vec()
        })
    }

    /// The decision after `path`.
    pub fn node(&self, job: &Job, path: &[Step]) -> Result<Node> {
        let (spot, terms) = (self.spot(), self.spot().terms());
        let weights = |player: usize| spot.holdings[player].iter().map(|it| it.1).collect();
        let mut reach: [Vec<f64>; 2] = [weights(0), weights(1)];
        let mut entering = reach.clone();
        let place = self.game.walk(path, |(place, choice)| {
            match (choice, place.decision(), self.chances_at(place)) {
                (Some(choice), Ok((_, decision)), Ok(chances)) => {
                    let reach = reach[decision.turn.player].iter_mut();
                    reach.zip(chances).for_each(|(reach, chances)| *reach *= chances[choice]);
                }
                _ => entering = reach.clone(),
            }
        })?;
        let (number, decision) = place.decision()?;
        let (player, opponent) = (decision.turn.player, 1 - decision.turn.player);
        let open = |player: usize| {
            let holdings = spot.holdings[player].iter().map(|it| it.0).zip(reach[player].clone());
            holdings.enumerate().filter(|(_, (cards, _))| !cards.overlaps(place.dealt.set()))
        };
        let chances = self.chances_at(&place)?;
        let row = |(nth, (cards, weight)): (usize, _)| Row {
            cards: higher_first(cards),
            weight,
            worth: None,
            chances: chances[nth].clone(),
        };
        let mut node = Node {
            path: place.path.clone(),
            player,
            board: place.dealt,
            rules: terms.rules,
            pot: place.outlook().pot,
            stacks: place.put_in.map(|put_in| terms.stack - put_in),
            is_locked: place.board.lock(number).is_some(),
            actions: decision.choices.iter().map(|choice| choice.0).collect(),
            rows: open(player).map(row).collect(),
            opposing: open(opponent).map(|(_, (it, weight))| (higher_first(it), weight)).collect(),
        };

        let total = node.met_by(CardSet::EMPTY);
        let met: Vec<_> = node.rows.iter().map(|row| node.met_by(row.cards.set())).collect();
        if met.iter().all(|&met| met <= LEAST_MET * total) {
            return Ok::<_, Error>(node);
        }
        let most = entering[opponent].iter().fold(0.0, |most, reach| reach.max(most));
        let entering: Vec<_> = entering[opponent].iter().map(|reach| reach / most).collect();
        let (values, equities) = (self.values_at(job, &place, &entering)?, node.equities(job)?);
        let values: &[f32] = cast_slice(&values);
        // Values count from half the first pot, and from before the player put anything in.
        let (pot, stride) = (terms.pot as f64, values.len() / node.actions.len());
        let sunk = pot / 2.0 + place.put_in[player] as f64;
        for (row, met) in node.rows.iter_mut().zip(met).filter(|it| it.1 > LEAST_MET * total) {
            let values =
                values[self.column(&place, player, row.cards.set())..].iter().step_by(stride);
            let ev = |(action, &value): (&Action, &f32)| match action {
                Action::Fold => 0.0,
                _ => f64::from(value) * pot * (most / met) + sunk,
            };
            let ev = node.actions.iter().zip(values).map(ev).zip(&row.chances).map(|(a, b)| a * b);
            row.worth = equities.get(&row.cards.set()).map(|&equity| (equity, ev.sum()));
        }
        Ok(node)
    }
}
