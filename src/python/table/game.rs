//! `Table`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::action::logged;
use super::args::{Amount, Bets, Blinds, chips, seat_of};
use super::expected::PyExpectedPayoffs;
use super::state::methods_with_state;
use super::values::PyPot;
use super::view::PyView;
use crate::cards::Cards;
use crate::error::{Error, Result};
use crate::eval::Rules;
use crate::language::Language;
use crate::poker::Players;
use crate::python::args::{Int, Seed, seed_or_fresh};
use crate::python::cards::deck_to_deal;
use crate::python::history::PyHistory;
use crate::python::locked::Locked;
use crate::python::long_call::LongCall;
use crate::python::poker::PyShowdown;
use crate::python::stored;
use crate::table::{
    Action, Amounts, Chips, Few, Limit, Setup, Stacked, State, Table, Terms, Variant,
};

/// A hand of poker with betting. It always waits for a player, or is over.
///
/// `variant` is holdem, short_deck, omaha, omaha_5, omaha_6, omaha_hi_lo, omaha_5_hi_lo, stud,
/// stud_hi_lo, razz, draw, single_draw, triple_draw or badugi; only draw takes other `rules`.
/// `players` is a count or names, and `stacks` one amount or one for each seat. `blinds`, which are
/// 1 and 2 by default, and `antes` if it is a list, go from the seat after the `button`, which starts
/// on the last seat. `limit` is "no", "pot" or "fixed", by default the variant's usual one. Fixed
/// limit has `cap` bets a round, of the small or the big one of `bets`. One `seed` always gives the
/// same deal. A `deck` is copied, and dealt as it lies.
#[pyclass(frozen, name = "Table", module = "pokercrush")]
pub struct PyTable(pub Locked<Table>);

impl From<Table> for PyTable {
    #[inline]
    fn from(table: Table) -> Self {
        Self(Locked::new(table))
    }
}

impl PyTable {
    #[inline]
    fn state<R>(&self, read: impl FnOnce(&State) -> R + Send) -> R {
        self.0.with(|table| read(table))
    }

    fn by_seat<'py>(
        &self,
        py: Python<'py>,
        cards: fn(&Table, usize) -> Few,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let all = |it: &mut Table| (0..it.setup().seats()).map(|seat| cards(it, seat)).collect();
        let all: Vec<Few> = self.0.with(all);
        PyTuple::new(py, all.into_iter().map(Cards::from))
    }
}

fn discard_of(cards: Option<Cards>) -> Result<Action> {
    cards.unwrap_or_default().try_into().map(Action::Discard)
}

