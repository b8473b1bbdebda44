"""A progress bar costs nothing, wherever it is drawn."""

import io
import os
import re
import sys

import pytest

import pokercrush as pc
from pokercrush._progress import Bar


class OnlyWrites:
    def write(self, text):
        return len(text)


class BreaksLater(io.StringIO):
    def isatty(self):
        return True

    def write(self, text):
        if self.tell():
            raise BrokenPipeError
        return super().write(text)


def closed():
    with io.StringIO() as file:
        return file


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "stream", [closed, OnlyWrites, BreaksLater, io.BytesIO, object, lambda: None]
)
def test_no_standard_error_costs_the_answer(monkeypatch, stream):
    calls = [
        lambda progress: pc.solve("1121/2212", progress=progress),
        lambda progress: pc.equity(["AsKs", "QQ"], "2c3d4h", progress=progress),
        lambda progress: pc.simulate("draw", games=10, seed=1, progress=progress),
    ]
    for call in calls:
        monkeypatch.setattr(sys, "stderr", stream())
        assert call(True) == call(False)


@pytest.mark.parametrize("stream", [closed, OnlyWrites])
def test_a_late_bar_does_not_cost_it_either(monkeypatch, stream):
    monkeypatch.setattr(sys, "stderr", stream())
    grid = pc.Grid.random(12, seed=1)
    assert pc.solve(grid, 30, time_limit=1.3, threads=1).score > 0


def test_an_error_from_a_signal_handler_is_not_taken_for_the_bar_s(fresh_python):
    code = """
        import io, signal, sys
        import pokercrush as pc

        def too_late(*_):
            raise TimeoutError("too late")

        class Interrupted(io.StringIO):
            def write(self, text):
                signal.raise_signal(signal.SIGINT)

        signal.signal(signal.SIGINT, too_late)
        sys.stderr = Interrupted()
        try:
            pc.solve("1121", progress=True)
        except TimeoutError as error:
            print(error)
    """
    assert fresh_python(code).stdout == "too late\n"


def test_a_bar_leaves_the_start_method_open_and_no_thread(fresh_python):
    code = """
        import multiprocessing, threading
        import pokercrush as pc
        pc.solve("1121", progress=True)
        print(multiprocessing.get_start_method(allow_none=True), threading.active_count())
    """
    done = fresh_python(code)
    assert (done.stdout, "solving: 100%" in done.stderr) == ("None 1\n", True)


def test_a_terminal_of_no_size_gets_its_bar(monkeypatch):
    reader, device = pytest.importorskip("pty").openpty()
    monkeypatch.setenv("COLUMNS", "0")
    with open(device, "w") as terminal, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal)
        Bar("solving", forced=False).close(finished=True)
        print(file=terminal, flush=True)
        assert re.search(rb"solving: +0%\|.+\| \? left", os.read(reader, 4096))
    os.close(reader)


def test_a_notebook_has_a_bar_of_its_own_that_leaves_nothing():
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    sources = [
        "import pokercrush as pc, signal\ngrid = pc.Grid.random(12, seed=1)",
        """signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 2)
try:
    pc.equity(["random"] * 6, samples=10**13, threads=1)
except KeyboardInterrupt:
    pass""",
        "import time\n_ = pc.simulate('draw', lambda hand: time.sleep(0.01), 40)",
        "_ = pc.solve('1121', progress=True)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(it) for it in sources])
    shown = {number: [] for number in range(len(sources))}

    class Watching(nbclient.NotebookClient):
        def process_message(self, message, cell, number):
            if html := message["content"].get("data", {}).get("text/html"):
                shown[number].append(html)
            return super().process_message(message, cell, number)

    Watching(notebook, timeout=120).execute()
    _, stopped, finished, forced = notebook.cells
    for cell in stopped, finished:
        assert [it.get("data") for it in cell.outputs] == [{"text/plain": ""}]
    assert len(shown[1]) > 1 and all(">equity<" in html for html in shown[1])
    widths = [int(re.search(r"width:(\d+)%", html)[1]) for html in shown[2]]
    assert widths == sorted(widths) and widths[0] < widths[-1]
    assert not re.search(r"<style|<script|<svg|class=|var\(", "".join(shown[2]))
    assert [it.data["text/plain"] for it in forced.outputs] == ["solving: 100%"]
