"""Equilibria against outside figures, a plain best response, and theory."""

import json

import numpy as np
import pytest
from equilibrium.plain import Plain, count_nodes
from hypothesis import given, settings
from hypothesis import strategies as st

import pokercrush as pc

pytestmark = pytest.mark.once

WIDE = ["22+,A2s+,KTs+,QTs+,JTs,T9s:0.5,ATo+,KQo:0.3", "55-QQ,A5s+,K9s+,98s,87s,76s:0.7,AJo+"]
NARROW = ["AA,99:0.5,AKs,QJs,65s:0.3", "KK:0.4,TT,KQs,A5s,JhTh"]
SPOTS = {
    "river": pc.Spot("Ks 9h 4d 2c 7s", WIDE, pot=100, stack=450, bets=[0.33, 1], raises=[0.7]),
    "flush river": pc.Spot("Ks 9s 4s 2s 2h", WIDE, pot=7, stack=30, bets=[0.01, 0.5, "all-in"]),
    "board plays": pc.Spot("As Ks Qs Js Ts", WIDE, pot=10, stack=10),
    "turn": pc.Spot("Ks 9h 4d 2c", NARROW, pot=60, stack=130, bets=[0.5], raises=[1]),
    "one-suit turn": pc.Spot("Ks 9s 4s 2s", [NARROW[0], "KK,TT,KQ,A5s"], pot=60, stack=90),
    "paired turn": pc.Spot("9s 9h 4d 4c", [NARROW[0], "KK,TT,KQ"], pot=60, stack=90),
    "short deck": pc.Spot("Ks 9s 6d 7d", NARROW, pot=60, stack=90, rules="6+"),
    "flop": pc.Spot(
        "Ks 9s 6s", ["AA,QJs", "TT,KQs"], pot=60, stack=90, rules="6+",
        bets={"flop": ["all-in"], "turn": [], "river": [0.5]}, raises=[],
    ),
}  # fmt: skip


@pytest.mark.parametrize("number", range(8))
def test_recorded_spots_have_their_nodes_and_value(reference_data, number):
    recorded = json.loads((reference_data / "spots.json").read_text())[number]
    terms = {name: recorded[name] for name in ("board", "ranges", "pot", "stack", "bets", "raises")}
    spot = pc.Spot(**terms)
    solved = spot.solve(0.005 if len(spot.board) == 3 else 0.001)
    slack, (least, most) = 2 * solved.exploitability * spot.pot, recorded["first_ev"]
    assert (spot.nodes, solved.converged) == (recorded["nodes"], True)
    assert least - slack <= solved.ev[0] <= most + slack
    # On a river, one board's working rows weigh as much as the tables.
    assert spot.memory <= recorded["peer_bytes"] * (1.15 if len(spot.board) == 5 else 1)


sizes = st.lists(st.sampled_from([0.05, 0.25, 0.35, 0.5, 0.67, 1, 2.5, "all-in"]), max_size=3)


@settings(max_examples=60)
@given(st.integers(3, 5), st.integers(1, 100), st.integers(1, 25), sizes, sizes)
def test_nodes_are_those_of_the_plain_tree(size, pot, stack, bets, raises):
    board, stack = pc.Cards("Ks 9h 4d 2c 7s")[:size], stack if 0.05 not in bets else stack // 3 + 1
    spot = pc.Spot(board, NARROW, pot=pot, stack=stack, bets=bets, raises=raises)
    assert spot.nodes == count_nodes(spot, size)


def test_sizes_round_halves_up_are_lifted_and_capped_and_equal_totals_merge():
    bets, raises = [0.001, 0.35, 0.36, 9, "all-in"], [0.01, 1]
    spot = pc.Spot("Ks 9h 4d 2c 7s", NARROW, pot=90, stack=300, bets=bets, raises=raises)
    solved = spot.solve(max_iterations=1)

    def actions(*path):
        return [str(action) for action in solved.node(*path).actions]

    assert actions() == ["check", "bet 1", "bet 32", "bet 300"]
    assert actions("bet 32") == ["fold", "call", "raise 64", "raise 186"]
    assert actions("bet 32", "raise 186") == ["fold", "call", "raise 300"]
    assert actions("all-in") == ["fold", "call"]


