//! The cells of a CSV record.

use std::borrow::Cow;

const CURLY_QUOTES: [char; 2] = ['“', '”'];

/// `text` with the quotes of a word processor made plain.
pub fn straight_quotes(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() && text.contains(CURLY_QUOTES) {
        return text.replace(CURLY_QUOTES, "\"").into();
    }
    text.into()
}

/// The cells of one record.
pub struct Cells<'t> {
    /// Their text, without the quotes around it or the spaces before it.
    pub cells: Vec<Cow<'t, str>>,
    /// Whether the last one opens a quote and does not close it, so that it goes on below.
    pub is_open: bool,
}

impl<'t> Cells<'t> {
    /// Splits `record`. A quote counts only at the start of a cell, and within quotes `""` is one.
    /// Curly quotes count only as a pair around a whole cell.
    pub fn split(record: &'t str, separator: char) -> Self {
        let mut all = Self { cells: Vec::with_capacity(8), is_open: false };
        let may_be_curly = !record.is_ascii() && record.contains('”');
        let mut rest = Some(record);
        while let Some(text) = rest {
            let text = text.trim_start_matches(' ');
            let (inside, after) = match text.strip_prefix('"') {
                Some(text) => all.quoted(text),
                None if may_be_curly => in_curly_quotes(text, separator),
                None => ("".into(), text),
            };
            let bare;
            (bare, rest) = after.split_once(separator).map_or((after, None), |(a, b)| (a, Some(b)));
            all.cells.push(if inside.is_empty() { bare.into() } else { inside + bare });
        }
        all
    }

    /// The text up to the closing quote, and what follows it.
    fn quoted(&mut self, mut text: &'t str) -> (Cow<'t, str>, &'t str) {
        let mut inside = Cow::from("");
        while let Some((part, after)) = text.split_once('"') {
            inside += part;
            let Some(more) = after.strip_prefix('"') else { return (inside, after) };
            inside += "\"";
            text = more;
        }
        self.is_open = true;
        (inside + text, "")
    }
}

fn in_curly_quotes(text: &str, separator: char) -> (Cow<'_, str>, &str) {
    let ends_cell = |after: &str| {
        after.trim_start_matches(' ').chars().next().is_none_or(|next| next == separator)
    };
    match text.strip_prefix(CURLY_QUOTES).and_then(|text| text.split_once(CURLY_QUOTES)) {
        Some((inside, after)) if ends_cell(after) => (inside.into(), after),
        _ => ("".into(), text),
    }
}
