"""The rows as a table, their summary, and both as stored."""

import copy
import json
import pickle
import statistics
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc
from pokercrush._simulate.plan import Plan
from pokercrush._simulate.run import blocks
from pokercrush._simulate.summary import Tally

MEASURES = {
    "crush": ["score", "moves", "cleared"],
    "draw": ["drawn", "strength", "share"],
    "holdem": ["strength", "share"],
}
SMALL = {"crush": {"size": 3, "candies": 3}, "draw": {}, "holdem": {"players": 3}}

each_game = pytest.mark.parametrize("game", MEASURES)


@each_game
def test_the_summary_agrees_with_pandas(game):
    results = pc.simulate(game, games=40_000, seed=1, **SMALL[game])
    frame, summary = pd.DataFrame(results), pd.DataFrame(results.summary())
    by_seat = frame.groupby(frame.get("seat", np.zeros(len(frame))))
    expected = {} if game == "crush" else {"seat": list(by_seat.groups)}
    for name in MEASURES[game]:
        expected |= {name: by_seat[name].mean(), f"{name}_error": by_seat[name].sem()}
    assert list(summary) == list(expected)
    for name, column in expected.items():
        np.testing.assert_allclose(summary[name], column, rtol=1e-9)


def test_the_error_is_the_spread_of_the_mean_between_runs():
    summaries = [pc.simulate("holdem", games=300, seed=n, players=6).summary() for n in range(500)]
    for name in ("share", "strength"):
        spread = statistics.stdev(summary[name][2] for summary in summaries)
        claimed = statistics.fmean(summary[f"{name}_error"][2] for summary in summaries)
        assert claimed == pytest.approx(spread, rel=0.1)


def test_a_constant_has_no_error():
    summary = pc.simulate("draw", ["keep", "stand"], 777, seed=2).summary()
    assert (summary["drawn"][1], summary["drawn_error"][1]) == (0, 0)


@each_game
@pytest.mark.parametrize("games", [0, 1, 70_001])
def test_blocks_give_the_same_rows_and_the_same_summary(game, games):
    whole, tally = pc.simulate(game, games=games, seed=3, **SMALL[game]), Tally()
    parts = list(blocks(Plan(game, games=games, seed=3, **SMALL[game])))
    for part in parts:
        tally.add(part)
    assert whole == {name: np.concatenate([part[name] for part in parts]) for name in whole}
    assert {part.seed for part in parts} == {3}
    assert tally.summary() == whole.summary()


def test_blocks_stay_small_in_an_endless_run():
    run = blocks(Plan("holdem", games=10**15, players=6))
    assert max(sum(column.nbytes for column in next(run).values()) for _ in range(30)) < 6e6


@each_game
def test_no_games_give_empty_columns_of_the_same_types(game):
    none, some = pc.simulate(game, games=0), pc.simulate(game, games=2)
    for empty, full in [(none, some), (none.summary(), some.summary())]:
        assert [(name, it.dtype, it.shape) for name, it in empty.items()] == [
            (name, it.dtype, (0,)) for name, it in full.items()
        ]
        assert " 0 " in f" {str(empty).splitlines()[-2]}"


def test_one_game_has_means_but_no_errors():
    results = pc.simulate("crush", games=1)
    summary = results.summary()
    assert summary["score"] == results["score"]
    assert np.isnan(summary["score_error"]).all()
    assert json.loads(json.dumps(summary.to_dict(), allow_nan=False))["score_error"] == [None]


def test_text_columns_are_ordinary_strings_in_pandas():
    frame = pd.DataFrame(pc.simulate("holdem", seed=4))
    ordinary = pd.Series(["text"]).dtype
    assert (frame["holding"].dtype, frame["category"].dtype) == (ordinary, ordinary)
    assert set(frame["holding"].str.len()) == {2, 3}
    assert (frame.groupby("seed")["share"].sum() == 1).all()


def test_each_category_cell_owns_one_reference():
    column = pc.simulate("holdem", games=5000, seed=5, threads=2)["category"]
    name = column[0]
    cells, before = int((column == name).sum()), sys.getrefcount(name)
    column[0] = "changed"
    assert sys.getrefcount(name) == before - 1
    del column
    # What is left: the variable, and the argument.
    assert sys.getrefcount(name) == before - cells <= 2


@each_game
@pytest.mark.parametrize("games", [0, 1, 50])
def test_rows_and_summary_pickle_and_copy(game, games):
    results = pc.simulate(game, games=games, seed=2**64 - 1)
    for original in (results, results.summary()):
        for twin in (pickle.loads(pickle.dumps(original)), copy.deepcopy(original)):
            assert (type(twin), repr(twin), vars(twin)) == (
                type(original),
                repr(original),
                vars(original),
            )
            assert twin == original
            assert [it.dtype for it in twin.values()] == [it.dtype for it in original.values()]
            assert all(column.flags.writeable for column in twin.values())


def test_a_column_of_the_users_own_is_kept():
    results = pc.simulate("draw", games=5)
    results["won"] = results["share"] > 0
    results["note"] = [None, "a", 1.5, 2] * 5
    assert pickle.loads(pickle.dumps(results)).to_dict() == results.to_dict()


def test_the_stored_form_is_pinned():
    columns = {"seat": ("|i1", b"\0\1"), "category": ("object", ["pair", "flush"])}
    results = pc._stored.restore(1, "Results", "draw", 7, columns)
    assert (results.seed, results.to_dict()) == (7, {"seat": [0, 1], "category": ["pair", "flush"]})
    assert results.__reduce__()[1] == (2, "Results", "draw", 7, columns, {})


@pytest.mark.parametrize(
    "state",
    [
        ("chess", 1, {}),
        ("draw", None, {}),
        ("draw", 1, 5),
        ("draw", 1, {"seed": ("<i8", b"123")}),
        ("draw", 1, {"seed": ("O", bytes(8))}),
        ("draw", 1, {"holding": ("<U1", b"\xff" * 4)}),
        ("draw", 1, {"seed": ("<i8", bytes(8)), "seat": ("|i1", bytes(2))}),
    ],
)
@pytest.mark.parametrize("kind", ["Results", "Summary"])
def test_damaged_state_is_refused(kind, state):
    with pytest.raises(pc.PokerCrushError, match="damaged"):
        pc._stored.restore(1, kind, *state)


@given(
    st.sampled_from(["object", "<i8", "<U1", "<f4", "|b1"]) | st.text(max_size=4) | st.none(),
    st.binary(max_size=8) | st.lists(st.integers() | st.lists(st.none())) | st.text() | st.none(),
)
def test_any_stored_column_is_read_or_refused(dtype, values):
    try:
        results = pc._stored.restore(1, "Results", "crush", 1, {"score": (dtype, values)})
    except pc.PokerCrushError:
        return
    assert repr(results).endswith("of crush\nSeed 1")


def test_they_print_as_short_tables():
    results = pc.simulate("holdem", games=20_000, seed=1, players=6)
    lines = str(results).splitlines()
    assert lines[0].split() == list(results)
    assert lines[1].split() == ["2385488252117546", "0", "AA", "two_pair", "4982", "1.0000"]
    assert lines[12:] == ["120,000 rows of holdem", "players=6; seed 1"]
    lines = str(results.summary()).splitlines()
    assert lines[7:] == ["means of 20,000 games of holdem", "players=6; seed 1"]


@each_game
def test_to_dict_is_fit_for_json(game):
    results = pc.simulate(game, games=3)
    assert results == json.loads(json.dumps(results.to_dict()))
