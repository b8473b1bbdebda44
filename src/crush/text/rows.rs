//! The cells of a grid's rows.

use super::reader::NumberedLine;

/// The cells of one line.
#[derive(Clone)]
pub struct Row<'t> {
    pub line: u64,
    pub cells: Vec<&'t str>,
    /// Where each word ends, if spaces separate the cells.
    pub ends: Option<Vec<usize>>,
}

/// The whole number in a cell, such as 3 in `3.0`, `3,0` or `3.000e+00`, or 0 if it is empty.
pub fn number_in(cell: &str) -> Option<u8> {
    if matches!(cell, "" | ".") || cell.eq_ignore_ascii_case("nan") {
        return Some(0);
    }
    let is_zero = |digits: &str| !digits.is_empty() && digits.bytes().all(|digit| digit == b'0');
    let (number, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    let is_whole = is_zero(fraction) && is_zero(exponent.strip_prefix('+').unwrap_or(exponent));
    whole.parse().ok().filter(|_| is_whole && whole.trim_start_matches('+').len() <= 2)
}

/// The words of `text`, and where each ends.
pub fn words(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut end = 0;
    let is_gap = |letter: char| letter.is_ascii_whitespace() || ",;\"'\x0b".contains(letter);
    let with_end = move |word: &'_ str| {
        end += word.len() + 1;
        end - 1
    };
    text.split(is_gap).zip(text.split(is_gap).map(with_end)).filter(|(word, _)| !word.is_empty())
}

/// The cells of each line, under the one separator that the lines use.
pub fn split(lines: &[NumberedLine]) -> Vec<Row<'_>> {
    let separator = separator(lines);
    // Alone on every line, `3.0` is a number. Among rows like `312` it is three cells.
    let is_decimal = |text: &str| text.get(1..3) == Some(".0") && number_in(text).is_some();
    let is_one_column = lines.iter().all(|(_, text)| is_decimal(text.trim()));
    let rows = lines.iter().map(|(line, text)| match is_one_column {
        true => Row { line: *line, cells: vec![text.trim()], ends: None },
        false => split_row(*line, text, separator),
    });
    rows.collect()
}

fn separator(lines: &[NumberedLine]) -> char {
    let any = |test: fn(&str) -> bool| lines.iter().any(|(_, text)| test(text));
    // Between tabs, a comma from a digit to 0 is a decimal one.
    let has_comma = |text: &str| {
        text.match_indices(',').any(|(place, _)| {
            !text[..place].ends_with(char::is_numeric) || !text[place + 1..].starts_with('0')
        })
    };
    if any(|text| text.contains(';')) {
        ';'
    } else if any(|text| text.trim_end().contains('\t')) && !any(has_comma) {
        '\t'
    } else {
        ','
    }
}

fn split_row(line: u64, text: &str, separator: char) -> Row<'_> {
    let separator = if text.contains(separator) { separator } else { ',' };
    let cells: Vec<_> =
        text.split(separator).map(|cell| cell.trim().trim_matches(['"', '\'']).trim()).collect();
    let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    // A spreadsheet may keep a whole row in one cell.
    let is_one_cell = matches!(filled[..], [cell] if cell.chars().count() > 1
        && (number_in(cell).is_none() || cell.bytes().all(|byte| byte.is_ascii_digit())));
    let is_spaced = separator == '\t' && filled.iter().any(|cell| cell.contains(' '));
    if cells.len() > 1 && !is_one_cell && !is_spaced {
        return Row { line, cells, ends: None };
    }
    let (mut cells, ends): (Vec<_>, _) = words(text).unzip();
    if let [digits] = cells[..] {
        cells = digits.split_inclusive(|_| true).collect();
    }
    Row { line, cells, ends: Some(ends) }
}
