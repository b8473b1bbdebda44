"""What a stream tells about its terminal. Programs put all kinds of objects in `sys.stderr`."""

import os
import shutil
import sys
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


def takes_escape_codes(file: TextIO) -> bool:
    """Whether `file` is a terminal that can colour its text and move its cursor."""
    is_capable = is_terminal(file) and os.environ.get("TERM") != "dumb"
    if sys.platform == "win32" and is_capable:
        import ctypes
        import msvcrt

        # A console shows the codes as text until it is asked not to, and an old one refuses.
        kernel, mode, virtual_terminal = ctypes.WinDLL("kernel32"), ctypes.c_uint32(), 0x4
        is_capable = False
        with suppress(*_CANNOT_TELL):
            console = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))
            is_capable = bool(
                kernel.GetConsoleMode(console, ctypes.pointer(mode))
                and kernel.SetConsoleMode(console, mode.value | virtual_terminal)
            )
    return is_capable


def terminal_size(file: TextIO) -> os.terminal_size:
    """The columns and lines of `file`, or of `COLUMNS` and `LINES`. Neither is ever 0."""
    columns = lines = 0
    with suppress(*_CANNOT_TELL):
        columns, lines = os.get_terminal_size(file.fileno())
    return shutil.get_terminal_size((columns or 80, lines or 25))