methods_with_state! {
impl PyTable {
    #[new]
    #[pyo3(
        signature = (
            variant = Variant::Holdem, players = Players::Numbered(6), *,
            stacks = Amounts::Each(200), blinds = Blinds(vec![1, 2]), antes = Amounts::Each(0),
            limit = None, bets = None, bring_in = Amount(1), cap = Some(Int(4)), button = None,
            rules = None, seed = None, deck = None
        ),
        text_signature = "(variant='holdem', players=6, *, stacks=200, blinds=(1, 2), antes=0, \
            limit=None, bets=None, bring_in=1, cap=4, button=None, rules=None, seed=None, deck=None)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn new(
        variant: Variant,
        players: Players,
        stacks: Amounts,
        blinds: Blinds,
        antes: Amounts,
        limit: Option<Limit>,
        bets: Option<Bets>,
        bring_in: Amount,
        cap: Option<Int>,
        button: Option<Int>,
        rules: Option<Rules>,
        seed: Option<Seed>,
        deck: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (blinds, bets, bring_in) = (blinds.0, bets.map(|bets| bets.0), bring_in.0);
        let (cap, button) = (cap.map(|cap| cap.0), button.map(|button| button.0));
        let setup = Setup::new(Terms {
            variant, players, stacks, blinds, antes, limit, bets, bring_in, cap, button, rules,
        })?;
        if deck.is_none() {
            return Ok(Table::new(setup.into(), seed_or_fresh(seed)?)?.into());
        }
        let deck = deck_to_deal(deck, seed, setup.rules())?;
        let cards = Stacked { deck: *deck.cards(), restocks: Vec::new() };
        Ok(Table::stacked(setup.into(), deck.seed(), cards)?.into())
    }

    /// Each seat's `Cards`, hidden or not, in the order in which they came.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.by_seat(py, Table::hand)
    }

    /// Each seat's cards that were dealt face up.
    #[getter]
    fn _up_cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.by_seat(py, |table, seat| table.up_cards(seat))
    }

    /// Each seat's cards that all may see: those dealt face up, or all of them at a showdown.
    #[getter]
    fn _shown_cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.by_seat(py, Table::shown_cards)
    }

    /// Each `Action` so far, with its `.seat`. Antes and blinds are not among them.
    #[getter]
    fn actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (log, actions) = self.0.with(|table| (table.log().to_vec(), table.actions()));
        logged(py, &log, actions)
    }

    /// The seed of the deal.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.with(|table| table.seed())
    }

    /// The seed, if it alone deals this hand again.
    #[getter]
    fn _replay_seed(&self) -> Option<u64> {
        self.0.with(|table| table.replay_seed())
    }

    /// Give up the hand.
    fn fold(&self) -> Result<()> {
        self.act(Action::Fold)
    }

    /// Pass, when there is nothing to call.
    fn check(&self) -> Result<()> {
        self.act(Action::Check)
    }

    /// Match the bet, or go all in for less. It also checks, and brings in.
    fn call(&self) -> Result<()> {
        self.act(Action::Call)
    }

    /// Bet, raise or complete, to this `total` for the round.
    fn raise_to(&self, total: &Bound<'_, PyAny>) -> PyResult<()> {
        Ok(self.act(Action::Raise(chips(total, Error::IllegalMove)?))?)
    }

    /// Put in the whole stack, if that call or raise is allowed.
    fn all_in(&self) -> Result<()> {
        self.act(Action::AllIn)
    }

    /// In a draw, throw `cards` and draw as many. With none, stand pat.
    #[pyo3(signature = (cards = None))]
    fn discard(&self, cards: Option<Cards>) -> Result<()> {
        self.act(discard_of(cards)?)
    }

    /// Refuse `cards` as `discard` would, and change nothing.
    fn _check_discard(&self, cards: Option<Cards>) -> Result<()> {
        self.0.with(|table| table.check_discard(discard_of(cards)?)).map(drop)
    }

    /// Carry out an `Action`, or its text, for the seat to act.
    ///
    /// What `.options` does not offer raises `IllegalMoveError`, and changes nothing.
    #[inline]
    fn act(&self, action: Action) -> Result<()> {
        self.0.with(|table| table.act(action))
    }

    /// Take back the last action, and all that was dealt after it.
    fn undo(&self) -> Result<()> {
        self.0.with(Table::undo)
    }

    /// What `seat` may see, as a `View`.
    fn view(&self, seat: Int) -> Result<PyView> {
        self.0.with(|table| Ok(PyView(table.view(seat_of(table.setup(), seat)?).owned())))
    }

    /// Each seat's gain, once the hand is over. They sum to 0.
    #[getter]
    fn payoffs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.with(|table| table.payoffs())?)
    }

    /// The main pot, then each side pot. In play they leave out this round's bets.
    #[getter]
    fn pots<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.with(|table| table.pots()).into_iter().map(PyPot::from))
    }

    /// The `Showdown` among the seats of `.live`, in that order, or `None` if there was none.
    #[getter]
    fn showdown(&self) -> Result<Option<PyShowdown>> {
        Ok(self.0.with(|table| table.showdown())?.map(PyShowdown))
    }

    /// Each seat's expected gain if all called what is bet and drew no more, side pots included.
    ///
    /// It knows every hand, so no card that was dealt can come. It is exact, except early in stud.
    fn expected_payoffs(&self, py: Python<'_>) -> PyResult<PyExpectedPayoffs> {
        let table = self.0.snapshot();
        LongCall::quiet().run(py, |job| PyExpectedPayoffs::of(&table, job))
    }

    /// The finished hand as a `History`, whose seats count from the one after the button.
    fn history(&self) -> Result<PyHistory> {
        self.0.with(|table| table.history()).map(PyHistory::from)
    }

    /// A new `Table` for the next hand: the button moves on, and those without chips leave.
    ///
    /// The others keep their names and their order. This table stays as it is.
    fn next_hand(&self) -> Result<Self> {
        self.0.with(|table| table.next_hand()).map(Self::from)
    }

    /// What each name has gained in the hands that are over, those who have left too.
    #[getter]
    fn _totals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let series = self.0.with(|table| table.series());
        pyo3::types::IntoPyDict::into_py_dict(series.players.names().into_iter().zip(series.totals), py)
    }

    /// How many hands are over at this table.
    #[getter]
    fn _hands_played(&self) -> u32 {
        self.0.with(|table| table.series().hands)
    }

    /// The seat that each player had in the first hand.
    #[getter]
    fn _first_seats(&self) -> Vec<usize> {
        self.0.with(|table| table.series().places(table.setup()))
    }

    /// The names of the first hand, by its seats, in a language and fit to show.
    fn _first_names(&self, lang: Language) -> Vec<String> {
        let players = self.0.with(|table| table.series().players);
        (0..players.count()).map(|seat| players.name(seat, lang)).collect()
    }

    /// The whole hand, with its hidden cards and those to come, as a dict that is fit for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::to_dict(py, &self.0.snapshot())
    }

    /// The table that `to_dict()` gave `data` for, in this release or an earlier one.
    ///
    /// It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
    #[classmethod]
    fn from_dict(_class: &Bound<'_, PyType>, data: &Bound<'_, PyAny>) -> PyResult<Self> {
        Self::_from_state(data)
    }

    /// An independent table in the same state, with the same cards to come.
    fn copy(&self) -> Self {
        self.0.snapshot().into()
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __str__(&self) -> String {
        self.0.with(|table| table.text())
    }

    fn __repr__(&self) -> String {
        format!("<Table: {}>", self.state(State::headline))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        stored::reduce(py, "Table", (self.to_dict(py)?,))
    }

    #[staticmethod]
    fn _from_state(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        stored::from_dict::<Table>(data).map(Self::from)
    }
}
}
