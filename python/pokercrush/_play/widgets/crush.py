"""The Number Crush widget."""

from ..._core.crush import Grid, Move, Turn
from ..._display.grid_art import TILES
from ..._enums import Direction
from ..._words import Words
from ..controller import Action, Answer, Step
from ..crush import CrushView
from .assets import script, styles
from .base import GameWidget, Scene

# A longer cascade is animated this far, and then jumps to its end.
_MOST_WAVES = 12
_MOST_ANIMATED_CELLS = 8192
_MOST_LISTED_MOVES = 6


def _rows(grid: Grid) -> list[str]:
    return ["".join(map(str, row)) for row in grid.to_list()]


def _animation(turn: Turn, final_score: int, say: Words) -> Scene:
    rows, cols = turn.grids[0].shape
    score, waves = final_score - turn.points, []
    for wave in turn._waves[: min(_MOST_WAVES, _MOST_ANIMATED_CELLS // (rows * cols))]:
        score += wave.points
        waves.append(
            {
                "cells": wave.removed,
                "points": wave.points,
                "score": say.number(score),
                "slides": wave._slides,
                "grid": _rows(wave.grid),
            }
        )
    return {"swap": turn.move._cells, "swapped": _rows(turn.grids[0]), "waves": waves}


class CrushWidget(GameWidget):
    """Number Crush, by mouse or keys."""

    _esm = script("crush.js")
    _css = styles("crush.css")
    _words = (
        "game-crush",
        "score",
        "empty",
        "widget-crush-help",
        "widget-crush-grid",
        "widget-play-all",
        "widget-stop",
        "widget-tiles-moving",
    )
    _repeatable = ("step", "undo")
    _shortcuts = ("hint", "undo")
    _places = {"hide": "solve"}  # noqa: RUF012

    def _buttons(self) -> list[Action]:
        names = ["hint", "undo", "step", "hide"]
        offered = {action.name: action for action in super()._buttons()}
        if self.game._is_solvable and "hide" not in offered:
            offered["solve"] = offered["solve"]._replace(label=self._say("widget-solve"))
            names.append("solve")
        return [offered[name] for name in names if name in offered]

    def _step(self, action: str, value: object) -> Step:
        match action, value:
            case "swap", [int(row), int(col), str(direction)] if direction in tuple(Direction):
                return action, Move(row, col, direction)
        return super()._step(action, value)

    def _draw(self, view: CrushView, answer: Answer) -> Scene:
        game, say = view.game, self._say
        listed = [move._name(say.lang) for move in view.line[:_MOST_LISTED_MOVES]]
        if len(view.line) > len(listed):
            listed.append(say("more-steps", count=len(view.line) - len(listed)))
        score = say.number(game.score)
        return {
            "grid": _rows(game.grid),
            "tiles": TILES,
            "cellLabel": say("widget-crush-cell", tile="{tile}", row="{row}", col="{col}"),
            "mode": say(f"mode-{game.mode}"),
            "score": score,
            "movesLeft": say.number(game.moves_left),
            "movesLeftLabel": say("moves-left", count=game.moves_left),
            "gauge": game.moves_left / max(game._moves, 1),
            "ending": [say("final-score", score=score), view.ending] if view.ending else None,
            "solution": {"goal": view.goal, "moves": listed} if view.line else None,
            "arrow": view.arrow._cells if view.arrow else None,
            "turn": _animation(answer.event, game.score, say) if answer.event else None,
        }
