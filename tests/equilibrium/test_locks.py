"""A fixed strategy stays as it is, and the other player exploits it."""

import pickle

import pytest
from equilibrium.plain import Plain

import pokercrush as pc

POLAR = pc.Spot("2s 2h 7d 8c 3s", ["AA,54o", "KK"], pot=100, stack=100, bets="all-in")
TURN = pc.Spot("Ks 9s 4s 2s", ["AA,99:0.5,AK,QJs", "KK,TT,KQ,A5s"], pot=60, stack=90, bets=[0.5])


@pytest.mark.parametrize(("calls", "bluffs", "ev"), [(0.2, 1, 80), (0.9, 0, 190 / 3)])
def test_who_folds_too_much_is_always_bluffed_and_who_calls_too_much_never(calls, bluffs, ev):
    solved = POLAR.solve(1e-5, lock={("bet 100",): {"call": {"KK": calls}}})
    assert solved.node("bet 100").frequencies == pytest.approx((1 - calls, calls))
    assert solved.node("bet 100").range(0).weight("5h4d") == pytest.approx(bluffs, abs=1e-3)
    assert solved.ev[0] == pytest.approx(ev, abs=0.01)


def test_against_one_who_never_bluffs_the_bluff_catcher_folds():
    solved = POLAR.solve(1e-5, lock={(): {"all-in": "AA", "check": "54o"}})
    assert solved.node("bet 100").frequencies == pytest.approx((1, 0), abs=1e-3)
    assert solved.ev[0] == pytest.approx(100 / 3, abs=0.01)


@pytest.mark.parametrize(
    "lock",
    [
        {("bet 30",): {"raise 90": "KK:0.5,KhQd"}},
        {("check", "check", "7h"): {"bet 30": "AA,QJs:0.25", "check": "99,AK,QJs:0.75"}},
        {(): {"bet 30": "AA"}, ("check", "check", "Td", "check"): {"check": "random"}},
    ],
)
def test_a_plain_best_response_confirms_a_locked_equilibrium(lock):
    solved = TURN.solve(0.001, lock=lock)
    assert solved.exploitability == pytest.approx(Plain(solved).exploitability(lock), abs=2e-6)
    for path, strategy in lock.items():
        table = solved.node(*path).strategy
        for action, text in strategy.items():
            expected = [pc.Range(text).weight(cards) for cards in table["cards"]]
            assert table[action] == pytest.approx(expected, abs=1e-6)
    assert pickle.loads(pickle.dumps(solved)) == solved == eval(repr(solved), vars(pc))


def test_a_lock_on_one_river_leaves_its_twins_free():
    solved = TURN.solve(lock={("check", "check", "7h"): {"bet 30": "random"}})
    assert solved.node("check", "check", "7h").frequencies == pytest.approx((0, 1))
    assert solved.node("check", "check", "7d").frequencies[0] > 0.1


def test_a_node_s_own_ranges_serve_as_a_lock():
    free = TURN.solve(0.0005)
    node = free.node("check")
    table = node.strategy
    strategy = {it: dict(zip(table["cards"], table[str(it)], strict=True)) for it in node.actions}
    locked = TURN.solve(0.0005, lock={node.path: strategy})
    assert locked.ev == pytest.approx(free.ev, abs=0.002 * TURN.pot)


@pytest.mark.parametrize(
    ("lock", "message"),
    [
        ({("bet 31",): {"call": "KK"}}, "the actions are 'check', 'bet 30'"),
        ({(): {"bet 31": "AA"}}, "the actions are 'check', 'bet 30'"),
        ({("check", "check"): {"check": "AA"}}, "a card comes next"),
        ({(): {}}, "names no action"),
        ({(): {"check": "AA", "bet 30": "random"}}, r"A. A. add up to 2\.00"),
        ({(): {"check": "AA", "bet 30": "AK"}}, "add up to only 0.00"),
        ({(): {"check": "AA", "call": "AK"}}, "named twice"),
        ({("check",): {"check": "KK"}, "check": {"check": "TT"}}, "locked twice"),
        ({(): {"check": "AAA"}}, "the lock at"),
    ],
)
def test_a_bad_lock_is_refused_with_its_cause(lock, message):
    with pytest.raises(pc.PokerCrushError, match=message):
        TURN.solve(lock=lock)
