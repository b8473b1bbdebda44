//! A message that is not yet in any language.

use std::borrow::Cow;
use std::fmt;

use super::Language;

/// The key of a message, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub arguments: Vec<(Cow<'static, str>, Value)>,
}

/// An argument of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// The same in every language.
    Text(String),
    /// A number, by which a message may choose its plural.
    Number(i64),
    /// Said in the language of the message around it.
    Message(Message),
}

/// A [`Message`]: `message!("moves", count = 3)`.
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Message {
            key: $key.into(),
            arguments: vec![$((stringify!($name).into(), $value.into())),*],
        }
    };
}
pub(crate) use message;

macro_rules! values {
    ($($kind:ty => $convert:expr,)*) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}

values! {
    Message => Self::Message,
    String => Self::Text,
    &str => |text: &str| Self::Text(text.into()),
    i64 => Self::Number,
    usize => |count| Self::Number(i64::try_from(count).unwrap_or(i64::MAX)),
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Language::ENGLISH.say(self))
    }
}
