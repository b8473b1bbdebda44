//! `Spot`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::args;
use super::solved::PyEquilibrium;
use crate::cards::Cards;
use crate::equilibrium::{Goal, Size, Sizes, Spot, Terms};
use crate::eval::Rules;
use crate::odds::Range;
use crate::python::args::{Int, Number};
use crate::python::cards::Reader;
use crate::python::errors::at;
use crate::python::long_call::LongCall;
use crate::python::odds::PyRange;
use crate::python::stored::reduce;
use crate::python::table::Amount;
use crate::python::text::{hash_of, rules_argument};
use crate::table::Chips;

const USUAL_BET: Size = Size::Share(0.67);
const USUAL_RAISE: Size = Size::AllIn;

/// No-limit Hold'em for two ranges, from a flop, a turn or a river to the showdown.
///
/// The first range acts first on each street, and `stack` is what each has behind. A size in `bets`
/// or `raises` is "all-in", or a share of the pot after calling. Either may also map "flop", "turn"
/// and "river" to sizes; a street that it leaves out keeps the default. By default a bet is 0.67
/// of the pot, and a raise is all in.
#[pyclass(frozen, eq, name = "Spot", module = "pokercrush")]
#[derive(PartialEq)]
pub struct PySpot(pub Spot);

impl PySpot {
    fn by_street<'py>(
        &self,
        py: Python<'py>,
        sizes: &Sizes,
        collect: impl Fn(Vec<Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for &street in self.0.streets() {
            let objects = sizes.on(street).iter().map(|size| match size {
                Size::Share(share) => share.into_bound_py_any(py),
                Size::AllIn => "all-in".into_bound_py_any(py),
            });
            dict.set_item(street.name(), collect(objects.collect::<PyResult<_>>()?)?)?;
        }
        Ok(dict)
    }

    fn as_tuples<'py>(&self, py: Python<'py>, sizes: &Sizes) -> PyResult<Bound<'py, PyDict>> {
        self.by_street(py, sizes, |sizes| PyTuple::new(py, sizes).map(Bound::into_any))
    }

    fn as_lists<'py>(&self, py: Python<'py>, sizes: &Sizes) -> PyResult<Bound<'py, PyDict>> {
        self.by_street(py, sizes, |sizes| sizes.into_bound_py_any(py))
    }

    /// `bets=` or `raises=` in a `repr`, left out where it is the default.
    fn sizes_argument(&self, py: Python, name: &str, of: &Sizes, usual: Size) -> PyResult<String> {
        let (streets, lists) = (self.0.streets(), self.as_lists(py, of)?);
        let is_everywhere = |sizes: &[Size]| streets.iter().all(|&street| of.on(street) == sizes);
        Ok(match (is_everywhere(&[usual]), is_everywhere(of.on(streets[0]))) {
            (true, _) => String::new(),
            (_, true) => format!(", {name}={}", lists.values().get_item(0)?.repr()?),
            _ => format!(", {name}={}", lists.repr()?),
        })
    }

    fn range_texts(&self) -> [String; 2] {
        self.0.terms().ranges.each_ref().map(Range::to_string)
    }
}

