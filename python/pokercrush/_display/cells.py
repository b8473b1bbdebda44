"""The cells of a Number Crush grid that a move or a run touches."""

from collections.abc import Iterable

from .._core.crush import Grid, Move
from .._enums import Direction
from .._run import Run

Cell = tuple[int, int]

STEPS = {
    Direction.LEFT: (0, -1),
    Direction.UP: (-1, 0),
    Direction.RIGHT: (0, 1),
    Direction.DOWN: (1, 0),
}


def swapped_cells(move: Move) -> tuple[Cell, Cell]:
    """The cell that a move names, and its neighbour."""
    down, right = STEPS[move.direction]
    return (move.row, move.col), (move.row + down, move.col + right)


def run_cells(runs: Iterable[Run]) -> list[Cell]:
    """The cells that the runs cover, each once."""
    cells = {
        (run.pos[0] + step * run.vertical, run.pos[1] + step * (not run.vertical))
        for run in runs
        for step in range(run.length)
    }
    return sorted(cells)


def wave_points(grid: Grid, runs: Iterable[Run]) -> int:
    """The sum of the cells that a wave takes from `grid`."""
    return sum(grid[cell] for cell in run_cells(runs))


def is_empty(grid: Grid) -> bool:
    """Whether no number is left."""
    return not any(map(any, grid.to_list()))
