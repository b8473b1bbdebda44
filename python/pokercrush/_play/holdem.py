"""The controller of Texas Hold'em."""

from typing import TYPE_CHECKING, Any, NamedTuple

from .._core import odds
from .._core.poker import Holdem
from .._show.parts import Block, Line
from .controller import Action, Answer, Controller, Step

if TYPE_CHECKING:
    from .._results import EquityByStreet


class HoldemView(NamedTuple):
    """A game, and each player's equity on every street so far, where the table is small enough."""

    game: Holdem
    streets: "EquityByStreet | None"


class HoldemController(Controller[Holdem]):
    """Deals street by street, with every hand face up."""

    shows_automatic_steps = False
    shows_equity = True

    def actions(self) -> list[Action]:
        if (street := self.game._next_street) is None:
            return []
        deal = Action("deal", self.say(f"action-deal-{street}"), [""], is_main=True)
        return [deal, self._action("showdown")]

    def view(self) -> HoldemView:
        game = self.game
        if not self.shows_equity or len(game.names) > odds.MAX_PLAYERS:
            return HoldemView(game, None)
        # The game's seed makes a sample repeat, so the same game gives the same figures.
        players = dict(zip(game.names, game.hands, strict=True))
        options: dict[str, Any] = {"rules": game.rules, "seed": game.seed, "progress": False}
        return HoldemView(game, odds.equity_by_street(players, game.board, **options))

    def automatic(self) -> Step | None:
        return None if self.game.is_over else ("showdown", None)

    unattended = automatic

    def farewell(self, is_interrupted: bool) -> list[Block]:
        return [] if self.game.is_over else [Line(self.say("left-early"))]

    def _on_deal(self, _value: Any) -> Answer:
        street = self.game._next_street
        cards = self.game.deal_street()
        return Answer(self.say.around(f"dealt-{street}", cards=cards))

    def _on_showdown(self, _value: Any) -> Answer:
        self.game.deal_community()
        return Answer()
