"""The progress bar of a long call."""

import html
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from ._terminals import is_terminal, terminal_size

_STEPS = 1000
_MOST_COLUMNS = 100
_QUIET_SECONDS = 1.0

# Each update is a message to the browser.
_NOTEBOOK_SECONDS = 0.2

# An untrusted notebook keeps inline styles only. The text takes the theme's colour.
_NOTEBOOK_BAR = (
    '<div style="display:flex;align-items:center;gap:10px;white-space:nowrap">'
    "<span>{label}</span>"
    '<div style="width:240px;height:8px;border-radius:4px;background-color:rgba(128,128,128,0.3)">'
    '<div style="width:{percent}%;height:8px;border-radius:4px;background-color:#2e9e6b"></div>'
    "</div><span>{status}</span></div>"
)


def in_notebook() -> bool:
    """Whether this code runs in a Jupyter kernel, or one like it."""
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class Bar:
    """A bar that, unless `forced`, shows only where somebody watches, and then leaves nothing.

    One that cannot be drawn is given up, so that the call still has its answer.
    """

    def __init__(self, label: str, forced: bool) -> None:
        self._drawn: _NotebookBar | _TerminalBar | None = None
        with self._given_up_on_failure():
            if in_notebook():
                self._drawn = _NotebookBar(label, forced)
            elif sys.stderr is not None and (forced or is_terminal(sys.stderr)):
                self._drawn = _TerminalBar(label, forced)

    def show(self, fraction: float, note: str = "") -> None:
        """Move the bar to `fraction` of the whole, and write `note` beside it."""
        if self._drawn is not None and not _is_abandoned():
            with self._given_up_on_failure():
                self._drawn.show(min(fraction, 1.0), note)

    def close(self, finished: bool, note: str = "") -> None:
        """End the bar, full if the call `finished`."""
        if finished:
            self.show(1.0, note)
        if self._drawn is not None and not _is_abandoned():
            with self._given_up_on_failure():
                self._drawn.close()

    @contextmanager
    def _given_up_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if _is_from_a_signal_handler(error):
                raise
            self._drawn = None


class Progress:
    """The bar that `progress=` asks for, over a `with` block."""

    def __init__(self, label: str, total: int, progress: bool | None) -> None:
        self._label, self._total, self._progress = label, total, progress
        self._start = time.monotonic()
        self._bar: Bar | None = None
        self._done, self._note = 0, ""

    def advance(self, more: int, note: str = "") -> None:
        """Count so much more of the total as done, which may be nothing."""
        self._done, self._note = self._done + more, note
        is_late = self._progress is None and time.monotonic() - self._start >= _QUIET_SECONDS
        if self._bar is None and (self._progress or is_late):
            self._bar = Bar(self._label, bool(self._progress))
        if self._bar is not None:
            self._bar.show(self._done / self._total if self._total else 0.0, note)

    def __enter__(self) -> Self:
        self.advance(0)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if self._bar is not None:
            self._bar.close(kind is None, self._note)


def check_progress(progress: object) -> None:
    """Refuse a `progress=` of another type."""
    import numpy as np

    if not isinstance(progress, bool | np.bool_ | None):
        raise TypeError(f"progress is True, False or None, not {type(progress).__name__}")


def _is_abandoned() -> bool:
    """Whether Python is exiting without this thread. It aborts if one holds standard error."""
    return threading.current_thread().daemon and not threading.main_thread().is_alive()


def _is_from_a_signal_handler(error: Exception) -> bool:
    """A program's own time limit may strike while the bar is drawn, and must not be lost."""
    handlers = {getattr(signal.getsignal(it), "__code__", None) for it in signal.valid_signals()}
    return any(frame.f_code in handlers for frame, _ in traceback.walk_tb(error.__traceback__))


class _TerminalBar:
    def __init__(self, label: str, stays: bool) -> None:
        from tqdm import tqdm

        changes = {
            # tqdm's monitor is a thread that would outlive the call, and make a fork unsafe.
            "monitor_interval": 0,
            # Its own lock comes from multiprocessing, which then refuses `set_start_method`.
            "_lock": threading.RLock(),
            # A bar that was given up must not try once more.
            "__del__": lambda _: None,
        }
        self._bar: Any = type("bar", (tqdm,), changes)(
            total=_STEPS,
            desc=label,
            leave=stays,
            miniters=0,
            # Left to ask, it draws nothing on a terminal that gives its size as 0.
            ncols=min(terminal_size(sys.stderr).columns - 1, _MOST_COLUMNS),
            nrows=20,
            bar_format="{desc}: {percentage:3.0f}%|{bar}| {remaining} left{postfix}",
        )

    def show(self, fraction: float, note: str) -> None:
        self._bar.set_postfix_str(note, refresh=False)
        self._bar.update(int(fraction * _STEPS) - self._bar.n)

    def close(self) -> None:
        self._bar.close()


class _NotebookBar:
    """An output of the running cell, which each update replaces, also in the saved notebook."""

    def __init__(self, label: str, stays: bool) -> None:
        self._label, self._stays = label, stays
        self._handle = sys.modules["IPython.display"].DisplayHandle()
        self._fraction, self._note = 0.0, ""
        #: When the bar was first drawn, and at what fraction. The call may have begun earlier.
        self._first: tuple[float, float] | None = None
        self._last_time = 0.0

    def show(self, fraction: float, note: str) -> None:
        self._fraction, self._note, now = fraction, note, time.monotonic()
        if self._first is None:
            self._first, self._last_time = (now, fraction), now
            self._handle.display(self._output(), raw=True)
        elif now - self._last_time >= _NOTEBOOK_SECONDS:
            self._last_time = now
            seconds, gained = now - self._first[0], fraction - self._first[1]
            left = round(seconds * (1 - fraction) / gained) if gained > 0 else None
            self._handle.update(self._output(left), raw=True)

    def close(self) -> None:
        # An output cannot be taken away, and nbconvert warns of one that has no form at all.
        self._handle.update(self._output() if self._stays else {"text/plain": ""}, raw=True)

    def _output(self, seconds_left: int | None = None) -> dict[str, str]:
        percent = int(self._fraction * 100)
        status = f"{percent}%"
        if seconds_left is not None:
            status += f", {seconds_left // 60:,}:{seconds_left % 60:02} left"
        if self._note:
            status += f", {self._note}"
        words = {"label": html.escape(self._label), "status": html.escape(status)}
        output = {"text/html": _NOTEBOOK_BAR.format(percent=percent, **words)}
        if self._stays:
            # A console prints this form, and cannot take it back.
            output["text/plain"] = f"{self._label}: {status}"
        return output
