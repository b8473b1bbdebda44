"""The frames that the Gymnasium environments render: text, or an image made with numpy alone."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ._core.crush import Crush
from ._display.cells import goals_of
from ._errors import PokerCrushError
from ._words import ENGLISH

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

# The kinds of a level's cells that have no number: a fill, and five rows of five dots.
_NUMBERLESS = {
    4: ("ffffff", "#.#.# .###. ##### .###. #.#.#"),
    5: ("b9834a", "#...# .#.#. ..#.. .#.#. #...#"),
    6: ("39425a", "..... ..... ..... ..... ....."),
}
_JELLY, _JELLY_WIDTH = "ff4fd8", 3


def check_render_mode(render_mode: str | None) -> str | None:
    """`render_mode`, if there is such a mode."""
    if render_mode is not None and str(render_mode) not in RENDER_MODES:
        raise PokerCrushError(f"render_mode is 'ansi', 'rgb_array' or None, not {render_mode!r}")
    return render_mode


def frame(game: Crush, render_mode: str) -> str | NDArray[np.uint8]:
    """The picture of `game` in one of the `RENDER_MODES`."""
    if render_mode == "ansi":
        goals = goals_of(game.level, game.goals, ENGLISH) if game.level else []
        left = "".join(f", {goal.label} left {goal.left}" for goal in goals)
        return f"{game}\nscore {game.score}, moves left {game.moves_left}{left}\n"
    (rows, cols), planes = game.grid.shape, np.asarray(game.grid)
    tiles: NDArray[np.uint8] = _tiles()[(*planes,) if game.level else (planes, 0, 0)]
    return tiles.swapaxes(1, 2).reshape(rows * _TILE, cols * _TILE, 3)


def _paint(tiles: NDArray[np.uint8], colour: str, sign: str) -> None:
    """Fill each of `tiles`, and write the dots of `sign` in its middle."""
    tiles[..., _GAP:-_GAP, _GAP:-_GAP, :] = list(bytes.fromhex(colour))
    dots = np.array([[dot == "#" for dot in row] for row in sign.split()])
    ink = dots.repeat(_DOT, axis=0).repeat(_DOT, axis=1)
    margins = [((_TILE - side) // 2,) * 2 for side in ink.shape]
    tiles[..., np.pad(ink, margins), :] = list(bytes.fromhex(_INK))


@cache
def _tiles() -> NDArray[np.uint8]:
    """The image of each cell, by its number, its kind and its jelly. The empty cell is first."""
    tiles = np.empty((len(_DIGITS) + 1, max(_NUMBERLESS) + 1, 2, _TILE, _TILE, 3), np.uint8)
    tiles[:] = list(bytes.fromhex(_BACKGROUND))
    for of_number, colour, digit in zip(tiles[1:], _COLOURS.split(), _DIGITS, strict=True):
        _paint(of_number, colour, digit)
    for kind, (colour, sign) in _NUMBERLESS.items():
        _paint(tiles[0, kind], colour, sign)
    # A stripe has bars along the way that it fires, and a bomb has both pairs.
    for bar in (slice(3, 5), slice(-5, -3)):
        tiles[:, 1:4:2, :, bar, 3:-3] = tiles[:, 2:4, :, 3:-3, bar] = list(bytes.fromhex(_INK))
    rim = np.pad(np.zeros((_TILE - 2 * _JELLY_WIDTH,) * 2, bool), _JELLY_WIDTH, constant_values=1)
    tiles[:, :, 1][..., rim, :] = list(bytes.fromhex(_JELLY))
    return tiles
