"""The description of a level's difficulty."""

from .._display.charts import curves
from .._simulate.rating import PLAYERS, Difficulty
from .._words import Words
from .parts import Block, Cell, Description, Drawing, Figures, Line, Share, Table, Toned, UserText

_MOST_ROWS = 10


def difficulty(rating: Difficulty, say: Words) -> Description:
    """The shares won within the level's moves, and the curves, of which text gives a few rows."""
    level, names = rating.level, [say(f"player-{player}") for player in PLAYERS]
    step = -(-2 * level.moves // _MOST_ROWS)
    listed = sorted({*range(step, 2 * level.moves, step), level.moves, 2 * level.moves})

    def shares(moves: int) -> list[Cell]:
        return [Share(float(rating[player][moves - 1]), 1) for player in PLAYERS]

    def row(moves: int) -> list[Cell]:
        cells = [say.number(moves), *shares(moves)]
        return [Toned(cell, "strong") for cell in cells] if moves == level.moves else cells

    def chart() -> str:
        lines = [(name, rating[it].tolist()) for name, it in zip(names, PLAYERS, strict=True)]
        return curves(lines, level.moves, say("difficulty-moves"), say("difficulty-chart"))

    blocks: list[Block] = [
        *([Line(Toned(UserText(level.name), "strong"))] if level.name else []),
        Line(say("difficulty-within", moves=say("moves", count=level.moves))),
        Figures(list(zip(shares(level.moves), names, strict=True))),
    ]
    table = Table([say("difficulty-moves"), *names], [row(moves) for moves in listed], "rrrr")
    details = [say("difficulty-games", count=rating.games), say.seed(rating.seed)]
    return Description(say("difficulty-title"), [*blocks, Drawing(chart, [table])], details)
