"""The odds that are dicts and lists. They are subclasses, so that they can draw themselves."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from ._core.cards import Cards
from ._core.odds import Equity, Outs
from ._enums import Category
from ._pictures import repr_html
from ._stored import reduce
from ._text import counted, shortened, text_table


def equity_text(result: Equity) -> str:
    """The `str` of an `Equity`."""
    header = ["player", "holds", "equity", "win", "tie"]
    columns = [result.equity, result.win, result.tie]
    method = f"Exact, over {counted(result.deals, 'deal')}."
    if not result.exact:
        header.append("error")
        columns.append(result.error)
        method = f"Sampled from {counted(result.deals, 'deal')}, with seed {result.seed}."
    rows = (
        (name, shortened(player), *(f"{column[seat]:.2%}" for column in columns))
        for seat, (name, player) in enumerate(zip(result.names, result.players, strict=True))
    )
    board = f"Board: {result.board}\n" if result.board else ""
    return f"{board}{text_table(header, rows, 2)}\n{method}"


def outs_text(outs: Outs) -> str:
    """The `str` of an `Outs`."""
    if outs.ahead:
        return f"{outs.hand} wins or shares on {outs.board} already, and needs no outs."
    if not outs:
        return f"{outs.hand} has no outs on {outs.board}."
    return "\n".join(
        [
            f"{outs.hand} has {counted(len(outs), 'out')} on {outs.board}.",
            *(f"  {category}: {cards}" for category, cards in outs.by_category.items()),
            f"Next card: {outs.next_card:.1%}. By the river: {outs.by_river:.1%}.",
        ]
    )


def _by_name(chances: dict[Category, Any]) -> dict[str, Any]:
    return {category.name.lower(): value for category, value in chances.items()}


def _by_category(chances: dict[str, Any], kind: type) -> dict[Category, Any]:
    return {Category[str.upper(name)]: kind(value) for name, value in dict(chances).items()}


class Columns(dict[str, Any]):
    """A dict of equally long numpy columns, which `pandas.DataFrame` takes as it is."""

    _repr_html_ = repr_html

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


class EquityByHolding(Columns):
    """A row for each holding of one seat: `cards`, `holding`, `frequency`, `equity`, `category`.

    `exact` tells whether every deal was counted. If not, `seed` repeats the sample.
    """

    def __init__(self, columns: dict[str, Any], seed: int | None = None) -> None:
        import numpy as np

        numbers = ("frequency", "equity")
        super().__init__(
            (name, np.array(column, dtype=float if name in numbers else str))
            for name, column in dict(columns).items()
        )
        self.seed = seed

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return self.seed is None

    def __str__(self) -> str:
        names = [name for name in ("cards", "holding", "category") if name in self]
        rows = zip(*(self[name] for name in (*names, "frequency", "equity")), strict=True)
        shown = ((*row[:-2], f"{row[-2]:.3%}", f"{row[-1]:.2%}") for row in rows)
        return text_table([*names, "frequency", "equity"], shown, len(names))

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("EquityByHolding", (self.to_dict(), self.seed))

    @classmethod
    def _from_state(cls, columns: dict[str, Any], seed: int | None) -> Self:
        result = cls(columns, None if seed is None else int(seed))
        if len({(len(result["cards"]),), *(column.shape for column in result.values())}) != 1:
            raise ValueError("its columns are not equally long")
        if not all(0 <= it <= 1 for name in ("frequency", "equity") for it in result[name]):
            raise ValueError("a frequency or an equity is not a fraction")
        return result


class EquityByStreet(dict[str, Equity]):
    """The `Equity` before the flop, then on the "flop", "turn" and "river" as far as they go."""

    _repr_html_ = repr_html

    def to_dict(self) -> dict[str, Any]:
        """Each street's result as plain values, fit for JSON."""
        return {street: equity.to_dict() for street, equity in self.items()}

    def __str__(self) -> str:
        if not self:
            return ""
        first = next(iter(self.values()))
        rows = (
            (name, shortened(player), *(f"{equity.equity[seat]:.2%}" for equity in self.values()))
            for seat, (name, player) in enumerate(zip(first.names, first.players, strict=True))
        )
        return text_table(["player", "holds", *self], rows, 2)

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("EquityByStreet", (dict(self),))

    @classmethod
    def _from_state(cls, streets: dict[str, Equity]) -> Self:
        result = cls(streets)
        if not all(isinstance(equity, Equity) for equity in result.values()):
            raise TypeError("a street has no Equity")
        return result


class Frequencies(dict[Category, int]):
    """How many hands there are of each `Category`, from the lowest."""

    _repr_html_ = repr_html

    def to_dict(self) -> dict[str, int]:
        """The counts by category name, fit for JSON."""
        return _by_name(self)

    def __str__(self) -> str:
        total = sum(self.values()) or 1
        rows = ((category, f"{n:,}", f"{n / total:.4%}") for category, n in self.items())
        return text_table(["category", "hands", "share"], rows)

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Frequencies", (self.to_dict(),))

    @classmethod
    def _from_state(cls, counts: dict[str, int]) -> Self:
        return cls(_by_category(counts, int))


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


class DrawAdvice(list[DrawOption]):
    """Every allowed discard, the best first."""

    _repr_html_ = repr_html

    def __init__(self, options: Iterable[DrawOption] = (), is_pay: bool = False) -> None:
        super().__init__(options)
        self._is_pay = is_pay

    def _shown(self, value: float) -> str:
        """A value as text: a share of the pot is a percentage, and a pay is not."""
        return f"{value:.4f}" if self._is_pay else f"{value:.2%}"

    def to_dict(self) -> dict[str, list[Any]]:
        """The options as columns of plain values, fit for JSON."""
        options = [option.to_dict() for option in self]
        return {name: [option[name] for option in options] for name in DrawOption._fields}

    def __str__(self) -> str:
        rows = ((o.discard or "nothing", o.keep or "nothing", self._shown(o.value)) for o in self)
        return text_table(["discard", "keep", "value"], rows, 2)

    def __reduce__(self) -> tuple[Any, ...]:
        options = [tuple(option.to_dict().values()) for option in self]
        return reduce("DrawAdvice", (options, self._is_pay))

    @classmethod
    def _from_state(cls, options: list[Any], is_pay: bool) -> Self:
        return cls((DrawOption._from_state(*option) for option in options), bool(is_pay))
