"""`equity_by_card`, against a count of every deal after each card."""

import math
import pickle
from fractions import Fraction
from itertools import product

import pandas as pd
import pytest
from notebook.gallery import Read
from pytest import approx

import pokercrush as pc
from odds import brute_force
from poker import plain


def listed(player):
    if isinstance(player, pc.Cards):
        return {brute_force.texts(player): 1}
    return {brute_force.texts(cards): weight for cards, weight in pc.Range(player).items()}


def counted(ranges, board, dead, rules, seat):
    """Each possible next card's chance, and the seat's equity after it."""
    masses, equities = {}, {}
    for card in (it for it in plain.deck(rules) if it not in board + dead):
        if result := brute_force.equity(ranges, (*board, card), dead, rules):
            equities[card], masses[card] = result.equity[seat], 0
            for holes in product(*ranges):
                seen = [*sum(holes, ()), *board, *dead, card]
                weights = (Fraction(held[hole]) for held, hole in zip(ranges, holes, strict=True))
                masses[card] += math.prod(weights) * (len(set(seen)) == len(seen))
    total = sum(masses.values())
    return {card: approx((float(masses[card] / total), equities[card])) for card in masses}


def rows(result):
    return dict(
        zip(result["card"], zip(result["chance"], result["equity"], strict=True), strict=True)
    )


@pytest.mark.parametrize(
    ("players", "board", "dead", "rules", "seat"),
    [
        (["AsKs", "QhQd, JsTs:0.25"], "Qs 7s 2d", "", "standard", 0),
        # The heaviest holding goes when its card comes, and the ace of hearts can never come.
        (["KdKc, 9s9h:0.1, 8s8h:0.3", "AhKh, AhQd:0.5", "JTs"], "Qs 7s 2d 9c", "3c", "standard", 1),
        (["AKs", "QQ, JTs:0.5"], "Qs 7s 6d 8h", "", "short_deck", 1),
        (["A2s", "KK:0.5, 43s"], "8s 7s 5d Kh", "", "hi_lo", 0),
        (["A2s", "43s"], "8s 7s 5d Kh", "6c", "ace_to_five", 0),
        ([pc.Cards("As2sKhKd"), pc.Cards("Ad3cQhJh")], "4s 7h Th 8c", "", "omaha_hi_lo", 1),
    ],
)
def test_every_card_agrees_with_a_plain_count(players, board, dead, rules, seat):
    result = pc.equity_by_card(players, board, dead=dead, rules=rules, seat=seat)
    ranges = [listed(player) for player in players]
    assert rows(result) == counted(ranges, board.split(), dead.split(), rules, seat)
    now = pc.equity(players, board, dead=dead, rules=rules)
    assert sum(result["chance"] * result["equity"]) == approx(now.equity[seat])
    assert (result.exact, result.deals, result.seat) == (True, now.deals, seat)
    assert list(pd.DataFrame(result)) == ["card", "chance", "equity"]


@pytest.mark.parametrize(
    ("players", "board", "rules"),
    [
        (["22+,AT+:0.5", "15%"], "Qs 7s 2d", "standard"),
        (["AsKs", "random"], "Qs 7s 2d 9h", "standard"),
        (["As2sKhKd", "AQQ*, JT98ds:0.5"], "4s 7h Th", "omaha_hi_lo"),
    ],
)
def test_a_sample_is_within_its_errors(players, board, rules):
    exact = pc.equity_by_card(players, board, rules=rules, method="exact")
    options = {"rules": rules, "samples": 200_000, "seed": 1}
    sample = pc.equity_by_card(players, board, **options)
    assert list(sample["card"]) == list(exact["card"]) and (sample.exact, sample.seed) == (False, 1)
    assert all(abs(sample["equity"] - exact["equity"]) <= 4.5 * sample["error"] + 1e-9)
    assert sample["chance"] == approx(exact["chance"], abs=0.0015)
    for result, now in ((exact, {"rules": rules}), (sample, options)):
        equity = pc.equity(players, board, **now).equity[0]
        assert sum(result["chance"] * result["equity"]) == approx(equity)
    assert sample == pc.equity_by_card(players, board, threads=1, **options)


@pytest.mark.parametrize(
    ("players", "board", "options", "cause"),
    [
        (["AA", "KK"], None, {}, "a flop or a turn: 3 or 4 cards, not 0"),
        (["AA", "KK"], "Qs7s2d3c4h", {}, "a flop or a turn: 3 or 4 cards, not 5"),
        (["AA", "KK"], "Qs7s2d", {"seat": 2}, "no seat 2"),
        (["AA"] * 3, "Qs7s2d", {}, "cannot all be dealt"),
        (["random"] * 6, "Qs7s2d", {"method": "exact"}, "an hour"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(players, board, options, cause):
    with pytest.raises(pc.PokerCrushError, match=cause):
        pc.equity_by_card(players, board, **options)


def test_the_picture_has_every_card_in_its_place():
    result = pickle.loads(pickle.dumps(pc.equity_by_card(["AsKs", "QhQd"], "Qs 7s 2d 3c")))
    picture = Read(result)
    assert sum("38px" in tag.get("style", "") for _, tag in picture.tags) == 52
    # The ace has no better than a pair, and the two of spades fills up the queens.
    for cell in ("J♠\ufe0e|100%", "A♥\ufe0e|0%", "2♠\ufe0e|0%", "Q♠\ufe0e|cannot come"):
        assert cell in picture.text
    assert "15.9% now" in picture.text
