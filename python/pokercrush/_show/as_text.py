"""A description as lines of plain text. The terminal's form is these lines with styles."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len

from .._core.cards import Cards
from .._text import harmless, shortened
from .._words import Words, sentence
from . import parts
from .parts import Block, Cell, Description

#: Some text, and its style as Rich names it.
Span = tuple[str, str]
Spans = list[Span]

#: The columns of one class in a chart, which is then 79 wide.
TILE = 5

_STYLES = {
    "strong": "bold",
    "quiet": "dim",
    "good": "bold green",
    "warning": "yellow",
    "key": "bold cyan",
}


def plain(spans: Spans) -> str:
    """The text of a line, without its styles."""
    return "".join(text for text, _ in spans)


def filling(tile: parts.Tile | None, width: int) -> list[parts.Look]:
    """The look of each column that a class fills. A twentieth of it is enough for one."""
    if tile is None or tile.fullness < 0.05:
        return []
    return tile.split.steps(max(1, round(tile.fullness * width)))


class AsText:
    """Lays out cells and blocks in lines."""

    def __init__(self, say: Words) -> None:
        self.say = say

    def text(self, description: Description) -> str:
        """The whole of a description."""
        return "\n".join(map(plain, self.description(description)))

    def description(self, description: Description) -> Iterator[Spans]:
        """Its answer, its blocks, then how it was found."""
        if description.is_answer:
            yield [(description.title, _STYLES["strong"])]
        yield from self.blocks(description.blocks)
        if details := "; ".join(filter(None, description.details)):
            words = sentence(details) if details.split()[0].rstrip(",;").isalpha() else details
            # A seed at the end is there to be copied, without a full stop.
            stop = "" if words[-1].isdigit() else "."
            yield from self.wrapped([(harmless(words) + stop, _STYLES["quiet"])])

    def blocks(self, blocks: Iterable[Block]) -> Iterator[Spans]:
        """Each block's lines in turn."""
        for block in blocks:
            match block:
                case parts.Line(cell):
                    yield from self.wrapped(self.cell(cell))
                case parts.Given(groups):
                    for label, cards in groups:
                        if cards:
                            words = self.say.around("labelled", label=sentence(label), value=cards)
                            yield self.cell(words)
                case parts.Figures(figures):
                    pieces = [(", ", value, " ", label) for value, label in figures]
                    yield self.cell(tuple(pieces))[1:]
                case parts.Drawing(_, instead):
                    yield from self.blocks(instead)
                case parts.Table():
                    yield from self.table(block)
                case parts.Chart():
                    yield from self.chart(block)

    def table(self, table: parts.Table) -> list[Spans]:
        """Its header, then its rows."""
        named = [[parts.Toned(cell, "quiet") for cell in table.header]] if table.header else []
        rows = [[self.cell(cell) for cell in row] for row in (*named, *table.rows)]
        return list(aligned(rows, table.align))

    def chart(self, chart: parts.Chart, width: int = TILE) -> list[Spans]:
        """Ranks along two edges, and for each class as many marks as it is full."""
        ranks = [row[place][0] for place, row in enumerate(chart.names)]
        lines = [[("  " + " ".join(it.ljust(width) for it in ranks).rstrip(), _STYLES["quiet"])]]
        for rank, row in zip(ranks, chart.names, strict=True):
            tiles = (filling(chart.tiles.get(name), width) for name in row)
            marks = ("".join(map(self.mark, looks)).ljust(width) for looks in tiles)
            lines.append([(rank, _STYLES["quiet"]), (f" {' '.join(marks)}".rstrip(), "")])
        return [*lines, *self.wrapped([(self.say("spot-suited-above"), _STYLES["quiet"])])]

    def mark(self, look: parts.Look) -> str:
        """The character that stands for an action."""
        return look.mark

    def key(self, look: parts.Look) -> Spans:
        """An action's key in a legend."""
        return [(self.mark(look) * 2, "")]

    def split(self, split: parts.Split) -> Spans:
        """Nothing: the numbers beside it say as much."""
        return []

    def wrapped(self, line: Spans) -> list[Spans]:
        """A sentence, which plain text keeps on one line."""
        return [line]

    def cell(self, cell: Cell) -> Spans:
        """One cell's part of a line."""
        match cell:
            case str():
                return [(harmless(cell), "")]
            case tuple():
                return [span for part in cell for span in self.cell(part)]
            case parts.UserText(text, limit):
                return [(shortened(text, limit), "")]
            case Cards():
                return self.cards(parts.Faces(cell, cell))
            case parts.Faces():
                return self.cards(cell)
            case parts.Share(fraction, digits):
                return [(self.say.percent(fraction, digits), "")]
            case parts.Bar():
                return self.bar(cell)
            case parts.Look():
                return self.key(cell)
            case parts.Split():
                return self.split(cell)
            case parts.Badge(words):
                return [(words, _STYLES["good"])]
            case parts.Toned(inner, tone):
                return [(text, style or _STYLES[tone]) for text, style in self.cell(inner)]
            case parts.Legend() | parts.Extra():
                return []

    def cards(self, faces: parts.Faces) -> Spans:
        """Cards on one line."""
        return [(str(faces.cards), "")]

    def bar(self, bar: parts.Bar) -> Spans:
        """Nothing: the number beside it says as much."""
        return []


def aligned(rows: Sequence[Sequence[Spans]], align: str) -> Iterator[Spans]:
    """Cells in columns, by the room that they take on a screen. An empty column takes none."""
    sizes = [[cell_len(plain(cell)) for cell in row] for row in rows]
    widths = [max(column) for column in zip_longest(*sizes, fillvalue=0)]
    for row, row_sizes in zip(rows, sizes, strict=True):
        line: Spans = []
        gap = 0
        for cell, size, width, side in zip(row, row_sizes, widths, align, strict=True):
            before = width - size if side == "r" else 0
            if size:
                line += [(" " * (gap + before), ""), *cell]
                gap = width - size - before + 2
            elif width:
                gap += width + 2
        yield line
