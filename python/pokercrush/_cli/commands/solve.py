"""Print the best line for a grid."""

from argparse import Namespace

from ..._core.crush import solve
from ..._files import read_grid
from ..._play.terminal.crush import grid_lines
from ..._play.terminal.screen import Screen
from ..parser import given
from ..streams import source, write_result


def run(options: Namespace) -> None:
    grid = read_grid(source(options.file))
    solution = solve(grid, **given(options, "moves width time_limit threads"))
    if not options.json:
        screen = Screen(options.say)
        screen.show([*grid_lines(screen, grid), []])
    write_result(solution, options)
