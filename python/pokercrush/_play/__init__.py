"""`play`: a game by mouse in a notebook, or by keys in a terminal."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from .._core.crush import Crush
from .._core.equilibrium import Equilibrium
from .._core.history import History
from .._core.poker import FiveCardDraw, Holdem
from .._core.table import Action, Table, View
from .._errors import PokerCrushError
from .._games import entry_of
from .._progress import in_notebook
from .._show import loaded
from .._words import Words

__all__ = ["play"]


def _shows_widgets() -> bool:
    """Whether the code that is running was sent from a notebook's page."""
    if (marimo := sys.modules.get("marimo")) is not None and marimo.running_in_notebook():
        return True
    if not in_notebook():
        return False
    # A console has a kernel too. Like nbconvert it sends through jupyter_client, which puts the
    # session in each message's id, but only a console lets the code ask for input.
    request = getattr(sys.modules["IPython"].get_ipython(), "parent_header", None) or {}
    header, may_ask = request.get("header", {}), request.get("content", {}).get("allow_stdin")
    return not (may_ask and header.get("msg_id", "").startswith(f"{header.get('session')}_"))


def play(
    game: Crush | FiveCardDraw | Holdem | Table | Equilibrium | History,
    *,
    seat: int | Sequence[int] = 0,
    opponents: str | Callable[[View], Action | str] | None = None,
    ui: str | None = None,
    lang: str | None = None,
) -> Any:
    """Play `game` by mouse in a notebook, or by keys in a terminal.

    The moves are made on `game` itself, so its score and cards are current afterwards. In a
    notebook this returns the widget, which needs the `notebook` extra. In a terminal it returns
    None when the game ends or you leave it. `ui` is "widget" or "terminal", to choose.

    You have `seat`, and the computer plays the others. In a game with hidden cards `seat` may be
    a list, for several people at one keyboard. `lang` is a code such as "fr". Left out, it is the
    variable POKERCRUSH_LANG, or else English.

    At a `Table` you play hand after hand against `opponents`: a strategy's name, by default
    "solid", or a function from a View to an Action. Each hand is a Table of its own, so `game`
    stays the first, and the widget's `.game` is the one that it shows.

    An `Equilibrium` is browsed: you follow any line of its tree, and see both players' holdings.
    A `History` is replayed step by step.
    """
    entry = entry_of(game)
    settings = {} if opponents is None else {"opponents": opponents}
    if settings and not isinstance(game, Table):
        raise PokerCrushError(
            f"only a Table takes opponents: leave it out for {type(game).__name__}"
        )
    if ui is None:
        ui = "widget" if _shows_widgets() else "terminal"
    if not isinstance(ui, str):
        raise TypeError(f"ui is 'widget', 'terminal' or None, not {type(ui).__name__}")
    if ui.lower() not in ("widget", "terminal"):
        raise PokerCrushError(f"ui is 'widget', 'terminal' or None, not {ui!r:.60}")
    # A missing extra is reported before the computer has played anything.
    front = loaded(entry.widget if ui.lower() == "widget" else entry.terminal)
    controller = loaded(entry.controller)(game, Words.chosen(lang), seat, **settings)
    if ui.lower() == "widget":
        return front(controller)
    front(controller).run()
    return None
