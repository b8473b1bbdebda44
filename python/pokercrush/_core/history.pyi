from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, Self, SupportsIndex, final

from .._enums import Rules
from .._errors import PokerCrushError
from .._street import Street
from .cards import Cards
from .table import Action

__all__ = ["Bookkeeper", "History", "HistoryReader"]

@final
class History:
    """One hand from a history. `read_histories()` yields them, and `Table.history()` makes one.

    Its seats count from the one after the button, among the players who were dealt in. Money is
    `Decimal`.
    """
    @property
    def site(self) -> str:
        """ "PokerStars", "GGPoker" or "Winamax". From PHH it is the venue, or else "PHH"."""
    @property
    def id(self) -> str | None:
        """The hand's number as it is written, or `None`."""
    @property
    def time(self) -> datetime | None:
        """When it began, by the first clock that the record gives and with no zone, or `None`."""
    @property
    def variant(self) -> str:
        """The game, named as at a `Table`."""
    @property
    def limit(self) -> str:
        """ "no", "pot" or "fixed"."""
    @property
    def currency(self) -> str | None:
        """A code such as "USD", or `None` for chips."""
    @property
    def big_blind(self) -> Decimal:
        """The big blind or, where there are no blinds, the small bet."""
    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat."""
    @property
    def stacks(self) -> tuple[Decimal, ...]:
        """What each seat began with. A stack that is not known is infinite."""
    @property
    def hands(self) -> tuple[Cards, ...]:
        """The `Cards` that each seat is known to have ended with."""
    @property
    def net(self) -> tuple[Decimal, ...]:
        """What each seat was paid, cash-outs included, less what it put in."""
    @property
    def all_in_net(self) -> tuple[Decimal, ...]:
        """Each seat's expected `net`, pot by pot and after rake, from when the betting ended.

        It is just `net` unless cards were still to come then, and every live hand is known.
        """
    @property
    def hero(self) -> int | None:
        """The seat of the player whose history it is, or `None`."""
    @property
    def boards(self) -> tuple[Cards, ...]:
        """The board as `Cards`: several if the hand was run again, and none if it got no card."""
    @property
    def actions(self) -> tuple[Action, ...]:
        """Each turn and each draw as an `Action`, with its `.seat` and its `.street`."""
    @property
    def rake(self) -> Decimal:
        """All that the house kept of the pot, with any fee for a jackpot."""
    def check(self) -> list[str]:
        """A sentence for each place where the record departs from the rules.

        A room's own ways, such as dead blinds, straddles and cash-outs, are no departure.
        """
    def to_phh(self) -> str:
        """The hand as the text of a `.phh` file.

        A hand that PHH cannot express is refused: one of another variant, with several boards or
        with a cash-out.
        """
    def to_dict(self) -> dict[str, Any]:
        """The hand as plain values, fit for JSON. Amounts are floats, and an unknown stack is `None`."""
    @property
    def _rules(self) -> Rules: ...
    @property
    def _is_over(self) -> bool: ...
    @property
    def _paid(self) -> list[tuple[Decimal, Decimal, Decimal | None]]: ...
    @property
    def _steps(self) -> list[tuple[int, Street, str, Decimal, Cards, int, bool]]: ...
    def _after(self, events: int) -> dict[str, Any]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class HistoryReader:
    """Turns pieces of text into histories. A piece that is `None` ends a file."""
    def __new__(cls) -> Self: ...
    def read(self, piece: str | None) -> list[tuple[int, History | PokerCrushError]]:
        """For each passage that `piece` completes, its line and its `History` or its error."""

@final
class Bookkeeper:
    """Turns pieces of text, and histories, into the columns of a ledger."""
    def __new__(cls, threads: SupportsIndex | None) -> Self: ...
    def read(self, piece: str | None) -> list[PokerCrushError]:
        """Books the hands that `piece` completes, and returns the errors of the rest. `None` ends a file."""
    def add(self, histories: Sequence[History]) -> None:
        """Books `histories`."""
    @property
    def counts(self) -> tuple[int, int]:
        """How many hands are booked, and how many came again."""
    def columns(self) -> dict[str, Any]:
        """What the hands have, and what their rows have. Texts are numbers in "texts" and "holdings"."""
