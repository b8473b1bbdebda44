//! The rule sets, as data.

use super::{Category, Scale};
use crate::cards::{CardSet, Cards, Rank};
use crate::error::{Result, quoted, refuse};

/// A deck and a ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// 52 cards, the best five, with kickers.
    #[default]
    Standard,
    /// The draw exercise: no kickers, and a heart on top wins between equal straights.
    French,
    /// As `French`, with 32 cards and no low ace.
    French32,
    /// 36 cards, and a flush beats a full house.
    ShortDeck,
    /// Exactly two of four hole cards, and three of the board.
    Omaha,
}

/// All that one rule set differs in from another.
pub(super) struct Definition {
    name: &'static str,
    pub lowest_rank: Rank,
    pub ace_plays_low: bool,
    /// The categories, from the lowest.
    pub order: [Category; 9],
    /// Without kickers a combination counts by its top card, and then by a heart on a straight.
    pub kickers: bool,
    /// With four hole cards, exactly two count.
    hole_size: usize,
}

const STANDARD: Definition = Definition {
    name: "standard",
    lowest_rank: Rank::TWO,
    ace_plays_low: true,
    order: Category::ALL,
    kickers: true,
    hole_size: 2,
};

const FRENCH: Definition = Definition { name: "french", kickers: false, ..STANDARD };

const FLUSH_OVER_FULL_HOUSE: [Category; 9] = {
    let mut order = Category::ALL;
    order.swap(Category::Flush as usize, Category::FullHouse as usize);
    order
};

const DEFINITIONS: [Definition; 5] = [
    STANDARD,
    FRENCH,
    Definition { name: "french_32", lowest_rank: Rank::SEVEN, ace_plays_low: false, ..FRENCH },
    Definition {
        name: "short_deck",
        lowest_rank: Rank::SIX,
        order: FLUSH_OVER_FULL_HOUSE,
        ..STANDARD
    },
    Definition { name: "omaha", hole_size: 4, ..STANDARD },
];

static SCALES: [Scale; 5] = [
    Scale::new(&DEFINITIONS[0]),
    Scale::new(&DEFINITIONS[1]),
    Scale::new(&DEFINITIONS[2]),
    Scale::new(&DEFINITIONS[3]),
    Scale::new(&DEFINITIONS[4]),
];

impl Rules {
    /// All rule sets, by number.
    pub const ALL: [Self; 5] =
        [Self::Standard, Self::French, Self::French32, Self::ShortDeck, Self::Omaha];

    const fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }

    /// The rule set of this name, in any case, with or without its underscore.
    pub fn from_name(name: &str) -> Result<Self> {
        let letters = |name: &str| name.replace(['_', '-', ' '], "").to_ascii_lowercase();
        let wanted = letters(name);
        match Self::ALL.into_iter().find(|rules| letters(rules.name()) == wanted) {
            Some(rules) => Ok(rules),
            None => {
                let known = Self::ALL.map(Self::name).join(", ");
                refuse!(Parse, "there are no rules called {}: use one of {known}", quoted(name))
            }
        }
    }

    /// Its name: `short_deck`.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// How it numbers its hands.
    #[inline]
    pub fn scale(self) -> &'static Scale {
        &SCALES[self as usize]
    }

    /// Its cards.
    #[inline]
    pub const fn deck(self) -> CardSet {
        CardSet::from_rank_up(self.definition().lowest_rank)
    }

    /// Its categories, from the lowest.
    pub const fn categories(self) -> [Category; 9] {
        self.definition().order
    }

    /// The place of `category` in its order, from 0.
    pub fn place(self, category: Category) -> usize {
        self.categories().iter().take_while(|&&lower| lower != category).count()
    }

    /// Whether kickers count. Where they do not, hearts do.
    pub const fn has_kickers(self) -> bool {
        self.definition().kickers
    }

    /// How many hole cards a Hold'em player gets.
    pub const fn hole_size(self) -> usize {
        self.definition().hole_size
    }

    /// Whether a hand is exactly two hole cards and three of the board, rather than any five.
    pub const fn plays_two_hole_cards(self) -> bool {
        self.hole_size() > 2
    }

    /// Refuses `what` under rules whose hands need a board.
    pub fn check_any_five_play(self, what: &str) -> Result<()> {
        if self.plays_two_hole_cards() {
            refuse!(Invalid, "{what} is not available under the {} rules", self.name());
        }
        Ok(())
    }

    /// Refuses cards outside its deck.
    #[inline]
    pub fn check_deck(self, cards: CardSet) -> Result<()> {
        if let Some(card) = (cards - self.deck()).iter().next() {
            let (size, lowest) = (self.deck().len(), self.definition().lowest_rank.name());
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
        if self.plays_two_hole_cards() {
            if own != self.hole_size() || !(3..=5).contains(&board) {
                refuse!(
                    Invalid,
                    "an Omaha hand is four cards and a board of three to five, not {own} and {board}"
                );
            }
        } else if (own, board) == (2, 0) {
            refuse!(
                Invalid,
                "a hand has five to seven cards, not 2: give the board too, as in \
                 Hand('As Kd', board='Qs 7s 2d'), or keep two hole cards as Cards('As Kd')"
            );
        } else if !(5..=7).contains(&own.saturating_add(board)) {
            refuse!(Invalid, "a hand has five to seven cards, not {}", own.saturating_add(board));
        }
        Ok(())
    }

    /// Refuses cards that make no hand with `board`. Returns all of them, `own` first.
    pub fn check_hand(self, own: &Cards, board: &Cards) -> Result<Cards> {
        let all = own.followed_by(board.iter())?;
        self.check_counts(own.len(), board.len())?;
        self.check_deck(all.set())?;
        Ok(all)
    }
}
