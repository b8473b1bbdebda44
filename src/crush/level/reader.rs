//! A level's text: which lines are settings, notes and rows.

use std::str::FromStr;

use super::cell::Cell;
use super::definition::{Level, Settings};
use super::grid::LevelGrid;
use super::rows::{Places, Row, SEPARATORS, layout, too_large};
use crate::crush::grid::MAX_SIDE;
use crate::error::{Error, Result, check_text_length, quoted, refuse};
use crate::files::{Cells, Lines, MAX_TITLES, at_line, is_note, without_comment};

const KEYS: [&str; 5] = ["name", "moves", "candies", "score", "collect"];

/// Reads a level from text that comes in pieces. An error names its line, and its cell.
#[derive(Default)]
pub struct LevelReader {
    lines: Lines,
    found: LinesSoFar,
}

impl LevelReader {
    /// Reads the next piece.
    pub fn read(&mut self, text: &str) -> Result<()> {
        self.lines.read(text, |line, text| self.found.read(line, text))
    }

    /// The level, where `given` settings override those of the text.
    pub fn finish(mut self, given: Settings) -> Result<Level> {
        self.lines.finish(|line, text| self.found.read(line, text))?;
        let LinesSoFar { settings, mut places, rows, .. } = self.found;
        let Settings { name, moves, candies, score, collect } = &given;
        let overridden = [
            name.is_some(),
            moves.is_some(),
            candies.is_some(),
            score.is_some(),
            collect.is_some(),
        ];
        places
            .settings
            .retain(|&(key, _)| !KEYS.into_iter().zip(overridden).any(|it| it == (key, true)));
        Level::new(layout(rows, &mut places)?, given.or(settings), &places)
    }
}

impl Level {
    /// The level of a text, where `given` settings override its own.
    pub fn from_text(text: &str, given: Settings) -> Result<Self> {
        check_text_length(text, "a level's text")?;
        let mut reader = LevelReader::default();
        reader.read(text)?;
        reader.finish(given)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_text(text, Settings::default())
    }
}

impl FromStr for LevelGrid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_text_length(text, "a layout")?;
        let mut found = LinesSoFar::default();
        (1..).zip(text.lines()).try_for_each(|(line, text)| found.add_rows(line, text))?;
        layout(found.rows, &mut found.places)
    }
}

#[derive(Default)]
struct LinesSoFar {
    settings: Settings,
    places: Places,
    rows: Vec<Row>,
    titles: usize,
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || SEPARATORS.contains(&letter)
}

/// Whether `text` has two letters side by side, other than the `XX` of two crates.
fn is_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic())
        .any(|letters| letters.chars().count() > 1 && !letters.chars().all(|it| "xX".contains(it)))
}

/// The text of a line whose first cell a spreadsheet has quoted.
fn unquoted(text: &str) -> String {
    let after_quotes = text.split('"').step_by(2).flat_map(str::chars);
    let separator = after_quotes.into_iter().find(|letter| ",;\t".contains(*letter)).unwrap_or(',');
    Cells::split(text, separator).cells.join(&separator.to_string())
}

