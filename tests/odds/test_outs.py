import json
import random
from math import comb

import pytest
from pytest import approx

import pokercrush as pc
from poker import plain
from pokercrush import Category


def by_name(outs):
    return {kind.name.lower(): set(map(str, cards)) for kind, cards in outs.by_category.items()}


@pytest.mark.parametrize(
    ("hand", "board", "counts"),
    [
        ("AsKs", "Qs 7s 2d", {"pair": 6, "flush": 9}),
        ("9h8d", "7c 6s Kd", {"pair": 6, "straight": 8}),
        ("9h9d", "Ac 6s 2d", {"three_of_a_kind": 2}),
        ("Ah7d", "Ac 6s 2d", {"two_pair": 3, "three_of_a_kind": 2}),
        ("9h9d", "9c 6s 2d", {"full_house": 6, "four_of_a_kind": 1}),
        # A fifth spade, or a straight on the board, is everybody's.
        ("2h2d", "Ks Js 8s 5s", {"three_of_a_kind": 1}),
        ("2h2d", "9s 8c 7d 6h", {"three_of_a_kind": 2}),
        ("AhKd", "7s 7c 7d", {"full_house": 6}),
        ("AsKs", "Qs Js Ts", {}),
    ],
)
def test_the_cards_that_raise_a_hand(hand, board, counts):
    assert {name: len(cards) for name, cards in by_name(pc.outs(hand, board)).items()} == counts


def test_the_chances_leave_out_seen_and_dead_cards():
    outs = pc.outs("AsKs", "Qs 7s 2d", dead="3s 4h")
    assert (len(outs), outs.ahead) == (14, None)
    assert (outs.next_card, outs.by_river) == approx((14 / 45, 1 - comb(31, 2) / comb(45, 2)))
    on_the_turn = pc.outs("AsKs", "Qs 7s 2d 3h")
    assert on_the_turn.next_card == on_the_turn.by_river == approx(15 / 46)
    assert json.loads(json.dumps(outs.to_dict()))["by_category"]["pair"] == str(
        outs.by_category[Category.PAIR]
    )


@pytest.mark.parametrize("rules", plain.BOARD_RULES)
def test_against_known_hands_outs_are_the_cards_that_win_or_share(rules):
    rng, size, behind = random.Random(rules), plain.hole_size(rules), 0
    for number in range(12):
        deck = rng.sample(plain.deck(rules), len(plain.deck(rules)))
        hand, *others = ([deck.pop() for _ in range(size)] for _ in range(2 + number % 3))
        board = [deck.pop() for _ in range(3 + number % 2)]

        def wins(board, hand=hand, others=others):
            keys, lows = (
                [key(hole, board, rules) for hole in (hand, *others)]
                for key in (plain.rank_key, plain.low_key)
            )
            return plain.shares(keys, lows)[0] > 0

        expected = {}
        for card in [] if wins(board) else filter(lambda card: wins([*board, card]), deck):
            expected.setdefault(plain.category(hand, [*board, card], rules), set()).add(card)
        outs = pc.outs(hand, board, against=others, rules=rules)
        assert (outs.ahead, by_name(outs)) == (wins(board), expected)
        assert outs.next_card == approx(len(outs.cards) / len(deck))
        behind += bool(expected)
    assert behind >= 3


def test_one_opponent_needs_no_list():
    expected = pc.outs("AsKs", "Qs 7s 2d", against=["QhQd"])
    for against in ("QhQd", pc.Cards("QhQd"), ["Qh", "Qd"]):
        assert pc.outs("AsKs", "Qs 7s 2d", against=against) == expected
    assert set(expected.cards) == set(pc.Cards("Js Ts 9s 8s 6s 5s 4s 3s"))


@pytest.mark.parametrize(
    ("hand", "board", "options", "cause"),
    [
        ("AsKs", "Qs 7s 2d 3c 4c", {}, "a flop or a turn"),
        ("AsKs", "", {}, "a flop or a turn"),
        ("AsKs", "As 7s 2d", {}, "As"),
        ("AsKs", "Qs 7s 2d", {"against": "KsKd"}, "Ks"),
        ("AsKsQhJh", "Qs 7s 2d", {"rules": "omaha"}, "against"),
    ],
)
def test_bad_questions(hand, board, options, cause):
    with pytest.raises(pc.PokerCrushError, match=cause):
        pc.outs(hand, board, **options)


@pytest.mark.parametrize(
    "against", [pc.Range("QQ"), [pc.Range("7c7d,QhQd")], pc.Range("AA") - "AA"]
)
def test_a_range_is_not_seated_as_many_opponents(against):
    with pytest.raises(pc.PokerCrushError, match=r"not the range .*use equity"):
        pc.outs("AsKs", "Qs7s2d", against=against)


def test_a_range_of_one_holding_is_that_hand():
    assert pc.outs("AsKs", "Qs7s2d", against=pc.Range("QhQd")).against == (pc.Cards("QhQd"),)


@pytest.mark.parametrize("against", [{"QhQd": 0.5}, {"North": "QhQd"}])
def test_a_mapping_of_opponents_is_refused(against):
    with pytest.raises(TypeError, match="against is one known hand"):
        pc.outs("AsKs", "Qs7s2d", against=against)


def test_an_opponents_hand_must_be_on_the_same_board():
    with pytest.raises(pc.PokerCrushError, match="comes with the board 'Qs 7s 2d 9c'"):
        pc.outs("AsKs", "Qs7s2d", against=pc.Hand("QhQd", "Qs7s2d9c"))
    on_the_turn = pc.outs("AsKs", "Qs7s2d9c", against=pc.Hand("QhQd", "Qs7s2d"))
    assert on_the_turn == pc.outs("AsKs", "Qs7s2d9c", against="QhQd")


def test_a_set_of_opponents_has_one_order():
    outs = pc.outs("AsKs", "Qs7s2d", against={"7c7d", "QhQd", "2c2h"})
    assert list(map(str, outs.against)) == ["Qh Qd", "7c 7d", "2c 2h"]
