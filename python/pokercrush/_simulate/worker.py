"""What runs on an executor's worker, and what it sends back."""

import pickle
import sys
import time
import traceback
from contextlib import suppress
from typing import Any

from .._errors import PokerCrushError
from .plan import Plan
from .results import Results


class Failure:
    """An error as a block's result. Were it raised, pickling would drop its cause."""

    def __init__(self, error: BaseException, cause: BaseException | None) -> None:
        self.error = error
        self.cause = cause

    def __reduce__(self) -> tuple[Any, ...]:
        pickled, report = b"", ""
        if self.cause is not None:
            report = "".join(traceback.format_exception(self.cause)).rstrip()
            # An engine that sends a notebook's classes has loaded cloudpickle, which can too.
            with suppress(Exception):
                pickled = sys.modules.get("cloudpickle", pickle).dumps(self.cause)
        message = self.error.code if isinstance(self.error, SystemExit) else str(self.error)
        return _received, (type(self.error), message, pickled, report)


def _received(kind: type[Exception], message: object, pickled: bytes, report: str) -> Failure:
    if not report:
        return Failure(kind(message), None)
    try:
        cause = pickle.loads(pickled)
    except Exception:
        cause = RuntimeError("the strategy's exception cannot be pickled")
    cause.add_note(f"On the worker:\n{report}")
    return Failure(kind(message), cause)


def play_block(
    plan: Plan | tuple[bytes, str], first: int, count: int
) -> tuple[Results, float] | Failure:
    """The rows of some games, and how many seconds they took."""
    try:
        plan = _unpickled(*plan) if isinstance(plan, tuple) else plan
        start = time.perf_counter()
        return plan.play(first, count), time.perf_counter() - start
    except (PokerCrushError, TypeError) as error:
        return Failure(error, error.__cause__)
    except SystemExit as error:
        # A strategy's `sys.exit` is for its caller. Here it would end one worker after another.
        return Failure(error, None)


def _unpickled(pickled: bytes, advice: str) -> Plan:
    try:
        plan: Plan = pickle.loads(pickled)
    except (Exception, SystemExit) as error:
        message = f"the workers cannot load the strategy ({error!r}): {advice}"
        raise PokerCrushError(message) from error
    return plan
