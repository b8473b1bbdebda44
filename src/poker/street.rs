//! How far a board has been dealt.

/// A round of a game with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Street {
    Preflop,
    Flop,
    Turn,
    River,
}

impl Street {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];

    /// `flop`.
    pub const fn name(self) -> &'static str {
        ["preflop", "flop", "turn", "river"][self as usize]
    }

    /// How many cards the board has by then.
    pub const fn board_size(self) -> usize {
        [0, 3, 4, 5][self as usize]
    }

    /// The one after it.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}
