//! The attributes that `Table` and `View` share.

/// The `#[pymethods]` of `$class`: its `$own`, and the attributes of the state that its
/// `fn state(&self, read: impl FnOnce(&State) -> R) -> R` lends. The lock of a table is held during
/// `read`, so each copies out what it needs before it makes a Python object.
macro_rules! methods_with_state {
    (impl $class:ident { $($own:tt)* }) => {
        #[pymethods]
        impl $class {
            $($own)*

            /// The name of the game, such as "holdem".
            #[getter]
            fn variant(&self) -> &'static str {
                self.state(|state| state.setup().variant().name())
            }

            /// How much may be bet: "no", "pot" or "fixed".
            #[getter]
            fn limit(&self) -> &'static str {
                self.state(|state| state.setup().limit().name())
            }

            /// The `Rules` by which hands are ranked.
            #[getter]
            fn rules(&self) -> crate::eval::Rules {
                self.state(|state| state.setup().rules())
            }

            /// The big blind or, in a game without blinds, the small bet.
            #[getter]
            fn big_blind(&self) -> Chips {
                self.state(|state| state.setup().big_blind())
            }

            /// The names, by seat: "Player 1" and so on where none were given.
            #[getter]
            fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.state(|state| state.setup().players().names()))
            }

            /// The seat to act, or `None` once the hand is over.
            #[getter]
            fn turn(&self) -> Option<usize> {
                self.state(|state| state.turn())
            }

            /// Whether the hand is over, and its pots are paid.
            #[getter]
            fn is_over(&self) -> bool {
                self.state(|state| state.is_over())
            }

            /// The `Street` that the hand has reached.
            #[getter]
            fn street(&self) -> crate::table::Street {
                self.state(|state| state.street())
            }

            /// The seat of the button.
            #[getter]
            fn button(&self) -> usize {
                self.state(|state| state.setup().button())
            }

            /// Each seat's chips behind. At the end they include its winnings.
            #[getter]
            fn stacks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.state(|state| state.betting().stacks().to_vec()))
            }

            /// Each seat's bet in this round.
            #[getter]
            fn bets<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.state(|state| state.betting().bets().to_vec()))
            }

            /// All the chips that are in, this round's bets too. It is 0 once they are paid out.
            #[getter]
            fn pot(&self) -> Chips {
                self.state(|state| state.betting().pot())
            }

            /// The seats that have not folded.
            #[getter]
            fn live<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.state(|state| state.live()).iter().collect::<Vec<_>>())
            }

            /// The `Cards` that all share.
            #[getter]
            fn board(&self) -> Cards {
                self.state(|state| state.board()).into()
            }

            /// What the seat to act may do.
            #[getter]
            fn options(&self) -> super::values::PyOptions {
                super::values::PyOptions(self.state(|state| state.options()))
            }

            /// The allowed total nearest to a raise by this `share` of the pot, if there is one.
            fn _pot_raise(&self, share: f64) -> Option<Chips> {
                self.state(|state| state.pot_raise(share))
            }

            /// Each action as its seat, street, kind (which may be "bring-in"), the seat's total or
            /// the count of its discards, the chips that it took, and whether they were the last.
            #[getter]
            fn _log(&self) -> Vec<super::action::Line> {
                self.state(|state| state.log().iter().map(super::action::line).collect())
            }

            /// Each seat with the ante and the blind that it posted, from the small blind on.
            #[getter]
            fn _forced(&self) -> Vec<(usize, Chips, Chips)> {
                self.state(|it| it.setup().forced().map(|it| (it.seat, it.ante, it.blind)).collect())
            }

            /// The seat whose bet nobody called, and the chips that went back.
            #[getter]
            fn _returned(&self) -> Option<(usize, Chips)> {
                self.state(|state| state.betting().returned())
            }

            /// Whether a raise would be the round's first bet.
            #[getter]
            fn _is_unopened(&self) -> bool {
                self.state(|state| state.betting().is_unopened())
            }

            /// What the seat to act may do, as a message.
            #[getter]
            fn _allowed(&self) -> crate::language::Message {
                self.state(|state| state.allowed())
            }
        }
    };
}
pub(super) use methods_with_state;
