//! Checking a student's program: the cases of each step, the right answers, and hints.
//!
//! Nothing here starts a process. A [`Step`] gives [`Request`]s, and [`mark`] reads the answers.

mod cases;
mod deal;
mod judge;
mod marks;
mod request;
mod step;

pub use cases::{MAX_CASES, cases};
pub use deal::deal_hand;
pub use judge::{expected, folded};
pub use marks::{Failure, Marks, mark};
pub use request::Request;
pub use step::{Exercise, Step};
