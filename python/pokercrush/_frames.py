"""The frames that the Gymnasium environments render: text, or an image made with numpy alone."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ._core.crush import Crush
from ._errors import PokerCrushError

RENDER_MODES = ["ansi", "rgb_array"]

_TILE = 32
_GAP = 1
_DOT = 4
_BACKGROUND = "20242c"
_INK = "14161a"
_COLOURS = "f08a7e f5c04a 6fc3ee 62c99a d79be0 f3ec7a 93a4f5 d9b38c d5d9de"

# The digits 1 to 9, as five rows of three dots.
_DIGITS = (
    ".#. ##. .#. .#. ###",
    "### ..# ### #.. ###",
    "### ..# ### ..# ###",
    "#.# #.# ### ..# ..#",
    "### #.. ### ..# ###",
    "### #.. ### #.# ###",
    "### ..# ..# ..# ..#",
    "### #.# ### #.# ###",
    "### #.# ### ..# ###",
)


def check_render_mode(render_mode: str | None) -> str | None:
    """`render_mode`, if there is such a mode."""
    if render_mode is not None and str(render_mode) not in RENDER_MODES:
        raise PokerCrushError(f"render_mode is 'ansi', 'rgb_array' or None, not {render_mode!r}")
    return render_mode


def frame(game: Crush, render_mode: str) -> str | NDArray[np.uint8]:
    """The picture of `game` in one of the `RENDER_MODES`."""
    if render_mode == "ansi":
        return f"{game}\nscore {game.score}, moves left {game.moves_left}\n"
    rows, cols = game.grid.shape
    tiles = _tiles()[np.asarray(game.grid)]
    return tiles.swapaxes(1, 2).reshape(rows * _TILE, cols * _TILE, 3)


@cache
def _tiles() -> NDArray[np.uint8]:
    """The image of each number, with the empty cell first."""
    tiles = np.empty((len(_DIGITS) + 1, _TILE, _TILE, 3), np.uint8)
    tiles[:] = list(bytes.fromhex(_BACKGROUND))
    for tile, colour, digit in zip(tiles[1:], _COLOURS.split(), _DIGITS, strict=True):
        tile[_GAP:-_GAP, _GAP:-_GAP] = list(bytes.fromhex(colour))
        dots = np.array([[dot == "#" for dot in row] for row in digit.split()])
        ink = dots.repeat(_DOT, axis=0).repeat(_DOT, axis=1)
        margins = [((_TILE - side) // 2,) * 2 for side in ink.shape]
        tile[np.pad(ink, margins)] = list(bytes.fromhex(_INK))
    return tiles
