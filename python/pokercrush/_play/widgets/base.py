"""What the widgets share: messages, buttons, and keeping up with a game that others can change."""

import threading
from html import escape
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from ..._core.cards import Card
from ..._display import cards
from ..._errors import PokerCrushError
from ..._show import to_html
from ..._show.as_rich import face
from ..._show.as_text import AsText, Spans, plain
from ..._show.parts import Cell, Faces
from ..._words import sentence
from ..controller import Action, Answer, Controller, Step, refusal
from .still import Still

Scene = dict[str, Any]

_SHARED_WORDS = ("widget-waiting", "widget-kernel-gone", "widget-double-click")
# Jupyter may deliver a click on another thread than the one that runs cells.
_LOCK = threading.RLock()
_OPEN: list["GameWidget"] = []


class _AsMessage(AsText):
    def cards(self, faces: Faces) -> Spans:
        return [(" ".join("".join(face(card)[:2]) for card in faces.cards), "")]


def _catch_up_all(_result: object = None) -> None:
    with _LOCK:
        for widget in _OPEN:
            widget._catch_up()


class GameWidget(anywidget.AnyWidget):
    """A game that is played by mouse. `game` is the object that it drives.

    A subclass has a `_draw`, and a script that gives the scenes to a `Stage` of shared.js.

    The page sends `{"action", "value", "position", "ticket"}`, and the controller carries it out.
    Every message is answered by a whole new scene, with its ticket. `position` numbers the states
    of the game that have been drawn, so that a click on an old picture is never applied to a
    newer game.
    """

    _scene = traitlets.Dict().tag(sync=True)

    #: The messages without arguments that the script says itself, as `scene.words[key]`.
    _words: ClassVar[tuple[str, ...]] = ()
    #: The message under the picture that the notebook saves.
    _caption: ClassVar[str] = "widget-still"
    #: The actions of which every click counts, even in a double click or ahead of the picture.
    _repeatable: ClassVar[tuple[str, ...]] = ()
    #: The actions whose first key works in the widget too.
    _shortcuts: ClassVar[tuple[str, ...]] = ()
    #: The actions that take over another's button. All main actions share the place "main".
    _places: ClassVar[dict[str, str]] = {}

    def __init__(self, controller: Controller[Any]) -> None:
        self._controller, self._say = controller, controller.say
        self._saved = Still(self._say, self._caption)
        self._drawn: object = None
        self._position = self._answers = 0
        self._ticket = ""
        # The one action that has led here, and the position from which it did.
        self._streak = ("", 0)
        with _LOCK:
            super().__init__(_scene=self._next_scene(Answer()))
            _OPEN.append(self)
        self.on_msg(self._receive)
        shell = get_ipython()
        if shell is not None and _catch_up_all not in shell.events.callbacks["post_run_cell"]:
            shell.events.register("post_run_cell", _catch_up_all)

    @property
    def game(self) -> Any:
        """The game that is shown. At a betting table it is a new object for each hand."""
        return self._controller.game

    def _draw(self, view: Any, answer: Answer) -> Scene:
        """What the page shows of the controller's view. It holds no card that is face down."""
        raise NotImplementedError

    def _still(self, view: Any) -> str:
        """The picture that the notebook saves, for pages that cannot run the widget."""
        return to_html(self.game, self._say)

    def _buttons(self) -> list[Action]:
        """Those of the controller's actions that have a button."""
        return self._controller.actions()

    def _step(self, action: str, value: object) -> Step:
        """What a message from the page asks of the controller. A subclass checks its values."""
        if all(action != it.name for it in self._buttons()):
            raise refusal("not-offered")
        return action, None

    def _plain(self, cell: Cell) -> str:
        return plain(_AsMessage(self._say).cell(cell))

    def _card_button(self, card: Card, is_chosen: bool) -> str:
        """A card that a click marks as a discard. poker.css has its looks."""
        label = escape(self._say("discard-this", card=card._name(self._say.lang)))
        return (
            f'<button type="button" class="pc-card" data-action="toggle" data-value="{card}" '
            f'aria-label="{label}" aria-pressed="{str(is_chosen).lower()}" '
            f'data-mark="{escape(self._say("widget-discarded"))}">'
            f"{cards.face_up(card, self._say, cards.LARGE)}</button>"
        )

    def _button(self, action: Action) -> Scene:
        name = action.name
        return {
            "name": name,
            "label": sentence(action.label),
            "place": self._places.get(name, "main" if action.is_main else name),
            "key": action.keys[0] if name in self._shortcuts else "",
            "isOpen": action.is_open,
            "isMain": action.is_main,
        }

    def _next_scene(self, answer: Answer, is_refused: bool = False) -> Scene:
        controller = self._controller
        controller.catch_up()
        if (state := controller.state()) != self._drawn:
            self._drawn, self._position = state, self._position + 1
        self._answers += 1
        view = controller.view()
        self._saved.update(self._still(view))
        return {
            "lang": self._say.lang,
            "words": {key: self._say(key) for key in (*_SHARED_WORDS, *self._words)},
            "actions": [self._button(action) for action in self._buttons()],
            "repeatable": list(self._repeatable),
            "message": self._plain(answer.message),
            "refused": is_refused,
            **self._draw(view, answer),
            "still": self._saved.name,
            "position": self._position,
            "answer": self._answers,
            "ticket": self._ticket,
        }

    def _catch_up(self) -> None:
        """Redraw if the game was changed from outside."""
        with _LOCK:
            if self._controller.state() != self._drawn:
                self._streak = ("", 0)
                self._scene = self._next_scene(Answer())

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"action": str(action), "position": int(position), **rest}:
                with _LOCK:
                    self._catch_up()
                    self._ticket = str(rest.get("ticket", ""))
                    self._answer(action, rest.get("value"), position)
                    _catch_up_all()

    def _answer(self, action: str, value: object, position: int) -> None:
        answer, is_refused, before = Answer(), False, self._position
        start = self._streak[1] if self._streak[0] == action else before
        try:
            if (start if action in self._repeatable else before) <= position <= before:
                answer = self._controller.do(*self._step(action, value))
            else:
                reason = "widget-too-soon" if self._streak[0] else "game-had-changed"
                answer, is_refused = Answer(self._say(reason)), True
        except PokerCrushError as error:
            answer, is_refused = Answer(f"{sentence(self._say.refusal(error))}."), True
        finally:
            # The page waits for an answer, even to a search that was interrupted.
            self._scene = self._next_scene(answer, is_refused)
        if self._position != before:
            self._streak = action, start

    def close(self) -> None:
        """Remove the widget, and leave its last picture. The game stays as it is."""
        with _LOCK:
            if self in _OPEN:
                _OPEN.remove(self)
        super().close()

    def __repr__(self) -> str:
        return f"<widget for {self.game!r}>"

    def _ipython_display_(self) -> None:
        self._catch_up()
        self._saved.display()
        if (bundle := super()._repr_mimebundle_()) is not None:
            # Where the widget cannot run, the picture above it has said everything.
            data, metadata = bundle
            publish_display_data({**data, "text/plain": ""}, metadata)  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **options: Any) -> Any:
        self._catch_up()
        if (bundle := super()._repr_mimebundle_(**options)) is not None:
            bundle[0]["text/html"] = self._saved.picture
        return bundle
