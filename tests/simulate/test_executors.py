"""The same rows and the same errors on thread pools, process pools and Dask."""

import gc
import multiprocessing
import os
import sys
import threading
import time
import types
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from simulate import players

import pokercrush as pc
from pokercrush._simulate.executors import Engine
from pokercrush._simulate.plan import Plan
from pokercrush._simulate.run import blocks

RUNS = [
    ("holdem", None, 50_000, {"players": 6}),
    ("holdem", None, 3, {"rules": "omaha"}),
    ("draw", ["advised", players.lowest_card, "keep"], 150, {"rules": "short_deck"}),
    ("crush", "greedy", 2000, {"mode": "arcade"}),
    ("crush", players.last_legal, 100, {"grid": "121\n212\n331"}),
    ("crush", pc.strategy("crush", "search"), 5, {"size": 5}),
    ("draw", None, 0, {}),
]


def local_cluster():
    distributed = pytest.importorskip("distributed")
    # Without a dashboard the scheduler still serves its health pages: any free port will do.
    return distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )


@pytest.fixture(scope="module", params=["threads", "fork", "spawn", "dask"])
def executor(request):
    if request.param == "dask":
        with local_cluster() as cluster, cluster.get_client() as client:
            yield client
    elif request.param == "threads":
        with ThreadPoolExecutor(2) as pool:
            yield pool
    elif request.param in multiprocessing.get_all_start_methods():
        with ProcessPoolExecutor(2, multiprocessing.get_context(request.param)) as pool:
            yield pool
    else:
        pytest.skip(f"this system cannot {request.param}")


def test_the_rows_are_those_of_one_thread(executor):
    for game, strategy, games, options in RUNS:
        expected = pc.simulate(game, strategy, games, seed=1, threads=1, **options)
        results = pc.simulate(game, strategy, games, seed=1, executor=executor, **options)
        assert results == expected
        assert repr(results) == repr(expected)
        assert [it.dtype for it in results.values()] == [it.dtype for it in expected.values()]


@pytest.mark.parametrize("strategy", [players.fails_on_a_flush, players.throws_everything, id])
def test_the_error_is_that_of_one_thread(executor, strategy):
    errors = []
    for where in (None, executor):
        with pytest.raises((pc.PokerCrushError, TypeError), match=r"seed \d+") as caught:
            pc.simulate("draw", strategy, 1_000_000, seed=2, executor=where)
        errors.append((caught.type, str(caught.value), repr(caught.value.__cause__)))
    assert errors[0] == errors[1]


def test_a_cause_that_cannot_travel_still_tells_its_story(executor):
    with pytest.raises(pc.PokerCrushError, match="raised Picky: not this one") as caught:
        pc.simulate("draw", players.fails_unpicklably, executor=executor)
    cause = caught.value.__cause__
    assert isinstance(cause, players.Picky) or "in fails_unpicklably" in cause.__notes__[0]


def test_a_process_pool_refuses_a_lambda_before_any_work():
    with ProcessPoolExecutor(1) as pool:
        with pytest.raises(pc.PokerCrushError, match=r"cannot pickle .* top level"):
            pc.simulate("draw", ["keep", lambda hand: None], executor=pool)
        assert not pool._processes


def test_a_strategy_that_exits_ends_the_caller_and_no_worker(executor):
    with pytest.raises(SystemExit) as caught:
        pc.simulate("draw", players.exits, executor=executor)
    assert caught.value.code == 3
    assert pc.simulate("draw", seed=1, executor=executor) == pc.simulate("draw", seed=1)


@pytest.fixture
def module(monkeypatch):
    """A module that no worker can import."""
    module = types.ModuleType("only_here")
    exec("def stand(hand): pass", vars(module))
    monkeypatch.setitem(sys.modules, "only_here", module)
    return module


def test_a_function_that_the_workers_lack_leaves_the_pool_whole(module):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        with pytest.raises(pc.PokerCrushError, match="workers cannot load the strategy"):
            pc.simulate("draw", module.stand, executor=pool)
        assert pc.simulate("draw", seed=1, executor=pool) == pc.simulate("draw", seed=1)


class FirstOnly(Executor):
    """Plays its first task at once, and leaves the others waiting."""

    def __init__(self):
        self.futures = []

    def submit(self, task, *arguments):
        future = Future()
        if not self.futures:
            future.set_result(task(*arguments))
        self.futures.append(future)
        return future

    def cancelled_the_rest(self):
        return len(self.futures) > 1 and all(it.cancelled() for it in self.futures[1:])


