"""Play Number Crush."""

import os
from argparse import Namespace
from typing import Any

from ..._core.crush import Crush, puzzle
from ..._errors import PokerCrushError
from ..levels import level_from
from ..parser import given
from ..playing import Agreement, new_or_saved, play
from ..streams import grid_from, write_json


def run(options: Namespace) -> None:
    flags = given(options, "size candies moves mode seed grid level puzzle")
    for name, read in (("grid", grid_from), ("level", level_from)):
        if flags.get(name) == "-" and not options.auto:
            raise PokerCrushError(f"the moves come from standard input, so the {name} needs a file")
        if name in flags:
            flags[name] = read(flags[name])
    if "puzzle" in flags:
        flags = _puzzle_flags(flags, options)
    game = new_or_saved(Crush, flags, options, _compare)
    play(game, options)
    if options.json:
        write_json(game.to_dict())


def _puzzle_flags(flags: dict[str, Any], options: Namespace) -> dict[str, Any]:
    """The flags of the classic game that --puzzle stands for."""
    moves, size = flags.pop("puzzle"), flags.get("size")
    if others := [name for name in flags if name not in ("size", "candies", "seed")]:
        raise PokerCrushError(f"a puzzle has its own grid and moves: leave out --{others[0]}")
    if isinstance(size, tuple) and size[0] != size[1]:
        raise PokerCrushError("a puzzle is square: write --size 4, 5 or 6")
    if options.save is not None and os.path.exists(options.save):
        return {**flags, "moves": moves, "mode": "classic"}
    game = puzzle(moves, **{**flags, **({"size": size[0]} if isinstance(size, tuple) else {})})
    return {"grid": game.grid, "moves": moves, "candies": game.candies, "seed": game.seed}


def _compare(game: Crush, flags: dict[str, Any]) -> Agreement:
    (rows, cols), size = game.grid.shape, flags.get("size")
    # As in a new game, a grid overrides the size.
    is_sized = "grid" in flags or (rows, cols) in (size, (size, size))
    plain = {"candies": game.candies, "moves": game._moves, "mode": game.mode, "seed": game.seed}
    return {
        **{name: (value, flags.get(name) == value) for name, value in plain.items()},
        "size": (f"{rows}x{cols}", is_sized),
        "grid": (None, flags.get("grid") == game._start),
        "level": (game.level and game.level._number, flags.get("level") == game.level),
    }
