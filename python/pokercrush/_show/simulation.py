"""Descriptions of many games: their rows, and their summary."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from .._columns import length
from .._display import histograms
from .._enums import Category, Rules
from .._simulate.question import rotations
from .._simulate.results import Results
from .._simulate.summary import Summary
from .._words import Words
from .as_html import AsHtml
from .parts import Block, Cell, Description, Drawing, Extra, Line, Share, Table, Toned, UserText

_FRACTIONS = ("share", "cleared", "won")
# How many rows are printed from each end of a long run.
_SHOWN = 5


def _raw(columns: Mapping[str, Any], rows: Iterable[int | None]) -> Table:
    """These `rows`, under the columns' own names. None stands for rows that are left out."""

    def cell(value: object) -> Cell:
        return f"{value:.4f}" if isinstance(value, float) else UserText(value)

    lines = [["..." if row is None else cell(it[row]) for it in columns.values()] for row in rows]
    return Table([UserText(name) for name in columns], lines, "r" * len(columns))


def _means(means: Summary, measure: str, say: Words) -> list[Cell]:
    errors = means[f"{measure}_error"]
    # Enough digits for two of the error's, so that a long run never shows "± 0.00".
    least = min((error for error in errors if error > 0), default=0)
    least *= 100 if measure in _FRACTIONS else 1
    digits = min(max(1 - math.floor(math.log10(least)), 1), 6) if 0 < least < math.inf else 1

    def shown(value: float) -> Cell:
        return Share(value, digits) if measure in _FRACTIONS else say.number(float(value), digits)

    return [
        (Toned(shown(mean), "strong"), "" if math.isnan(it) else Toned((" ± ", shown(it)), "quiet"))
        for mean, it in zip(means[measure], errors, strict=True)
    ]


def _means_drawn(means: Summary, say: Words) -> str:
    if not length(means):
        return ""
    columns: dict[str, list[Cell]] = {
        name: _means(means, name, say) if f"{name}_error" in means else [*map(UserText, column)]
        for name, column in means.items()
        if name == "seat" or f"{name}_error" in means
    }
    rows = list(zip(*columns.values(), strict=True))
    blocks: list[Block] = [Table([UserText(name) for name in columns], rows, "r" * len(columns))]
    if means._games > 1:
        blocks.append(Line(Extra(say("mean-and-error"), is_below=True)))
    return "".join(AsHtml(say).blocks(blocks))


def _question(run: Results | Summary, seed: int | None, say: Words) -> list[str]:
    """The arguments of the run, as they would be typed."""
    asked = [f"{name}={value}" for name, value in run._asked.items() if not name.startswith("_")]
    return [", ".join(asked), say.seed(seed)]


def _title(means: Summary, say: Words) -> str:
    return say("games-of", count=means._games, game=say(f"game-{means._game}"))


def summary(means: Summary, say: Words) -> Description:
    """Each mean with its standard error."""
    table = Drawing(lambda: _means_drawn(means, say), [_raw(means, range(length(means)))])
    games = Drawing(str, [Line(say("means-of", count=means._games, game=means._game))])
    return Description(_title(means, say), [table, games], _question(means, means._seed, say))


def results(run: Results, say: Words) -> Description:
    """In text its first and last rows; in a picture, its summary and how the rows are spread."""
    count = length(run)
    rows: list[int | None] = [*range(min(count, 2 * _SHOWN + 2))]
    if count > len(rows):
        rows[_SHOWN:] = [None, *range(count - _SHOWN, count)]

    def spread() -> str:
        if count and "score" in run:
            return histograms.of_scores(run["score"], say)
        if count and "category" in run:
            order = Rules(run._asked["rules"])._categories if "rules" in run._asked else Category
            return histograms.of_categories(run["category"], order, say)
        return ""

    names = UserText(", ".join(map(str, run)), 120)
    blocks: list[Block] = [
        Drawing(lambda: _means_drawn(run.summary(), say), [_raw(run, rows)]),
        Drawing(spread),
        Line(Toned((say("rows-of", count=count, game=run._game), Extra((": ", names))), "quiet")),
    ]
    games = count // (int(run["seat"][-1]) + 1) if count and "seat" in run else count
    games //= rotations(run._asked)
    title = say("games-of", count=games, game=say(f"game-{run._game}"))
    return Description(title, blocks, _question(run, run.seed, say))
