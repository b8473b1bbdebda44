//! What decides a player's moves.

use crate::error::{Result, quoted, refuse};

/// A strategy of ours, or a function of the caller's.
pub enum Strategy<B, F> {
    /// One that has a name.
    BuiltIn(B),
    /// A function from what the player may see to a move.
    Custom(F),
}

/// The built-in strategies of one game.
pub trait BuiltIn: Copy + 'static {
    /// The game's name.
    const GAME: &str;
    /// Each with its name, from the weakest.
    const ALL: &[(&str, Self)];

    /// The strategy of this name, in any case.
    fn from_name(name: &str) -> Result<Self> {
        match Self::ALL.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())) {
            Some(&(_, strategy)) => Ok(strategy),
            None => {
                let known: Vec<_> = Self::ALL.iter().map(|&(known, _)| known).collect();
                let (game, name, known) = (Self::GAME, quoted(name), known.join(", "));
                refuse!(Invalid, "{game} has no strategy called {name}: use one of {known}")
            }
        }
    }
}
