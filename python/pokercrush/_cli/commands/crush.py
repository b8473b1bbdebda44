"""Play Number Crush."""

from argparse import Namespace
from typing import Any

from ..._core.crush import Crush
from ..._errors import PokerCrushError
from ..parser import given
from ..playing import Agreement, new_or_saved, play
from ..streams import grid_from, write_json


def run(options: Namespace) -> None:
    if options.grid == "-" and not options.auto:
        raise PokerCrushError("the moves come from standard input, so the grid needs a file")
    flags = given(options, "size candies moves mode seed grid")
    if "grid" in flags:
        flags["grid"] = grid_from(flags["grid"])
    game = new_or_saved(Crush, flags, options, _compare)
    play(game, options)
    if options.json:
        write_json(game.to_dict())


def _compare(game: Crush, flags: dict[str, Any]) -> Agreement:
    (rows, cols), size = game.grid.shape, flags.get("size")
    # As in a new game, a grid overrides the size.
    is_sized = "grid" in flags or (rows, cols) in (size, (size, size))
    plain = {"candies": game.candies, "moves": game._moves, "mode": game.mode, "seed": game.seed}
    return {
        **{name: (value, flags.get(name) == value) for name, value in plain.items()},
        "size": (f"{rows}x{cols}", is_sized),
        "grid": (None, flags.get("grid") == game._start),
    }
