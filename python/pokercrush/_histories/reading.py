"""`read_histories`."""

import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from .._core.history import History, HistoryReader
from .._errors import PokerCrushError
from .._files.lines import Source, in_file
from .._progress import Progress
from .listing import Complain, File, files_of
from .pieces import pieces_of


class Found(NamedTuple):
    """A hand, and where it begins."""

    history: History
    file: str
    line: int


def _warn(error: PokerCrushError) -> None:
    # `warn` would remember every message, and keep silent when the same files are read again.
    warnings.warn_explicit(str(error), UserWarning, "<pokercrush>", 0, "pokercrush")


def _raise(error: PokerCrushError) -> None:
    raise error


def complaint(errors: object) -> Complain:
    """What `errors=` asks to be done about a hand that is left out."""
    if not isinstance(errors, str):
        raise TypeError(f"errors is 'warn' or 'raise', not {type(errors).__name__}")
    if errors.lower() not in ("warn", "raise"):
        raise PokerCrushError(f"errors is 'warn' or 'raise', not {errors!r:.60}")
    return _warn if errors.lower() == "warn" else _raise


def texts_of(
    files: Sequence[File], complain: Complain, progress: bool | None
) -> Generator[tuple[str, str | None], None, None]:
    """Each piece of text with the name of its file. None ends a file."""
    with Progress("histories", sum(file.size for file in files), progress) as bar:
        for piece in (piece for file in files for piece in pieces_of(file)):
            yield piece.name, piece.text
            if piece.failure is not None:
                complain(piece.failure)
            bar.advance(piece.size)


def hands_in(texts: Iterable[tuple[str, str | None]], complain: Complain) -> Iterator[Found]:
    """The hands of these pieces."""
    reader = HistoryReader()
    for name, text in texts:
        for line, found in reader.read(text):
            if isinstance(found, History):
                yield Found(found, name, line)
            else:
                complain(in_file(name, found))


def read_histories(
    source: Source, *, errors: Literal["warn", "raise"] = "warn"
) -> Iterator[History]:
    """Yield a `History` for each hand in a file, a folder or a zip, in constant memory.

    `source` is a path or an open file. It holds PHH, or the English text of PokerStars, GGPoker
    or Winamax. A hand that is cut off, does not add up or is of another game is left out, and so
    is text that is no hand. Each gets a warning that names its file, its line and the cause.
    With `errors="raise"` the first is a ParseError instead.
    """
    complain = complaint(errors)
    texts = texts_of(files_of(source, complain), complain, progress=False)
    return (found.history for found in hands_in(texts, complain))
