//! Tournaments: what chips are worth in prizes, and when to move all in.

mod icm;
mod matchups;
mod push_fold;
mod saddle;
mod simplex;

pub use icm::icm;
pub use push_fold::PushFold;
