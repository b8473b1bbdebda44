"""`difficulty`: how often each built-in strategy wins a level."""

from collections.abc import Mapping
from typing import Any, Self, SupportsIndex

import numpy as np

from .._core.crush import Level
from .._core.sim import _difficulty, _run_seed
from .._hooks import to_text
from .._results import Columns
from .._stored import reduce
from .plan import _count

PLAYERS = ("random", "greedy", "search")


class Difficulty(Columns):
    """A row for each number of "moves", with the share of games that each player has won by then.

    The players are "random", "greedy" and "search". `level`, `games` and `seed` repeat it.
    """

    def __init__(self, shares: Mapping[str, Any], level: Level, games: int, seed: int) -> None:
        super().__init__(moves=np.arange(1, 2 * level.moves + 1))
        self.update((name, np.array(shares[name], float)) for name in PLAYERS)
        self.level, self.games, self.seed = level, games, seed

    __repr__ = to_text

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Difficulty", (self.to_dict(), self.level, self.games, self.seed))

    @classmethod
    def _from_state(cls, shares: dict[str, Any], level: Level, games: int, seed: int) -> Self:
        if not isinstance(level, Level) or seed is None:
            raise TypeError("it has no level, or no seed")
        rating = cls(shares, level, _count(games), _run_seed(seed))
        for column in map(rating.__getitem__, PLAYERS):
            if column.shape != rating["moves"].shape or not all(0 <= it <= 1 for it in column):
                raise ValueError("a column is not a share for each number of moves")
        return rating


def difficulty(
    level: Level,
    *,
    games: SupportsIndex = 1000,
    seed: SupportsIndex | float | None = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Difficulty:
    """How often each kind of player wins `level`, by the number of moves allowed.

    The result has the columns "moves", from 1 to twice the level's, and the share of games won by
    then for "random", "greedy" and "search". It draws these curves, and `pandas.DataFrame` takes
    it as it is. Each player plays the same `games` as in `simulate` with the same `seed`.
    """
    count, chosen = _count(games), _run_seed(seed)
    shares = dict(_difficulty((chosen, 0, count, threads, progress), level))
    return Difficulty(shares, level, count, chosen)
