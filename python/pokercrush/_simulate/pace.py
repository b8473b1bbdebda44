"""How a run that comes in blocks is cut up, and shows its progress."""

import time
from types import TracebackType
from typing import Self

from .._progress import Bar
from .plan import Plan

# Nothing can stop a block that a worker has started, so blocks are short.
_BLOCK_SECONDS = 0.1
_MOST_ROWS = 1 << 17
# A few quick games say little about the next thousand.
_MOST_GROWTH = 8

_QUIET_SECONDS = 1.0


class Pace:
    """Sizes each block by how long the last one took. The rows do not depend on the sizes."""

    def __init__(self, plan: Plan) -> None:
        self._games = plan.games
        self._most = _MOST_ROWS // plan.rows_per_game
        self._size = 1
        self._next = 0

    @property
    def is_done(self) -> bool:
        """Whether every game has been handed out."""
        return self._next == self._games

    def next_block(self, workers: int = 1) -> tuple[int, int]:
        """The number of its first game, and how many it has. It leaves work for all `workers`."""
        first = self._next
        count = min(self._size, self._games - first, -(-self._games // workers))
        self._next += count
        return first, count

    def record(self, count: int, seconds: float) -> None:
        """Learn that `count` games took so long."""
        fitting = int(count * _BLOCK_SECONDS / max(seconds, 1e-6))
        self._size = max(1, min(fitting, max(self._size, count * _MOST_GROWTH), self._most))


class Progress:
    """The bar that `progress=` asks for, over a `with` block."""

    def __init__(self, games: int, progress: bool | None) -> None:
        self._games = games
        self._progress = progress
        self._start = time.monotonic()
        self._bar: Bar | None = None
        self._done = 0

    def advance(self, games: int) -> None:
        """Count so many more games as played, which may be none."""
        self._done += games
        is_late = self._progress is None and time.monotonic() - self._start >= _QUIET_SECONDS
        if self._bar is None and (self._progress or is_late):
            self._bar = Bar("simulate", bool(self._progress))
        if self._bar is not None:
            self._bar.show(self._done / max(self._games, 1))

    def __enter__(self) -> Self:
        self.advance(0)
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._bar is not None:
            self._bar.close(kind is None)
