"""Pictures of many games: their summary, and a histogram of their rows."""

import math
from collections import Counter
from typing import Any

import numpy as np

from .._enums import Category
from .._simulate.columns import length
from .._simulate.results import Results
from .._simulate.summary import Summary
from .._text import counted
from .charts import histogram
from .markup import BLUE, bar, div, heading, note, panel, percent, stack, table, text

_TITLES = {"crush": "Number Crush", "draw": "five-card draw", "holdem": "Texas Hold’em"}
_FRACTIONS = ("share", "cleared")
_FEWEST_BARS, _MOST_BARS = 9, 40
# Rows are counted in blocks, so that drawing a long run needs no copy of it.
_BLOCK = 1 << 16


def _means(summary: Summary, measure: str) -> list[str]:
    means, errors = summary[measure], summary[f"{measure}_error"]
    # Enough digits for two of the error's, so that a long run never shows "± 0.00".
    least = min((error for error in errors if error > 0), default=0)
    least *= 100 if measure in _FRACTIONS else 1
    digits = min(max(1 - math.floor(math.log10(least)), 1), 6) if least else 1

    def shown(value: float) -> str:
        return percent(value, digits) if measure in _FRACTIONS else f"{value:,.{digits}f}"

    def spread(error: float) -> str:
        return "" if math.isnan(error) else f' <span style="opacity:.75">± {shown(error)}</span>'

    return [f"<b>{shown(m)}</b>{spread(e)}" for m, e in zip(means, errors, strict=True)]


def _summary_table(summary: Summary) -> str:
    if not length(summary):
        return ""
    columns = {"seat": [text(seat) for seat in summary["seat"]]} if "seat" in summary else {}
    columns |= {text(name): _means(summary, name) for name in summary if f"{name}_error" in summary}
    means = table(list(columns), zip(*columns.values(), strict=True), "r" * len(columns))
    legend = note("Each mean ± its standard error") if summary._games > 1 else ""
    return stack([f"<div>{means}</div>", legend], 4)


def _title(summary: Summary, detail: str = "") -> str:
    return heading(f"{counted(summary._games, 'game')} of {_TITLES[summary._game]}", detail)


def _blocks(column: Any) -> list[Any]:
    return [column[start : start + _BLOCK] for start in range(0, len(column), _BLOCK)]


def _score_histogram(scores: Any) -> str:
    low, high = int(np.min(scores)), int(np.max(scores))
    widths = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_BARS)
    start, bars = low // width * width, high // width - low // width + 1
    if bars < _FEWEST_BARS:
        start, bars = max(start - (_FEWEST_BARS - bars) // 2, min(start, 0)), _FEWEST_BARS
    counts = np.zeros(bars, np.int64)
    for block in _blocks(scores):
        counts += np.bincount((np.asarray(block, np.int64) - start) // width, minlength=bars)
    every = next(n for n in (1, 2, 5, 10) if bars <= 8 * n)
    # A bar of one score stands over its label, and a wider one starts at it.
    inset = 0.5 if width == 1 else 0
    ticks = [
        ((place + inset) / bars, f"{start + place * width:,}")
        for place in range(bars + (width > 1))
        if (start // width + place) % every == 0
    ]
    told = ", ".join(f"{start + n * width}: {count}" for n, count in enumerate(counts) if count)
    alt = f"Histogram of scores from {low} to {high}. Games in each step of {width}, from {told}"
    chart = histogram((counts / len(scores)).tolist(), ticks, alt)
    return stack([div("font-weight:600", "Games by score"), chart], 2)


def _category_histogram(categories: Any) -> str:
    counts: Counter[str] = Counter()
    for block in _blocks(categories):
        counts.update(map(str, np.asarray(block).tolist()))
    most = max(counts.values())
    rows = (
        (str(category), bar((count / most, BLUE)), percent(count / len(categories), 2))
        for category in Category
        for count in [counts[category.name.lower()]]
    )
    return table(["final hand", "", "of all hands"], rows, "llr")


def summary_picture(summary: Summary) -> str:
    """Each mean with its standard error."""
    return panel(_title(summary), _summary_table(summary))


def results_picture(results: Results) -> str:
    """The summary, and how the scores or the hands are spread."""
    summary = results.summary()
    parts = [_summary_table(summary)]
    if length(results) and "score" in results:
        parts.append(_score_histogram(results["score"]))
    elif length(results) and "category" in results:
        parts.append(_category_histogram(results["category"]))
    columns = text(", ".join(map(str, results)), 120)
    return panel(
        _title(summary, f"seed {text(results.seed)}"),
        *(f"<div>{part}</div>" for part in parts if part),
        note(f"{counted(length(results), 'row')}: {columns}"),
    )
