"""The built-in strategies, as functions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Self, overload

from .._core.cards import Cards
from .._core.crush import Crush, Move
from .._core.poker import Hand
from .._core.sim import _check_strategy, _crush_move, _draw_discard
from .._stored import reduce
from .games import game_name


@dataclass(frozen=True, repr=False)
class BuiltInStrategy:
    """A built-in strategy as a function. `simulate` knows it, and plays it in Rust."""

    _game: str
    _name: str

    def __call__(self, seen: Any, /) -> Any:
        """The Move for a Crush, or the Cards to throw from a Hand."""
        if self._game == "crush" and isinstance(seen, Crush):
            return _crush_move(self._name, seen)
        if self._game == "draw" and isinstance(seen, Hand):
            return _draw_discard(self._name, seen)
        kind = "Crush" if self._game == "crush" else "Hand"
        raise TypeError(f"{self} takes a {kind}, not {type(seen).__name__}")

    def __repr__(self) -> str:
        return f"strategy({self._game!r}, {self._name!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("BuiltInStrategy", (self._game, self._name))

    @classmethod
    def _from_state(cls, game: str, name: str) -> Self:
        if not isinstance(name, str):
            raise TypeError(f"a strategy's name is text, not {type(name).__name__}")
        game = game_name(game)
        _check_strategy(game, name)
        return cls(game, name.strip().lower())


@overload
def strategy(game: Literal["crush"], name: str) -> Callable[[Crush], Move]: ...
@overload
def strategy(game: Literal["draw"], name: str) -> Callable[[Hand], Cards]: ...
@overload
def strategy(game: str, name: str) -> Callable[[Any], Any]: ...
def strategy(game: str, name: str) -> Callable[[Any], Any]:
    """A built-in strategy as a function, to call from a strategy of your own.

    For "crush" it takes a Crush and returns a Move: "random" is any legal swap, "greedy" the
    highest-scoring one (a random one when none scores), and "search" the hint. Their chance comes
    from the game's seed and moves left, so the same game gives the same move.

    For "draw" it takes a Hand and returns the Cards to throw: "stand" throws none, "keep" up to
    three of the lowest outside the combination, and "advised" what `advise_draw` puts first.
    """
    return BuiltInStrategy._from_state(game, name)
