"""`play`: a game by mouse in a notebook, or by keys in a terminal."""

from importlib import import_module
from typing import Any

from .._core.crush import Crush
from .._core.poker import FiveCardDraw, Holdem
from .._progress import in_notebook

__all__ = ["play"]


def play(game: Crush | FiveCardDraw | Holdem) -> Any:
    """Play `game` by mouse in a notebook, or by keys in a terminal.

    The moves are made on `game` itself, so its score and cards are current afterwards. In a
    notebook this returns the widget, which needs the `notebook` extra. In a terminal it returns
    None when the game ends or you leave it. In five-card draw you have the first seat.
    """
    if not isinstance(game, Crush | FiveCardDraw | Holdem):
        given = f"the class {game.__name__}" if isinstance(game, type) else type(game).__name__
        raise TypeError(
            f"play takes a game, such as Crush(), FiveCardDraw() or Holdem(), not {given}"
        )
    if in_notebook():
        return import_module(".widgets", __name__).widget_for(game)
    import_module(".terminal", __name__).run(game)
    return None
