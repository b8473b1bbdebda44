"""`read_grid`."""

from collections import Counter

from .._core.crush import Grid
from .._errors import LimitError, PokerCrushError
from .._text import counted
from .grid_text import Row, might_be_a_row, number_in, rows_of, split_rows
from .lines import MAX_TITLES, Lines, Source, is_note, quoted

_MAX_SIDE = 64
_TOO_LARGE = f"a grid is limited to {_MAX_SIDE} rows and {_MAX_SIDE} columns"


def read_grid(source: Source) -> Grid:
    """Read a Number Crush grid from a path or an open file.

    A line is a row: digits side by side, or separated by spaces, tabs, commas or semicolons,
    with 0 or `.` for an empty cell. The row and column numbers that pandas and the game's
    display add are understood. A line that cannot be read raises an error that names it.
    """
    lines = Lines(source)
    title, texts = _row_texts(lines)
    rows = split_rows(texts)
    if (width := _header_width(rows[0])) is not None:
        return _under_header(rows, width, lines)
    # Without column numbers, it takes three rows to tell row numbers from a mistake.
    if len(rows) >= 3 and _are_numbered(rows, 0) and all(map(_is_separated, rows)):
        rows = [_without_number(row) for row in rows]
    elif title[:1] in (",", ";", "\t") and _are_numbered(rows, 1) and _heads(title, rows[0]):
        # Named columns with an empty corner, over rows that count from 1, as R writes them.
        rows = [_without_number(row) for row in rows]
    return _grid(rows, None, lines)


def _row_texts(lines: Lines) -> tuple[str, list[tuple[int, str]]]:
    """The last title, and the lines of the grid under it."""
    titles, texts = list[tuple[int, str]](), list[tuple[int, str]]()
    for line, text in lines:
        if is_note(text):
            continue
        if not texts and not might_be_a_row(text):
            if len(titles) == MAX_TITLES:
                break
            titles.append((line, text))
            continue
        texts += [(line, row) for row in rows_of(text)]
        if len(texts) > _MAX_SIDE + 1:
            raise lines.error(line, _TOO_LARGE, LimitError)
    if not texts:
        cause = "there is no grid: write one row a line, as in '1 2 3'"
        if titles:
            line, text = titles[0]
            raise lines.error(line, f"{quoted(text)} is not a row, and {cause}")
        raise lines.error(None, cause)
    return titles[-1][1].replace('"', "") if titles else "", texts


def _heads(title: str, row: Row) -> bool:
    names = title.split(title[0])
    return len(names) == len(row.cells) and all(names[1:])


def _is_separated(row: Row) -> bool:
    return row.ends is None or len(row.ends) == len(row.cells)


def _header_width(row: Row) -> int | None:
    """How many columns a line numbers, if it reads 0, 1, 2... after a corner, or with none."""
    cells = row.cells[_has_corner(row) :]
    while cells and not cells[-1]:
        cells = cells[:-1]
    counts = all(cell[:1].isdigit() and number_in(cell) == n for n, cell in enumerate(cells))
    return len(cells) if cells and counts else None


def _has_corner(header: Row) -> bool:
    """Whether a header starts with an empty cell, or a name, above the row numbers."""
    return not header.cells or not header.cells[0] or number_in(header.cells[0]) is None


def _label(row: Row) -> str:
    return "".join(row.cells if not _is_separated(row) else row.cells[:1])


def _are_numbered(rows: list[Row], first: int) -> bool:
    labels = enumerate(map(_label, rows), first)
    return bool(rows) and all(label[:1].isdigit() and number_in(label) == n for n, label in labels)


def _without_number(row: Row) -> Row:
    cells = row.cells[1:] if _is_separated(row) else []
    return Row(row.line, cells, row.ends and row.ends[1:])


