"""The command's standard input and output."""

import json
import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from .._errors import PokerCrushError
from .._text import encodable

if TYPE_CHECKING:
    from .._core.crush import Grid
    from .._files.lines import Source


def write(text: str, end: str = "\n") -> None:
    """Print plain text."""
    print(encodable(text, sys.stdout), end=end, flush=True)


def write_json(result: object) -> None:
    """Print plain values as one line of JSON."""
    print(json.dumps(result, allow_nan=False))


def write_result(result: Any, options: Namespace) -> None:
    """Print a result's description or, with --json, its `to_dict()`."""
    if options.json:
        write_json(result.to_dict())
    else:
        from .._play.terminal.screen import Screen

        Screen(options.say).show_result(result)


def source(name: str) -> "Source":
    """The file that an argument names: `-` is standard input."""
    if name != "-":
        return name
    if sys.stdin is None:
        raise PokerCrushError("standard input is closed")
    return getattr(sys.stdin, "buffer", sys.stdin)


def grid_from(argument: str) -> "Grid":
    """The grid in the file that an argument names or, where there is none, in its own text."""
    from .._core.crush import Grid
    from .._files import read_grid

    # Grid text has no letters, so an argument with one is a file, even if it is missing.
    if argument == "-" or os.path.lexists(argument) or any(map(str.isalpha, argument)):
        return read_grid(source(argument))
    try:
        return Grid(argument)
    except PokerCrushError as error:
        raise type(error)(f"'{argument}' names no file, and is no grid: {error}") from None
