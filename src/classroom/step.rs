//! The exercises, and their steps.

use crate::error::{Result, quoted, refuse};

/// One of the three exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Exercise {
    Draw,
    Holdem,
    Crush,
}

/// A part of an exercise that is checked on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Step {
    Card,
    Lower,
    Hand,
    Extract,
    Duel,
    Category,
    Winners,
    Swap,
    Column,
    Row,
    RemoveColumn,
    RemoveRow,
    Turn,
}

impl Exercise {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Draw, Self::Holdem, Self::Crush];

    /// `holdem`.
    pub fn name(self) -> &'static str {
        ["draw", "holdem", "crush"][self as usize]
    }

    /// The exercise of this name, in any case.
    pub fn from_name(name: &str) -> Result<Self> {
        named("exercise", name, &Self::ALL, Self::name)
    }

    /// Its steps, in the order in which they are written.
    pub fn steps(self) -> &'static [Step] {
        use Step::*;
        match self {
            Self::Draw => &[Card, Lower, Hand, Extract, Duel],
            Self::Holdem => &[Category, Winners],
            Self::Crush => &[Swap, Column, Row, RemoveColumn, RemoveRow, Turn],
        }
    }

    /// The steps with these `names`, in order, or else all that the exercise sets.
    pub fn chosen(self, names: Option<&[String]>) -> Result<Vec<Step>> {
        let all = self.steps().iter().copied();
        let Some(names) = names else {
            // The draw exercise stops before it compares two hands.
            return Ok(all.filter(|&step| step != Step::Duel).collect());
        };
        if names.is_empty() {
            refuse!(Invalid, "steps must name at least one step");
        }
        let kind = format!("step of {}", self.name());
        let wanted = names.iter().map(|name| named(&kind, name, self.steps(), Step::name));
        let wanted = wanted.collect::<Result<Vec<_>>>()?;
        Ok(all.filter(|step| wanted.contains(step)).collect())
    }
}

impl Step {
    /// The first word of its requests.
    pub fn name(self) -> &'static str {
        [
            "card",
            "lower",
            "hand",
            "extract",
            "duel",
            "category",
            "winners",
            "swap",
            "column",
            "row",
            "remove_column",
            "remove_row",
            "turn",
        ][self as usize]
    }
}

fn named<T: Copy>(kind: &str, name: &str, all: &[T], name_of: fn(T) -> &'static str) -> Result<T> {
    let all = all.iter().copied();
    let Some(found) = all.clone().find(|&it| name_of(it).eq_ignore_ascii_case(name.trim())) else {
        let known = all.map(name_of).collect::<Vec<_>>().join(", ");
        refuse!(Parse, "there is no {kind} called {}: use one of {known}", quoted(name));
    };
    Ok(found)
}
