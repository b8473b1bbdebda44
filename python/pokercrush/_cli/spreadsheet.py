"""CSV in which a user's text stays text."""

import csv
from typing import Any, TextIO


def quoting_writer(file: TextIO) -> Any:
    """In quotes, a name stays one cell where a spreadsheet also splits at semicolons."""
    return csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)


def in_utf_8(text: str) -> str:
    """A file's name may hold bytes that are no text."""
    return text.encode(errors="backslashreplace").decode()


def as_text(text: str) -> str:
    """With an apostrophe before what a spreadsheet would take for a formula."""
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return "'" * is_formula + in_utf_8(text)
