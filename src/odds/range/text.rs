//! Cutting range text into items, and refusing what could be cut in two ways.

use super::item::Item;
use super::weight::{self, Group, Percentages};
use super::{HOLDINGS, Range};
use crate::cards::{is_blank, parse_card};
use crate::error::{Result, quoted, refuse};

/// `text` with one kind of space and of dash, and without quotes or brackets around it all.
pub(super) fn tidied(text: &str) -> String {
    let plain = |letter| match letter {
        '\'' | '"' | '‘' | '’' | '“' | '”' => ' ',
        '–' | '—' | '−' | '‑' => '-',
        _ if is_blank(letter) => ' ',
        _ => letter,
    };
    let text: String = text.chars().map(plain).collect();
    let inside = |pair: [char; 2]| {
        let inside = text.trim().strip_prefix(pair[0])?.strip_suffix(pair[1])?;
        (!inside.contains(pair)).then_some(inside)
    };
    [['{', '}'], ['[', ']'], ['(', ')']].into_iter().find_map(inside).unwrap_or(&text).into()
}

/// Push charts start with the share that their items cover: `39.8%, 22+ Ax+ K2s+ ...`.
pub(super) fn without_caption(text: &str) -> &str {
    let items = || {
        let (number, items) = text.split_once('%').filter(|parts| !parts.1.contains('%'))?;
        let decimals = number.split_once('.')?.1.len();
        let stated: f64 = number.trim().parse().ok()?;
        let covered = Range::parse(items).ok()?.len() as f64 * 100.0 / HOLDINGS as f64;
        let agree = format!("{stated:.decimals$}", decimals = decimals.min(9))
            == format!("{covered:.decimals$}", decimals = decimals.min(9));
        agree.then_some(items)
    };
    items().unwrap_or(text)
}

/// The items between two commas. A space parts them, except beside a sign and between the `size`
/// single cards of one holding.
pub(super) fn split_items(piece: &str, size: usize) -> Result<Vec<String>> {
    let mut words: Vec<String> = Vec::new();
    for word in piece.split_whitespace() {
        let leans_back = word.starts_with([':', '@', '+', '%'])
            || word == "-"
            || word.eq_ignore_ascii_case("two");
        match words.last_mut() {
            Some(last) if leans_back || last.ends_with([':', '@', '!', '-']) => last.push_str(word),
            _ => words.push(word.into()),
        }
    }
    let is_card = |word: &str| {
        parse_card(word.trim_start_matches('!').split([':', '@']).next().unwrap_or_default())
            .is_ok()
    };
    let runs = words.chunk_by(|a, b| is_card(a) && is_card(b));
    runs.map(|run| match run.len() {
        count if count == 1 || count == size => Ok(run.concat()),
        count => refuse!(
            Parse,
            "cannot read the {count} cards of {} as holdings: write them like '{}, {}'",
            quoted(&run.join(" ")),
            &"AsKd9c8c3h2h"[..2 * size],
            &"QhQd7s6s5d4d"[..2 * size]
        ),
    })
    .collect()
}

/// Refuses `AKs 50%`: as a share, the percentage would leave the item before it with no effect.
pub(super) fn check_not_a_weight(item: &str, next: &str) -> Result<()> {
    if next.ends_with('%')
        && weight::fraction(next).is_some()
        && let (Ok(before), Ok(share)) = (Item::read(item), Item::read(next))
        && !before.is_share
        && before.holdings.iter().all(|holding| share.holdings.contains(holding))
    {
        let [both, weighted, listed] = [" ", ":", ", "].map(|by| quoted(&[item, next].join(by)));
        refuse!(
            Parse,
            "{both} could mean two things: write {weighted} for a weight, or {listed} to add that \
             share of all hands"
        );
    }
    Ok(())
}

/// The digits after a comma, if they are a whole word.
fn decimals(piece: &str) -> Option<&str> {
    let word = piece.split([' ', ';']).next()?;
    let digits = word.strip_suffix('%').unwrap_or(word);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(word)
}

/// What takes the items of range text. Commas, weights and exclusions are the same in every game.
pub(super) trait Items {
    type Item;

