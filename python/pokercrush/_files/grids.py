"""`read_grid` and `read_level`."""

from .._core.crush import Grid, Level, _read_level
from .._core.files import grid_rows
from .lines import Source, TextFile


def read_grid(source: Source) -> Grid:
    """Read a Number Crush grid from a path or an open file.

    A line is a row: digits side by side, or separated by spaces, tabs, commas or semicolons,
    with 0 or `.` for an empty cell. The row and column numbers that pandas and the game's
    display add are understood. A line that cannot be read raises an error that names it.
    """
    file = TextFile(source)
    with file.named_in_errors():
        return Grid(grid_rows(file.pieces))


def read_level(source: Source) -> Level:
    """Read a level of Number Crush from a path or an open file.

    Settings such as `moves: 20` come first, in any letter case. Then a line is a row, with cells
    separated by spaces, tabs, commas or semicolons. A mistake raises an error that names its line
    and its cell.
    """
    file = TextFile(source)
    with file.named_in_errors():
        return _read_level(file.pieces)
