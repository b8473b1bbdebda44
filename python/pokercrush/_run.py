"""Run, the named tuple that a Number Crush grid finds."""

from ._hooks import repr_html, to_text
from ._stored import reduce

# Importing typing would double the time that `import pokercrush` takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    class _Fields(NamedTuple):
        pos: tuple[int, int]
        length: int
        value: int
        vertical: bool

else:
    from collections import namedtuple

    _Fields = namedtuple("_Fields", "pos length value vertical")  # noqa: PYI024


class Run(_Fields):
    """`length` cells that hold `value`, from `pos` down if `vertical`, or else to the right."""

    __module__ = "pokercrush"
    __slots__ = ()

    def to_dict(self) -> dict[str, object]:
        """The run as plain values, fit for JSON."""
        return {**self._asdict(), "pos": list(self.pos)}

    __str__ = to_text
    _repr_html_ = repr_html

    def __reduce__(self) -> tuple[object, ...]:
        return reduce("Run", (*self.pos, self.length, self.value, self.vertical))

    @classmethod
    def _from_state(cls, row: int, col: int, length: int, value: int, vertical: bool) -> "Run":
        if [type(field) for field in (row, col, length, value, vertical)] != [int] * 4 + [bool]:
            raise TypeError("a run holds four integers and a bool")
        return cls((row, col), length, value, vertical)
