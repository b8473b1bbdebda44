"""The Number Crush widget."""

from ..._core.crush import Grid, Move, Turn
from ..._display.grid_art import TILES
from ..._enums import Direction
from ..controller import Answer
from ..crush import CrushView
from .base import GameWidget, Scene, assets

# A longer cascade is animated this far, and then jumps to its end.
_MOST_WAVES = 12
_MOST_ANIMATED_CELLS = 8192
_MOST_LISTED_MOVES = 6


def _rows(grid: Grid) -> list[str]:
    return ["".join(map(str, row)) for row in grid.to_list()]


def _animation(turn: Turn, score: int) -> Scene:
    rows, cols = turn.grids[0].shape
    shown = turn._waves[: min(_MOST_WAVES, _MOST_ANIMATED_CELLS // (rows * cols))]
    return {
        "swap": turn.move._cells,
        "swapped": _rows(turn.grids[0]),
        "scoreBefore": score - turn.points,
        "waves": [
            {"cells": it.removed, "points": it.points, "slides": it._slides, "grid": _rows(it.grid)}
            for it in shown
        ],
    }


class CrushWidget(GameWidget):
    """Number Crush, by mouse or keys."""

    _esm = assets("shared.js", "board.js", "crush.js")
    _css = assets("shared.css", "crush.css")

    def _step(self, action: str, value: object) -> tuple[str, object] | None:
        match action, value:
            case "swap", [int(row), int(col), str(direction)] if direction in tuple(Direction):
                return action, Move(row, col, direction)
        return super()._step(action, value)

    def _draw(self, view: CrushView, answer: Answer) -> Scene:
        game, say = view.game, self._say
        listed = [move._name(say.lang) for move in view.line[:_MOST_LISTED_MOVES]]
        if len(view.line) > len(listed):
            listed.append(say("more-steps", count=len(view.line) - len(listed)))
        final = say("final-score", score=say.number(game.score))
        return {
            "grid": _rows(game.grid),
            "tiles": TILES,
            "mode": say(f"mode-{game.mode}"),
            "score": game.score,
            "movesLeft": game.moves_left,
            "moves": game._moves,
            "ending": f"{view.ending}\n{final}" if view.ending else "",
            "canUndo": bool(game.history),
            "canSolve": game._is_solvable,
            "solution": {"goal": view.goal, "moves": listed} if view.line else None,
            "arrow": view.arrow._cells if view.arrow else None,
            "turn": _animation(answer.event, game.score) if answer.event else None,
        }
