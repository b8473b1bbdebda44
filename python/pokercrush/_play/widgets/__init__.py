"""The games as notebook widgets. Python decides everything; the scripts draw and send clicks."""

from ..._core.crush import Crush
from ..._core.poker import FiveCardDraw, Holdem

try:
    import anywidget  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'playing in a notebook needs anywidget. Run  %pip install "pokercrush[notebook]"  '
        "and then reload the page",
        name=error.name,
    ) from None

from .base import GameWidget
from .crush import CrushWidget
from .poker import DrawWidget, HoldemWidget


def widget_for(game: Crush | FiveCardDraw | Holdem) -> GameWidget:
    """A widget that plays `game` itself."""
    if isinstance(game, Crush):
        return CrushWidget(game)
    return DrawWidget(game) if isinstance(game, FiveCardDraw) else HoldemWidget(game)
