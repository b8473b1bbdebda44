"""A description in a terminal that has symbols: plain text's lines, with cards and bars drawn."""

import re
from itertools import zip_longest

from rich.cells import cell_len

from .._core.cards import Card
from .._enums import Suit
from .._words import Words
from . import parts
from .as_text import TILE, AsText, Spans, filling, plain

_SYMBOLS = "♠♣♦♥"
_BAR = 16
# The columns of a class in a chart: enough for its name, and at most.
_NARROWEST, _WIDEST = 3, 8


def face(card: Card, counts: bool = True) -> tuple[str, str, str]:
    """A card's rank, suit symbol and style. One that does not count is greyed."""
    ink = "color(160)" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "color(16)"
    paper = "color(255)" if counts else "color(248)"
    return str(card)[0].replace("T", "10"), _SYMBOLS[card.suit], f"bold {ink} on {paper}"


class AsRich(AsText):
    """Its spans are what `rich.text.Text.assemble` takes, so nothing is read as markup."""

    def __init__(self, say: Words, has_colour: bool, width: int) -> None:
        super().__init__(say)
        self._has_colour, self._width, self._bar = has_colour, width, _BAR

    def table(self, table: parts.Table) -> list[Spans]:
        """With bars, unless they would not fit."""
        for self._bar in (_BAR, 0):
            lines = super().table(table)
            if all(cell_len(plain(line)) <= self._width for line in lines):
                break
        return lines

    def chart(self, chart: parts.Chart, width: int = TILE) -> list[Spans]:
        """As wide as fits. With colour, each class's name lies on its actions."""
        width = min(max((self._width - 2) // len(chart.names) - 1, _NARROWEST), _WIDEST)
        if not self._has_colour:
            return super().chart(chart, width)

        def drawn(name: str) -> Spans:
            styles = [look.style for look in filling(chart.tiles.get(name), width)]
            rest = "" if styles else "dim"
            return list(zip_longest(name.ljust(width), styles, fillvalue=rest))

        return [[it for name in row for it in ((" ", ""), *drawn(name))][1:] for row in chart.names]

    def mark(self, look: parts.Look) -> str:
        """A shade."""
        return look.symbol

    def key(self, look: parts.Look) -> Spans:
        """Its colour, or else its shade."""
        return [("  ", look.style)] if self._has_colour else super().key(look)

    def split(self, split: parts.Split) -> Spans:
        """A bar in the looks of its parts."""
        looks = split.steps(self._bar // 2)
        return [(" ", it.style) if self._has_colour else (it.symbol, "") for it in looks]

    def wrapped(self, line: Spans) -> list[Spans]:
        """A sentence, broken between words."""
        lines: list[Spans] = [[]]
        for text, style in line:
            # A card is a span with a background, and its spaces are part of it.
            for word in [text] if " on " in style else re.findall(r" *[^ ]+| +", text):
                if lines[-1] and cell_len(plain(lines[-1]) + word) > self._width:
                    lines.append([(word if " on " in style else word.lstrip(), style)])
                elif lines[-1] and lines[-1][-1][1] == style:
                    lines[-1][-1] = lines[-1][-1][0] + word, style
                else:
                    lines[-1].append((word, style))
        return lines

    def cards(self, faces: parts.Faces) -> Spans:
        """Small faces, side by side."""
        spans: Spans = []
        for card in faces.cards:
            rank, suit, style = face(card, card in faces.count)
            spans += [(" ", ""), (f"{rank:>2}{suit} ", style)]
        return spans[1:]

    def bar(self, bar: parts.Bar) -> Spans:
        """A line that is as full as the bar."""
        full = round(bar.fraction * self._bar)
        lighter = round((bar.fraction + (bar.then or 0)) * self._bar) - full
        rest = "━" if self._has_colour else " "
        return [
            ("━" * full, "bold green"),
            ("─" * lighter, "yellow"),
            (rest * (self._bar - full - lighter), "bright_black"),
        ]
