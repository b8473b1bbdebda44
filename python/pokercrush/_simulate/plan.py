"""The checked arguments of a run, from which any process can play any part of it."""

import operator
import sys
from collections.abc import Mapping
from typing import Any, SupportsIndex

from .._core.crush import Crush, Grid
from .._core.poker import FiveCardDraw, Holdem
from .._core.sim import _categories, _play_crush, _play_draw, _play_holdem, _run_seed
from .._errors import LimitError, PokerCrushError
from .games import GAMES, game_name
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
        self.game = game_name(game)
        self.games = _count(games)
        self.seed = _run_seed(seed)
        self.threads = threads
        _check_options(self.game, options)
        if strategy is None:
            strategy = GAMES[self.game].default_strategy
        # A game made by its own class checks the options, and tells their defaults.
        arguments = {"crush": _crush, "draw": _draw, "holdem": _holdem}[self.game]
        self.rows_per_game, self._arguments = arguments(strategy, options)
        # Playing no games checks the rest, and gives the columns' types.
        self.play(0, 0)

    def play(self, first: int, count: int, progress: bool | None = False) -> Results:
        """The rows of `count` games, from game number `first`."""
        native: Any = {"crush": _play_crush, "draw": _play_draw, "holdem": _play_holdem}[self.game]
        columns = native((self.seed, first, count, self.threads, progress), *self._arguments)
        return Results(columns, self.game, self.seed)

    def categories(self, strengths: Any) -> Any:
        """The "category" column of a poker run with this "strength" column."""
        rules: Any = self._arguments[0]
        return _categories(rules, strengths)


def _count(games: SupportsIndex) -> int:
    if isinstance(games, bool) or not isinstance(games, SupportsIndex):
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
            raise TypeError(
                "simulate takes no deck, which would make every deal the same: "
                "for a smaller one, use rules='short_deck' or rules='french_32'"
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


def _crush(strategy: object, options: dict[str, Any]) -> tuple[int, tuple[object, ...]]:
    if options.get("grid") is not None:
        options["grid"] = Grid(options["grid"])
    game = Crush(seed=0, **options)
    setup = (game.grid.shape, game.candies, game.moves_left, game.mode, options.get("grid"))
    return 1, (setup, _by_name("crush", strategy))


def _draw(strategy: object, options: dict[str, Any]) -> tuple[int, tuple[object, ...]]:
    by_seat = isinstance(strategy, list | tuple)
    seats: Any = strategy if by_seat else [strategy]
    if by_seat:
        options.setdefault("players", len(seats))
    game = FiveCardDraw(seed=0, **options)
    players = len(game.hands)
    if by_seat and len(seats) != players:
        raise PokerCrushError(f"{players} players need {players} strategies, not {len(seats)}")
    named = [_by_name("draw", seat) for seat in seats]
    return players, (game.rules, named if by_seat else named * players)


def _holdem(strategy: object, options: dict[str, Any]) -> tuple[int, tuple[object, ...]]:
    if strategy is not None:
        raise PokerCrushError(
            "holdem takes no strategy, since it has no betting: give the count as games="
        )
    game = Holdem(seed=0, **options)
    return len(game.hands), (game.rules, len(game.hands))
