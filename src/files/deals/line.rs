//! One deal as text: where its hands and its board are.

use super::Deal;
use crate::cards::{Card, Cards, Rank, Suit, parse_cards, read_cards};
use crate::error::{Result, quoted, refuse};
use crate::files::{is_note, without_comment};

const BETWEEN_CELLS: [char; 3] = [',', ';', '\t'];
const USUAL_SEATS: usize = 6;

/// The deal on a line that has no header above it, unless the line is a note.
pub fn read(line: u64, text: &str) -> Result<Option<Deal>> {
    if is_note(text) {
        return Ok(after_id(line, text));
    }
    let (hands, board) = hands_and_board(without_comment(text))?;
    Deal::new(hands, board, line).map(Some)
}

/// The deal on a line like `#12 AsKd | QhQd`, where `#12` is an id and starts no comment.
pub fn after_id(line: u64, text: &str) -> Option<Deal> {
    let id = text.trim_start().strip_prefix('#')?;
    let rest = id.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let deal = rest.strip_prefix([' ', '\t', ',', ';', ':', '.']).filter(|_| rest != id)?;
    let (hands, board) = hands_and_board(without_comment(deal)).ok()?;
    Deal::new(hands, board, line).ok()
}

/// The hands of a whole line, and the board after `board:`.
pub fn hands_and_board(text: &str) -> Result<(Vec<Cards>, Cards)> {
    let Some((before, board)) = split_at_board(text) else {
        let hands = separated_hands(text).unwrap_or_else(|| five_card_hands(text, 2));
        return Ok((hands?, Cards::default()));
    };
    if split_at_board(board).is_some() {
        refuse!(Parse, "this deal has two boards");
    }
    let before = before.trim_end_matches([' ', '\t', ',', ';', '"', '|']);
    if before.is_empty() {
        refuse!(Parse, "this board has no hands: put it on the line of its deal");
    }
    Ok((hands(before, 2)?, cards_in(board)?))
}

fn split_at_board(text: &str) -> Option<(&str, &str)> {
    text.match_indices(':').find_map(|(colon, _)| {
        let before = text[..colon].trim_end();
        let (hands, word) = before.split_at_checked(before.len().checked_sub("board".len())?)?;
        let is_board =
            word.eq_ignore_ascii_case("board") && !hands.ends_with(char::is_alphanumeric);
        is_board.then(|| (hands, &text[colon + 1..]))
    })
}

/// The hands of a `hands` cell. With no separator, it holds at least `fewest` of five cards.
pub fn hands(text: &str, fewest: usize) -> Result<Vec<Cards>> {
    separated_hands(text)
        .or_else(|| grouped_hands(words(text)).map(Ok))
        .or_else(|| grouped_hands(cells(text)).map(Ok))
        .unwrap_or_else(|| five_card_hands(text, fewest))
}

/// The hands between `|` or `vs`, if there is either.
fn separated_hands(text: &str) -> Option<Result<Vec<Cards>>> {
    let (mut hand, mut rest) = split_at_separator(text)?;
    let mut hands = Vec::new();
    loop {
        match cards_in(hand) {
            Ok(cards) => hands.push(cards),
            Err(error) => return Some(Err(error)),
        }
        let Some(next) = split_at_separator(rest) else { break };
        (hand, rest) = next;
    }
    Some(cards_in(rest).map(|last| {
        hands.push(last);
        hands
    }))
}

fn split_at_separator(text: &str) -> Option<(&str, &str)> {
    text.bytes().enumerate().find_map(|(place, byte)| match byte {
        b'|' => Some((&text[..place], &text[place + 1..])),
        b'v' | b'V' => {
            let (before, after) = (&text[..place], text[place + 1..].strip_prefix(['s', 'S'])?);
            let is_word = !before.ends_with(char::is_alphanumeric)
                && !after.starts_with(char::is_alphanumeric);
            is_word.then(|| (before, after.strip_prefix('.').unwrap_or(after)))
        }
        _ => None,
    })
}

