//! Many games with built-in strategies.
