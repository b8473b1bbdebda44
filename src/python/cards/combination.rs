//! `Combination` and its subclasses.

use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple, PyType};

use super::hand::{compare, hash};
use crate::cards::{Card, Cards, Rank};
use crate::eval::{Category, Rules};
use crate::language::Language;
use crate::poker::Combination;
use crate::python::args::Text;
use crate::python::cards::{Reader, iterate};
use crate::python::stored::reduce;
use crate::python::text::{formatted, rules_argument};

/// The cards that make a pair, a straight and so on, without kickers.
///
/// `Hand.extract()` returns one of its subclasses. Combinations compare as at the table, so `==` is
/// a tie, and they work in `match`. `format(combination, "fr")` gives the French form.
///
/// Each is built from its parts, or from all its cards in one argument: `Pair("As Ah")`.
#[pyclass(frozen, subclass, name = "Combination", module = "pokercrush")]
pub struct PyCombination(pub Combination);

/// The name of each category's class.
const CLASS_NAMES: [&str; 9] = [
    "HighCard",
    "Pair",
    "TwoPair",
    "ThreeOfAKind",
    "Straight",
    "Flush",
    "FullHouse",
    "FourOfAKind",
    "StraightFlush",
];

/// The call that rebuilds `combination`, without its closing bracket.
fn open_call(combination: &Combination) -> String {
    let (cards, rules) = (combination.cards(), combination.rules());
    let part = |part: Combination| format!("{}{})", open_call(&part), rules_argument(rules));
    let last = format!("'{}'", cards[cards.len() - 1]);
    let arguments = match (combination.first_part(), combination.second_part()) {
        (Some(first), second) => format!("{}, {}", part(first), second.map_or(last, part)),
        _ if combination.category() == Category::Pair => format!("'{}', {last}", cards[0]),
        _ => format!("'{cards}'"),
    };
    format!("{}({arguments}", CLASS_NAMES[combination.category() as usize])
}

impl PyCombination {
    fn standing(&self) -> (Rules, u32) {
        (self.0.rules(), self.0.order())
    }
}

#[pymethods]
impl PyCombination {
    /// Its cards, the most significant first.
    #[getter]
    fn cards(&self) -> Cards {
        *self.0.cards()
    }

    /// The `Rank` of its most significant card: the five in the straight 5-4-3-2-A.
    #[getter]
    fn rank(&self) -> Rank {
        self.0.rank()
    }

    /// Its `Category`.
    #[getter]
    fn category(&self) -> Category {
        self.0.category()
    }

    /// The `Rules` that it is ranked by.
    #[getter]
    fn rules(&self) -> Rules {
        self.0.rules()
    }

    #[getter]
    fn _first(&self) -> Card {
        self.0.cards()[0]
    }

    #[getter]
    fn _last(&self) -> Card {
        self.0.cards()[self.__len__() - 1]
    }

    fn __len__(&self) -> usize {
        self.0.cards().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        iterate(py, self.0.cards())
    }

    fn __contains__(&self, cards: Cards) -> bool {
        self.0.cards().holds(&cards)
    }

    fn __richcmp__(&self, other: &Self, op: CompareOp) -> PyResult<bool> {
        compare(self.standing(), other.standing(), op)
    }

    fn __hash__(&self) -> u64 {
        hash(self.standing())
    }

    fn _name(&self, lang: Language) -> String {
        lang.say(&self.0.name())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("{}{})", open_call(&self.0), rules_argument(self.0.rules()))
    }

    fn __format__(&self, py: Python<'_>, spec: Text) -> PyResult<String> {
        formatted(py, spec, |language| self.0.form(language))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (category, cards) = (self.0.category().name(), self.0.cards().to_string());
        reduce(py, "Combination", (category, cards, self.0.rules().name()))
    }

    #[classmethod]
    fn _from_state(
        _class: &Bound<'_, PyType>,
        category: Category,
        cards: Cards,
        rules: Rules,
    ) -> PyResult<Combination> {
        Ok(Combination::new(category, &cards, rules)?)
    }
}

/// The base of the combinations of five cards: `Straight`, `Flush` and `StraightFlush`.
#[pyclass(frozen, subclass, extends = PyCombination, module = "pokercrush")]
struct FiveCards;

#[pymethods]
impl FiveCards {
    #[classattr]
    fn __match_args__() -> (&'static str,) {
        ("cards",)
    }
}

