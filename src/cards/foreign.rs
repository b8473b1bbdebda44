//! Cards as other libraries print them, and French court letters, put into the usual spelling.
//!
//! Only text that the usual spelling refuses comes here, so it costs that text nothing.

use super::parse::{is_link, is_selector, is_separator, strip_card};
use super::{Card, Rank, Suit};
use crate::error::{Result, quoted, refuse};

/// A word, and whether a round bracket touches its start and its end.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    is_bracketed: bool,
    is_call: bool,
}

fn words(text: &str) -> Vec<Word<'_>> {
    let parts = |letter| is_separator(letter) || matches!(letter, '{' | '}');
    let (mut words, mut is_bracketed) = (Vec::new(), false);
    for piece in text.split_inclusive(parts) {
        let (text, is_call) = (piece.trim_end_matches(parts), piece.ends_with('('));
        if !text.is_empty() {
            words.push(Word { text, is_bracketed, is_call });
        }
        is_bracketed = is_call;
    }
    words
}

/// `text` without the codes that colour it in a terminal.
fn uncoloured(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match after_numbers.strip_prefix('m') {
            Some(rest) => plain += rest,
            None => plain.extend(["\x1b[", piece]),
        }
    }
    plain
}

/// The roi, dame or valet that `text` starts with as a letter, and the text after it.
fn strip_court(text: &str) -> Option<(Rank, &str)> {
    let letter = match text.bytes().next()?.to_ascii_uppercase() {
        b'R' => 'K',
        b'D' => 'Q',
        b'V' => 'J',
        _ => return None,
    };
    Some((Rank::from_letter(letter)?, &text[1..]))
}

fn strip_suit(text: &str) -> Option<(Suit, &str)> {
    let mut letters = text.chars();
    Some((Suit::from_letter(letters.next()?)?, letters.as_str().trim_start_matches(is_selector)))
}

/// Court letters go only with symbols: beside them, a suit's letter could be French too.
fn strip_symbol(text: &str) -> Option<(Suit, &str)> {
    strip_suit(text).filter(|_| !text.starts_with(|letter: char| letter.is_ascii()))
}

/// `As` or `R♠`.
fn strip_rank_first(text: &str) -> Option<(Card, &str)> {
    strip_card(text).or_else(|| {
        let (rank, rest) = strip_court(text)?;
        strip_symbol(rest).map(|(suit, rest)| (Card::new(rank, suit), rest))
    })
}

/// `SA`, `♠A` or `♠R`.
fn strip_suit_first(text: &str) -> Option<(Card, &str)> {
    let (suit, rest) = strip_suit(text)?;
    let court = || strip_symbol(text).and(strip_court(rest));
    Rank::strip_from(rest).or_else(court).map(|(rank, rest)| (Card::new(rank, suit), rest))
}

fn two_meanings(piece: &str, first: Card, second: Card) -> Result<()> {
    refuse!(
        Parse,
        "{} could be the {} or the {}: write '{first}' or '{second}'",
        quoted(piece),
        first.name(),
        second.name()
    )
}

/// Refuses a court letter before a letter that names one suit in French and another in English.
fn check_one_meaning(text: &str) -> Result<()> {
    let Some((rank, rest)) = strip_court(text) else { return Ok(()) };
    let court = |suit| Card::new(rank, suit);
    match (rest.bytes().next(), strip_suit_first(text)) {
        // Trèfle and carreau. In capitals these are diamonds, as libraries write them.
        (Some(letter @ (b't' | b'k')), Some((diamond, _))) if text.starts_with('D') => {
            let suit = if letter == b't' { Suit::Clubs } else { Suit::Diamonds };
            two_meanings(&text[..2], court(suit), diamond)
        }
        (Some(b'c' | b'C'), _) if rest.len() == 1 => {
            two_meanings(text, court(Suit::Hearts), court(Suit::Clubs))
        }
        _ => Ok(()),
    }
}

/// The cards of a word, which all have their rank first, or all their suit.
fn packed(word: &str) -> Result<Option<Vec<Card>>> {
    'orders: for strip in [strip_rank_first, strip_suit_first] {
        let (mut cards, mut rest) = (Vec::new(), word);
        while !rest.is_empty() {
            check_one_meaning(rest)?;
            let Some((card, after)) = strip(rest) else { continue 'orders };
            cards.push(card);
            rest = after;
        }
        return Ok(Some(cards));
    }
    Ok(None)
}

/// The card of a rank and a suit that are words of their own.
fn named(rank: &str, suit: &str) -> Option<Card> {
    let is_letter = suit.len() == 1;
    let court = || strip_court(rank).filter(|(_, rest)| rest.is_empty() && !is_letter);
    Some(Card::new(Rank::from_word(rank).or_else(|| Some(court()?.0))?, Suit::from_word(suit)?))
}

/// The card that the first few `words` spell together, and how many they are.
fn spread(words: &[Word]) -> Result<Option<(Card, usize)>> {
    let text = |place: usize| words.get(place).map_or("", |word| word.text);
    let (card, count) = if matches!(text(0), "rank=" | "value=") && text(2) == "suit=" {
        (named(text(1), text(3)), 4)
    } else if is_link(text(1)) {
        let card = named(text(0), text(2));
        // `ACE OF SPADES (As)` is one card.
        let repeats = words.get(3).is_some_and(|word| word.is_bracketed)
            && strip_card(text(3)) == card.map(|card| (card, ""));
        (card, 3 + usize::from(repeats))
    } else if matches!(strip_symbol(text(1)), Some((_, ""))) {
        let card = named(text(0), text(1));
        if let (Some(card), Some((alone, ""))) = (card, strip_card(text(0)))
            && card != alone
        {
            two_meanings(&format!("{} {}", text(0), text(1)), card, alone)?;
        }
        (card, 2)
    } else {
        (None, 0)
    };
    Ok(card.map(|card| (card, count)))
}

/// `text` with its cards in the usual spelling. What is no card stays, for the parser to refuse.
pub(super) fn respelled(text: &str) -> Result<String> {
    let plain = uncoloured(text);
    let words = words(&plain);
    let (mut usual, mut rest) = (String::new(), &words[..]);
    while let [word, after @ ..] = rest {
        let (cards, count) = match spread(rest)? {
            Some((card, count)) => (Some(vec![card]), count),
            None if after.first().is_some_and(|next| is_link(next.text)) => {
                (None, rest.len().min(3))
            }
            None if word.is_call && matches!(word.text, "Card" | "Cards" | "Combo") => {
                (Some(Vec::new()), 1)
            }
            None => (packed(word.text)?, 1),
        };
        match cards {
            Some(cards) => usual.extend(cards.iter().map(Card::to_string)),
            None => usual += &Vec::from_iter(rest[..count].iter().map(|word| word.text)).join(" "),
        }
        usual.push(' ');
        rest = &rest[count..];
    }
    usual.pop();
    Ok(usual)
}
