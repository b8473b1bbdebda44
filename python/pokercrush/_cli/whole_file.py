"""Writing a file whole, or not at all."""

import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

# What a closed terminal, a scheduler, a time limit or Ctrl-\ ends a process with.
_ENDING_SIGNALS = "SIGHUP SIGTERM SIGQUIT SIGXCPU SIGALRM SIGUSR1 SIGUSR2 SIGBREAK"

# As many as Linux follows.
_MOST_LINKS = 40


@contextmanager
def replacing(path: str) -> Iterator[TextIO]:
    """A file that takes the place of `path` once the block ends well, and is gone otherwise."""
    try:
        is_special = os.path.exists(path) and not os.path.isfile(path)
        if (descriptor := _descriptor_named(path)) is not None:
            # The shell has opened it, perhaps to append. Opening it again would empty its file.
            with open(descriptor, "w", encoding="utf-8", newline="", closefd=False) as file:
                yield file
        elif is_special or not os.path.basename(path):
            # A pipe or a device cannot be replaced, and a folder is refused here.
            with open(path, "w", encoding="utf-8", newline="") as file:
                yield file
        else:
            with _cleaning_up_on_termination(), _draft_of(os.path.realpath(path)) as file:
                yield file
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


def _descriptor_named(path: str) -> int | None:
    """The open file that a name such as /dev/stdout or /dev/fd/3 stands for."""
    for _ in range(_MOST_LINKS):
        folder, name = os.path.split(path)
        is_listed = name.isdecimal() and os.path.exists(path)
        if is_listed and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


@contextmanager
def _draft_of(target: str) -> Iterator[TextIO]:
    exists = os.path.exists(target)
    if exists:
        # A read-only file is refused, though its folder would let it be replaced.
        os.close(os.open(target, os.O_WRONLY))
    draft = os.path.join(os.path.dirname(target), f".pokercrush-{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "x", encoding="utf-8", newline="") as file:
            if exists:
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


@contextmanager
def _cleaning_up_on_termination() -> Iterator[None]:
    """Let the signals that would end the process unwind the stack, as Ctrl-C does."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    known = (getattr(signal, name) for name in _ENDING_SIGNALS.split() if hasattr(signal, name))
    # One that is ignored, as under nohup, or that the caller handles, stays so.
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]
    is_leaving = False

    def leave(number: int, frame: object) -> None:
        nonlocal is_leaving
        # A hang-up comes twice, from the terminal and the shell. The second must let us clean up.
        if not is_leaving:
            is_leaving = True
            raise SystemExit(128 + number)

    try:
        for number in fatal:
            signal.signal(number, leave)
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
