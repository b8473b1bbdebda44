"""Means and their standard errors, by seat."""

import operator
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from .._columns import length, restored, stored
from .._core.sim import _run_seed
from .._games import entry_named
from .._hooks import to_text
from .._results import ColumnsWithGaps
from .._stored import reduce
from .games import simulation_of
from .question import checked_question, rotations

if TYPE_CHECKING:
    from .results import Results

# Rows are summed in chunks of this size however they arrive, so the sums round alike.
_CHUNK = 1 << 15


class Summary(ColumnsWithGaps):
    """Each mean of a run, and its standard error: by "seat", where there are seats.

    The error of a single game is NaN, and no games give no rows.
    """

    def __init__(
        self,
        columns: Mapping[str, Any],
        game: str,
        games: int,
        seed: int | None,
        asked: dict[str, str],
    ) -> None:
        super().__init__(columns)
        self._game, self._games, self._seed, self._asked = game, games, seed, asked

    __repr__ = to_text

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Summary", (self._game, self._games, stored(self), self._seed, self._asked))

    @classmethod
    def _from_state(
        cls,
        game: str,
        games: int,
        columns: dict[str, tuple[str, Any]],
        seed: int | None = None,
        asked: object = None,
    ) -> Self:
        run = operator.index(games), None if seed is None else _run_seed(seed)
        return cls(restored(columns), entry_named(game).name, *run, checked_question(asked))


class Tally:
    """Builds a run's summary from its blocks of rows, in flat memory.

    The seats of one game depend on each other, but one seat's games do not. So each seat has its
    own mean and error. The rotations of a duplicate deal count as one game, by their mean.
    """

    def __init__(self) -> None:
        self._game, self._seed, self._asked = "", 0, dict[str, str]()
        self._has_seats = False
        self._measures: list[str] = []
        # Sums are taken about the first row, which keeps a large mean from swamping the spread.
        self._origin: list[float] = []
        # A column for each seat: its count, then each measure's sum and sum of squares.
        self._sums: Any = None
        # The rows past the last whole chunk: their seats, then each measure.
        self._waiting: list[Any] = []

    def add(self, block: "Results") -> None:
        """Count the next rows."""
        if self._sums is None:
            self._game, self._seed, self._asked = block._game, block.seed, block._asked
            self._has_seats = "seat" in block
            self._measures = [it for it in simulation_of(block._game).measures if it in block]
            self._sums = np.zeros((1 + 2 * len(self._measures), 0))
            self._waiting = [np.zeros(0, np.intp) for _ in range(1 + len(self._measures))]
        seats = block["seat"] if self._has_seats else np.broadcast_to(0, length(block))
        columns = [seats, *(block[name] for name in self._measures)]
        if length(block) and (turns := rotations(self._asked)) > 1:
            seats, *measures = (np.reshape(it, (-1, turns, turns)) for it in columns)
            columns = [seats[:, 0].ravel(), *(it.mean(axis=1).ravel() for it in measures)]
        rows = len(columns[0])
        if rows and not self._origin:
            self._origin = [float(column[0]) for column in columns[1:]]
        start = 0
        while start < rows:
            stop = min(rows, start + _CHUNK - len(self._waiting[0]))
            self._waiting = [
                np.concatenate([waiting, column[start:stop]])
                for waiting, column in zip(self._waiting, columns, strict=True)
            ]
            if len(self._waiting[0]) == _CHUNK:
                self._sums = self._all_sums()
                self._waiting = [waiting[:0] for waiting in self._waiting]
            start = stop

    def _all_sums(self) -> Any:
        seats, *measures = self._waiting
        if not len(seats):
            return self._sums
        known = self._sums.shape[1]
        rows = [np.bincount(seats, minlength=known)]
        for values, origin in zip(measures, self._origin, strict=True):
            offsets = values - origin
            rows += [np.bincount(seats, it, known) for it in (offsets, offsets * offsets)]
        sums = np.array(rows, float)
        sums[:, :known] += self._sums
        return sums

    def summary(self) -> Summary:
        """The summary of all rows so far. At least one block must have been added."""
        sums = self._all_sums()
        seats = np.flatnonzero(sums[0])
        count, sums = sums[0, seats], sums[1:, seats]
        columns: dict[str, Any] = {"seat": seats} if self._has_seats else {}
        for place, name in enumerate(self._measures):
            total, squares = sums[2 * place], sums[2 * place + 1]
            origin = self._origin[place] if self._origin else 0.0
            spread = np.maximum(squares - total * total / count, 0.0)
            columns[name] = (origin * count + total) / count
            columns[f"{name}_error"] = np.sqrt(
                spread / count / np.where(count > 1, count - 1, np.nan)
            )
        if "payoff" in columns and "_big_blind" in self._asked:
            scale = 100 / int(self._asked["_big_blind"])
            columns["bb_per_100"] = columns["payoff"] * scale
            columns["bb_per_100_error"] = columns["payoff_error"] * scale
        return Summary(columns, self._game, int(count.max(initial=0)), self._seed, self._asked)
