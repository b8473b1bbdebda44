//! Who sits at a table.

use std::collections::HashSet;

use crate::cards::Language;
use crate::error::{Result, harmless, quoted, refuse};
use crate::eval::Rules;

/// The players, by seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Players {
    /// So many, known by their numbers from 1.
    Numbered(usize),
    /// With names of their own.
    Named(Vec<String>),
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
        match (self, language) {
            (Self::Named(names), _) => harmless(&names[seat]),
            (_, Language::English) => format!("Player {}", seat + 1),
            (_, Language::French) => format!("Joueur {}", seat + 1),
        }
    }

    /// The names of all seats, as they were given, or else in English.
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::Named(names) => names.clone(),
            Self::Numbered(count) => {
                (0..*count).map(|seat| self.name(seat, Language::English)).collect()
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
