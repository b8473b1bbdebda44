"""A description as a picture."""

from collections.abc import Iterable
from html import escape

from .._core.cards import Cards
from .._display import cards, markup, matrix
from .._display.markup import BLUE, div, note, row, stack
from .._words import Words
from . import parts
from .parts import Block, Cell, Description

# Lighter than the first part, so that the two differ without colour vision.
_THEN = "#ffb84d"
_GIVEN_CARD = 34


class AsHtml:
    """Draws cells and blocks. Each kind of cell is escaped as it needs."""

    def __init__(self, say: Words) -> None:
        self.say = say

    def picture(self, description: Description) -> str:
        """The whole of a description, with a border around it."""
        details = " · ".join(filter(None, description.details))
        heading = markup.heading(escape(description.title), escape(details))
        return markup.panel(heading, *self.blocks(description.blocks))

    def blocks(self, blocks: Iterable[Block]) -> list[str]:
        """Those of the blocks that show something."""
        return [drawn for block in blocks if (drawn := self._block(block))]

    def _block(self, block: Block) -> str:
        match block:
            case parts.Line(cell):
                return div("max-width:620px;overflow-wrap:break-word", self.cell(cell))
            case parts.Given(groups):
                shown = [
                    stack([cards.plain(group, self.say, _GIVEN_CARD), note(self.cell(label))], 2)
                    for label, group in groups
                    if group
                ]
                return row(shown, 18, "align-items:flex-start;max-width:620px") if shown else ""
            case parts.Figures(figures):
                return row((markup.figure(self.cell(it), escape(name)) for it, name in figures), 28)
            case parts.Drawing(html):
                return html()
            case parts.Chart():
                return matrix.split_matrix(block)
            case parts.Table(header, rows, align, most):
                lines = [[self.cell(cell) for cell in line] for line in rows[:most]]
                drawn = markup.table([self.cell(cell) for cell in header or ()], lines, align)
                if len(lines) < len(rows):
                    rest = self.say("first-rows", shown=len(lines), count=len(rows))
                    drawn += div(f"padding:6px 8px 0;border-top:{markup.RULE}", note(rest))
                return f"<div>{drawn}</div>"

    def cell(self, cell: Cell) -> str:
        """One cell."""
        match cell:
            case str():
                return escape(cell)
            case tuple():
                return "".join(map(self.cell, cell))
            case parts.UserText(text, limit):
                return markup.text(text, limit)
            case Cards():
                return self.cell(parts.Faces(cell, cell))
            case parts.Faces(shown, count):
                style = "display:inline-block;vertical-align:middle;max-width:430px"
                return div(style, cards.faded(shown, count, self.say))
            case parts.Share(fraction, digits):
                return escape(self.say.percent(fraction, digits))
            case parts.Bar(fraction, None):
                return markup.bar((fraction, BLUE), width=150, height=10)
            case parts.Bar(fraction, then):
                return markup.bar((fraction, BLUE), (then or 0, _THEN), height=16)
            case parts.Legend(first, then):
                keys = [markup.swatch(BLUE, escape(first)), markup.swatch(_THEN, escape(then))]
                return row(keys, 12)
            case parts.Look(fill):
                return div(f"width:22px;height:16px;border-radius:3px;background:{fill}")
            case parts.Split(shares):
                return markup.bar(*((it, look.fill) for it, look in shares), width=90, height=14)
            case parts.Badge(words):
                return markup.badge(escape(words))
            case parts.Extra(inner, is_below):
                drawn = self.cell(inner)
                return div("margin-top:3px", note(drawn)) if is_below else drawn
            case parts.Toned(inner, "quiet"):
                return f'<span style="opacity:.75">{self.cell(inner)}</span>'
            case parts.Toned(inner):
                return f"<b>{self.cell(inner)}</b>"
        raise TypeError(f"a {type(cell).__name__} is no cell")
