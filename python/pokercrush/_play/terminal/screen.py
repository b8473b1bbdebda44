"""The terminal: what it can show, and the lines typed into it."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TextIO

from rich.console import Console
from rich.text import Text

from ..._show import describe
from ..._show.as_rich import AsRich
from ..._show.as_text import AsText, Spans, plain
from ..._terminals import is_terminal, takes_escape_codes, terminal_size
from ..._text import encodable, harmless
from ..._words import Words

# Rich only colours our lines. Left to find a size, it would take `COLUMNS=0` at its word.
_NO_EDGE = 10_000


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit the interpreter, which is not a library's to do.
        raise BrokenPipeError


def _edited_line(prompt: str) -> str:
    """`input` with the arrow keys. It leaves no history, where the next player could read it."""
    try:
        readline = import_module("readline")
    except ImportError:
        return input(prompt)
    length = readline.get_current_history_length()
    typed = input(prompt)
    if readline.get_current_history_length() > length:
        readline.remove_history_item(length)
    return typed


class Screen:
    """Writes styled text, never markup, and reads lines."""

    def __init__(self, say: Words, file: TextIO | None = None) -> None:
        self.say = say
        self._file = file or sys.stdout
        is_capable = takes_escape_codes(self._file)
        #: Whether a person watches and types, so that the screen may be redrawn.
        self.is_live = is_capable and is_terminal(sys.stdin)
        self.has_colour = is_capable and not os.environ.get("NO_COLOR")
        #: Whether to draw with suit symbols, boxes and bars. A pipe gets plain text.
        self.has_symbols = is_capable and encodable("♠╭█━", self._file) == "♠╭█━"
        self._console = _Console(
            file=self._file,
            force_terminal=is_capable,
            force_jupyter=False,
            legacy_windows=False,
            color_system="auto" if self.has_colour else None,
            no_color=not self.has_colour,
            soft_wrap=True,
            width=_NO_EDGE,
            height=_NO_EDGE,
        )

    @property
    def height(self) -> int:
        """How many lines fit."""
        return terminal_size(self._file).lines

    @property
    def width(self) -> int:
        """How many columns fit."""
        return terminal_size(self._file).columns

    @property
    def render(self) -> AsText:
        """What lays out cells and blocks for this screen."""
        if self.has_symbols:
            return AsRich(self.say, self.has_colour, self.width)
        return AsText(self.say)

    def show(self, lines: Iterable[Spans], clear: bool = False) -> None:
        """Write lines in one go. With `clear` they replace what a live screen shows."""
        with self._console:
            if clear and self.is_live:
                self._console.clear()
                if self.has_colour:
                    self._console.out("\x1b[0m", end="", highlight=False)
            for line in lines:
                spans = ((encodable(text, self._file), style) for text, style in line)
                self._console.print(Text.assemble(*spans))

    @contextmanager
    def apart(self) -> Iterator[None]:
        """Draw on the terminal's alternate screen, of which nothing stays to scroll back to."""
        is_switched = self.is_live and self._console.set_alt_screen(True)
        try:
            yield
        finally:
            if is_switched:
                self._console.set_alt_screen(False)

    def show_result(self, result: object) -> None:
        """Write the description of a result."""
        self.show(self.render.description(describe(result, self.say)))

    def pause(self, seconds: float) -> None:
        """Give a person the time to look."""
        if self.is_live:
            time.sleep(seconds)

    def ask(self, prompt: str) -> str:
        """Read a line, in lower case. Raises EOFError at the end of input."""
        prompt = encodable(prompt, self._file)
        read: Callable[[str], str]
        if self.is_live and self._file is sys.stdout:
            read = _edited_line
        else:
            read = input
            print(prompt, end="", file=self._file, flush=True)
            prompt = ""
        try:
            if sys.stdin is None or sys.stdin.closed:
                raise EOFError
            typed = read(prompt)
        except UnicodeDecodeError:
            typed = "\ufffd"
        except (EOFError, KeyboardInterrupt):
            self.show([[]])
            raise
        if not is_terminal(sys.stdin):
            self.show([[(harmless(typed[:80].strip()), "")]])
        return typed.strip(" \t\r\xa0\ufeff").lower()

    def keys(self, meanings: Iterable[tuple[str, str]]) -> list[Spans]:
        """A menu: each key, then what it does, on as few lines as fit."""
        lines: list[Spans] = []
        for key, meaning in meanings:
            shown = (key.upper() if len(key) == 1 else key) or self.say("key-enter")
            # Without colour, a key that is its own meaning would read "solution: solution".
            after = "" if shown == meaning else self.say("labelled", label="", value=meaning)
            if after and self.has_colour:
                after = f" {meaning}"
            item = [(shown, "bold cyan"), (after, "")]
            if lines and len(plain([*lines[-1], *item])) + 3 < self.width:
                lines[-1] += [("   ", ""), *item]
            else:
                lines.append(item)
        return lines

    def title(self, name: str, *details: str) -> Spans:
        """A game's heading."""
        told = ", ".join(filter(None, details))
        return [(name, "bold"), (f"  ({told})" if told else "", "dim")]
