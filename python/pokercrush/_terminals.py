"""What a stream tells about its terminal. Programs put all kinds of objects in `sys.stderr`."""

import os
import shutil
from contextlib import suppress
from typing import TextIO

# What an object with only `write`, a closed file, and a file that is no terminal raise.
_CANNOT_TELL = (AttributeError, ValueError, OSError)


def is_terminal(file: TextIO | None) -> bool:
    """Whether `file` is an open terminal."""
    try:
        return file is not None and file.isatty()
    except _CANNOT_TELL:
        return False


def terminal_size(file: TextIO) -> os.terminal_size:
    """The columns and lines of `file`, or of `COLUMNS` and `LINES`. Neither is ever 0."""
    columns = lines = 0
    with suppress(*_CANNOT_TELL):
        columns, lines = os.get_terminal_size(file.fileno())
    return shutil.get_terminal_size((columns or 80, lines or 25))
