//! The core of pokercrush: five-card draw, Texas Hold'em and Number Crush.
//!
//! Every rule lives here. The `python` feature adds the binding; nothing else knows of Python.
//! The crate is not published, and its interface may change: the Python package is the product.
//!
//! These types have examples, and are the places to start reading.
//!
//! | topic | types |
//! |---|---|
//! | cards and hands | [`cards::Cards`], [`cards::Deck`], [`poker::Hand`], [`eval::Evaluator`] |
//! | the three games | [`poker::FiveCardDraw`], [`poker::Holdem`], [`crush::Game`] |
//! | betting | [`table`], [`history`] |
//! | analysis | [`odds::Range`], [`odds::Question`], [`equilibrium::Spot`], [`crush::Solution`] |

pub mod cards;
pub mod classroom;
pub mod crush;
pub mod equilibrium;
pub mod error;
pub mod eval;
pub mod files;
pub mod history;
pub mod language;
pub mod odds;
pub mod parallel;
pub mod poker;
pub mod rng;
pub mod saving;
pub mod sim;
pub mod simd;
pub mod table;
pub mod tournament;

#[cfg(feature = "python")]
mod python;
