"""The picture that stands for a widget in a saved notebook."""

import uuid
from html import escape
from typing import Any

from IPython.display import DisplayHandle

from ..._display.markup import note, picture
from ..._words import Words


class Still:
    """An output of its own, which follows the game and which a running widget hides.

    It cannot be another form of the widget's output. JupyterLab and nbconvert both prefer the
    widget's form, even where they then fail to show it.
    """

    def __init__(self, say: Words, caption: str) -> None:
        #: The class by which the script finds it.
        self.name = f"pc-still-{uuid.uuid4().hex}"
        self.picture = ""
        self._handle: Any = DisplayHandle(self.name)  # type: ignore[no-untyped-call]
        self._text = say(caption)
        self._is_displayed = False

    def display(self) -> None:
        """Add it to the running cell."""
        self._is_displayed = True
        self._handle.display(self._output(), raw=True)

    def update(self, drawn: str) -> None:
        """Replace the picture, wherever it has been displayed."""
        is_new, self.picture = drawn != self.picture, drawn
        if is_new and self._is_displayed:
            self._handle.update(self._output(), raw=True)

    def _output(self) -> dict[str, str]:
        html = f'<div class="{self.name}">{self.picture}{picture(note(escape(self._text)))}</div>'
        return {"text/html": html, "text/plain": self._text}
