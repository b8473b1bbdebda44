"""The odds that are dicts and lists. They are subclasses, so that they can draw themselves."""

import math
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple, Self

from ._core.cards import Card, Cards
from ._core.odds import Equity, OmahaRange, Range, _of_kinds
from ._enums import Category, Rules
from ._hooks import Shown, give_pictures, give_text
from ._stored import reduce

_FRACTIONS = ("frequency", "chance", "share", "equity", "error")


def _by_name(chances: dict[Category, Any]) -> dict[str, Any]:
    return {category.name.lower(): value for category, value in chances.items()}


def _by_category(chances: dict[str, Any], kind: type) -> dict[Category, Any]:
    return {Category[str.upper(name)]: kind(value) for name, value in dict(chances).items()}


def _count(stored: object) -> int:
    if type(stored) is not int or not 0 <= stored < 2**63:
        raise ValueError("a count is not a count")
    return stored


def _arrays(columns: dict[str, Any]) -> dict[str, Any]:
    import numpy as np

    return {
        name: np.array(column, dtype=float if name in (*_FRACTIONS, "combos") else str)
        for name, column in dict(columns).items()
    }


def _check_columns(columns: dict[str, Any], *needed: str) -> None:
    """Refuse stored columns that lack a `needed` one, or that no answer could have."""
    lengths = {(len(columns[name]),) for name in needed}
    if len(lengths | {column.shape for column in columns.values()}) != 1:
        raise ValueError("its columns are not equally long")
    for name in _FRACTIONS:
        if not all(0 <= it <= 1 for it in columns.get(name, ())):
            raise ValueError(f"a value in its column {name} is not a fraction")


def _check_seat(seat: object, whole: object) -> None:
    if not (isinstance(whole, Equity) and type(seat) is int and 0 <= seat < len(whole.names)):
        raise ValueError("its seat is not one of its question")


class Columns(Shown, dict[str, Any]):
    """A dict of equally long numpy columns, which `pandas.DataFrame` takes as it is."""

    def to_dict(self) -> dict[str, Any]:
        """The columns as lists, fit for JSON."""
        return {
            name: column.tolist() if hasattr(column, "tolist") else list(column)
            for name, column in self.items()
        }

    def __eq__(self, other: object) -> bool:
        import numpy as np

        return (
            isinstance(other, dict)
            and self.keys() == other.keys()
            and all(np.array_equal(column, other[name]) for name, column in self.items())
        )

    def __ne__(self, other: object) -> bool:
        return not self == other


class ColumnsWithGaps(Columns):
    """Columns in which a number may be NaN, and a time NaT."""

    def to_dict(self) -> dict[str, list[Any]]:
        """The columns as lists, fit for JSON: a value that is not known is None."""

        def plain(value: object) -> object:
            if isinstance(value, datetime):
                return value.isoformat()
            return None if isinstance(value, float) and math.isnan(value) else value

        return {name: [*map(plain, column)] for name, column in super().to_dict().items()}

    def __eq__(self, other: object) -> bool:
        if isinstance(other, ColumnsWithGaps):
            return self.to_dict() == other.to_dict()
        return super().__eq__(other)


class _AboutEquity:
    """The question of a result that is built on an `Equity`.

    It is None in a result that was stored without its question, or that has no street.
    """

    _whole: Equity | None

    @property
    def names(self) -> tuple[str, ...] | None:
        """The names, by seat."""
        return self._whole.names if self._whole else None

    @property
    def players(self) -> tuple[Cards | Range | OmahaRange | str, ...] | None:
        """What each seat holds."""
        return self._whole.players if self._whole else None

    @property
    def board(self) -> Cards | None:
        """The board that was given."""
        return self._whole.board if self._whole else None

    @property
    def dead(self) -> Cards | None:
        """The cards that were out of play."""
        return self._whole.dead if self._whole else None

    @property
    def rules(self) -> Rules | None:
        """The `Rules` of the deal."""
        return self._whole.rules if self._whole else None


class EquityByHolding(_AboutEquity, Columns):
    """A row for each holding of one `seat`, with its `frequency`, `equity` and `error`.

    `exact` tells whether every deal was counted. If not, `seed` repeats the sample.
    """

    def __init__(
        self,
        columns: dict[str, Any],
        seed: int | None = None,
        seat: int | None = None,
        whole: Equity | None = None,
    ) -> None:
        super().__init__(_arrays(columns))
        self.seed, self.seat, self._whole = seed, seat, whole

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return self.seed is None

    @property
    def deals(self) -> int | None:
        """The number of deals that were sampled, or of all valid ones."""
        return self._whole.deals if self._whole else None

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("EquityByHolding", (self.to_dict(), self.seed, self.seat, self._whole))

    @classmethod
    def _from_state(
        cls,
        columns: dict[str, Any],
        seed: int | None,
        seat: int | None = None,
        whole: Equity | None = None,
    ) -> Self:
        if (seat, whole) != (None, None):
            _check_seat(seat, whole)
        result = cls(columns, None if seed is None else int(seed), seat, whole)
        _check_columns(result, "cards", "frequency", "equity")
        return result


class EquityByCard(_AboutEquity, Columns):
    """A row for each `card` that can come next, with its `chance` and one `seat`'s `equity` then.

    `exact` tells whether all the `deals` were counted. If not, `seed` repeats the sample.
    """

    _whole: Equity

    def __init__(self, columns: dict[str, Any], seat: int, whole: Equity) -> None:
        super().__init__(_arrays(columns))
        self.seat, self._whole = seat, whole
        self.exact, self.deals, self.seed = whole.exact, whole.deals, whole.seed

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("EquityByCard", (self.to_dict(), self.seat, self._whole))

    @classmethod
    def _from_state(cls, columns: dict[str, Any], seat: int, whole: Equity) -> Self:
        _check_seat(seat, whole)
        result = cls(columns, seat, whole)
        _check_columns(result, "card", "chance", "equity")
        Cards(map(Card, result["card"]))
        return result


