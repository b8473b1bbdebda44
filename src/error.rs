//! The one error type. Each variant is one Python exception.

use crate::language::Message;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Text that cannot be read.
    #[error("{0}")]
    Parse(String),
    /// A card that is used twice.
    #[error("{0}")]
    DuplicateCard(String),
    /// A move that the game does not allow now.
    #[error("{0}")]
    IllegalMove(String),
    /// Such a move, of a kind that a player can try: its reason can be said in any language.
    #[error("{0}")]
    Declined(Box<Message>),
    /// A request past a documented limit.
    #[error("{0}")]
    Limit(String),
    /// Any other value that makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// The job's watcher asked it to stop.
    #[error("the call was cancelled")]
    Cancelled,
}

/// A result with the crate's error.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The same error, with the place where it arose in front: `row 3: ...`.
    #[must_use]
    pub fn at(mut self, place: impl std::fmt::Display) -> Self {
        match &mut self {
            Self::Parse(message)
            | Self::DuplicateCard(message)
            | Self::IllegalMove(message)
            | Self::Limit(message)
            | Self::Invalid(message) => *message = format!("{place}: {message}"),
            Self::Declined(reason) => return Self::IllegalMove(format!("{place}: {reason}")),
            Self::Cancelled => {}
        }
        self
    }
}

/// Returns early with an [`Error`] variant and a formatted message.
macro_rules! refuse {
    ($variant:ident, $($message:tt)+) => {
        return Err($crate::error::Error::$variant(format!($($message)+)).into())
    };
}
pub(crate) use refuse;

/// Returns early with [`Error::Declined`], and a message's key and arguments.
macro_rules! decline {
    ($($message:tt)+) => {
        return Err($crate::error::Error::from($crate::language::message!($($message)+)).into())
    };
}
pub(crate) use decline;

impl From<Message> for Error {
    #[cold]
    fn from(reason: Message) -> Self {
        Self::Declined(Box::new(reason))
    }
}

/// The longest text that any parser reads, in bytes.
pub const MAX_TEXT: usize = 64 * 1024;

/// Refuses text past [`MAX_TEXT`]. `what` names it, as in "card text".
pub fn check_text_length(text: &str, what: &str) -> Result<()> {
    if text.len() > MAX_TEXT {
        refuse!(Limit, "{what} is limited to 64 KiB, and this has {} bytes", text.len());
    }
    Ok(())
}

/// A piece of the user's text, fit for a one-line message: quoted, short, nothing invisible.
pub fn quoted(piece: &str) -> String {
    const SHOWN: usize = 40;
    let mut out = String::from("'");
    for letter in piece.chars().take(SHOWN) {
        match letter {
            '\'' | '"' | '\\' => out.push(letter),
            _ => out.extend(letter.escape_debug()),
        }
    }
    if piece.chars().nth(SHOWN).is_some() {
        out.push_str("...");
    }
    out + "'"
}

/// A user's text with its control characters spelled out as Python does, so that a terminal obeys
/// none. The marks that break a line or reverse the direction of writing count among them.
pub fn harmless(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\t' | '\n' | '\r' => out.extend(letter.escape_default()),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                out += &format!("\\u{:04x}", u32::from(letter));
            }
            _ if letter.is_control() => out += &format!("\\x{:02x}", u32::from(letter)),
            _ => out.push(letter),
        }
    }
    out
}
