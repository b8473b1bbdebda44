"""What a description is made of. Every renderer knows each kind of cell and of block."""

from collections.abc import Callable, Sequence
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


#: A `str` is the package's own words, and a tuple is cells side by side.
Cell: TypeAlias = (
    "str | Cards | UserText | Faces | Share | Bar | Legend | Toned | Extra | Badge"
    " | tuple[Cell, ...]"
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


Block: TypeAlias = Table | Given | Figures | Line | Drawing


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
