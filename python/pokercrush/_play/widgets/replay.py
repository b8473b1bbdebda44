"""The replayer: the felt, the story so far, and buttons and a slider to step through a hand."""

from ..._display.history import caption, luck
from ..._display.markup import picture
from ..._display.table import betting_felt
from ..._words import sentence
from ..controller import Action, Answer, Step
from ..replay import ReplayView
from .assets import script, styles
from .base import GameWidget, Scene
from .story import story_html


class ReplayWidget(GameWidget):
    """Steps through a history, which is its `game`."""

    _esm = script("replay.js")
    _css = styles("poker.css", "table.css")

    _words = ("replay-slider",)
    _caption = "replay-still"
    _repeatable = ("back", "next", "street", "go")
    _shortcuts = ("start", "back", "next", "street", "end")

    def _buttons(self) -> list[Action]:
        return [it._replace(keys=[*filter(None, it.keys)]) for it in self._controller.actions()]

    def _step(self, action: str, value: object) -> Step:
        if action == "go" and type(value) is int:
            return action, value
        return super()._step(action, value)

    def _still(self, view: ReplayView) -> str:
        return picture(betting_felt(view.sight, self._say), caption(self.game, self._say))

    def _draw(self, view: ReplayView, answer: Answer) -> Scene:
        say, sight = self._say, view.sight
        expected = luck(self.game, sight, say) if view.step == view.last else ""
        latest = [sight.story[-1][0], *sight.story[-1][1]][-1:] if sight.story else []
        return {
            "table": betting_felt(sight, say),
            "story": story_html(sight, say),
            "below": expected + caption(self.game, say),
            "title": sentence(say("replay-step", step=view.step, last=view.last)),
            "step": view.step,
            "last": view.last,
            "announce": ". ".join(map(self._plain, sight.pots or latest)),
        }