    /// The items between two commas.
    fn split(&self, piece: &str) -> Result<Vec<String>>;

    fn read(&self, text: &str) -> Result<Self::Item>;

    fn has_items(&self) -> bool;

    /// Whether giving `item` the weight 0 is known to remove something.
    fn holds_any(&self, item: &Self::Item) -> bool;

    fn apply(&mut self, item: Self::Item, weight: f64);

    /// Applies the items of `text`, which is [`tidied`]. A `given` weight serves all of them.
    fn add_items(&mut self, text: &str, given: Option<f64>) -> Result<()> {
        let mut percents = Percentages::default();
        for outer in weight::enclosed(text, &mut percents)? {
            for Group { items, weight } in weight::headed(outer.items, &mut percents)? {
                let mut weights = [given, outer.weight, weight].into_iter().flatten();
                let weight = weights.next();
                if weights.next().is_some() {
                    refuse!(Parse, "{} is given two weights", quoted(items.trim()));
                }
                self.add_group(items, weight, &mut percents)?;
            }
        }
        percents.finish()
    }

    fn add_group(
        &mut self,
        text: &str,
        given: Option<f64>,
        percents: &mut Percentages,
    ) -> Result<()> {
        for clause in text.split(';') {
            let (mut pieces, mut taken) = (clause.split(',').peekable(), 0);
            while let Some(piece) = pieces.next() {
                let items = self.split(&piece[std::mem::take(&mut taken)..])?;
                let Some((last, others)) = items.split_last() else { continue };
                others.iter().try_for_each(|item| self.add_item(item, given, percents))?;
                match pieces.peek().and_then(|next| decimals(next)) {
                    Some(digits) if !piece.ends_with(' ') && self.continues(last, digits)? => {
                        self.add_item(&format!("{last}.{digits}"), given, percents)?;
                        taken = digits.len();
                    }
                    _ => self.add_item(last, given, percents)?,
                }
            }
        }
        Ok(())
    }

    /// Whether the comma between `item` and `digits` is a decimal one, as in `AKs:0,5`.
    fn continues(&self, item: &str, digits: &str) -> Result<bool> {
        let Some((body, whole)) = item.split_once([':', '@']) else { return Ok(false) };
        if whole.is_empty() || !whole.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(false);
        }
        let needs_sign = item.contains(':') && weight::fraction(whole).is_none();
        if self.read(digits).is_err() || needs_sign && digits.ends_with('%') {
            return Ok(true);
        }
        if whole == "0" && !self.holds_any(&self.read(body)?) {
            let [both, decimal, listed] =
                [",", ".", ", "].map(|by| quoted(&[item, digits].join(by)));
            refuse!(
                Parse,
                "{both} could mean two things: write {decimal} for one weight, or {listed} for two \
                 items"
            );
        }
        Ok(false)
    }

    fn add_item(
        &mut self,
        text: &str,
        given: Option<f64>,
        percents: &mut Percentages,
    ) -> Result<()> {
        let shown = quoted(text);
        let (excluded, rest) = text.strip_prefix('!').map_or((false, text), |rest| (true, rest));
        let (body, written) =
            rest.split_once([':', '@']).map_or((rest, None), |(a, b)| (a, Some(b)));
        let item = self.read(if body.is_empty() { text } else { body })?;
        let weight = match (excluded, written, given) {
            (true, None, None) if self.has_items() => 0.0,
            (true, None, None) => refuse!(
                Parse,
                "a range cannot start with the exclusion {shown}: say what it is taken from, as \
                 in 'random, !AA'"
            ),
            (true, ..) => refuse!(Parse, "the exclusion {shown} takes no weight"),
            (false, Some(_), Some(_)) => refuse!(Parse, "{shown} is given two weights"),
            (false, None, given) => given.unwrap_or(1.0),
            (false, Some(written), None) if rest[body.len()..].starts_with('@') => {
                percents.read(written).map_err(|_| weight::unreadable(text))?
            }
            (false, Some(written), None) => {
                weight::fraction(written).ok_or_else(|| weight::unreadable(text))?
            }
        };
        self.apply(item, weight);
        Ok(())
    }
}
