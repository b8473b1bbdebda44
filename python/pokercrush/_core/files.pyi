from collections.abc import Iterable, Sequence
from typing import Self, final

from .._enums import Rules
from .cards import Cards

__all__ = ["DealReader", "Judge", "check_deal", "grid_rows"]

@final
class DealReader:
    """Turns pieces of text into deals."""
    def __new__(cls) -> Self: ...
    def read(
        self, piece: str | None
    ) -> tuple[list[tuple[list[Cards], Cards, int]], Exception | None]:
        """The deals that `piece` completes, and the error to raise after them. `None` ends the file."""

@final
class Judge:
    """Turns pieces of text into verdicts in a language, or else as JSON, and keeps the tally."""
    def __new__(cls, rules: Rules | str | None, lang: str | None) -> Self: ...
    def read(self, piece: str | None) -> tuple[str, Exception | None]:
        """The verdicts that `piece` completes, and the error to raise after them. `None` ends the file."""
    def tally(self) -> list[tuple[int, list[int]]]:
        """Each player's number, then their wins, ties and losses."""

def check_deal(hands: Sequence[Cards], board: Cards) -> None:
    """Refuses what is no deal under any rule set."""

def grid_rows(pieces: Iterable[str]) -> list[list[int]]:
    """The rows of the grid in these pieces of text."""
