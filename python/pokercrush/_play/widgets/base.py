"""What the widgets share: the messages, and keeping up with a game that other cells can change."""

import threading
from importlib.resources import files
from typing import Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from ..._errors import PokerCrushError
from ..._show import to_html
from ..._show.as_text import AsText, plain
from ..._show.parts import Cell
from ..._words import sentence
from ..controller import Answer, Controller

Scene = dict[str, Any]


def assets(*names: str) -> str:
    """The scripts or style sheets of this folder, joined: a widget loads one of each."""
    return "\n".join((files(__package__) / name).read_text(encoding="utf-8") for name in names)


class GameWidget(anywidget.AnyWidget):
    """A game that is played by mouse. `game` is the object that it drives.

    The page sends `{"action", "value", "position"}`, and the controller carries it out. Every
    answer is a whole new scene. `position` numbers the states of the game that have been drawn,
    so that a click on an old picture is never applied to a newer game.
    """

    _scene = traitlets.Dict().tag(sync=True)

    def __init__(self, controller: Controller[Any]) -> None:
        self._controller, self._say, self.game = controller, controller.say, controller.game
        # Jupyter may deliver a click on another thread than the one that runs cells.
        self._lock = threading.RLock()
        self._drawn: object = None
        self._position = self._answers = 0
        self._shell = get_ipython()
        super().__init__(_scene=self._next_scene(Answer()))
        self.on_msg(self._receive)
        if self._shell is not None:
            self._shell.events.register("post_run_cell", self._catch_up)

    def _draw(self, view: Any, answer: Answer) -> Scene:
        """What the page shows of the controller's view. It holds no card that is face down."""
        raise NotImplementedError

    def _step(self, action: str, value: object) -> tuple[str, object] | None:
        """What a message from the page asks of the controller, if it asks for anything."""
        is_offered = any(action == it.name for it in self._controller.actions())
        return (action, None) if is_offered else None

    def _still(self) -> str:
        """The picture for pages that cannot run the widget."""
        return to_html(self.game, self._say)

    def _plain(self, cell: Cell) -> str:
        return plain(AsText(self._say).cell(cell))

    def _next_scene(self, answer: Answer, is_refused: bool = False) -> Scene:
        controller = self._controller
        controller.catch_up()
        if (state := controller.state()) != self._drawn:
            self._drawn, self._position = state, self._position + 1
        self._answers += 1
        return {
            "actions": [action._asdict() for action in controller.actions()],
            "message": self._plain(answer.message),
            "refused": is_refused,
            **self._draw(controller.view(), answer),
            "position": self._position,
            "answer": self._answers,
        }

    def _catch_up(self, _result: object = None, message: str = "") -> bool:
        """Redraw if the game was changed from outside, and tell whether it was."""
        with self._lock:
            if self._controller.state() == self._drawn:
                return False
            self._scene = self._next_scene(Answer(message))
            return True

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict) or not isinstance(message.get("action"), str):
            return
        with self._lock:
            if self._catch_up(message=self._say("game-had-changed")):
                return
            if message.get("position") == self._position:
                self._answer(message["action"], message.get("value"))

    def _answer(self, action: str, value: object) -> None:
        answer, is_refused = Answer(), False
        try:
            if (step := self._step(action, value)) is not None:
                answer = self._controller.do(*step)
        except PokerCrushError as error:
            answer, is_refused = Answer(f"{sentence(self._say.refusal(error))}."), True
        finally:
            # The page waits for an answer, even to a search that was interrupted.
            self._scene = self._next_scene(answer, is_refused)

    def close(self) -> None:
        """Remove the widget. The game stays as it is."""
        shell, self._shell = getattr(self, "_shell", None), None
        if shell is not None:
            shell.events.unregister("post_run_cell", self._catch_up)
        super().close()

    def __repr__(self) -> str:
        return f"<widget for {self.game!r}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        self._catch_up()
        bundle = super()._repr_mimebundle_(**options)
        if bundle is not None:
            data = bundle[0] if isinstance(bundle, tuple) else bundle
            data["text/html"] = self._still()
        return bundle
