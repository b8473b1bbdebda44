//! All the betting of one street, whatever came before it, as flat lists.
//!
//! A *sequence* is what one player has done so far. Each line that enters the street starts one for
//! both players, and each action adds one for its player. A pass keeps a row of holdings for each.

use super::betting::{Betting, Outcome, Turn};
use crate::poker::Street;
use crate::table::{Action, Chips};

/// Each player's sequence at some point.
pub type Sequences = [usize; 2];

/// Where an action or an entering line leads.
#[derive(Clone, Copy, Debug)]
pub enum Next {
    Decision(usize),
    Fold,
    /// The end of the street, by this one of the layer's `exits`.
    Exit(usize),
}

pub struct Decision {
    pub turn: Turn,
    pub before: Sequences,
    /// The player's sequence after the first action. The others follow it.
    pub first: usize,
    pub choices: Vec<(Action, Next)>,
    /// Its first row among a board's regrets, and among its averages.
    pub rows: Rows,
}

impl Decision {
    /// The first action that has a row of averages. A fold is what the others leave.
    pub fn first_averaged(&self) -> usize {
        self.turn.faces_bet().into()
    }
}

/// A number of rows or blocks, in each of the two tables.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rows {
    pub regrets: usize,
    pub averages: usize,
}

/// An end of the hand, or of the street.
#[derive(Clone, Copy)]
pub struct End {
    pub before: Sequences,
    /// What the player who has put in less has put in.
    pub put_in: Chips,
    pub folder: Option<usize>,
}

pub struct Layer {
    pub street: Street,
    /// Where each entering line goes first.
    pub entries: Vec<Next>,
    /// Parents come before their children.
    pub decisions: Vec<Decision>,
    pub exits: Vec<End>,
    /// The showdowns, then the folds.
    pub terminals: Vec<End>,
    pub sequences: [usize; 2],
    /// The rows that each player has on a board.
    pub rows: [Rows; 2],
}

impl Layer {
    /// The layers from `street` to the river.
    pub fn all(betting: &Betting, street: Street) -> Vec<Self> {
        let mut layers = vec![Self::new(betting, street, &[0])];
        while let Some(last) = layers.last()
            && let Some(street) = last.street.next()
        {
            let entering: Vec<_> = last.exits.iter().map(|exit| exit.put_in).collect();
            layers.push(Self::new(betting, street, &entering));
        }
        layers
    }

    fn new(betting: &Betting, street: Street, entering: &[Chips]) -> Self {
        let (entries, decisions, exits, terminals, rows) = Default::default();
        let sequences = [entering.len(); 2];
        let mut layer = Self { street, entries, decisions, exits, terminals, sequences, rows };
        for (line, &put_in) in entering.iter().enumerate() {
            let next = match betting.opening(street, put_in) {
                Some(turn) => layer.add_decision(betting, turn, [line; 2], put_in),
                None => layer.add_exit([line; 2], put_in),
            };
            layer.entries.push(next);
        }
        if street == Street::River {
            layer.terminals.splice(..0, layer.exits.iter().copied());
        }
        layer
    }

    fn add_exit(&mut self, before: Sequences, put_in: Chips) -> Next {
        self.exits.push(End { before, put_in, folder: None });
        Next::Exit(self.exits.len() - 1)
    }

    fn add_decision(
        &mut self,
        betting: &Betting,
        turn: Turn,
        before: Sequences,
        earlier: Chips,
    ) -> Next {
        let (outcomes, player, number) =
            (betting.outcomes(turn), turn.player, self.decisions.len());
        let (first, rows) = (self.sequences[player], self.rows[player]);
        let choices = Vec::with_capacity(outcomes.len());
        self.decisions.push(Decision { turn, before, first, choices, rows });
        self.sequences[player] += outcomes.len();
        self.rows[player].regrets += outcomes.len();
        self.rows[player].averages += outcomes.len() - self.decisions[number].first_averaged();
        for (nth, outcome) in outcomes.into_iter().enumerate() {
            let mut after = before;
            after[player] = first + nth;
            let next = match outcome {
                Outcome::Fold => {
                    let put_in = turn.put_in[player];
                    self.terminals.push(End { before: after, put_in, folder: Some(player) });
                    Next::Fold
                }
                Outcome::Closed(put_in) => self.add_exit(after, put_in),
                Outcome::Turn(next) => self.add_decision(betting, next, after, earlier),
            };
            self.decisions[number].choices.push((outcome.action(turn, earlier), next));
        }
        Next::Decision(number)
    }
}

impl std::iter::Sum for Rows {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, rows| Self {
            regrets: sum.regrets + rows.regrets,
            averages: sum.averages + rows.averages,
        })
    }
}
