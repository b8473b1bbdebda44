"""The one loop of the terminal games: show, ask, do."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any, ClassVar

from ..._errors import PokerCrushError
from ..._show.as_text import Spans
from ..._show.parts import Cell, Line, Toned
from ..._words import sentence
from ..controller import Action, Answer, Controller, Step
from .screen import Screen

# In seconds, the pause before an automatic step; in frames, the longest that an animation takes.
_STEP, _LONGEST_ANIMATION = 0.5, 8


class Terminal:
    """Plays a game by lines of input. A subclass draws its controller's view."""

    #: Whether a live screen is redrawn in place even when nobody types.
    is_animated: ClassVar[bool] = False
    #: How long each of the `frames` shows.
    frame_seconds: ClassVar[float] = 0.25

    def __init__(self, controller: Controller[Any], screen: Screen | None = None) -> None:
        self.controller, self.say = controller, controller.say
        self.screen = screen or Screen(controller.say)
        # What a screen that only scrolls has been given, and need not get again.
        self._shown: list[list[Spans]] = [[], [], []]

    def heading(self, view: Any) -> list[Spans]:
        """The game's name and settings."""
        raise NotImplementedError

    def picture(self, view: Any) -> list[Spans]:
        """The game as it stands."""
        raise NotImplementedError

    def instructions(self, view: Any) -> list[Spans]:
        """How to type what the menu does not list."""
        return []

    def frames(self, view: Any, event: Any) -> list[list[Spans]]:
        """The pictures on the way to `view`."""
        return []

    def run(self, auto: bool = False, after_step: Callable[[], None] = lambda: None) -> None:
        """Play until the game ends or the player leaves. With `auto` nothing is asked."""
        controller = self.controller
        try:
            if auto:
                answer = self._play_alone(controller.automatic, after_step, is_watched=True)
                self._show(answer, [], self.is_animated)
            else:
                # People who share a keyboard must not find each other's cards by scrolling up.
                with self.screen.apart() if len(controller.seats) > 1 else nullcontext():
                    last = self._play_on_request(after_step)
                if last is not None:
                    self._show(last, [], True)
            farewell = controller.farewell(is_interrupted=False)
        except KeyboardInterrupt:
            farewell = controller.farewell(is_interrupted=True)
        self.screen.show(self.screen.render.blocks(farewell))

    def _play_alone(
        self,
        choose: Callable[[], Step | None],
        after_step: Callable[[], None],
        is_watched: bool,
    ) -> Answer:
        answer = Answer()
        while (step := choose()) is not None:
            if is_watched and self.controller.shows_automatic_steps:
                self._show(answer, [], self.is_animated)
                self.screen.pause(_STEP)
            answer = self.controller.do(*step)
            after_step()
        return answer

    def _play_on_request(self, after_step: Callable[[], None]) -> Answer | None:
        """The answer to the game's last step, or None if the player left."""
        controller, answer = self.controller, Answer()
        while any(action.is_open for action in controller.actions()):
            actions = self._with_leaving(controller.actions())
            self._show(answer, actions, True)
            try:
                typed = self.screen.ask(controller.prompt())
            except EOFError:
                if controller.unattended() is None:
                    return None
                return self._play_alone(controller.unattended, after_step, is_watched=False)
            chosen = next((it.name for it in actions if typed in it.keys), None)
            if chosen == "quit":
                return None
            try:
                answer = controller.do(*((chosen, None) if chosen else controller.read(typed)))
            except PokerCrushError as error:
                answer = Answer(Toned(f"{sentence(self.say.refusal(error))}.", "warning"))
            else:
                after_step()
        return answer

    def _with_leaving(self, actions: list[Action]) -> list[Action]:
        keys = self.say("keys-quit").split()
        # A finished game stays only so that its last move can be undone.
        is_over = self.controller.is_finished or getattr(self.controller.game, "is_over", False)
        if is_over and not any("" in action.keys for action in actions):
            keys = ["", *keys]
        return [*actions, Action("quit", self.say("action-quit"), keys)]

    def _menu(self, view: Any, actions: Iterable[Action]) -> list[Spans]:
        offered = [(it.keys[0], it.label) for it in actions if it.keys and it.is_open]
        return [*self.instructions(view), *self.screen.keys(offered)] if offered else []

    def _show(self, answer: Answer, actions: list[Action], may_clear: bool) -> None:
        screen, view = self.screen, self.controller.view()
        message: list[Cell] = [answer.message] if answer.message else []
        said = list(screen.render.blocks([*map(Line, message), *answer.blocks]))
        parts = [self.heading(view), self.picture(view), self._menu(view, actions)]
        heading, picture, menu = parts
        if screen.is_live and may_clear:
            self._animate(heading, self.frames(view, answer.event) if answer.event else [])
            if menu or self.is_animated:
                screen.show([*heading, *picture, [], *menu, *(said or [[]])], clear=True)
            else:
                screen.show([*heading, *said, *picture], clear=True)
            return
        is_new = [part != shown for part, shown in zip(parts, self._shown, strict=True)]
        lines = [*(heading if is_new[0] else []), *said]
        if is_new[1]:
            lines += [*([[]] if any(self._shown) else []), *picture, *([[]] if menu else [])]
        screen.show([*lines, *(menu if is_new[1] or is_new[2] else [])])
        self._shown = parts

    def _animate(self, heading: list[Spans], frames: list[list[Spans]]) -> None:
        for frame in frames if self.screen.has_colour else []:
            if len(heading) + len(frame) < self.screen.height:
                self.screen.show([*heading, *frame], clear=True)
                self.screen.pause(self.frame_seconds * min(1, _LONGEST_ANIMATION / len(frames)))
