"""Writing a file whole, or not at all."""

import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TextIO


@contextmanager
def replacing(path: str) -> Iterator[TextIO]:
    """A file that takes the place of `path` once the block ends well, and is gone otherwise."""
    try:
        is_special = os.path.exists(path) and not os.path.isfile(path)
        if is_special or not os.path.basename(path) or path == "/dev/stdout":
            # A pipe or a device cannot be replaced, and a folder is refused here.
            with open(path, "w", encoding="utf-8", newline="") as file:
                yield file
        else:
            with _cleaning_up_on_termination(), _draft_of(os.path.realpath(path)) as file:
                yield file
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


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
    """Let SIGTERM unwind the stack as Ctrl-C does. A scheduler ends long jobs that way."""

    def leave(number: int, frame: object) -> NoReturn:
        raise SystemExit(128 + number)

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
