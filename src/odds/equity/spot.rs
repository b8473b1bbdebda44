//! A checked question: what each seat can really hold.

use std::sync::Arc;

use super::dealable::can_all_be_dealt;
use super::demands::may_all_be_met;
use super::omaha_holdings::OmahaHoldings;
use super::{Player, Question};
use crate::cards::{CardSet, choose};
use crate::error::{Error, Result, refuse};
use crate::eval::{Need, Rules};
use crate::language::Language;
use crate::odds::range::every_holding;
use crate::poker::BOARD_SIZE;

/// Hole cards, and their weight beside the heaviest of their seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub cards: CardSet,
    pub weight: f64,
}

/// What one seat may hold.
#[derive(Clone, Debug, Default)]
pub struct Seat {
    /// Those that no fixed card blocks. An open seat of Omaha leaves them unlisted.
    pub holdings: Vec<Candidate>,
    /// Whether it holds any cards of the pool with equal chance.
    pub is_random: bool,
    /// Its holdings, if it has an Omaha range and is not random.
    pub patterns: Option<Arc<OmahaHoldings>>,
    /// The weight in its range by which those of its holdings are divided.
    pub heaviest: f64,
}

impl Seat {
    /// Its cards, if it has no choice.
    pub fn fixed(&self) -> Option<CardSet> {
        (self.holdings.len() == 1 && !self.is_random).then(|| self.holdings[0].cards)
    }
}

/// The seats, the board and the cards that are left.
#[derive(Clone, Debug)]
pub struct Spot {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub board: CardSet,
    /// The cards that are not on the board, dead, or fixed in a seat.
    pub pool: CardSet,
    /// The seat whose equity is wanted for each holding.
    pub watched: Option<usize>,
}

impl Spot {
    pub fn new(question: &Question, watched: Option<usize>) -> Result<Self> {
        let Question { names, players, board, dead, rules } = question;
        let name = |seat| names.name(seat, Language::ENGLISH);
        let all_known = players.iter().all(|player| matches!(player, Player::Known(_)));
        rules.require("equity", &[Need::Board])?;
        if players.len() < 2 || !all_known {
            Question::check_count(players.len())?;
        }
        if players.len() != names.count() {
            refuse!(Invalid, "{} players cannot have {} names", players.len(), names.count());
        }
        names.check_names()?;
        if !matches!(board.len(), 0 | 3..=BOARD_SIZE) {
            refuse!(Invalid, "a board has 0, 3, 4 or 5 cards, not {}", board.len());
        }
        let mut seen = board.followed_by(dead.iter())?;
        for (seat, player) in players.iter().enumerate() {
            match player {
                Player::Known(cards) => {
                    rules.check_hole(cards).map_err(|error| error.at(name(seat)))?;
                    seen = seen.followed_by(cards.iter()).map_err(|error| error.at(name(seat)))?;
                }
                Player::Range(_) => {
                    rules.require("a range of two-card holdings", &[Need::AnyFive])?
                }
                Player::Omaha(range) => drop(range.under(*rules).map_err(|it| it.at(name(seat)))?),
                Player::Random => {}
            }
        }
        rules.check_deck(seen.set())?;
        let needed = players.len() * rules.hole_size() + BOARD_SIZE;
        let live = rules.deck().len() - dead.len();
        if needed > live {
            let count = players.len();
            refuse!(
                Invalid,
                "{count} players and the board need {needed} cards; the deck has {live}"
            );
        }

        let pool = rules.deck() - seen.set();
        let mut seats: Vec<_> =
            players.iter().map(|player| seat_of(player, pool, *rules)).collect();
        let is_empty = |s: &Seat| s.holdings.is_empty() && !s.is_random && s.patterns.is_none();
        if let Some(seat) = seats.iter().position(is_empty) {
            refuse!(
                Invalid,
                "{} cannot be dealt: no holding of the range is left among the unseen cards",
                name(seat)
            );
        }
        let patterns = seats.iter().filter_map(|seat| seat.patterns.as_deref());
        if !can_all_be_dealt(&seats) || !may_all_be_met(patterns, pool) {
            return Err(no_deal());
        }
        let pool = narrow(&mut seats, pool);
        Ok(Self { rules: *rules, seats, board: board.set(), pool, watched })
    }

    /// The number of board cards to come.
    pub fn to_come(&self) -> usize {
        BOARD_SIZE - self.board.len()
    }

    /// The number of ways to complete the board once every seat has its cards.
    pub fn runouts(&self) -> u64 {
        let open = self.seats.iter().filter(|seat| seat.fixed().is_none()).count();
        choose(self.pool.len() - open * self.rules.hole_size(), self.to_come())
    }

