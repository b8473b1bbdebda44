"""The rows of many hands, and each player's totals."""

import operator
from collections.abc import Mapping
from typing import Any, Self

import numpy as np

from .._columns import length, restored, stored
from .._hooks import give_pictures, to_text
from .._results import ColumnsWithGaps
from .._stored import reduce

FLAGS = ("decided", "vpip", "pfr", "three_bet", "showdown")
RATES = FLAGS[1:]

# As many as an amount can have. Past them a sum has only the noise of floats.
_DECIMALS = 8
# The kinds of numpy's types that the columns have.
_ROW_KINDS = {
    **dict.fromkeys(("id", "player", "currency", "cards"), "OU"),
    **dict.fromkeys(("big_blind", "net", "all_in_net"), "f"),
    **dict.fromkeys(("hero", *FLAGS), "b"),
    "time": "M",
    "position": "i",
}
_SUMMARY_KINDS = {
    **dict.fromkeys(("player", "currency"), "OU"),
    **dict.fromkeys(("net", "all_in_net", "bb_per_100", "bb_per_100_error", *RATES), "f"),
    "hands": "i",
}


def _checked(state: dict[str, tuple[str, Any]], kinds: Mapping[str, str]) -> dict[str, Any]:
    columns = restored(state)
    for name, kind in kinds.items():
        is_text = kind != "OU" or {*map(type, columns[name].tolist())} <= {str, type(None)}
        if columns[name].dtype.kind not in kind or not is_text:
            raise TypeError(f"its column {name} is of another type")
    return columns


def _numbered(texts: Any) -> tuple[Any, int]:
    """A number for each of `texts`, by its first place, and how many different ones there are."""
    numbers = {text: number for number, text in enumerate(dict.fromkeys(texts))}
    return np.fromiter(map(numbers.__getitem__, texts), np.int64, len(texts)), len(numbers)


class LedgerSummary(ColumnsWithGaps):
    """A row for each `player` and `currency`: the hero first, and then those with most `hands`.

    A rate with no chances is NaN, and so is the error of a single hand.
    """

    __repr__ = to_text

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("LedgerSummary", (stored(self),))

    @classmethod
    def _from_state(cls, columns: dict[str, tuple[str, Any]]) -> Self:
        return cls(_checked(columns, _SUMMARY_KINDS))


class Ledger(ColumnsWithGaps):
    """What `ledger` returns: a dict of equally long numpy columns, fit for `pandas.DataFrame`.

    It has a row for each player in each hand, and a hand's rows start at "position" 0.
    """

    def __init__(self, columns: Mapping[str, Any], could_three_bet: Any, repeats: int) -> None:
        super().__init__(columns)
        self._could_three_bet, self._repeats = could_three_bet, repeats

    def summary(self) -> LedgerSummary:
        """Each player's `hands`, `net`, `all_in_net`, `bb_per_100` with its error, and rates.

        `vpip` and `pfr` are shares of the `decided` hands, `three_bet` of the hands in which the
        player could raise after a single raise, and `showdown` of all hands.
        """
        (players, _), (currencies, count) = _numbered(self["player"]), _numbered(self["currency"])
        keys = players * count + currencies
        order = np.argsort(keys, kind="stable")
        starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        hands, firsts = np.diff(starts, append=len(keys)), order[starts]

        def total(column: Any) -> Any:
            return np.add.reduceat(column[order].astype(float), starts)

        def share(part: Any, whole: Any) -> Any:
            return part / np.where(whole > 0, whole, np.nan)

        blinds, deviations = self["net"] / self["big_blind"], np.empty(len(keys))
        mean, decided = total(blinds) / hands, total(self["decided"])
        deviations[order] = blinds[order] - np.repeat(mean, hands)
        columns = {
            "player": self["player"][firsts],
            "currency": self["currency"][firsts],
            "hands": hands,
            "net": total(self["net"]).round(_DECIMALS) + 0.0,
            "all_in_net": total(self["all_in_net"]).round(_DECIMALS) + 0.0,
            "bb_per_100": 100 * mean,
            "bb_per_100_error": 100 * np.sqrt(share(total(deviations**2) / hands, hands - 1)),
            "vpip": share(total(self["vpip"]), decided),
            "pfr": share(total(self["pfr"]), decided),
            "three_bet": share(total(self["three_bet"]), total(self._could_three_bet)),
            "showdown": total(self["showdown"]) / hands,
        }
        ranks = np.lexsort((-hands, total(self["hero"]) == 0))
        return LedgerSummary({name: column[ranks] for name, column in columns.items()})

    def _only(self, rows: Any) -> "Ledger":
        columns = {name: np.asarray(column)[rows] for name, column in self.items()}
        return Ledger(columns, self._could_three_bet[rows], self._repeats)

    __repr__ = to_text

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Ledger", (stored(self), self._could_three_bet.tobytes(), self._repeats))

    @classmethod
    def _from_state(cls, columns: dict[str, tuple[str, Any]], chances: bytes, repeats: int) -> Self:
        rows, could_three_bet = _checked(columns, _ROW_KINDS), np.frombuffer(chances, np.uint8) > 0
        if len(could_three_bet) != length(rows) or not 0 <= operator.index(repeats) < 2**63:
            raise ValueError("its columns are not equally long, or its repeats are no count")
        amounts = np.abs([rows["net"], rows["all_in_net"], rows["big_blind"]])
        if not ((amounts < 1e18).all() and (rows["big_blind"] >= 10.0**-_DECIMALS).all()):
            raise ValueError("an amount is out of range")
        return cls(rows, could_three_bet, operator.index(repeats))


give_pictures(LedgerSummary)
