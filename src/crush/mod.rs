//! Number Crush.
