"""The games that can be simulated."""

from typing import NamedTuple

from .._errors import PokerCrushError


class Game(NamedTuple):
    """What a game takes, and the columns whose means its summary gives."""

    options: tuple[str, ...]
    default_strategy: str | None
    measures: tuple[str, ...]


GAMES = {
    "crush": Game(
        ("size", "candies", "moves", "mode", "grid"), "greedy", ("score", "moves", "cleared")
    ),
    "draw": Game(("players", "rules"), "keep", ("drawn", "strength", "share")),
    "holdem": Game(("players", "rules"), None, ("strength", "share")),
}


def game_name(game: object) -> str:
    """The key of `game` in `GAMES`. It may be written in any case."""
    if not isinstance(game, str):
        raise TypeError(f"game is 'crush', 'draw' or 'holdem', not {type(game).__name__}")
    name = game.strip().lower().replace("'", "")
    if name not in GAMES:
        raise PokerCrushError(f"there is no game called {game[:40]!r}: use crush, draw or holdem")
    return name
