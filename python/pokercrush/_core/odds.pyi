from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Self, SupportsIndex, TypeAlias, final

from .._enums import Category, Rules
from .._results import (
    Breakdown,
    DrawAdvice,
    EquityByCard,
    EquityByHolding,
    EquityByStreet,
    Frequencies,
)
from .cards import Card, Cards, _Seed, _SomeCards
from .poker import Hand, _Rules

__all__ = [
    "Equity",
    "OmahaRange",
    "Outs",
    "Range",
    "advise_draw",
    "breakdown",
    "equity",
    "equity_by_card",
    "equity_by_holding",
    "equity_by_street",
    "frequencies",
    "outs",
]

MAX_PLAYERS: int

_Items: TypeAlias = Range | _SomeCards | Iterable[Range | _SomeCards] | Mapping[Any, float]
_Player: TypeAlias = Range | OmahaRange | _SomeCards
_Players: TypeAlias = Iterable[_Player] | Mapping[str, _Player]

@final
class Range:
    """Two-card holdings, each with a weight: `Range("QQ+, AKs, AKo:0.5")`.

    It takes text, an iterable of items, or a mapping or Series from items to weights. Items apply
    from left to right: `AA`, `AKs`, `AKo`, `AK`, `AsKd`, `QQ+`, `A2s+`, `22-66`, `A2s-A5s`,
    `T9s-65s`, `Kx`, `Axs`, `Qx+`, `15%`, `10%-20%`, `random`, a weight as in `AKs:0.5`, `AKs:50%`
    or `[50]AKs[/50]`, and an exclusion as in `!AA`.

    `|` keeps the larger weight, `&` the smaller, and `-` removes whatever the weight.
    """
    def __new__(cls, items: _Items) -> Self: ...
    @property
    def combos(self) -> float:
        """The sum of the weights."""
    def items(self) -> list[tuple[Cards, float]]:
        """Each holding, as `Cards` with the higher card first, and its weight."""
    def weight(self, cards: _SomeCards) -> float:
        """The weight of a holding, or the one weight of a class like "AKs". It is 0 outside the range."""
    def without(self, cards: _SomeCards) -> Range:
        """The range without the holdings that use one of `cards`."""
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Cards]: ...
    def __contains__(self, items: _Items, /) -> bool: ...
    def __or__(self, other: _Items, /) -> Range: ...
    def __ror__(self, other: _Items, /) -> Range: ...
    def __and__(self, other: _Items, /) -> Range: ...
    def __rand__(self, other: _Items, /) -> Range: ...
    def __sub__(self, other: _Items, /) -> Range: ...
    def __rsub__(self, other: _Items, /) -> Range: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class OmahaRange:
    """Omaha holdings, each with a weight, from patterns: `OmahaRange("AA**, KQJTds:0.5")`.

    A pattern has a rank, a card, or `*` or `x` for each hole card of the `rules`. A holding fits if
    it has what is named, so `AA**` takes three aces too. A pattern may end in `ds`, `ss` or `r`:
    two cards or more in two suits, in just one, or in none. Items apply from left to right, with
    weights and exclusions as in a `Range`.
    """
    def __new__(cls, text: str | OmahaRange, *, rules: _Rules = "omaha") -> Self: ...
    @property
    def rules(self) -> Rules:
        """The `Rules` whose holdings it has."""
    @property
    def combos(self) -> float:
        """The sum of the weights."""
    def weight(self, cards: _SomeCards) -> float:
        """The weight of a holding. It is 0 outside the range."""
    def to_dict(self) -> dict[str, str]:
        """The arguments that rebuild it, fit for JSON."""
    def _items(self) -> list[tuple[str, float]]: ...
    def __len__(self) -> int: ...
    def __contains__(self, items: OmahaRange | _SomeCards, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Equity:
    """Each player's chances, with the question that they answer. `equity()` returns it."""
    @property
    def equity(self) -> tuple[float, ...]:
        """Each player's mean share of the pot."""
    @property
    def win(self) -> tuple[float, ...]:
        """Each player's chance to win the whole pot."""
    @property
    def tie(self) -> tuple[float, ...]:
        """Each player's chance to win a part of the pot: by a tie, or as one half under hi-lo rules."""
    @property
    def error(self) -> tuple[float, ...]:
        """The standard error of each `equity`, which is 0 when exact."""
    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
    @property
    def deals(self) -> int:
        """The number of deals that were sampled, or of all valid ones, whatever their weights."""
    @property
    def seed(self) -> int | None:
        """The seed that repeats the sample, or `None` when exact."""
    @property
    def names(self) -> tuple[str, ...]:
        """The names, by seat: "Player 1" and so on where none were given."""
    @property
    def players(self) -> tuple[Cards | Range | OmahaRange | str, ...]:
        """What each seat holds: `Cards`, a `Range`, an `OmahaRange`, or "random"."""
    @property
    def board(self) -> Cards:
        """The board that was given."""
    @property
    def dead(self) -> Cards:
        """The cards that were out of play."""
    @property
    def rules(self) -> Rules:
        """The `Rules` of the deal."""
    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def equity(
    players: _Players,
    board: _SomeCards | None = None,
    *,
    dead: _SomeCards | None = None,
    rules: _Rules = None,
    method: str = "auto",
    samples: SupportsIndex | None = None,
    seed: _Seed = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> Equity:
    """Each player's mean share of the pot: `equity(["AsKs", "QQ+,AKo"], "Qs 7s 2d")`.

    `players` are two to ten, in a sequence or a mapping by name, each cards, a `Range`, range text
    or "random". In Omaha a range is an `OmahaRange` or its text. `board` has 0, 3, 4 or 5 cards,
    and `dead` cards are out of play.

    `method` is "exact", "sample" or "auto", which is exact where that is about a second's work or
    less, and samples where `samples` is given. A sample has a million deals by default, and one
    `seed` gives one answer on any number of `threads`. `progress` forces or hides the bar.
    """

def equity_by_street(
    players: _Players,
    board: _SomeCards | None,
    *,
    dead: _SomeCards | None = None,
    rules: _Rules = None,
    method: str = "auto",
    samples: SupportsIndex | None = None,
    seed: _Seed = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> EquityByStreet:
    """A dict from "preflop", "flop", "turn" and "river" to `Equity`, as far as `board` goes.

    Each street knows only the cards dealt by then. The arguments are those of `equity`.
    """

def equity_by_holding(
    players: _Players,
    board: _SomeCards | None = None,
    *,
    seat: SupportsIndex = 0,
    dead: _SomeCards | None = None,
    rules: _Rules = None,
    method: str = "auto",
    samples: SupportsIndex | None = None,
    seed: _Seed = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> EquityByHolding:
    """The equity of each holding of one `seat`, as a dict of columns that `pandas.DataFrame` takes.

    The columns are `cards`, `holding` (its class), `frequency` (its chance, after blocked deals),
    `equity`, its standard `error` (0 when exact), and with a board `category`. Frequency times
    equity sums to the seat's equity. A holding that is never dealt has no row. The other arguments
    are those of `equity`.
    """

def equity_by_card(
    players: _Players,
    board: _SomeCards,
    *,
    seat: SupportsIndex = 0,
    dead: _SomeCards | None = None,
    rules: _Rules = None,
    method: str = "auto",
    samples: SupportsIndex | None = None,
    seed: _Seed = None,
    threads: SupportsIndex | None = None,
    progress: bool | None = None,
) -> EquityByCard:
    """The equity of one `seat` after each card that can come next, on a flop or a turn.

    It is a dict of columns that `pandas.DataFrame` takes: `card`, `chance` (that it is the next,
    given what the players may hold) and `equity`. A sample adds the standard `error` of each
    equity. Chance times equity sums to the equity now. The other arguments are those of `equity`.
    """

def breakdown(
    range: _Items, board: _SomeCards, *, dead: _SomeCards | None = None, rules: _Rules = None
) -> Breakdown:
    """How a range meets a flop, a turn or a river: `breakdown("22+,A2s+,KQo", "Ks 7d 2s")`.

    It gives the columns `kind`, `combos` and `share` (of what the board and the `dead` cards leave
    of the range). A holding is of one made kind, such as "top_pair", and perhaps of drawing kinds,
    such as "flush_draw". The result's `range(*kinds)` is that part as a `Range`.
    """

def _of_kinds(
    kinds: Iterable[str], range: Range, board: Cards, dead: Cards, rules: Rules
) -> Range: ...

@final
class Outs:
    """The cards that would help a hand, and the chance that one comes. `outs()` returns it."""
    @property
    def cards(self) -> Cards:
        """The outs, from the highest rank."""
    @property
    def by_category(self) -> dict[Category, Cards]:
        """A dict from each `Category` that an out makes to those outs, from the lowest."""
    @property
    def ahead(self) -> bool | None:
        """Whether the hand wins or shares now. It is `None` without `against`."""
    @property
    def next_card(self) -> float:
        """The chance that the next card is an out."""
    @property
    def by_river(self) -> float:
        """The chance that an out comes by the river. It is not equity: the others may improve too."""
    @property
    def hand(self) -> Cards:
        """The hole cards that were asked about."""
    @property
    def board(self) -> Cards:
        """The board that was given."""
    @property
    def against(self) -> tuple[Cards, ...]:
        """The hole cards of each opponent."""
    @property
    def dead(self) -> Cards:
        """The cards that were out of play."""
    @property
    def rules(self) -> Rules:
        """The `Rules` of the deal."""
    def to_dict(self) -> dict[str, Any]:
        """The result as plain values, fit for JSON."""
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Card]: ...
    def __contains__(self, cards: _SomeCards, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def outs(
    hand: _SomeCards,
    board: _SomeCards,
    *,
    against: _SomeCards | Iterable[_SomeCards] | None = None,
    dead: _SomeCards | None = None,
    rules: _Rules = None,
) -> Outs:
    """The outs of a hand on a flop or a turn: `outs("AsKs", "Qs 7s 2d")`.

    With `against` (one known hand, or a list of them) they are the unseen cards after which the
    hand wins or shares, if it does not now. Without, they are the cards that raise its category,
    except those that do as much for the board alone.
    """

def frequencies(
    size: SupportsIndex = 5,
    *,
    known: _SomeCards | None = None,
    dead: _SomeCards | None = None,
    rules: _Rules = None,
) -> Frequencies:
    """A dict from each `Category` to the number of `size`-card hands that make it.

    Only hands that hold all the `known` cards and none of the `dead` are counted.
    """

def advise_draw(
    hand: _SomeCards,
    *,
    opponents: SupportsIndex = 1,
    max_discard: SupportsIndex = 3,
    payout: Mapping[Category, float] | Mapping[str, float] | Callable[[Hand], float] | None = None,
    rules: _Rules = None,
) -> DrawAdvice:
    """Every allowed discard from five cards, the best first, by counting every possible draw.

    Each is a named tuple of `discard`, `keep`, `value` and `outcomes` (each category's chance).
    The value is the expected share of the pot against `opponents` who are dealt from the rest of
    the deck and then draw by the `keep` strategy: a repeatable sample, good to about 0.001. With
    `payout` it is the exact expected pay: a mapping from `Category` (a missing one pays 0), or a
    function of a `Hand`, which is called for every draw. No opponent changes that.
    """
