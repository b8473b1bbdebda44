"""The controller that steps through a history."""

from typing import Any, NamedTuple

from .._core.history import History
from .._errors import PokerCrushError
from .._show.history import Replay
from .._show.sight import Sight
from .controller import Action, Answer, Controller, Step, refusal


class ReplayView(NamedTuple):
    """The table at one of the steps from 0 to `last`."""

    sight: Sight
    step: int
    last: int


class ReplayController(Controller[History]):
    """Goes back and forth, and changes nothing in the history."""

    shows_automatic_steps = False

    def state(self) -> object:
        return self._step

    @property
    def is_finished(self) -> bool:
        return self._step == len(self._stops) - 1

    def actions(self) -> list[Action]:
        may = dict.fromkeys(("start", "back"), self._step > 0)
        may |= dict.fromkeys(("next", "street", "end"), not self.is_finished)
        actions = []
        for name, is_open in may.items():
            action = self._action(f"replay-{name}", is_open, is_main=name == "next")
            keys = ["", *action.keys] if action.is_main and is_open else action.keys
            actions.append(action._replace(name=name, keys=keys))
        return actions

    def view(self) -> ReplayView:
        sight = self._replay.sight(self._stops[self._step])
        return ReplayView(sight, self._step, len(self._stops) - 1)

    def automatic(self) -> Step | None:
        return None if self.is_finished else ("end", None)

    unattended = automatic

    def _begin(self) -> None:
        self._replay, self._step = Replay(self.game, self.say), 0
        # One more step pays the pot.
        self._stops: list[int | None] = [*self._replay.stops(), *[None] * self.game._is_over]

    def _checked(self, seat: Any) -> tuple[int, ...]:
        if type(seat) is not int or seat != 0:
            raise PokerCrushError("a History is replayed from its hero's seat: leave out seat")
        return (0,)

    def _on_go(self, step: int) -> Answer:
        if not 0 <= step < len(self._stops):
            raise refusal("replay-at-start" if step < 0 else "replay-at-end")
        self._step = step
        is_cut_short = self.is_finished and not self.game._is_over
        return Answer(self.say("history-partial") if is_cut_short else "")

    def _on_start(self, _value: Any) -> Answer:
        return self._on_go(0)

    def _on_back(self, _value: Any) -> Answer:
        return self._on_go(self._step - 1)

    def _on_next(self, _value: Any) -> Answer:
        return self._on_go(self._step + 1)

    def _on_end(self, _value: Any) -> Answer:
        return self._on_go(len(self._stops) - 1)

    def _on_street(self, _value: Any) -> Answer:
        events, last = self._replay.events, len(self._stops) - 1
        for step, stop in enumerate(self._stops[self._step : last], self._step):
            if stop is not None and stop < len(events) and events[stop].kind == "street":
                return self._on_go(step + 1)
        return self._on_go(max(last, self._step + 1))
