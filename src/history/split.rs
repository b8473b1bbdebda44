//! From pieces of text to passages: each is one hand's record, or a stretch of other text.

use super::rooms::{self, Room};
use super::{History, phh, strays};
use crate::error::{Error, Result, refuse};
use crate::files::{Lines, at_line};

/// The longest record of a hand, in bytes.
const MAX_RECORD: usize = 1 << 20;

/// So much of other text is kept, to tell what it is.
const STRAY_START: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Room {
        room: Room,
        is_summed: bool,
        has_total: bool,
    },
    /// With the set of the fields that it has had, unless they now belong to a table within it.
    Phh {
        fields: u64,
        is_nested: bool,
    },
    Stray,
}

/// Some lines of a file.
#[derive(Debug)]
pub struct Passage {
    kind: Kind,
    first_line: u64,
    last_line: u64,
    text: String,
}

impl Passage {
    /// The number of the line on which it begins.
    pub fn line(&self) -> u64 {
        self.first_line
    }

    /// Its hand, or else why it has none, with its line in front.
    pub fn history(&self) -> Result<History> {
        self.read().map_err(|error| match error {
            Error::Limit(_) => at_line(self.first_line, error),
            _ => at_line(self.first_line, Error::Parse(error.to_string())),
        })
    }

    fn read(&self) -> Result<History> {
        match self.kind {
            Kind::Stray if self.last_line > self.first_line => {
                refuse!(Parse, "{} (up to line {})", strays::described(&self.text), self.last_line)
            }
            Kind::Stray => Err(Error::Parse(strays::described(&self.text))),
            _ if self.text.len() > MAX_RECORD => {
                refuse!(Limit, "a hand's record is limited to 1 MiB")
            }
            Kind::Room { room, .. } => rooms::read(room, &self.text),
            Kind::Phh { .. } => phh::read(&self.text),
        }
    }

    fn push(&mut self, number: u64, line: &str) {
        let room = if self.kind == Kind::Stray { STRAY_START } else { MAX_RECORD };
        // Blank lines after a hand are no part of its size.
        if !line.is_empty() {
            self.last_line = number;
        }
        if self.text.len() <= room && (!line.is_empty() || self.text.len() < STRAY_START) {
            self.text.push_str(line);
            self.text.push('\n');
        }
    }

    /// Whether `line`, which starts no room's hand, goes on with this one.
    fn takes(&mut self, line: &str) -> bool {
        match &mut self.kind {
            Kind::Room { has_total: true, .. } => rooms::is_of_summary(line),
            Kind::Room { is_summed, has_total, .. } => {
                *has_total = *is_summed && line.starts_with(rooms::TOTAL);
                *is_summed |= line == rooms::SUMMARY;
                true
            }
            Kind::Phh { fields, is_nested } => match phh::Line::of(line) {
                phh::Line::Heading => false,
                phh::Line::Nested => {
                    *is_nested = true;
                    true
                }
                // Files of one hand that were joined have no headings.
                phh::Line::Field(field) if !*is_nested => {
                    let is_new = *fields & field == 0;
                    *fields |= field;
                    is_new
                }
                _ => true,
            },
            Kind::Stray => matches!(phh::Line::of(line), phh::Line::Other | phh::Line::Nested),
        }
    }
}

/// Cuts text that comes in pieces into passages. It holds one at a time.
pub struct Splitter {
    lines: Lines,
    passages: Passages,
}

#[derive(Default)]
struct Passages {
    open: Option<Passage>,
    /// Other text, which the next passage may continue.
    stray: Option<Passage>,
    done: Vec<Passage>,
    /// Each passage grows in this buffer, and leaves with a copy of just its size.
    spare: String,
}

/// Whether a line between hands says nothing: a rule, a hand's number, or a comment.
fn is_filler(line: &str) -> bool {
    let line = line.trim_start_matches("ï»¿");
    let is_comment = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with("Game No"));
    let rest = line.strip_prefix("Hand #").unwrap_or(line);
    is_comment
        || rest
            .bytes()
            .all(|byte| b" *#-=_".contains(&byte) || (byte.is_ascii_digit() && line.contains('#')))
}

impl Passages {
    fn close(&mut self) {
        let Some(mut passage) = self.open.take() else { return };
        let exact = passage.text.clone();
        self.spare = std::mem::replace(&mut passage.text, exact);
        self.spare.clear();
        if let Kind::Phh { fields, .. } = passage.kind
            && fields & phh::Line::OF_A_HAND == 0
        {
            passage.kind = Kind::Stray;
        }
        match (&mut self.stray, passage.kind) {
            (Some(stray), Kind::Stray) => stray.push(passage.last_line, &passage.text),
            (None, Kind::Stray) => self.stray = Some(passage),
            _ => self.done.extend(self.stray.take().into_iter().chain([passage])),
        }
    }

    fn begin(&mut self, kind: Kind, number: u64, line: &str) {
        self.close();
        let text = std::mem::take(&mut self.spare);
        self.open
            .insert(Passage { kind, first_line: number, last_line: number, text })
            .push(number, line);
    }

    fn line(&mut self, number: u64, line: &str) {
        let mut line = line.trim_matches([' ', '\t', '\0']);
        if let Some(open @ Passage { kind: Kind::Phh { .. }, .. }) = &mut self.open
            && line.starts_with(['\'', '"'])
            && line.ends_with(',')
        {
            // An action on a line of its own, which is most of some files.
            return open.push(number, line);
        }
        let is_in_play = self
            .open
            .as_ref()
            .is_some_and(|it| matches!(it.kind, Kind::Room { is_summed: false, .. }));
        if let Some((start, room)) = Room::header_in(line, is_in_play) {
            // A file that was joined on may have lacked its last line break.
            if start > 0 {
                self.other_line(number, &line[..start]);
                line = &line[start..];
            }
            return self.begin(
                Kind::Room { room, is_summed: false, has_total: false },
                number,
                line,
            );
        }
        self.other_line(number, line);
    }

    fn other_line(&mut self, number: u64, line: &str) {
        if let Some(open) = &mut self.open
            && (line.is_empty() || open.takes(line))
        {
            return open.push(number, line);
        }
        match phh::Line::of(line) {
            phh::Line::Heading => self.begin(Kind::Phh { fields: 0, is_nested: false }, number, ""),
            phh::Line::Field(fields) => {
                self.begin(Kind::Phh { fields, is_nested: false }, number, line)
            }
            _ if is_filler(line) => {}
            _ => self.begin(Kind::Stray, number, line),
        }
    }
}

impl Default for Splitter {
    fn default() -> Self {
        Self { lines: Lines::cutting_at(MAX_RECORD), passages: Passages::default() }
    }
}

impl Splitter {
    /// The passages that the next piece of `text` completes.
    pub fn read(&mut self, text: &str) -> Vec<Passage> {
        let taken = self.lines.read(text, |number, line| {
            self.passages.line(number, line);
            Ok(())
        });
        taken.expect("these lines refuse nothing");
        std::mem::take(&mut self.passages.done)
    }

    /// The passages that the end of the text completes.
    pub fn finish(&mut self) -> Vec<Passage> {
        let mut passages = self.read("\n");
        self.passages.close();
        passages.append(&mut self.passages.done);
        passages.extend(self.passages.stray.take());
        passages
    }
}
