"""`read_deals`."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from .._core.cards import Cards
from .._errors import DuplicateCardError, ParseError, PokerCrushError
from .._stored import reduce
from .deal_table import Table
from .deal_text import might_be_a_deal, split_line, starts_with_data
from .lines import MAX_TITLES, Lines, Source, is_note, quoted

#: A line's number, then the text of its hands and of its board.
Written: TypeAlias = tuple[int, list[str], str]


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
        deal._check()
        return deal

    def _check(self) -> None:
        """Refuse what is no deal under any rule set."""
        sizes = [len(hand) for hand in self.hands]
        if not sizes or not all(sizes):
            raise ParseError("one of the hands is empty")
        if len(set(sizes)) > 1:
            raise ParseError(
                f"every player needs as many cards, but they have {', '.join(map(str, sizes))}"
                + ("" if self.board else ": a board goes after 'board:', or in a column 'board'")
            )
        if len(self.board) > 5:
            raise ParseError(f"a board has at most five cards, not {len(self.board)}")
        cards = [*chain(*self.hands), *self.board]
        if len(set(cards)) < len(cards):
            twice = next(card for place, card in enumerate(cards) if card in cards[:place])
            raise DuplicateCardError(f"{twice} is used twice")


def read_deals(source: Source) -> Iterator[Deal]:
    """Yield the deals of a file one by one, each with `.hands`, `.board` and `.line`.

    `source` is a path or an open file. A table has a header with an optional `board` column,
    and either a `hands` column or one for each player (`Player 1`, `hand_a`). Without a header,
    a line is like `As Kd | Qh Qd board: 2c 7d 9h Js 3c`, or 10, 15, 20... cards, which are
    five-card hands. A line that cannot be read raises an error that names it.
    """
    lines = Lines(source)
    return (checked_deal(written, lines) for written in written_deals(lines))


def checked_deal(written: Written, lines: Lines) -> Deal:
    """Read the cards of one of the deals of `lines`."""
    line, hands, board = written
    try:
        return Deal._from_state(hands, board, line)
    except PokerCrushError as error:
        raise lines.error(line, error, type(error)) from None


def written_deals(lines: Lines) -> Iterator[Written]:
    """Find each deal's hands and board, and leave their cards unread."""
    below = iter(lines)
    table, first = _read_heading(lines)
    for line, text in chain(first, below):
        try:
            if table is not None:
                if deal := table.deal(text, below):
                    yield line, *deal
            elif starts_with_data(text) or not is_note(text):
                yield line, *split_line(text.partition(" #")[0])
        except PokerCrushError as error:
            raise lines.error(line, error, type(error)) from None


def _read_heading(lines: Lines) -> tuple[Table | None, list[tuple[int, str]]]:
    """Pass the titles and comments. Returns the table, if it has a header, and the first row."""
    table, bad_header = None, None
    titles, first = list[tuple[int, str]](), []
    for line, text in lines:
        is_data = might_be_a_deal(text)
        try:
            header = None if is_data else Table.from_header(text)
        except ParseError as error:
            header, bad_header = None, lines.error(line, error)
        if header is not None:
            # What looked like a header above this one, such as "Hands", was a title.
            table, titles = header, []
        elif is_note(text) and not (table and table.is_numbered_row(text)):
            continue
        elif is_data or (table and table.width > 1):
            first = [(line, text)]
            break
        elif len(titles) == MAX_TITLES:
            break
        else:
            titles.append((line, text))
    if table is not None:
        # Under a header, a line that looks like a title is a bad row.
        return table, titles[:1] + first
    if bad_header is not None:
        raise bad_header
    if titles and not first:
        line, text = titles[0]
        cause = f"{quoted(text)} is neither a deal nor a header, and no deal follows it closely"
        raise lines.error(line, cause)
    return None, first
