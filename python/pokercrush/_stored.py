"""The pickle format: a version, a class's name, then plain values.

Every stored object names `pokercrush._stored.restore`, so that function never moves.
"""

import sys

from ._errors import PokerCrushError

FORMAT_VERSION = 1

# Where a class may live, the cheapest import first. Pickles hold only its name.
_HOMES = (
    "pokercrush",
    "pokercrush._core.crush",
    "pokercrush._results",
    "pokercrush._files",
    "pokercrush._simulate",
)


def reduce(kind: str, state: tuple[object, ...]) -> tuple[object, ...]:
    """What `__reduce__` returns. The class's `_from_state(*state)` checks and rebuilds."""
    return restore, (FORMAT_VERSION, kind, *state)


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
                return rebuild(*state)
            except (TypeError, ValueError, OverflowError, LookupError, MemoryError) as error:
                raise PokerCrushError(f"this stored {kind} is damaged: {error}") from error
    raise PokerCrushError(
        f"this stored object is damaged, or needs a newer pokercrush: there is no class {kind!r}"
    )
