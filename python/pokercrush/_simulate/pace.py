"""How a run that comes in blocks is cut up."""

from .plan import Plan

# Nothing can stop a block that a worker has started, so blocks are short.
_BLOCK_SECONDS = 0.1
_MOST_ROWS = 1 << 17
# A few quick games say little about the next thousand.
_MOST_GROWTH = 8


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
