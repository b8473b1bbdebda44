//! Reading cards from text. Nothing is dropped or guessed.

use super::foreign::respelled;
use super::names::{RANK_LETTERS, SUIT_LETTERS};
use super::{Card, CardSet, Cards, Rank, Suit};
use crate::error::{Error, Result, check_text_length, quoted, refuse};

/// Not a letter of this kind. It has a bit that no rank or suit has, so one test serves both.
const NONE: u8 = 0x80;

/// For each byte, its place among `letters` in either case.
const fn places(letters: &[u8]) -> [u8; 256] {
    let mut table = [NONE; 256];
    let mut place = 0;
    while place < letters.len() {
        table[letters[place].to_ascii_lowercase() as usize] = place as u8;
        table[letters[place].to_ascii_uppercase() as usize] = place as u8;
        place += 1;
    }
    table
}

static RANK_OF_BYTE: [u8; 256] = places(RANK_LETTERS);
static SUIT_OF_BYTE: [u8; 256] = places(SUIT_LETTERS);

const FRENCH_NUMBERS: [&str; 9] =
    ["deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"];
const NICKNAMES: [&str; 2] = ["deuce", "trey"];

impl Rank {
    /// The rank written with this letter or digit, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::new(usize::from(*RANK_OF_BYTE.get(letter as usize)?))
    }

    /// The rank that `text` starts with, as a letter or as `10`, and the text after it.
    pub fn strip_from(text: &str) -> Option<(Self, &str)> {
        if let Some(rest) = text.strip_prefix("10") {
            return Some((Self::from_letter('T')?, rest));
        }
        let mut letters = text.chars();
        Some((Self::from_letter(letters.next()?)?, letters.as_str()))
    }

    /// The rank that `word` names or spells, in English or French.
    pub fn from_word(word: &str) -> Option<Self> {
        if let Some((rank, "")) = Self::strip_from(word) {
            return Some(rank);
        }
        Self::all().find(|rank| {
            let number = FRENCH_NUMBERS.get(rank.index());
            let others = number.into_iter().chain(NICKNAMES.get(rank.index())).copied();
            let mut names = [rank.name(), rank.french_name()].into_iter().chain(others);
            names.any(|name| word.eq_ignore_ascii_case(name))
        })
    }
}

impl Suit {
    pub(super) fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '♠' | '♤' => Some(Self::Spades),
            '♣' | '♧' => Some(Self::Clubs),
            '♦' | '♢' => Some(Self::Diamonds),
            '♥' | '♡' | '❤' => Some(Self::Hearts),
            _ => Self::ALL.get(usize::from(*SUIT_OF_BYTE.get(letter as usize)?)).copied(),
        }
    }

    /// The suit that `word` names or spells, in English or French, singular or plural.
    pub fn from_word(word: &str) -> Option<Self> {
        let mut letters = word.trim_end_matches(is_selector).chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            return Self::from_letter(letter);
        }
        let plain =
            word.to_lowercase().replace('œ', "oe").replace('è', "e").replace("e\u{300}", "e");
        Self::ALL.into_iter().find(|&suit| {
            let french_plural = if suit == Self::Diamonds { "x" } else { "s" };
            let french_ending = plain.strip_prefix(suit.french_name());
            french_ending.is_some_and(|ending| ending.is_empty() || ending == french_plural)
                || matches!(suit.name().strip_prefix(&plain), Some("" | "s"))
        })
    }
}

/// Whether `letter` shows nothing: a space of any kind, or a mark that editors leave behind.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{2060}')
}

pub(super) fn is_separator(letter: char) -> bool {
    is_blank(letter) || matches!(letter, ',' | ';' | '[' | ']' | '(' | ')' | '\'' | '"')
}

/// Whether `word` joins a rank to its suit in a card's name.
pub(super) fn is_link(word: &str) -> bool {
    word.eq_ignore_ascii_case("of") || word.eq_ignore_ascii_case("de")
}

/// The marks that choose between a symbol's text and emoji forms.
pub(super) fn is_selector(letter: char) -> bool {
    matches!(letter, '\u{fe0e}' | '\u{fe0f}')
}

/// A card of Unicode's Playing Cards block, which also has knights and jokers.
fn pictured_card(letter: char) -> Option<Card> {
    let offset = (letter as usize).checked_sub(0x1f0a0)?;
    let suit = *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(offset / 16)?;
    let rank = match offset % 16 {
        1 => Rank::ACE,
        pips @ 2..=11 => Rank::new(pips - 2)?,
        past_the_knight @ 13..=14 => Rank::new(past_the_knight - 3)?,
        _ => return None,
    };
    Some(Card::new(rank, suit))
}

/// The card that `word` starts with, and the text after it.
#[inline(always)]
pub(super) fn strip_card(word: &str) -> Option<(Card, &str)> {
    let (card, rest) = match Rank::strip_from(word) {
        Some((rank, rest)) => {
            let mut letters = rest.chars();
            (Card::new(rank, Suit::from_letter(letters.next()?)?), letters.as_str())
        }
        None => {
            let mut letters = word.chars();
            (pictured_card(letters.next()?)?, letters.as_str())
        }
    };
    Some((card, rest.trim_start_matches(is_selector)))
}

