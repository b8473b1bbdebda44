"""How hands at the betting table are simulated."""

from typing import Any

import numpy as np

from .._core.sim import _play_table
from .._core.table import Table, View, _table_action
from .games import Simulation, _Arguments


def _name(strategy: object) -> str:
    """What an error calls a strategy."""
    name = getattr(strategy, "__name__", type(strategy).__name__)
    return strategy if isinstance(strategy, str) else str(name)[:80]


def _table(strategy: object, options: dict[str, Any]) -> _Arguments:
    terms = dict(options)
    duplicate = terms.pop("duplicate", False)
    if not isinstance(duplicate, bool | np.bool_):
        raise TypeError(f"duplicate is True or False, not {type(duplicate).__name__}")
    if isinstance(strategy, list):
        terms.setdefault("players", len(strategy))
    table = Table(seed=0, **terms)
    players = len(table.names)
    strategies = strategy if isinstance(strategy, list) else [strategy] * players
    rotations = players if duplicate else 1
    options.update(_big_blind=table.big_blind, _rotations=rotations)
    return players * rotations, (table, [(it, _name(it)) for it in strategies], bool(duplicate))


TABLE = Simulation(_table, _play_table, ("payoff",), "solid", View, _table_action)
