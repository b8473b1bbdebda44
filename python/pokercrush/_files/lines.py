"""The one decoder: from a path or an open file to pieces of text. The core cuts them into lines."""

import codecs
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import IO, Any, TypeAlias, TypeVar

from .._errors import ParseError, PokerCrushError

Source: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes] | IO[str] | IO[bytes]
_Found = TypeVar("_Found")

# Large enough that the threads which judge a piece's deals are worth starting.
_CHUNK = 256 * 1024
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook or a zip archive: save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "a workbook: save the sheet as CSV",
    b"\x1f\x8b": "compressed: unpack it first",
    b"{\\rt": "rich text: save it as plain text",
}
_MARK_READ_AS_1252 = "ï»¿"
# Padding, the end mark of DOS and the start of a colour code, which chardet takes for binary data.
_CONTROLS_IN_TEXT = b"\0\x1a\x1b"
# UTF-16 and UTF-32 have a zero among so many first bytes.
_WIDE_START = 64
# chardet knows UTF-16 by its letters, where cards and grids have digits and symbols.
_AS_LETTERS = bytes.maketrans(bytes([*range(0x21, 0x7F), *range(0xD8, 0xE0)]), b"\xc0" * 102)


def is_path(source: object) -> bool:
    """Whether `source` names a file, rather than being one."""
    return isinstance(source, str | bytes | os.PathLike)


def is_source(source: object) -> bool:
    """Whether `source` is a path or an open file."""
    return is_path(source) or callable(getattr(source, "read", None))


def name_of(source: Any) -> str:
    """What messages call a path or an open file. Anything else is refused."""
    if not is_source(source):
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
    name: Any = source if is_path(source) else getattr(source, "name", None)
    return os.fsdecode(name) if is_path(name) else "<file>"


def in_file(name: str, error: PokerCrushError) -> PokerCrushError:
    """`error` with the name of its file in front."""
    joint = "," if str(error).startswith("line ") else ":"
    return type(error)(f"{name if name.isprintable() else repr(name)}{joint} {error}")


class TextFile:
    """The text of a file, in pieces as they come. It holds one piece at a time."""

    def __init__(self, source: Source) -> None:
        self.name = name_of(source)
        self.pieces = _opened(source)
        next(self.pieces)

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        """Put the file's name in front of our errors."""
        try:
            yield
        except PokerCrushError as error:
            raise in_file(self.name, error) from error.__cause__

    def through(
        self, read: Callable[[str | None], tuple[_Found, Exception | None]]
    ) -> Iterator[_Found]:
        """What a reader of the core finds in each piece, and at the end, up to its first error."""
        with self.named_in_errors():
            for piece in chain(self.pieces, [None]):
                found, error = read(piece)
                yield found
                if error is not None:
                    raise error


def _opened(source: Any) -> Iterator[str]:
    # The first yield lets the constructor open the file, and a dropped reader close it.
    file: Any = open(source, "rb") if is_path(source) else source  # noqa: SIM115
    try:
        yield ""
        start = file.read(0)
        if isinstance(start, str):
            yield (start + file.read(_CHUNK)).removeprefix(_MARK_READ_AS_1252)
            yield from iter(lambda: file.read(_CHUNK), "")
        else:
            yield from _decoded(chain([start], _chunks(file)))
    except UnicodeError as error:
        encoding = getattr(file, "encoding", None) or "this encoding"
        cause = f"it is not in {encoding}: give its path, or open it in binary mode"
        raise ParseError(cause) from error
    finally:
        if is_path(source):
            file.close()


def _chunks(file: Any) -> Iterator[bytes]:
    # On a pipe `read1` gives what has come, where `read` waits for more. Not every file has it.
    with suppress(AttributeError, io.UnsupportedOperation):
        yield from iter(lambda: file.read1(_CHUNK), b"")
        return
    yield from iter(lambda: file.read(_CHUNK), b"")


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    """Plain ASCII lines as they are, and from the first other one on, what chardet makes of it."""
    held, is_start = b"", True
    for chunk in chain(chunks, [None]):
        held += chunk or b""
        # Part of a line is too little to tell an encoding by.
        end = max(held.rfind(b"\n"), held.rfind(b"\r")) + 1
        if chunk is None or len(held) - end >= _CHUNK:
            end = len(held)
        elif end < len(codecs.BOM_UTF32):
            continue
        for start, what in _OTHER_FORMATS.items():
            if is_start and held.startswith(start):
                raise ParseError(f"this is {what}")
        lines, is_start = held[:end], False
        if not lines.isascii() or b"\0" in lines:
            yield from codecs.iterdecode(chain([held], chunks), _encoding(held), "replace")
            return
        yield lines.decode()
        held = held[end:]


def _encoding(block: bytes) -> str:
    import chardet

    if b"\0" in block[:_WIDE_START]:
        # UTF-16 and UTF-32 are known only by whole characters.
        block = block[: len(block) - len(block) % 4].translate(_AS_LETTERS)
    else:
        block = block.translate(None, _CONTROLS_IN_TEXT)
    found = chardet.detect(block, max_bytes=len(block) + 1, include_encodings=_ENCODINGS)
    encoding: str | None = found["encoding"]
    if encoding is None:
        raise ParseError("this is not text in an encoding that can be told: save it as UTF-8")
    return encoding
