"""Odds under the lowball, hi-lo and larger Omaha rules."""

import json
import random
from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest
from pytest import approx

import pokercrush as pc
from odds import brute_force

FIVE_CARD_RULES = ["ace_to_five", "deuce_to_seven", "hi_lo"]
HOLE_SIZES = {"omaha": 4, "omaha_5": 5, "omaha_6": 6, "omaha_hi_lo": 4, "omaha_5_hi_lo": 5}
QUARTERED = {"players": ["As2sKhKd", "Ad2cQhJh"], "board": "3c 4d 8h Kc 9s", "rules": "plo8"}


def test_only_a_whole_pot_is_a_win():
    # Three kings take the high half, and both have the same low.
    for result in (pc.equity(**QUARTERED), pc.equity(**QUARTERED, samples=999)):
        assert (result.equity, result.win, result.tie) == ((0.75, 0.25), (0, 0), (1, 1))
        assert result.error == (0, 0)
    no_low = pc.equity(**{**QUARTERED, "board": "3c 3d 8h Kc 9s"})
    assert (no_low.equity, no_low.win, no_low.tie) == ((1, 0), (1, 0), (0, 0))


def before_the_flop(rules, players):
    """Known hands, and nine live cards that are rich in spades and in low ranks."""
    rng, size = random.Random(f"{rules}{players}"), HOLE_SIZES.get(rules, 2)
    deck = sorted(
        map(str, pc.Deck(seed=0)),
        key=lambda card: rng.random() - 0.4 * (card[1] == "s") - 0.4 * (card[0] in "A234567"),
    )
    used = rng.sample(deck[: size * players + 9], size * players)
    hands = [tuple(used[size * seat :][:size]) for seat in range(players)]
    return {"players": hands, "dead": deck[size * players + 9 :], "rules": rules}


def test_exact_equity_agrees_with_brute_force_on_every_vector_path(fresh_python, vector_paths):
    questions = [before_the_flop(it, n) for it in (*FIVE_CARD_RULES, *HOLE_SIZES) for n in (2, 3)]
    expected = []
    for it in questions:
        ranges = [{hand: 1} for hand in it["players"]]
        counted = brute_force.equity(ranges, (), it["dead"], it["rules"])
        expected.append(approx([*counted.equity, *counted.win, *counted.tie], abs=1e-12))
    code = f"""
        import pokercrush as pc
        answers = [pc.equity(**question, method="exact") for question in {questions}]
        print([[*it.equity, *it.win, *it.tie] for it in answers])
    """
    for path in vector_paths:
        assert json.loads(fresh_python(code, POKERCRUSH_SIMD=path).stdout) == expected


def test_the_error_of_a_split_pot_is_the_spread_of_its_shares():
    hands, board = ["As2sKhQh", "Ad2c7d8c", "3h4hJsJd"], "5c 6d Jc 9h"
    rivers = pc.Deck(without=" ".join([*hands, board]))
    shares = [pc.showdown(hands, f"{board} {card}", rules="plo8").shares for card in rivers]
    assert 0.25 in np.array(shares)
    sample = pc.equity(hands, board, rules="plo8", samples=250_000, seed=1)
    assert sample.error == approx(np.std(shares, axis=0) / 500, rel=0.02)


def test_sampled_holdings_of_a_split_pot_agree_with_counted_ones():
    question = {"players": ["A2s,KK:0.5", "A2o,77"], "board": "3d 7c 8h", "rules": "hi_lo"}
    exact = pc.equity_by_holding(**question)
    sample = pc.equity_by_holding(**question, samples=200_000, seed=3)
    assert (abs(sample["equity"] - exact["equity"]) <= 4.5 * sample["error"] + 1e-9).all()
    assert max(sample["error"]) < 0.005


