"""The five-card draw and Hold'em widgets. They show the static pictures, with buttons."""

from copy import copy

from ..._core.cards import Card, Cards
from ..._core.poker import FiveCardDraw, Holdem
from ..._display import cards, felt, odds
from ..._display.markup import picture
from ..._results import DrawAdvice
from ..._text import counted
from ..controllers import DrawController, HoldemController
from .base import GameWidget, Scene, assets

_MOST_OPTIONS = 4


def _button(action: str, label: str, primary: bool = False) -> Scene:
    return {"action": action, "label": label, "primary": primary}


class _TableWidget(GameWidget):
    _esm = assets("shared.js", "poker.js")
    _css = assets("shared.css", "poker.css")


class DrawWidget(_TableWidget):
    """Five-card draw in the first seat, against computer players."""

    def __init__(self, game: FiveCardDraw) -> None:
        self._controller = DrawController(game)
        self._forget()
        super().__init__(game)

    def _state(self) -> object:
        return self.game.turn, self.game.discards

    def _forget(self) -> None:
        self._chosen: list[Card] = []
        self._advice: DrawAdvice | None = None

    def _still(self) -> str:
        return picture(felt.draw_table(self.game, self._controller.seat))

    def _card_button(self, card: Card) -> str:
        pressed = "true" if card in self._chosen else "false"
        return (
            f'<button type="button" class="pc-card" data-action="toggle" data-value="{card}" '
            f'aria-label="discard the {card.name}" aria-pressed="{pressed}">'
            f"{cards.face_up(card, cards.LARGE)}</button>"
        )

    def _draw(self) -> Scene:
        own_hand, buttons, message = "", [], ""
        if self._controller.can_discard:
            own_hand = cards.spread(
                map(self._card_button, self._controller.hand.cards), cards.LARGE, 6
            )
            label = f"Discard {counted(len(self._chosen), 'card')}" if self._chosen else "Stand pat"
            buttons = [_button("discard", label, True), _button("advise", "Advice")]
            message = "Click the cards to throw away."
        elif not self.game.is_over:
            buttons = [_button("showdown", "Showdown", True)]
        return {
            "table": felt.draw_table(self.game, self._controller.seat, own_hand),
            "buttons": buttons,
            "message": message,
            "below": odds.advice_table(self._advice, _MOST_OPTIONS) if self._advice else "",
            "announce": self.game.showdown().reason[:500] if self.game.is_over else "",
        }

    def _on_toggle(self, value: object) -> Scene:
        for card in self._controller.hand:
            if str(card) == value:
                others = [other for other in self._chosen if other != card]
                chosen = others if card in self._chosen else [*others, card]
                # A rehearsal: the game alone knows what may be thrown.
                DrawController(copy(self.game)).discard(chosen)
                self._chosen = chosen
        return {}

    def _on_advise(self, _value: object) -> Scene:
        if not self._controller.can_discard:
            return {}
        self._advice = self._controller.advice()
        best = self._advice[0].discard
        self._chosen = list(best)
        return {"message": f"The best play is to {f'throw {best}' if best else 'stand pat'}."}

    def _on_discard(self, _value: object) -> Scene:
        thrown = Cards(self._chosen)
        drawn = self._controller.discard(thrown)
        self._forget()
        return {"message": f"You threw {thrown} and drew {drawn}." if thrown else "You stood pat."}

    def _on_showdown(self, _value: object) -> Scene:
        self._controller.showdown()
        return {}


class HoldemWidget(_TableWidget):
    """Texas Hold'em, street by street, with each player's equity."""

    def __init__(self, game: Holdem) -> None:
        self._controller = HoldemController(game)
        super().__init__(game)

    def _state(self) -> object:
        return self.game.board

    def _draw(self) -> Scene:
        game, controller = self.game, self._controller
        streets = controller.equity_by_street() if controller.has_equity else None
        latest_first = list(streets.values())[:-3:-1] if streets else []
        street = controller.next_street
        buttons = [_button("deal", f"Deal the {street}", True), _button("showdown", "Showdown")]
        return {
            "table": felt.holdem_table(game, *latest_first),
            "buttons": buttons if street else [],
            "message": "" if streets else "There are too many players to show equity.",
            "below": odds.street_chart(game.names, streets) if streets else "",
            "announce": "" if street else copy(game).showdown().reason[:500],
        }

    def _on_deal(self, _value: object) -> Scene:
        street = self._controller.next_street
        return {"message": f"The {street} is {self._controller.deal_street()}."}

    def _on_showdown(self, _value: object) -> Scene:
        self._controller.showdown()
        return {}
