"""No part of an argument is dropped: it is read, or refused by name."""

import subprocess
import sys
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import pokercrush as pc

BOARD = "Qs 7s 2d"
HOLES = [["As", "Ah"], ["Kd", "Kc"], ["3c", "4c"]]
INDEXES = [[pc.Card(card).index for card in hole] for hole in HOLES]
STRENGTHS = [pc.evaluate(hole, BOARD) for hole in HOLES]


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame(HOLES, columns=["9h9d", "8h8d"]),
        pd.DataFrame({"hole": map("".join, HOLES)}),
        pd.DataFrame(HOLES, dtype="category"),
        pd.DataFrame(INDEXES, dtype="Int64"),
        pd.DataFrame(INDEXES).astype({0: "uint64", 1: "int8"}),
        pd.Series(map("".join, HOLES), index=[7, 8, 9]),
    ],
)
def test_a_table_has_a_hand_in_each_row(frame):
    assert pc.evaluate_many(frame, BOARD).tolist() == STRENGTHS


def test_a_table_has_a_board_in_each_row():
    boards = [BOARD.split(), ["Ks", "Kh", "2d"], ["5c", "6c", "7c"]]
    expected = [pc.evaluate(hole, board) for hole, board in zip(HOLES, boards, strict=True)]
    for hands in HOLES, np.array(INDEXES), pd.DataFrame(HOLES):
        assert pc.evaluate_many(hands, pd.DataFrame(boards)).tolist() == expected


def test_a_missing_entry_is_refused():
    with pytest.raises(pc.PokerCrushError, match="missing"):
        pc.evaluate_many(pd.DataFrame([[1, 2], [3, None]], dtype="Int64"), BOARD)
    with pytest.raises(TypeError, match="row 1"):
        pc.evaluate_many(pd.DataFrame([["As", "Ah"], ["Kd", None]]), BOARD)
    with pytest.raises(pc.PokerCrushError, match="masked"):
        pc.Cards(np.ma.array([1, 2], mask=[False, True]))


def test_a_series_brings_its_names():
    by_name = pd.Series({"North": "KdKc", "South": "AsAh"})
    assert pc.showdown(by_name, BOARD).winner_names == ("South",)
    assert pc.equity(by_name, BOARD).names == ("North", "South")
    by_row = pd.Series(["KdKc", "AsAh"], index=[5, 3])
    assert pc.showdown(by_row, BOARD).winner_names == ("Player 2",)


def test_a_mapping_is_cards_only_where_its_values_say_nothing_more():
    for chosen in {"Qs": True}, dict.fromkeys(["Qs"]), Counter(["Qs"]):
        assert pc.Cards(chosen) == pc.Cards("Qs")
    for more in {"Qs": False}, {"Qs": 0.5}, {"Qs": "Kd"}, Counter(["Qs", "Qs"]):
        with pytest.raises(TypeError, match=f"keys or the values.*not {type(more).__name__}"):
            pc.equity(["AsKs", "JdJc"], dead=more)


LABELLED = pd.DataFrame([["2c3c", "4c5c"]], columns=["AsAh", "KdKc"])


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: pc.Cards(LABELLED), "DataFrame"),
        (lambda: pc.showdown(LABELLED, BOARD), "DataFrame"),
        (lambda: pc.Holdem(LABELLED), "DataFrame"),
        (lambda: pc.evaluate_many({"AsAh": "KdKc"}, BOARD), "dict"),
        (lambda: pc.evaluate_many(pc.Hand("AsAh", BOARD), "3c 4c 5c 6c"), "Hand"),
        (lambda: pc.showdown(pc.Range("AsAh, KdKc"), BOARD), "Range"),
        (lambda: pc.equity(pc.Range("AsAh, KdKc")), "Range"),
        (lambda: pc.Hand(pc.Range("AsAh, KdKc"), BOARD), "Range"),
        (lambda: pc.category_of(pc.Category.FLUSH), "Category"),
        (lambda: pc.Card.from_index(pc.Rank.ACE), "Rank"),
        (lambda: pc.Deck().deal(pc.Rank.FIVE), "Rank"),
        (lambda: pc.Holdem(pc.Rank.SIX), "Rank"),
        (lambda: pc.Card.from_index(np.ma.array(3, mask=True)), "MaskedArray"),
    ],
)
def test_what_would_be_read_in_part_is_refused_by_name(call, name):
    with pytest.raises(TypeError, match=rf"not {name}\b"):
        call()


def test_a_member_is_still_a_place_or_a_seed():
    assert pc.Cards("As Ac Ad Ah")[pc.Suit.HEARTS] == pc.Card("Ah")
    assert pc.Deck(seed=pc.Rank.ACE).seed == 12


def test_a_sequence_that_is_longer_than_it_says_is_refused():
    class Longer(list):
        def __len__(self):
            return 2

    with pytest.raises(pc.PokerCrushError, match="more hands than its length"):
        pc.evaluate_many(Longer(HOLES), BOARD)


def test_a_combination_or_a_hand_in_a_list_brings_its_rules():
    low = "9s 8d 7c 6h As"
    for held in pc.Straight(low, rules="short_deck"), [pc.Hand(low, rules="short_deck")]:
        assert pc.Hand(held).category is pc.Category.STRAIGHT
        assert pc.Hand(held, rules="standard").category is pc.Category.HIGH_CARD
        with pytest.raises(pc.PokerCrushError, match="short_deck rules cannot be used"):
            pc.evaluate_many([low, held])


def test_hands_and_boards_broadcast_from_one_buffer():
    """In a process of its own, because the fault was an abort."""
    program = """
import numpy as np, pokercrush as pc
for kind in "u1", "i8":
    for rows, hole, board in (3, 2, 5), (1, 1, 1), (0, 2, 5):
        one = np.array(48, kind)
        try:
            print(pc.evaluate_many(*(np.broadcast_to(one, (rows, n)) for n in (hole, board))))
        except pc.PokerCrushError as error:
            print(type(error).__name__, "As" in str(error))
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert (
        done.stdout.splitlines() == ["DuplicateCardError True", "PokerCrushError False", "[]"] * 2
    )


def test_an_enum_takes_its_names_in_any_case():
    assert pc.Rules("OMAHA") is pc.Rules("Omaha") is pc.Rules.OMAHA
    for member in pc.Category:
        assert pc.Category(member.name) is pc.Category(str(member)) is member
    for enum, wrong in (pc.Rules, "stud"), (pc.Category, "trips"), (pc.Direction, "north"):
        with pytest.raises(pc.ParseError, match=wrong):
            enum(wrong)
        with pytest.raises(ValueError, match="99 is not a valid"):
            enum(99)


@pytest.mark.parametrize(
    ("kind", "parts"),
    [
        (pc.Pair, ("As", "Ah")),
        (pc.TwoPair, ("Js Jh", "As Ah")),
        (pc.ThreeOfAKind, ("As Ah", "Ac")),
        (pc.FullHouse, ("Ks Kh Kc", "As Ah")),
        (pc.FourOfAKind, ("As Ah Ac", "Ad")),
    ],
)
def test_a_combination_takes_its_cards_in_one_argument(kind, parts):
    assert repr(kind(" ".join(parts), rules="french")) == repr(kind(*parts, rules="french"))
    assert kind(pc.Cards(parts)[::-1]) == kind(*parts)
    for wrong in parts[0], " ".join(parts)[:-2] + "2c":
        with pytest.raises(pc.PokerCrushError, match="not"):
            kind(wrong)
