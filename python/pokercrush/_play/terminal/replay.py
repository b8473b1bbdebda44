"""A history in a terminal."""

from ..._show.as_text import Spans
from ..._show.history import origin
from ..._show.parts import Line, Toned
from ..replay import ReplayView
from .felt import FeltTerminal


class ReplayTerminal(FeltTerminal):
    """The table, one step at a time."""

    def heading(self, view: ReplayView) -> list[Spans]:
        told = ", ".join(filter(None, origin(self.controller.game)))
        title = self.screen.title(view.sight.game, *view.sight.terms)
        return [title, *self._lines([Line(Toned(told, "quiet"))])]

    def picture(self, view: ReplayView) -> list[Spans]:
        step = self.say("replay-step", step=view.step, last=view.last)
        return self._drawn(view.sight, self.heading(view), news=[Toned(step, "quiet")])
