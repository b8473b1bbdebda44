"""Charts. The marks are a drawing; the labels are HTML around it, in the theme's own colour."""

import math
from collections.abc import Callable, Iterable, Sequence

from .markup import BLUE, div, image, svg_address

# Told apart without colour vision by the shapes, and by the names at the lines' ends.
_COLOURS = (
    *(BLUE, "#e8820c", "#12a594", "#d6409f", "#8e6fe8"),
    *("#b59a00", "#e5484d", "#8b949e", "#4cb5e6", "#6cae3e"),
)
_SHAPES = (
    "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
    "m-4-4h8v8h-8z",
    "m0-5.5l5.5 9.5h-11z",
    "m0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z",
    "m0 5.5l5.5-9.5h-11z",
)
_LEFT, _BELOW, _PAD = 42, 22, 8
_LINE = 16


def _label(words: str, left: float, top: float, width: int, style: str) -> str:
    place = f"position:absolute;left:{left:.0f}px;top:{top - _LINE / 2:.0f}px;width:{width}px"
    return div(f"{place};font-size:11px;line-height:{_LINE}px;white-space:nowrap;{style}", words)


class _Plot:
    """A rectangle to draw in, where x and y run from 0 at the bottom left to 1."""

    def __init__(self, width: int, height: int, left: int = _LEFT) -> None:
        self.width, self.height, self.left = width, height, left
        self.marks: list[str] = []
        self.labels: list[str] = []

    def x(self, fraction: float) -> float:
        return round(_PAD + fraction * (self.width - 2 * _PAD), 1)

    def y(self, fraction: float) -> float:
        return round(_PAD + (1 - fraction) * (self.height - 2 * _PAD), 1)

    def level(self, fraction: float, words: str) -> None:
        y = self.y(fraction)
        self.marks.append(f'<path d="M0 {y}H{self.width}" stroke="#888" opacity=".3"/>')
        self.labels.append(_label(words, 0, y, self.left - 6, "text-align:right;opacity:.75"))

    def tick(self, fraction: float, words: str) -> None:
        left, top = self.left + self.x(fraction) - 35, self.height + _LINE / 2
        self.labels.append(_label(words, left, top, 70, "text-align:center"))

    def html(self, alt: str, right: int = 16) -> str:
        address = svg_address(self.width, self.height, "".join(self.marks))
        size = f"width:{self.width}px;padding:0 {right}px {_BELOW}px {self.left}px"
        drawing = image(address, alt, self.width, self.height)
        return div(f"position:relative;box-sizing:content-box;{size}", drawing, *self.labels)


def _apart(tops: Sequence[float], lowest: float) -> list[float]:
    """The places of labels that want to be at `tops`, moved so that none covers another."""
    order = sorted(range(len(tops)), key=tops.__getitem__)
    placed, floor = list(tops), 0.0
    for label in order:
        placed[label] = max(placed[label], floor)
        floor = placed[label] + _LINE
    for label in reversed(order):
        placed[label] = min(placed[label], lowest)
        lowest = placed[label] - _LINE
    return placed


def _mark(series: int, points: Iterable[tuple[float, float]]) -> str:
    shapes = "".join(f"M{x} {y}{_SHAPES[series % len(_SHAPES)]}" for x, y in points)
    return f'<path d="{shapes}" fill="{_COLOURS[series % len(_COLOURS)]}"/>'


def _name_line(plot: _Plot, name: str, colour: str, end: float, top: float) -> None:
    tag = f"border-left:3px solid {colour};background:{colour}33;padding:1px 6px"
    style = "overflow:hidden;text-overflow:ellipsis;font-weight:600"
    plot.labels.append(
        _label(f'<span style="{tag}">{name}</span>', plot.left + end + 12, top, 104, style)
    )


