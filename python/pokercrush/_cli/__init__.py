"""The `pokercrush` command."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr
from importlib import import_module
from typing import TextIO

from .._errors import PokerCrushError
from .._text import encodable, harmless
from .parser import parse

__all__ = ["main"]

_BAD_INPUT = 2
# What a shell reports for a command that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141

_QUOTED_END = 300


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or the process's own, and return its status."""
    if sys.stderr is None or getattr(sys.stderr, "closed", False):
        # Given no file, `print` and a game's screen would write to standard output.
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stderr(nowhere):
            return main(argv)
    if sys.stdout is None or getattr(sys.stdout, "closed", False):
        return _fail("standard output is closed")
    try:
        try:
            options = parse(sys.argv[1:] if argv is None else argv)
            # A command's module loads only now, which keeps the others quick to start.
            status = import_module(f".commands.{options.command}", __name__).run(options)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except PokerCrushError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("there is not enough memory for this")
    except OSError as error:
        if _is_closed_pipe(error):
            _drop_unwritten(sys.stdout)
            _drop_unwritten(sys.stderr)
            return _PIPE_CLOSED
        if error.filename is not None:
            return _fail(f"{error.filename}: {error.strerror}")
        _drop_unwritten(sys.stdout)
        return _fail(error.strerror or str(error))
    return int(status or 0)


def _is_closed_pipe(error: OSError) -> bool:
    # Windows calls it an invalid argument, as it does a bad name for a file.
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def _fail(cause: str) -> int:
    tell(cause)
    return _BAD_INPUT


def tell(cause: str) -> None:
    """Write one line to standard error."""
    # An argument that is quoted back may be a whole file that was pasted by mistake.
    if len(cause) > 2 * _QUOTED_END:
        cause = f"{cause[:_QUOTED_END]} ... {cause[-_QUOTED_END:]}"
    try:
        print(encodable(f"pokercrush: {harmless(cause)}", sys.stderr), file=sys.stderr)
    except OSError:
        # The status still tells.
        _drop_unwritten(sys.stderr)


def _drop_unwritten(stream: TextIO) -> None:
    """Python flushes its streams as it exits. One that failed again would change the status."""
    if stream is sys.__stdout__ or stream is sys.__stderr__:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
