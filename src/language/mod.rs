//! What the product says, in each language: keyed messages from the catalogues in `languages/`.

mod catalogue;
mod message;
mod template;

pub use catalogue::Language;
pub(crate) use message::message;
pub use message::{Message, Value};
pub use template::{PerLanguage, Template};