impl LinesSoFar {
    fn read(&mut self, line: u64, whole: &str) -> Result<()> {
        let text = whole.trim_matches(is_padding);
        let text = if text.starts_with(['"', '“']) { unquoted(text) } else { text.to_owned() };
        let text = text.trim_matches(is_padding);
        let (first, rest) =
            text.split_at(text.find(|it: char| !it.is_alphabetic()).unwrap_or(text.len()));
        if let Some(key) = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(first)) {
            return self.set(line, key, rest).map_err(|error| at_line(line, error));
        }
        let is_sign = |word: &&str| word.contains(['?', '~']) && word.parse::<Cell>().is_ok();
        let words: Vec<_> =
            text.trim_start_matches('#').split(is_padding).filter(|it| !it.is_empty()).collect();
        let cells = words.iter().filter(|word| word.parse::<Cell>().is_ok()).count();
        let is_prose = words.iter().any(|word| is_word(word))
            && 2 * cells <= words.len()
            && !words.iter().any(is_sign);
        // A `#` is a wall, unless words follow it.
        if is_note(text) && (is_prose || !text.starts_with('#')) {
            return Ok(());
        }
        if !is_prose {
            return self.add_rows(line, whole);
        }
        // A title has nothing that could be a setting or a row.
        let could_be_data = text.contains(|it: char| it.is_numeric() || ":=".contains(it));
        self.titles += 1;
        if could_be_data || !self.rows.is_empty() || self.titles > MAX_TITLES {
            refuse!(
                Parse,
                "line {line}: {} is neither a row nor a setting ({}): start a note with #",
                quoted(text),
                KEYS.join(", ")
            );
        }
        Ok(())
    }

    fn add_rows(&mut self, line: u64, text: &str) -> Result<()> {
        // A spreadsheet's `#N/A` is one bad cell, not two rows.
        let parts_rows = !is_word(&text.replace('/', ""));
        for row in text.split(|letter| letter == '/' && parts_rows) {
            let row = Row::split(line, row)?;
            if row.cells().is_empty() {
                continue;
            }
            // One more row than the limit may be the column numbers.
            if self.rows.len() > MAX_SIDE {
                return Err(too_large(line));
            }
            self.rows.push(row);
        }
        Ok(())
    }

    fn set(&mut self, line: u64, key: &'static str, rest: &str) -> Result<()> {
        if let Some((_, earlier)) = self.places.settings.iter().find(|&&(it, _)| it == key) {
            refuse!(Parse, "{key} is given already, on line {earlier}: a file holds one level");
        }
        self.places.settings.push((key, line));
        let value = rest.trim_start_matches(|letter| is_padding(letter) || ":=".contains(letter));
        let settings = &mut self.settings;
        if key == "name" {
            let inside = value.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
            let inside = inside.filter(|name| !name.replace("\"\"", "").contains('"'));
            let name = inside.map_or_else(|| value.to_owned(), |name| name.replace("\"\"", "\""));
            settings.name = Some(name.replace('\t', " "));
            return Ok(());
        }
        let value = without_comment(value).replace('"', "");
        match key {
            "moves" => settings.moves = Some(whole_number(&value, key)?),
            "candies" => settings.candies = Some(whole_number(&value, key)?),
            "score" => settings.score = Some(whole_number(&value, key)?),
            _ => settings.collect = Some(collection(&value)?),
        }
        Ok(())
    }
}

/// A number such as `300`, `300.0`, `1,500` or `1 500`. One past 64 bits saturates.
fn whole_number(text: &str, key: &str) -> Result<i64> {
    let text = text.trim();
    let whole = [".0", ".00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
    let (sign, digits) = whole.strip_prefix('-').map_or((1, whole), |digits| (-1, digits));
    let groups: Vec<_> = digits.split([',', ' ', '_', '\'']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|it| it.is_ascii_digit());
    if !groups.iter().all(is_digits) || groups[1..].iter().any(|group| group.len() != 3) {
        refuse!(Parse, "{key} takes a whole number, not {}", quoted(text));
    }
    Ok(sign * groups.concat().parse().unwrap_or(i64::MAX))
}

/// The pairs of `3 x 20, 5 x 10`.
fn collection(text: &str) -> Result<Vec<(i64, i64)>> {
    let spaced = text.replace(['x', 'X', '×', '*'], " x ");
    let words: Vec<_> = spaced.split(is_padding).filter(|word| !word.is_empty()).collect();
    let pair = |words: &[&str]| match words {
        [number, "x", count] => whole_number(number, "").ok().zip(whole_number(count, "").ok()),
        _ => None,
    };
    match words.chunks(3).map(pair).collect() {
        Some(pairs) => Ok(pairs),
        None => refuse!(
            Parse,
            "cannot read {} as what to collect: write each number, x and its count, as in \
             '3 x 20, 5 x 10'",
            quoted(text.trim())
        ),
    }
}
