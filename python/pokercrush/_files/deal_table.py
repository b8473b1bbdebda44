"""A table of deals: its header, and the cells of its rows."""

import csv
import re
from collections.abc import Iterator
from typing import Self

from .._errors import ParseError
from .deal_text import might_be_a_deal, split_hands, split_line, starts_with_data
from .lines import is_note, quoted

_PLAYER = re.compile(r"(hand|player)(?:[\s_#.-]*([0-9]{1,4}|[a-rt-z])|[\s_#.-]+(s))")
_MARKDOWN_RULE = re.compile(r"[|: ]*---[-|: ]*")
_EDGES = " \t\"'"


class Table:
    """Where the hands and the board are in each row."""

    def __init__(self, names: list[str], separator: str) -> None:
        while not names[-1]:
            names = names[:-1]
        self._names, self._separator, self.width = names, separator, len(names)
        self._board, self._hands = self._column("board"), self._column("hands")
        self._players = _player_columns(names)
        if self._hands is not None and self._players:
            other = quoted(names[self._players[0]])
            raise ParseError(f"both 'hands' and {other} could hold the cards: rename one of them")
        if self._hands is None and len(self._players) < 2:
            raise ParseError(
                "this header needs a column 'hands', or one for each player, named like "
                "'Player 1' and 'Player 2'"
            )
        self._first_is_ignored = 0 not in (self._board, self._hands, *self._players)

    @classmethod
    def from_header(cls, text: str) -> Self | None:
        """The table that a line heads, or None if it is no header."""
        best, most = None, 0
        for separator in ",;\t|":
            names = [_name(cell) for cell in _split(text, separator)]
            if is_note(text) and names[:1] != ["#"]:
                continue
            known = sum(
                name in ("hands", "board") or bool(_PLAYER.fullmatch(name)) for name in names
            )
            if known > most:
                best, most = (names, separator), known
        if best is None:
            return None
        names, separator = best
        # "Hand 1" or "Board" alone on its line is a title.
        is_title = most == 1 and "hands" not in names and sum(map(bool, names)) == 1
        return None if is_title else cls(names, separator)

    def deal(self, text: str, below: Iterator[tuple[int, str]]) -> tuple[list[str], str] | None:
        """The hands and board of a row, or None if it has no data. A cell may go on `below`."""
        if not starts_with_data(text) and self._has_no_data(text):
            return None
        if self.width == 1:
            return self._whole_deal(text)
        cells = self._quoted_cells(text, below) if '"' in text else text.split(self._separator)
        if len(cells) != self.width:
            cells = self._fitted(cells)
        board = "" if self._board is None else cells[self._board]
        if self._hands is None:
            return self._seated(cells, board), board
        if not (hands := cells[self._hands].strip()):
            raise ParseError("this row has no hands")
        return (split_hands(hands), board) if board.strip() else self._whole_deal(hands)

    def is_numbered_row(self, text: str) -> bool:
        """Whether a line that starts like "#12" is a row, whose first column numbers the deals."""
        is_number = self._first_is_ignored and re.match(r'[\s"]*#[^\s#]', text)
        return bool(is_number) and self._separator in text and might_be_a_deal(text)

    def _column(self, name: str) -> int | None:
        if self._names.count(name) > 1:
            raise ParseError(f"two columns are named {name!r}")
        return self._names.index(name) if name in self._names else None

    def _has_no_data(self, text: str) -> bool:
        if is_note(text):
            return not self.is_numbered_row(text)
        if self._separator == "|" and _MARKDOWN_RULE.fullmatch(text):
            return True
        # Files that were joined end to end repeat their header.
        if "hand" not in (lower := text.lower()) and "player" not in lower:
            return False
        return [_name(cell) for cell in _split(text, self._separator)][: self.width] == self._names

    @staticmethod
    def _whole_deal(text: str) -> tuple[list[str], str]:
        return split_line(text) if ":" in text else (split_hands(text.strip(), fewest=1), "")

    def _quoted_cells(self, text: str, below: Iterator[tuple[int, str]]) -> list[str]:
        if text.count('"') % 2 == 0:
            return _split(text, self._separator)

        def record() -> Iterator[str]:
            yield text + "\n"
            for _, line in below:
                # A forgotten quote must not swallow the deals under it.
                inside = line.partition('"')[0]
                if inside.count(self._separator) >= self.width - 1 and might_be_a_deal(inside):
                    break
                yield line + "\n"
            raise ParseError('a quote (") opens here and is not closed')

        try:
            return next(csv.reader(record(), delimiter=self._separator, skipinitialspace=True))
        except csv.Error as error:
            raise ParseError('a quote (") opens here and is not closed') from error

    def _fitted(self, cells: list[str]) -> list[str]:
        """A row at the header's width. Only empty cells may lie past it."""
        if extra := [cell for cell in cells[self.width :] if cell.strip()]:
            raise ParseError(
                f"{quoted(extra[0])} lies past the header's {self.width} columns: "
                f"put a cell that holds {self._separator!r} in quotes"
            )
        return cells + [""] * (self.width - len(cells))

    def _seated(self, cells: list[str], board: str) -> list[str]:
        hands = [cells[column].strip() for column in self._players]
        while hands and not hands[-1]:
            hands.pop()
        if not hands:
            raise ParseError("this row has no hands")
        if "" in hands:
            name = quoted(self._names[self._players[hands.index("")]])
            raise ParseError(
                f"{name} is empty but a later player is not, so the seats would shift: "
                "leave only the last players empty"
            )
        if len(hands) == 1 and board.strip():
            raise ParseError("this row has a board, but only one hand")
        return hands


def _split(text: str, separator: str) -> list[str]:
    try:
        return next(csv.reader((text,), delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise ParseError(f"cannot split this line into cells: {error}") from error


def _name(cell: str) -> str:
    return " ".join(cell.strip(_EDGES).lower().split())


def _player_columns(names: list[str]) -> list[int]:
    """The players' columns, in the order of their numbers or letters."""
    seats: dict[int, int] = {}
    for column, name in enumerate(names):
        if match := _PLAYER.fullmatch(name):
            label = match[2] or match[3]
            seat = int(label) if label.isdigit() else ord(label) - ord("a") + 1
            if seats.setdefault(seat, column) != column:
                other = quoted(names[seats[seat]])
                raise ParseError(
                    f"both {other} and {quoted(name)} could hold one player's cards: rename one"
                )
    for seat in sorted(seats)[:-1]:
        if seat + 1 not in seats:
            raise ParseError(f"no column has the player after {quoted(names[seats[seat]])}")
    return [seats[seat] for seat in sorted(seats)]
