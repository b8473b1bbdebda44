"""The terminal: what it can show, in which language, and the lines typed into it."""

import os
import sys
import textwrap
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import TextIO

from rich.console import Console
from rich.text import Text

from .._terminals import is_terminal, terminal_size
from .._text import encodable, harmless

Piece = str | Text | tuple[str, str]

QUIT_WORDS = ("q", "quit", "quitter", "exit")

# Rich only colours our lines. Left to find a size, it would take `COLUMNS=0` at its word.
_NO_EDGE = 10_000


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit the interpreter, which is not a library's to do.
        raise BrokenPipeError


class Screen:
    """Writes styled text, never markup, and reads lines."""

    def __init__(self, lang: str = "en", file: TextIO | None = None) -> None:
        self.lang = lang
        self._file = file or sys.stdout
        is_capable = is_terminal(self._file) and os.environ.get("TERM") != "dumb"
        #: Whether a person watches and types, so that the screen may be redrawn.
        self.is_live = is_capable and is_terminal(sys.stdin)
        self.has_colour = is_capable and not os.environ.get("NO_COLOR")
        #: Whether to draw with suit symbols, boxes and bars. A pipe gets plain text.
        self.has_symbols = is_capable and encodable("♠╭█━", self._file) == "♠╭█━"
        self._is_terminal = is_capable
        self._console = _Console(
            file=self._file,
            force_terminal=is_capable,
            force_jupyter=False,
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

    def tr(self, english: str, french: str) -> str:
        """The one of two texts that is in the screen's language."""
        return french if self.lang == "fr" else english

    def count(self, number: int, english: str, french: str) -> str:
        """A number and its noun: `1 move`, `3 coups`."""
        is_plural = number > 1 if self.lang == "fr" else number != 1
        return f"{number} {self.tr(english, french)}{'s' * is_plural}"

    def percent(self, fraction: float, digits: int = 2) -> str:
        """A fraction as a percentage."""
        text = f"{fraction:.{digits}%}"
        return self.tr(text, text.replace(".", ",").replace("%", " %"))

    def wrapped(self, sentence: str) -> str:
        """A sentence broken between words to fit a terminal. A pipe gets it on one line."""
        if not self._is_terminal:
            return sentence
        return textwrap.fill(sentence, terminal_size(self._file).columns)

    def say(self, *pieces: Piece) -> None:
        """Write one line."""
        self.show([Text.assemble(*pieces)])

    def show(self, lines: Iterable[Piece], clear: bool = False) -> None:
        """Write lines in one go. With `clear` they replace what a live screen shows."""
        with self._console:
            if clear and self.is_live:
                self._console.clear()
                if self.has_colour:
                    self._console.out("\x1b[0m", end="", highlight=False)
            for line in map(Text.assemble, lines):
                if (plain := encodable(line.plain, self._file)) != line.plain:
                    line = Text(plain)
                self._console.print(line)

    def pause(self, seconds: float) -> None:
        """Give a person the time to look."""
        if self.is_live:
            time.sleep(seconds)

    def ask(self, prompt: str) -> str:
        """Read a line, in lower case. Raises EOFError at the end of input."""
        prompt = encodable(prompt, self._file)
        if self.is_live and self._file is sys.stdout:
            # Loading it gives `input` the arrow keys. Not every system has it.
            with suppress(ImportError):
                import_module("readline")
        else:
            print(prompt, end="", file=self._file, flush=True)
            prompt = ""
        try:
            if sys.stdin is None or sys.stdin.closed:
                raise EOFError
            typed = input(prompt)
        except UnicodeDecodeError:
            typed = "\ufffd"
        except (EOFError, KeyboardInterrupt):
            self.say()
            raise
        if not is_terminal(sys.stdin):
            self.say(harmless(typed[:80].strip()))
        return typed.strip(" \t\r\xa0\ufeff").lower()

    def keys(self, *meanings: tuple[str, str]) -> Text:
        """A menu line: each key, then what it does."""
        gap = " " if self.has_colour else self.tr(": ", " : ")
        items = (Text.assemble((key, "bold cyan"), gap, meaning) for key, meaning in meanings)
        return Text("   ").join(items)

    def title(self, name: str, *details: str) -> Text:
        """A game's heading."""
        return Text.assemble((name, "bold"), (f"  ({', '.join(details)})", "dim"))

    def bar(self, fraction: float, width: int = 20) -> Text:
        """A bar that is `fraction` full, or nothing in plain text."""
        if not self.has_symbols:
            return Text()
        full = round(fraction * width)
        rest = "━" if self.has_colour else " "
        return Text.assemble(("━" * full, "bold green"), (rest * (width - full), "bright_black"))


def columns(rows: Iterable[Sequence[Piece]], right: Sequence[int] = ()) -> list[Text]:
    """Rows as aligned lines. The columns numbered in `right` align to the right."""
    cells = [[Text.assemble(cell) for cell in row] for row in rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        line = Text()
        for place, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - cell.cell_len)
            if width:
                line = Text.assemble(line, *((gap, cell) if place in right else (cell, gap)), "  ")
        line.rstrip()
        lines.append(line)
    return lines
