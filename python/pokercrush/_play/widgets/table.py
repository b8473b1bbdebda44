"""The betting table's widget: the felt, the hand's story, the running total, and the bets."""

import re
from collections.abc import Callable
from html import escape

from ..._core.cards import Card
from ..._core.table import Table
from ..._display.markup import heading, picture
from ..._display.table import OwnCard, betting_felt
from ..._show.as_html import AsHtml
from ..._words import sentence
from ..controller import Action, Answer, Step
from ..table import TableController, TableView
from .assets import script, styles
from .base import GameWidget, Scene
from .story import story_html


class TableWidget(GameWidget):
    """Poker with betting, hand after hand. `game` is the `Table` of the hand that it shows."""

    _esm = script("table.js")
    _css = styles("poker.css", "table.css")
    _controller: TableController

    _words = ("felt-amount", "felt-skip", "thousands-mark")
    _repeatable = ("toggle",)
    _shortcuts = ("fold", "call", "raise", "advise")

    def _buttons(self) -> list[Action]:
        # Going all in takes two clicks, as any other size does.
        return [action for action in self._controller.actions() if action.name != "all_in"]

    def _step(self, action: str, value: object) -> Step:
        if action == "toggle" and isinstance(value, str):
            return action, value
        action, _ = super()._step(action, value)
        if action == "raise" and value is not None:
            return action, str(value)[:40]
        return "follow" if action == "advise" else action, None

    def _still(self, view: TableView) -> str:
        # Whoever opens the notebook next may be another of the people who share it.
        controller, say = self._controller, self._say
        sight = controller.sight(self.game, is_private=len(controller.seats) == 1)
        totals = self._totals(self.game) if self.game._hands_played else ""
        return picture(betting_felt(sight, say), totals)

    def _totals(self, table: Table) -> str:
        title = self._say("felt-after", count=table._hands_played)
        standings = AsHtml(self._say).blocks([self._controller.standings(table)])
        return "".join([heading(escape(title)), *standings])

    def _frame(
        self, table: Table, packed: Callable[[str], str], own_card: OwnCard | None = None
    ) -> Scene:
        sight = self._controller.sight(table)
        is_in = any(table._first_seats[seat] in self._controller.seats for seat in table.live)
        return {
            "table": packed(betting_felt(sight, self._say, own_card)),
            "story": packed(story_html(sight, self._say)),
            "totals": self._totals(table),
            # What follows a person's fold goes by faster.
            "isBrisk": not is_in,
        }

    def _raise(self, view: TableView) -> Scene | None:
        if view.raises is None:
            return None
        label = self._say(f"do-{self._controller.raise_kind}", chips="#")
        return {
            "least": view.raises[0],
            "most": view.raises[1],
            "sizes": [list(size) for size in view.sizes],
            "label": sentence(label),
            "advised": view.advised and view.advised.amount,
        }

    def _draw(self, view: TableView, answer: Answer) -> Scene:
        say = self._say
        art: dict[str, int] = {}

        def packed(html: str) -> str:
            """Every frame has the same cards, so each one's drawing is sent once."""
            return re.sub(
                r'<img src="([^"]*)"',
                lambda it: f'<img data-art="{art.setdefault(it[1], len(art))}"',
                html,
            )

        def own_card(card: Card) -> str:
            return self._card_button(card, card in view.chosen)

        is_discarding = view.stage == "discard"
        said = [answer.message, *view.news]
        if is_discarding and not answer.message:
            said.append(say("click-to-discard"))
        shown = self._frame(self.game, packed, own_card if is_discarding else None)
        frames = [self._frame(table, packed) for table in answer.event or ()]
        lines = [line for _, done in view.sight.story for line in done][-len(frames) - 1 :]
        ending = view.sight.pots if self.game.is_over else []
        return {
            **shown,
            "frames": frames,
            "art": list(art),
            "hand": view.number,
            "title": sentence(say("felt-hand", number=view.number)),
            "raise": self._raise(view),
            "message": "\n".join(self._plain(cell) for cell in said if cell),
            "seating": self._plain(view.seating) if len(self._controller.seats) > 1 else "",
            "announce": ". ".join(map(self._plain, [*lines, *ending])),
        }
