//! Weights as range tools write them: after an item, or around a group of items.

use super::item::is_class;
use crate::error::{Error, Result, quoted, refuse};

/// A stretch of range text, and the weight that its items share.
pub(super) struct Group<'a> {
    pub items: &'a str,
    pub weight: Option<f64>,
}

pub(super) fn checked(weight: f64) -> Result<f64> {
    if !(0.0..=1.0).contains(&weight) {
        refuse!(Invalid, "a weight is from 0 to 1, not {weight:?}");
    }
    // Adding zero turns -0 into 0.
    Ok(weight + 0.0)
}

/// Dividing by 100 would miss the number that `0.333` reads as.
fn hundredths(number: &str) -> Option<f64> {
    checked(format!("{number}e-2").parse().ok()?).ok()
}

/// `0.5` or `50%`.
pub(super) fn fraction(written: &str) -> Option<f64> {
    match written.strip_suffix('%') {
        Some(number) => hundredths(number),
        None => checked(written.parse().ok()?).ok(),
    }
}

pub(super) fn unreadable(within: &str) -> Error {
    let shown = quoted(within);
    Error::Parse(format!(
        "cannot read {shown}: a weight is from 0 to 1, as in AKs:0.5, or up to 100%, as in AKs:50%"
    ))
}

/// Reads the weights of one text that count in percent even without the sign, as in `AKs@50`.
#[derive(Default)]
pub(super) struct Percentages {
    /// The first that could also be a fraction.
    doubtful: Option<String>,
    any_above_one: bool,
}

impl Percentages {
    pub fn read(&mut self, written: &str) -> Result<f64> {
        let number = written.trim_end_matches('%').trim().replace(',', ".");
        let weight = hundredths(&number).ok_or_else(|| unreadable(written))?;
        if !written.ends_with('%') && weight > 0.01 {
            self.any_above_one = true;
        } else if !written.ends_with('%') && weight > 0.0 {
            self.doubtful.get_or_insert(number);
        }
        Ok(weight)
    }

    /// Refuses a text whose weights could all be fractions.
    pub fn finish(self) -> Result<()> {
        if let Some(number) = self.doubtful.filter(|_| !self.any_above_one) {
            let [fraction, percent] = ["", "%"].map(|sign| quoted(&format!("AKs:{number}{sign}")));
            refuse!(
                Parse,
                "the weight {} could be a fraction or a percentage: write it like {fraction} or \
                 like {percent}",
                quoted(&number)
            );
        }
        Ok(())
    }
}

fn is_numeric(letter: char) -> bool {
    letter.is_ascii_digit() || matches!(letter, '.' | '%')
}

fn is_number(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.')
        && text.chars().all(is_numeric)
}

fn ends_item(letter: char) -> bool {
    matches!(letter, ' ' | ',' | ';')
}

/// `text` without the number at its end, and that number, if it is a word of its own.
fn last_number(text: &str) -> Option<(&str, &str)> {
    let before = text.trim_end_matches(is_numeric);
    let number = &text[before.len()..];
    let is_own_word = (before.is_empty() || before.ends_with(ends_item))
        && !before.trim_end().ends_with([':', '@', '-']);
    (is_own_word && is_number(number)).then_some((before, number))
}

/// Parts `text` at `[50]AKs, AQs[/50]` and `0.5(AKs, AQs)`.
pub(super) fn enclosed<'a>(text: &'a str, percents: &mut Percentages) -> Result<Vec<Group<'a>>> {
    let (mut groups, mut start) = (Vec::new(), 0);
    for (place, bracket) in text.match_indices(['[', '(']) {
        let (Some(before), after) = (text.get(start..place), &text[place + 1..]) else { continue };
        let (before, weight, inside, close) = if bracket == "(" {
            let Some((before, number)) = last_number(before) else { continue };
            (before, fraction(number).ok_or_else(|| unreadable(number))?, after, ")".into())
        } else {
            let rest = after.trim_start_matches(|letter| is_numeric(letter) || letter == ',');
            let number = &after[..after.len() - rest.len()];
            let Some(inside) = rest.strip_prefix(']').filter(|_| !number.is_empty()) else {
                continue;
            };
            (before, percents.read(number)?, inside, format!("[/{number}]"))
        };
        let Some((items, rest)) = inside.split_once(&close) else {
            refuse!(Parse, "the weight of {} has no closing {}", quoted(inside), quoted(&close));
        };
        groups
            .extend([Group { items: before, weight: None }, Group { items, weight: Some(weight) }]);
        start = text.len() - rest.len();
    }
    groups.push(Group { items: &text[start..], weight: None });
    Ok(groups)
}

/// Parts `text` at headings: `100: AA, KK, 50: QQ, JJ`.
pub(super) fn headed<'a>(text: &'a str, percents: &mut Percentages) -> Result<Vec<Group<'a>>> {
    let (mut groups, mut start, mut weight) = (Vec::new(), 0, None);
    for (place, _) in text.match_indices(':') {
        let Some((items, number)) = last_number(text[start..place].trim_end()) else { continue };
        let next = text[place + 1..].trim_start();
        let next =
            next.split(|letter| ends_item(letter) || letter == ':').next().unwrap_or_default();
        // In `75:0.5` and `15%:0.5` the number before the colon is the item.
        let is_weight = is_number(next) || next.parse::<f64>().is_ok() || next.is_empty();
        if is_weight && (is_class(number) || number.ends_with('%') || !is_class(next)) {
            continue;
        }
        groups.push(Group { items, weight });
        (start, weight) = (place + 1, Some(percents.read(number)?));
    }
    groups.push(Group { items: &text[start..], weight });
    let words = |group: &Group<'a>| group.items.split(ends_item).filter(|word| !word.is_empty());
    // Where every item has a heading, it plainly serves all up to the next.
    if words(&groups[0]).next().is_some() {
        for group in &groups[1..] {
            if let (Some(weight @ ..1.0), Some(second)) = (group.weight, words(group).nth(1)) {
                let first = words(group).next().unwrap_or_default();
                refuse!(
                    Parse,
                    "the weight before {} may or may not serve the items after it: write {} or {}",
                    quoted(first),
                    quoted(&format!("{weight}({first}, {second})")),
                    quoted(&format!("{first}:{weight}, {second}"))
                );
            }
        }
    }
    Ok(groups)
}
