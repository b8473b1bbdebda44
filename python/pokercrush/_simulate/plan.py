"""The checked arguments of a run, from which any process can play any part of it."""

import operator
import sys
from collections.abc import Mapping
from enum import Enum
from typing import Any, SupportsIndex

import numpy as np

from .._core.sim import _categories, _run_seed
from .._enums import Rules
from .._errors import LimitError, PokerCrushError
from .._games import GAMES, entry_named
from .._text import shortened
from .games import simulation_of
from .results import Results
from .strategies import BuiltInStrategy


class Plan:
    """A run. Making one refuses whatever is wrong with it, and plays nothing."""

    def __init__(
        self,
        game: str,
        /,
        strategy: object = None,
        games: SupportsIndex = 0,
        seed: SupportsIndex | float | None = None,
        threads: SupportsIndex | None = None,
        **options: Any,
    ) -> None:
        self.game = entry_named(game).name
        self.games = _count(games)
        self.seed = _run_seed(seed)
        self.threads = threads
        _check_options(self.game, options)
        simulation = simulation_of(self.game)
        strategy = simulation.default_strategy if strategy is None else strategy
        if isinstance(strategy, list | tuple):
            strategy = [_by_name(self.game, seat) for seat in strategy]
        strategy = _by_name(self.game, strategy)
        self.rows_per_game, self._arguments = simulation.arguments(strategy, options)
        self.asked = _asked(strategy, options)
        # Playing no games checks the rest, and gives the columns' types.
        self.play(0, 0)

    def play(self, first: int, count: int, progress: bool | None = False) -> Results:
        """The rows of `count` games, from game number `first`."""
        run = (self.seed, first, count, self.threads, progress)
        columns = simulation_of(self.game).play(run, *self._arguments)
        return Results(columns, self.game, self.seed, self.asked)

    def categories(self, strengths: Any) -> Any:
        """The "category" column of a poker run with this "strength" column."""
        rules: Any = self._arguments[0]
        return _categories(rules, strengths)


def _count(games: SupportsIndex) -> int:
    is_no_number = isinstance(games, bool | Enum) or np.any(getattr(games, "mask", False))
    if is_no_number or not isinstance(games, SupportsIndex):
        raise TypeError(f"games is a whole number such as 1_000_000, not {type(games).__name__}")
    count = operator.index(games)
    if count < 0:
        raise PokerCrushError("games must be at least 0")
    if count > sys.maxsize:
        raise LimitError(f"a run is limited to {sys.maxsize:,} games")
    return count


def _check_options(game: str, options: Mapping[str, Any]) -> None:
    known = GAMES[game].options
    for name in options:
        if name == "deck" and "rules" in known:
            smaller = "rules='short_deck' or rules='french_32'"
            raise TypeError(
                "simulate takes no deck, which would make every deal the same: for a smaller one, "
                "use " + ("variant='short_deck'" if "variant" in known else smaller)
            )
        if name not in known:
            raise TypeError(f"{game} has no option {name[:40]!r}: it takes {', '.join(known)}")


def _by_name(game: str, strategy: object) -> object:
    """A built-in strategy's name in place of its function, so that it runs in Rust."""
    if not isinstance(strategy, BuiltInStrategy):
        return strategy
    if strategy._game != game:
        raise PokerCrushError(f"{strategy} cannot play {game}")
    return strategy._name


def _asked(strategy: object, options: Mapping[str, Any]) -> dict[str, str]:
    """The strategy and the options that were given, as short texts."""

    def told(value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(told, value))}]"
        return shortened(
            getattr(value, "__name__", value if isinstance(value, str) else repr(value))
        )

    given = {"strategy": strategy, **options}
    if given.get("rules") is not None:
        given["rules"] = Rules(given["rules"]).value
    if not isinstance(given.get("players"), SupportsIndex):
        # Names only count the seats, and an iterator of them has been used up.
        given.pop("players", None)
    return {name: told(value) for name, value in given.items() if value is not None}
