"""What is refused, and that it is refused before any game is played."""

import inspect
import subprocess
import sys
import time
from concurrent.futures import Executor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc
from pokercrush import _memory


class Untouched(Executor):
    def submit(self, *arguments):
        pytest.fail("work was started")


REFUSED = [
    ({"game": "chess"}, pc.PokerCrushError, "no game called 'chess'"),
    ({"game": pc.Crush}, TypeError, "game is"),
    ({"game": "crush", "strategy": "keep"}, pc.PokerCrushError, "random, greedy, search"),
    ({"game": "draw", "strategy": "greedy"}, pc.PokerCrushError, "stand, keep, advised"),
    ({"game": "draw", "strategy": ["keep", "\ud800"]}, pc.PokerCrushError, "no strategy"),
    ({"game": "draw", "strategy": ["keep", None]}, TypeError, "a name or a function"),
    ({"game": "draw", "strategy": {"keep", "stand"}}, TypeError, "not set"),
    ({"game": "draw", "strategy": ["keep"]}, pc.PokerCrushError, "2 to 7 players"),
    ({"game": "draw", "strategy": range(10**30)}, TypeError, "not range"),
    ({"game": "draw", "strategy": ["keep"] * 2, "players": 3}, pc.PokerCrushError, "3 strategies"),
    ({"game": "crush", "strategy": ["greedy"]}, TypeError, "not list"),
    ({"game": "crush", "strategy": 500}, TypeError, "not int"),
    ({"game": "holdem", "strategy": 500}, pc.PokerCrushError, "no strategy.*games="),
    ({"game": "holdem", "players": 24}, pc.PokerCrushError, "2 to 23 players"),
    ({"game": "holdem", "players": 10**30}, pc.PokerCrushError, "2 to 23 players"),
    ({"game": "draw", "players": 6, "rules": "french_32"}, pc.PokerCrushError, "2 to 5 players"),
    ({"game": "draw", "rules": "omaha"}, pc.PokerCrushError, "omaha"),
    ({"game": "holdem", "player": 6}, TypeError, "no option 'player': it takes players, rules"),
    ({"game": "holdem", "deck": "As"}, TypeError, "every deal the same"),
    ({"game": "crush", "players": 2}, TypeError, "no option 'players'"),
    ({"game": "crush", "size": 65}, pc.LimitError, "64"),
    ({"game": "crush", "moves": 10_001}, pc.LimitError, "10,000"),
    ({"game": "crush", "mode": "zen"}, pc.PokerCrushError, "classic"),
    ({"game": "crush", "games": -1}, pc.PokerCrushError, "at least 0"),
    ({"game": "crush", "games": 1e6}, TypeError, "whole number"),
    ({"game": "crush", "games": True}, TypeError, "whole number"),
    ({"game": "crush", "games": 10**400}, pc.LimitError, "limit"),
    ({"game": "crush", "seed": -1}, pc.PokerCrushError, "seed"),
    ({"game": "crush", "threads": 0}, pc.PokerCrushError, "threads"),
    ({"game": "draw", "strategy": print, "threads": 0}, pc.PokerCrushError, "threads"),
    ({"game": "crush", "progress": "yes"}, TypeError, "progress"),
    ({"game": "crush", "executor": "dask"}, TypeError, "Executor or a Dask Client, not str"),
]


@pytest.mark.parametrize(("arguments", "kind", "words"), REFUSED)
def test_refused_before_any_work(arguments, kind, words):
    for executor in (None, Untouched()):
        with pytest.raises(kind, match=words):
            pc.simulate(**{"executor": executor, **arguments})


def test_a_strategy_belongs_to_its_game():
    with pytest.raises(pc.PokerCrushError, match="cannot play draw"):
        pc.simulate("draw", pc.strategy("crush", "greedy"))
    with pytest.raises(pc.PokerCrushError, match="holdem has no strategies"):
        pc.strategy("holdem", "keep")
    with pytest.raises(pc.PokerCrushError, match="no strategy called 'best'"):
        pc.strategy("draw", "best")
    with pytest.raises(TypeError, match="name is text"):
        pc.strategy("draw", None)


def test_other_spellings_give_the_same_run():
    expected = pc.simulate("holdem", games=5, seed=3, players=2, rules="short_deck")
    options = {"players": iter(["North", "South"]), "rules": pc.Rules.SHORT_DECK}
    assert pc.simulate("Hold'em", games=np.int8(5), seed=3.0, **options) == expected
    assert pc.simulate("draw", ("keep",) * 3, seed=3, players=3) == pc.simulate(
        "draw", seed=3, players=3
    )


@pytest.mark.parametrize("game", ["crush", "draw", "holdem"])
@pytest.mark.parametrize("games", [10**12, 2**62])
def test_a_result_too_large_for_memory_is_refused_at_once(game, games):
    start = time.monotonic()
    for executor in (None, Untouched()):
        with pytest.raises(pc.LimitError, match="memory"):
            pc.simulate(game, games=games, executor=executor)
    assert time.monotonic() - start < 1


def test_columns_that_fit_only_one_by_one_are_refused():
    # The system would grant each, and kill the process once they were filled.
    with pytest.raises(pc.LimitError, match="memory"):
        pc.simulate("crush", games=_memory._room() // 12, executor=Untouched())


@pytest.mark.skipif(sys.platform != "linux", reason="needs an address space limit")
def test_a_memory_cap_is_an_error_and_not_an_abort():
    script = """
import resource, pokercrush as pc
pc.simulate("holdem")
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
for games in (9_000_000, 12_000_000, 50_000_000):
    try:
        pc.simulate("holdem", games=games, players=6)
    except (MemoryError, pc.LimitError):
        print("refused")
print(len(pc.simulate("holdem")["seed"]))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert printed.split() == ["refused"] * 3 + ["2000"]


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 9)
    | st.sampled_from([2**63, -(2**70), "keep", "random", "arcade", "omaha", "121\n212"])
    | st.floats()
    | st.text(max_size=5)
    | st.binary(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner),
    max_leaves=4,
)
NAMES = ["strategy", "games", "seed", "threads", "executor"]
NAMES += ["size", "candies", "moves", "mode", "grid", "players", "rules"]


@given(
    st.sampled_from(["crush", "draw", "holdem"]) | ANYTHING,
    st.dictionaries(st.sampled_from(NAMES), ANYTHING, max_size=2),
)
def test_any_arguments_give_rows_or_a_documented_error(game, arguments):
    try:
        results = pc.simulate(game, **{"games": 2, **arguments})
    except (pc.PokerCrushError, TypeError):
        return
    assert len({len(column) for column in results.values()}) == 1


def test_the_signature_is_real():
    names = "game strategy games seed threads executor progress options"
    assert list(inspect.signature(pc.simulate).parameters) == names.split()
