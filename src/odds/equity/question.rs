//! A question of equity, and the choice of how to answer it.

use std::cell::LazyCell;

use super::spot::Spot;
use super::tally::{Equity, Tally};
use super::work::{self, Plan};
use super::{matchups, sample, sweep};
use crate::cards::{Cards, is_blank, parse_cards};
use crate::error::{Error, Result, refuse};
use crate::eval::{Category, Need, Rules, strength_of};
use crate::odds::{OmahaRange, Range};
use crate::parallel::Job;
use crate::poker::{Players, Street};

/// The most players with unknown cards, or in a sample.
pub const MAX_PLAYERS: usize = 10;

const DEFAULT_SAMPLES: u64 = 1_000_000;

/// What a player holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Player {
    /// These cards.
    Known(Cards),
    /// One holding of this range.
    Range(Range),
    /// One holding of this Omaha range.
    Omaha(OmahaRange),
    /// Any cards.
    Random,
}

impl Player {
    /// The player that `text` stands for under `rules`: cards, a range or `random`.
    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        if text.trim_matches(is_blank).eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        if rules.plays_two_hole_cards() {
            return Self::parse_omaha(text, rules);
        }
        let takes_ranges = rules.hole_size() == 2;
        match parse_cards(text) {
            Ok(cards) if cards.len() <= 2 || !takes_ranges => Ok(Self::Known(cards)),
            _ => Range::parse_under(text, rules).map(Self::Range),
        }
    }

    fn parse_omaha(text: &str, rules: Rules) -> Result<Self> {
        let cards = parse_cards(text);
        if cards.as_ref().is_ok_and(|cards| cards.len() <= rules.hole_size()) {
            return cards.map(Self::Known);
        }
        let starts_with_a_card = text.split_whitespace().next().is_some_and(|word| {
            parse_cards(word).is_ok_and(|cards| cards.len() == 1) && !text.contains('*')
        });
        let cause = match (OmahaRange::parse(text, rules), cards) {
            (Ok(range), _) => return Ok(Self::Omaha(range)),
            (Err(_), Ok(cards)) => return Ok(Self::Known(cards)),
            (Err(_), Err(cause)) if starts_with_a_card => cause,
            (Err(cause), Err(_)) => cause,
        };
        let Error::Parse(cause) = cause else { return Err(cause) };
        let size = rules.hole_size_in_words();
        refuse!(Parse, "an Omaha player is {size} cards or 'random', or has patterns; {cause}");
    }
}

/// How to answer.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Method {
    /// Exact where that takes about a second or less, and otherwise a million deals.
    Auto { seed: u64 },
    /// Every deal.
    Exact,
    /// So many deals, or a million.
    Sample { deals: Option<u64>, seed: u64 },
}

/// Who holds what, and which cards are on the board or out of play.
///
/// ```
/// use pokercrush::cards::{Cards, parse_cards};
/// use pokercrush::eval::Rules;
/// use pokercrush::odds::{Method, Player, Question};
/// use pokercrush::{parallel::Job, poker::Players};
///
/// let rules = Rules::Standard;
/// let question = Question {
///     names: Players::Numbered(2),
///     players: vec![Player::parse("As Ah", rules)?, Player::parse("Kd Kc", rules)?],
///     board: parse_cards("2c 7d 9h Js")?,
///     dead: Cards::default(),
///     rules,
/// };
/// // Two kings are left among the 44 rivers.
/// let answer = question.equity(&Job::new(None), Method::Exact)?;
/// assert!((answer.equity[1] - 2.0 / 44.0).abs() < 1e-12);
/// # Ok::<(), pokercrush::error::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Question {
    pub names: Players,
    pub players: Vec<Player>,
    pub board: Cards,
    pub dead: Cards,
    pub rules: Rules,
}

/// The equity of one holding of a seat.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct HoldingRow {
    pub cards: Cards,
    /// Its chance, among the deals in which no card occurs twice.
    pub frequency: f64,
    pub equity: f64,
    /// The standard error of `equity`, which is 0 when exact.
    pub error: f64,
    /// What it makes with the board, if there is one.
    pub category: Option<Category>,
}

impl Question {
    /// Refuses too few or too many players. A game's own exact equity may have more.
    pub fn check_count(players: usize) -> Result<()> {
        if !(2..=MAX_PLAYERS).contains(&players) {
            refuse!(Invalid, "equity takes 2 to {MAX_PLAYERS} players, not {players}");
        }
        Ok(())
    }

