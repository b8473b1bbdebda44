//! A question for the solver, checked, with what it will cost.

use super::betting::{Betting, Sizes};
use super::board::Board;
use super::census::{Census, Count, WHAT_TO_TRIM};
use super::layer::{Decision, End, Next};
use super::lock::Lock;
use crate::cards::{CardSet, Cards};
use crate::error::{Result, refuse};
use crate::eval::{Need, Rules};
use crate::odds::Range;
use crate::odds::equity::sweep::Lineup;
use crate::odds::equity::symmetry::Symmetry;
use crate::poker::Street;
use crate::simd::{Block, FLOATS};
use crate::table::{Action, Chips, check_amounts};

/// Below this share of unblocked deals, single floats cannot tell the rest from rounding.
const LEAST_OPEN_SHARE: f64 = 1e-4;

/// What a spot is made from.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Terms {
    pub board: Cards,
    /// The first acts first on each street.
    pub ranges: [Range; 2],
    pub pot: Chips,
    /// What each has behind.
    pub stack: Chips,
    pub bets: Sizes,
    pub raises: Sizes,
    pub rules: Rules,
}

/// No-limit Hold'em for two, from a flop, a turn or a river to the showdown.
///
/// ```
/// use pokercrush::equilibrium::{Goal, Size, Sizes, Spot, Terms};
/// use pokercrush::{cards::parse_cards, eval::Rules, odds::Range, parallel::Job};
///
/// let spot = Spot::new(Terms {
///     board: parse_cards("Ks 9h 4d 2c 7h")?,
///     ranges: [Range::parse("AA, 33")?, Range::parse("QQ")?],
///     pot: 100,
///     stack: 100,
///     bets: Sizes::everywhere(vec![Size::AllIn]),
///     raises: Sizes::everywhere(vec![]),
///     rules: Rules::Standard,
/// })?;
/// let solved = spot.solve(&Job::new(None), Goal { target: 0.001, max_iterations: 10_000 }, &[])?;
/// // The aces and half of the threes bet the pot, and so win three quarters of it.
/// assert!((solved.ev()[0] - 75.0).abs() < 0.5);
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    terms: Terms,
    street: Street,
    /// Each player's holdings that the deck and the board allow, and their weights.
    pub(super) holdings: [Vec<(CardSet, f64)>; 2],
    pub(super) census: Census,
}

/// The weight of `others` that share no card with `cards`.
pub fn weight_apart(cards: CardSet, others: impl Iterator<Item = (CardSet, f64)>) -> f64 {
    others.map(|(other, weight)| if other.overlaps(cards) { 0.0 } else { weight }).sum()
}

impl Terms {
    fn betting(&self) -> Betting {
        let (bets, raises) = (self.bets.clone(), self.raises.clone());
        Betting { pot: self.pot, stack: self.stack, bets, raises }
    }

    fn holdings(&self, player: usize) -> Result<Vec<(CardSet, f64)>> {
        let (range, which) = (&self.ranges[player], ["first", "second"][player]);
        let open = self.rules.deck() - self.board.set();
        let holdings = range.items().map(|(cards, weight)| (cards.set(), weight));
        let holdings: Vec<_> = holdings.filter(|(cards, _)| (*cards - open).is_empty()).collect();
        if range.is_empty() {
            refuse!(Invalid, "the {which} range is empty");
        } else if holdings.is_empty() {
            refuse!(
                Invalid,
                "the {which} range is fully blocked: each of its holdings has a card that is on \
                 the board {}, or not in the deck",
                self.board
            );
        }
        Ok(holdings)
    }
}

impl Spot {
    /// Refuses rules that the solver does not play.
    pub fn check_rules(rules: Rules) -> Result<()> {
        rules.require("a spot", &[Need::AnyFive, Need::HighHands, Need::WholePot])
    }

    /// Checks `terms`, and counts their tree.
    pub fn new(mut terms: Terms) -> Result<Self> {
        Self::check_rules(terms.rules)?;
        terms.rules.check_deck(terms.board.set())?;
        let size = terms.board.len();
        let Some(&street) = Street::ALL[1..].iter().find(|street| street.board_size() == size)
        else {
            refuse!(Invalid, "a spot's board is three, four or five cards, not {size}");
        };
        check_amounts("the pot", &[terms.pot], 1)?;
        check_amounts("the stack", &[terms.stack], 1)?;
        for (name, sizes) in [("bets", &mut terms.bets), ("raises", &mut terms.raises)] {
            sizes.check().map_err(|error| error.at(name))?;
            sizes.0[..street as usize - 1].fill(Vec::new());
        }
        let holdings = [terms.holdings(0)?, terms.holdings(1)?];
        let census = Census::of(&terms.betting(), street)?;
        let spot = Self { terms, street, holdings, census };
        let total = |player| spot.scaled(player).map(|(_, weight)| weight).sum::<f64>();
        if spot.deals() <= LEAST_OPEN_SHARE * total(0) * total(1) {
            refuse!(
                Invalid,
                "the two ranges block each other: they share a card in every deal, or in all but \
                 a trace of their weight"
            );
        }
        Ok(spot)
    }

