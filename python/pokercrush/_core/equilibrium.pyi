from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Self, SupportsIndex, TypeAlias, final

from .._enums import Rules
from .._strategy import Strategy
from .cards import Card, Cards, _SomeCards
from .odds import Range, _Items
from .poker import _Rules
from .table import Action

__all__ = ["Equilibrium", "Node", "Spot"]

_Size: TypeAlias = float | str
_Sizes: TypeAlias = _Size | Iterable[_Size]
_Step: TypeAlias = str | Action | Card

@final
class Spot:
    """No-limit Hold'em for two ranges, from a flop, a turn or a river to the showdown.

    The first range acts first on each street, and `stack` is what each has behind. A size in `bets`
    or `raises` is "all-in", or a share of the pot after calling. Either may also map "flop", "turn"
    and "river" to sizes; a street that it leaves out keeps the default. By default a bet is 0.67
    of the pot, and a raise is all in.
    """
    def __new__(
        cls,
        board: _SomeCards,
        ranges: Sequence[_Items],
        *,
        pot: SupportsIndex,
        stack: SupportsIndex,
        bets: _Sizes | Mapping[str, _Sizes] = ...,
        raises: _Sizes | Mapping[str, _Sizes] = ...,
        rules: _Rules = None,
    ) -> Self: ...
    @property
    def board(self) -> Cards:
        """The board at the start."""
    @property
    def ranges(self) -> tuple[Range, Range]:
        """Both ranges, as they were given."""
    @property
    def pot(self) -> int:
        """The chips in the middle at the start."""
    @property
    def stack(self) -> int:
        """What each player has behind."""
    @property
    def bets(self) -> dict[str, tuple[_Size, ...]]:
        """The sizes of bets, for each street that is played."""
    @property
    def raises(self) -> dict[str, tuple[_Size, ...]]:
        """The sizes of raises, for each street that is played."""
    @property
    def rules(self) -> Rules:
        """The `Rules` of the showdown."""
    @property
    def nodes(self) -> int:
        """The number of decisions in the betting tree, with run-outs not multiplied."""
    @property
    def memory(self) -> int:
        """The bytes that solving takes, on one thread and with no lock."""
    def solve(
        self,
        target: float = 0.005,
        *,
        max_iterations: SupportsIndex = 10_000,
        lock: Mapping[Any, Mapping[Any, _Items]] | None = None,
        threads: SupportsIndex | None = None,
        progress: bool | None = None,
    ) -> Equilibrium:
        """The `Equilibrium`, to an exploitability of `target`, as a share of the pot.

        `lock` maps a path to a fixed strategy there, from actions to ranges. A holding's weight is
        its chance to take that action, and what is left of it is solved for, among the actions that
        are not named. The result is the same on any number of threads.
        """
    def to_dict(self) -> dict[str, Any]:
        """The spot as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Equilibrium:
    """Both players' strategies in a `Spot`, which `Spot.solve()` returns. `node()` reads them."""
    @property
    def spot(self) -> Spot:
        """The `Spot` that was solved."""
    @property
    def ev(self) -> tuple[float, float]:
        """What each player can expect, in chips. The two sum to the pot."""
    @property
    def exploitability(self) -> float:
        """The mean of what each player would gain by a best response, as a share of the pot.

        A locked strategy stays as it is in that response.
        """
    @property
    def converged(self) -> bool:
        """Whether the exploitability reached the target."""
    @property
    def iterations(self) -> int:
        """The iterations that solving took."""
    def node(self, *path: _Step | Sequence[_Step]) -> Node:
        """The decision after `path`: actions, with the street's total as amount, and each new card.

        `node()` is the first decision, and `node("check", "bet 100", "call", "7h")` a later one.
        """
    def to_dict(self) -> dict[str, Any]:
        """The spot and the figures as plain values, fit for JSON. Each `Node` has its strategy."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def _target(self) -> float: ...
    @property
    def _locked(self) -> tuple[tuple[str, ...], ...]: ...
    def _after(
        self, *path: _Step | Sequence[_Step]
    ) -> tuple[Literal["decision", "card", "fold", "showdown"], Cards, int, Cards]: ...

@final
class Node:
    """A decision in an `Equilibrium`, and how each holding plays it."""
    @property
    def path(self) -> tuple[str, ...]:
        """The steps that lead here."""
    @property
    def player(self) -> int:
        """Who is to act: 0 has the first range."""
    @property
    def board(self) -> Cards:
        """The board so far."""
    @property
    def pot(self) -> int:
        """All that is in the middle, with this street's bets."""
    @property
    def actions(self) -> tuple[Action, ...]:
        """What the player may do: a fold, a check or a call, then bets or raises from the smallest."""
    @property
    def frequencies(self) -> tuple[float, ...]:
        """How often each action is taken, over the deals that get here. All are 0 if the player never
        does.
        """
    @property
    def strategy(self) -> Strategy:
        """Columns, with a row for each of the player's holdings that the board allows.

        `cards` is the holding, and `weight` how much of it gets here. `equity` is against the range
        that the opponent gets here with, and `ev` is in chips from here on, so that a fold is 0.
        Both are NaN for a holding that meets no other. Each action's chance is under its text.
        """
    def range(self, player: SupportsIndex) -> Range:
        """The `Range` with which `player` gets here."""
    def to_dict(self) -> dict[str, Any]:
        """The decision as plain values, fit for JSON."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def _rules(self) -> Rules: ...
    @property
    def _stacks(self) -> tuple[int, int]: ...
    @property
    def _is_locked(self) -> bool: ...
