//! The TOML of one hand, as a flat list of fields. The `toml` crate says what is valid, and a
//! shortcut reads the plain layout that programs write several times as fast.

use std::borrow::Cow;
use std::ops::Range;

use toml::de::{DeTable, DeValue};

use crate::error::{Result, harmless, quoted, refuse};

/// The shortcut looks for a repeated field among no more.
const MOST_PLAIN_FIELDS: usize = 64;

#[derive(Debug, PartialEq)]
pub enum Value<'t> {
    Text(Cow<'t, str>),
    /// In decimal digits.
    Integer(Cow<'t, str>),
    Float(Cow<'t, str>),
    Flag(bool),
    /// The hour, minute and second.
    Clock([u8; 3]),
    /// The places of its items in the document.
    List(Range<usize>),
    Other,
}

#[derive(Debug, Default)]
pub struct Document<'t> {
    fields: Vec<(Cow<'t, str>, Value<'t>)>,
    items: Vec<Value<'t>>,
}

fn single(value: &DeValue) -> Value<'static> {
    match value {
        DeValue::String(text) => Value::Text(text.to_string().into()),
        DeValue::Integer(whole) if whole.radix() == 10 => {
            Value::Integer(whole.as_str().to_owned().into())
        }
        DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
            .map_or(Value::Other, |whole| Value::Integer(whole.to_string().into())),
        DeValue::Float(float) => Value::Float(float.as_str().to_owned().into()),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(moment) => moment
            .time
            .map_or(Value::Other, |it| Value::Clock([it.hour, it.minute, it.second.unwrap_or(0)])),
        _ => Value::Other,
    }
}

/// The text that the shortcut has yet to read. It gives up at anything unusual.
struct Plain<'t>(&'t str);

impl<'t> Plain<'t> {
    #[inline]
    fn take(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<&'t str> {
        let end = self.0.bytes().position(|byte| !is_wanted(byte)).unwrap_or(self.0.len());
        let taken;
        (taken, self.0) = self.0.split_at_checked(end)?;
        Some(taken)
    }

    #[inline]
    fn eat(&mut self, mark: char) -> Option<()> {
        self.0 = self.0.strip_prefix(mark)?;
        Some(())
    }

    /// Passes over spaces, line breaks and comments.
    #[inline]
    fn skip(&mut self) -> Option<()> {
        self.take(|byte| byte == b' ' || byte == b'\n')?;
        while self.eat('#').is_some() {
            self.take(|byte| !byte.is_ascii_control())?;
            self.eat('\n')?;
            self.take(|byte| byte == b' ' || byte == b'\n')?;
        }
        Some(())
    }

    #[inline]
    fn single(&mut self) -> Option<Value<'t>> {
        let start = self.0;
        match *start.as_bytes().first()? {
            quote @ (b'\'' | b'"') => {
                self.eat(quote.into())?;
                let text = self.take(|it| it != quote && it != b'\\' && !it.is_ascii_control())?;
                self.eat(quote.into()).map(|()| Value::Text(text.into()))
            }
            b'0'..=b'9' => {
                let whole = self.take(|byte| byte.is_ascii_digit())?;
                if self.0.starts_with(':') {
                    return self.clock(whole);
                } else if whole.len() > 1 && whole.starts_with('0') {
                    return None;
                } else if self.eat('.').is_none() {
                    return Some(Value::Integer(whole.into()));
                }
                let decimals =
                    self.take(|byte| byte.is_ascii_digit()).filter(|it| !it.is_empty())?;
                Some(Value::Float(start[..whole.len() + 1 + decimals.len()].into()))
            }
            _ => match self.take(|byte| byte.is_ascii_lowercase())? {
                "inf" => Some(Value::Float("inf".into())),
                word => word.parse().ok().map(Value::Flag),
            },
        }
    }

    fn clock(&mut self, hour: &str) -> Option<Value<'t>> {
        let below =
            |digits: &str, end| digits.parse().ok().filter(|&it| digits.len() == 2 && it < end);
        let mut next =
            || below(self.eat(':').and_then(|()| self.take(|it| it.is_ascii_digit()))?, 60);
        Some(Value::Clock([below(hour, 24)?, next()?, next()?]))
    }

    fn value(&mut self, items: &mut Vec<Value<'t>>) -> Option<Value<'t>> {
        if self.eat('[').is_none() {
            return self.single();
        }
        let start = items.len();
        while self.skip().and_then(|()| self.eat(']')).is_none() {
            items.push(self.single()?);
            self.skip()?;
            if self.eat(',').is_none() {
                self.eat(']')?;
                break;
            }
        }
        Some(Value::List(start..items.len()))
    }
}

