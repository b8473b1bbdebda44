"""What the drawings of a level share: its cells taken apart, and its goals and name in words."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from .._core.crush import Crush, Grid, Level, LevelGrid, levels
from .._words import Words, sentence

#: The kinds of cell, in the order of their numbers, by the mark that ends a cell's text.
KINDS = {
    "": "plain",
    "-": "row-stripe",
    "|": "column-stripe",
    "+": "bomb",
    "*": "wild",
    "X": "crate",
    "#": "wall",
    "?": "random",
}


class Look(NamedTuple):
    """A cell's number, or 0; the name of its kind; and whether it lies on jelly."""

    number: int
    kind: str
    has_jelly: bool


class Goal(NamedTuple):
    """One goal of a level. `cell` is the text of a cell that stands for it, if one does."""

    label: str
    cell: str
    left: int
    whole: int


@cache
def look(cell: int | str) -> Look:
    """The parts of an entry of any grid's `to_list()`."""
    text = str(cell).removeprefix("~")
    mark = text.lstrip("0123456789")
    return Look(int(text.removesuffix(mark) or 0), KINDS[mark], str(cell).startswith("~"))


def cell_words(cell: int | str, say: Words) -> str:
    """A cell as it is read aloud."""
    number, kind, has_jelly = look(cell)
    if kind == "plain":
        words = str(number or say("empty"))
    else:
        words = f"{say(f'cell-{kind}')} {number or ''}".rstrip()
    return say("cell-on-jelly", cell=words) if has_jelly else words


def legend(grid: Grid | LevelGrid, say: Words) -> list[tuple[str, str]]:
    """A sample of each special thing on `grid`, and what it is and does."""
    cells = sorted({str(cell) for row in grid.to_list() for cell in row})
    samples = {look(cell).kind: cell.removeprefix("~") for cell in cells}
    entries = [
        (samples[kind], say("labelled", label=say(f"cell-{kind}"), value=say(f"tip-{kind}")))
        for kind in KINDS.values()
        if kind in samples and kind not in ("plain", "random", "wall")
    ]
    if any(look(cell).has_jelly for cell in cells):
        entries.append(("~", say("labelled", label=say("goal-jelly"), value=say("tip-jelly"))))
    return entries


def goals_of(level: Level, left: Mapping[str, Any] | None, say: Words) -> list[Goal]:
    """Each goal of `level`, with what is `left` of it, or else all."""
    whole = level._goals
    left = left or whole
    goals = [
        Goal(say("goal-score"), "", left["score"], whole["score"]),
        *(
            Goal(say("goal-collect", number=it), str(it), left["collect"].get(it, 0), count)
            for it, count in whole["collect"].items()
        ),
        Goal(say("goal-jelly"), "~", left["jelly"], whole["jelly"]),
        Goal(say("goal-crates"), "X", left["crates"], whole["crates"]),
    ]
    return [goal for goal in goals if goal.whole]


def mode_words(game: Crush, say: Words) -> str:
    """A game's mode or, for a level of our own, its place among them."""
    if game.level is None or game.level._number is None:
        return say(f"mode-{game.mode}")
    return say("level-numbered", number=game.level._number, total=len(levels()))


def ending_words(game: Crush, say: Words) -> str:
    """Why a game has ended, as a sentence, or nothing. A level with goals is won or lost."""
    if (reason := game._ending(say.lang)) is None:
        return ""
    if game.won:
        return say("level-won", count=game.moves_left)
    if game.level is not None and goals_of(game.level, None, say):
        return say("level-lost", reason=reason)
    return f"{sentence(say('game-over', reason=reason))}."
