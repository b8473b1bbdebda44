"""The streets of a hand at the betting table."""

from enum import StrEnum

from ._enums import _Word


class Street(_Word, StrEnum):
    """A step of the deal, and the betting after it. Those of one game compare in their order."""

    __module__ = "pokercrush"

    PREFLOP = "preflop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"
    THIRD = "third"
    FOURTH = "fourth"
    FIFTH = "fifth"
    SIXTH = "sixth"
    SEVENTH = "seventh"
    PREDRAW = "predraw"
    FIRST_DRAW = "first_draw"
    SECOND_DRAW = "second_draw"
    THIRD_DRAW = "third_draw"

    def _lead(self, other: str) -> int:
        order = list(Street)
        return order.index(self) - order.index(Street(other))

    def __lt__(self, other: str) -> bool:
        return self._lead(other) < 0

    def __le__(self, other: str) -> bool:
        return self._lead(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._lead(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._lead(other) >= 0