@pytest.mark.parametrize("rules", [*FIVE_CARD_RULES, *HOLE_SIZES])
def test_a_games_equity_follows_the_streets_to_its_showdown(rules):
    game = pc.Holdem(4, seed=3, rules=rules)
    first, shares = game.equity(), game.showdown().shares
    streets = pc.equity_by_street(game.hands, game.board, rules=rules)
    assert streets["preflop"].equity == approx(first.equity)
    assert sum(first.equity) == approx(1)
    assert streets["river"].equity == approx(shares)


@pytest.mark.parametrize("rules", FIVE_CARD_RULES)
def test_frequencies_count_every_hand(rules):
    known = "7s 5s 4s 3s 3h"
    hands = ([*known.split(), *two] for two in combinations(map(str, pc.Deck(without=known)), 2))
    counts = pc.frequencies(7, known=known, rules=rules)
    assert +Counter(counts) == Counter(pc.Hand(hand, rules=rules).category for hand in hands)


def test_lowball_frequencies_follow_from_counting_arguments():
    assert pc.frequencies(rules="razz")[pc.Category.HIGH_CARD] == comb(13, 5) * 4**5
    assert pc.frequencies(rules="2-7")[pc.Category.STRAIGHT] == 9 * (4**5 - 4)


@pytest.mark.parametrize("rules", FIVE_CARD_RULES)
def test_a_table_of_payouts_pays_as_a_function_does(rules):
    pays = {category: place for place, category in enumerate(pc.Category)}
    question = {"hand": "7s 5s 4s 3s 3h", "max_discard": 2, "rules": rules}
    by_table = pc.advise_draw(**question, payout=pays)
    assert list(by_table) == list(pc.advise_draw(**question, payout=lambda it: pays[it.category]))


@pytest.mark.parametrize("rules", FIVE_CARD_RULES)
def test_advice_agrees_with_games_that_are_played_out(rules):
    hand, games, keep = pc.Cards("7s 5s 4d 2c Kh"), 4000, pc.strategy("draw", "keep")
    best = pc.advise_draw(hand, opponents=2, rules=rules)[0]
    assert best.discard == pc.Cards("Kh")
    shares = []
    for seed in range(games):
        deck = hand + pc.Cards(pc.Deck(seed=seed, without=hand))
        game = pc.FiveCardDraw(3, deck=deck, rules=rules)
        game.discard(best.discard)
        for seat in (1, 2):
            game.discard(keep(game.hands[seat]))
        shares.append(game.showdown().shares[0])
    assert abs(best.value - np.mean(shares)) < 4 * np.std(shares) / games**0.5


@pytest.mark.parametrize("rules", FIVE_CARD_RULES)
def test_the_quick_estimate_gives_each_of_equal_players_an_equal_share(rules):
    # Seven opponents are more than a game seats, so that no sample corrects the estimate.
    keep, values = pc.strategy("draw", "keep"), []
    for seed in range(600):
        hand = pc.Hand(pc.Deck(seed=seed).deal(5), rules=rules)
        options = pc.advise_draw(hand, opponents=7)
        values += [it.value for it in options if set(it.discard) == set(keep(hand))]
    assert len(values) == 600
    assert abs(np.mean(values) - 1 / 8) < 4 * np.std(values) / 600**0.5


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (lambda: pc.equity(["As2d3c4h", "random"], rules="badugi"), "with no board"),
        (lambda: pc.simulate("holdem", rules="badugi"), "with no board"),
        (lambda: pc.simulate("draw", rules="plo8"), "two hole cards and three"),
        (lambda: pc.frequencies(rules="plo5"), "two hole cards and three"),
        (lambda: pc.outs("As2d", "3c 4h Kd", rules="razz"), "against=.*lowest hand wins"),
        (lambda: pc.outs("As2d", "3c 4h Kd", rules="hi_lo"), "against=.*half of the pot"),
    ],
)
def test_a_refusal_says_why(ask, why):
    with pytest.raises(pc.PokerCrushError, match=why):
        ask()