@pytest.mark.parametrize("iterations", [3, 60])
@pytest.mark.parametrize("name", SPOTS)
def test_a_plain_best_response_confirms_every_figure(name, iterations):
    solved = SPOTS[name].solve(0, max_iterations=iterations)
    plain = Plain(solved)
    assert solved.exploitability == pytest.approx(plain.exploitability(), abs=2e-6)
    assert solved.ev == pytest.approx((plain.ev(0), plain.ev(1)), abs=1e-5 * solved.spot.pot)

    for path, (board, reach, values, put_in, chances) in plain.seen.items():
        node = plain.node(*path)
        seat, table = node.player, node.strategy
        names = [str(cards) for cards in plain.holdings[seat]]
        rows = [nth for nth, cards in enumerate(plain.holdings[seat]) if not {*cards} & {*board}]
        assert ([*table["cards"]], tuple(node.board)) == ([names[nth] for nth in rows], board)
        assert table["weight"] == pytest.approx(reach[seat][rows])
        met = plain.against(plain.open(board), seat, reach)
        deals = reach[seat] * met
        if deals.sum() > 0:
            assert node.frequencies == pytest.approx([deals @ it / deals.sum() for it in chances])
        clear = met[rows] > 0.01 * reach[1 - seat].sum()
        rows = np.array(rows)[clear]
        won = plain.against(plain.won(board, seat), seat, reach)
        assert table["equity"][clear] == pytest.approx(won[rows] / met[rows], abs=1e-9)
        expected = values[rows] / met[rows] + put_in
        assert table["ev"][clear] == pytest.approx(expected, abs=1e-3 * node.pot)


@pytest.mark.parametrize("bet", [50, 100, 200])
def test_a_polar_range_bluffs_and_a_bluff_catcher_calls_as_theory_says(bet):
    spot = pc.Spot("2s 2h 7d 8c 3s", ["AA,54o", "KK"], pot=100, stack=bet, bets="all-in")
    solved = spot.solve(1e-5)
    bets, risk = solved.node("all-in").range(0), bet / (100 + bet)
    assert bets.weight("AsAh") == pytest.approx(1, abs=1e-3)
    assert (bets & pc.Range("54o")).combos / 6 == pytest.approx(risk, abs=0.005)
    assert solved.node("all-in").frequencies == pytest.approx((risk, 1 - risk), abs=0.005)
    assert solved.ev[0] == pytest.approx(100 * (1 + risk) / 3, abs=0.01)


def test_over_two_streets_a_polar_range_bluffs_more():
    # No river changes the order of the royal flush, the full house and the air.
    ranges = ["AsKs:0.2,3d2c", "QdQc"]
    solved = pc.Spot("Qs Js Ts Td", ranges, pot=100, stack=400, bets=[1], raises=[]).solve(1e-5)
    # It would be 1.5² − 1 bluffs for each value bet, but two rivers in 44 give the hand away.
    bluffs = solved.node("bet 100").range(0).weight("3d2c")
    assert bluffs / 0.2 == pytest.approx(0.5 + 0.75 * 42 / 44, abs=0.005)


@pytest.mark.parametrize("board", ["Ks 9s 4d", "Ks 9h 4d 2c", "Ks 9h 4d 2c 7s"])
def test_with_no_bets_the_value_is_the_equity(board):
    solved = pc.Spot(board, WIDE, pot=1000, stack=1, bets=[]).solve()
    assert solved.ev[0] == pytest.approx(1000 * pc.equity(WIDE, board).equity[0], abs=0.002)
    assert solved.exploitability < 1e-6


@pytest.mark.parametrize("name", ["one-suit turn", "paired turn", "flop"])
def test_merging_suits_changes_no_value(name):
    spot = SPOTS[name]
    terms = {key: getattr(spot, key) for key in ("pot", "stack", "bets", "raises", "rules")}
    # A trace of weight tells all the suits apart.
    marked = spot.ranges[0] | pc.Range({"8h7c": 1e-9, "8c7d": 2e-9, "8d7s": 3e-9})
    apart = pc.Spot(spot.board, [marked, spot.ranges[1]], **terms)
    assert apart.memory > spot.memory or name == "paired turn"
    for iterations, slack in (2, 1e-4), (1000, 0.01):
        both = [it.solve(1e-5, max_iterations=iterations) for it in (spot, apart)]
        assert both[0].ev == pytest.approx(both[1].ev, abs=slack)


def test_weights_count_only_in_proportion():
    def solved(scale):
        first = {cards: weight * scale for cards, weight in pc.Range(NARROW[0]).items()}
        return pc.Spot("Ks 9h 4d 2c", [first, NARROW[1]], pot=60, stack=130).solve()

    assert solved(2.0**-100).ev == solved(1).ev


def test_solving_stops_at_the_target_or_says_that_it_did_not():
    loose, tight = SPOTS["river"].solve(0.02), SPOTS["river"].solve(0.0002)
    assert (loose.converged, tight.converged) == (True, True)
    assert tight.exploitability <= 0.0002 < loose.exploitability <= 0.02
    cut = SPOTS["river"].solve(0.0002, max_iterations=11)
    assert (cut.converged, cut.iterations) == (False, 11)
