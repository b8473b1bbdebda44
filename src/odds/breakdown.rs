//! How a range meets a board: what each holding has made, and what it draws to.

use super::Range;
use crate::cards::{CardSet, Cards, Rank};
use crate::error::{Result, quoted, refuse};
use crate::eval::{Category, Multiples, Need, Rules, straight_top, strength_of_set};
use crate::poker::BOARD_SIZE;

/// What a holding has on a board. It is of one made kind, and perhaps of some drawing kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    /// A straight or better, which is stronger than the board's own combination.
    Combination(Category),
    Set,
    Trips,
    TwoPair,
    Overpair,
    TopPair,
    SecondPair,
    WeakPair,
    Underpair,
    AceHigh,
    Nothing,
    FlushDraw,
    BackdoorFlushDraw,
    OpenEnded,
    Gutshot,
}

impl Kind {
    /// The made kinds from the strongest, then the drawing kinds.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        use Kind::*;
        let combinations = rules.categories().into_iter().skip(rules.place(Category::Straight));
        let pairs = [Set, Trips, TwoPair, Overpair, TopPair, SecondPair, WeakPair, Underpair];
        let rest = [AceHigh, Nothing, FlushDraw, BackdoorFlushDraw, OpenEnded, Gutshot];
        combinations.rev().map(Combination).chain(pairs).chain(rest)
    }

    /// Its name in tables and JSON: `top_pair`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Combination(category) => category.name(),
            Self::Set => "set",
            Self::Trips => "trips",
            Self::TwoPair => "two_pair",
            Self::Overpair => "overpair",
            Self::TopPair => "top_pair",
            Self::SecondPair => "second_pair",
            Self::WeakPair => "weak_pair",
            Self::Underpair => "underpair",
            Self::AceHigh => "ace_high",
            Self::Nothing => "nothing",
            Self::FlushDraw => "flush_draw",
            Self::BackdoorFlushDraw => "backdoor_flush_draw",
            Self::OpenEnded => "open_ended",
            Self::Gutshot => "gutshot",
        }
    }

    /// The kind of this name, in any case, with spaces or underscores.
    pub fn from_name(name: &str) -> Result<Self> {
        let wanted = name.trim().replace([' ', '-'], "_").to_ascii_lowercase();
        let all = || Self::all(Rules::Standard);
        match all().find(|kind| kind.name() == wanted) {
            Some(kind) => Ok(kind),
            None => {
                let known = all().map(Self::name).collect::<Vec<_>>().join(", ");
                refuse!(Parse, "there is no kind called {}: use one of {known}", quoted(name))
            }
        }
    }
}

fn ranks_of(cards: CardSet) -> Multiples<u16> {
    Multiples::of_suits(cards.suits())
}

/// A holding beside a board.
struct Meeting {
    hole: CardSet,
    board: CardSet,
    rules: Rules,
}

impl Meeting {
    fn category(&self) -> Category {
        let scale = self.rules.scale();
        scale.category(strength_of_set(scale, self.hole | self.board))
    }

    fn is_below(&self, category: Category) -> bool {
        self.rules.place(self.category()) < self.rules.place(category)
    }

    /// For a straight or better. A kicker beside the board's four of a kind does not count.
    fn beats_the_board(&self) -> bool {
        let strength = |cards| strength_of_set(self.rules.scale(), cards);
        ranks_of(self.board).four_times == 0
            && (self.board.len() < BOARD_SIZE
                || strength(self.hole | self.board) > strength(self.board))
    }

    fn made(&self) -> Kind {
        if !self.is_below(Category::Straight) && self.beats_the_board() {
            return Kind::Combination(self.category());
        }
        let (hole, board) = (ranks_of(self.hole), ranks_of(self.board));
        let matched = hole.once & board.once;
        match matched.count_ones() {
            1 if hole.twice != 0 => Kind::Set,
            _ if matched & board.twice != 0 => Kind::Trips,
            2 => Kind::TwoPair,
            1 => match (board.once >> matched.ilog2()).count_ones() {
                1 => Kind::TopPair,
                2 => Kind::SecondPair,
                _ => Kind::WeakPair,
            },
            _ if hole.twice > board.once => Kind::Overpair,
            _ if hole.twice != 0 => Kind::Underpair,
            _ if hole.once & Rank::ACE.bit() != 0 => Kind::AceHigh,
            _ => Kind::Nothing,
        }
    }

    fn flush_draw(&self) -> Option<Kind> {
        let suits = self.hole.suits().into_iter().zip(self.board.suits());
        let held = suits.filter(|suit| suit.0 != 0).map(|(own, board)| (own | board).count_ones());
        match (held.max()?, self.board.len()) {
            _ if !self.is_below(Category::Flush) => None,
            (4, 3 | 4) => Some(Kind::FlushDraw),
            (3, 3) => Some(Kind::BackdoorFlushDraw),
            _ => None,
        }
    }

    fn straight_draw(&self) -> Option<Kind> {
        if self.board.len() == BOARD_SIZE || !self.is_below(Category::Straight) {
            return None;
        }
        let top =
            |cards, rank: Rank| straight_top(self.rules.scale(), ranks_of(cards).once | rank.bit());
        let helps = |&rank: &Rank| {
            self.rules.deck().overlaps(CardSet::of_rank(rank))
                && top(self.hole | self.board, rank) > top(self.board, rank)
        };
        match Rank::all().filter(helps).count() {
            0 => None,
            1 => Some(Kind::Gutshot),
            _ => Some(Kind::OpenEnded),
        }
    }
}

/// The holdings of a range that a board allows, each with its kinds.
pub struct Breakdown {
    unblocked: Range,
    kinds: Vec<(Cards, [Option<Kind>; 3])>,
}

impl Breakdown {
    /// Sorts the holdings of `range` that use no card of `board` or `dead`.
    pub fn new(range: &Range, board: &Cards, dead: &Cards, rules: Rules) -> Result<Self> {
        rules.require("a breakdown", &[Need::AnyFive, Need::HighHands])?;
        if !(3..=BOARD_SIZE).contains(&board.len()) {
            refuse!(Invalid, "a breakdown needs a board of 3, 4 or 5 cards, not {}", board.len());
        }
        let seen = board.followed_by(dead.iter())?.set();
        rules.check_deck(seen)?;
        let unblocked = range.without(Rules::Standard.deck() - (rules.deck() - seen));
        if unblocked.is_empty() {
            refuse!(Invalid, "no holding of the range is left among the unseen cards");
        }
        let kinds_of = |(cards, _): (Cards, f64)| {
            let meeting = Meeting { hole: cards.set(), board: board.set(), rules };
            (cards, [Some(meeting.made()), meeting.flush_draw(), meeting.straight_draw()])
        };
        Ok(Self { kinds: unblocked.items().map(kinds_of).collect(), unblocked })
    }

    /// All that the board allows.
    pub fn unblocked(&self) -> &Range {
        &self.unblocked
    }

    /// The holdings that are of any of the `wanted` kinds, at their weights.
    pub fn part(&self, wanted: &[Kind]) -> Range {
        let is_wanted = |kind: &Kind| wanted.contains(kind);
        let chosen = self.kinds.iter().filter(|(_, kinds)| kinds.iter().flatten().any(is_wanted));
        self.unblocked.only(chosen.map(|holding| [holding.0[0], holding.0[1]]))
    }
}
