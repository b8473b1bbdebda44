"""Number Crush in a terminal."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from ..._core.crush import Grid, LevelGrid, Move, Turn
from ..._display.cells import Goal, goals_of, legend, look, mode_words
from ..._display.grid_art import Cell
from ..._enums import Direction
from ..._show.as_text import Spans
from ..._show.parts import Toned, UserText
from ..._words import sentence
from ..crush import CrushView
from .loop import Terminal
from .screen import Screen

# Of the terminal's 256 colours, nine that all take black digits.
_TILES = (203, 221, 114, 75, 177, 215, 87, 218, 250)
_NUMBERLESS = {
    "wild": "bold color(231) on color(16)",
    "crate": "bold color(230) on color(94)",
    "wall": "color(242) on color(238)",
}
_LIT = "bold color(16) on color(231)"
_JELLY = "bold color(231) on color(90)"
# What a blast leaves on the screen for a moment, by the kind that fired.
_TRAILS = {1: "---", 2: " | ", 3: "+++", 4: " * "}


def grid_lines(
    screen: Screen,
    grid: Grid | LevelGrid,
    marked: Collection[Cell] = (),
    trails: Mapping[Cell, str] | None = None,
) -> list[Spans]:
    """The grid with its coordinates, and blanks for empty cells.

    `marked` cells stand out, and `trails` are drawn over theirs.
    """
    if not screen.has_colour:
        return [[(line, "")] for line in grid._display().split("\n")]
    rows, cols = grid.shape
    margin = len(str(rows - 1))
    numbers = "".join(f"{col:>2} " for col in range(cols)).rstrip()
    lines = [[(" " * (margin + 1), ""), (numbers, "cyan")]]
    cells: Sequence[Sequence[int | str]] = grid.to_list()
    for row, values in enumerate(cells):
        line = [(f"{row:>{margin}} ", "cyan")]
        for col, value in enumerate(values):
            trail = trails and trails.get((row, col))
            line += [(trail, _LIT)] if trail else _tile(value, (row, col) in marked)
        lines.append(line)
    return lines


def _tile(value: int | str, is_marked: bool) -> Spans:
    """Three characters. A level's cell keeps its text, so that no colour is needed to tell it."""
    number, kind, has_jelly = look(value)
    if not value:
        return [("   ", "")]
    face = str(value).removeprefix("~")
    text = face * 3 if kind == "wall" else "[X]" if kind == "crate" else f" {face:2}"
    if is_marked:
        return [(f"{'~' if has_jelly else '['}{face:]<2}", _LIT)]
    colour = f"color({_TILES[number - 1]})"
    style = f"bold color(16) on {colour}" if kind == "plain" else f"bold {colour} on color(16)"
    style = _NUMBERLESS.get(kind, style)
    return [("~", _JELLY), (text[1:], style)] if has_jelly else [(text, style)]


class CrushTerminal(Terminal):
    """The score, the moves left and the grid."""

    is_animated = True

    def heading(self, view: CrushView) -> list[Spans]:
        say, game = self.say, view.game
        title = self.screen.title(
            say("game-crush"), mode_words(game, say), say.seed(game._replay_seed)
        )
        if game.level is None or game.level.name is None:
            return [title]
        return [title, self.screen.render.cell(Toned(UserText(game.level.name, 60), "strong"))]

    def picture(self, view: CrushView) -> list[Spans]:
        marked = [view.chosen] if view.chosen else view.arrow._cells if view.arrow else ()
        game = view.game
        grid = grid_lines(self.screen, game.grid, marked)
        lines = [*self._status(view, game.score, game.goals), *grid]
        if view.ending:
            return [*lines, [], [(view.ending, "bold green" if game.won else "bold")]]
        tips = [
            [(f"{cell:>4} ", "bold"), (words, "dim")] for cell, words in legend(game.grid, self.say)
        ]
        # Only a screen that is redrawn in place, and has the room, repeats them.
        has_room = self.screen.is_live and len(lines) + len(tips) + 9 < self.screen.height
        return [*lines, [], *tips] if tips and has_room else lines

    def instructions(self, view: CrushView) -> list[Spans]:
        if view.ending:
            return []
        ways = [(Move(0, 0, way)._keys[-1], self.say(f"direction-{way}")) for way in Direction]
        return self.screen.keys(ways)

    def frames(self, view: CrushView, event: Turn) -> list[list[Spans]]:
        screen, score, goals = self.screen, view.game.score - event.points, event._goals
        swapped = grid_lines(screen, event.grids[0], event.move._cells)
        frames = [[*self._status(view, score, goals), *swapped]]
        for grid, wave in zip(event.grids, event._waves, strict=False):
            status = self._status(view, score, goals)
            frames.append([*status, *grid_lines(screen, grid, wave.removed)])
            if trails := {it: _TRAILS[kind] for _, kind, cells in wave._blasts for it in cells}:
                frames.append([*status, *grid_lines(screen, grid, wave.removed, trails)])
            score, goals = score + wave.points, wave._goals
        return frames

    def _status(self, view: CrushView, score: int, goals: Mapping[str, Any] | None) -> list[Spans]:
        """The score and the moves left, then what is left of a level's goals."""
        say, left, level = self.say, view.game.moves_left, view.game.level
        score_words, moves_words = (
            say.around("labelled", label=sentence(label), value=Toned(str(number), "strong"))
            for label, number in ((say("score"), score), (say("moves-left", count=2), left))
        )
        lines = [self.screen.render.cell((score_words, "   ", moves_words))]
        if level is not None:
            lines.append(self._goals(goals_of(level, goals, say)))
        return [*lines, []]

    def _goals(self, goals: list[Goal]) -> Spans:
        say = self.say
        line = self.screen.render.cell(sentence(say("goals" if goals else "level-for-points")))
        for goal in goals:
            left = Toned(str(goal.left), "strong") if goal.left else Toned(say("goal-met"), "good")
            line += self.screen.render.cell(
                ("   ", say.around("labelled", label=goal.label, value=left))
            )
        return line
