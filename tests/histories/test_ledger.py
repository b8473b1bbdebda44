"""Luck, the rows and the rates."""

import json
import math
import pickle
import re
import statistics
from fractions import Fraction
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from histories.clerk import Clerk
from histories.rooms import one, random_hand, read, scripted
from table.playing import called_down, played

import pokercrush as pc

NAMES = "Hero", "Left", "Right"


def by_brute_force(table, board, put_in, rake=0):
    """Each seat's mean gain over every board, with each level of the stakes as a pot."""
    seen = {*board, *(card for seat in table.live for card in table.hands[seat])}
    rest = [
        card for card in pc.Deck(36 if table.variant == "short_deck" else 52) if card not in seen
    ]
    won, runs = [Fraction(0)] * len(put_in), list(combinations(rest, 5 - len(board)))
    levels = sorted({put_in[seat] for seat in table.live})
    for run in runs:
        for low, high in zip([0, *levels], levels, strict=False):
            pot = sum(min(it, high) - min(it, low) for it in put_in)
            seats = [seat for seat in table.live if put_in[seat] >= high]
            hands = {
                it: pc.Hand(table.hands[it], [*board, *run], rules=table.rules) for it in seats
            }
            halves = [{it: hand.strength for it, hand in hands.items()}]
            if lows := {it: hand.low.strength for it, hand in hands.items() if hand.low}:
                halves.append(lows)
            for half in halves:
                best = [it for it, strength in half.items() if strength == max(half.values())]
                for seat in best:
                    won[seat] += Fraction(pot, len(halves) * len(best) * len(runs))
    kept = 1 - Fraction(rake, sum(put_in))
    return [float(got * kept - put) / 100 for got, put in zip(won, put_in, strict=True)]


@pytest.mark.parametrize("variant", ["holdem", "short_deck", "omaha", "omaha_hi_lo"])
@pytest.mark.parametrize(("checks", "laid"), [(0, 3), (4, 4)])
def test_luck_agrees_with_brute_force_with_side_pots_and_rake(variant, checks, laid):
    for seed in range(2):
        clerk = Clerk("stars", variant, "no", [*"ABCD"], [500, 120, 900, 300], seed)
        steps = iter([*["call"] * (4 + checks), "all-in", "call", "call", "fold"])
        history = one(clerk.play(lambda _, steps=steps: next(steps), rake=7))
        expected = by_brute_force(clerk.table, clerk.table.board[:laid], [500, 120, 500, 10], 7)
        assert [*map(float, history.all_in_net)] == pytest.approx(expected, abs=1e-7)


def test_aces_against_kings_before_the_flop():
    deck = "As Ah Ks Kh Kd 2c 3c 7d 8d"
    history = played(pc.Table(players=2, stacks=100, deck=deck), "all-in", "call").history()
    share = pc.equity(["AsAh", "KsKh"]).equity[0]
    assert history.net == (-100, 100) and 0.82 < share < 0.83
    assert float(history.all_in_net[0]) == pytest.approx(200 * share - 100)


def test_all_in_on_sixth_street():
    table = pc.Table("stud", 2, limit="no", seed=3)
    while table.street < pc.Street.SIXTH:
        table.call()
    held = table.hands
    rest, gains = list(pc.Deck(without=held[0] + held[1])), []
    for cards in (it for pair in combinations(rest, 2) for it in (pair, pair[::-1])):
        first, second = (pc.evaluate([*own, card]) for own, card in zip(held, cards, strict=True))
        gains.append(200 * ((first > second) - (first < second)))
    history = played(table, "all-in", "call").history()
    assert float(history.all_in_net[0]) == pytest.approx(statistics.mean(gains))


def test_a_full_table_all_in():
    table = pc.Table(players=23, stacks=range(2, 25), seed=1)
    while not table.is_over:
        table.all_in() if table.options.max_raise else table.call()
    expected = table.history().all_in_net
    assert abs(sum(expected)) < 1e-6 and expected != table.history().net


def test_without_cards_to_come_or_known_hands_it_is_the_net():
    river = one(scripted([*["call"] * 9, "all-in"]))
    text = scripted(["all-in"])
    # The hand of a loser other than the hero is never shown.
    loser = next(it for it, net in zip(NAMES[1:], one(text).net[1:], strict=True) if net < 0)
    hidden = one(re.sub(rf".*{loser}:? show.*\n", "", text))
    for history in river, hidden, called_down(pc.Table("draw", 2, stacks=2, seed=1)).history():
        assert history.all_in_net == history.net
    assert one(text).all_in_net != one(text).net


# Hero has the small blind, Left the big one, and Right acts first.
WORKED = [
    ["fold", "fold"],  # a walk
    ["raise 30", "raise 90", "fold", "fold"],
    ["raise 30", "call", "fold", "bet 10", "fold"],
    ["call", "call", "check"],  # checked down
]


def worked():
    return [one(scripted(actions, seed=seed)) for seed, actions in enumerate(WORKED)]


