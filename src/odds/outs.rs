//! The cards that would help a hand on the flop or the turn.

use crate::cards::{Card, CardSet, Cards, choose};
use crate::error::{Result, refuse};
use crate::eval::{
    Category, Need, Rules, SeatSet, settle, strength_of, strength_of_set, strengths_of,
};
use crate::poker::BOARD_SIZE;

/// A hand's outs, and the question that they answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Outs {
    pub hand: Cards,
    pub board: Cards,
    pub against: Vec<Cards>,
    pub dead: Cards,
    pub rules: Rules,
    unseen: CardSet,
}

impl Outs {
    /// The outs of `hand` against known hands, or those that improve it where there are none.
    pub fn new(
        hand: Cards,
        board: Cards,
        against: Vec<Cards>,
        dead: Cards,
        rules: Rules,
    ) -> Result<Self> {
        rules.require("outs", &[Need::Board])?;
        if against.is_empty() {
            let needs = [Need::AnyFive, Need::HighHands, Need::WholePot];
            rules.require("outs without against=", &needs)?;
        }
        let mut seen = board.followed_by(dead.iter())?;
        for hole in std::iter::once(&hand).chain(&against) {
            seen = seen.followed_by(hole.iter())?;
            rules.check_hole(hole)?;
        }
        rules.check_deck(seen.set())?;
        if !(3..BOARD_SIZE).contains(&board.len()) {
            refuse!(Invalid, "outs need a flop or a turn: 3 or 4 board cards, not {}", board.len());
        }
        let unseen = rules.deck() - seen.set();
        if board.len() + unseen.len() < BOARD_SIZE {
            refuse!(Invalid, "too few cards are left to complete the board");
        }
        Ok(Self { hand, board, against, dead, rules, unseen })
    }

    fn wins_or_shares(&self, board: CardSet) -> bool {
        let (ours, hole) =
            (self.against.len(), |seat| self.against.get(seat).unwrap_or(&self.hand));
        let strengths = |seat: usize| strengths_of(self.rules, hole(seat).set(), board);
        settle(SeatSet::first(ours + 1), strengths).winners().contains(ours)
    }

    fn category(&self, board: CardSet) -> Category {
        self.rules.scale().category(strength_of(self.rules, self.hand.set(), board))
    }

    fn improves(&self, card: Card) -> bool {
        let board = self.board.set() | CardSet::of(card);
        let (before, after) = (self.category(self.board.set()), self.category(board));
        let scale = self.rules.scale();
        let board_makes_it = match after {
            // A card that does not match a hole card gives these to everyone alike.
            Category::Pair | Category::TwoPair | Category::ThreeOfAKind => {
                !self.hand.set().overlaps(CardSet::of_rank(card.rank()))
            }
            _ if board.len() < BOARD_SIZE => board == CardSet::of_rank(card.rank()),
            _ => scale.category(strength_of_set(scale, board)) == after,
        };
        self.rules.place(after) > self.rules.place(before) && !board_makes_it
    }

    /// Whether the hand wins or shares now, if there is anyone to compare with.
    pub fn ahead(&self) -> Option<bool> {
        (!self.against.is_empty()).then(|| self.wins_or_shares(self.board.set()))
    }

    /// The outs, from the highest rank.
    pub fn cards(&self) -> Cards {
        let ahead = self.ahead();
        let helps = |&card: &Card| match ahead {
            Some(ahead) => !ahead && self.wins_or_shares(self.board.set() | CardSet::of(card)),
            None => self.improves(card),
        };
        Cards::descending(self.unseen.iter().filter(helps).collect())
    }

    /// The outs by the category that they make, from the lowest that has any.
    pub fn by_category(&self) -> Vec<(Category, Cards)> {
        let outs = self.cards();
        let making = |category| {
            let makes =
                |&card: &Card| self.category(self.board.set() | CardSet::of(card)) == category;
            (category, outs.iter().filter(makes).collect::<Cards>())
        };
        self.rules.categories().into_iter().map(making).filter(|made| !made.1.is_empty()).collect()
    }

    fn chance_within(&self, cards: usize) -> f64 {
        let all = choose(self.unseen.len(), cards);
        (all - choose(self.unseen.len() - self.cards().len(), cards)) as f64 / all as f64
    }

    /// The chance that the next card is an out.
    pub fn next_card(&self) -> f64 {
        self.chance_within(1)
    }

    /// The chance that an out comes by the river.
    pub fn by_river(&self) -> f64 {
        self.chance_within(BOARD_SIZE - self.board.len())
    }
}