/// Reads and checks the parts of a combination, or all its cards where the second part is left out.
/// A part that is a combination brings its rules.
fn build(
    category: Category,
    parts: &[(Category, Option<&Bound<'_, PyAny>>)],
    rules: Option<Rules>,
) -> PyResult<Combination> {
    let mut reader = Reader::new(rules);
    let mut read = Vec::new();
    for &(category, part) in parts {
        let Some(part) = part else { continue };
        if let (None, Ok(part)) = (rules, part.cast::<PyCombination>()) {
            reader.adopt(part.get().0.rules())?;
        }
        read.push((category, reader.cards(part)?));
    }
    if read.len() < parts.len() {
        return Ok(Combination::new(category, &read[0].1, reader.rules())?);
    }
    Ok(Combination::from_parts(category, &read, reader.rules())?)
}

macro_rules! combinations {
    ($(
        $(#[$attribute:meta])*
        $class:ident ($first:ident: $first_part:ident $(, $second:ident: $second_part:ident)?) extends $parent:ident $(via $($base:ident)+)?,
        matches $matches:expr,
        parts { $($(#[$getter_doc:meta])* $getter:ident = $which:ident),* }
    )*) => {
        $(
            $(#[$attribute])*
            #[pyclass(frozen, subclass, extends = $parent, module = "pokercrush")]
            struct $class;

            impl $class {
                fn wrap(combination: Combination) -> PyClassInitializer<Self> {
                    PyClassInitializer::from(PyCombination(combination))
                        $($(.add_subclass($base))+)?
                        .add_subclass(Self)
                }
            }

            #[pymethods]
            impl $class {
                #[new]
                #[pyo3(signature = ($first, $($second = None,)? *, rules = None))]
                fn new(
                    $first: &Bound<'_, PyAny>,
                    $($second: Option<&Bound<'_, PyAny>>,)?
                    rules: Option<Rules>,
                ) -> PyResult<PyClassInitializer<Self>> {
                    let first = (Category::$first_part, Some($first));
                    build(Category::$class, &[first, $((Category::$second_part, $second))?], rules)
                        .map(Self::wrap)
                }

                #[classattr]
                fn __match_args__(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
                    PyTuple::new(py, $matches)
                }

                $(
                    $(#[$getter_doc])*
                    #[getter]
                    fn $getter(this: &Bound<'_, Self>) -> Option<Combination> {
                        this.as_super().get().0.$which()
                    }
                )*
            }
        )*

        impl<'py> IntoPyObject<'py> for Combination {
            type Target = PyAny;
            type Output = Bound<'py, PyAny>;
            type Error = PyErr;

            fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
                Ok(match self.category() {
                    $(Category::$class => Bound::new(py, $class::wrap(self))?.into_any(),)*
                })
            }
        }

        pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
            module.add_class::<PyCombination>()?;
            module.add_class::<FiveCards>()?;
            $(module.add_class::<$class>()?;)*
            Ok(())
        }
    };
}

combinations! {
    /// The highest card of a hand that has no other combination: `HighCard("As")`.
    ///
    /// In lowball it holds all the cards that count, and reads like "seven-five low".
    HighCard(card: HighCard) extends PyCombination,
    matches ["_first"],
    parts {}

    /// Two cards of one rank: `Pair("As", "Ah")`.
    Pair(a: HighCard, b: HighCard) extends PyCombination,
    matches ["_first", "_last"],
    parts {}

    /// A pair, and a third card of its rank: `ThreeOfAKind(Pair("As", "Ah"), "Ac")`.
    ThreeOfAKind(pair: Pair, card: HighCard) extends PyCombination,
    matches ["pair", "_last"],
    parts {
        /// The `Pair` that it is built on.
        pair = first_part
    }

    /// Three of a kind, and the fourth card of its rank: `FourOfAKind("As Ah Ac", "Ad")`.
    FourOfAKind(three: ThreeOfAKind, card: HighCard) extends PyCombination,
    matches ["three_of_a_kind", "_last"],
    parts {
        /// The `ThreeOfAKind` that it is built on.
        three_of_a_kind = first_part
    }

    /// Two pairs of different ranks, given in either order: `TwoPair("As Ah", "Js Jh")`.
    TwoPair(high: Pair, low: Pair) extends PyCombination,
    matches ["high", "low"],
    parts {
        /// The higher `Pair`.
        high = first_part,
        /// The lower `Pair`.
        low = second_part
    }

    /// Three of a kind, and a pair: `FullHouse("As Ah Ac", "Js Jh")`.
    FullHouse(three: ThreeOfAKind, pair: Pair) extends PyCombination,
    matches ["three_of_a_kind", "pair"],
    parts {
        /// Its `ThreeOfAKind`.
        three_of_a_kind = first_part,
        /// Its `Pair`.
        pair = second_part
    }

    /// Five cards with ranks in sequence: `Straight("5s 4d 3c 2h As")`.
    ///
    /// The ace is high, or low in the lowest straight. The cards may be of one suit.
    Straight(cards: Straight) extends FiveCards via FiveCards,
    matches ["cards"],
    parts {}

    /// Five cards of one suit, in sequence or not: `Flush("As Js 9s 4s 2s")`.
    Flush(cards: Flush) extends FiveCards via FiveCards,
    matches ["cards"],
    parts {}

    /// A straight, all of one suit: `StraightFlush("9s 8s 7s 6s 5s")`.
    StraightFlush(cards: StraightFlush) extends Straight via FiveCards Straight,
    matches ["cards"],
    parts {}
}
