"""The betting table in a terminal."""

from typing import Any

from ..._show.as_text import Spans
from ..._show.parts import Line, Toned
from ..table import TableController, TableView
from .felt import FeltTerminal


class TableTerminal(FeltTerminal):
    """Hand after hand, with the running totals."""

    controller: TableController
    frame_seconds = 0.6

    def heading(self, view: TableView) -> list[Spans]:
        sight, number = view.sight, self.say("felt-hand", number=view.number)
        title = self.screen.title(sight.game, *sight.terms, number)
        if view.number > 1:
            return [title]
        return [title, *self.screen.render.blocks([Line(Toned(view.seating, "quiet"))])]

    def picture(self, view: TableView) -> list[Spans]:
        is_discarding = view.stage == "discard"
        return self._drawn(view.sight, self.heading(view), view.totals, view.news, is_discarding)

    def frames(self, view: TableView, event: Any) -> list[list[Spans]]:
        totals = [event[0]._totals[name] for name in event[0].names]
        return [self._drawn(self.controller.sight(it), self.heading(view), totals) for it in event]

    def instructions(self, view: TableView) -> list[Spans]:
        say, sight = self.say, view.sight
        if view.stage == "discard" and sight.viewer is not None:
            most, held = self.controller.game.options.max_discard, sight.seats[sight.viewer].cards
            words = say("felt-how-to-discard", count=most, cards=str(held[2:4]))
        elif view.raises and view.raises[0] < view.raises[1]:
            least, most_raise = map(say.number, view.raises)
            words = say("felt-how-to-raise", least=least, most=most_raise)
        else:
            return []
        return self._lines([Line(Toned(words, "quiet"))])
