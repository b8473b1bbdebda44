"""The enums. The core looks most of their members up by position, so the order is fixed."""

from enum import Enum, IntEnum, StrEnum

from ._core import LANGUAGES, _say
from ._core.cards import _categories_under, _category_named, _rules_named
from ._core.crush import Move
from ._stored import reduce

TYPE_CHECKING = False  # importing `typing` would slow the import
if TYPE_CHECKING:
    from typing import Self


class _Word(Enum):
    """Prints as English words, and as code in a `repr`."""

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __format__(self, spec: str) -> str:
        if spec in LANGUAGES and not isinstance(self, Rules):
            return _say(spec, (f"{type(self).__name__}-{self.name}".lower(), {}))
        wants_number = isinstance(self, int) and spec.endswith(tuple("bdfgnoxX"))
        return format(self.value if wants_number else str(self), spec)

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return reduce(type(self).__name__, (self.value,))

    @classmethod
    def _from_state(cls, value: object) -> "_Word":
        return cls(value)


class Rank(_Word, IntEnum):
    """A card's rank, from TWO = 0 to ACE = 12."""

    __module__ = "pokercrush"

    TWO = 0
    THREE = 1
    FOUR = 2
    FIVE = 3
    SIX = 4
    SEVEN = 5
    EIGHT = 6
    NINE = 7
    TEN = 8
    JACK = 9
    QUEEN = 10
    KING = 11
    ACE = 12

    @property
    def pips(self) -> int:
        """The number on the card, from 2 to 14 for the ace."""
        return self.value + 2


class Suit(_Word, IntEnum):
    """A card's suit."""

    __module__ = "pokercrush"

    SPADES = 0
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3


class Category(_Word, IntEnum):
    """A kind of combination. It compares in the standard order under every rule set."""

    __module__ = "pokercrush"

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    if TYPE_CHECKING:

        def __new__(cls, value: int | str) -> "Self": ...

    @classmethod
    def _missing_(cls, value: object) -> "Category | None":
        return _category_named(value) if isinstance(value, str) else None


class Rules(_Word):
    """A rule set: a ranking, the cards that make a hand, and who gets the pot.

    Wherever one is taken, so is its name in any case, or the players' name for it: "holdem", "6+",
    "plo", "plo5", "plo6", "plo8", "razz" or "2-7".
    """

    __module__ = "pokercrush"

    STANDARD = "standard"
    FRENCH = "french"
    FRENCH_32 = "french_32"
    SHORT_DECK = "short_deck"
    OMAHA = "omaha"
    OMAHA_5 = "omaha_5"
    OMAHA_6 = "omaha_6"
    ACE_TO_FIVE = "ace_to_five"
    DEUCE_TO_SEVEN = "deuce_to_seven"
    BADUGI = "badugi"
    HI_LO = "hi_lo"
    OMAHA_HI_LO = "omaha_hi_lo"
    OMAHA_5_HI_LO = "omaha_5_hi_lo"

    @property
    def _categories(self) -> list[Category]:
        """Its categories, from the weakest."""
        return _categories_under(self)

    @classmethod
    def _missing_(cls, value: object) -> "Rules | None":
        return _rules_named(value) if isinstance(value, str) else None


class Direction(_Word, StrEnum):
    """Where a Number Crush move takes its cell. The keys are A, Z, E and S, in this order."""

    __module__ = "pokercrush"

    LEFT = "left"
    UP = "up"
    RIGHT = "right"
    DOWN = "down"

    @classmethod
    def _missing_(cls, value: object) -> "Direction | None":
        return Move(0, 0, value).direction if isinstance(value, str) else None