class EquityByStreet(_AboutEquity, Shown, dict[str, Equity]):
    """The `Equity` before the flop, then on the "flop", "turn" and "river" as far as they go."""

    @property
    def _whole(self) -> Equity | None:  # type: ignore[override]
        return next(reversed(self.values()), None)

    @property
    def exact(self) -> bool:
        """Whether every deal was counted, on every street."""
        return all(equity.exact for equity in self.values())

    def to_dict(self) -> dict[str, Any]:
        """Each street's result as plain values, fit for JSON."""
        return {street: equity.to_dict() for street, equity in self.items()}

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("EquityByStreet", (dict(self),))

    @classmethod
    def _from_state(cls, streets: dict[str, Equity]) -> Self:
        result = cls(streets)
        if not all(isinstance(equity, Equity) for equity in result.values()):
            raise TypeError("a street has no Equity")
        return result


class Breakdown(Columns):
    """A row for each `kind` of holding on a board, with its `combos` and its `share` of the range.

    The question is in `board`, `dead` and `rules`.
    """

    def __init__(
        self, columns: dict[str, Any], holdings: Range, board: Cards, dead: Cards, rules: Rules
    ) -> None:
        super().__init__(_arrays(columns))
        self._question = holdings, board, dead, rules
        self.board, self.dead, self.rules = board, dead, rules

    def range(self, *kinds: str) -> Range:
        """The holdings that are of any of these kinds, at their weights."""
        return _of_kinds(kinds, *self._question)

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Breakdown", (self.to_dict(), *self._question))

    @classmethod
    def _from_state(
        cls, columns: dict[str, Any], holdings: Range, board: Cards, dead: Cards, rules: Rules
    ) -> Self:
        result = cls(columns, Range(holdings), Cards(board), Cards(dead), Rules(rules))
        _check_columns(result, "kind", "combos", "share")
        if not 0 <= min(result["combos"]) <= sum(result["combos"]) < float("inf"):
            raise ValueError("its combos are not counts")
        # This checks the question, and the names of the kinds.
        result.range(*result["kind"])
        return result


class Frequencies(Shown, dict[Category, int]):
    """How many hands there are of each `Category`, from the lowest.

    The question is in `size`, `known`, `dead` and `rules`, which are None in a result that was
    stored without it.
    """

    size: int | None
    known: Cards | None
    dead: Cards | None
    rules: Rules | None

    def __init__(
        self,
        counts: Iterable[tuple[Category, int]] | dict[Category, int] = (),
        question: tuple[int, Cards, Cards, Rules] | None = None,
    ) -> None:
        super().__init__(counts)
        self._question = question
        self.size, self.known, self.dead, self.rules = question or (None, None, None, None)

    def to_dict(self) -> dict[str, int]:
        """The counts by category name, fit for JSON."""
        return _by_name(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Frequencies", (self.to_dict(), self._question))

    @classmethod
    def _from_state(cls, counts: dict[str, int], question: Any = None) -> Self:
        if question is not None:
            size, known, dead, rules = question
            question = _count(size), Cards(known), Cards(dead), Rules(rules)
        return cls(_by_category(counts, int), question)


class DrawOption(NamedTuple):
    """One way to draw: what to `discard` and `keep`, its `value`, and each category's chance."""

    discard: Cards
    keep: Cards
    value: float
    outcomes: dict[Category, float]

    def to_dict(self) -> dict[str, Any]:
        """The option as plain values, fit for JSON."""
        plain = (str(self.discard), str(self.keep), self.value, _by_name(self.outcomes))
        return dict(zip(self._fields, plain, strict=True))

    def __hash__(self) -> int:
        return hash((self.discard, self.keep, self.value))

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("DrawOption", tuple(self.to_dict().values()))

    @classmethod
    def _from_state(
        cls, discard: str, keep: str, value: float, outcomes: dict[str, float]
    ) -> "DrawOption":
        return cls(Cards(discard), Cards(keep), float(value), _by_category(outcomes, float))


give_text(DrawOption)
give_pictures(DrawOption)


class DrawAdvice(Shown, list[DrawOption]):
    """Every allowed discard, the best first.

    The question is in `opponents`, which is None for a payout, and `rules`. Both are None in a
    result that was stored without them.
    """

    def __init__(
        self,
        options: Iterable[DrawOption] = (),
        is_pay: bool = False,
        opponents: int | None = None,
        rules: Rules | None = None,
        is_sampled: bool = False,
    ) -> None:
        super().__init__(options)
        self.opponents, self.rules = opponents, rules
        self._is_pay, self._is_sampled = is_pay, is_sampled

    def to_dict(self) -> dict[str, list[Any]]:
        """The options as columns of plain values, fit for JSON."""
        options = [option.to_dict() for option in self]
        return {name: [option[name] for option in options] for name in DrawOption._fields}

    def __reduce__(self) -> tuple[Any, ...]:
        options = [tuple(option.to_dict().values()) for option in self]
        question = self.opponents, self.rules, self._is_sampled
        return reduce("DrawAdvice", (options, self._is_pay, *question))

    @classmethod
    def _from_state(
        cls,
        options: list[Any],
        is_pay: bool,
        opponents: object = None,
        rules: object = None,
        is_sampled: bool = False,
    ) -> Self:
        return cls(
            (DrawOption._from_state(*option) for option in options),
            bool(is_pay),
            None if opponents is None else _count(opponents),
            None if rules is None else Rules(rules),
            bool(is_sampled),
        )
