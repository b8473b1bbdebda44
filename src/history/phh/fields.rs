//! The fields of one hand, by their types.

use super::document::{Document, Value};
use crate::error::{Error, Result, refuse};
use crate::history::money::{CENTS, Money};

/// As `collect`, but in one allocation.
#[inline]
pub fn gathered<T>(items: impl ExactSizeIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Vec::with_capacity(items.len());
    for item in items {
        all.push(item?);
    }
    Ok(all)
}

/// A number as a hand has it.
#[derive(Clone, Copy)]
pub struct Number {
    /// `None` is `inf`.
    pub money: Option<Money>,
    /// Those that it asks of the hand. A hand with a float in it is split to the cent.
    pub decimals: u8,
}

impl Number {
    #[inline]
    pub fn read(text: &str) -> Result<Option<Self>> {
        match text.parse() {
            Ok(units) => Ok(Some(Self { money: Some(Money { units, decimals: 0 }), decimals: 0 })),
            Err(_) => Self::read_fraction(text),
        }
    }

    fn read_fraction(text: &str) -> Result<Option<Self>> {
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
        let money = match digits.trim_start_matches('+') {
            "inf" if sign > 0 => return Ok(Some(Self { money: None, decimals: 0 })),
            digits if !digits.contains(['e', 'E']) => Money::read(digits)?,
            digits => Money::read(&digits.parse().unwrap_or(f64::NAN).to_string())?,
        };
        let least = if text.contains('.') { CENTS } else { 0 };
        Ok(money.map(|Money { units, decimals }| Self {
            money: Some(Money { units: sign * units, decimals }),
            decimals: if decimals > 0 { decimals.max(CENTS) } else { least },
        }))
    }
}

pub struct Fields<'t>(Document<'t>);

fn unfit(name: &str, what: &str) -> Error {
    Error::Parse(format!("its {name} must be {what}"))
}

pub fn required<T>(name: &str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Error::Parse(format!("it has no {name}, so it is cut off or incomplete")))
}

#[inline]
fn number(value: &Value) -> Result<Option<Number>> {
    match value {
        Value::Integer(digits) | Value::Float(digits) => Number::read(digits),
        _ => Ok(None),
    }
}

#[inline]
fn text<'v>(value: &'v Value) -> Result<Option<&'v str>> {
    Ok(if let Value::Text(text) = value { Some(text) } else { None })
}

impl<'t> Fields<'t> {
    pub fn read(text: &'t str) -> Result<Self> {
        Document::read(text).map(Self)
    }

    #[inline]
    fn typed<'s, T>(
        &'s self,
        name: &str,
        what: &str,
        read: impl FnOnce(&'s Value<'t>) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        self.0.get(name).map(|value| read(value)?.ok_or_else(|| unfit(name, what))).transpose()
    }

    fn list<'s, T>(
        &'s self,
        name: &str,
        what: &str,
        read: impl Fn(&'s Value<'t>) -> Result<Option<T>>,
    ) -> Result<Option<Vec<T>>> {
        self.typed(name, what, |value| {
            let Some(items) = self.0.items(value) else { return Ok(None) };
            gathered(items.iter().map(|item| read(item)?.ok_or_else(|| unfit(name, what))))
                .map(Some)
        })
    }

    pub fn text(&self, name: &str) -> Result<Option<&str>> {
        self.typed(name, "text", text)
    }

    pub fn texts(&self, name: &str) -> Result<Option<Vec<&str>>> {
        self.list(name, "a list of texts", text)
    }

    /// Text, or a number as it is written.
    pub fn label(&self, name: &str) -> Result<Option<&str>> {
        self.typed(name, "text or a whole number", |value| match value {
            Value::Integer(digits) => Ok(Some(&**digits)),
            _ => text(value),
        })
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        let read = |value: &Value| Ok(if let Value::Flag(it) = *value { Some(it) } else { None });
        Ok(self.typed(name, "true or false", read)?.unwrap_or(false))
    }

    pub fn count(&self, name: &str) -> Result<Option<u32>> {
        self.typed(name, "a whole number", |value| {
            Ok(if let Value::Integer(digits) = value { digits.parse().ok() } else { None })
        })
    }

    /// The hour, minute and second.
    pub fn clock(&self, name: &str) -> Result<Option<[u32; 3]>> {
        self.typed(name, "a time of day", |value| {
            Ok(if let Value::Clock(clock) = value { Some(clock.map(u32::from)) } else { None })
        })
    }

    pub fn number(&self, name: &str) -> Result<Option<Number>> {
        self.typed(name, "a number", number)
    }

    /// A number for each of so many `players`, if that is known.
    pub fn numbers(&self, name: &str, players: Option<usize>) -> Result<Option<Vec<Number>>> {
        let numbers = self.list(name, "a list of numbers", number)?;
        if let (Some(numbers), Some(players)) = (&numbers, players)
            && numbers.len() != players
        {
            refuse!(Parse, "its {name} has {} numbers, for {players} players", numbers.len());
        }
        Ok(numbers)
    }
}
