//! Tournaments: what chips are worth in prizes, and when to move all in.
