"""Spots, paths and stored answers: what is taken, and what is refused."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest

import pokercrush as pc

TERMS = {"board": "Ks 9h 4d 2c", "ranges": ["AA,QJs", "KK:0.5,TT"], "pot": 60, "stack": 90}


def spot(**changes):
    return pc.Spot(**{**TERMS, **changes})


@pytest.fixture(scope="module")
def solved():
    return spot(bets=[0.5]).solve()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"board": "Ks 9h"}, "three, four or five cards, not 2"),
        ({"ranges": ["AA"]}, "two ranges, not 1"),
        ({"ranges": ["AA", pc.Range("AA") - pc.Range("AA")]}, "second range is empty"),
        ({"ranges": ["KsQs,9h8h", "AA"]}, "first range is fully blocked"),
        ({"ranges": ["AsAh", "AsQs,AhJh"]}, "block each other"),
        ({"ranges": ["AA", "AKx"]}, "the second range"),
        ({"ranges": ["AA", "55"], "board": "Ks 9h 6d", "rules": "6+"}, "not in the deck"),
        ({"pot": 0}, "the pot"),
        ({"stack": -1}, "the stack"),
        ({"bets": [0]}, "bets: a size is a share of the pot above 0"),
        ({"raises": [float("nan")]}, "raises: a size"),
        ({"bets": ["50%"]}, "a number like 0.5"),
        ({"bets": {"preflop": [1]}}, "'flop', 'turn' and 'river'"),
        ({"rules": "omaha"}, "a spot"),
        ({"rules": "razz"}, "a spot"),
    ],
)
def test_a_bad_spot_is_refused_with_its_cause(changes, message):
    with pytest.raises(pc.PokerCrushError, match=message):
        spot(**changes)


@pytest.mark.parametrize("changes", [{"ranges": "AA,KK"}, {"bets": [True]}, {"pot": "60"}])
def test_a_wrong_type_is_a_type_error(changes):
    with pytest.raises(TypeError):
        spot(**changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"stack": 10**15, "bets": [1e-9], "raises": [1e-9]},
        {"stack": 10**6, "bets": np.linspace(0.1, 3, 30), "raises": np.linspace(0.1, 3, 30)},
        {"bets": [0.5] * 101},
    ],
)
def test_a_tree_too_large_to_count_is_refused(changes):
    with pytest.raises(pc.LimitError, match="limit"):
        spot(**changes)


def test_a_tree_too_large_for_the_machine_says_its_size_and_what_to_trim():
    sizes = {"bets": [0.25, 0.5, 1, 2], "raises": [0.5, 1]}
    huge = spot(board="Ks 9h 4d", ranges=["random"] * 2, stack=10_000, **sizes)
    assert huge.memory > 10**12
    with pytest.raises(pc.LimitError, match=f"{huge.nodes} decisions needs .* GB.*Trim it"):
        huge.solve()


@pytest.mark.parametrize("goal", [{"target": -1}, {"target": 5}, {"max_iterations": 0}])
def test_a_goal_that_makes_no_sense_is_refused(goal):
    with pytest.raises(pc.PokerCrushError, match=next(iter(goal))):
        spot().solve(**goal)


def test_a_spot_is_a_value_and_a_street_that_is_left_out_keeps_the_default():
    mapped = spot(bets={"River": (1, "all-in"), "flop": 3}, raises=0.5)
    assert mapped.bets == {"turn": (0.67,), "river": (1, "all-in")}
    assert mapped.raises == {"turn": (0.5,), "river": (0.5,)}
    assert len({mapped, eval(repr(mapped), vars(pc)), spot(), spot(bets=[0.67])}) == 2


@pytest.mark.parametrize(
    ("path", "message"),
    [
        (["bet 31"], "no 'bet 31' at the start: the actions are 'check', 'bet 30'$"),
        (["bet 30", "check"], "after 'bet 30': the actions are 'fold', 'call', 'raise 90'$"),
        (["shove"], "the actions are 'check', 'bet 30'$"),
        (["7h"], "the actions are 'check', 'bet 30'$"),
        (["check", "check"], "no decision .* a card comes next, one of A. A."),
        (["check", "check", "check"], "a card comes next"),
        (["check", "check", "Ks"], "no 'Ks'"),
        (["bet 30", "fold"], "ended in a fold"),
        (["bet 30", "all-in", "call", "7h"], "goes to a showdown"),
    ],
)
def test_a_path_that_does_not_exist_lists_what_is_possible(solved, path, message):
    with pytest.raises(pc.PokerCrushError, match=message):
        solved.node(*path)


def test_a_path_is_read_as_the_table_reads_actions(solved):
    node = solved.node("check", "bet 30", "call", "7h", "bet 60")
    assert (node.player, node.pot, str(node.board)) == (1, 180, "Ks 9h 4d 2c 7h")
    assert node == solved.node("CALL", pc.Action("raise", 30), "call", pc.Card("7h"), "all-in")
    assert node == solved.node(node.path)


def test_a_holding_that_meets_no_other_has_no_equity_and_its_dict_fits_json():
    table = spot(ranges=["AA", "AsQs"]).solve().node().strategy
    frame = pd.DataFrame(table).set_index("cards")
    assert [*frame.equity.isna()] == ["As" in cards for cards in frame.index]
    assert json.dumps(table.to_dict(), allow_nan=False).count("null") == 6


def test_the_ranges_of_every_node_read_back_from_their_text():
    solved = spot(bets=[0.5]).solve(0, max_iterations=3000)
    for path in [], ["bet 30"], ["check", "bet 30", "raise 90"], ["bet 30", "call", "7h", "all-in"]:
        for player in 0, 1:
            reached = solved.node(*path).range(player)
            assert pickle.loads(pickle.dumps(reached)) == reached


def test_a_pickle_holds_every_node_and_a_damaged_one_is_refused(solved):
    path = "bet 30", "call", "Td", "check"
    assert pickle.loads(pickle.dumps(solved)).node(*path) == solved.node(*path)
    restore, (*state, chances) = solved.__reduce__()
    for damaged in chances[:-4], b"\xff" * len(chances):
        with pytest.raises(pc.PokerCrushError, match=r"chances|strategies"):
            restore(*state, damaged)
