//! Paths through the tree: actions, with each new board card in its place.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::game::{Game, Plan};
use super::layer::{Decision, Layer, Next};
use crate::cards::{Card, CardSet, Cards, parse_card};
use crate::error::{Error, Result, quoted, refuse};
use crate::odds::equity::symmetry::Renaming;
use crate::poker::Street;
use crate::table::{Action, Chips};

/// A step of a path.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// What the player does.
    Action(Action),
    /// The turn or the river.
    Card(Card),
    /// Text that is neither. It is refused where the walk can say what would fit.
    Unknown(String),
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (text.parse(), parse_card(text)) {
            (Ok(action), _) => Ok(Self::Action(action)),
            (_, Ok(card)) => Ok(Self::Card(card)),
            (Err(error @ Error::Limit(_)), _) => Err(error),
            _ => Ok(Self::Unknown(text.into())),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Action(action) => action.fmt(out),
            Self::Card(card) => card.fmt(out),
            Self::Unknown(text) => text.fmt(out),
        }
    }
}

/// `'check', 'bet 100'`.
pub fn listed(steps: impl IntoIterator<Item: fmt::Display>) -> String {
    steps.into_iter().map(|step| quoted(&step.to_string())).collect::<Vec<_>>().join(", ")
}

/// What comes after a path.
#[allow(missing_docs)]
pub struct Outlook {
    /// `decision`, `card`, `fold` or `showdown`.
    pub kind: &'static str,
    pub board: Cards,
    pub pot: Chips,
    /// The cards that may come, where one is next.
    pub cards: Cards,
}

/// Where a path has led.
pub struct Place<'g> {
    plan: &'g Plan,
    /// The steps so far, as the tree spells them.
    pub path: Vec<Step>,
    /// The board as it was dealt.
    pub dealt: Cards,
    /// The board that stands for it, and the renaming that leads there.
    pub board: &'g Board,
    pub renaming: Renaming,
    /// The number of each board on the way among its neighbours.
    pub route: Vec<usize>,
    /// The first block of the board's regrets.
    pub start: usize,
    /// The line by which it entered this street.
    pub line: usize,
    pub put_in: [Chips; 2],
    pub next: Next,
}

impl<'g> Place<'g> {
    pub fn layer(&self) -> &'g Layer {
        &self.plan.layers[self.route.len()]
    }

    fn wants_card(&self) -> bool {
        matches!(self.next, Next::Exit(_))
            && self.layer().street != Street::River
            && self.put_in[0] < self.plan.spot.terms().stack
    }

    pub fn outlook(&self) -> Outlook {
        let terms = self.plan.spot.terms();
        let (kind, cards) = match self.next {
            Next::Decision(_) => ("decision", CardSet::EMPTY),
            Next::Fold => ("fold", CardSet::EMPTY),
            Next::Exit(_) if self.wants_card() => ("card", terms.rules.deck() - self.dealt.set()),
            Next::Exit(_) => ("showdown", CardSet::EMPTY),
        };
        let pot = terms.pot + self.put_in[0] + self.put_in[1];
        Outlook { kind, board: self.dealt, pot, cards: Cards::descending(cards) }
    }

    /// The refusal of `what`, with all that is possible here.
    fn refusal(&self, what: impl fmt::Display) -> Error {
        let possible = match self.next {
            Next::Decision(number) => {
                let choices = self.layer().decisions[number].choices.iter();
                format!("the actions are {}", listed(choices.map(|choice| choice.0)))
            }
            Next::Fold => "the hand has ended in a fold".into(),
            Next::Exit(_) if self.wants_card() => {
                format!("a card comes next, one of {}", self.outlook().cards)
            }
            Next::Exit(_) => "the hand goes to a showdown".into(),
        };
        Error::IllegalMove(match &self.path[..] {
            [] => format!("{what} at the start: {possible}"),
            path => format!("{what} after {}: {possible}", listed(path)),
        })
    }

    /// The decision here, and its number in the layer.
    pub fn decision(&self) -> Result<(usize, &'g Decision)> {
        match self.next {
            Next::Decision(number) => Ok((number, &self.layer().decisions[number])),
            _ => Err(self.refusal("there is no decision")),
        }
    }

    /// The number of `action` among the choices here. It is read as the table would.
    pub fn choice(&self, action: Action) -> Result<usize> {
        let missing = || self.refusal(format_args!("there is no '{action}'"));
        let Ok((_, decision)) = self.decision() else { return Err(missing()) };
        let stack = self.plan.spot.terms().stack;
        let fits = |&(choice, next): &(Action, Next)| match (action, choice) {
            (Action::Bet(total) | Action::Raise(total), _) => choice.amount() == Some(total),
            (Action::AllIn, _) => self.put_in_after(next)[decision.turn.player] == stack,
            (Action::Call, Action::Check) => true,
            _ => action == choice,
        };
        decision.choices.iter().position(fits).ok_or_else(missing)
    }

    fn put_in_after(&self, next: Next) -> [Chips; 2] {
        match next {
            Next::Decision(number) => self.layer().decisions[number].turn.put_in,
            Next::Fold => self.put_in,
            Next::Exit(exit) => [self.layer().exits[exit].put_in; 2],
        }
    }

    fn deal(&mut self, card: Card) -> Result<()> {
        let (Next::Exit(line), true) = (self.next, self.outlook().cards.set().contains(card))
        else {
            return Err(self.refusal(format_args!("there is no '{card}'")));
        };
        let renamed = self.renaming.apply(CardSet::of(card));
        let further = self.plan.symmetry.to_least(self.board.group, renamed);
        let (cards, followers) = (self.board.cards | further.apply(renamed), &self.board.followers);
        let nth = followers.iter().take_while(|board| board.cards != cards).count();
        self.start += self.plan.blocks(self.layer(), 2).regrets;
        self.start += followers[..nth].iter().map(|board| board.blocks.regrets).sum::<usize>();
        (self.board, self.renaming) = (&followers[nth], self.renaming.then(further));
        self.route.push(nth);
        (self.line, self.next) = (line, self.layer().entries[line]);
        self.path.push(Step::Card(card));
        self.dealt.push(card)
    }
}

impl Game {
    /// Follows `path`. `visit` sees the place before each step, with the choice if it is an action.
    pub fn walk<'g>(
        &'g self,
        path: &[Step],
        mut visit: impl FnMut((&Place<'g>, Option<usize>)),
    ) -> Result<Place<'g>> {
        let mut place = Place {
            plan: &self.plan,
            path: Vec::new(),
            dealt: self.plan.spot.terms().board,
            board: &self.root,
            renaming: Renaming::NONE,
            route: Vec::new(),
            start: 0,
            line: 0,
            put_in: [0, 0],
            next: self.plan.layers[0].entries[0],
        };
        for step in path {
            match step {
                Step::Action(action) => {
                    let choice = place.choice(*action)?;
                    visit((&place, Some(choice)));
                    let (action, next) = place.decision()?.1.choices[choice];
                    (place.put_in, place.next) = (place.put_in_after(next), next);
                    place.path.push(Step::Action(action));
                }
                Step::Card(card) => {
                    visit((&place, None));
                    place.deal(*card)?;
                }
                Step::Unknown(text) => {
                    refuse!(
                        Parse,
                        "{}",
                        place.refusal(format_args!("there is no {}", quoted(text)))
                    );
                }
            }
        }
        Ok(place)
    }
}
