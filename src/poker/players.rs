//! Who sits at a table.

use std::collections::HashSet;
use std::fmt::Write;

use crate::error::{Result, harmless, quoted, refuse};
use crate::eval::Rules;
use crate::language::{Language, PerLanguage, Template, Value, message};

/// The players, by seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Players {
    /// So many, known by their numbers from 1.
    Numbered(usize),
    /// With names of their own.
    Named(Vec<String>),
}

fn write_numbered(out: &mut String, number: usize, language: Language) {
    static NUMBERED: PerLanguage<Template> =
        PerLanguage::new(|language| Template::new(language, message!("player"), &["number"]));
    let digits = |out: &mut String, _| write!(out, "{number}").expect("a String takes any text");
    NUMBERED.of(language).write(out, digits);
}

impl Players {
    /// How many there are.
    pub fn count(&self) -> usize {
        match self {
            Self::Numbered(count) => *count,
            Self::Named(names) => names.len(),
        }
    }

    /// The name of a seat, fit for a sentence: its control characters are spelled out.
    pub fn name(&self, seat: usize, language: Language) -> String {
        let mut name = String::new();
        self.write_name(&mut name, seat, language);
        name
    }

    /// Adds [`Self::name`] to `out`.
    pub(super) fn write_name(&self, out: &mut String, seat: usize, language: Language) {
        match self {
            Self::Named(names) => out.push_str(&harmless(&names[seat])),
            Self::Numbered(_) => write_numbered(out, seat + 1, language),
        }
    }

    /// `Player 2`.
    pub fn numbered(number: usize, language: Language) -> String {
        let mut name = String::new();
        write_numbered(&mut name, number, language);
        name
    }

    /// The name of a seat, for a message in any language.
    pub fn called(&self, seat: usize) -> Value {
        match self {
            Self::Named(names) => harmless(&names[seat]).into(),
            Self::Numbered(_) => message!("player", number = seat + 1).into(),
        }
    }

    /// The names of all seats, as they were given, or else in English.
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::Named(names) => names.clone(),
            Self::Numbered(count) => {
                (0..*count).map(|seat| self.name(seat, Language::ENGLISH)).collect()
            }
        }
    }

    /// Refuses a table of `game` with fewer than two or more than `most`, or with a name twice.
    pub(super) fn check_table(&self, game: &str, most: usize, rules: Rules) -> Result<()> {
        let (count, rules) = (self.count(), rules.name());
        if !(2..=most).contains(&count) {
            refuse!(
                Invalid,
                "{game} takes 2 to {most} players under the {rules} rules, not {count}"
            );
        }
        self.check_names()
    }

    /// Refuses a name that is there twice.
    pub fn check_names(&self) -> Result<()> {
        let mut seen = HashSet::new();
        if let Self::Named(names) = self
            && let Some(name) = names.iter().find(|&name| !seen.insert(name))
        {
            refuse!(
                Invalid,
                "two players are called {}: each needs a name of their own",
                quoted(name)
            );
        }
        Ok(())
    }
}
