"""The `pokercrush` command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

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
    if sys.stdout is None:
        return _fail("standard output is closed")
    try:
        try:
            options = parse(sys.argv[1:] if argv is None else argv)
            # A command's module loads only now, which keeps the others quick to start.
            getattr(import_module(options.module, __name__), options.command)(options)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_unwritten_output()
        return _PIPE_CLOSED
    except PokerCrushError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("there is not enough memory for this")
    except OSError as error:
        if error.filename is not None:
            return _fail(f"{error.filename}: {error.strerror}")
        _drop_unwritten_output()
        return _fail(error.strerror or str(error))
    return 0


def _fail(cause: str) -> int:
    # An argument that is quoted back may be a whole file that was pasted by mistake.
    if len(cause) > 2 * _QUOTED_END:
        cause = f"{cause[:_QUOTED_END]} ... {cause[-_QUOTED_END:]}"
    print(encodable(f"pokercrush: {harmless(cause)}", sys.stderr), file=sys.stderr)
    return _BAD_INPUT


def _drop_unwritten_output() -> None:
    """Python flushes standard output as it exits, which would fail once more, and aloud."""
    if sys.__stdout__ is not None and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
