"""The Number Crush widget."""

from collections.abc import Mapping
from typing import Any

from ..._core.crush import Crush, Grid, Level, LevelGrid, Move, Turn
from ..._display.cells import KINDS, cell_words, goals_of, legend, look, mode_words
from ..._display.grid_art import TILES, cell_address
from ..._enums import Direction
from ..._text import shortened
from ..._words import Words
from ..controller import Action, Answer, Step
from ..crush import CrushView
from .assets import script, styles
from .base import GameWidget, Scene

# A longer cascade is animated this far, and then jumps to its end.
_MOST_WAVES = 12
_MOST_ANIMATED_CELLS = 8192
_MOST_LISTED_MOVES = 6
_MOST_BLASTS = 24


def _rows(grid: Grid | LevelGrid) -> list[str] | list[list[str]]:
    if isinstance(grid, LevelGrid):
        return grid.to_list()
    return ["".join(map(str, row)) for row in grid.to_list()]


def _goals(level: Level | None, left: Mapping[str, Any] | None, say: Words) -> list[Scene]:
    return [
        {
            "label": goal.label,
            "cell": goal.cell,
            "left": say.number(goal.left) if goal.left else f"✓ {say('goal-met')}",
            "share": 1 - goal.left / goal.whole,
            "isMet": not goal.left,
        }
        for goal in (goals_of(level, left, say) if level else ())
    ]


def _cells(scene: Scene, say: Words) -> Scene:
    """How to draw and to say each cell's text that a level's scene holds."""
    turn = scene["turn"] or {"swapped": [], "waves": []}
    grids = [scene["grid"], turn["swapped"], *(wave["grid"] for wave in turn["waves"])]
    texts = {text for grid in grids for row in grid for text in row}
    texts |= {it["cell"] for it in scene["goals"] if it["cell"]} | {*dict(scene["legend"])}
    return {
        text: {
            **look(text)._asdict(),
            "label": cell_words(text, say),
            # Jelly stays in place, so it is no part of a tile's drawing.
            "art": cell_address(text.removeprefix("~") or text),
        }
        for text in texts
    }


def _animation(turn: Turn, game: Crush, say: Words) -> Scene:
    rows, cols = turn.grids[0].shape
    score, waves, kinds = game.score - turn.points, [], [*KINDS.values()]
    for wave in turn._waves[: min(_MOST_WAVES, _MOST_ANIMATED_CELLS // (rows * cols))]:
        score += wave.points
        waves.append(
            {
                "cells": wave.removed,
                "points": wave.points,
                "score": say.number(score),
                "slides": wave._slides,
                "grid": _rows(wave.grid),
                "created": [*wave.created],
                "blasts": [
                    {"from": pos, "kind": kinds[kind], "cells": cells}
                    for pos, kind, cells in wave._blasts[:_MOST_BLASTS]
                ],
                "goals": _goals(game.level, wave._goals, say),
            }
        )
    return {"swap": turn.move._cells, "swapped": _rows(turn.grids[0]), "waves": waves}


class CrushWidget(GameWidget):
    """Number Crush, by mouse or keys."""

    _esm = script("crush.js")
    _css = styles("crush.css", "levels.css")
    _words = (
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
    _places = {"hide": "solve", "advance": "advance", "retry": "retry"}  # noqa: RUF012

    def _buttons(self) -> list[Action]:
        names = ["hint", "undo", "step", "hide", "advance", "retry"]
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
        ending = [say("final-score", score=score), view.ending]
        goals = _goals(game.level, game.goals, say)
        scene = {
            "grid": _rows(game.grid),
            "title": shortened((game.level and game.level.name) or say("game-crush"), 60),
            "goals": goals,
            "legend": legend(game.grid, say),
            "outcome": ("won" if game.won else "lost") if goals else None,
            "tiles": TILES,
            "cellLabel": say("widget-crush-cell", tile="{tile}", row="{row}", col="{col}"),
            "mode": mode_words(game, say),
            "score": score,
            "movesLeft": say.number(game.moves_left),
            "movesLeftLabel": say("moves-left", count=game.moves_left),
            "gauge": game.moves_left / max(game._moves, 1),
            "ending": (ending[::-1] if goals else ending) if view.ending else None,
            "solution": {"goal": view.goal, "moves": listed} if view.line else None,
            "arrow": view.arrow._cells if view.arrow else None,
            "turn": _animation(answer.event, game, say) if answer.event else None,
        }
        return {**scene, "cells": _cells(scene, say) if game.level else {}}
