"""The files that a source stands for."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from .._errors import ParseError, PokerCrushError
from .._files.lines import in_file, is_path, name_of

# What file managers and tools leave in a folder. None of it is a user's data.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__MACOSX", ".git", ".ipynb_checkpoints"}

#: Is told of whatever is left out.
Complain = Callable[[PokerCrushError], None]


class File(NamedTuple):
    """A path or an open file, and its size if that is known."""

    name: str
    source: Any
    size: int = 0
    #: One that was found in a folder may fail to open, and the others are still read.
    is_found: bool = False


def is_data(name: str) -> bool:
    """Whether a file or a folder of this name could be a user's."""
    # On another system's disk, macOS keeps a file's attributes in a twin whose name starts so.
    return name not in _LITTER and not name.startswith("._")


def unreadable(name: str, error: Exception) -> PokerCrushError:
    """The error for a file that the system, or its zip, will not give up."""
    cause = getattr(error, "strerror", None) or str(error)[:200] or "it ends too early"
    return in_file(name, ParseError(f"this cannot be read: {cause}"))


def files_of(source: Any, complain: Complain) -> list[File]:
    """`source` itself or, if it is a folder, all the files under it in the order of their names."""
    name = name_of(source)
    if not is_path(source):
        return [File(name, source)]
    if not os.path.isdir(name):
        return [File(name, name, os.stat(name).st_size)]
    files, seen = [], set[str]()

    def refuse(error: OSError) -> None:
        if error.filename == name:
            raise error
        complain(unreadable(error.filename, error))

    for folder, folders, names in os.walk(name, onerror=refuse, followlinks=True):
        # A link may lead back to a folder that has been read.
        is_new = (real := os.path.realpath(folder)) not in seen
        seen.add(real)
        folders[:] = sorted(filter(is_data, folders)) if is_new else []
        for path in (os.path.join(folder, it) for it in sorted(names) if is_new and is_data(it)):
            if os.path.isfile(path):
                files.append(File(path, path, os.path.getsize(path), is_found=True))
            else:
                complain(in_file(path, ParseError("this is no regular file")))
    return files
