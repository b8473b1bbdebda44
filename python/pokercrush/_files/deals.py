"""`read_deals`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from .._core.cards import Cards
from .._core.files import DealReader, check_deal
from .._hooks import give_pictures
from .._stored import reduce
from .lines import Source, TextFile


class Deal(NamedTuple):
    """One deal of a file: each seat's `Cards`, the board, and the number of its line, from 1."""

    hands: tuple[Cards, ...]
    board: Cards
    line: int

    def to_dict(self) -> dict[str, Any]:
        """The deal as plain values, fit for JSON."""
        return {"hands": list(map(str, self.hands)), "board": str(self.board), "line": self.line}

    def __str__(self) -> str:
        board = f" board: {self.board}" if self.board else ""
        return " | ".join(map(str, self.hands)) + board

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Deal", tuple(self.to_dict().values()))

    @classmethod
    def _from_state(cls, hands: Iterable[str], board: str, line: int) -> "Deal":
        if type(line) is not int or line < 1:
            raise ValueError("lines count from 1")
        deal = cls(tuple(map(Cards, hands)), Cards(board), line)
        check_deal(deal.hands, deal.board)
        return deal


give_pictures(Deal)


def read_deals(source: Source) -> Iterator[Deal]:
    """Yield the deals of a file one by one, each with `.hands`, `.board` and `.line`.

    `source` is a path or an open file. A table has a header with either a `hands` column or one
    for each player (`Player 1`, `hand_a`), and perhaps `board`, `flop`, `turn` and `river`.
    Without a header, a line is like `As Kd | Qh Qd board: 2c 7d 9h Js 3c`, or 10, 15, 20...
    cards, which are five-card hands. A line that cannot be read raises an error that names it.
    """
    batches = TextFile(source).through(DealReader().read)
    return (Deal(tuple(hands), board, line) for batch in batches for hands, board, line in batch)
