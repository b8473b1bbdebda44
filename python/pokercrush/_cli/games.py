"""The commands `holdem`, `draw`, `crush` and `solve`."""

import io
import sys
from argparse import Namespace

from .._core import crush as core
from .._core.poker import FiveCardDraw, Holdem
from .._errors import PokerCrushError
from .._files import read_grid
from .._play.terminal_crush import CrushTerminal
from .._play.terminal_draw import DrawTerminal
from .._play.terminal_grid import grid_lines, solution_lines
from .._play.terminal_holdem import HoldemTerminal
from .._play.terminal_screen import Screen
from .parser import given
from .streams import source, write_json


def _screen(options: Namespace) -> Screen:
    """With --json, standard output is kept for the result, and a person plays on standard error."""
    if not options.json:
        return Screen(options.lang)
    return Screen(options.lang, io.StringIO() if options.auto else sys.stderr)


def holdem(options: Namespace) -> None:
    """Deal a game of Texas Hold'em."""
    game = Holdem(**given(options, "players seed rules"))
    is_watched = not (options.json and options.auto)
    HoldemTerminal(game, _screen(options), is_watched and not options.no_equity).run(options.auto)
    if options.json and len(game.board) == 5:
        write_json(game.showdown().to_dict())


def draw(options: Namespace) -> None:
    """Play five-card draw against the computer."""
    game = FiveCardDraw(**given(options, "players seed rules"))
    DrawTerminal(game, _screen(options)).run(options.auto)
    if options.json and game.is_over:
        write_json(game.showdown().to_dict())


def crush(options: Namespace) -> None:
    """Play Number Crush."""
    if options.grid == "-" and not options.auto:
        raise PokerCrushError("the moves come from standard input, so the grid needs a file")
    grid = None if options.grid is None else read_grid(source(options.grid))
    game = core.Crush(**given(options, "size candies moves mode seed"), grid=grid)
    if options.json and options.auto:
        while (move := game.hint()) is not None:
            game.play(move)
    else:
        CrushTerminal(game, _screen(options)).run(options.auto)
    if options.json:
        state = {name: getattr(game, name) for name in ("seed", "mode", "score", "moves_left")}
        history = [move.to_dict() for move in game.history]
        write_json({**state, "history": history, "grid": game.grid.to_list()})


def solve(options: Namespace) -> None:
    """Print the best line for a grid."""
    grid = read_grid(source(options.file))
    solution = core.solve(grid, **given(options, "moves width time_limit threads"))
    if options.json:
        write_json(solution.to_dict())
        return
    screen = Screen(options.lang)
    screen.show([*grid_lines(screen, grid), "", *solution_lines(screen, solution)])
