"""How each game is simulated."""

from collections.abc import Callable
from typing import Any, NamedTuple

from .._core.crush import Crush, Grid
from .._core.poker import FiveCardDraw, Hand, Holdem
from .._core.sim import _crush_move, _draw_discard, _play_crush, _play_draw, _play_holdem
from .._errors import PokerCrushError
from .._games import entry_named
from .._show import loaded

#: How many rows a game has, and what the core's function takes.
_Arguments = tuple[int, tuple[object, ...]]


class Simulation(NamedTuple):
    """What the core needs to play a game many times, and what comes of it."""

    #: From a strategy and the options. The game's own class checks them, and has the defaults.
    arguments: Callable[[Any, dict[str, Any]], _Arguments]
    play: Callable[..., dict[str, Any]]
    #: The columns whose means the summary gives.
    measures: tuple[str, ...]
    default_strategy: str | None = None
    #: What a strategy is shown, and the core's function that chooses for a built-in one.
    seen: type | None = None
    choose: Callable[[str, Any], object] | None = None


def simulation_of(game: str) -> Simulation:
    """That of the game of this name."""
    simulation: Simulation = loaded(entry_named(game).simulation)
    return simulation


def _crush(strategy: object, options: dict[str, Any]) -> _Arguments:
    if options.get("grid") is not None:
        options["grid"] = Grid(options["grid"])
    game = Crush(seed=0, **options)
    setup = (game.grid.shape, game.candies, game.moves_left, game.mode, options.get("grid"))
    return 1, ((*setup, game.level), strategy)


def _draw(strategy: object, options: dict[str, Any]) -> _Arguments:
    if isinstance(strategy, list):
        options.setdefault("players", len(strategy))
    game = FiveCardDraw(seed=0, **options)
    players = len(game.hands)
    seats = strategy if isinstance(strategy, list) else [strategy] * players
    if len(seats) != players:
        raise PokerCrushError(f"{players} players need {players} strategies, not {len(seats)}")
    return players, (game.rules, seats)


def _holdem(strategy: object, options: dict[str, Any]) -> _Arguments:
    if strategy is not None:
        raise PokerCrushError(
            "holdem takes no strategy, since it has no betting: give the count as games="
        )
    game = Holdem(seed=0, **options)
    return len(game.hands), (game.rules, len(game.hands))


CRUSH = Simulation(
    _crush, _play_crush, ("score", "moves", "cleared", "won"), "greedy", Crush, _crush_move
)
DRAW = Simulation(_draw, _play_draw, ("drawn", "strength", "share"), "keep", Hand, _draw_discard)
HOLDEM = Simulation(_holdem, _play_holdem, ("strength", "share"))