    /// The number of holdings of a seat, listed or not.
    pub fn size(&self, seat: usize) -> usize {
        match &self.seats[seat] {
            Seat { is_random: true, .. } => {
                choose(self.pool.len(), self.rules.hole_size()) as usize
            }
            Seat { patterns: Some(patterns), .. } => patterns.count(),
            Seat { holdings, .. } => holdings.len(),
        }
    }

    /// The seats, from the one with the fewest holdings.
    pub fn narrowest_first(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.seats.len()).collect();
        order.sort_by_key(|&seat| self.size(seat));
        order
    }

    /// Whether each seat's holdings are all equally likely.
    pub fn is_unweighted(&self) -> bool {
        self.seats.iter().flat_map(|seat| &seat.holdings).all(|holding| holding.weight == 1.0)
    }

    /// Whether some weight is so small that it would drown in a difference of sums.
    pub fn has_extreme_weights(&self) -> bool {
        self.seats.iter().flat_map(|seat| &seat.holdings).any(|holding| holding.weight < 1e-4)
    }
}

/// The refusal of players whose holdings always collide.
pub fn no_deal() -> Error {
    Error::Invalid("the players cannot all be dealt: their ranges need the same cards".into())
}

/// Every holding of `size` cards of `pool`.
pub fn any_holding(pool: CardSet, size: usize) -> Vec<Candidate> {
    pool.subsets(size).into_iter().map(|cards| Candidate { cards, weight: 1.0 }).collect()
}

fn omaha_seat(holdings: OmahaHoldings, pool: CardSet) -> Seat {
    let (count, size) = (holdings.count() as u64, holdings.range.rules().hole_size());
    let is_random = count == choose(pool.len(), size) && holdings.weights().count() == 1;
    let heaviest = holdings.heaviest();
    let patterns = (count > 0 && !is_random).then(|| Arc::new(holdings));
    Seat { holdings: Vec::new(), is_random, patterns, heaviest }
}

fn seat_of(player: &Player, pool: CardSet, rules: Rules) -> Seat {
    let holdings = match player {
        Player::Known(cards) => vec![Candidate { cards: cards.set(), weight: 1.0 }],
        Player::Range(range) => {
            let all = range.items().map(|(cards, weight)| Candidate { cards: cards.set(), weight });
            all.filter(|holding| (holding.cards - pool).is_empty()).collect()
        }
        Player::Omaha(range) => return omaha_seat(OmahaHoldings::new(range, pool), pool),
        Player::Random if rules.plays_two_hole_cards() => vec![],
        Player::Random => {
            let pairs = every_holding().filter(|&cards| (cards - pool).is_empty());
            pairs.map(|cards| Candidate { cards, weight: 1.0 }).collect()
        }
    };
    Seat { holdings, is_random: *player == Player::Random, patterns: None, heaviest: 1.0 }
}

/// Takes the cards that a seat is sure to hold from the others, scales the weights, and marks the
/// ranges that amount to any two cards. Returns what is left of `pool`.
fn narrow(seats: &mut [Seat], mut pool: CardSet) -> CardSet {
    let mut claimed = CardSet::EMPTY;
    let sure = |seat: &Seat| seat.holdings.iter().map(|h| h.cards).reduce(|a, b| a & b);
    while let Some((owner, cards)) = (0..seats.len()).find_map(|seat| {
        Some((seat, sure(&seats[seat])? & (pool - claimed))).filter(|s| !s.1.is_empty())
    }) {
        claimed |= cards;
        // A random seat stays any cards of the pool: those of an open seat collide as usual.
        for (_, other) in seats.iter_mut().enumerate().filter(|(n, s)| *n != owner && !s.is_random)
        {
            other.holdings.retain(|holding| !holding.cards.overlaps(cards));
        }
    }
    pool = seats.iter().filter_map(Seat::fixed).fold(pool, |pool, cards| pool - cards);
    for seat in seats.iter_mut().filter(|seat| seat.fixed().is_none()) {
        seat.holdings.retain(|holding| (holding.cards - pool).is_empty());
    }
    for seat in seats.iter_mut().filter(|seat| !seat.holdings.is_empty()) {
        let heaviest = seat.holdings.iter().map(|holding| holding.weight).fold(0.0, f64::max);
        seat.holdings.iter_mut().for_each(|holding| holding.weight /= heaviest);
        seat.heaviest = heaviest;
        seat.is_random |= seat.holdings.len() as u64 == choose(pool.len(), 2)
            && seat.holdings.len() > 1
            && seat.holdings.iter().all(|holding| holding.weight == 1.0);
    }
    pool
}
