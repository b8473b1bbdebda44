//! The rule sets. Each is a ranking, a hand shape and a pot rule.

use super::ranking::{self, Ranking};
use super::{Category, Scale};
use crate::cards::{CardSet, Cards};
use crate::error::{Result, quoted, refuse};

/// Which cards make a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Any five of five to seven. Beside a board, a player has two.
    AnyFive,
    /// Exactly two of so many hole cards, and three of the board.
    TwoOf(usize),
    /// Four cards, with no board.
    Four,
}

/// Who gets the pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pot {
    /// The strongest hand.
    Whole,
    /// The strongest hand, which leaves half to the best low of eight or better, if there is one.
    HighAndLow,
}

struct Preset {
    /// Its own name, then those that players use.
    names: &'static [&'static str],
    scale: &'static Scale,
    shape: Shape,
    pot: Pot,
}

impl Preset {
    /// Parts that no evaluator can join fail the build.
    const fn checked(self) -> Self {
        let ranking = &self.scale.ranking;
        let is_usual = !ranking.is_lowball() && ranking.has_kickers();
        assert!(matches!(self.shape, Shape::Four) == ranking.is_badugi());
        if let Shape::TwoOf(hole) = self.shape {
            assert!(is_usual && hole >= 3 && hole <= Rules::MAX_HOLE);
        }
        assert!(matches!(self.pot, Pot::Whole) || is_usual && ranking.lowest_rank.index() == 0);
        self
    }
}

macro_rules! presets {
    ($($member:ident $names:tt = $ranking:ident, $shape:expr, $pot:ident;)*) => {
        /// A rule set. `docs/poker.md` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        pub enum Rules {
            $($member),*
        }

        impl Rules {
            /// All rule sets, by number.
            pub const ALL: [Self; [$(Self::$member),*].len()] = [$(Self::$member),*];
        }

        static PRESETS: [Preset; Rules::ALL.len()] = {
            use Shape::*;
            [$(Preset { names: &$names, scale: &ranking::$ranking, shape: $shape, pot: Pot::$pot }
                .checked()),*]
        };
    };
}

presets! {
    Standard ["standard", "holdem"] = STANDARD, AnyFive, Whole;
    French ["french"] = FRENCH, AnyFive, Whole;
    French32 ["french_32"] = FRENCH_32, AnyFive, Whole;
    ShortDeck ["short_deck", "6+"] = SHORT_DECK, AnyFive, Whole;
    Omaha ["omaha", "plo"] = STANDARD, TwoOf(4), Whole;
    Omaha5 ["omaha_5", "plo5"] = STANDARD, TwoOf(5), Whole;
    Omaha6 ["omaha_6", "plo6"] = STANDARD, TwoOf(6), Whole;
    AceToFive ["ace_to_five", "razz"] = ACE_TO_FIVE, AnyFive, Whole;
    DeuceToSeven ["deuce_to_seven", "2-7"] = DEUCE_TO_SEVEN, AnyFive, Whole;
    Badugi ["badugi"] = BADUGI, Four, Whole;
    HiLo ["hi_lo"] = STANDARD, AnyFive, HighAndLow;
    OmahaHiLo ["omaha_hi_lo", "plo8"] = STANDARD, TwoOf(4), HighAndLow;
    Omaha5HiLo ["omaha_5_hi_lo"] = STANDARD, TwoOf(5), HighAndLow;
}

#[allow(clippy::derivable_impls, reason = "a macro lists the members")]
impl Default for Rules {
    fn default() -> Self {
        Self::Standard
    }
}

impl Rules {
    /// The most hole cards of any rule set.
    pub const MAX_HOLE: usize = 6;