fn unreadable(piece: &str, within: &str) -> Error {
    let place = if piece == within { String::new() } else { format!(" in {}", quoted(within)) };
    Error::Parse(format!(
        "cannot read {}{place} as a card: write a rank (2-9, T, J, Q, K, A) then a suit \
         (s, c, d, h), as in 'As' or '10h', or a name like 'ace of spades'",
        quoted(piece)
    ))
}

/// Hands each card of `text` to `take`, in the usual spellings: the rank first, or a name.
pub fn read_cards(text: &str, mut take: impl FnMut(Card) -> Result<()>) -> Result<()> {
    check_text_length(text, "card text")?;
    let mut words = text.split(is_separator).filter(|word| !word.is_empty()).peekable();
    while let Some(word) = words.next() {
        if let Some(link) = words.next_if(|word| is_link(word)) {
            let suit = words.next().unwrap_or_default();
            let Some((rank, suit)) = Rank::from_word(word).zip(Suit::from_word(suit)) else {
                let name = format!("{word} {link} {suit}");
                return Err(unreadable(name.trim_end(), name.trim_end()));
            };
            take(Card::new(rank, suit))?;
            continue;
        }
        let mut rest = word;
        while !rest.is_empty() {
            let (card, after) = strip_card(rest).ok_or_else(|| unreadable(rest, word))?;
            take(card)?;
            rest = after;
        }
    }
    Ok(())
}

/// The cards of `text`, in any spelling. Unreadable text is reported before a card that is used
/// twice.
#[inline]
pub fn parse_cards(text: &str) -> Result<Cards> {
    let mut read = parse_usual_cards(text);
    if let Err(Error::Parse(_) | Error::DuplicateCard(_)) = read {
        read = respelled(text).and_then(|usual| parse_usual_cards(&usual));
    }
    read
}

fn parse_usual_cards(text: &str) -> Result<Cards> {
    let mut cards = Cards::default();
    let mut repeat = Ok(());
    read_cards(text, |card| {
        if repeat.is_ok() {
            repeat = cards.push(card);
        }
        Ok(())
    })?;
    repeat.map(|()| cards)
}

/// The one card of `text`.
pub fn parse_card(text: &str) -> Result<Card> {
    match parse_cards(text)?[..] {
        [card] => Ok(card),
        ref cards => {
            refuse!(Parse, "expected one card, like 'As', but {} has {}", quoted(text), cards.len())
        }
    }
}

/// The shortcut for up to seven cards written like `AsKd` or `As Kd`: their set and how many were
/// written, which is more than the set holds if one is repeated. `None` leaves the text to
/// [`parse_cards`].
#[inline]
pub fn parse_compact(text: &[u8]) -> Option<(CardSet, usize)> {
    let step = if text.get(2) == Some(&b' ') { 3 } else { 2 };
    let count = if step == 3 { text.len().div_ceil(3) } else { text.len() / 2 };
    if count > 7 || text.len() + step != count * step + 2 {
        return None;
    }
    let (mut bits, mut faults) = (0u64, 0);
    for start in (0..count).map(|place| place * step) {
        let rank = RANK_OF_BYTE[usize::from(text[start])];
        let suit = SUIT_OF_BYTE[usize::from(text[start + 1])];
        let stray = step == 3 && start > 0 && text[start - 1] != b' ';
        faults |= rank | suit | if stray { NONE } else { 0 };
        bits |= 1u64.wrapping_shl(u32::from(suit) * 16 + u32::from(rank));
    }
    (faults & NONE == 0).then_some((CardSet::from_bits(bits), count))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn every_card_reads_back_from_each_of_its_names() {
        for card in Card::all() {
            let french = crate::language::Language::from_code("fr").unwrap();
            for text in [card.to_string(), card.name(), card.form(french)] {
                assert_eq!(parse_card(&text), Ok(card));
                assert_eq!(parse_card(&text.to_uppercase()), Ok(card));
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_shortcut_reads_what_the_parser_reads(text in "([2-9TJQKAa1][scdhSx][ ,e]?){0,8}") {
            if let Some((set, count)) = parse_compact(text.as_bytes()) {
                match parse_cards(&text) {
                    Ok(cards) => prop_assert_eq!((cards.set(), cards.len()), (set, count)),
                    Err(error) => {
                        prop_assert!(matches!(error, Error::DuplicateCard(_)) && set.len() < count);
                    }
                }
            }
        }

        #[test]
        fn what_is_read_is_written_back_equal(text in "(\\PC|As|10|♦|roi| de | of |coeur| ){0,6}") {
            if let Ok(cards) = parse_cards(&text) {
                prop_assert_eq!(parse_cards(&cards.to_string()), Ok(cards));
            }
        }
    }
}
