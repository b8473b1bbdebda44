"""Running a command or a function on the requests of one step."""

import marshal
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal

_KEEPER = os.path.join(os.path.dirname(__file__), "keeper.py")
# The shell's status for a command that it cannot run, or find.
_NOT_RUN = (126, 127)


@dataclass
class Outcome:
    """What a program did. Its `ending` is None if it ended by itself, and well."""

    ending: Literal["missing", "crashed", "timeout", "flood"] | None = None
    cause: str = ""
    status: int = 0
    output: bytes = b""
    errors: bytes = b""
    has_read: bool = True
    left_children: bool = False


def _most_output(requests: Sequence[str]) -> int:
    """Many times what the answers take, so that stray lines are told from a flood."""
    return 65_536 + 1024 * len(requests)


def run_command(
    command: list[str] | str,
    requests: Sequence[str],
    seconds: float,
    folder: str | None = None,
    is_build: bool = False,
) -> Outcome:
    """Run a list of words, or a line of the shell, in `folder`."""
    given = "".join(f"{request}\n" for request in requests).encode()
    job = command, folder, given, seconds, _most_output(requests), is_build
    # Apart from the terminal, the keeper survives Ctrl-C and can clean up.
    with subprocess.Popen(
        [sys.executable, "-I", "-S", _KEEPER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as keeper:
        assert keeper.stdin and keeper.stdout
        try:
            keeper.stdin.write(marshal.dumps(job))
            keeper.stdin.flush()
            told = keeper.stdout.read()
        finally:
            keeper.stdout.close()
            with suppress(OSError):
                keeper.stdin.close()
            keeper.wait()
    outcome = (
        Outcome(**marshal.loads(told)) if told else Outcome("crashed", status=keeper.returncode)
    )
    if outcome.status < 0:
        outcome.cause = signal.strsignal(-outcome.status) or ""
    elif isinstance(command, str) and outcome.status in _NOT_RUN and not outcome.has_read:
        outcome.ending = "missing"
    return outcome


class _OutOfTime(BaseException):
    """No `Exception`, so that the function's own handlers let it through."""


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Interrupt the block: by an alarm where one is free, or else between lines of Python."""
    deadline = time.monotonic() + seconds

    def look(*_: object) -> Any:
        if time.monotonic() >= deadline:
            raise _OutOfTime
        return look

    is_main = threading.current_thread() is threading.main_thread()
    if sys.platform != "win32" and is_main and not any(signal.getitimer(signal.ITIMER_REAL)):
        handler = signal.signal(signal.SIGALRM, look)
        try:
            # It repeats, in case a bare `except` swallows it.
            signal.setitimer(signal.ITIMER_REAL, seconds, 0.05)
            yield
        finally:
            deadline = float("inf")
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, handler or signal.SIG_DFL)
    else:
        tracer = sys.gettrace()
        sys.settrace(look)
        try:
            yield
        finally:
            sys.settrace(tracer)


def run_function(
    answer: Callable[[str], object], requests: Sequence[str], seconds: float
) -> Outcome:
    """Call a function with each request, as if it were a program."""
    outcome, output = Outcome(), bytearray()
    try:
        with _time_limit(seconds):
            for request in requests:
                line = " ".join(str(answer(request)).splitlines())
                output += line.encode(errors="replace") + b"\n"
                if len(output) > _most_output(requests):
                    outcome.ending = "flood"
                    break
    except _OutOfTime:
        outcome.ending = "timeout"
    except (Exception, SystemExit) as error:
        inside = error.__traceback__ and error.__traceback__.tb_next
        told = "".join(traceback.format_exception(type(error), error, inside))
        outcome = Outcome("crashed", type(error).__name__, errors=told.encode(errors="replace"))
    outcome.output = bytes(output)
    return outcome
