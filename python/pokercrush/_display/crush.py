"""Pictures of Number Crush: a grid, a game, a turn's cascade and a solution's moves."""

from collections.abc import Iterable, Iterator

from .._core.crush import Crush, Grid, Solution, Turn
from .._run import Run
from .._text import counted
from .cells import run_cells, wave_points
from .grid_art import grid_image
from .markup import badge, div, figure, heading, note, picture, row, sentence, stack

# A strip of grids ends at either limit, and then jumps to its last grid.
_MOST_FRAMES = 24
_MOST_BYTES = 90_000


def _side(grid: Grid, small: bool = False) -> int:
    """A cell's width in pixels, so that a grid fits the page and its numbers stay legible."""
    largest, room = (22, 300) if small else (38, 620)
    return max(14, min(largest, room // max(grid.shape)))


def _frame(drawing: str, words: str, points: int = 0) -> str:
    caption = row([div("font-size:12px", words), badge(f"+{points}") if points else ""], 6)
    return stack([drawing, caption], 4, "max-width:100%")


def _strip(frames: Iterable[str], count: int, noun: str, last: Grid, last_words: str) -> str:
    """As many of the `count` frames as there is room for, and then the `last` grid."""
    shown: list[str] = []
    for frame in frames:
        if len(shown) == _MOST_FRAMES or sum(map(len, shown)) + len(frame) > _MOST_BYTES:
            rest = note(f"… {counted(count - len(shown), f'more {noun}')} …")
            shown.append(div("align-self:center;padding:12px", rest))
            break
        shown.append(frame)
    shown.append(_frame(grid_image(last, _side(last, small=True)), last_words))
    return row(shown, 12, "align-items:flex-start;max-width:100%")


def _wave_words(runs: tuple[Run, ...]) -> str:
    if len(runs) == 1:
        return f"{runs[0].length} × {runs[0].value} from {runs[0].pos}"
    return counted(len(runs), "run") if runs else "the grid is redrawn"


def grid_picture(grid: Grid) -> str:
    """Coloured tiles with their numbers and coordinates."""
    return picture(grid_image(grid, _side(grid)))


def game_picture(game: Crush) -> str:
    """A game's grid, score and moves."""
    grid = game.grid
    facts = [
        stack([heading("Number Crush"), note(f"{game.mode} · seed {game.seed}")], 0),
        figure(f"{game.score:,}", "score"),
        figure(f"{game.moves_left:,}", "move left" if game.moves_left == 1 else "moves left"),
        badge("game over") if game.is_over else "",
    ]
    return picture(row(facts, 22), grid_image(grid, _side(grid)))


def turn_picture(turn: Turn) -> str:
    """The swap, each wave of its cascade, and what is left."""
    grids, waves = turn.grids, turn._waves
    side = _side(grids[0], small=True)

    def frames() -> Iterator[str]:
        yield _frame(grid_image(turn._before, side, turn.move), f"swap {turn.move}")
        for grid, runs in zip(grids, waves, strict=False):
            drawing = grid_image(grid, side, lit=run_cells(runs))
            yield _frame(drawing, _wave_words(runs), wave_points(grid, runs))

    strip = _strip(frames(), 1 + len(waves), "step", grids[-1], "after the move")
    return picture(heading(sentence(turn)), strip)


def solution_picture(solution: Solution) -> str:
    """Each move as an arrow on the grid that it is played on."""
    moves = solution.moves
    side = _side(solution.grid, small=True)

    def frames() -> Iterator[str]:
        game = Crush(grid=solution._start, moves=max(len(moves), 1))
        for number, move in enumerate(moves, 1):
            drawing = grid_image(game.grid, side, move)
            yield _frame(drawing, f"<b>{number}.</b> {move}", game.play(move).points)

    title = f"{counted(solution.score, 'point')} in {counted(len(moves), 'move')}"
    ending = "the grid is empty" if solution.cleared else "what is left"
    return picture(
        heading(title, "proven optimal" if solution.optimal else "the best line found"),
        _strip(frames(), len(moves), "move", solution.grid, ending),
    )
