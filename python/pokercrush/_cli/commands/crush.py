"""Play Number Crush."""

from argparse import Namespace

from ..._core.crush import Crush
from ..._errors import PokerCrushError
from ..._files import read_grid
from ..parser import given
from ..playing import play
from ..streams import source, write_json


def run(options: Namespace) -> None:
    if options.grid == "-" and not options.auto:
        raise PokerCrushError("the moves come from standard input, so the grid needs a file")
    grid = None if options.grid is None else read_grid(source(options.grid))
    game = Crush(**given(options, "size candies moves mode seed"), grid=grid)
    play(game, options)
    if options.json:
        state = {name: getattr(game, name) for name in ("seed", "mode", "score", "moves_left")}
        history = [move.to_dict() for move in game.history]
        write_json({**state, "history": history, "grid": game.grid.to_list()})
