"""What the commands that play a game share."""

import sys
from argparse import Namespace
from typing import Any

from .._errors import PokerCrushError
from .._games import entry_of
from .._play.terminal.screen import Screen
from .._show import loaded


def play(game: Any, options: Namespace, **settings: object) -> None:
    """Play `game` in the terminal, with these `settings` on its controller."""
    entry, humans = entry_of(game), getattr(options, "humans", None)
    if humans is not None and not 1 <= humans <= len(game.names):
        raise PokerCrushError(f"--humans is from 1 to the {len(game.names)} players, not {humans}")
    controller = loaded(entry.controller)(game, options.say, range(humans or 1))
    vars(controller).update(settings)
    if options.json and options.auto:
        while (step := controller.automatic()) is not None:
            controller.do(*step)
    else:
        # With --json, standard output is kept for the result.
        screen = Screen(options.say, sys.stderr if options.json else None)
        loaded(entry.terminal)(controller, screen).run(options.auto)