#[pymethods]
impl PySpot {
    #[new]
    #[pyo3(
        signature = (board, ranges, *, pot, stack, bets = None, raises = None, rules = None),
        text_signature = "(board, ranges, *, pot, stack, bets=[0.67], raises=['all-in'], \
            rules=None)"
    )]
    fn new(
        board: &Bound<'_, PyAny>,
        ranges: &Bound<'_, PyAny>,
        pot: Amount,
        stack: Amount,
        bets: Option<&Bound<'_, PyAny>>,
        raises: Option<&Bound<'_, PyAny>>,
        rules: Option<Rules>,
    ) -> PyResult<Self> {
        let (py, mut reader) = (board.py(), Reader::new(rules));
        let board = reader.cards(board).map_err(|error| at(py, error, "board"))?;
        let rules = reader.rules();
        Spot::check_rules(rules)?;
        let ranges = args::ranges(ranges, rules)?;
        let bets = args::sizes(bets, USUAL_BET).map_err(|error| at(py, error, "bets"))?;
        let raises = args::sizes(raises, USUAL_RAISE).map_err(|error| at(py, error, "raises"))?;
        let terms = Terms { board, ranges, pot: pot.0, stack: stack.0, bets, raises, rules };
        Ok(Self(py.detach(|| Spot::new(terms))?))
    }

    /// The board at the start.
    #[getter]
    fn board(&self) -> Cards {
        self.0.terms().board
    }

    /// Both ranges, as they were given.
    #[getter]
    fn ranges(&self) -> (PyRange, PyRange) {
        self.0.terms().ranges.clone().map(PyRange).into()
    }

    /// The chips in the middle at the start.
    #[getter]
    fn pot(&self) -> Chips {
        self.0.terms().pot
    }

    /// What each player has behind.
    #[getter]
    fn stack(&self) -> Chips {
        self.0.terms().stack
    }

    /// The sizes of bets, for each street that is played.
    #[getter]
    fn bets<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.as_tuples(py, &self.0.terms().bets)
    }

    /// The sizes of raises, for each street that is played.
    #[getter]
    fn raises<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.as_tuples(py, &self.0.terms().raises)
    }

    /// The `Rules` of the showdown.
    #[getter]
    fn rules(&self) -> Rules {
        self.0.terms().rules
    }

    /// The number of decisions in the betting tree, with run-outs not multiplied.
    #[getter]
    fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// The bytes that solving takes, on one thread and with no lock.
    #[getter]
    fn memory(&self) -> u128 {
        self.0.memory()
    }

    /// The `Equilibrium`, to an exploitability of `target`, as a share of the pot.
    ///
    /// `lock` maps a path to a fixed strategy there, from actions to ranges. A holding's weight is
    /// its chance to take that action, and what is left of it is solved for, among the actions that
    /// are not named. The result is the same on any number of threads.
    #[pyo3(
        signature = (
            target = Number(0.005), *, max_iterations = Int(10_000), lock = None, threads = None,
            progress = None
        ),
        text_signature = "($self, target=0.005, *, max_iterations=10000, lock=None, threads=None, \
            progress=None)"
    )]
    fn solve(
        &self,
        py: Python<'_>,
        target: Number,
        max_iterations: Int,
        lock: Option<&Bound<'_, PyAny>>,
        threads: Option<Int>,
        progress: Option<bool>,
    ) -> PyResult<PyEquilibrium> {
        let max_iterations = max_iterations.at_least(1, "max_iterations")? as u64;
        let goal = Goal { target: target.0, max_iterations };
        goal.check()?;
        let call = LongCall::new("solving", threads, progress)?;
        let locks = lock.map_or(Ok(Vec::new()), |lock| args::locks(lock, self.rules()))?;
        let needed = self.0.memory_with(&locks);
        let room = py.import("pokercrush._memory")?.call_method1("room_for", (needed,))?;
        self.0.check_room(needed, room.extract()?)?;
        call.run(py, |job| self.0.solve(job, goal, &locks)).map(PyEquilibrium)
    }

    /// The spot as plain values, fit for JSON.
    pub fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (dict, terms) = (PyDict::new(py), self.0.terms());
        dict.set_item("board", terms.board.to_string())?;
        dict.set_item("ranges", self.range_texts())?;
        dict.set_item("pot", terms.pot)?;
        dict.set_item("stack", terms.stack)?;
        dict.set_item("bets", self.as_lists(py, &terms.bets)?)?;
        dict.set_item("raises", self.as_lists(py, &terms.raises)?)?;
        dict.set_item("rules", terms.rules.name())?;
        dict.set_item("nodes", self.nodes())?;
        dict.set_item("memory", self.memory())?;
        Ok(dict)
    }

    pub fn __hash__(&self) -> u64 {
        hash_of((self.board(), self.range_texts(), self.pot(), self.stack(), self.nodes()))
    }

    pub fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let Terms { board, pot, stack, bets, raises, rules, .. } = self.0.terms();
        let [first, second] = self.range_texts();
        Ok(format!(
            "Spot('{board}', ['{first}', '{second}'], pot={pot}, stack={stack}{}{}{})",
            self.sizes_argument(py, "bets", bets, USUAL_BET)?,
            self.sizes_argument(py, "raises", raises, USUAL_RAISE)?,
            rules_argument(*rules)
        ))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Terms { board, pot, stack, bets, raises, rules, .. } = self.0.terms();
        let (bets, raises) = (self.as_lists(py, bets)?, self.as_lists(py, raises)?);
        let ranges = self.range_texts();
        reduce(py, "Spot", (board.to_string(), ranges, pot, stack, bets, raises, rules.name()))
    }

    #[staticmethod]
    fn _from_state(
        board: &Bound<'_, PyAny>,
        ranges: &Bound<'_, PyAny>,
        pot: Amount,
        stack: Amount,
        bets: &Bound<'_, PyAny>,
        raises: &Bound<'_, PyAny>,
        rules: Rules,
    ) -> PyResult<Self> {
        Self::new(board, ranges, pot, stack, Some(bets), Some(raises), Some(rules))
    }
}
