//! The variants, as data: what is dealt before each round of betting.

use crate::error::{Result, quoted, refuse};
use crate::eval::{Need, Rules};

/// The one of `all` that has this `name`, in any case and with any spacing.
fn named<T: Copy>(
    what: &str,
    name: &str,
    all: &[T],
    names: impl Fn(T) -> &'static [&'static str],
) -> Result<T> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"_- '".contains(byte)).map(|it| it.to_ascii_lowercase())
    }
    let is_wanted = |known: &&str| *known == name || letters(known).eq(letters(name));
    match all.iter().find(|&&it| names(it).iter().any(is_wanted)) {
        Some(&found) => Ok(found),
        None => {
            let known = all.iter().map(|&it| names(it)[0]).collect::<Vec<_>>().join(", ");
            refuse!(Parse, "there is no {what} called {}: use one of {known}", quoted(name))
        }
    }
}

/// An enum whose members have names: their own first, then those that players use.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident, $what:literal: $($member:ident $names:tt)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs)]
        pub enum $name {
            $($member),*
        }

        impl $name {
            /// All of them, in order.
            pub const ALL: &[Self] = &[$(Self::$member),*];

            fn names(self) -> &'static [&'static str] {
                match self {
                    $(Self::$member => &$names),*
                }
            }

            /// Its name.
            pub fn name(self) -> &'static str {
                self.names()[0]
            }

            /// The one of this name, in any case and with any spacing.
            pub fn from_name(name: &str) -> Result<Self> {
                named($what, name, Self::ALL, Self::names)
            }
        }
    };
}

named_enum! {
    /// How much a player may bet.
    Limit, "limit":
    No ["no", "no_limit"] Pot ["pot", "pot_limit"] Fixed ["fixed", "fixed_limit"]
}

named_enum! {
    /// A step of the deal, and the round of betting after it.
    Street, "street":
    Preflop ["preflop"] Flop ["flop"] Turn ["turn"] River ["river"]
    Third ["third"] Fourth ["fourth"] Fifth ["fifth"] Sixth ["sixth"] Seventh ["seventh"]
    Predraw ["predraw"] FirstDraw ["first_draw"] SecondDraw ["second_draw"] ThirdDraw ["third_draw"]
}

named_enum! {
    /// A game of poker. Each takes any [`Limit`].
    Variant, "variant":
    Holdem ["holdem", "texas_holdem"]
    ShortDeck ["short_deck", "6+"]
    Omaha ["omaha", "plo"]
    Omaha5 ["omaha_5", "plo5"]
    Omaha6 ["omaha_6", "plo6"]
    OmahaHiLo ["omaha_hi_lo", "plo8"]
    Omaha5HiLo ["omaha_5_hi_lo"]
    Stud ["stud"]
    StudHiLo ["stud_hi_lo"]
    Razz ["razz"]
    Draw ["draw"]
    SingleDraw ["single_draw"]
    TripleDraw ["triple_draw"]
    Badugi ["badugi"]
}

/// What is dealt before a round of betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its name.
    pub street: Street,
    /// Cards for each player, face down.
    pub down: usize,
    /// Then cards for each player, face up.
    pub up: usize,
    /// Cards for all.
    pub board: usize,
    /// Whether each player may throw cards, and draw as many.
    pub is_draw: bool,
}

impl Step {
    const fn deal(street: Street, down: usize, up: usize, board: usize) -> Self {
        Self { street, down, up, board, is_draw: false }
    }

    const fn draw(street: Street) -> Self {
        Self { is_draw: true, ..Self::deal(street, 0, 0, 0) }
    }

    /// How many cards it takes for so many players.
    #[inline]
    pub fn cards(self, players: usize) -> usize {
        (self.down + self.up) * players + self.board
    }

    /// The step as it is dealt: if the `stock` cannot serve the players, one card goes to the board.
    #[inline]
    #[must_use]
    pub fn served(self, players: usize, stock: usize) -> Self {
        let is_short = self.board == 0 && self.cards(players) > stock;
        if is_short { Self::deal(self.street, 0, 0, 1) } else { self }
    }
}

const fn with_board(hole: usize) -> [Step; 4] {
    [
        Step::deal(Street::Preflop, hole, 0, 0),
        Step::deal(Street::Flop, 0, 0, 3),
        Step::deal(Street::Turn, 0, 0, 1),
        Step::deal(Street::River, 0, 0, 1),
    ]
}

