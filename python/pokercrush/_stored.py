"""The pickle format: a version, a class's name, then plain values.

Every stored object names `pokercrush._stored.restore`, so that function never moves.
"""

import sys

from ._errors import PokerCrushError

# Format 2 adds each result's question, as values at the end that format 1 leaves out.
FORMAT_VERSION = 2

_PLAIN = (int, float, str, bytes, type(None))

# Where a class may live, the cheapest import first. Pickles hold only its name.
_HOMES = (
    "pokercrush",
    "pokercrush._core.crush",
    "pokercrush._core.table",
    "pokercrush._core.tournament",
    "pokercrush._results",
    "pokercrush._strategy",
    "pokercrush._prizes",
    "pokercrush._files",
    "pokercrush._simulate",
    "pokercrush._histories",
)


def reduce(kind: str, state: tuple[object, ...]) -> tuple[object, ...]:
    """What `__reduce__` returns. The class's `_from_state(*state)` checks and rebuilds."""
    return restore, (FORMAT_VERSION, kind, *state)


def _check_plain(values: tuple[object, ...] | list[object], levels: int = 3) -> None:
    """Refuse what is never stored, such as a range that would fill the memory as it is unpacked.

    Deeper than `levels` lie only single values, and those of a column that a user added.
    """
    for value in values:
        if isinstance(value, tuple | list | dict):
            if levels > 1:
                _check_plain([*value.values()] if isinstance(value, dict) else value, levels - 1)
        elif not (isinstance(value, _PLAIN) or hasattr(value, "_from_state")):
            raise TypeError(f"it holds a {type(value).__name__}")


def restore(version: object = None, kind: object = None, *state: object) -> object:
    """Rebuild a stored object through its checking constructor."""
    if type(version) is not int or version < 1 or not isinstance(kind, str):
        raise PokerCrushError("this stored pokercrush object is damaged: it has no format version")
    if version > FORMAT_VERSION:
        raise PokerCrushError(
            f"this object was stored in format {version}, and this pokercrush reads formats up to "
            f"{FORMAT_VERSION}: upgrade pokercrush to open it"
        )
    for home in _HOMES:
        __import__(home)
        rebuild = getattr(getattr(sys.modules[home], kind, None), "_from_state", None)
        if rebuild is not None:
            try:
                _check_plain(state)
                return rebuild(*state)
            except (TypeError, ValueError, OverflowError, LookupError) as error:
                raise PokerCrushError(f"this stored {kind} is damaged: {error}") from error
    raise PokerCrushError(
        f"this stored object is damaged, or needs a newer pokercrush: there is no class {kind!r}"
    )
