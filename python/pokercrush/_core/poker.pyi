from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, Literal, Self, SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from .._enums import Category, Rank, Rules
from .cards import Card, Cards, _OneCard, _Seed, _SomeCards
from .odds import Equity

__all__ = [
    "Combination",
    "FiveCardDraw",
    "FiveCards",
    "Flush",
    "FourOfAKind",
    "FullHouse",
    "Hand",
    "HighCard",
    "Holdem",
    "Pair",
    "Showdown",
    "Straight",
    "StraightFlush",
    "ThreeOfAKind",
    "TwoPair",
    "category_of",
    "deal_many",
    "evaluate",
    "evaluate_many",
    "showdown",
    "simd",
]

_Rules: TypeAlias = Rules | str | None
_Players: TypeAlias = SupportsIndex | Iterable[str]

@final
class Hand:
    """Five to seven cards, ranked: `Hand("As Ah Ac Js Jh")` or `Hand("As Kd", "Ad 7s 7c")`.

    In Omaha it is four to six cards and a board of three to five, and in badugi four cards. Hands
    compare as at the table, so `==` is a tie: compare `.cards` to ask whether the cards are the
    same. Under hi-lo rules it is the high hand, and `.low` is the low one.

    `rules` is a member of `Rules` or its name. Left out, they are those of a `Hand` among the
    arguments, or else the standard ones.
    """
    def __new__(
        cls, cards: _SomeCards, board: _SomeCards | None = None, *, rules: _Rules = None
    ) -> Self: ...
    @property
    def cards(self) -> Cards:
        """All its cards, in descending rank. Those of one rank stay as given, hole cards first."""
    @property
    def best(self) -> Cards:
        """The five cards that count, the most significant first. In badugi they are one to four."""
    @property
    def kickers(self) -> Cards:
        """The cards of `best` that are outside the combination. There are none under the French rules,
        or in a lowball hand with no pair.
        """
    @property
    def low(self) -> Hand | None:
        """Under hi-lo rules, the five cards of its low as a `Hand` under `ACE_TO_FIVE`. It is `None`
        without five different ranks of eight or lower, and under other rules.
        """
    @property
    def category(self) -> Category:
        """Its `Category`."""
    @property
    def strength(self) -> int:
        """Its place among the five-card classes of its rules, from 1. Higher is better."""
    @property
    def rules(self) -> Rules:
        """The `Rules` that it is ranked by."""
    @property
    def hole(self) -> Cards:
        """The player's own cards, as they were given."""
    @property
    def board(self) -> Cards:
        """The board, as it was given. It may have no cards."""
    def to_dict(self) -> dict[str, Any]:
        """The hand as plain values, fit for JSON."""
    def extract(self) -> Combination:
        """Its strongest `Combination`."""
    def is_flush(self) -> bool:
        """Whether it holds five cards of one suit. It never does where flushes do not count."""
    def is_straight(self) -> bool:
        """Whether it holds five ranks in sequence. It never does where straights do not count."""
    def find_pair(self, marked: _SomeCards | None = None) -> Pair | None:
        """Its highest `Pair` among the cards that are not `marked`, or `None`."""
    def find_three_of_a_kind(self, marked: _SomeCards | None = None) -> ThreeOfAKind | None:
        """Its highest `ThreeOfAKind` among the cards that are not `marked`, or `None`."""
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Card]: ...
    def __contains__(self, cards: _SomeCards, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Hand, /) -> bool: ...
    def __le__(self, other: Hand, /) -> bool: ...
    def __gt__(self, other: Hand, /) -> bool: ...
    def __ge__(self, other: Hand, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __format__(self, spec: str) -> str: ...

@disjoint_base
class Combination:
    """The cards that make a pair, a straight and so on, without kickers.

    `Hand.extract()` returns one of its subclasses. Combinations compare as at the table, so `==` is
    a tie, and they work in `match`. `format(combination, "fr")` gives the French form.

    Each is built from its parts, or from all its cards in one argument: `Pair("As Ah")`.
    """
    @property
    def cards(self) -> Cards:
        """Its cards, the most significant first."""
    @property
    def rank(self) -> Rank:
        """The `Rank` of its most significant card: the five in the straight 5-4-3-2-A."""
    @property
    def category(self) -> Category:
        """Its `Category`."""
    @property
    def rules(self) -> Rules:
        """The `Rules` that it is ranked by."""
    @property
    def _first(self) -> Card: ...
    @property
    def _last(self) -> Card: ...
    def _name(self, lang: str) -> str: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Card]: ...
    def __contains__(self, cards: _SomeCards, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Combination, /) -> bool: ...
    def __le__(self, other: Combination, /) -> bool: ...
    def __gt__(self, other: Combination, /) -> bool: ...
    def __ge__(self, other: Combination, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __format__(self, spec: str) -> str: ...

class HighCard(Combination):
    """The highest card of a hand that has no other combination: `HighCard("As")`.

    In lowball it holds all the cards that count, and reads like "seven-five low".
    """

    __match_args__ = ("_first",)
    def __new__(cls, card: _OneCard, *, rules: _Rules = None) -> Self: ...

class Pair(Combination):
    """Two cards of one rank: `Pair("As", "Ah")`."""

    __match_args__ = ("_first", "_last")
    def __new__(cls, a: _SomeCards, b: _OneCard | None = None, *, rules: _Rules = None) -> Self: ...

class ThreeOfAKind(Combination):
    """A pair, and a third card of its rank: `ThreeOfAKind(Pair("As", "Ah"), "Ac")`."""

    __match_args__ = ("pair", "_last")
    def __new__(
        cls, pair: _SomeCards, card: _OneCard | None = None, *, rules: _Rules = None
    ) -> Self: ...
    @property
    def pair(self) -> Pair:
        """The `Pair` that it is built on."""

class FourOfAKind(Combination):
    """Three of a kind, and the fourth card of its rank: `FourOfAKind("As Ah Ac", "Ad")`."""

    __match_args__ = ("three_of_a_kind", "_last")
    def __new__(
        cls, three: _SomeCards, card: _OneCard | None = None, *, rules: _Rules = None
    ) -> Self: ...
    @property
    def three_of_a_kind(self) -> ThreeOfAKind:
        """The `ThreeOfAKind` that it is built on."""

class TwoPair(Combination):
    """Two pairs of different ranks, given in either order: `TwoPair("As Ah", "Js Jh")`."""

    __match_args__ = ("high", "low")
    def __new__(
        cls, high: _SomeCards, low: _SomeCards | None = None, *, rules: _Rules = None
    ) -> Self: ...
    @property
    def high(self) -> Pair:
        """The higher `Pair`."""
    @property
    def low(self) -> Pair:
        """The lower `Pair`."""

class FullHouse(Combination):
    """Three of a kind, and a pair: `FullHouse("As Ah Ac", "Js Jh")`."""

    __match_args__ = ("three_of_a_kind", "pair")
    def __new__(
        cls, three: _SomeCards, pair: _SomeCards | None = None, *, rules: _Rules = None
    ) -> Self: ...
    @property
    def three_of_a_kind(self) -> ThreeOfAKind:
        """Its `ThreeOfAKind`."""
    @property
    def pair(self) -> Pair:
        """Its `Pair`."""

class FiveCards(Combination):
    """The base of the combinations of five cards: `Straight`, `Flush` and `StraightFlush`."""

    __match_args__ = ("cards",)

class Straight(FiveCards):
    """Five cards with ranks in sequence: `Straight("5s 4d 3c 2h As")`.

    The ace is high, or low in the lowest straight. The cards may be of one suit.
    """
    def __new__(cls, cards: _SomeCards, *, rules: _Rules = None) -> Self: ...

class Flush(FiveCards):
    """Five cards of one suit, in sequence or not: `Flush("As Js 9s 4s 2s")`."""
    def __new__(cls, cards: _SomeCards, *, rules: _Rules = None) -> Self: ...

class StraightFlush(Straight):
    """A straight, all of one suit: `StraightFlush("9s 8s 7s 6s 5s")`."""
    def __new__(cls, cards: _SomeCards, *, rules: _Rules = None) -> Self: ...

def evaluate(
    cards: _SomeCards, board: _SomeCards | None = None, *, rules: _Rules = None, low: bool = False
) -> int:
    """The strength of a hand, by the fastest way: `evaluate("As Ks Qs Js Ts")` is 7462.

    A strength numbers the five-card classes of a rule set from 1, the better higher.
    `category_of` tells its category, and `Hand` tells everything else.

    Under hi-lo rules, `low=True` gives the strength of the low under `ACE_TO_FIVE`, or 0.
    """

def evaluate_many(
    hands: NDArray[np.integer[Any]] | Collection[_SomeCards],
    board: _SomeCards | None = None,
    *,
    rules: _Rules = None,
    low: bool = False,
    threads: SupportsIndex | None = None,
) -> NDArray[np.uint16]:
    """The strength of each of many hands, as a `uint16` array.

    `hands` is an (N, k) array of card indexes, of any integer type or layout, or a sequence of
    hands. A `DataFrame` has a hand in each row.

    One `board` serves all rows, or an (N, m) array gives one to each. Every row is checked,
    and a bad one is named by its number from 0. Contiguous `uint8` is the fastest.

    Under hi-lo rules, `low=True` gives the strength of each low under `ACE_TO_FIVE`, or 0.
    """

@overload
def category_of(strength: int | np.integer[Any], *, rules: _Rules = None) -> Category:
    """The `Category` of a strength. For an array of strengths, a `uint8` array of the same shape."""

@overload
def category_of(strength: NDArray[np.integer[Any]], *, rules: _Rules = None) -> NDArray[np.uint8]:
    """The `Category` of a strength. For an array of strengths, a `uint8` array of the same shape."""

def deal_many(
    n: SupportsIndex,
    size: SupportsIndex = 7,
    *,
    seed: _Seed = None,
    without: _SomeCards | None = None,
    rules: _Rules = None,
) -> NDArray[np.uint8]:
    """An (n, size) `uint8` array of card indexes, each row dealt from a fresh deck.

    `without` leaves cards out of the deck. One `seed` always gives the same rows, and a longer run
    starts with the rows of a shorter one.
    """

def simd() -> Literal["avx512", "avx2", "neon", "portable"]:
    """The SIMD instructions in use: "avx512", "avx2", "neon" or "portable".

    The environment variable `POKERCRUSH_SIMD`, read at import, can choose a lower one.
    """

@final
class Showdown:
    """Who wins a deal, and why. `showdown()` and the games return it."""
    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of all who get a share of the pot, from 0."""
    @property
    def high_winners(self) -> tuple[int, ...]:
        """The seats with the strongest hand. Only under hi-lo rules can they be fewer than `winners`."""
    @property
    def low_winners(self) -> tuple[int, ...]:
        """Under hi-lo rules, the seats that share the low half. There are none if nobody has a low."""
    @property
    def winner_names(self) -> tuple[str, ...]:
        """The names of the winners."""
    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat: "Player 1" and so on where none were given."""
    @property
    def hands(self) -> tuple[Hand, ...]:
        """Each seat's `Hand`, with the board."""
    @property
    def categories(self) -> tuple[Category, ...]:
        """Each seat's `Category`."""
    @property
    def board(self) -> Cards:
        """The shared cards, which may be none."""
    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's share of the pot."""
    @property
    def reason(self) -> str:
        """One sentence that says who wins, and what decided it."""
    def _reason(self, lang: str) -> str: ...
    @property
    def rules(self) -> Rules:
        """The `Rules` of the deal."""
    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, fit for JSON. `hands` holds each player's own cards."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __format__(self, spec: str) -> str: ...

def showdown(
    hands: Iterable[_SomeCards] | Mapping[str, _SomeCards],
    board: _SomeCards | None = None,
    *,
    rules: _Rules = None,
) -> Showdown:
    """Compare hands: `showdown(["AsKd", "AhQc"], "Ad 7s 7c 2h 3d")`.

    `hands` is a sequence, or a mapping from player names, with as many cards for each player. They
    come from one deck, so a card that is used twice is refused. A `Hand` among them brings its
    board and its rules. Returns a `Showdown`.
    """

@final
class Holdem:
    """A deal of Texas Hold'em, without betting. The hole cards are dealt at once.

    `players` is a count or a list of names. One `seed` always gives the same deal. A `deck` is
    copied, and dealt as it lies: each seat's cards in turn, then the board, with none burnt.
    """
    def __new__(
        cls,
        players: _Players = 2,
        *,
        seed: _Seed = None,
        rules: _Rules = None,
        deck: _SomeCards | None = None,
    ) -> Self: ...
    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's hole `Cards`."""
    @property
    def board(self) -> Cards:
        """The community cards dealt so far."""
    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat."""
    @property
    def seed(self) -> int:
        """The seed of the deal."""
    @property
    def rules(self) -> Rules:
        """The `Rules` of the game."""
    @property
    def _replay_seed(self) -> int | None: ...
    @property
    def is_over(self) -> bool:
        """Whether the river is dealt."""
    def copy(self) -> Holdem:
        """An independent game in the same state, with the same cards to come."""
    def to_dict(self) -> dict[str, Any]:
        """The whole game, with the cards to come, as a dict that is fit for JSON."""
    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The game that `to_dict()` gave `data` for, in this release or an earlier one.

        It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
        """
    @property
    def _street(self) -> str: ...
    @property
    def _next_street(self) -> str | None: ...
    def deal_community(self) -> Cards:
        """Deal all the community cards that are left, and return them."""
    def deal_street(self) -> Cards:
        """Deal the flop, the turn or the river, and return its cards."""
    def equity(self) -> Equity:
        """Each player's exact `Equity` on the board so far.

        Like `equity(game.hands, game.board)`, it takes any unseen card to be as likely as another.
        """
    def showdown(self) -> Showdown:
        """Deal what is left of the board, and compare the hands."""

@final
class FiveCardDraw:
    """A deal of five-card draw, without betting. In seat order, each may discard once.

    `players` is a count or a list of names. One `seed` always gives the same deal. A `deck` is
    copied, and dealt as it lies: each seat's five cards in turn, then the draws.
    """
    def __new__(
        cls,
        players: _Players = 4,
        *,
        seed: _Seed = None,
        rules: _Rules = None,
        deck: _SomeCards | None = None,
    ) -> Self: ...
    @property
    def hands(self) -> tuple[Hand, ...]:
        """Each seat's `Hand`."""
    @property
    def turn(self) -> int | None:
        """The seat that discards next, or `None` once all have drawn."""
    @property
    def discards(self) -> tuple[Cards, ...]:
        """The `Cards` that each seat threw: none, for a seat that has yet to draw."""
    @property
    def is_over(self) -> bool:
        """Whether all have drawn."""
    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat."""
    @property
    def seed(self) -> int:
        """The seed of the deal."""
    @property
    def rules(self) -> Rules:
        """The `Rules` of the game."""
    @property
    def _replay_seed(self) -> int | None: ...
    def copy(self) -> FiveCardDraw:
        """An independent game in the same state, with the same cards to come."""
    def to_dict(self) -> dict[str, Any]:
        """The whole game, with its discards and hidden cards, as a dict that is fit for JSON."""
    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """The game that `to_dict()` gave `data` for, in this release or an earlier one.

        It goes on exactly as the original would. Damaged data raises `PokerCrushError`.
        """
    @property
    def _max_discard(self) -> int: ...
    def _check_discard(self, cards: _SomeCards) -> None: ...
    def _keep_discard(self) -> Cards: ...
    def discard(self, cards: _SomeCards | None = None) -> Cards:
        """Throw up to three `cards` for the seat whose turn it is, and return the cards it draws."""
    def showdown(self) -> Showdown:
        """Compare the hands, once all have drawn."""