const fn with_draws(hand: usize) -> [Step; 4] {
    [
        Step::deal(Street::Predraw, hand, 0, 0),
        Step::draw(Street::FirstDraw),
        Step::draw(Street::SecondDraw),
        Step::draw(Street::ThirdDraw),
    ]
}

const STUD: &[Step] = &[
    Step::deal(Street::Third, 2, 1, 0),
    Step::deal(Street::Fourth, 0, 1, 0),
    Step::deal(Street::Fifth, 0, 1, 0),
    Step::deal(Street::Sixth, 0, 1, 0),
    Step::deal(Street::Seventh, 1, 0, 0),
];
const ONE_DRAW: &[Step] = with_draws(5).split_at(2).0;

/// The most seats in stud, where only the last card may have to be shared.
pub(super) const MAX_STUD_SEATS: usize = 8;

/// Each variant's steps, rules and usual limit.
static GAMES: [(&[Step], Rules, Limit); Variant::ALL.len()] = [
    (&with_board(2), Rules::Standard, Limit::No),
    (&with_board(2), Rules::ShortDeck, Limit::No),
    (&with_board(4), Rules::Omaha, Limit::Pot),
    (&with_board(5), Rules::Omaha5, Limit::Pot),
    (&with_board(6), Rules::Omaha6, Limit::Pot),
    (&with_board(4), Rules::OmahaHiLo, Limit::Pot),
    (&with_board(5), Rules::Omaha5HiLo, Limit::Pot),
    (STUD, Rules::Standard, Limit::Fixed),
    (STUD, Rules::HiLo, Limit::Fixed),
    (STUD, Rules::AceToFive, Limit::Fixed),
    (ONE_DRAW, Rules::Standard, Limit::No),
    (ONE_DRAW, Rules::DeuceToSeven, Limit::No),
    (&with_draws(5), Rules::DeuceToSeven, Limit::Fixed),
    (&with_draws(4), Rules::Badugi, Limit::Fixed),
];

impl Variant {
    /// What is dealt, with a round of betting after each step.
    #[inline]
    pub fn steps(self) -> &'static [Step] {
        GAMES[self as usize].0
    }

    /// Its rules: those `asked` for, which only `draw` lets differ from its own.
    pub fn rules(self, asked: Option<Rules>) -> Result<Rules> {
        let own = GAMES[self as usize].1;
        match asked {
            Some(rules) if self == Self::Draw => {
                rules.require("draw", &[Need::AnyFive]).map(|()| rules)
            }
            Some(rules) if rules != own => refuse!(
                Invalid,
                "{} is played under the {} rules, not {}: only the variant draw takes others",
                self.name(),
                own.name(),
                rules.name()
            ),
            _ => Ok(own),
        }
    }

    /// The limit that it is usually played with.
    pub fn usual_limit(self) -> Limit {
        GAMES[self as usize].2
    }

    /// Whether cards are dealt face up, and so decide who opens.
    #[inline]
    pub fn is_stud(self) -> bool {
        self.steps()[0].up > 0
    }

    /// Whether players throw cards and draw.
    #[inline]
    pub fn has_draws(self) -> bool {
        self.steps()[1].is_draw
    }

    /// Whether fixed limit uses the big bet in the round with this number.
    #[inline]
    pub fn is_late(self, round: usize) -> bool {
        round >= if self.steps().len() == 2 { 1 } else { 2 }
    }

    /// How many more cards each of so many `players` gets after this `round`, and how many the
    /// board does, unless the `stock` is too small.
    pub fn to_come(self, round: usize, players: usize, mut stock: usize) -> Option<(usize, usize)> {
        let (mut own, mut board) = (0, 0);
        for step in &self.steps()[round + 1..] {
            let step = step.served(players, stock);
            stock = stock.checked_sub(step.cards(players))?;
            (own, board) = (own + step.down + step.up, board + step.board);
        }
        Some((own, board))
    }

    /// The most cards that a draw throws.
    pub fn max_discard(self, rules: Rules) -> usize {
        match self.has_draws() {
            true if matches!(rules, Rules::French | Rules::French32) => crate::poker::MAX_DISCARD,
            true => self.steps()[0].down,
            false => 0,
        }
    }

    /// As many players as the deck of `rules` serves.
    pub fn max_players(self, rules: Rules) -> usize {
        if self.is_stud() {
            return MAX_STUD_SEATS;
        }
        let board: usize = self.steps().iter().map(|step| step.board).sum();
        (rules.deck().len() - board - self.max_discard(rules)) / self.steps()[0].down
    }
}
