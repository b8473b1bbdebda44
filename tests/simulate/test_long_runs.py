"""Progress, Ctrl-C and other threads during a long run."""

import _thread
import contextlib
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from simulate import players

import pokercrush as pc
from pokercrush._simulate import pace
from pokercrush._simulate.plan import Plan
from pokercrush._simulate.run import blocks


def drain(*arguments, progress=None, **options):
    for _ in blocks(Plan(*arguments, **options), progress=progress):
        pass


@pytest.mark.parametrize(
    ("entry", "game", "strategy", "options"),
    [
        (pc.simulate, "crush", "search", {"threads": 2}),
        (pc.simulate, "crush", "greedy", {"size": 64, "moves": 10_000, "mode": "arcade"}),
        (pc.simulate, "crush", "random", {"size": 16, "candies": 3, "mode": "arcade"}),
        (pc.simulate, "crush", players.last_legal, {}),
        (pc.simulate, "crush", pc.Crush.hint, {}),
        (pc.simulate, "draw", "advised", {}),
        (pc.simulate, "draw", players.lowest_card, {}),
        (drain, "holdem", None, {"games": 10**12}),
    ],
)
def test_ctrl_c_stops_a_run(entry, game, strategy, options):
    pressed = []

    def press():
        pressed.append(time.monotonic())
        _thread.interrupt_main()

    threading.Timer(0.2, press).start()
    with pytest.raises(KeyboardInterrupt):
        entry(game, strategy, **{"games": 2_000_000, **options})
    # The promise is 0.2 s. The rest is for a busy machine.
    assert time.monotonic() - pressed[0] < 1
    assert len(pc.simulate("crush", games=3)["seed"]) == 3


@pytest.mark.parametrize("on_a_pool", [False, True])
def test_progress_shows_when_forced_and_not_in_a_pipe(capsys, on_a_pool):
    with ThreadPoolExecutor(2) if on_a_pool else contextlib.nullcontext() as pool:
        for progress in (None, False):
            pc.simulate("crush", executor=pool, progress=progress)
            assert capsys.readouterr() == ("", "")
        pc.simulate("crush", executor=pool, progress=True)
    printed = capsys.readouterr()
    assert (printed.out, "simulate: 100%" in printed.err) == ("", True)


def test_progress_comes_late_where_somebody_watches(capsys, monkeypatch):
    monkeypatch.setattr("pokercrush._progress.in_notebook", lambda: True)
    for quiet_seconds, shows in [(1000, False), (0, True)]:
        monkeypatch.setattr(pace, "_QUIET_SECONDS", quiet_seconds)
        drain("crush")
        assert ("simulate:" in capsys.readouterr().err) == shows


def test_runs_on_several_threads_do_not_disturb_each_other():
    def run(seed):
        return pc.simulate("draw", ["keep", players.lowest_card], 2000, seed=seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(8))) == list(map(run, range(8)))
