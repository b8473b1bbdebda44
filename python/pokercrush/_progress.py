"""The progress bar of a long call."""

import sys
from typing import Any

_STEPS = 1000


def in_notebook() -> bool:
    """Whether this code runs in a Jupyter kernel, or one like it."""
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class Bar:
    """A bar on standard error. Unless `forced`, it shows only where somebody is watching."""

    def __init__(self, label: str, forced: bool) -> None:
        self._bar: Any = None
        if sys.stderr is not None and (forced or in_notebook() or sys.stderr.isatty()):
            from tqdm import tqdm

            # tqdm's monitor is a thread that would outlive the call, and make a fork unsafe.
            unmonitored = type("unmonitored", (tqdm,), {"monitor_interval": 0})
            self._bar = unmonitored(
                total=_STEPS,
                desc=label,
                leave=forced,
                miniters=0,
                bar_format="{desc}: {percentage:3.0f}%|{bar}| {remaining} left",
            )

    def show(self, fraction: float) -> None:
        """Move the bar to `fraction` of the whole."""
        if self._bar is not None:
            self._bar.update(int(min(fraction, 1.0) * _STEPS) - self._bar.n)

    def close(self, finished: bool) -> None:
        """End the bar, full if the call `finished`."""
        if self._bar is not None:
            if finished:
                self.show(1.0)
            self._bar.close()
