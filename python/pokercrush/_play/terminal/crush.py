"""Number Crush in a terminal."""

from collections.abc import Collection

from ..._core.crush import Grid, Move, Turn
from ..._display.grid_art import Cell
from ..._enums import Direction
from ..._show.as_text import Span, Spans
from ..._show.parts import Toned
from ..._words import sentence
from ..crush import CrushView
from .loop import Terminal
from .screen import Screen

# Of the terminal's 256 colours, nine that all take black digits.
_TILES = (203, 221, 114, 75, 177, 215, 87, 218, 250)


def grid_lines(screen: Screen, grid: Grid, marked: Collection[Cell] = ()) -> list[Spans]:
    """The grid with its coordinates, and blanks for empty cells. `marked` cells stand out."""
    if not screen.has_colour:
        return [[(line, "")] for line in grid._display().split("\n")]
    rows, cols = grid.shape
    margin = len(str(rows - 1))
    numbers = "".join(f"{col:>2} " for col in range(cols)).rstrip()
    lines = [[(" " * (margin + 1), ""), (numbers, "cyan")]]
    for row, values in enumerate(grid.to_list()):
        tiles = (_tile(value, (row, col) in marked) for col, value in enumerate(values))
        lines.append([(f"{row:>{margin}} ", "cyan"), *tiles])
    return lines


def _tile(value: int, is_marked: bool) -> Span:
    if not value:
        return "   ", ""
    if is_marked:
        return f"[{value}]", "bold color(16) on color(231)"
    return f" {value} ", f"bold color(16) on color({_TILES[value - 1]})"


class CrushTerminal(Terminal):
    """The score, the moves left and the grid."""

    is_animated = True

    def heading(self, view: CrushView) -> list[Spans]:
        say, game = self.say, view.game
        details = say(f"mode-{game.mode}"), say.seed(game._replay_seed)
        return [self.screen.title(say("game-crush"), *details)]

    def picture(self, view: CrushView) -> list[Spans]:
        marked = [view.chosen] if view.chosen else view.arrow._cells if view.arrow else ()
        lines = self._board(view, view.game.grid, marked, view.game.score)
        return [*lines, [], [(view.ending, "bold")]] if view.ending else lines

    def instructions(self, view: CrushView) -> list[Spans]:
        if view.ending:
            return []
        ways = [(Move(0, 0, way)._keys[-1], self.say(f"direction-{way}")) for way in Direction]
        return self.screen.keys(ways)

    def frames(self, view: CrushView, event: Turn) -> list[list[Spans]]:
        score = view.game.score - event.points
        frames = [self._board(view, event.grids[0], event.move._cells, score)]
        for grid, wave in zip(event.grids, event._waves, strict=False):
            frames.append(self._board(view, grid, wave.removed, score))
            score += wave.points
        return frames

    def _board(
        self, view: CrushView, grid: Grid, marked: Collection[Cell], score: int
    ) -> list[Spans]:
        say, left = self.say, view.game.moves_left
        score_words, moves_words = (
            say.around("labelled", label=sentence(label), value=Toned(str(number), "strong"))
            for label, number in ((say("score"), score), (say("moves-left", count=2), left))
        )
        status = self.screen.render.cell((score_words, "   ", moves_words))
        return [status, [], *grid_lines(self.screen, grid, marked)]
