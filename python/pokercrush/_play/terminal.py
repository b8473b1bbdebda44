"""The terminal's way into each game."""

from .._core.crush import Crush
from .._core.poker import FiveCardDraw, Holdem
from .terminal_crush import CrushTerminal
from .terminal_draw import DrawTerminal
from .terminal_holdem import HoldemTerminal
from .terminal_screen import Screen


def run(game: Crush | FiveCardDraw | Holdem) -> None:
    """Play `game` by keys, until it ends or the player leaves."""
    if isinstance(game, Crush):
        CrushTerminal(game, Screen()).run()
    elif isinstance(game, FiveCardDraw):
        DrawTerminal(game, Screen()).run()
    else:
        HoldemTerminal(game, Screen()).run()
