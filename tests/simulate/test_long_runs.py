"""Progress, Ctrl-C and other threads during a long run."""

import contextlib
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from simulate import players

import pokercrush as pc
from pokercrush import _memory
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
def test_ctrl_c_stops_a_run(entry, game, strategy, options, ctrl_c):
    pressed = ctrl_c(0.2)
    with pytest.raises(KeyboardInterrupt):
        entry(game, strategy, **{"games": 2_000_000, **options})
    # The promise is 0.2 s. The rest is for a busy machine.
    assert time.monotonic() - pressed[0] < 1
    assert len(pc.simulate("crush", games=3)["seed"]) == 3


@pytest.mark.parametrize("on_a_pool", [False, True])
@pytest.mark.parametrize("game", ["crush", "draw", "holdem"])
def test_ctrl_c_does_not_wait_for_the_columns_of_a_huge_run(game, on_a_pool, ctrl_c):
    games, options = 25_000_000, {} if game == "crush" else {"players": 4}
    if _memory._room() < games * 4 * 41:
        pytest.skip("the rows would not fit in memory")
    with ThreadPoolExecutor(1) if on_a_pool else contextlib.nullcontext() as pool:
        # The processor's time, which a busy machine does not stretch.
        pressed = ctrl_c(0.05, time.process_time)
        with pytest.raises(KeyboardInterrupt):
            pc.simulate(game, games=games, threads=1, executor=pool, **options)
        assert time.process_time() - pressed[0] < 0.2


@pytest.mark.parametrize("on_a_pool", [False, True])
def test_each_cell_of_the_category_column_owns_one_reference(on_a_pool):
    with ThreadPoolExecutor(1) if on_a_pool else contextlib.nullcontext() as pool:
        column = pc.simulate("holdem", games=40_000, seed=1, executor=pool)["category"]
    name, cells = column[0], int((column == column[0]).sum())
    before = sys.getrefcount(name)
    del column
    # How many references a local variable shows depends on the version of Python.
    lone = object()
    assert sys.getrefcount(name) == before - cells == sys.getrefcount(lone)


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
    monkeypatch.setattr("pokercrush._progress.is_terminal", lambda _: True)
    for quiet_seconds, shows in [(1000, False), (0, True)]:
        monkeypatch.setattr("pokercrush._progress._QUIET_SECONDS", quiet_seconds)
        drain("crush")
        assert ("simulate:" in capsys.readouterr().err) == shows


def test_runs_on_several_threads_do_not_disturb_each_other():
    def run(seed):
        return pc.simulate("draw", ["keep", players.lowest_card], 2000, seed=seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(8))) == list(map(run, range(8)))
