"""The rows of a run."""

from collections.abc import Mapping
from typing import Any, Self

from .._core.sim import _run_seed
from .._results import Columns
from .._stored import reduce
from .._text import counted
from .columns import length, restored, stored, table
from .games import game_name
from .summary import Summary, Tally

# How many rows are printed from each end of a long run.
_SHOWN = 5


class Results(Columns):
    """What `simulate` returns: a dict of equally long numpy columns, fit for `pandas.DataFrame`.

    Number Crush has a row for each game, and poker one for each seat of each game. A row's "seed"
    recreates its deal or grid. The attribute `seed` repeats the whole run.
    """

    __module__ = "pokercrush"

    def __init__(self, columns: Mapping[str, Any], game: str, seed: int) -> None:
        super().__init__(columns)
        self._game = game
        self.seed = seed

    def summary(self) -> Summary:
        """Columns of each mean, as "share", and its standard error, as "share_error".

        Poker has a row for each "seat", and Number Crush one row.
        """
        tally = Tally()
        tally.add(self)
        return tally.summary()

    def __repr__(self) -> str:
        count = length(self)
        rows: list[int | None] = [*range(min(count, 2 * _SHOWN + 2))]
        if count > len(rows):
            rows[_SHOWN:] = [None, *range(count - _SHOWN, count)]
        return f"{table(self, rows)}\n{counted(count, 'row')} of {self._game}, seed={self.seed}"

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Results", (self._game, self.seed, stored(self)))

    @classmethod
    def _from_state(cls, game: str, seed: int, columns: dict[str, tuple[str, Any]]) -> Self:
        if seed is None:
            raise TypeError("it has no seed")
        return cls(restored(columns), game_name(game), _run_seed(seed))
