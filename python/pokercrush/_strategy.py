"""The columns of a `Node`'s strategy."""

from typing import Any, Self

import numpy as np

from ._core.cards import Cards
from ._core.table import Action
from ._results import ColumnsWithGaps
from ._stored import reduce

_FIRST = ["cards", "weight", "equity", "ev"]


class Strategy(ColumnsWithGaps):
    """A row for each holding: `cards`, `weight`, `equity`, `ev`, and each action's chance."""

    def __init__(self, columns: dict[str, Any]) -> None:
        super().__init__(
            (name, np.array(column, dtype=str if name == "cards" else float))
            for name, column in dict(columns).items()
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Strategy", (self.to_dict(),))

    @classmethod
    def _from_state(cls, columns: dict[str, Any]) -> Self:
        result = cls(columns)
        names = list(result)
        if names[: len(_FIRST)] != _FIRST or len(names) == len(_FIRST):
            raise ValueError("its columns are not those of a strategy")
        if len({(len(result["cards"]),), *(column.shape for column in result.values())}) != 1:
            raise ValueError("its columns are not equally long")
        if any(len(Cards(str(cards))) != 2 for cards in result["cards"]):
            raise ValueError("a holding is not two cards")
        fractions = [result["weight"], *(result[str(Action(it))] for it in names[len(_FIRST) :])]
        if not all(((column >= 0) & (column <= 1)).all() for column in fractions):
            raise ValueError("a weight or a chance is not a fraction")
        return result
