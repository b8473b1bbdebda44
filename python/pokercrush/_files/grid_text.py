"""The rows of a grid as text: which lines are rows, and their cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_NUMBER = re.compile(r"\+?([0-9]{1,2})(?:[.,]0+)?(?:e\+?0+)?", re.IGNORECASE)
_EMPTY = ("", ".", "nan")
_WORD = re.compile(r"""[^\s,;"']+""")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?([./-])\d\d?\1\d{4}")


class Row(NamedTuple):
    """A line of the file, and its cells. `ends` has their places, if spaces separate them."""

    line: int
    cells: list[str]
    ends: list[int] | None = None


def number_in(cell: str) -> int | None:
    """The whole number in a cell, such as 3 in `3.0`, or 0 if it is empty."""
    if cell.lower() in _EMPTY:
        return 0
    match = _NUMBER.fullmatch(cell)
    return int(match[1]) if match else None


def might_be_a_row(text: str) -> bool:
    """Whether a line is, or could have been meant as, a row rather than a title."""
    words = _WORD.findall(_DATE.sub("date", text))
    numbers = sum(number_in(word) is not None for word in words)
    if numbers * 2 > len(words) or (numbers and all(len(word) == 1 for word in words)):
        return True
    joined = "".join(words)
    digits, letters = sum(map(str.isdigit, joined)), sum(map(str.isalpha, joined))
    has_word = any(re.search(r"[^\W\d]{3}", word) for word in words)
    return (digits > letters and not has_word) or set(joined) == {"."}


def rows_of(text: str) -> list[str]:
    """The rows on a line: several if written as `12/21`, or in brackets as Python prints them."""
    text = text.partition(" #")[0]
    if re.fullmatch(r"[\d./\s]+", text):
        rows = text.split("/")
    elif re.fullmatch(r"\s*[][][][\d.,\s]*", text):
        rows = [row.strip(", ") for row in re.split(r"[][]", text)]
    else:
        rows = [text]
    return [row for row in rows if row.strip()]


def split_rows(lines: Sequence[tuple[int, str]]) -> list[Row]:
    """The cells of each line, under the one separator that the lines use."""
    separator = _separator("\n".join(text for _, text in lines))
    # Alone on every line, `3.0` is a number. Among rows like `312` it is three cells.
    is_one_column = all(re.fullmatch(r"\d\.0+(e\+0+)?", text.strip()) for _, text in lines)
    return [
        Row(line, [text.strip()]) if is_one_column else _split_row(line, text, separator)
        for line, text in lines
    ]


def _separator(text: str) -> str:
    if ";" in text:
        return ";"
    # Between tabs, a comma that is followed by 0 is a decimal one.
    if "\t" in text and not re.search(r",(?!0)|(?<!\d),", text) and re.search(r"\t *\S", text):
        return "\t"
    return ","


def _split_row(line: int, text: str, separator: str) -> Row:
    if separator not in text and "," in text:
        separator = ","
    cells = [cell.strip().strip("\"'").strip() for cell in text.split(separator)]
    filled = [cell for cell in cells if cell]
    # A spreadsheet may keep a whole row in one cell.
    is_one_cell = len(filled) == 1 and not re.fullmatch(r".|\d[.,]0+|nan", filled[0], re.I)
    is_spaced = separator == "\t" and any(" " in cell for cell in filled)
    if len(cells) > 1 and not (is_one_cell or is_spaced):
        return Row(line, cells)
    words = list(_WORD.finditer(text))
    if len(words) == 1:
        word = words[0]
        return Row(line, list(word[0]), [word.end()])
    return Row(line, [word[0] for word in words], [word.end() for word in words])
