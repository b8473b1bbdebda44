"""The five-card draw and Hold'em widgets. They show the static pictures, with buttons."""

from ..._display import cards, felt
from ..._display.markup import picture
from ..._show.as_html import AsHtml
from ..._show.equity import street_chart
from ..._show.parts import Line, Toned
from ..controller import Answer, Step
from ..draw import DrawView
from ..holdem import HoldemView
from .assets import script, styles
from .base import GameWidget, Scene


class _FeltWidget(GameWidget):
    _esm = script("poker.js")
    _css = styles("poker.css")

    def _announcement(self) -> str:
        return str(self.game.showdown()._reason(self._say.lang)[:500]) if self.game.is_over else ""


class DrawWidget(_FeltWidget):
    """Five-card draw, for whoever has the mouse."""

    _repeatable = ("toggle",)

    def _step(self, action: str, value: object) -> Step:
        if action == "toggle" and isinstance(value, str):
            return action, value
        action, value = super()._step(action, value)
        return "follow" if action == "advise" else action, value

    def _still(self, view: DrawView) -> str:
        # Whoever opens the notebook next may be another of the people who share it.
        seat = view.seat if len(self._controller.seats) == 1 else None
        return picture(felt.draw_table(view.game, self._say, seat))

    def _draw(self, view: DrawView, answer: Answer) -> Scene:
        say, own_hand, hint = self._say, "", view.waiting
        if view.is_choosing and view.seat is not None:
            held = view.game.hands[view.seat].cards
            buttons = (self._card_button(card, card in view.chosen) for card in held)
            own_hand, hint = cards.spread(buttons, cards.LARGE, 6), say("click-to-discard")
        said = [answer.message, view.waiting] if answer.message else [hint]
        below = list(view.advice)
        if len(self._controller.seats) > 1:
            below.append(Line(Toned(view.seating, "quiet")))
        return {
            "table": felt.draw_table(view.game, say, view.seat, own_hand),
            "message": "\n".join(self._plain(cell) for cell in said if cell),
            "below": "".join(AsHtml(say).blocks(below)),
            "announce": self._announcement(),
        }


class HoldemWidget(_FeltWidget):
    """Texas Hold'em, street by street, with each player's equity."""

    def _table(self, view: HoldemView) -> str:
        latest_first = list(view.streets.values())[:-3:-1] if view.streets else []
        return felt.holdem_table(view.game, self._say, *latest_first)

    def _still(self, view: HoldemView) -> str:
        return picture(self._table(view))

    def _draw(self, view: HoldemView, answer: Answer) -> Scene:
        say, streets = self._say, view.streets
        return {
            "table": self._table(view),
            "message": self._plain(
                answer.message or ("" if streets else say("too-many-for-equity"))
            ),
            "below": street_chart(streets, say) if streets else "",
            "announce": self._announcement(),
        }
