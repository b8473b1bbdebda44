//! Equilibria of two ranges after the flop, by discounted counterfactual regret minimisation.
//!
//! A [`Spot`] is laid out as a `Game`: one `Layer` of betting for each street, and one `Board` for
//! each run-out that suits can tell apart. A `Pass` walks it for one player, and `solve` repeats
//! that. A [`Node`] is read from the [`Equilibrium`] by its path.

mod arena;
mod betting;
mod board;
mod census;
mod decisions;
mod game;
mod layer;
mod lock;
mod node;
mod pass;
mod path;
mod solve;
mod spot;
mod stored;
mod street;
mod terminals;
#[cfg(test)]
mod tests;

pub use betting::{Size, Sizes};
pub use lock::Lock;
pub use node::{Node, Row};
pub use path::{Outlook, Step};
pub use solve::{Equilibrium, Figures, Goal};
pub use spot::{Spot, Terms};
