"""The computer's players at the betting table."""

from collections.abc import Callable
from functools import partial

from .._core.table import Action, Table, View, _table_action
from .._errors import PokerCrushError

Strategy = Callable[[View], Action | str]


class Opponents:
    """A built-in strategy or a user's function, which sees nothing but the view of its seat."""

    def __init__(self, strategy: str | Strategy) -> None:
        self._choose: Strategy
        if isinstance(strategy, str):
            self._name, self._choose = strategy, partial(_table_action, strategy)
            # A trial decision refuses a wrong name before anything is played.
            self._choose(Table(players=2, seed=0).view(1))
        elif callable(strategy):
            self._name, self._choose = getattr(strategy, "__name__", repr(strategy)), strategy
        else:
            raise TypeError(
                "opponents is a strategy's name, or a function from a View to an Action, "
                f"not {type(strategy).__name__}"
            )

    def act(self, table: Table, seat: int) -> None:
        """Take the turn of `seat`."""
        try:
            table.act(self._choose(table.view(seat)))
        except Exception as error:
            raise PokerCrushError(
                f"the strategy {self._name:.60} failed in seat {seat} of the hand with seed "
                f"{table.seed}: {type(error).__name__}: {error!s:.300}"
            ) from error
