"""The Number Crush widget."""

from ..._core.crush import Crush, Grid, Move, Turn
from ..._display.cells import is_empty, run_cells, swapped_cells, wave_points
from ..._display.grid_art import TILES
from ..._enums import Direction
from ..._text import counted
from ..controllers import CrushController
from .base import GameWidget, Scene, assets

# A longer cascade is animated this far, and then jumps to its end.
_MOST_WAVES = 12
_MOST_ANIMATED_CELLS = 8192
_MOST_LISTED_MOVES = 6


def _rows(grid: Grid) -> list[str]:
    return ["".join(map(str, row)) for row in grid.to_list()]


def _animation(turn: Turn) -> Scene:
    grids = turn.grids
    rows, cols = grids[0].shape
    shown = turn._waves[: min(_MOST_WAVES, _MOST_ANIMATED_CELLS // (rows * cols))]
    waves = [
        {"cells": run_cells(runs), "points": wave_points(before, runs), "grid": _rows(after)}
        for runs, before, after in zip(shown, grids, grids[1:], strict=False)
    ]
    return {"swap": swapped_cells(turn.move), "swapped": _rows(grids[0]), "waves": waves}


class CrushWidget(GameWidget):
    """Number Crush, by mouse or keys."""

    _esm = assets("shared.js", "board.js", "crush.js")
    _css = assets("shared.css", "crush.css")

    def __init__(self, game: Crush) -> None:
        self._controller = CrushController(game)
        self._forget()
        super().__init__(game)

    def _state(self) -> object:
        return self.game.moves_left, self.game.score, self.game.grid

    def _forget(self) -> None:
        # The moves of the shown solution that are still to play, and the score that they reach.
        self._line: tuple[Move, ...] = ()
        self._goal = ""

    def _ending(self) -> str:
        if not self.game.is_over:
            return ""
        how = "The grid is empty!" if is_empty(self.game.grid) else "Game over."
        return f"{how}\nFinal score {self.game.score:,}."

    def _draw(self) -> Scene:
        game, line = self.game, self._line
        listed = [str(move) for move in line[:_MOST_LISTED_MOVES]]
        more = [f"+{len(line) - len(listed):,} more"] * (len(line) > len(listed))
        return {
            "grid": _rows(game.grid),
            "tiles": TILES,
            "mode": game.mode,
            "score": game.score,
            "movesLeft": game.moves_left,
            "moves": game._moves,
            "ending": self._ending(),
            "canUndo": self._controller.can_undo,
            "canSolve": self._controller.can_solve,
            "solution": {"goal": self._goal, "moves": listed + more} if line else None,
            "arrow": swapped_cells(line[0]) if line else None,
            "message": "",
        }

    def _play(self, move: Move) -> Scene:
        turn = self._controller.play(move)
        self._line = self._line[1:] if self._line[:1] == (move,) else ()
        animation = {**_animation(turn), "scoreBefore": self.game.score - turn.points}
        return {"turn": animation, "message": f"{turn}. {self._ending()}".strip()}

    def _on_swap(self, value: object) -> Scene:
        match value:
            case [int(row), int(col), str(direction)] if direction in tuple(Direction):
                return self._play(Move(row, col, direction))
        return {}

    def _on_hint(self, _value: object) -> Scene:
        move = self._line[0] if self._line else self._controller.hint()
        if move is None:
            return {"message": "There is no move to suggest."}
        return {"arrow": swapped_cells(move), "message": f"Try {move}."}

    def _on_undo(self, _value: object) -> Scene:
        move = self._controller.undo()
        self._forget()
        return {"message": f"Took back {move}."}

    def _on_hide(self, _value: object) -> Scene:
        self._forget()
        return {}

    def _on_solve(self, _value: object) -> Scene:
        solution = self._controller.solution()
        if not solution.moves:
            return {"message": "The solver finds no more points."}
        self._line = solution.moves
        total = counted(self.game.score + solution.score, "point")
        self._goal = f"{'Proven best' if solution.optimal else 'Best found'}: {total}"
        gain = f"{counted(solution.score, 'point')} in {counted(len(self._line), 'move')}"
        return {"message": f"The solver adds {gain}{', and empties the grid' * solution.cleared}."}

    def _on_step(self, _value: object) -> Scene:
        return self._play(self._line[0]) if self._line else {}
