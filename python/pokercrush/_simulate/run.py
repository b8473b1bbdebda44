"""`simulate`, and the same run block by block."""

import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from typing import Any, SupportsIndex, TypeAlias

import numpy as np

from .._columns import length
from .._core.crush import Crush, Move
from .._core.poker import Hand
from .._core.table import Action, View
from .._errors import LimitError
from .._memory import room_for
from .._progress import Progress, check_progress
from .executors import Client, Engine
from .pace import Pace
from .plan import Plan
from .results import Results

_Discard: TypeAlias = Callable[[Hand], object]
# None is there for `Crush.hint`, which gives it only once a game is over.
_Swap: TypeAlias = Callable[[Crush], Move | None]
_Bet: TypeAlias = Callable[[View], Action | str]
_Strategy: TypeAlias = str | _Swap | _Discard | _Bet | Sequence[str | _Discard | _Bet]


def simulate(
    game: str,
    strategy: _Strategy | None = None,
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex | float | None = None,
    threads: SupportsIndex | None = None,
    executor: Executor | Client | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Results:
    """Play many games of "crush", "draw", "holdem" or "table", and return their rows.

    `strategy` is a name, which runs in Rust on all cores, or a function, which runs on the
    calling thread:

    - "crush": "random", "greedy" (the default), "search", or a function from a Crush to a Move.
      It gets a copy with no history and another seed, so it cannot foresee refills.
    - "draw": "stand", "keep" (the default), "advised", or a function from a Hand to the cards to
      throw. A list gives one for each seat.
    - "holdem" has none.
    - "table": "random", "call", "maniac", "solid" (the default), or a function from a View to an
      Action. A list gives one for each seat. Each game is one hand from fresh stacks, with the
      button moving on. With `duplicate=True` each deal is played once for each rotation of the
      list, so that luck cancels.

    `options` go to the game's class, such as size for Crush, or variant and stacks for Table.

    Each game's seed comes from `seed` and its number alone, so two runs with one `seed` compare
    game by game. `executor` is a concurrent.futures.Executor or a Dask Client; each of its tasks
    uses `threads`, by default one. Neither changes the rows.

    If the strategy raises or makes an illegal move, the error names that game's seed.
    """
    check_progress(progress)
    plan = Plan(game, strategy, games, seed, threads, **options)
    engine = None if executor is None else Engine(executor, plan)
    empty = plan.play(0, 0)
    _check_room(plan.games, plan.rows_per_game * sum(it.itemsize for it in empty.values()))
    if engine is None:
        return plan.play(0, plan.games, progress)
    rows, start = plan.games * plan.rows_per_game, 0
    # Making or freeing a long column of objects would keep Ctrl-C waiting, so it comes last.
    columns = {name: np.empty(rows, it.dtype) for name, it in empty.items() if name != "category"}
    with closing(blocks(plan, engine, progress)) as run:
        for block in run:
            for name, column in columns.items():
                column[start : start + length(block)] = block[name]
            start += length(block)
    if "category" in empty:
        columns["category"] = plan.categories(columns["strength"])
    return Results({name: columns[name] for name in empty}, plan.game, plan.seed, plan.asked)


def blocks(
    plan: Plan, engine: Engine | None = None, progress: bool | None = None
) -> Generator[Results, None, None]:
    """The rows of a run, in order, a few megabytes at a time.

    There is always a block, which is empty if there are no games. Closing the generator cancels
    the rest.
    """
    with Progress("simulate", plan.games, progress) as bar:
        if not plan.games:
            yield plan.play(0, 0)
        elif engine is not None:
            yield from engine.blocks(bar)
        else:
            pace = Pace(plan)
            while not pace.is_done:
                (first, count), start = pace.next_block(), time.perf_counter()
                block = plan.play(first, count)
                pace.record(count, time.perf_counter() - start)
                bar.advance(count)
                yield block


def _check_room(games: int, bytes_per_game: int) -> None:
    """Refuse so many games, unless their rows fit in memory."""
    needed = games * bytes_per_game
    if needed > (room := room_for(needed)):
        raise LimitError(
            f"the rows of so many games do not fit in memory: its {room / 1e9:,.1f} GB are the "
            f"limit, and hold {room // bytes_per_game:,} games. Play several runs, or stream the "
            "rows to a file with `pokercrush simulate --out`"
        )
