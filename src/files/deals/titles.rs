//! Telling a deal, even one with a slip in it, from a title.

use super::line::count_cards;
use crate::cards::Suit;

/// Two hands' worth of cards are never part of a title.
const CARDS_OF_A_DEAL: usize = 4;

/// With so many other words, a line is a sentence, which may mention one hand.
const WORDS_OF_A_SENTENCE: usize = 5;

fn words(text: &str) -> Vec<&str> {
    // Past Latin letters and punctuation come the suits and the pictured cards.
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter >= '♠';
    let is_link =
        |word: &str| ["", "vs", "board"].iter().any(|link| word.eq_ignore_ascii_case(link));
    text.split(|letter| !is_in_word(letter)).filter(|word| !is_link(word)).collect()
}

/// Whether a line is, or could have been meant as, a deal.
pub fn might_be_a_deal(text: &str) -> bool {
    let (mut cards, mut shaped, mut others) = (0, 0, 0);
    let mut rest = &words(text)[..];
    while let [word, after @ ..] = rest {
        rest = after;
        if let [link, suit, after @ ..] = after
            && ["of", "de"].iter().any(|known| link.eq_ignore_ascii_case(known))
            && Suit::from_word(suit).is_some()
        {
            (cards, rest) = (cards + 1, after);
            continue;
        }
        match meant_cards(word) {
            0 if is_card_shaped(word) => shaped += 1,
            0 => others += 1,
            count => cards += count,
        }
    }
    cards >= CARDS_OF_A_DEAL
        || (cards >= 2 && shaped + others < WORDS_OF_A_SENTENCE)
        || (cards + shaped >= 2 && others <= 1)
}

/// Whether some word of `text` is cards, or is shaped like them.
pub fn has_cards(text: &str) -> bool {
    might_be_a_deal(text)
        || words(text).iter().any(|word| meant_cards(word) > 0 || is_card_shaped(word))
}

/// How many cards a word holds, even with a slip in it. One alone, as in "The", is chance.
fn meant_cards(word: &str) -> usize {
    count_cards(word).unwrap_or_else(|| {
        let is_card = |&(rank, suit): &(char, char)| {
            "023456789TJQKA".contains(rank) && "scdh♠♣♦♥".contains(suit)
        };
        match word.chars().zip(word.chars().skip(1)).filter(is_card).count() {
            1 if word.chars().count() >= 4 && is_card_shaped(word) => 2,
            1 => 0,
            count => count,
        }
    })
}

/// Ranks, English or French, each with at most one other letter: `AK`, `Qx`, `ApRc`.
fn is_card_shaped(word: &str) -> bool {
    let is_rank = |letter: char| letter.is_ascii_digit() || "TJQKAVDR".contains(letter);
    word.starts_with(is_rank)
        && word.parse::<f64>().is_err()
        && word.split(is_rank).all(|between| between.chars().count() <= 1)
}