def curves(lines: Sequence[tuple[str, Sequence[float]]], marked: int, unit: str, alt: str) -> str:
    """A curve for each (name as HTML, fractions) over the counts from 1. One is `marked`."""
    plot, last = _Plot(420, 200), len(lines[0][1])
    for quarter in range(5):
        plot.level(quarter / 4, f"{quarter * 25}%")
    for count in sorted({0, marked // 2, marked, (marked + last) // 2, last}):
        plot.tick(count / last, f"<b>{count} {unit}</b>" if count == marked else str(count))
    rule = f'd="M{plot.x(marked / last)} 0V{plot.height}" stroke-dasharray="4 3"'
    plot.marks.append(f'<path {rule} stroke="#888"/>')
    tops = _apart([plot.y(values[-1]) for _, values in lines], plot.y(0))
    for series, (name, values) in enumerate(lines):
        points = [(plot.x(count / last), plot.y(it)) for count, it in enumerate([0, *values])]
        # No more points than pixels.
        path = " ".join(f"{x},{y}" for x, y in [*points[:: 1 + last // plot.width], points[-1]])
        colour = _COLOURS[series % len(_COLOURS)]
        plot.marks.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
        )
        plot.marks.append(_mark(series, [points[marked], points[-1]]))
        _name_line(plot, name, colour, points[-1][0], tops[series])
    return plot.html(alt, right=108)


def line_chart(ticks: Sequence[str], lines: Sequence[tuple[str, Sequence[float]]], alt: str) -> str:
    """A line for each (name as HTML, fractions), over `ticks`. A line may end early."""
    plot = _Plot(400, max(180, _LINE * len(lines) + _PAD))
    for quarter in range(5):
        plot.level(quarter / 4, f"{quarter * 25}%")
    places = [place / max(len(ticks) - 1, 1) for place in range(len(ticks))]
    for place, tick in zip(places, ticks, strict=True):
        plot.tick(place, tick)
    tops = _apart([plot.y(values[-1]) for _, values in lines], plot.y(0))
    for series, (name, values) in enumerate(lines):
        points = [(plot.x(x), plot.y(y)) for x, y in zip(places, values, strict=False)]
        path = " ".join(f"{x},{y}" for x, y in points)
        colour = _COLOURS[series % len(_COLOURS)]
        stroke = f'stroke="{colour}" stroke-width="2.5"'
        plot.marks += [f'<polyline points="{path}" fill="none" {stroke}/>', _mark(series, points)]
        _name_line(plot, name, colour, points[-1][0], tops[series])
    return plot.html(alt, right=108)


def _round_step(span: float, least: float) -> float:
    """One, two or five times a power of ten, of which at most five cover `span`."""
    power = 10.0 ** math.floor(math.log10(max(span / 5, least)))
    return next(it * power for it in (1, 2, 5, 10) if 5 * it * power >= span)


def running_totals(
    lines: Sequence[tuple[str, Sequence[float]]],
    number: Callable[[float, int], str],
    unit: str,
    alt: str,
) -> str:
    """A line from 0 for each (name as HTML, total after each `unit`). Later ones are dashed."""
    last = len(lines[0][1])
    low, high = min(0, *(min(it) for _, it in lines)), max(0, *(max(it) for _, it in lines))
    step = _round_step(high - low or 1, 0.01)
    levels = range(math.floor(low / step), max(math.ceil(high / step), 1 - (low < 0)) + 1)
    labels = [number(it * step, 2 * (step < 1)) for it in levels]
    plot = _Plot(480, 220, left=max(_LEFT, 7 * max(map(len, labels)) + 6))

    def height(total: float) -> float:
        return (total / step - levels[0]) / (len(levels) - 1)

    for level, label in zip(levels, labels, strict=True):
        plot.level(height(level * step), label)
    plot.marks.append(f'<path d="M0 {plot.y(height(0))}H{plot.width}" stroke="#888"/>')
    for count in range(0, last + 1, int(_round_step(last, 1))):
        plot.tick(count / last, number(count, 0))
    plot.labels.append(_label(unit, plot.left + plot.width + 28, plot.height + _LINE / 2, 80, ""))
    tops = _apart([plot.y(height(totals[-1])) for _, totals in lines], plot.y(0))
    for series, (name, totals) in enumerate(lines):
        counts = _outline(totals, plot.width // 2)
        points = [(plot.x((it + 1) / last), plot.y(height(totals[it]))) for it in counts]
        path = " ".join(f"{x},{y}" for x, y in [(plot.x(0), plot.y(height(0))), *points])
        stroke = f'stroke="{_COLOURS[series]}" stroke-width="2" stroke-linejoin="round"'
        dashes = ' stroke-dasharray="5 3"' if series else ""
        plot.marks.append(f'<polyline points="{path}" fill="none" {stroke}{dashes}/>')
        plot.marks.append(_mark(series, points[-1:]))
        _name_line(plot, name, _COLOURS[series], points[-1][0], tops[series])
    return plot.html(alt, right=108)


def _outline(values: Sequence[float], stretches: int) -> list[int]:
    """The places of the least and the largest value in each stretch, and of the last of all."""
    size, places = -(-len(values) // stretches), {len(values) - 1}
    for start in range(0, len(values), size):
        stretch = values[start : start + size]
        places |= {start + stretch.index(min(stretch)), start + stretch.index(max(stretch))}
    return sorted(places)


def histogram(shares: Sequence[float], ticks: Iterable[tuple[float, str]], alt: str) -> str:
    """Bars of equal width for `shares` of a whole, over (place from 0 to 1, words) `ticks`."""
    plot = _Plot(460, 150)
    step = next(step for step in (1, 2, 5, 10, 25) if 4 * step >= 100 * max(shares))
    levels = next(n for n in range(1, 5) if n * step >= 100 * max(shares))
    for level in range(levels + 1):
        plot.level(level / levels, f"{level * step}%")
    width = (plot.x(1) - plot.x(0)) / len(shares)
    for place, share in enumerate(shares):
        if share:
            height = max(plot.y(0) - plot.y(100 * share / (levels * step)), 1)
            plot.marks.append(
                f'<rect x="{plot.x(place / len(shares)) + 1:.1f}" y="{plot.y(0) - height:.1f}" '
                f'width="{width - 2:.1f}" height="{height:.1f}" rx="2" fill="{BLUE}"/>'
            )
    for position, words in ticks:
        plot.tick(position, words)
    return plot.html(alt)
