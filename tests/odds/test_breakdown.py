"""`breakdown`, against the definitions of the kinds applied to one holding at a time."""

import json
import pickle
import random
from collections import Counter

import pandas as pd
import pytest
from pytest import approx

import pokercrush as pc
from poker import plain
from pokercrush._cli import main

RANKS = "23456789TJQKA"
STRONG = ["straight_flush", "four_of_a_kind", "full_house", "flush", "straight"]
WEAK = "set trips two_pair overpair top_pair second_pair weak_pair underpair ace_high nothing"
KINDS = [*STRONG, *WEAK.split(), "flush_draw", "backdoor_flush_draw", "open_ended", "gutshot"]


def made(hole, board, rules):
    best = plain.category(hole, board, rules)
    ours, theirs = ([RANKS.index(card[0]) for card in cards] for cards in (hole, board))
    is_the_boards = max(Counter(theirs).values()) == 4 or (
        len(board) == 5 and plain.rank_key(hole, board, rules) == plain.rank_key(board, (), rules)
    )
    is_pair, down = ours[0] == ours[1], sorted(set(theirs), reverse=True)
    tests = {
        best: best in STRONG and not is_the_boards,
        "set": is_pair and ours[0] in theirs,
        "trips": any(theirs.count(rank) >= 2 for rank in ours),
    }
    later = {
        "two_pair": all(rank in theirs for rank in ours),
        "overpair": is_pair and ours[0] > down[0],
        "top_pair": down[0] in ours,
        "second_pair": any(rank in ours for rank in down[1:2]),
        "weak_pair": any(rank in ours for rank in down[2:]),
        "underpair": is_pair,
        "ace_high": 12 in ours,
        "nothing": True,
    }
    return next(kind for kind, fits in [*tests.items(), *later.items()] if fits)


def draws(hole, board, rules):
    if len(board) == 5:
        return
    order, cards = list(plain.categories(rules)), hole + board
    now = order.index(plain.category(hole, board, rules))
    suited = {sum(card[1] == own[1] for card in cards) for own in hole}
    if now < order.index("flush") and 4 in suited:
        yield "flush_draw"
    if now < order.index("flush") and 3 in suited and len(board) == 3:
        yield "backdoor_flush_draw"
    ranks = "".join(rank for rank in RANKS if rank + "s" in plain.deck(rules))
    line = ranks if rules == "french_32" else "A" + ranks

    def top(cards, rank):
        held = {card[0] for card in cards} | {rank}
        return max((n for n in range(len(line) - 4) if set(line[n : n + 5]) <= held), default=-1)

    helping = sum(top(cards, rank) > top(board, rank) for rank in ranks)
    if now < order.index("straight") and helping:
        yield "gutshot" if helping == 1 else "open_ended"


def check(board, rules, rng):
    board = tuple(board)
    live = [card for card in plain.deck(rules) if card not in board]
    dead = rng.sample(live, rng.randrange(3))
    sample = rng.sample(list(pc.Range("random")), 330)
    weights = {str(cards): rng.choice([1, 0.5, 0.1]) for cards in sample}
    parts = {kind: {} for kind in KINDS}
    for text, weight in weights.items():
        hole = tuple(text.split())
        if all(card in live and card not in dead for card in hole):
            for kind in (made(hole, board, rules), *draws(hole, board, rules)):
                parts[kind][text] = weight
    result = pc.breakdown(weights, board, dead=dead, rules=rules)
    assert {kind: result.range(kind) for kind in result["kind"]} == {
        kind: pc.Range(part) for kind, part in parts.items()
    }
    combos = [sum(parts[kind].values()) for kind in result["kind"]]
    assert list(result["combos"]) == approx(combos)
    assert list(result["share"]) == approx([part / sum(combos[:15]) for part in combos])


@pytest.mark.parametrize("rules", ["standard", "short_deck", "french_32"])
def test_random_boards(rules):
    rng = random.Random(1)
    for size in (3, 4, 5) * 5:
        check(rng.sample(list(plain.deck(rules)), size), rules, rng)


@pytest.mark.parametrize(
    "board",
    [
        "9s8s7s",
        "9s8d7c6h",
        "9s8s7s6s",
        "9s8d7c6h5s",
        "9s8s7s6s5s",
        "AsJs8s5s3s",
        "7s7d7c",
        "7s7d7c7h",
        "7s7d7c7hKd",
        "KsKdKc7s7d",
        "7s7dKcKh",
        "5s4d3c2h",
        "AsKdQcJh",
    ],
)
def test_boards_that_make_much_by_themselves(board):
    check(map(str, pc.Cards(board)), "standard", random.Random(2))


def test_a_flop_that_can_be_counted_by_hand():
    result = pc.breakdown("22+,A2s+,KQo", "Ks 7d 2s")
    assert list(result) == ["kind", "combos", "share"] and list(result["kind"]) == KINDS
    combos = pd.DataFrame(result).set_index("kind")["combos"]
    assert list(combos[["set", "overpair", "top_pair", "flush_draw"]]) == [9, 6, 12, 10]
    assert result.range("Set", "overpair") == pc.Range("AA,KK,77,22").without("Ks 7d 2s")
    assert not result.range() and not result.range("flush")


def test_the_rows_follow_the_rules():
    assert list(pc.breakdown("AA", "Ks7d6s", rules="6+")["kind"][2:4]) == ["flush", "full_house"]


def test_combos_are_the_sum_of_the_weights():
    assert [pc.Range(text).combos for text in ("", "AA,AKs:0.5", "random:0.5")] == [0, 8, 663]


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("AA", "Ks7d"), {}, "3, 4 or 5 cards, not 2"),
        (("AA", "Ks7d2s"), {"dead": "Ks"}, "Ks"),
        (("KsKd", "Ks7d2s"), {}, "no holding of the range is left"),
        (("", "Ks7d2s"), {}, "no holding of the range is left"),
        (("AA", "Ks7d2s"), {"rules": "6+"}, "2s is not in the deck"),
        (("15%", "Ks7d6s"), {"rules": "6+"}, "ranks the 52 cards"),
        (("AA**", "Ks7d2s"), {"rules": "omaha"}, "not available under the omaha rules"),
        (("AA", "Ks7d2s"), {"rules": "razz"}, "the lowest hand wins"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(arguments, options, cause):
    with pytest.raises(pc.PokerCrushError, match=cause):
        pc.breakdown(*arguments, **options)


def test_an_unknown_kind_is_refused_with_the_known_ones():
    result = pc.breakdown("AA", "Ks7d2s")
    with pytest.raises(pc.ParseError, match=r"'pair'.*top_pair"):
        result.range("pair")
    with pytest.raises(TypeError):
        result.range(3)


def test_a_stored_breakdown_still_filters():
    result = pc.breakdown("AA,AKs:0.5", "Ks7d2s", dead="Ah")
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result and copy.range("top_pair") == pc.Range("AdKd:0.5,AcKc:0.5")


def test_the_command(capsys):
    assert main(["breakdown", "AA,KQs", "Ks", "7d", "2s", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == pc.breakdown("AA,KQs", "Ks7d2s").to_dict()
    assert main(["breakdown", "AA,KQs", "Ks7d2s", "--dead", "Ah", "--lang", "fr"]) == 0
    assert "top paire" in capsys.readouterr().out
