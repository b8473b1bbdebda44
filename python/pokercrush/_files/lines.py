"""The one decoder: from a path or an open file to numbered lines of plain text."""

import codecs
import os
import re
from collections.abc import Iterator
from typing import IO, Any, TypeAlias

from .._core import MAX_TEXT
from .._errors import LimitError, ParseError, PokerCrushError

Source: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes] | IO[str] | IO[bytes]

#: So many lines of other text above the data are no titles: this is another kind of file.
MAX_TITLES = 100

_CHUNK = 64 * 1024

# UTF-32 comes first, since its little-endian mark starts like that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive: save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "a workbook: save the sheet as CSV",
    b"\x1f\x8b": "compressed: unpack it first",
    b"{\\rt": "rich text: save it as plain text",
}

_PLAIN = {
    # A byte that is not UTF-8 arrives as a lone surrogate, and is read as Windows-1252.
    **{chr(0xDC00 + byte): bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)},
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    **dict.fromkeys("\xa0\udca0\u202f\u205f\u3000", " "),
    **dict.fromkeys("\x1a\ufeff\u200b\u200e\u200f\u2060", ""),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **{chr(ord("０") + digit): str(digit) for digit in range(10)},
    **dict.fromkeys("“”\udc93\udc94", '"'),
}
_ODD = re.compile(f"[{''.join(_PLAIN)}\ud800-\udfff]")
_MARK_READ_AS_1252 = "ï»¿"

_BLANK = ' \t\f\v,;"'
# What a spreadsheet leaves in a cell whose formula failed starts with # too.
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?])|```\w*$")
_SEPARATOR_LINE = re.compile(r"sep\s*=.?", re.IGNORECASE)


class Lines:
    """The lines of a file, numbered from 1. It holds only a small part of them at a time."""

    def __init__(self, source: Source) -> None:
        is_path = isinstance(source, str | bytes | os.PathLike)
        if not is_path and not callable(getattr(source, "read", None)):
            raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
        name = source if is_path else getattr(source, "name", None)
        self.name = os.fsdecode(name) if isinstance(name, str | bytes | os.PathLike) else "<file>"
        #: The number of the last line at hand. Going past it may wait for more input.
        self.at_hand = 0
        self._lines = self._open(source, is_path)
        next(self._lines)

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self._lines

    def error(
        self, line: int | None, cause: object, kind: type[PokerCrushError] = ParseError
    ) -> PokerCrushError:
        """The error that names this file, a line and the cause."""
        name = self.name if self.name.isprintable() else repr(self.name)
        return kind(f"{name}: {cause}" if line is None else f"{name}, line {line}: {cause}")

    def _open(self, source: Any, is_path: bool) -> Iterator[tuple[int, str]]:
        # The first yield lets the constructor open the file, and a dropped reader close it.
        file = open(source, "rb") if is_path else source  # noqa: SIM115
        try:
            yield 0, ""
            for block in self._blocks(file):
                first = self.at_hand + 1
                self.at_hand += len(block)
                yield from enumerate(block, first)
        finally:
            if is_path:
                file.close()

    def _blocks(self, file: IO[Any]) -> Iterator[list[str]]:
        """Whole lines, some at a time."""
        rest, after_return = "", False
        for text in self._texts(file):
            if not text:
                continue
            if not text.isascii() or "\x1a" in text:
                for odd in set(_ODD.findall(text)):
                    text = text.replace(odd, _PLAIN.get(odd, "\ufffd"))
            split_line_end = after_return and text.startswith("\n")
            after_return = text.endswith("\r")
            text = rest + text[split_line_end:].replace("\r\n", "\n").replace("\r", "\n")
            lines = text.split("\n")
            self._check(text, lines)
            rest = lines.pop()
            yield lines
        if rest:
            yield [rest]

    def _check(self, text: str, lines: list[str]) -> None:
        # A character takes up to four bytes.
        if "\0" not in text and max(map(len, lines)) * 4 <= MAX_TEXT:
            return
        for number, line in enumerate(lines, self.at_hand + 1):
            if "\0" in line:
                raise self.error(number, "this is not text, or it was opened in the wrong encoding")
            if len(line.encode()) > MAX_TEXT:
                raise self.error(number, "a line is limited to 64 KiB", LimitError)

    def _texts(self, file: IO[Any]) -> Iterator[str]:
        """The text, a chunk at a time."""
        read = getattr(file, "read1", file.read)
        try:
            chunk = read(_CHUNK)
            while 0 < len(chunk) < 4 and (more := read(_CHUNK)):
                chunk += more
            if isinstance(chunk, str):
                yield chunk.removeprefix(_MARK_READ_AS_1252)
                yield from iter(lambda: read(_CHUNK), "")
                return
            decoder = self._decoder(chunk)
            while chunk:
                yield decoder.decode(chunk)
                chunk = read(_CHUNK)
            yield decoder.decode(b"", final=True)
        except UnicodeError as error:
            encoding = getattr(file, "encoding", None) or "this encoding"
            cause = f"it is not in {encoding}: give its path, or open it in binary mode"
            raise self.error(None, cause) from error

    def _decoder(self, start: bytes) -> codecs.IncrementalDecoder:
        for magic, what in _NOT_TEXT.items():
            if start.startswith(magic):
                raise self.error(None, f"this is {what}")
        encoding = next((name for mark, name in _MARKS.items() if start.startswith(mark)), None)
        if encoding is None and start[:200].count(0) * 3 > len(start[:200]):
            even, odd = start[:200:2].count(0), start[1:200:2].count(0)
            encoding = "utf-16-be" if even > odd else "utf-16-le"
        errors = "replace" if encoding else "surrogateescape"
        return codecs.getincrementaldecoder(encoding or "utf-8")(errors)


def is_note(text: str) -> bool:
    """Whether a line is empty, a `#` comment, a Markdown fence or Excel's `sep=` line."""
    if content := text.strip(_BLANK):
        return bool(_COMMENT.match(content) or _SEPARATOR_LINE.fullmatch(content))
    # A quote that stays open starts a cell of several lines.
    return text.count('"') % 2 == 0


def quoted(text: str) -> str:
    """A piece of a file, fit for a one-line message."""
    text = text.strip()
    return repr(text if len(text) <= 40 else text[:40] + "...")
