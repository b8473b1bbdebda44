"""The level that a command's argument names."""

from .._core.crush import Level, levels
from .._errors import PokerCrushError
from .._files import read_level
from .streams import source


def level_from(argument: str) -> Level:
    """One of our own levels, by its number from 1, or else the level in a file."""
    digits = argument.strip().removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        return read_level(source(argument))
    own = levels()
    if not 1 <= (number := int(argument.strip()[:9])) <= len(own):
        raise PokerCrushError(
            f"the levels go from 1 to {len(own)}, not {argument[:20]}: "
            "for a file of that name, write ./ in front"
        )
    return own[number - 1]