    /// What it was made from, less the sizes of streets that are past.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The streets that are played.
    pub fn streets(&self) -> &'static [Street] {
        &Street::ALL[self.street as usize..]
    }

    /// The decisions in its tree, with run-outs not multiplied.
    pub fn nodes(&self) -> u64 {
        self.census.decisions()
    }

    /// The bytes that solving takes on one thread.
    pub fn memory(&self) -> u128 {
        self.memory_with(&[])
    }

    /// Refuses to solve in `room` bytes, if more are `needed`.
    pub fn check_room(&self, needed: u128, room: u64) -> Result<()> {
        if needed > room.into() {
            refuse!(
                Limit,
                "this tree of {} decisions needs {:.1} GB of memory, and the limit here is {:.1} \
                 GB. {WHAT_TO_TRIM}; narrower ranges help too",
                self.nodes(),
                needed as f64 / 1e9,
                room as f64 / 1e9
            );
        }
        Ok(())
    }

    pub(super) fn betting(&self) -> Betting {
        self.terms.betting()
    }

    /// A player's holdings, with the largest weight scaled to 1.
    pub(super) fn scaled(&self, player: usize) -> impl Iterator<Item = (CardSet, f64)> + Clone {
        let most = self.holdings[player].iter().fold(0.0, |most, holding| holding.1.max(most));
        self.holdings[player].iter().map(move |&(cards, weight)| (cards, weight / most))
    }

    /// The scaled weight of all the deals in which no card occurs twice.
    pub(super) fn deals(&self) -> f64 {
        let others: Vec<_> = self.scaled(1).collect();
        let met = |cards| weight_apart(cards, others.iter().copied());
        self.scaled(0).map(|(cards, weight)| weight * met(cards)).sum()
    }

    /// The blocks in a row of each player's holdings.
    pub(super) fn widths(&self) -> [usize; 2] {
        [0, 1].map(|player| self.holdings[player].len().div_ceil(FLOATS))
    }

    /// The renamings of suits that neither the spot nor `locks` can tell.
    pub(super) fn symmetry(&self, locks: &[Lock]) -> Symmetry {
        let board = self.terms.board.set();
        Symmetry::keeping(self.terms.rules, |swap| {
            swap.apply(board) == board
                && self.holdings.iter().all(|side| swap.keeps_weights(side.iter().copied()))
                && locks.iter().all(|lock| lock.is_kept_by(swap, board))
        })
    }

    /// How many boards stand for all those of each street.
    pub(super) fn boards(&self, symmetry: &Symmetry) -> Vec<usize> {
        let mut boards = vec![(self.terms.board.set(), symmetry.whole())];
        let mut counts = vec![1];
        for _ in 1..self.streets().len() {
            let deal = |&(cards, group): &_| Board::after(self.terms.rules, symmetry, cards, group);
            boards = boards.iter().flat_map(deal).collect();
            counts.push(boards.len());
        }
        counts
    }

    /// The bytes that solving takes with `locks`, which may tell more suits apart.
    pub fn memory_with(&self, locks: &[Lock]) -> u128 {
        let symmetry = &self.symmetry(locks);
        let row = self.widths().map(|width| (width * size_of::<Block>()) as u128);
        let holdings = self.holdings[0].len() + self.holdings[1].len();
        let lineup = (holdings * Lineup::BYTES_PER_HOLDING + size_of::<Board>()) as u128;
        let (mut bytes, mut entries) = (FLOATS as u128 * 2 * row[0].max(row[1]), 1);
        for (&street, boards) in self.streets().iter().zip(self.boards(symmetry)) {
            let mut exits = entries;
            bytes += boards as u128 * lineup;
            for (Count { decisions, facing_bets, actions }, row) in
                self.census.on(street).into_iter().zip(row)
            {
                let [decisions, folds, actions] = [decisions, facing_bets, actions].map(u128::from);
                let (tables, work) = (2 * actions - folds, entries + actions);
                bytes += (boards as u128 * tables + work) * row;
                bytes += decisions * size_of::<Decision>() as u128
                    + actions * size_of::<(Action, Next)>() as u128
                    + 3 * folds * size_of::<End>() as u128;
                exits += folds;
            }
            entries = exits;
        }
        bytes
    }
}
