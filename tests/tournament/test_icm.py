"""`icm`, against every order of finishing in exact fractions."""

import copy
import dataclasses
import pickle
from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokercrush as pc


def brute_force(stacks, payouts):
    stacks, prizes = [*map(Fraction, stacks)], [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = Fraction(1)
        for place, player in enumerate(order):
            left = sum(stacks[it] for it in order[place:])
            chance *= stacks[player] / left if left else Fraction(1, len(order) - place)
        for player, payout in zip(order, payouts, strict=False):
            prizes[player] += chance * Fraction(payout)
    return [*map(float, prizes)]


amounts = st.integers(0, 3) | st.integers(0, 10**6) | st.floats(1e-9, 1e12)


@settings(max_examples=100)
@given(st.lists(amounts, min_size=1, max_size=5).filter(any), st.lists(amounts, min_size=1))
def test_it_agrees_with_brute_force(stacks, payouts):
    assert pc.icm(stacks, payouts) == pytest.approx(brute_force(stacks, payouts), rel=1e-12, abs=0)


@pytest.mark.parametrize("stacks", [[1e300, 1, 2], [5e-324, 1e-323, 1e300], [1e300] * 3])
def test_a_huge_stack_does_not_drown_the_others(stacks):
    assert pc.icm(stacks, [50, 30, 20]) == pytest.approx(brute_force(stacks, [50, 30, 20]))


def test_twenty_players_finish_where_their_duels_say():
    # One player finishes ahead of another in proportion to their two stacks alone. So with a prize
    # of 1 for each player who is outlasted, the expected prize is a sum over the others.
    stacks = [100 + 37 * seat**2 for seat in range(20)]
    expected = [sum(ours / (ours + theirs) for theirs in stacks) - 0.5 for ours in stacks]
    assert pc.icm(stacks, range(19, -1, -1)) == pytest.approx(expected, rel=1e-11)


def test_equal_stacks_get_the_very_same_prize():
    prizes = pc.icm([7, 3, 11, 7, 5, 7, 13, 7], [41, 23, 17, 11, 5])
    assert len({prizes[seat] for seat in (0, 3, 5, 7)}) == 1


def test_players_without_chips_share_the_last_places():
    assert pc.icm([0, 10, 0], [50, 30, 20]) == (25, 50, 25)
    assert repr(pc.icm([0, 10], [50])) == "(0.0, 50.0)"


def test_payouts_past_the_players_are_left_out_and_the_text_says_so():
    prizes = pc.icm([1, 1], [50, 30, 15, 5])
    assert prizes == (40, 40) and "2 further payouts are taken as already paid" in str(prizes)


@pytest.mark.parametrize(
    "given_as",
    [tuple, iter, np.array, np.float32, pd.Series, lambda it: [*map(Decimal, it)]],
)
def test_any_sequence_of_numbers_is_taken(given_as):
    assert pc.icm(given_as([3, 1]), given_as([70, 30])) == (60, 40)


@pytest.mark.parametrize("given_as", [dict, pd.Series])
def test_names_are_kept(given_as):
    prizes = pc.icm(given_as({"Ann": 3, "<b>": 1}), [70, 30])
    plain = {"prizes": [60, 40], "names": ["Ann", "<b>"], "stacks": [3, 1], "payouts": [70, 30]}
    for clone in (prizes, copy.deepcopy(prizes), pickle.loads(pickle.dumps(prizes))):
        assert clone.to_dict() == plain
    assert "&lt;b&gt;" in prizes._repr_html_()


def test_the_result_serves_as_a_plain_tuple():
    prizes = pc.icm([3, 1], [70, 30])
    assert {prizes} == {(60, 40)} and np.array(prizes).tolist() == list(pd.Series(prizes))
    holder = dataclasses.make_dataclass("Holder", ["prizes"])
    assert dataclasses.asdict(holder(prizes)) == {"prizes": (60, 40)}
    with pytest.raises(AttributeError):
        prizes.stacks = (1, 1)


@pytest.mark.parametrize(
    ("stacks", "payouts", "shown"),
    [
        ([3000, 1000], [7000, 3000], "3,000 75.00% 6,000.00 60.00%"),
        ([7.5, 2.5], [0.7, 0.3], "7.5 75.00% 0.6000 60.00%"),
        ([3, 1], [0], "3 75.00% 0.00 0.00%"),
        ([1e300, 1e-300], [1e300], "1e+300 100.00% 1e+300 100.00%"),
    ],
)
def test_the_text_has_the_digits_that_the_amounts_need(stacks, payouts, shown):
    assert str(pc.icm(stacks, payouts)).splitlines()[1].split()[2:] == shown.split()


@pytest.mark.parametrize(
    ("stacks", "payouts", "error", "words"),
    [
        ([1] * 21, [1], pc.LimitError, "limited to 20 players, not 21"),
        (range(10**18), [1], pc.LimitError, "limited"),
        ([1e301], [1], pc.LimitError, "a stack is limited"),
        ([], [1], pc.PokerCrushError, "at least one stack"),
        ([1], [], pc.PokerCrushError, "at least one payout"),
        ([0, 0], [1], pc.PokerCrushError, "every stack is 0"),
        ([1, -1], [1], pc.PokerCrushError, "stack 2 must be"),
        ([1, float("nan")], [1], pc.PokerCrushError, "stack 2 must be"),
        ([1], [1, 10**400], pc.PokerCrushError, "payout 2 must be"),
        (np.ma.array([1, 2], mask=[0, 1]), [1], pc.PokerCrushError, "masked"),
        (pd.Series([1, 2], ["Bo", "Bo"]), [1], pc.PokerCrushError, "two players are called"),
        ([1, True], [1], TypeError, "stack 2: expected a number, not bool"),
        ([1], ["50"], TypeError, "payout 1: expected a number, not str"),
        (np.ones((2, 1)), [1], TypeError, "stack 1: expected a number"),
        ("12", [1], TypeError, "stacks are a list"),
        ({1, 2}, [1], TypeError, "in seat order"),
        ([1, 2], {70, 30}, TypeError, "from first place down"),
        ([1, 2], {1: 70, 2: 30}, TypeError, "from first place down"),
        ([1, 2], 100, TypeError, "from first place down"),
    ],
)
def test_bad_input_is_refused_with_its_cause(stacks, payouts, error, words):
    with pytest.raises(error, match=words):
        pc.icm(stacks, payouts)
