"""Number Crush grids and moves in the terminal."""

from collections.abc import Collection

from rich.text import Text

from .._core.crush import Crush, Grid, Move, Solution
from .._display.cells import Cell
from .._enums import Direction
from .terminal_screen import Piece, Screen, columns

#: Each direction's key and French word.
DIRECTIONS = {
    Direction.LEFT: ("A", "gauche"),
    Direction.UP: ("Z", "haut"),
    Direction.RIGHT: ("E", "droite"),
    Direction.DOWN: ("S", "bas"),
}

# Of the terminal's 256 colours, nine that all take black digits.
_TILES = (203, 221, 114, 75, 177, 215, 87, 218, 250)


def grid_lines(screen: Screen, grid: Grid, marked: Collection[Cell] = ()) -> list[Text]:
    """The grid with its coordinates, and blanks for empty cells. `marked` cells stand out."""
    if not screen.has_colour:
        return list(map(Text, grid._display().split("\n")))
    rows, cols = grid.shape
    margin = len(str(rows - 1))
    numbers = "".join(f"{col:>2} " for col in range(cols)).rstrip()
    lines = [Text.assemble(" " * (margin + 1), (numbers, "cyan"))]
    for row, values in enumerate(grid.to_list()):
        tiles = (_tile(value, (row, col) in marked) for col, value in enumerate(values))
        lines.append(Text.assemble((f"{row:>{margin}} ", "cyan"), *tiles))
    return lines


def _tile(value: int, is_marked: bool) -> Piece:
    if not value:
        return "   "
    if is_marked:
        return f"[{value}]", "bold color(16) on color(231)"
    return f" {value} ", f"bold color(16) on color({_TILES[value - 1]})"


def move_keys(move: Move) -> str:
    """A move as it is typed: `3 4 E`."""
    return f"{move.row} {move.col} {DIRECTIONS[move.direction][0]}"


def move_text(screen: Screen, move: Move) -> str:
    """A move as it is typed, then its direction in words: `3 4 E (right)`."""
    return f"{move_keys(move)} ({screen.tr(str(move.direction), DIRECTIONS[move.direction][1])})"


def solution_summary(screen: Screen, solution: Solution) -> str:
    """What a line scores, in how many moves, and whether none is better."""
    tr = screen.tr
    points = screen.count(solution.score, "point", "point")
    moves = screen.count(len(solution.moves), "move", "coup")
    cleared = tr(", emptying the grid", ", en vidant la grille") * solution.cleared
    proven = (
        tr("proven best", "optimum prouvé")
        if solution.optimal
        else tr("best found", "meilleur trouvé")
    )
    return f"{points} {tr('in', 'en')} {moves}{cleared} ({proven})"


def solution_lines(screen: Screen, solution: Solution) -> list[Piece]:
    """A line's summary, then each move with its points."""
    summary = solution_summary(screen, solution)
    if not solution.moves:
        return [(summary, "bold")]
    game = Crush(moves=len(solution.moves), grid=solution._start)
    rows = [
        [f"{number}.", move_text(screen, move), f"+{game.play(move).points}"]
        for number, move in enumerate(solution.moves, 1)
    ]
    return [(summary, "bold"), *columns(rows, right=[0, 2])]