def test_an_error_cancels_outstanding_work():
    executor = FirstOnly()
    with pytest.raises(pc.IllegalMoveError):
        pc.simulate("draw", players.throws_everything, 100_000, executor=executor)
    assert executor.cancelled_the_rest()


def test_closing_the_blocks_cancels_outstanding_work():
    executor, plan = FirstOnly(), Plan("draw", games=10**12)
    run = blocks(plan, Engine(executor, plan))
    next(run)
    run.close()
    assert executor.cancelled_the_rest()


def test_ctrl_c_cancels_outstanding_work(ctrl_c):
    executor = FirstOnly()
    ctrl_c(0.3)
    with pytest.raises(KeyboardInterrupt):
        pc.simulate("draw", games=100_000, executor=executor)
    assert executor.cancelled_the_rest()


def in_a_notebook(cell):
    """The `strategy` of a cell. Like a notebook's functions, no worker can import it."""
    names = {"__name__": "__main__"}
    exec(cell, names)
    return names["strategy"]


class TestDask:
    @pytest.fixture(scope="class")
    @classmethod
    def client(cls):
        with local_cluster() as cluster, cluster.get_client() as client:
            yield client

    def test_a_notebooks_lambda_works(self, client):
        strategy = in_a_notebook("n = 2; strategy = lambda hand: hand.cards[-n:]")
        results = pc.simulate("draw", strategy, 2000, seed=3, executor=client)
        assert results == pc.simulate("draw", strategy, 2000, seed=3)
        assert (results["drawn"] == 2).all()

    def test_a_notebooks_exception_comes_back(self, client):
        strategy = in_a_notebook("class Own(Exception): pass\ndef strategy(hand): raise Own(7)")
        with pytest.raises(pc.PokerCrushError, match="raised Own: 7") as caught:
            pc.simulate("draw", strategy, executor=client)
        assert type(caught.value.__cause__) is strategy.__globals__["Own"]

    def test_a_module_that_the_workers_lack_is_named_and_kills_none(self, client, module):
        workers = client.run(os.getpid)
        for executor in client, client.get_executor():
            with pytest.raises(
                pc.PokerCrushError, match=r"named 'only_here'.*upload_file"
            ) as caught:
                pc.simulate("draw", module.stand, executor=executor)
            assert isinstance(caught.value.__cause__, ModuleNotFoundError)
        assert client.run(os.getpid) == workers

    def test_workers_that_lack_pokercrush_say_so_and_live(self, client):
        workers, name = client.run(os.getpid), "pokercrush._simulate"
        hide = (
            f"import sys, {name}; sys.hidden = sys.modules['{name}']; sys.modules['{name}'] = None"
        )
        client.run(exec, hide, {})
        try:
            with pytest.raises(pc.PokerCrushError, match="cannot import pokercrush"):
                pc.simulate("draw", executor=client)
        finally:
            client.run(exec, f"import sys; sys.modules['{name}'] = sys.hidden", {})
        assert client.run(os.getpid) == workers

    def test_a_strategy_that_cannot_be_sent_is_refused(self, client):
        lock = threading.Lock()
        with pytest.raises(pc.PokerCrushError, match=r"Dask cannot pickle .*lock"):
            pc.simulate("draw", lambda hand: lock and None, executor=client)

    def test_an_error_leaves_no_task_on_the_cluster(self, client):
        with pytest.raises(pc.PokerCrushError):
            pc.simulate("draw", players.fails_on_a_flush, 1_000_000, executor=client)
        deadline = time.monotonic() + 20
        while client.cluster.scheduler.tasks and time.monotonic() < deadline:
            gc.collect()  # the error's traceback refers to the last block
            time.sleep(0.05)
        assert not client.cluster.scheduler.tasks

    def test_the_rows_outlive_a_worker(self, client, tmp_path):
        games, grave = 20_000, tmp_path / "grave"
        expected = pc.simulate("draw", players.lowest_card, games, seed=4)
        fatal = pc.FiveCardDraw(seed=expected["seed"][4 * games // 2]).hands[0].cards

        def dies_once(hand):
            if hand.cards == fatal and not grave.exists():
                grave.write_text(str(os.getpid()))
                os._exit(1)
            return hand.cards[-1]

        workers = set(client.run(os.getpid).values())
        assert len(workers) == 2
        assert pc.simulate("draw", dies_once, games, seed=4, executor=client) == expected
        assert int(grave.read_text()) in workers - set(client.run(os.getpid).values())