impl<'t> Document<'t> {
    pub fn read(text: &'t str) -> Result<Self> {
        let Some(plain) = Self::plain(text) else { return Self::in_any_layout(text) };
        debug_assert!(Self::in_any_layout(text).is_ok_and(|whole| whole.is_like(&plain)), "{text}");
        Ok(plain)
    }

    fn plain(text: &'t str) -> Option<Self> {
        let mut this = Self { fields: Vec::with_capacity(20), items: Vec::with_capacity(80) };
        let mut rest = Plain(text);
        while rest.skip().map(|()| !rest.0.is_empty())? {
            let name = rest.take(|byte| byte.is_ascii_alphanumeric() || byte == b'_')?;
            rest.take(|byte| byte == b' ').and_then(|_| rest.eat('='))?;
            let value = rest.take(|byte| byte == b' ').and_then(|_| rest.value(&mut this.items))?;
            rest.take(|byte| byte == b' ').filter(|_| rest.0.starts_with(['\n', '#']))?;
            if name.is_empty() || this.fields.len() == MOST_PLAIN_FIELDS || this.get(name).is_some()
            {
                return None;
            }
            this.fields.push((name.into(), value));
        }
        Some(this)
    }

    fn in_any_layout(text: &str) -> Result<Self> {
        let table = match DeTable::parse(text) {
            Ok(table) => table.into_inner(),
            Err(error) => {
                let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or("");
                let line = text[before.trim_end().rfind('\n').unwrap_or(0)..].trim_start();
                let (cause, line) = (harmless(error.message()), line.lines().next().unwrap_or(""));
                refuse!(Parse, "it is cut off, or is not valid TOML: {cause}, at {}", quoted(line))
            }
        };
        let mut this = Self::default();
        for (name, value) in table.iter().map(|(name, value)| (name.get_ref(), value.get_ref())) {
            let start = this.items.len();
            let value = match value.as_array() {
                Some(items) => {
                    this.items.extend(items.iter().map(|item| single(item.get_ref())));
                    Value::List(start..this.items.len())
                }
                None => single(value),
            };
            this.fields.push((name.to_string().into(), value));
        }
        Ok(this)
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_shared = |(name, own): &(Cow<str>, Value)| {
            let same = |it| self.items(own).map_or(own == it, |all| Some(all) == other.items(it));
            other.get(name).is_some_and(same)
        };
        self.fields.len() == other.fields.len() && self.fields.iter().all(is_shared)
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<&Value<'t>> {
        self.fields.iter().find(|field| field.0 == name).map(|field| &field.1)
    }

    /// The items of `value`, if it is a list.
    pub fn items(&self, value: &Value) -> Option<&[Value<'t>]> {
        if let Value::List(places) = value { self.items.get(places.clone()) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Document;

    const PLAIN: &str =
        "# a\na = 'x' # b\n_b = [ 1, 0.50, # c\ninf, \"é\",\n]\nc=09:30:00\nd = true\n";
    const MARKS: [&str; 20] = [
        "", "\n", " ", "\t", "\u{7f}", "'", "\"", "\\", "[", "]", ",", "#", "=", ".", ":", "0",
        "7", "_", "a", "e",
    ];

    #[test]
    fn the_shortcut_takes_the_plain_layout() {
        assert_eq!(
            Document::plain(PLAIN).map(|it| (it.fields.len(), it.items.len())),
            Some((4, 4))
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn the_shortcut_reads_what_the_crate_does(
            edits in prop::collection::vec((0..PLAIN.len() - 1, 0..MARKS.len(), any::<bool>()), 1..4)
        ) {
            let mut parts: Vec<_> = PLAIN.chars().map(String::from).collect();
            for (place, mark, replaces) in edits {
                parts[place] = format!("{}{}", MARKS[mark], if replaces { "" } else { &parts[place] });
            }
            let text = parts.concat();
            if let Some(plain) = Document::plain(&text) {
                prop_assert!(Document::in_any_layout(&text).is_ok_and(|it| it.is_like(&plain)));
            }
        }
    }
}
