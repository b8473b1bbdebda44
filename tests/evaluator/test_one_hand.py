import random

import numpy as np
import pytest

import pokercrush as pc
from poker import plain

RULES = plain.BOARD_RULES


def deals(rules, count):
    rng = random.Random(rules)
    for _ in range(count):
        own = plain.hole_size(rules)
        cards = rng.sample(plain.deck(rules), own + rng.randint(3, 5))
        yield cards[:own], cards[own:]


@pytest.mark.parametrize("rules", RULES)
def test_strengths_order_hands_as_the_plain_ranking_does(rules):
    pairs = sorted(
        {
            (plain.rank_key(own, board, rules), pc.evaluate(own, board, rules=rules))
            for own, board in deals(rules, 400)
        }
    )
    keys, strengths = zip(*pairs, strict=True)
    assert len(set(keys)) == len(keys)
    assert list(strengths) == sorted(set(strengths))


@pytest.mark.parametrize("rules", RULES)
def test_every_form_of_argument_gives_the_strength_of_the_hand(rules):
    forms = [
        "".join,
        " ".join,
        lambda cards: ", ".join(cards).upper(),
        pc.Cards,
        lambda cards: list(pc.Cards(cards)),
        lambda cards: tuple(pc.Cards(cards)),
        iter,
        lambda cards: np.asarray(pc.Cards(cards)),
    ]
    for own, board in deals(rules, 60):
        hand = pc.Hand(own, board, rules=rules)
        assert pc.evaluate(hand) == hand.strength
        for form in forms:
            assert pc.evaluate(form(own), form(board), rules=hand.rules) == hand.strength
            assert pc.evaluate(cards=form(own), board=form(board), rules=rules) == hand.strength
            if "omaha" not in rules:
                assert pc.evaluate(form(own + board), rules=hand.rules) == hand.strength
            if rules == "standard":
                assert pc.evaluate(form(own + board)) == hand.strength


@pytest.mark.parametrize(
    ("rules", "worst", "best", "strengths"),
    [
        ("standard", "7s5h4d3c2s", "AsKsQsJsTs", 7462),
        ("french", "7s5h4d3c2s", "AhKhQhJhTh", 329),
        ("french_32", "QsTh9d8c7s", "AhKhQhJhTh", 130),
        ("short_deck", "Js9h8d7c6s", "AsKsQsJsTs", 1404),
    ],
)
def test_strengths_run_from_one_to_the_number_of_classes(rules, worst, best, strengths):
    assert (pc.evaluate(worst, rules=rules), pc.evaluate(best, rules=rules)) == (1, strengths)
    assert pc.category_of(1, rules=rules) is pc.Category.HIGH_CARD
    assert pc.category_of(strengths, rules=rules) is pc.Category.STRAIGHT_FLUSH
    for outside in (0, -1, strengths + 1, 2**16 + 1):
        for given in (outside, np.array([1, outside])):
            with pytest.raises(pc.PokerCrushError, match=f"from 1 to {strengths}, not {outside}"):
                pc.category_of(given, rules=rules)


@pytest.mark.parametrize("form", ["".join, lambda cards: [pc.Card(card) for card in cards]])
@pytest.mark.parametrize(
    ("own", "board", "rules", "error"),
    [
        ("As Ks Qs Js As", "", None, pc.DuplicateCardError),
        ("As Ks Qs Js Ts 2c As", "", None, pc.DuplicateCardError),
        ("As Ks", "Qs Js Ts As", None, pc.DuplicateCardError),
        ("As Ks Qs Js", "", None, pc.PokerCrushError),
        ("As Ks Qs Js Ts 9s 8s 7s", "", None, pc.PokerCrushError),
        ("As Ks Qs Js Ts 9s 8s 7s 6s", "", None, pc.PokerCrushError),
        ("As Ks Qs Js Ts 2s", "", pc.Rules.SHORT_DECK, pc.PokerCrushError),
        ("As Ks", "Qs Js Ts", pc.Rules.OMAHA, pc.PokerCrushError),
    ],
)
def test_the_shortcut_lets_no_bad_hand_through(form, own, board, rules, error):
    arguments = [form(cards.split()) for cards in (own, board) if cards]
    with pytest.raises(error):
        pc.evaluate(*arguments, **({"rules": rules} if rules else {}))


def test_wrong_calls_are_type_errors():
    for call in (
        lambda: pc.evaluate(),
        lambda: pc.evaluate([1, 2, 3, 4, 5]),
        lambda: pc.evaluate("AsKs", "QsJsTs", "standard"),
        lambda: pc.evaluate("AsKsQsJsTs", rule="standard"),
    ):
        with pytest.raises(TypeError):
            call()
