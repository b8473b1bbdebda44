"""What a description is made of. Every renderer knows each kind of cell and of block."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from .._core.cards import Card, Cards

Tone: TypeAlias = Literal["strong", "quiet", "good", "warning", "key"]


@dataclass(frozen=True)
class UserText:
    """A user's text, such as a name. It is cut at `limit` characters, and never obeyed."""

    text: object
    limit: int = 40


@dataclass(frozen=True)
class Faces:
    """Cards, of which only those that `count` are at full strength."""

    cards: Cards
    count: Sequence[Card]


@dataclass(frozen=True)
class Share:
    """A fraction, as a percentage."""

    fraction: float
    digits: int = 2


@dataclass(frozen=True)
class Bar:
    """A track filled to `fraction`, then more lightly for `then`. Plain text has no bars."""

    fraction: float
    then: float | None = None


@dataclass(frozen=True)
class Legend:
    """What the two parts of a column's bars stand for."""

    first: str
    then: str


@dataclass(frozen=True)
class Toned:
    """A cell that stands out, or back."""

    cell: "Cell"
    tone: Tone


@dataclass(frozen=True)
class Extra:
    """A cell that only a picture has room for. `is_below` puts it on a small line of its own."""

    cell: "Cell"
    is_below: bool = False


@dataclass(frozen=True)
class Badge:
    """A word of praise."""

    words: str


@dataclass(frozen=True)
class Look:
    """How one action is told from the others: by a CSS background, a Rich style, or a character.

    `symbol` serves a terminal without colour, and `mark` plain text. As a cell it is a key.
    """

    fill: str
    style: str
    symbol: str
    mark: str


@dataclass(frozen=True)
class Split:
    """A bar that is shared out by fractions, which sum to 1. Plain text has no bars."""

    parts: Sequence[tuple[float, Look]]

    def steps(self, count: int) -> list[Look]:
        """The look of each of `count` equal steps. The largest remainders get the odd ones."""
        exact = [fraction * count for fraction, _ in self.parts]
        whole = [int(it) for it in exact]
        nearest = sorted(range(len(exact)), key=lambda place: whole[place] - exact[place])
        for place in nearest[: count - sum(whole)]:
            whole[place] += 1
        return [look for (_, look), n in zip(self.parts, whole, strict=True) for _ in range(n)]


#: A `str` is the package's own words, and a tuple is cells side by side.
Cell: TypeAlias = (
    "str | Cards | UserText | Faces | Share | Bar | Legend | Toned | Extra | Badge"
    " | Look | Split | tuple[Cell, ...]"
)


@dataclass(frozen=True)
class Table:
    """Rows of cells. `align` has an `l` or an `r` for each column; a picture draws `most` rows."""

    header: Sequence[Cell] | None
    rows: Sequence[Sequence[Cell]]
    align: str
    most: int | None = None


@dataclass(frozen=True)
class Given:
    """The cards of the question, in groups with labels. An empty group is left out."""

    groups: Sequence[tuple[str, Cards]]


@dataclass(frozen=True)
class Figures:
    """A few numbers that matter most, each with its label."""

    figures: Sequence[tuple[Cell, str]]


@dataclass(frozen=True)
class Line:
    """A sentence."""

    cell: Cell


@dataclass(frozen=True)
class Drawing:
    """HTML from code of its own, such as a chart, and the blocks that stand for it in text."""

    html: Callable[[], str]
    text: Sequence["Block"] = ()


@dataclass(frozen=True)
class Tile:
    """A class in a `Chart`: how full it is, how it is split, and the same in words."""

    fullness: float
    split: Split
    told: str


@dataclass(frozen=True)
class Chart:
    """The matrix of classes, by rows of their `names`. A class without a tile is empty."""

    names: Sequence[Sequence[str]]
    tiles: Mapping[str, Tile]


Block: TypeAlias = Table | Given | Figures | Line | Drawing | Chart


@dataclass(frozen=True)
class Description:
    """A result, said once. Its text, its terminal form and its picture all follow from this.

    `details` say how it was found: beside the title in a picture, and last in text. Text starts
    with the `title` only where that `is_answer`, rather than the kind of result.
    """

    title: str
    blocks: Sequence[Block] = ()
    details: Sequence[str] = ()
    is_answer: bool = False
