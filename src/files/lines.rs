//! From pieces of text to numbered lines of plain text.

use std::borrow::Cow;

use crate::error::{Error, MAX_TEXT, Result, refuse};

/// So many lines of other text above the data are no titles: this is another kind of file.
pub const MAX_TITLES: usize = 100;

/// `error`, with the number of its line in front.
pub fn at_line(line: u64, error: Error) -> Error {
    error.at(format_args!("line {line}"))
}

fn with_line_feeds(text: &str) -> String {
    let (mut unified, mut start) = (String::with_capacity(text.len()), 0);
    for end in memchr::memchr_iter(b'\r', text.as_bytes()) {
        unified += &text[start..end];
        start = end + 1;
        if !text[start..].starts_with('\n') {
            unified.push('\n');
        }
    }
    unified + &text[start..]
}

/// The lines of `text` that a line feed ends.
#[inline]
pub fn ended_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let line = move |end| &text[std::mem::replace(&mut start, end + 1)..end];
    memchr::memchr_iter(b'\n', text.as_bytes()).map(line)
}

/// Cuts text that comes in pieces into lines, numbered from 1. It holds at most one line.
#[derive(Default)]
pub struct Lines {
    unfinished: String,
    finished: u64,
    after_return: bool,
    in_quotes: bool,
    cuts_at: Option<usize>,
}

impl Lines {
    /// Lines that refuse nothing, for a reader that goes on after a fault. A line that is longer
    /// than so many `bytes` loses its end, and is still longer.
    pub fn cutting_at(bytes: usize) -> Self {
        Self { cuts_at: Some(bytes), ..Self::default() }
    }

    /// Hands `take` each line that `text` completes.
    pub fn read(
        &mut self,
        text: &str,
        mut take: impl FnMut(u64, &str) -> Result<()>,
    ) -> Result<()> {
        let text = self.plain(text);
        if text.is_empty() {
            return Ok(());
        }
        let rest = text.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(&text);
        self.after_return = text.ends_with('\r');
        let unified: Cow<str> = match rest.contains('\r') {
            true => with_line_feeds(rest).into(),
            false => rest.into(),
        };
        let has_null = unified.contains('\0');
        let last = unified.rsplit('\n').next().unwrap_or_default();
        for piece in ended_lines(&unified) {
            self.check(piece, has_null)?;
            self.finished += 1;
            if self.unfinished.is_empty() {
                take(self.finished, piece)?;
            } else {
                take(self.finished, &(std::mem::take(&mut self.unfinished) + piece))?;
            }
        }
        self.check(last, has_null)?;
        if self.cuts_at.is_none_or(|bytes| self.unfinished.len() <= bytes) {
            self.unfinished += last;
        }
        Ok(())
    }

    /// Hands `take` the last line, if nothing ended it.
    pub fn finish(&mut self, take: impl FnOnce(u64, &str) -> Result<()>) -> Result<()> {
        let last = std::mem::take(&mut self.unfinished);
        if last.is_empty() { Ok(()) } else { take(self.finished + 1, &last) }
    }

    fn check(&self, more: &str, has_null: bool) -> Result<()> {
        let line = self.finished + 1;
        if self.cuts_at.is_some() {
            return Ok(());
        }
        if has_null && more.contains('\0') {
            refuse!(Parse, "line {line}: this is not text, or it was opened in the wrong encoding");
        }
        if self.unfinished.len() + more.len() > MAX_TEXT {
            refuse!(Limit, "line {line}: a line is limited to 64 KiB");
        }
        Ok(())
    }

    /// `text` without what editors and web pages leave in it.
    fn plain<'t>(&mut self, text: &'t str) -> Cow<'t, str> {
        let is_kept = |letter| matches!(letter, '\0'..='\x7f' | '\u{a1}'..='\u{167f}' | '€');
        if (text.is_ascii() || text.chars().all(is_kept)) && !text.contains('\x1a') {
            let last_line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
            self.in_quotes &= last_line.len() == text.len();
            self.in_quotes ^= last_line.matches('"').count() % 2 == 1;
            return text.into();
        }
        let plain = |letter| {
            match letter {
                '"' => self.in_quotes ^= true,
                '\n' | '\r' => self.in_quotes = false,
                '\u{85}' | '\u{2028}' | '\u{2029}' if !self.in_quotes => return Some('\n'),
                '\x1a' | '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => {
                    return None;
                }
                '０'..='９' => return char::from_digit(letter as u32 - '０' as u32, 10),
                '\u{80}'.. if letter.is_whitespace() => return Some(' '),
                _ => {}
            }
            Some(letter)
        };
        text.chars().filter_map(plain).collect::<String>().into()
    }
}

/// Whether a line is empty, a `#` comment, a Markdown fence or Excel's `sep=` line.
pub fn is_note(line: &str) -> bool {
    let is_padding = |letter: char| letter.is_whitespace() || ",;\"“”".contains(letter);
    if line.starts_with(|letter: char| letter.is_ascii_alphanumeric() && !"sS".contains(letter)) {
        return false;
    }
    let content = line.trim_matches(is_padding);
    if let Some(comment) = content.strip_prefix('#') {
        return !is_failed_formula(comment);
    }
    if let Some(language) = content.strip_prefix("```") {
        return language.chars().all(char::is_alphanumeric);
    }
    if let Some((name, separator)) = content.split_once('=') {
        return name.trim_end().eq_ignore_ascii_case("sep") && separator.chars().count() <= 1;
    }
    // A quote that stays open starts a cell of several lines.
    content.is_empty() && line.matches('"').count().is_multiple_of(2)
}

/// What a spreadsheet leaves in a cell starts with `#` too: `#N/A`, `#DIV/0!`, `#NAME?`.
fn is_failed_formula(text: &str) -> bool {
    let rest = text.trim_start_matches(|letter| matches!(letter, 'A'..='Z' | '/' | '0'));
    text.starts_with("N/A") || (rest.len() < text.len() && rest.starts_with(['!', '?']))
}

/// `line` without the comment at its end.
pub fn without_comment(line: &str) -> &str {
    let comment = line.match_indices('#').find(|&(place, _)| line[..place].ends_with([' ', '\t']));
    comment.map_or(line, |(place, _)| &line[..place - 1])
}
