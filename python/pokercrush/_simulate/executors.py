"""Handing a run's blocks to an executor, a few at a time, and taking them back in order."""

import copy
import os
import pickle
import sys
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from importlib import import_module
from typing import Any, Protocol

from .._errors import PokerCrushError
from .._progress import Progress
from .pace import Pace
from .plan import Plan
from .results import Results
from .worker import Failure, play_block

# One block to play and one to go on with, so that no worker waits for us.
_SENT_PER_WORKER = 2
# Finished blocks wait for an earlier one that is late. This bounds their memory.
_HELD_PER_WORKER = 6

_POLL_SECONDS = 0.05
_RECOUNT_SECONDS = 2.0

_POOL_ADVICE = (
    "define it with def at the top level of a module that the workers can import, "
    "or use a Dask Client, which sends lambdas and a notebook's functions"
)
_DASK_ADVICE = (
    "all that it uses must pickle, and its modules must be installed on every worker, "
    "or sent with Client.upload_file"
)

#: A pickled plan, and what to advise if it cannot be loaded.
_Parcel = tuple[bytes, str]
_Block = Future[tuple[Results, float] | Failure]


class Client(Protocol):
    """A Dask client, which is not itself an Executor."""

    def get_executor(self, **kwargs: Any) -> Any: ...


class Engine:
    """The user's executor, with one run to play. Making one refuses what cannot work."""

    def __init__(self, executor: Executor | Client, plan: Plan) -> None:
        dask = sys.modules.get("distributed")
        if dask is not None and isinstance(executor, dask.Client):
            if executor.asynchronous:
                raise PokerCrushError(
                    "simulate waits for its games: use a Client that is not asynchronous"
                )
            # Dask would take a pure task's result from an earlier run.
            executor = executor.get_executor(pure=False)
        if not isinstance(executor, Executor):
            raise TypeError(
                "executor is a concurrent.futures.Executor or a Dask Client, "
                f"not {type(executor).__name__}"
            )
        self._executor = executor
        self._plan = copy.copy(plan)
        if plan.threads is None:
            # The executor's workers already fill the cores.
            self._plan.threads = 1
        self._task: Callable[..., Any] = play_block
        self._sent: Plan | _Parcel = self._plan
        if isinstance(executor, ProcessPoolExecutor):
            self._sent = _packed(self._plan, pickle.dumps, "a process pool", _POOL_ADVICE)
        elif dask is not None and isinstance(executor, dask.cfexecutor.ClientExecutor):
            dumps = import_module("cloudpickle").dumps
            self._task = _task_by_value()
            self._sent = _packed(self._plan, dumps, "Dask", _DASK_ADVICE)
        self._workers = (0, 0.0)

    def _count_workers(self) -> int:
        """How many blocks can be played at once. A cluster may grow or shrink."""
        count, when = self._workers
        if not count or time.monotonic() - when > _RECOUNT_SECONDS:
            count = getattr(self._executor, "_max_workers", None) or os.cpu_count() or 1
            # The Executor interface does not tell, so this asks Dask's executor for its client.
            with suppress(AttributeError):
                count = max(1, sum(self._executor._client.nthreads().values()))  # type: ignore[attr-defined]
            self._workers = (count, time.monotonic())
        return count

    def blocks(self, progress: Progress) -> Generator[Results, None, None]:
        """The run's rows. However it ends, no block is left waiting on the executor."""
        pace = Pace(self._plan)
        in_order: deque[_Block] = deque()
        sent: dict[_Block, int] = {}
        has_failed = False
        try:
            while in_order or not pace.is_done:
                workers = self._count_workers()
                while (
                    not (has_failed or pace.is_done)
                    and len(sent) < _SENT_PER_WORKER * workers
                    and len(in_order) < _HELD_PER_WORKER * workers
                ):
                    first, count = pace.next_block(workers)
                    in_order.append(self._executor.submit(self._task, self._sent, first, count))
                    sent[in_order[-1]] = count
                wait(sent, _POLL_SECONDS, FIRST_COMPLETED)
                progress.advance(0)
                for block in [block for block in sent if block.done()]:
                    count, result = sent.pop(block), block.result()
                    if isinstance(result, ImportError):
                        message = f"a worker cannot import pokercrush ({result}): install it there"
                        raise PokerCrushError(message) from result
                    if isinstance(result, Failure):
                        # An earlier block may yet fail, and its error is the one to report.
                        has_failed = True
                    else:
                        pace.record(count, result[1])
                        progress.advance(count)
                while in_order and in_order[0] not in sent:
                    result = in_order.popleft().result()
                    if isinstance(result, Failure):
                        raise result.error from result.cause
                    yield result[0]
        finally:
            for block in in_order:
                block.cancel()
            # An error keeps this frame alive, and a cluster keeps each result that is referred to.
            in_order.clear()
            sent.clear()


def _packed(plan: Plan, dumps: Callable[[Plan], bytes], engine: str, advice: str) -> _Parcel:
    """A worker dies on a task that it cannot unpickle, so the task does that itself."""
    try:
        return dumps(plan), advice
    except Exception as error:
        message = f"{engine} cannot pickle this strategy ({error}): {advice}"
        raise PokerCrushError(message) from error


def _task_by_value() -> Callable[..., Any]:
    """Dask sends an inner function whole, so a worker without pokercrush lives to say so."""

    def play_block(*arguments: Any) -> Any:
        try:
            from pokercrush._simulate import worker
        except ImportError as error:
            return error
        return worker.play_block(*arguments)

    return play_block
