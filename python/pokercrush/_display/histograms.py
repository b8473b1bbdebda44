"""How the scores or the hands of many games are spread."""

from collections import Counter
from collections.abc import Iterable
from html import escape
from typing import Any

import numpy as np

from .._enums import Category
from .._words import Words
from .charts import histogram
from .markup import BLUE, bar, div, stack, table

_FEWEST_BARS, _MOST_BARS = 9, 40
# Rows are counted in blocks, so that drawing a long run needs no copy of it.
_BLOCK = 1 << 16


def _blocks(column: Any) -> list[Any]:
    return [column[start : start + _BLOCK] for start in range(0, len(column), _BLOCK)]


def of_scores(scores: Any, say: Words) -> str:
    """Bars for steps of a round width."""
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
        ((place + inset) / bars, say.number(start + place * width))
        for place in range(bars + (width > 1))
        if (start // width + place) % every == 0
    ]
    told = ", ".join(f"{start + n * width}: {count}" for n, count in enumerate(counts) if count)
    alt = say("histogram-told", low=low, high=high, step=width, counts=told)
    chart = histogram((counts / len(scores)).tolist(), ticks, alt)
    return stack([div("font-weight:600", say("games-by-score")), chart], 2)


def of_categories(column: Any, order: Iterable[Category], say: Words) -> str:
    """A bar for each category, in the `order` of the rules."""
    counts: Counter[str] = Counter()
    for block in _blocks(column):
        counts.update(map(str, np.asarray(block).tolist()))
    most = max(counts.values())
    rows = (
        (say.category(it), escape(say.percent(count / len(column), 2)), bar((count / most, BLUE)))
        for it in order
        for count in [counts[it.name.lower()]]
    )
    return div("", table([say("final-hand"), say("of-all-hands"), ""], rows, "lrl"))