    #[inline]
    fn preset(self) -> &'static Preset {
        &PRESETS[self as usize]
    }

    /// The rule set of this name, or of the players' name for it, in any case and with any spacing.
    pub fn from_name(name: &str) -> Result<Self> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"_- '".contains(byte)).map(|it| it.to_ascii_lowercase())
        }
        let is_wanted = |known: &&str| letters(known).eq(letters(name));
        match Self::ALL.into_iter().find(|rules| rules.preset().names.iter().any(is_wanted)) {
            Some(rules) => Ok(rules),
            None => {
                let known = Self::ALL.map(Self::name).join(", ");
                refuse!(Parse, "there are no rules called {}: use one of {known}", quoted(name))
            }
        }
    }

    /// Its name: `short_deck`.
    pub fn name(self) -> &'static str {
        self.preset().names[0]
    }

    /// What makes one hand better than another.
    #[inline]
    pub fn ranking(self) -> &'static Ranking {
        &self.scale().ranking
    }

    /// Which cards make a hand.
    #[inline]
    pub fn shape(self) -> Shape {
        self.preset().shape
    }

    /// Whether a low hand may take half of the pot.
    #[inline]
    pub fn splits_the_pot(self) -> bool {
        self.preset().pot == Pot::HighAndLow
    }

    /// How it numbers its hands.
    #[inline]
    pub fn scale(self) -> &'static Scale {
        self.preset().scale
    }

    /// Its cards.
    #[inline]
    pub fn deck(self) -> CardSet {
        CardSet::from_rank_up(self.ranking().lowest_rank)
    }

    /// Its categories, from the weakest.
    pub fn categories(self) -> [Category; 9] {
        self.ranking().categories()
    }

    /// The place of `category` in its order, from 0.
    pub fn place(self, category: Category) -> usize {
        self.categories().iter().take_while(|&&lower| lower != category).count()
    }

    /// How many cards of their own a player gets beside a board, or in a game that has none.
    #[inline]
    pub fn hole_size(self) -> usize {
        match self.shape() {
            Shape::AnyFive => 2,
            Shape::TwoOf(hole) => hole,
            Shape::Four => 4,
        }
    }

    /// Whether a hand is exactly two hole cards and three of the board.
    #[inline]
    pub fn plays_two_hole_cards(self) -> bool {
        matches!(self.shape(), Shape::TwoOf(_))
    }

    /// Whether so many own and board cards make a hand.
    #[inline]
    pub fn takes(self, own: usize, board: usize) -> bool {
        match self.shape() {
            Shape::AnyFive => (5..=7).contains(&own.saturating_add(board)),
            Shape::TwoOf(hole) => own == hole && (3..=5).contains(&board),
            Shape::Four => (own, board) == (4, 0),
        }
    }

    /// Refuses cards outside its deck.
    #[inline]
    pub fn check_deck(self, cards: CardSet) -> Result<()> {
        if let Some(card) = (cards - self.deck()).iter().next() {
            let (size, lowest) = (self.deck().len(), self.ranking().lowest_rank.name());
            let name = self.name();
            refuse!(
                Invalid,
                "{card} is not in the deck of the {name} rules: {size} cards, {lowest} to ace"
            );
        }
        Ok(())
    }

    /// Refuses a wrong number of hole cards.
    pub fn check_hole(self, hole: &Cards) -> Result<()> {
        if hole.len() != self.hole_size() {
            let (size, name) = (self.hole_size(), self.name());
            refuse!(
                Invalid,
                "a player has {size} cards under the {name} rules, not {}",
                hole.len()
            );
        }
        Ok(())
    }

    /// Refuses counts of own and board cards that make no hand.
    #[inline]
    pub fn check_counts(self, own: usize, board: usize) -> Result<()> {
        match self.shape() {
            _ if self.takes(own, board) => Ok(()),
            Shape::TwoOf(_) => refuse!(
                Invalid,
                "an Omaha hand is {} cards and a board of three to five, not {own} and {board}",
                self.hole_size_in_words()
            ),
            Shape::Four if board > 0 => {
                refuse!(Invalid, "a badugi hand is four cards, with no board")
            }
            Shape::Four => refuse!(Invalid, "a badugi hand is four cards, not {own}"),
            Shape::AnyFive if (own, board) == (2, 0) => refuse!(
                Invalid,
                "a hand has five to seven cards, not 2: give the board too, as in \
                 Hand('As Kd', board='Qs 7s 2d'), or keep two hole cards as Cards('As Kd')"
            ),
            Shape::AnyFive => {
                refuse!(
                    Invalid,
                    "a hand has five to seven cards, not {}",
                    own.saturating_add(board)
                )
            }
        }
    }

    /// [`Self::hole_size`], for an error message: `four`.
    pub fn hole_size_in_words(self) -> &'static str {
        ["two", "three", "four", "five", "six"][self.hole_size() - 2]
    }

    /// Refuses cards that make no hand with `board`. Returns all of them, `own` first.
    pub fn check_hand(self, own: &Cards, board: &Cards) -> Result<Cards> {
        let all = own.followed_by(board.iter())?;
        self.check_counts(own.len(), board.len())?;
        self.check_deck(all.set())?;
        Ok(all)
    }

    /// Refuses `what` if these rules lack one of its `needs`, and says which.
    pub fn require(self, what: &str, needs: &[Need]) -> Result<()> {
        match needs.iter().find_map(|need| need.obstacle(self)) {
            Some(why) => {
                refuse!(Invalid, "{what} is not available under the {} rules: {why}", self.name())
            }
            None => Ok(()),
        }
    }
}

/// What a game or a question may need of its rules.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    /// A hand is any five cards.
    AnyFive,
    /// Hands can share a board.
    Board,
    /// The higher hand wins.
    HighHands,
    /// One ranking decides the whole pot.
    WholePot,
    /// A low hand may take half of the pot.
    LowHalf,
}

impl Need {
    fn obstacle(self, rules: Rules) -> Option<&'static str> {
        Some(match (self, rules.shape()) {
            (Self::AnyFive | Self::Board, Shape::Four) => "a hand is four cards, with no board",
            (Self::AnyFive, Shape::TwoOf(_)) => "a hand is two hole cards and three of a board",
            (Self::HighHands, _) if rules.ranking().is_lowball() => "the lowest hand wins",
            (Self::WholePot, _) if rules.splits_the_pot() => "a low hand may take half of the pot",
            (Self::LowHalf, _) if !rules.splits_the_pot() => {
                "only hi-lo rules give a hand a second, low strength"
            }
            _ => return None,
        })
    }
}
