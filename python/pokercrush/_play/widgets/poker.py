"""The five-card draw and Hold'em widgets. They show the static pictures, with buttons."""

from html import escape

from ..._core.cards import Card
from ..._display import cards, felt
from ..._display.markup import picture
from ..._show.as_html import AsHtml
from ..._show.equity import street_chart
from ..controller import Answer
from ..draw import DrawView
from ..holdem import HoldemView
from .base import GameWidget, Scene, assets


class _FeltWidget(GameWidget):
    _esm = assets("shared.js", "poker.js")
    _css = assets("shared.css", "poker.css")

    def _announcement(self) -> str:
        return str(self.game.showdown()._reason(self._say.lang)[:500]) if self.game.is_over else ""


class DrawWidget(_FeltWidget):
    """Five-card draw, for whoever has the mouse."""

    def _step(self, action: str, value: object) -> tuple[str, object] | None:
        if action == "toggle" and isinstance(value, str):
            return action, value
        return ("follow", None) if action == "advise" else super()._step(action, value)

    def _still(self) -> str:
        return picture(felt.draw_table(self.game, self._say, self._controller.view().seat))

    def _card_button(self, card: Card, is_chosen: bool) -> str:
        label = escape(self._say("discard-this", card=card._name(self._say.lang)))
        return (
            f'<button type="button" class="pc-card" data-action="toggle" data-value="{card}" '
            f'aria-label="{label}" aria-pressed="{str(is_chosen).lower()}">'
            f"{cards.face_up(card, self._say, cards.LARGE)}</button>"
        )

    def _draw(self, view: DrawView, answer: Answer) -> Scene:
        say, own_hand, hint = self._say, "", view.waiting
        if view.is_choosing and view.seat is not None:
            held = view.game.hands[view.seat].cards
            buttons = (self._card_button(card, card in view.chosen) for card in held)
            own_hand, hint = cards.spread(buttons, cards.LARGE, 6), say("click-to-discard")
        return {
            "table": felt.draw_table(view.game, say, view.seat, own_hand),
            "message": self._plain(answer.message or hint),
            "below": "".join(AsHtml(say).blocks(view.advice)),
            "announce": self._announcement(),
        }


class HoldemWidget(_FeltWidget):
    """Texas Hold'em, street by street, with each player's equity."""

    def _draw(self, view: HoldemView, answer: Answer) -> Scene:
        say, streets = self._say, view.streets
        latest_first = list(streets.values())[:-3:-1] if streets else []
        return {
            "table": felt.holdem_table(view.game, say, *latest_first),
            "message": self._plain(
                answer.message or ("" if streets else say("too-many-for-equity"))
            ),
            "below": street_chart(streets, say) if streets else "",
            "announce": self._announcement(),
        }
