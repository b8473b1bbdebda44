"""`simulate("table")`, its players, its summary and its command."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from table.playing import LIMITS, VARIANTS

import pokercrush as pc
from pokercrush._cli import main

SIMPLE = ["random", "call", "maniac"]


def min_raiser(view):
    least = view.options.min_raise
    return pc.Action("raise", least) if least and view.noise % 3 == 0 else "call"


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("duplicate", [False, True])
def test_the_rows_are_hands_played_one_by_one(variant, duplicate):
    players = [pc.strategy("table", name) for name in SIMPLE]
    for limit in LIMITS:
        terms = {"variant": variant, "limit": limit, "stacks": [30, 60, 90], "antes": 1}
        run = pc.simulate("table", SIMPLE, 12, seed=1, duplicate=duplicate, **terms)
        rows, seeds = [], list(dict.fromkeys(run["seed"]))
        for number, seed in enumerate(seeds):
            for turn in range(3 if duplicate else 1):
                table = pc.Table(players=3, button=(2 + number) % 3, seed=seed, **terms)
                while not table.is_over:
                    table.act(players[table.turn - turn](table.view(table.turn)))
                for place in range(3):
                    seat = (place + turn) % 3
                    rows.append((seed, place, (seat - table.button - 1) % 3, table.payoffs[seat]))
        assert (len(seeds), list(run)) == (12, ["seed", "seat", "position", "payoff"])
        assert list(zip(*run.values(), strict=True)) == rows


def test_the_simple_players():
    call, maniac, chance = (pc.strategy("table", name) for name in ("call", "maniac", "random"))
    table = pc.Table("holdem", 3, blinds=(5, 10), seed=1)
    assert (str(call(table.view(2))), str(maniac(table.view(2)))) == ("call", "raise 35")
    kinds = [chance(pc.Table(seed=seed).view(2)).kind for seed in range(600)]
    assert all(160 < kinds.count(kind) < 240 for kind in ("fold", "call", "raise"))
    with pytest.raises(pc.IllegalMoveError, match="the turn of seat 2"):
        call(table.view(0))
    with pytest.raises(TypeError, match="takes a View, not Table"):
        call(table)
    with pytest.raises(pc.PokerCrushError, match="random, call, maniac, solid"):
        pc.strategy("table", "shark")


@pytest.mark.parametrize("duplicate", [False, True])
def test_errors_are_taken_over_deals(duplicate):
    run = pc.simulate("table", SIMPLE, 20_000, seed=2, blinds=(2, 5), duplicate=duplicate)
    by_seat = pd.DataFrame(run).groupby(["seat", "seed"])["payoff"].mean().groupby("seat")
    for summary in (run.summary(), pickle.loads(pickle.dumps(run)).summary()):
        assert summary["payoff"] == pytest.approx(by_seat.mean().to_numpy())
        assert summary["bb_per_100"] == pytest.approx(20 * by_seat.mean().to_numpy())
        assert summary["bb_per_100_error"] == pytest.approx(20 * by_seat.sem().to_numpy())
    assert "20,000 games" in str(summary)
    assert "20,000 games" in run._repr_html_()
    assert "_big_blind" not in str(run)


def test_in_duplicate_the_luck_of_equal_players_cancels():
    summary = pc.simulate("table", "random", 500, players=4, duplicate=True).summary()
    assert not np.any([summary["payoff"], summary["payoff_error"]])
    assert len(pc.simulate("table", games=0, duplicate=True).summary()["bb_per_100"]) == 0


def test_threads_and_executors_give_the_same_rows():
    for strategy, games in ((SIMPLE, 30_000), ([min_raiser, "random", "call"], 500)):
        run = {"strategy": strategy, "games": games, "seed": 3, "duplicate": True}
        expected = pc.simulate("table", threads=1, **run)
        assert pc.simulate("table", threads=3, **run) == expected
        with ThreadPoolExecutor(2) as pool:
            assert pc.simulate("table", executor=pool, **run) == expected


@pytest.mark.once
def test_dask_gives_the_same_rows():
    from simulate.test_executors import local_cluster

    run = {"strategy": [lambda view: "call", "random"], "games": 2000, "seed": 3, "duplicate": True}
    with local_cluster() as cluster, cluster.get_client() as client:
        on_dask = pc.simulate("table", executor=client, **run)
    assert on_dask == pc.simulate("table", **run)
    assert on_dask.summary() == pc.simulate("table", **run).summary()


@pytest.mark.parametrize(
    ("answer", "error", "told"),
    [
        (lambda: 1 / 0, pc.PokerCrushError, "raised ZeroDivisionError"),
        (lambda: None, TypeError, "expected an Action, .* not NoneType"),
        (lambda: "shove", pc.IllegalMoveError, "'shove' is not an action"),
        (lambda: "raise 3", pc.IllegalMoveError, "you may fold, call 1 or raise"),
    ],
)
def test_a_strategy_that_fails_is_named_with_the_seed(answer, error, told):
    def my_bot(view):
        return answer()

    seed = pc.simulate("table", "call", 1, seed=4)["seed"][0]
    with pytest.raises(error, match=f"seed {seed}: my_bot in seat 1, with button=1: .*{told}"):
        pc.simulate("table", ["call", my_bot], seed=4)


@pytest.mark.parametrize(
    ("arguments", "error", "told"),
    [
        ({"strategy": SIMPLE, "players": 4}, pc.PokerCrushError, "4 strategies, not 3"),
        ({"strategy": ["call"]}, pc.PokerCrushError, "2 to 23 players"),
        ({"strategy": ["call", 3]}, TypeError, "a name or a function"),
        ({"duplicate": "no"}, TypeError, "True or False"),
        ({"deck": "As"}, TypeError, "variant='short_deck'"),
        ({"games": 10**15}, pc.LimitError, "memory"),
    ],
)
def test_a_bad_run_is_refused(arguments, error, told):
    with pytest.raises(error, match=told):
        pc.simulate("table", **arguments)


def test_the_command(capsys):
    flags = "--variant razz --bets 4,8 --bring-in 2 --duplicate --games 3000 --seed 1 --json"
    assert main(["simulate", "table", "--strategy", "random,maniac", *flags.split()]) == 0
    terms = {"variant": "razz", "bets": (4, 8), "bring_in": 2, "duplicate": True, "seed": 1}
    expected = pc.simulate("table", ["random", "maniac"], 3000, **terms).summary()
    assert json.loads(capsys.readouterr().out) == expected.to_dict()
    assert main(["simulate", "draw", "--bring-in", "2"]) == 2
    assert "draw has no --bring-in" in capsys.readouterr().err