def _under_header(rows: list[Row], width: int, lines: Lines) -> Grid:
    header, *body = rows
    is_numbered = _are_numbered(body, 0)
    if not (is_numbered and _stands_clear(header, body[0])) and _is_grid(rows, lines):
        raise lines.error(
            header.line,
            "this line is ambiguous: it could number the columns, or be the grid's first row. "
            "Remove it, or write its empty cell as '.'",
        )
    if not body:
        raise lines.error(header.line, "there is no grid under these column numbers")
    if is_numbered:
        body = _aligned(header, [_without_number(row) for row in body], width, lines)
    elif _has_corner(header) and any(row.cells[0] for row in body):
        wrong = next(row for n, row in enumerate(body) if not _are_numbered([row], n))
        cause = f"the rows must be numbered 0, 1, 2..., and this one has {quoted(_label(wrong))}"
        raise lines.error(wrong.line, cause)
    elif _has_corner(header):
        body = [_without_number(row) for row in body]
    return _grid(body, width, lines)


def _stands_clear(header: Row, first: Row) -> bool:
    """Whether the column numbers start to the right of the row numbers."""
    if header.ends and first.ends:
        return header.ends[0] > first.ends[0] + 1
    return _has_corner(header)


def _is_grid(rows: list[Row], lines: Lines) -> bool:
    try:
        _grid(rows, None, lines)
    except PokerCrushError:
        return False
    return True


def _aligned(header: Row, rows: list[Row], width: int, lines: Lines) -> list[Row]:
    """Put back the blanks of the game's display, by the column that each number stands in."""
    full = [row.ends for row in (*rows, header) if row.ends and len(row.ends) == width]
    aligned = []
    for row in rows:
        if not row.cells:
            row = Row(row.line, [""] * width)
        elif row.ends is not None and len(row.cells) < width:
            columns = next((ends for ends in full if set(row.ends) <= set(ends)), None)
            if columns is None:
                cause = "this row has blanks, but its numbers do not line up with the columns"
                raise lines.error(row.line, f"{cause}: write '.' for an empty cell")
            cells = dict(zip(row.ends, row.cells, strict=True))
            row = Row(row.line, [cells.get(end, "") for end in columns])
        aligned.append(row)
    return aligned


def _grid(rows: list[Row], width: int | None, lines: Lines) -> Grid:
    """The grid of these rows. Without a `width`, empty columns at the right are no part of it."""
    written = [max((n for n, cell in enumerate(row.cells, 1) if cell), default=0) for row in rows]
    if len(rows) > _MAX_SIDE or max(*written, width or 0) > _MAX_SIDE:
        wide = (row for row, count in zip(rows, written, strict=True) if count > _MAX_SIDE)
        raise lines.error(next(wide, rows[-1]).line, _TOO_LARGE, LimitError)
    numbers = [[_number(cell, row, lines) for cell in row.cells[:_MAX_SIDE]] for row in rows]
    if width is None:
        if not any(row.cells and row.cells[0] for row in rows):
            cause = "the first column is blank: remove it, or write '.' in it if it is the grid's"
            raise lines.error(rows[0].line, cause)
        width = max(written)
        if any(len(row.cells) < width for row in rows):
            width = Counter(written).most_common(1)[0][0]
    above = [1] * width
    for row, count, cells in zip(rows, written, numbers, strict=True):
        if count > width or len(cells) < width:
            found = count if count > width else len(cells)
            cause = f"this row has {counted(found, 'cell')}, and the grid {width} columns"
            raise lines.error(row.line, cause)
        for column in range(width):
            if cells[column] and not above[column]:
                cause = f"the {cells[column]} in column {column} is under an empty cell"
                raise lines.error(row.line, f"{cause}: empty cells lie at the bottom")
        above = cells
    return Grid([cells[:width] for cells in numbers])


def _number(cell: str, row: Row, lines: Lines) -> int:
    number = number_in(cell)
    if number is None or number > 9:
        cause = (
            f"cannot read {quoted(cell)} as a cell: write a digit from 1 to 9, or 0 or . for empty"
        )
        raise lines.error(row.line, cause)
    return number
