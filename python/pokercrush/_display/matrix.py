"""The 13×13 matrix of holdings: a range by its weights, equity by holding, and a strategy."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby
from typing import TYPE_CHECKING

from .._core.odds import Range
from .._words import Words
from .markup import ROW, TABLE, TINT, div, heading, note, panel, row, spoken, stack, swatch, text

if TYPE_CHECKING:
    from .._results import EquityByHolding
    from .._show.parts import Chart

_RANKS = "AKQJT98765432"
_ALL_HOLDINGS = 1326
# In pixels, the filling of a split class.
_WIDE, _HIGH = 36, 22
_FILLED = "background:rgba(128,128,128,.22);border-radius:0 0 5px 5px"
_LOSING, _EVEN, _WINNING = (246, 166, 96), (240, 238, 233), (90, 162, 250)


def _class_at(down: int, right: int) -> str:
    high, low = _RANKS[min(down, right)], _RANKS[max(down, right)]
    return high + low + ("" if down == right else "s" if right > down else "o")


def class_names(ranks: int = len(_RANKS)) -> list[list[str]]:
    """The rows of the matrix, for a deck with so many ranks."""
    return [[_class_at(down, right) for right in range(ranks)] for down in range(ranks)]


def _grid(names: Sequence[Sequence[str]], drawn: Callable[[str], str], gaps: str = "2px") -> str:
    body = "".join(f"{ROW}{''.join(map(drawn, line))}</tr>" for line in names)
    style = f"{TABLE};border-collapse:separate;border-spacing:{gaps};font-size:11px"
    return f'<table style="{style}"><tbody>{body}</tbody></table>'


def _matrix(cell: Callable[[str], tuple[str, str] | None]) -> str:
    """`cell` gives a class's style and what goes under its name, or None to leave it out."""

    def drawn(name: str) -> str:
        style, below = cell(name) or (f"background:{TINT};opacity:.55", "")
        box = "width:32px;min-width:32px;height:27px;padding:0;border:none;border-radius:4px"
        centred = "position:relative;text-align:center;vertical-align:middle;line-height:1.1"
        return f'<td style="{box};{centred};{style}">{name}{below}</td>'

    return _grid(class_names(), drawn)


def split_matrix(chart: "Chart") -> str:
    """Each class filled from below, and split from left to right.

    Its name stands under the filling, so that it reads alike on every action and in every theme.
    """
    box = "padding:0;border:none;text-align:center;vertical-align:bottom;line-height:13px"

    def drawn(name: str) -> str:
        if (tile := chart.tiles.get(name)) is None:
            label = div(f"width:{_WIDE}px;margin-top:{_HIGH}px", name)
            return f'<td style="{box};background:{TINT};opacity:.45">{label}</td>'
        steps = groupby(tile.split.steps(_WIDE))
        fills = (div(f"width:{len([*run])}px;background:{look.fill}") for look, run in steps)
        high = math.ceil(tile.fullness * _HIGH)
        filling = div(f"display:flex;height:{high}px;margin-top:{_HIGH - high}px", *fills)
        told = escape(tile.told)
        return f'<td title="{told}" style="{box};{_FILLED}">{filling}<b>{name}</b></td>'

    # The wider gap between rows keeps a name with its own filling, and off the one below.
    return _grid(chart.names, drawn, "2px 4px")


def _under(words: str) -> str:
    return div("font-size:9px;font-weight:400", escape(words))


def _shade(weight: float) -> str:
    return f"rgba(31,111,235,{0.2 + 0.5 * weight if weight < 1 else 1:.2f})"


def range_picture(holdings: Range, say: Words) -> str:
    """Each class shaded by its mean weight: suited above the pairs, offsuit below."""
    weights: dict[str, float] = defaultdict(float)
    for cards, weight in holdings.items():
        weights[cards.holding] += weight

    def cell(name: str) -> tuple[str, str] | None:
        if name not in weights:
            return None
        mean = weights[name] / {"s": 4, "o": 12}.get(name[-1], 6)
        style = f"background:{_shade(mean)};font-weight:700"
        if mean == 1:
            return f"{style};color:#fff", spoken(" 100%")
        return style, _under(say.percent(mean, 0))

    share = say.percent(sum(weights.values()) / _ALL_HOLDINGS)
    size = [say("holdings", count=len(holdings)), say("of-all-by-weight", share=share)]
    keys = {_shade(1): "range-in", _shade(0.5): "range-partly-in", TINT: "range-out"}
    legend = [swatch(fill, say(key)) for fill, key in keys.items()]
    return panel(
        heading(say("range-title"), escape(" · ".join(size))),
        div("max-width:440px", text(str(holdings).replace(",", ", "), 240)),
        _matrix(cell),
        row(legend, 14),
    )


def _heat(equity: float) -> str:
    end, reach = _WINNING if equity > 0.5 else _LOSING, min(abs(equity - 0.5) * 2.5, 1)
    mixed = (round(even + (far - even) * reach) for even, far in zip(_EVEN, end, strict=True))
    return "#" + bytes(mixed).hex()


def grouped(result: "EquityByHolding", column: str) -> dict[str, tuple[float, float]]:
    """The frequency and the mean equity of each value of a column that can be dealt."""
    sums: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for key, frequency, equity in zip(
        result[column], result["frequency"], result["equity"], strict=True
    ):
        if frequency > 0:
            sums[str(key)][0] += frequency
            sums[str(key)][1] += frequency * equity
    return {key: (frequency, won / frequency) for key, (frequency, won) in sums.items()}


def equity_matrix(result: "EquityByHolding", say: Words) -> str:
    """The mean equity of each class."""
    classes = grouped(result, "holding")

    def cell(name: str) -> tuple[str, str] | None:
        if name not in classes:
            return None
        equity = classes[name][1]
        style = f"background:{_heat(equity)};color:#14181f;font-weight:700"
        return style, _under(say.percent(equity, 0))

    steps = {0.1: "≤ ", 0.5: "", 0.9: "≥ "}
    legend = [swatch(_heat(step), bound + say.percent(step, 0)) for step, bound in steps.items()]
    return stack([_matrix(cell), row(legend, 14), note(say("class-mean"))], 8)