/// The `groups` as hands, if there are several and each is several cards.
fn grouped_hands<'t>(groups: impl Iterator<Item = &'t str>) -> Option<Vec<Cards>> {
    let mut hands = Vec::with_capacity(USUAL_SEATS);
    for group in groups {
        hands.push(cards_in(group).ok().filter(|cards| cards.len() > 1)?);
    }
    (hands.len() > 1).then_some(hands)
}

fn five_card_hands(text: &str, fewest: usize) -> Result<Vec<Cards>> {
    let cards = cards_in(text)?;
    let count = cards.len();
    if count < 5 * fewest || !count.is_multiple_of(5) {
        refuse!(
            Parse,
            "cannot tell the hands apart in {} ({count} cards): separate them with | as in \
             'As Kd | Qh Qd board: 2c 7d 9h Js 3c', or add a header such as 'hands,board'",
            quoted(text.trim())
        );
    }
    let is_other_group = |group| {
        cards_in(group).is_ok_and(|cards| cards.len() > 1 && !cards.len().is_multiple_of(5))
    };
    if !is_evenly_spaced(text) && words(text).chain(cells(text)).any(is_other_group) {
        refuse!(
            Parse,
            "{count} cards would be five-card hands, but {} groups them otherwise: separate the \
             hands with |, and write 'board:' before the board",
            quoted(text.trim())
        );
    }
    Ok(cards.chunks(5).map(Cards::from).collect())
}

/// Whether each card stands alone, with the same gap between the cards of each five.
fn is_evenly_spaced(text: &str) -> bool {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"');
    let runs = text.as_bytes().chunk_by(|a, b| is_gap(a) == is_gap(b));
    let mut runs = runs.skip_while(|run| is_gap(&run[0]));
    let (mut place, mut first_gap) = (0, None);
    while let Some(word) = runs.next() {
        let gap = runs.next();
        if place % 5 == 0 {
            first_gap = gap;
        }
        let is_one_card =
            word.len() == 2 || str::from_utf8(word).ok().and_then(count_cards) == Some(1);
        if !is_one_card
            || (place % 5 < 4 && !gap.into_iter().flatten().eq(first_gap.into_iter().flatten()))
        {
            return false;
        }
        place += 1;
    }
    true
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| {
        matches!(letter, ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'' | '(' | ')' | '[' | ']')
    };
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split(BETWEEN_CELLS).filter(|cell| !cell.trim_matches([' ', '"']).is_empty())
}

/// How many cards `text` holds in the usual spellings, repeats too, unless it is something else.
pub fn count_cards(text: &str) -> Option<usize> {
    let mut count = 0;
    let read = read_cards(text, |_| {
        count += 1;
        Ok(())
    });
    read.ok().map(|()| count)
}

/// The cards of `text`, with a shortcut for the spelling that large files have: `AsKd`, `As Kd`.
pub fn cards_in(text: &str) -> Result<Cards> {
    // A table, because a branch on the suit cannot be predicted.
    static SUIT_OF_BYTE: [Option<Suit>; 256] = {
        let (mut suits, mut place) = ([None; 256], 0);
        while place < Suit::ALL.len() {
            let suit = Suit::ALL[place];
            suits[suit.letter() as usize] = Some(suit);
            suits[suit.letter().to_ascii_uppercase() as usize] = Some(suit);
            place += 1;
        }
        suits
    };
    let (mut cards, mut rest) = (Cards::default(), text.as_bytes());
    loop {
        match *rest {
            [] => return Ok(cards),
            [b' ', ref after @ ..] => rest = after,
            [rank, suit, ref after @ ..] => {
                match Rank::from_letter(rank.into()).zip(SUIT_OF_BYTE[usize::from(suit)]) {
                    Some((rank, suit)) if cards.push(Card::new(rank, suit)).is_ok() => rest = after,
                    _ => return parse_cards(text),
                }
            }
            _ => return parse_cards(text),
        }
    }
}
