"""The looks of a decision's actions.

The more an action puts in, the darker it is. Folding, going all in and every second size have a
pattern too, so that no two neighbours differ by hue alone.
"""

from .._show.parts import Look
from .markup import BLUE


def _striped(angle: int, ground: str, line: str) -> str:
    """A tile of two lines. An untrusted JupyterLab would strip a gradient that repeats itself."""
    stops, side = f"{line} 12.5%,{ground} 0 50%,{line} 0 62.5%,{ground} 0", 6 if angle % 90 else 8
    return f"linear-gradient({angle}deg,{stops}) 0 0/{side}px {side}px"


# Its ground is clear, so that what is given up stands back in either theme.
FOLD = Look(_striped(135, "rgba(128,138,155,.16)", "#8a93a3"), "color(16) on color(252)", "·", ".")
CHECK_OR_CALL = Look("#86d9c0", "color(16) on color(72)", "░", "-")
ALL_IN = Look(_striped(45, "#57195e", "#b070b8"), "color(231) on color(54)", "█", "#")
#: A range that has no decision to make.
HELD = Look(BLUE, "color(231) on color(26)", "█", "#")

_SMALLEST, _LARGEST = (244, 138, 52), (178, 34, 34)
_STYLES = [f"color(231) on color({number})" for number in (166, 160, 124, 88)]
_SYMBOLS, _MARKS = "▒▓▞▀▄▚▌▐", "+*x%=&@$"


def sized(place: int, count: int) -> Look:
    """The look of one of `count` bets or raises that are not all in, from the smallest."""
    reach = place / (count - 1) if count > 1 else 0.4
    ends = zip(_SMALLEST, _LARGEST, strict=True)
    colour = "#" + bytes(round(near + (far - near) * reach) for near, far in ends).hex()
    fill = _striped(0, colour, "#7a2410") if count > 2 and place % 2 else colour
    style = _STYLES[round(reach * (len(_STYLES) - 1))]
    turn = place % len(_MARKS)
    return Look(fill, style, _SYMBOLS[turn], _MARKS[turn])
