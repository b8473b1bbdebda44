"""The text of files, and of the files in zips, piece by piece."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from typing import IO, Any, NamedTuple

from .._errors import ParseError, PokerCrushError
from .._files.lines import TextFile, in_file, is_path
from .listing import File, is_data, unreadable

_ZIP_STARTS = b"PK\x03\x04", b"PK\x05\x06"
# A workbook or a letter is a zip too.
_PARTS_OF_DOCUMENTS = {"[Content_Types].xml", "META-INF/manifest.xml"}
# zipfile says with a RuntimeError that it needs a password, or does not know a method.
_ZIP_FAILURES = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)


class Piece(NamedTuple):
    """Some text of the file with this `name`. Its end has none, but perhaps a `failure`."""

    name: str
    text: str | None
    #: How many bytes of the sources it stands for.
    size: int = 0
    failure: PokerCrushError | None = None


def pieces_of(file: File) -> Iterator[Piece]:
    """The text of a file or, one after the other, that of each file of a zip."""
    source = file.source
    try:
        with open(source, "rb") if is_path(source) else nullcontext(source) as opened:
            if _is_zip(opened):
                yield from _unzipped(file.name, opened)
            else:
                yield from _decoded(file.name, opened, file.size, file.size)
    except OSError as error:
        if not file.is_found:
            raise
        yield Piece(file.name, None, failure=unreadable(file.name, error))


def _is_zip(file: IO[Any]) -> bool:
    if not isinstance(file.read(0), bytes) or not getattr(file, "seekable", bool)():
        return False
    place, start = file.tell(), file.read(len(_ZIP_STARTS[0]))
    file.seek(place)
    return start in _ZIP_STARTS


def _decoded(name: str, file: IO[Any], length: int, size: int) -> Iterator[Piece]:
    """The pieces of a file of this `length`, which takes up `size` bytes of the sources."""
    done, failure = 0, None
    try:
        for text in TextFile(file).pieces:
            before, done = done, size * min(file.tell(), length) // length if length else 0
            yield Piece(name, text, done - before)
    except PokerCrushError as error:
        failure = in_file(name, error)
    yield Piece(name, None, size - done, failure)


def _unzipped(name: str, file: IO[bytes]) -> Iterator[Piece]:
    try:
        archive = zipfile.ZipFile(file)
        if _PARTS_OF_DOCUMENTS.intersection(archive.namelist()):
            raise ParseError("it is a workbook or a document, and no hand history")
    except _ZIP_FAILURES as error:
        yield Piece(name, None, failure=unreadable(name, error))
        return
    for member in sorted(archive.infolist(), key=lambda it: it.filename):
        if member.filename.endswith("/") or not all(map(is_data, member.filename.split("/"))):
            continue
        inner_name = f"{name}/{member.filename}"
        try:
            with archive.open(member) as inner:
                if _is_zip(inner):
                    raise ParseError("it is a zip within a zip, so unpack the outer one")
                yield from _decoded(inner_name, inner, member.file_size, member.compress_size)
        except _ZIP_FAILURES as error:
            yield Piece(inner_name, None, failure=unreadable(inner_name, error))
