"""Plain text, for results, pictures and terminals alike."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import TextIO

# Control characters, and the marks that reverse the direction of writing.
_UNSAFE = {*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)}
_ESCAPES = {code: ascii(chr(code))[1:-1] for code in _UNSAFE}


def harmless(text: str) -> str:
    """A user's text with its control characters spelled out, so that a terminal obeys none."""
    return text.translate(_ESCAPES)


def encodable(text: str, file: TextIO) -> str:
    """`text` in the letters that `file` can take: without accents, if need be."""
    if text.isascii():
        return text
    encoding = getattr(file, "encoding", None) or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        letters = unicodedata.normalize("NFKD", text)
        bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
        return bare.encode(encoding, "replace").decode(encoding)
    return text


def shortened(words: object, limit: int = 40) -> str:
    """At most `limit` characters of plain text, with control characters spelled out."""
    whole = str(words)
    return harmless(whole if len(whole) <= limit else whole[: limit - 1] + "…")


def counted(count: int, noun: str) -> str:
    """Such as "1 move" or "1,200 moves"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def text_table(header: Sequence[str], rows: Iterable[Sequence[object]], words: int = 1) -> str:
    """Columns as plain text. The first `words` columns align left, and the numbers right."""
    lines = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if place < words else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(line, widths, strict=True))
        ).rstrip()
        for line in lines
    )
