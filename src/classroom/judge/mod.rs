//! Whether one answer is right, and which rules a wrong one may have broken.

mod crush;
mod french;
mod poker;

pub(super) use poker::{deciding_place, group_sizes, ranks_of, wraps};

use super::Request;
use super::request::{grid_text, played, run_text, winners, without};

/// The end of the key of a message that states a rule.
pub type Hint = &'static str;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Skip,
    /// With the causes that would explain it, the most precise first.
    Wrong(Vec<Hint>),
    /// It does not have the form of an answer.
    Unreadable,
    /// It is right, but for what stands before it.
    Prompt,
}

impl Verdict {
    /// Right, or else wrong for those of the `causes` that apply.
    fn of(is_right: bool, causes: &[(bool, Hint)]) -> Self {
        if is_right { Self::Right } else { Self::Wrong(applying(causes)) }
    }
}

fn applying(causes: &[(bool, Hint)]) -> Vec<Hint> {
    causes.iter().filter(|(applies, _)| *applies).map(|&(_, hint)| hint).collect()
}

/// `text` without what does not count: case, accents and ligatures. Spaces stay.
pub fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        match letter {
            'œ' => plain.push_str("oe"),
            'à'..='å' => plain.push('a'),
            'ç' => plain.push('c'),
            'è'..='ë' => plain.push('e'),
            'ì'..='ï' => plain.push('i'),
            'ò'..='ö' => plain.push('o'),
            'ù'..='ü' => plain.push('u'),
            '\u{300}'..='\u{36f}' | '\u{feff}' => {}
            '\u{fffd}' => plain.push('?'),
            _ => plain.push(letter),
        }
    }
    // The only two accents that an answer has do not count either when an encoding has lost them.
    plain.replace("tr?fle", "trefle").replace("c?ur", "coeur")
}

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The digits of `text`, if it has nothing else. No seat or position has two.
fn digits(text: &str) -> Option<Vec<usize>> {
    text.chars().map(|digit| Some(digit.to_digit(10)? as usize)).collect()
}

/// The verdict on a folded `answer`, if it has the form of one.
fn read(request: &Request, answer: &str) -> Option<Verdict> {
    let tight = &unspaced(answer);
    if tight == "skip" {
        return Some(Verdict::Skip);
    }
    match request {
        Request::Card(card) => french::card(*card, tight),
        Request::Lower(first, second) => poker::lower(*first, *second, tight),
        Request::Hand(hand) => french::hand(hand, tight),
        Request::Extract(hand) => french::extract(hand, tight),
        Request::Duel(hands) => poker::duel(hands, tight),
        Request::Category(hand) => poker::category(hand, tight),
        Request::Winners(hands) => poker::showdown(hands, tight),
        Request::Swap(grid, swap) => crush::swap(grid, *swap, tight),
        Request::Find(grid, vertical) => crush::find(grid, *vertical, tight),
        Request::Remove(grid, run) => crush::remove(grid, *run, tight),
        Request::Turn(grid, swap) => crush::turn(grid, *swap, answer),
    }
}

/// The verdict on a line that a program wrote.
pub fn judge(request: &Request, answer: &str) -> Verdict {
    const LONGEST_PROMPT: usize = 200;
    let answer = folded(answer);
    read(request, &answer).unwrap_or_else(|| {
        let ends = answer.match_indices([':', '>', '?', '=', '$', '#', ' ']).map(|(at, _)| at + 1);
        let is_text = |end: &usize| {
            answer[..*end].contains(|it: char| !it.is_ascii_digit() && !" /-,".contains(it))
        };
        let mut rests =
            ends.take_while(|&end| end <= LONGEST_PROMPT).filter(is_text).map(|end| &answer[end..]);
        match rests.any(|rest| matches!(read(request, rest), Some(Verdict::Right | Verdict::Skip)))
        {
            true => Verdict::Prompt,
            false => Verdict::Unreadable,
        }
    })
}

/// A right answer. Where several runs would do, it is the nearest to `answer`.
pub fn expected(request: &Request, answer: &str) -> String {
    match request {
        Request::Card(card) => card.form(french::language()),
        Request::Lower(first, second) => first.is_lower_than(*second).to_string(),
        Request::Hand(hand) => hand.form(french::language()),
        Request::Extract(hand) => hand.extract().form(french::language()),
        Request::Duel(hands) if winners(hands).len() == 2 => "tie".into(),
        Request::Duel(hands) | Request::Winners(hands) => {
            winners(hands).iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
        }
        Request::Category(hand) => hand.category().name().into(),
        Request::Swap(grid, swap) => grid_text(&played(grid, *swap).swapped),
        Request::Find(grid, vertical) => {
            crush::nearest_run(grid, *vertical, &unspaced(answer)).map_or("none".into(), run_text)
        }
        Request::Remove(grid, run) => grid_text(&without(grid, *run)),
        Request::Turn(grid, swap) => {
            let turn = played(grid, *swap);
            format!("{} {}", grid_text(&turn.after), turn.points)
        }
    }
}
