"""The 13×13 matrix of holdings: a range by its weights, and equity by holding."""

from collections import defaultdict
from collections.abc import Callable

from .._core.odds import Range
from .._results import EquityByHolding
from .._text import counted
from .markup import (
    BLUE,
    ROW,
    TABLE,
    TINT,
    bar,
    div,
    heading,
    note,
    panel,
    percent,
    row,
    spoken,
    stack,
    swatch,
    table,
    text,
)

_RANKS = "AKQJT98765432"
_ALL_HOLDINGS = 1326
_LOSING, _EVEN, _WINNING = (246, 166, 96), (240, 238, 233), (90, 162, 250)


def _class_at(down: int, right: int) -> str:
    high, low = _RANKS[min(down, right)], _RANKS[max(down, right)]
    return high + low + ("" if down == right else "s" if right > down else "o")


def _matrix(cell: Callable[[str], tuple[str, str] | None]) -> str:
    """`cell` gives a class's style and what goes under its name, or None to leave it out."""

    def drawn(name: str) -> str:
        style, below = cell(name) or (f"background:{TINT};opacity:.55", "")
        box = "width:32px;min-width:32px;height:27px;padding:0;border:none;border-radius:4px"
        centred = "position:relative;text-align:center;vertical-align:middle;line-height:1.1"
        return f'<td style="{box};{centred};{style}">{name}{below}</td>'

    lines = ("".join(drawn(_class_at(down, right)) for right in range(13)) for down in range(13))
    body = "".join(f"{ROW}{line}</tr>" for line in lines)
    style = f"{TABLE};border-collapse:separate;border-spacing:2px;font-size:11px"
    return f'<table style="{style}"><tbody>{body}</tbody></table>'


def _under(words: str) -> str:
    return div("font-size:9px;font-weight:400", words)


def _shade(weight: float) -> str:
    return f"rgba(31,111,235,{0.2 + 0.5 * weight if weight < 1 else 1:.2f})"


def range_picture(holdings: Range) -> str:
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
        return style, _under(percent(mean, 0))

    share = percent(sum(weights.values()) / _ALL_HOLDINGS)
    legend = [swatch(_shade(1), "in"), swatch(_shade(0.5), "partly in"), swatch(TINT, "out")]
    return panel(
        heading("Range", f"{counted(len(holdings), 'holding')} · {share} of all, by weight"),
        div("max-width:440px", text(str(holdings).replace(",", ", "), 240)),
        _matrix(cell),
        row(legend, 14),
    )


def _heat(equity: float) -> str:
    end, reach = _WINNING if equity > 0.5 else _LOSING, min(abs(equity - 0.5) * 2.5, 1)
    mixed = (round(even + (far - even) * reach) for even, far in zip(_EVEN, end, strict=True))
    return "#" + bytes(mixed).hex()


def _grouped(result: EquityByHolding, column: str) -> dict[str, tuple[float, float]]:
    """The frequency and the mean equity of each value of a column that can be dealt."""
    sums: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for key, frequency, equity in zip(
        result[column], result["frequency"], result["equity"], strict=True
    ):
        if frequency > 0:
            sums[str(key)][0] += frequency
            sums[str(key)][1] += frequency * equity
    return {key: (frequency, won / frequency) for key, (frequency, won) in sums.items()}


def by_holding_picture(result: EquityByHolding) -> str:
    """The mean equity of each class, and with a board that of each category."""
    classes = _grouped(result, "holding")

    def cell(name: str) -> tuple[str, str] | None:
        if name not in classes:
            return None
        equity = classes[name][1]
        style = f"background:{_heat(equity)};color:#14181f;font-weight:700"
        return style, _under(percent(equity, 0))

    steps = {0.1: "10% or less", 0.5: "50%", 0.9: "90% or more"}
    legend = [swatch(_heat(equity), words) for equity, words in steps.items()]
    parts = [stack([_matrix(cell), row(legend, 14)], 10)]
    if "category" in result:
        ranked = sorted(_grouped(result, "category").items(), key=lambda item: -item[1][1])
        rows = (
            (text(name.replace("_", " ")), percent(often), percent(won), bar((won, BLUE), width=70))
            for name, (often, won) in ranked
        )
        parts.append(table(["holds now", "frequency", "equity", ""], rows, "lrrl"))
    overall = percent(sum(often * won for often, won in classes.values()))
    facts = [counted(len(result["cards"]), "holding"), "exact" if result.exact else "sampled"]
    return panel(
        heading("Equity by holding", " · ".join([f"{overall} overall", *facts])),
        row(parts, 16, "align-items:flex-start"),
        note("Each cell is the mean of its holdings, weighted by their frequency."),
    )
