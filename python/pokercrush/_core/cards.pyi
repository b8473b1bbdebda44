from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self, SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .._enums import Category, Rank, Rules, Suit

__all__ = ["Card", "Cards", "Deck"]

_OneCard: TypeAlias = str | Card
_SomeCards: TypeAlias = (
    str | Card | Iterable[str | Card | Iterable[Card]] | NDArray[np.integer[Any]]
)
_Seed: TypeAlias = SupportsIndex | float | None

@final
class Card:
    """One playing card: `Card("As")`, `Card("ace of spades")` or `Card(Rank.ACE, Suit.SPADES)`.

    Cards sort by index, which is `rank * 4 + suit`. For the order of play, in which suits do not
    count, use `is_lower_than`.
    """
    def __new__(cls, card: _OneCard | Rank, suit: Suit | str | None = None) -> Self: ...
    @staticmethod
    def from_index(index: SupportsIndex) -> Card:
        """The card with this index, from 0 (2s) to 51 (Ah)."""
    @property
    def rank(self) -> Rank:
        """Its `Rank`."""
    @property
    def suit(self) -> Suit:
        """Its `Suit`."""
    @property
    def index(self) -> int:
        """`rank * 4 + suit`: how numpy arrays hold it."""
    @property
    def name(self) -> str:
        """Its English name: "ace of spades"."""
    def _name(self, lang: str) -> str: ...
    def is_lower_than(self, other: _OneCard) -> bool:
        """Whether its rank is lower than that of `other`. Suits do not count."""
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Card, /) -> bool: ...
    def __le__(self, other: Card, /) -> bool: ...
    def __gt__(self, other: Card, /) -> bool: ...
    def __ge__(self, other: Card, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __format__(self, spec: str) -> str: ...

@final
class Cards(Sequence[Card]):
    """An immutable sequence of distinct cards, in the order given: `Cards("As Kd")`.

    It slices, joins with `+`, and `numpy.asarray` gives its indexes.
    """
    def __new__(cls, cards: _SomeCards | None = None) -> Self: ...
    @property
    def holding(self) -> str:
        """The class of two hole cards: "AKo", "T9s" or "QQ"."""
    def index(self, card: _OneCard, start: SupportsIndex = 0, stop: SupportsIndex = 52, /) -> int:
        """The position of `card`."""
    def count(self, card: _OneCard, /) -> int:
        """1 if it holds `card`, else 0."""
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> Card: ...
    @overload
    def __getitem__(self, key: slice, /) -> Cards: ...
    def __iter__(self) -> Iterator[Card]: ...
    def __reversed__(self) -> Iterator[Card]: ...
    def __contains__(self, cards: object, /) -> bool: ...
    def __add__(self, other: _SomeCards, /) -> Cards: ...
    def __radd__(self, other: str | Card | tuple[str | Card, ...], /) -> Cards: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.uint8]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __format__(self, spec: str) -> str: ...

@final
class Deck:
    """A deck of 52, 36 (six to ace) or 32 (seven to ace) cards, top card first.

    `without` leaves cards out. Unshuffled, the cards lie by index. One `seed` always gives the same
    order, and the same later shuffles.
    """
    def __new__(
        cls,
        size: SupportsIndex = 52,
        *,
        seed: _Seed = None,
        without: _SomeCards | None = None,
        shuffled: bool = True,
    ) -> Self: ...
    @staticmethod
    def from_cards(cards: _SomeCards, *, seed: _Seed = None) -> Deck:
        """A deck of exactly these cards, the first on top. `seed` serves its later shuffles."""
    @property
    def seed(self) -> int:
        """The seed of its shuffles."""
    def deal(self, n: SupportsIndex = 1) -> Cards:
        """Take `n` cards from the top."""
    def shuffle(self) -> None:
        """Shuffle the cards that are left."""
    def to_dict(self) -> dict[str, Any]:
        """The cards that are left and the seed of later shuffles, as a dict that is fit for JSON."""
    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The deck that `to_dict()` gave `data` for, in this release or an earlier one.

        It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
        """
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Card]: ...
    def __contains__(self, cards: _SomeCards, /) -> bool: ...

def _rules_named(name: str) -> Rules: ...
def _categories_under(rules: Rules) -> list[Category]: ...
def _hole_size_under(rules: Rules | str | None) -> int: ...
def _splits_the_pot(rules: Rules) -> bool: ...
def _category_named(name: str) -> Category: ...
