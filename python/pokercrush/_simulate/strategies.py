"""The built-in strategies, as functions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Self, overload

from .._core.cards import Cards
from .._core.crush import Crush, Move
from .._core.poker import Hand
from .._core.sim import _check_strategy
from .._core.table import Action, View
from .._games import entry_named
from .._stored import reduce
from .games import simulation_of


@dataclass(frozen=True, repr=False)
class BuiltInStrategy:
    """A built-in strategy as a function. `simulate` knows it, and plays it in Rust."""

    _game: str
    _name: str

    def __call__(self, seen: Any, /) -> Any:
        """The Move for a Crush, the Cards to throw from a Hand, or the Action for a View."""
        kind, choose = (simulation := simulation_of(self._game)).seen, simulation.choose
        assert kind and choose, "a game without strategies has no built-in one"
        if not isinstance(seen, kind):
            raise TypeError(f"{self} takes a {kind.__name__}, not {type(seen).__name__}")
        return choose(self._name, seen)

    def __repr__(self) -> str:
        return f"strategy({self._game!r}, {self._name!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("BuiltInStrategy", (self._game, self._name))

    @classmethod
    def _from_state(cls, game: str, name: str) -> Self:
        if not isinstance(name, str):
            raise TypeError(f"a strategy's name is text, not {type(name).__name__}")
        game = entry_named(game).name
        _check_strategy(game, name)
        return cls(game, name.strip().lower())


@overload
def strategy(game: Literal["crush"], name: str) -> Callable[[Crush], Move]: ...
@overload
def strategy(game: Literal["draw"], name: str) -> Callable[[Hand], Cards]: ...
@overload
def strategy(game: Literal["table"], name: str) -> Callable[[View], Action]: ...
@overload
def strategy(game: str, name: str) -> Callable[[Any], Any]: ...
def strategy(game: str, name: str) -> Callable[[Any], Any]:
    """A built-in strategy as a function, to call from a strategy of your own.

    For "crush" it takes a Crush and returns a Move: "random" is any legal swap, "greedy" the
    highest-scoring one (a random one when none scores), and "search" the hint. Their chance comes
    from the game's seed and moves left, so the same game gives the same move.

    For "draw" it takes a Hand and returns the Cards to throw: "stand" throws none, "keep" up to
    three of the lowest outside the combination, and "advised" the best against one opponent, by
    the quick estimate that `advise_draw` starts from.

    For "table" it takes the View of the seat to act and returns an Action: "random" folds, calls
    or raises by the view's noise, "call" always calls, "maniac" raises the pot whenever it may,
    and "solid" weighs position, equity and pot odds.
    """
    return BuiltInStrategy._from_state(game, name)
