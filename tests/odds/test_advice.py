import functools
import itertools
import json
from math import comb

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import pokercrush as pc
from pokercrush import Category

PAYS = {
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 3,
    Category.STRAIGHT: 4,
    Category.FLUSH: 6,
    Category.FULL_HOUSE: 9,
    Category.FOUR_OF_A_KIND: 25,
    Category.STRAIGHT_FLUSH: 50,
}


def jacks_or_better(hand):
    if hand.category is Category.PAIR:
        return int(hand.best[0].rank >= pc.Rank.JACK)
    return 800 if hand.strength == 7462 else PAYS.get(hand.category, 0)


def plain_jacks_or_better(rows):
    """The 9/6 pay of each row of five card indexes, with no help from the evaluator."""
    ranks, suits = np.sort(rows // 4), rows % 4
    matches = sum(ranks[:, a] == ranks[:, b] for a, b in itertools.combinations(range(5), 2))
    flush = (suits == suits[:, :1]).all(axis=1)
    wheel = (ranks[:, 4] == 12) & (ranks[:, 3] == 3)
    straight = (matches == 0) & ((ranks[:, 4] - ranks[:, 0] == 4) | wheel)
    high_pair = ((ranks[:, 1:] == ranks[:, :-1]) & (ranks[:, 1:] >= 9)).any(axis=1)
    table = [
        (straight & flush & (ranks[:, 0] == 8), 800),
        (straight & flush, 50),
        (matches == 6, 25),
        (matches == 4, 9),
        (flush, 6),
        (straight, 4),
        (matches == 3, 3),
        (matches == 2, 2),
        (high_pair, 1),
    ]
    return np.select(*map(list, zip(*table, strict=True)))


@functools.cache
def places(pool, size):
    flat = itertools.chain.from_iterable(itertools.combinations(range(pool), size))
    return np.fromiter(flat, np.uint8).reshape(comb(pool, size), size)


def every_draw(option, deck_size=52):
    pool = np.array(pc.Cards(pc.Deck(deck_size, without=option.keep + option.discard)))
    drawn = pool[places(len(pool), len(option.discard))]
    return np.hstack([np.tile(np.asarray(option.keep), (len(drawn), 1)), drawn])


@pytest.mark.parametrize(
    ("hand", "keep"), [("Ks Qs Js Ts 4s", "Ks Qs Js Ts"), ("9h 7d 6c 3s 2h", "")]
)
def test_jacks_or_better_agrees_with_a_brute_force_count(hand, keep):
    advice = pc.advise_draw(hand, max_discard=5, payout=jacks_or_better)
    assert len({option.discard for option in advice}) == 32
    for option in advice:
        assert option.value == approx(plain_jacks_or_better(every_draw(option)).mean(), abs=1e-12)
    assert advice[0].keep == pc.Cards(keep)


@pytest.mark.parametrize(
    ("rules", "deck_size"),
    [("standard", 52), ("french", 52), ("french_32", 32), ("short_deck", 36)],
)
@pytest.mark.parametrize("hand", ["Ah Kh 9h 8h 7c", "Ts Td 9h 8h 7h", "Qs Qd Qh Qc As"])
def test_a_pay_table_and_the_outcomes_count_every_draw(rules, deck_size, hand):
    pays = np.array([PAYS.get(category, 0) for category in Category])
    advice = pc.advise_draw(hand, max_discard=5, payout=PAYS, rules=rules)
    for option in advice:
        strengths = pc.evaluate_many(every_draw(option, deck_size), rules=rules)
        chances = np.bincount(pc.category_of(strengths, rules=rules), minlength=9) / len(strengths)
        assert [option.outcomes[category] for category in Category] == approx(chances, abs=1e-14)
        assert option.value == approx(chances @ pays, abs=1e-12)
    assert [option.value for option in advice] == sorted((o.value for o in advice), reverse=True)


@pytest.mark.parametrize(("rules", "deck_size"), [("standard", 52), ("french", 52)])
def test_more_opponents_than_a_game_seats_have_decks_of_their_own(rules, deck_size):
    # Seat 0 draws first, so it is a player with a deck of their own.
    games = pc.simulate("draw", ["keep", "stand"], games=400_000, seed=1, rules=rules)
    rivals = games["strength"][games["seat"] == 0]
    chances = np.bincount(rivals, minlength=7463) / len(rivals)
    below = np.cumsum(chances) - chances
    for opponents in (7, 12):
        shares = sum(
            comb(opponents, tied) * chances**tied * below ** (opponents - tied) / (tied + 1)
            for tied in range(opponents + 1)
        )
        for option in pc.advise_draw("Th Td 9h 8h 7h", opponents=opponents, rules=rules):
            strengths = pc.evaluate_many(every_draw(option, deck_size), rules=rules)
            assert option.value == approx(shares[strengths].mean(), abs=0.005)


def test_opponents_come_from_the_rest_of_the_deck():
    # In real games, the kings alone take 50.4% of the pot, and with the ace 49.1%.
    advice = pc.advise_draw("Ks Kh Ad Qc Jh", opponents=3)
    values = {str(option.keep): option.value for option in advice}
    assert advice[0].keep == pc.Cards("Ks Kh")
    assert [values["Ks Kh"], values["Ad Ks Kh"]] == approx([0.504, 0.491], abs=0.003)


@pytest.mark.parametrize(("rules", "opponents"), [("standard", 2), ("french_32", 4)])
def test_a_value_depends_on_the_question_alone(rules, opponents):
    def values(hand, most=2):
        advice = pc.advise_draw(hand, opponents=opponents, max_discard=most, rules=rules)
        return {str(option.discard): option.value for option in advice}

    ours = values("Ks Kc Ah 9h 7h")
    assert values("7h 9h Ah Ks Kc") == ours
    assert values("Ks Kc Ah 9h 7h", 1).items() <= ours.items()
    assert values("Kd Ks Ah 9h 7h")["9h 7h"] == ours["9h 7h"]
    assert ours["Ks"] == ours["Kc"]


@pytest.mark.parametrize("rules", ["standard", "french", "french_32", "short_deck"])
def test_advised_throws_what_is_best_or_next_to_it(rules):
    games = pc.simulate("draw", "advised", 4, players=2, seed=7, rules=rules)
    for seed, drawn in zip(games["seed"][::2], games["drawn"][::2], strict=True):
        advice = pc.advise_draw(pc.FiveCardDraw(2, seed=seed, rules=rules).hands[0])
        best_of_that_size = next(option for option in advice if len(option.discard) == drawn)
        assert best_of_that_size.value > advice[0].value - 0.02


def test_a_heart_on_top_is_worth_more_under_french_rules():
    def standing(hand):
        return pc.advise_draw(hand, max_discard=0, rules="french")[0].value

    assert standing("9h 8s 7s 6s 5d") > standing("9c 8s 7s 6s 5d") == standing("9d 8c 7c 6c 5s")


def test_there_is_one_option_for_each_allowed_discard():
    for most in range(6):
        advice = pc.advise_draw("As Ah 7c 4h 2s", max_discard=most)
        assert len(advice) == sum(comb(5, size) for size in range(most + 1))
    discard, keep, _, outcomes = pc.advise_draw("As Ah 7c 4h 2s")[0]
    assert (discard, keep) == (pc.Cards("7c 4h 2s"), pc.Cards("As Ah"))
    assert outcomes[Category.FOUR_OF_A_KIND] == approx(45 / comb(47, 3))


def test_advice_is_a_table_and_fit_for_json():
    advice = pc.advise_draw("As Ah 7c 4h 2s")
    table = pd.DataFrame(advice)
    assert (list(table), len(table)) == (["discard", "keep", "value", "outcomes"], 26)
    assert json.loads(json.dumps(advice.to_dict()))["keep"][0] == "As Ah"


@pytest.mark.parametrize(
    ("hand", "options", "error"),
    [
        ("As Ks Qs Js", {}, pc.PokerCrushError),
        ("As Ks Qs Js Ts 9s", {}, pc.PokerCrushError),
        ("As Ks Qs Js Ts", {"rules": "omaha"}, pc.PokerCrushError),
        ("As Ks Qs Js Ts", {"opponents": 0}, pc.PokerCrushError),
        ("As Ks Qs Js Ts", {"max_discard": 6}, pc.PokerCrushError),
        ("As Ks Qs Js Ts", {"payout": {"royal": 1}}, pc.PokerCrushError),
        ("As Ks Qs Js Ts", {"payout": {"pair": float("nan")}}, pc.PokerCrushError),
        ("As Ks Qs Js Ts", {"payout": {"pair": 1, Category.PAIR: 2}}, pc.PokerCrushError),
        ("As Ks Qs Js Ts", {"payout": 5}, TypeError),
        ("As Ks Qs Js Ts", {"payout": str}, TypeError),
        ("As Ks Qs Js Ts", {"payout": lambda hand: 1 / 0}, ZeroDivisionError),
    ],
)
def test_bad_questions(hand, options, error):
    with pytest.raises(error):
        pc.advise_draw(hand, **options)


def test_opponents_do_not_change_a_pay_and_a_hands_board_is_among_its_cards():
    paid = pc.advise_draw("As Ks Qs Js 2d", payout=PAYS)
    assert pc.advise_draw("As Ks Qs Js 2d", payout=PAYS, opponents=3) == paid
    assert pc.advise_draw(pc.Hand("As Ks", "Qs Js 2d"), payout=PAYS) == paid
