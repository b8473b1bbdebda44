"""What the widgets share: the messages, and keeping up with a game that other cells can change."""

import threading
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from ..._display import to_html
from ..._display.markup import sentence
from ..._errors import PokerCrushError

Scene = dict[str, Any]


def assets(*names: str) -> str:
    """The scripts or style sheets of this folder, joined: a widget loads one of each."""
    return "\n".join((files(__package__) / name).read_text(encoding="utf-8") for name in names)


class GameWidget(anywidget.AnyWidget):
    """A game that is played by mouse. `game` is the object that it drives.

    The page sends `{"action", "value", "position"}`, and `_on_<action>(value)` handles it. Every
    answer is a whole new scene. `position` numbers the states of the game that have been drawn,
    so that a click on an old picture is never applied to a newer game.
    """

    _scene = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Any) -> None:
        self.game = game
        # Jupyter may deliver a click on another thread than the one that runs cells.
        self._lock = threading.RLock()
        self._drawn: object = None
        self._position = self._answers = 0
        self._shell = get_ipython()
        super().__init__(_scene=self._next_scene({}))
        self.on_msg(self._receive)
        if self._shell is not None:
            self._shell.events.register("post_run_cell", self._catch_up)

    def _state(self) -> object:
        """A value that changes whenever the game does."""
        raise NotImplementedError

    def _draw(self) -> Scene:
        """What the page shows of the game. It holds no card that is face down."""
        raise NotImplementedError

    def _forget(self) -> None:
        """Drop whatever belonged to the game as it was before another cell changed it."""

    def _still(self) -> str:
        """The picture for pages that cannot run the widget."""
        return to_html(self.game)

    def _next_scene(self, news: Scene) -> Scene:
        state = self._state()
        self._position += state != self._drawn
        self._drawn = state
        self._answers += 1
        return {**self._draw(), **news, "position": self._position, "answer": self._answers}

    def _catch_up(self, _result: object = None) -> bool:
        """Redraw if the game was changed from outside, and tell whether it was."""
        with self._lock:
            if self._state() == self._drawn:
                return False
            self._forget()
            self._scene = self._next_scene({})
            return True

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict) or not isinstance(message.get("action"), str):
            return
        handler = getattr(self, f"_on_{message['action']}", None)
        if handler is None:
            return
        with self._lock:
            if self._catch_up():
                warning = "The game had changed, so nothing was played. Here it is now."
                self._scene = self._next_scene({"message": warning})
            elif message.get("position") == self._position:
                self._answer(handler, message.get("value"))

    def _answer(self, handler: Callable[[object], Scene], value: object) -> None:
        news: Scene = {}
        try:
            news = handler(value)
        except PokerCrushError as error:
            news = {"message": f"{sentence(error)}.", "refused": True}
        finally:
            # The page waits for an answer, even to a search that was interrupted.
            self._scene = self._next_scene(news)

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