    /// Refuses a question that has no answer.
    pub fn check(&self) -> Result<()> {
        Spot::new(self, None).map(drop)
    }

    pub(super) fn check_seat(&self, seat: usize) -> Result<()> {
        let count = self.players.len();
        if seat >= count {
            refuse!(Invalid, "there is no seat {seat}: the {count} seats count from 0");
        }
        Ok(())
    }

    /// Each player's equity.
    pub fn equity(&self, job: &Job, method: Method) -> Result<Equity> {
        count(job, &Spot::new(self, None)?, method)?.equity()
    }

    /// The same question on each street that the board has reached.
    pub fn by_street(&self) -> Result<Vec<(&'static str, Self)>> {
        self.check()?;
        let streets = Street::ALL.map(|street| (street.name(), street.board_size())).into_iter();
        let reached = streets.filter_map(|(name, size)| Some((name, self.board.get(..size)?)));
        Ok(reached
            .map(|(name, board)| (name, Self { board: board.into(), ..self.clone() }))
            .collect())
    }

    /// A row for each holding that `seat` was dealt, and everyone's equity over the same deals.
    pub fn by_holding(
        &self,
        job: &Job,
        method: Method,
        seat: usize,
    ) -> Result<(Vec<HoldingRow>, Equity)> {
        self.rules.require("equity by holding", &[Need::AnyFive])?;
        self.check_seat(seat)?;
        let spot = Spot::new(self, Some(seat))?;
        let tally = count(job, &spot, method)?;
        let whole = tally.equity()?;
        let holdings = spot.seats[seat].holdings.iter().zip(&tally.holdings).enumerate();
        // Subtracting blocked deals may leave a trace of rounding where nothing is left.
        let floor = if spot.has_extreme_weights() { 0.0 } else { 1e-14 * tally.mass };
        let rows =
            holdings.filter(|(_, (_, sums))| sums.mass > floor).map(|(nth, (holding, sums))| {
                let mut cards: Vec<_> = holding.cards.iter().collect();
                cards.sort_by(|a, b| b.cmp(a));
                let strength = || strength_of(self.rules, holding.cards, self.board.set());
                HoldingRow {
                    cards: cards.into_iter().collect(),
                    frequency: (sums.mass / tally.mass).min(1.0),
                    equity: (sums.share / sums.mass).clamp(0.0, 1.0),
                    error: tally.spreads.get(nth).map_or(0.0, |spread| spread.error(sums).min(0.5)),
                    category: (!self.board.is_empty())
                        .then(|| self.rules.scale().category(strength())),
                }
            });
        Ok((rows.collect(), whole))
    }
}

/// What a [`Method`] comes to for one question.
pub(super) enum Way {
    Exact,
    Sample { deals: u64, seed: u64 },
}

impl Method {
    /// `work` counts the nanoseconds of an exact answer, and may stop past the limit that it gets.
    pub(super) fn way(self, work: impl FnOnce(f64) -> Result<f64>) -> Result<Way> {
        const SECOND: f64 = 1e9;
        const HOUR: f64 = 3600.0 * SECOND;
        Ok(match self {
            Self::Sample { deals, seed } => {
                Way::Sample { deals: deals.unwrap_or(DEFAULT_SAMPLES), seed }
            }
            Self::Auto { seed } => match work(1.2 * SECOND)? <= 1.2 * SECOND {
                true => Way::Exact,
                false => Way::Sample { deals: DEFAULT_SAMPLES, seed },
            },
            Self::Exact => match work(HOUR)? / HOUR {
                ..=1.0 => Way::Exact,
                hours => refuse!(
                    Limit,
                    "exact equity is limited to about an hour of work on one core, and this is \
                     about {} hours: use method='sample'",
                    if hours < 1e4 { format!("{hours:.1}") } else { format!("{hours:.0e}") }
                ),
            },
        })
    }
}

pub(super) fn count_exactly(job: &Job, spot: &Spot, plan: &Plan) -> Result<Tally> {
    if plan.sweeps { sweep::count(job, spot, plan) } else { matchups::count(job, spot, plan) }
}

fn count(job: &Job, spot: &Spot, method: Method) -> Result<Tally> {
    let plan = LazyCell::new(|| work::plan(spot));
    match method.way(|_| Ok(plan.nanoseconds))? {
        Way::Exact => count_exactly(job, spot, &plan),
        Way::Sample { deals, seed } => sample::count(job, spot, deals, seed),
    }
}
