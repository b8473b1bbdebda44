"""What the rows and their summary share: the question that they answer."""

from collections.abc import Mapping

from .._enums import Rules


def rotations(asked: Mapping[str, str]) -> int:
    """How often each deal of a run was played: in duplicate, once for each seat."""
    return int(asked.get("_rotations", 1))


def checked_question(stored: object) -> dict[str, str]:
    """A run's strategy and options, as they were stored. Format 1 has none.

    A name with an underscore in front was not asked for: it is a fact that the summary needs.
    """
    if stored is None:
        return {}
    if not isinstance(stored, dict) or {*map(type, [*stored, *stored.values()])} - {str}:
        raise TypeError("its options are not text")
    Rules(stored.get("rules", "standard"))
    if min(rotations(stored), int(stored.get("_big_blind", 1))) < 1:
        raise ValueError("its big blind and its rotations are at least 1")
    return stored