def test_the_rows_of_hands_worked_out():
    rows = pc.ledger(worked())
    assert " ".join(rows) == (
        "id time player hero position currency big_blind cards net all_in_net "
        "decided vpip pfr three_bet showdown"
    )
    flags = {
        "hero": "100 100 100 100",
        "decided": "101 111 111 111",
        "vpip": "000 101 101 101",
        "pfr": "000 101 001 000",
        "three_bet": "000 100 000 000",
        "showdown": "000 000 000 111",
    }
    for name, marks in flags.items():
        assert rows[name].tolist() == [mark == "1" for mark in marks.replace(" ", "")], name
    assert rows["net"][:9].tolist() == [-0.05, 0.05, 0, 0.4, -0.1, -0.3, 0.4, -0.1, -0.3]
    assert rows["position"].tolist() == [0, 1, 2] * 4
    frame = pd.DataFrame(rows)
    assert frame.time[3] == pd.Timestamp("2024-02-28 00:01") and set(frame.currency) == {"USD"}
    assert frame.cards[0] == str(worked()[0].hands[0]) and frame.cards[1] == ""


def test_the_rates_of_hands_worked_out():
    hands = worked()
    summary = pd.DataFrame(pc.ledger(hands).summary()).set_index("player")
    assert summary[["hands", "vpip", "pfr", "showdown"]].to_dict("index") == {
        "Hero": {"hands": 4, "vpip": 3 / 4, "pfr": 1 / 4, "showdown": 1 / 4},
        "Left": {"hands": 4, "vpip": 0, "pfr": 0, "showdown": 1 / 4},
        "Right": {"hands": 4, "vpip": 3 / 4, "pfr": 2 / 4, "showdown": 1 / 4},
    }
    assert summary.three_bet[:2].tolist() == [1 / 2, 0] and math.isnan(summary.three_bet["Right"])
    blinds = [float(it.net[0] / it.big_blind) for it in hands]
    assert summary.net["Hero"] == float(sum(it.net[0] for it in hands))
    assert summary.bb_per_100["Hero"] == pytest.approx(100 * statistics.mean(blinds))
    assert summary.bb_per_100_error["Hero"] == pytest.approx(100 * statistics.stdev(blinds) / 2)


def test_forced_bets_are_no_choice():
    table = pc.Table("stud", 3, seed=1)
    bringer = table.turn
    rows = pc.ledger(played(table, "call", "raise 2", "fold", "fold").history())
    assert (
        rows["vpip"].tolist()
        == rows["pfr"].tolist()
        == [it == (bringer + 1) % 3 for it in range(3)]
    )
    all_in_blind = played(pc.Table(players=3, stacks=[9, 2, 9], seed=1), "fold", "fold").history()
    assert pc.ledger(all_in_blind)["decided"].tolist() == [True, False, True]


def test_currencies_are_not_added_up():
    hands = read(random_hand(1)[0] + random_hand(2, "winamax")[0])
    summary = pc.ledger(
        [*hands, called_down(pc.Table(players=["Hero", "b"], seed=1)).history()]
    ).summary()
    assert list(summary["currency"][summary["player"] == "Hero"]) == ["USD", "EUR", None]


def test_a_hand_that_is_found_twice_counts_once():
    text = scripted(["fold", "fold"])
    dealt = next(line for line in text.splitlines() if line.startswith("Dealt"))
    unnamed = called_down(pc.Table(players=3, seed=1)).history()
    for other, hands in [
        (text, 1),
        (text.replace(dealt, "Dealt to Left [2c 2d]"), 1),
        (text.replace(dealt, "Dealt to Hero [2c 2d]"), 2),
        (text.replace("00:01:00", "00:01:01"), 2),
        (text.replace("Right ($2", "Right ($3"), 2),
        (scripted(["raise 30"]), 2),
    ]:
        assert len(pc.ledger(read(text + other))["id"]) == 3 * hands, other
    assert len(pc.ledger([unnamed, unnamed])["id"]) == 6


def test_many_hands_that_differ_only_in_their_cards():
    text, deck = scripted(["fold", "fold"]), list(pc.Deck(shuffled=False))
    dealt = next(line for line in text.splitlines() if line.startswith("Dealt"))
    texts = [text.replace(dealt, f"Dealt to Hero [{deck[0]} {card}]") for card in deck[1:41]]
    assert len(pc.ledger(read("".join(texts * 2)))["id"]) == 3 * 40


def test_files_histories_and_any_threads_give_the_same_rows(tmp_path):
    (path := tmp_path / "hands.txt").write_text("".join(random_hand(it)[0] for it in range(150)))
    hands, rows = list(pc.read_histories(path)), pc.ledger(path, threads=1)
    for same in path, iter(hands), [*hands[:9], tmp_path]:
        assert pc.ledger(same, threads=3) == rows
    for name in "net", "all_in_net":
        each = [float(gain) for it in hands for gain in getattr(it, name)]
        assert np.allclose(rows[name], each, rtol=0, atol=1e-7)


@pytest.mark.parametrize("count", [0, 1, 4])
def test_any_ledger_prints_draws_and_is_stored(count):
    rows = pc.ledger(worked()[:count])
    for result in rows, rows.summary():
        assert str(result) and result._repr_html_()
        assert pickle.loads(pickle.dumps(result)) == result
        assert json.loads(json.dumps(result.to_dict(), allow_nan=False)).keys() == result.keys()
    assert len(pd.DataFrame(rows)) == 3 * count


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"source": 3}, TypeError),
        ({"source": [None]}, TypeError),
        ({"source": "no such folder"}, FileNotFoundError),
        ({"errors": "ignore"}, pc.PokerCrushError),
        ({"errors": None}, TypeError),
        ({"threads": 0}, pc.PokerCrushError),
        ({"progress": "yes"}, TypeError),
    ],
)
def test_bad_arguments(arguments, error):
    with pytest.raises(error):
        pc.ledger(**{"source": [], **arguments})
